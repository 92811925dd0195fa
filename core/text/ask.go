package text

import "slices"

var (
	weakCommands    = words("weak-command")
	blankLeads      = words("blank-lead")
	directionLeads  = words("direction-lead")
	directionTopics = words("direction-topic")
	conditions      = words("condition")
)

// markQuestions says of each sentence whether it asks, or only directs.
func markQuestions(tokens []Token, sentences []Sentence) {
	last, asked, direct := -1, false, false
	for n := range sentences {
		s := &sentences[n]
		if s.Direction = directs(tokens[s.First:s.End]); !s.Direction {
			s.Question = asks(tokens[s.First:s.End])
			last, asked = n, asked || s.Question
			direct = direct || s.Question && !onlyReports(tokens[s.First:s.End])
		}
	}
	for n := range sentences {
		if s := &sentences[n]; direct && s.Question && onlyReports(tokens[s.First:s.End]) {
			s.Question = false
		}
	}
	if !asked && last >= 0 {
		s := &sentences[last]
		s.Question = asksWeakly(tokens[s.First:s.End])
	}
}

// onlyReports reports whether a sentence has "how" or "what" only deep inside a statement: "He earns twice what she does."
// Beside a direct question, that is a fact.
func onlyReports(sentence []Token) bool {
	for i := range sentence {
		word, previous := sentence[i].Word, wordAt(sentence, i-1)
		if word == "?" || opensAsk(sentence, i) && (!isWh(word) || i < 2 || isBreak(previous) || previous == "then") {
			return false
		}
	}
	return true
}

func isWh(word string) bool { return word == "how" || word == "what" || word == "whats" }

// opensAsk reports whether the word at i starts to ask: "how", "what", or a command at the head of a clause.
func opensAsk(sentence []Token, i int) bool {
	word, previous := sentence[i].Word, wordAt(sentence, i-1)
	if isWh(word) {
		return true
	}
	if !commands[word] && (word != "work" || wordAt(sentence, i+1) != "out") {
		return false
	}
	return i == 0 || isMark(previous, ",:;()-") || previous == "then" || previous == "hence" ||
		previous == "to" && sentence[0].Word == "use" ||
		(word == "find" || word == "calculate") && (previous == "and" || previous == "also" || previous == "now" || isNumeral(previous))
}

// asks reports whether a sentence asks for something.
func asks(sentence []Token) bool {
	for i := range sentence {
		if sentence[i].Word == "?" || opensAsk(sentence, i) {
			return true
		}
	}
	return false
}

// asksWeakly reports whether a sentence may be a task, or has a blank to fill.
func asksWeakly(sentence []Token) bool {
	first, end := sentence[0].Word, len(sentence)
	for end > 1 && isMark(sentence[end-1].Word, ".:-") {
		end--
	}
	if first == "add" { // "Add 9 to 14" is a task, and "Add 2 eggs" is not
		return isNumeral(sentence[end-1].Word) && end > 3
	}
	return weakCommands[first] && (first != "when" || continuations[wordAt(sentence, 1)] || wordAt(sentence, 1) == "will") ||
		blankLeads[sentence[end-1].Word] && (sentence[end-1].Word != "in" || !isNumeral(wordAt(sentence, end-2))) ||
		sentence[len(sentence)-1].Word == ":" ||
		slices.ContainsFunc(sentence, func(t Token) bool { return t.Word == "_" })
}

// directs reports whether a sentence only says how to work or to write the answer.
func directs(sentence []Token) bool {
	if sentence[0].Word == "(" || sentence[0].Word == "[" {
		sentence = sentence[1:]
	}
	if first := wordAt(sentence, 0); !directionLeads[first] && first != "π" && first != "pi" {
		return false
	}
	topic := false
	for i := range sentence {
		word := sentence[i].Word
		if isWh(word) || i > 0 && (word == "find" || word == "calculate") {
			return false
		}
		// "Round 3.46 to the nearest tenth" and "Write 3/8 as a decimal" are the task itself.
		if i == 1 && isNumeral(word) && wordAt(sentence, 0) != "use" && wordAt(sentence, 0) != "take" {
			return false
		}
		topic = topic || directionTopics[word]
	}
	return topic && (len(sentence) < 2 || sentence[0].Word != "estimate" || sentence[1].Word != "the")
}

// Clause is the tokens Doc.Tokens[First:End], within one sentence.
type Clause struct{ First, End int }

// Asks returns the clauses that ask, without the conditions around them. "If she has 12 coins, how many are dimes and
// how many are nickels?" has two.
func (d *Doc) Asks() []Clause {
	var clauses []Clause
	for _, s := range d.Sentences {
		if !s.Question {
			continue
		}
		sentence, before, open := d.Tokens[s.First:s.End], len(clauses), false
		for i := range sentence {
			switch last := len(clauses) - 1; {
			case opensAsk(sentence, i):
				// "Find out how many" is one clause.
				if open && s.First+i-clauses[last].First <= 2 && !isWh(d.Tokens[clauses[last].First].Word) {
					clauses = clauses[:last]
				} else if open {
					clauses[last].End = s.First + i
				}
				clauses, open = append(clauses, Clause{s.First + i, s.End}), true
			case open && conditions[sentence[i].Word] && (sentence[i].Word != "given" || wordAt(sentence, i+1) == "that"):
				clauses[last].End, open = s.First+i, false
			}
		}
		if len(clauses) == before {
			clauses = append(clauses, Clause{s.First + lastClause(sentence), s.End})
		}
	}
	return clauses
}

// lastClause returns where a sentence goes on after its last comma or "then".
func lastClause(sentence []Token) int {
	for i := len(sentence) - 4; i > 0; i-- {
		if word := sentence[i].Word; word == "," || word == "then" {
			return i + 1
		}
	}
	return 0
}
