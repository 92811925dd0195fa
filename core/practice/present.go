package practice

import (
	"math/rand/v2"
	"slices"
	"strings"

	"letx/core/family"
)

// moneyWords give away the currency of a story that is written for one.
var moneyWords = map[string][]string{
	"$": {"$", "dollar", "dime", "nickel", "¢"},
	"£": {"£", "pence", "0p ", "0p.", "5p ", "5p."},
	"€": {"€", "euro"},
	"₹": {"₹", "Rs", "rupee", "paise", "lakh"},
}

// Present words a story for a student to read, in the wording's currency or else in dollars. The families also have
// untidy English, which the solver must learn to read; for that, and for a story about other money, it reports false.
func Present(story *family.Frame, ask family.Ask, wording family.Wording, random *rand.Rand) (family.Problem, bool) {
	if moneyWords[wording.Currency] == nil {
		wording.Currency = "$"
	}
	if isCasual(story.Story + " " + ask.Question) {
		return family.Problem{}, false
	}
	made, err := story.Worded(ask, wording, random)
	for sign := range moneyWords {
		if sign != wording.Currency && hasMoney(made.Text, sign) {
			return made, false
		}
	}
	return made, err == nil && endsSentence(made.Text) && !spellsMeasure(made.Text)
}

func hasMoney(source, sign string) bool {
	return slices.ContainsFunc(moneyWords[sign], func(word string) bool { return strings.Contains(source, word) })
}

// currencyOf returns the sign of the money that a text is about, or "".
func currencyOf(source string) string {
	for _, sign := range []string{"$", "£", "€", "₹"} {
		if hasMoney(source, sign) {
			return sign
		}
	}
	return ""
}

func endsSentence(words string) bool {
	words = strings.TrimRight(words, `"'”’)_ `)
	return words != "" && strings.ContainsAny(words[len(words)-1:], ".?!]")
}

// isCasual knows by its small letters a story that is written as students type.
func isCasual(story string) bool {
	ended := true
	for word := range strings.FieldsSeq(story) {
		if ended && 'a' <= word[0] && word[0] <= 'z' {
			return true
		}
		ended = endsSentence(word)
	}
	return false
}

// spellsMeasure finds "eleven m", which no textbook would print.
func spellsMeasure(source string) bool {
	words := strings.FieldsFunc(strings.ToLower(source), func(r rune) bool { return strings.ContainsRune(" -.,?;", r) })
	for i := 1; i < len(words); i++ {
		if symbols[words[i]] && numberWords[words[i-1]] {
			return true
		}
	}
	return false
}
