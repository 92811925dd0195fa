package question

import (
	"slices"
	"unicode"
	"unicode/utf8"

	"letx/core/quantity"
	"letx/core/text"
	"letx/core/text/wordlist"
)

// Fault is why a text cannot be answered as a word problem.
type Fault uint8

// The faults, in the order in which Screen looks for them.
const (
	None Fault = iota
	NotEnglish
	OtherMathematics // calculus, a proof, probability, a graph to draw
	NeedsFigure      // a figure, table or graph that is not there
	NoQuestion       // talk, or facts alone
)

var faultNames = [...]string{"none", "not English", "other mathematics", "needs a figure", "no question"}

func (f Fault) String() string { return faultNames[f] }

var (
	english      = wordlist.Members(screenFile, "english")
	foreign      = wordlist.Members(screenFile, "foreign")
	displays     = wordlist.Members(screenFile, "display")
	drawings     = wordlist.Members(screenFile, "drawing")
	pointers     = wordlist.Members(screenFile, "pointer")
	weakPointers = wordlist.Members(screenFile, "weak-pointer")
	showers      = wordlist.Members(screenFile, "shower")
	shown        = wordlist.Members(screenFile, "shown")
	chances      = wordlist.Members(screenFile, "chance")
	otherTopics  = phrasesOf("other")
	otherTasks   = phrasesOf("task")
	talk         = phrasesOf("talk")
)

// Screen finds the fault of a text that is of a kind with no answer. The quantities are those of quantity.Find.
func Screen(doc *text.Doc, quantities []quantity.Quantity) Fault {
	p, clauses := problem{doc.Tokens, quantities}, doc.Asks()
	switch {
	case isForeign(doc.Tokens):
		return NotEnglish
	case p.isOtherMathematics(doc.Sentences, clauses):
		return OtherMathematics
	case p.needsFigure():
		return NeedsFigure
	case !slices.ContainsFunc(clauses, func(c text.Clause) bool { return !isTalk(p.clause(c)) }):
		return NoQuestion
	}
	return None
}

func isForeign(s span) bool {
	letters, otherScript, count, ours, theirs := 0, 0, 0, 0, 0
	for i := range s {
		word := s[i].Word
		first, _ := utf8.DecodeRuneInString(word)
		if !unicode.IsLetter(first) {
			continue
		}
		size := utf8.RuneCountInString(word)
		letters += size
		switch count++; {
		case first > unicode.MaxLatin1 && !unicode.Is(unicode.Latin, first) && (size > 1 || !unicode.Is(unicode.Greek, first)):
			otherScript += size
		case english[word]:
			ours++
		case foreign[word] && len(word) > 1:
			theirs++
		}
	}
	if 2*otherScript > letters || theirs >= 2 && theirs > ours {
		return true
	}
	if count < 5 || 6*ours > count {
		return false
	}
	// A language that is not listed: few of its longer words are ours.
	long, known := 0, 0
	for i := range s {
		if word := s[i].Word; len(word) > 3 && word[0] >= 'a' {
			if long++; s[i].IsEnglish() {
				known++
			}
		}
	}
	return long >= 4 && 3*known < long
}

func (p problem) isOtherMathematics(sentences []text.Sentence, clauses []text.Clause) bool {
	for i := range p.tokens {
		// "A speed limit of 50" is no calculus.
		if (otherTopics.start(p.tokens, i) || p.tokens.word(i) == "integrate") && (p.tokens.word(i) != "limit" || p.tokens.word(i-1) == "the" && !p.tokens.at(i+2).IsNumeral() && p.tokens.has("x")) {
			return true
		}
	}
	for _, c := range clauses {
		if p.clause(c).index(chances) >= 0 {
			return true
		}
	}
	// "Draw a diagram and find the width" still asks for a number.
	return len(clauses) == 0 && slices.ContainsFunc(sentences, func(s text.Sentence) bool {
		sentence := p.tokens[s.First:s.End]
		for i := range sentence {
			if (i == 0 || sentence.word(i-1) == "," || sentence.word(i-1) == "to") && sentence.word(i) == sentence.lemma(i) && otherTasks.start(sentence, i) {
				return true
			}
		}
		return false
	})
}

// target is what a text points at.
type target uint8

const (
	nothing target = iota
	drawing
	display
)

// pointsAt finds "the figure below", "use the graph" and "as shown".
func pointsAt(s span) target {
	found := nothing
	for i := range s {
		word := s[i].Word
		if shown[word] || word == "shown" && (s.word(i-1) == "as" || s.word(i+1) == "below" || s.word(i+1) == "above" || s.word(i+1) == "here" || s.word(i+1) == "." || s.word(i+1) == "?") ||
			(word == "below" || word == "above") && s.isNoun(i-1) && (shapes[s.lemma(i-1)] || s.lemma(i-1) == "line") && (s.word(i+1) == "." || s.word(i+1) == "," || s.word(i+1) == "?") {
			found = drawing
		}
		if !displays[word] && !drawings[word] {
			continue
		}
		// Past the name of its kind: "use the bar chart".
		lead := i - 1
		for i-lead < 3 && (s.isNoun(lead) && s.word(lead-1) != "" && s.word(lead-1) != "." || s.at(lead).Tag == text.ADJ) && !pointers[s.word(lead)] {
			lead--
		}
		pointed := pointers[s.word(lead)] && s.word(lead-1) == "the"
		definite := s.word(lead) == "the" || s.word(lead) == "this"
		if definite {
			if lead--; s.word(lead) == "to" || s.word(lead) == "at" {
				lead--
			}
			homely := word == "table" || word == "plot" || word == "map" || word == "picture" || word == "shape" || word == "drawing"
			pointed = pointers[s.word(lead)] || s.word(lead) == "using" || weakPointers[s.word(lead)] && (!homely || s.word(lead) == "in" && s.word(i+1) == "?")
		}
		pointed = pointed || (definite || s.word(i-1) == "") && showers[s.lemma(i+1)] || (word == "figure" || word == "fig") && s.at(i+1).IsNumeral() && s.at(i-1).Tag == text.ADP
		if pointed && displays[word] {
			return display
		}
		if pointed {
			found = drawing
		}
	}
	return found
}

// needsFigure reports whether a text points at something, and has too few numbers to stand without it.
func (p problem) needsFigure() bool {
	switch stated := stated(p.quantities, 0, len(p.tokens)); pointsAt(p.tokens) {
	case drawing:
		return stated < 2
	case display:
		return stated < 4
	default:
		return false
	}
}

// stated counts the numbers that the tokens first to end state.
func stated(quantities []quantity.Quantity, first, end int) int {
	n := 0
	for _, q := range quantities {
		if q.Form != quantity.Implied && q.First >= first && q.First < end {
			n++
		}
	}
	return n
}

// isTalk reports whether a clause asks for no number: "How are you?", "Who won?"
func isTalk(c span) bool {
	return talk.start(c, 0) && !c.has("find") && !c.has("calculate") && !c.has("more") && c.index(mergers) < 0
}
