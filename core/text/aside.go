package text

import (
	"strings"

	"letx/core/text/wordlist"
)

// role is the part that a phrase plays in chatter: see data/asides.txt.
type role uint8

const (
	filler role = iota
	hint
	object
	cue
)

type phrase struct {
	words []string
	role  role
}

// phrases holds the phrases of chatter by their first word.
var phrases = func() map[string][]phrase {
	byFirst := map[string][]phrase{}
	for r, head := range [...]string{filler: "filler", hint: "hint", object: "object", cue: "cue"} {
		for member := range wordlist.Members(asidesFile, head) {
			words := strings.Fields(member)
			byFirst[words[0]] = append(byFirst[words[0]], phrase{words, role(r)})
		}
	}
	return byFirst
}()

var markWords = wordlist.Members(asidesFile, "mark")

// longestChatter bounds the words looked at from one place, which keeps the pass linear.
const longestChatter = 24

// dropAsides removes chatter, directions, notes on marks and the labels of later parts.
func dropAsides(text chars, tokens []Token) []Token {
	kept := tokens[:0]
	for i, dropped := 0, false; i < len(tokens); {
		last := wordAt(kept, len(kept)-1)
		newSentence := last == "" || endsSentence(last)
		n := markNote(tokens[i:], newSentence)
		newLine := text.at(tokens[i].Start-1) == '\n'
		if n == 0 && (last == "" || !tokens[i].IsNumeral() && (newSentence || last == ":" || newLine && tokens[i].Word == "(")) {
			n = labelTokens(text, tokens[i:])
		}
		if n == 0 && newSentence && isEmoji(tokens[i].Word) {
			n = 1
		}
		if n == 0 {
			n = chatter(tokens[i:], dropped || newSentence || isBreak(last))
		}
		if dropped = n > 0; !dropped {
			kept = append(kept, tokens[i])
			i++
			continue
		}
		// An aside that stands alone takes its punctuation along. One that ends a sentence leaves it the full stop.
		for i += n; i < len(tokens) && (newSentence || isBreak(last)) && isBreak(tokens[i].Word) && !startsNumber(tokens[i:]); i++ {
			if !newSentence && endsSentence(tokens[i].Word) {
				kept = kept[:len(kept)-1] // the comma of "…, please?"
				break
			}
		}
		if i < len(tokens) {
			tokens[i].Glued, tokens[i].Hyphenated = false, false
		}
	}
	return kept
}

// isBreak reports whether a word is a mark between clauses, an emoji, or the end of the text.
func isBreak(word string) bool {
	return word == "" || isMark(word, ".?!,:;-)") || isEmoji(word)
}

func isEmoji(word string) bool { return word >= "☀" && word < "⟀" || word >= "🌀" }

func startsNumber(tokens []Token) bool {
	return len(tokens) > 1 && tokens[0].Word == "-" && tokens[1].Glued && !isLetter(rune(tokens[1].Word[0]))
}

// labelTokens counts the tokens of a label such as "(b)".
func labelTokens(text chars, tokens []Token) int {
	n := 0
	for end := text.skipLabels(tokens[0].Start); n < len(tokens) && tokens[n].End <= end; {
		n++
	}
	return n
}

// markNote counts the tokens of "[3 marks]", "(2 pts)" or "[4]". Inside a sentence, "(6 points)" may be a fact.
func markNote(tokens []Token, newSentence bool) int {
	open := tokens[0].Word
	if open != "[" && open != "(" {
		if newSentence && len(tokens) == 2 && isNumeral(open) && markWords[tokens[1].Word] {
			return 2
		}
		return 0
	}
	numbers, unit, end := 0, "", 1
	for ; end < len(tokens) && end < 8; end++ {
		if word := tokens[end].Word; isNumeral(word) {
			numbers++
		} else if markWords[word] {
			unit += word
		} else if word != ":" && word != "." {
			break
		}
	}
	if closing := wordAt(tokens, end); numbers != 1 || closing != "]" && closing != ")" {
		return 0
	}
	last := end+1 == len(tokens)
	if strings.Contains(unit, "mark") || unit != "" && (newSentence || last) || newSentence && last {
		return end + 1
	}
	return 0
}

// chatter counts the tokens of the chatter that starts the list, if any does.
func chatter(tokens []Token, newClause bool) int {
	if tokens[0].Word == "(" {
		if len(tokens) > 2 && tokens[1].Word != "(" {
			n := 1 + chatter(tokens[1:], true)
			if n > 1 && endsSentence(wordAt(tokens, n)) {
				n++
			}
			if n > 1 && wordAt(tokens, n) == ")" {
				return n + 1
			}
		}
		return 0
	}
	end, sure, hinted := 0, 0, false
	for end < longestChatter {
		p, ok := longestPhrase(tokens[end:])
		if !ok || end == 0 && !newClause && p.role != cue {
			break
		}
		end += len(p.words)
		hinted = hinted || p.role == hint || p.role == cue
		if p.role == cue || sure > 0 && p.role != filler {
			sure = end
		}
	}
	next := wordAt(tokens, end)
	switch {
	case hinted && (next == "" || endsSentence(next) || newClause && isBreak(next) && !startsNumber(tokens[end:])):
		return end
	case newClause && (wordAt(tokens, sure) != "to" || tokens[0].Word != "thanks"):
		return sure // it runs into the problem, which may own the last fillers: "pls help a car travels…"
	}
	return 0
}

func longestPhrase(tokens []Token) (longest phrase, ok bool) {
	for _, p := range phrases[wordAt(tokens, 0)] {
		n := 1
		for n < len(p.words) && p.words[n] == wordAt(tokens, n) {
			n++
		}
		if n == len(p.words) && n > len(longest.words) {
			longest = p
		}
	}
	return longest, longest.words != nil
}
