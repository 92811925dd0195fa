package text

import (
	"slices"
	"strings"
)

var (
	articles      = words("article")
	binders       = words("binder")
	subjects      = words("subject")
	questionWords = words("question")
	commands      = words("command")
)

// split cuts tokens into sentences.
func split(text chars, tokens []Token) []Sentence {
	unpunctuated := !slices.ContainsFunc(tokens[:max(0, len(tokens)-1)], func(t Token) bool { return endsSentence(t.Word) })
	var sentences []Sentence
	first, quoted, ended := 0, false, false
	for i := range tokens {
		word := tokens[i].Word
		closes := word == ")" || word == "]" || word == `"` && quoted || endsSentence(word)
		if i > first && !closes && (ended || startsUnmarked(text, tokens[first:], i-first, unpunctuated)) {
			sentences = append(sentences, Sentence{First: first, End: i})
			first, ended = i, false
		}
		if word == `"` && (quoted || i == 0 || !tokens[i].Glued || !tokens[i-1].IsNumeral()) { // not the inches of 6"
			quoted = !quoted
		}
		ended = ended || endsSentence(word)
	}
	if first < len(tokens) {
		sentences = append(sentences, Sentence{First: first, End: len(tokens)})
	}
	markQuestions(tokens, sentences)
	return sentences
}

// startsUnmarked guesses whether a new sentence starts at tokens[i], where no full stop says so.
// The present sentence starts at tokens[0].
func startsUnmarked(text chars, tokens []Token, i int, unpunctuated bool) bool {
	breaks := 0
	for _, c := range text[tokens[i-1].End:tokens[i].Start] {
		if c.r == '\n' {
			breaks++
		}
	}
	if breaks < 2 && !unpunctuated {
		return false
	}
	previous, word := tokens[i-1].Word, tokens[i].Word
	switch {
	case binders[previous] || isBreak(previous) || tokens[i].Hyphenated:
		return false
	case breaks > 1:
		return true
	case i < 3 || tokens[0].Word == "if" || tokens[0].Word == "when":
		return false
	case opensQuestion(tokens, i):
		return true
	case opensQuestion(tokens, 0): // "how many does she have" is one sentence
		return false
	}
	// With no full stop even at the end, a line is more likely a sentence than wrapped.
	if breaks > 0 && !endsSentence(tokens[len(tokens)-1].Word) && !continuations[word] && !prepositions[word] && !isNumeral(previous) {
		return true
	}
	// A whole number that "the" follows has no noun: "the length is 12 the width is 5".
	return subjects[word] || word == "the" && isNumeral(previous) && !strings.Contains(previous, "/")
}

func opensQuestion(tokens []Token, i int) bool {
	word := wordAt(tokens, i)
	return word == "how" || word == "what" || word == "whats" || commands[word]
}
