package core

import (
	_ "embed" // for the word lists
	"slices"

	"letx/core/features"
	"letx/core/text"
	"letx/core/text/wordlist"
)

var (
	//go:embed data/words.txt
	wordsFile string

	slantLengths    = wordlist.Members(wordsFile, "slant-length")
	slants          = wordlist.Members(wordsFile, "slant")
	signedWords     = wordlist.Members(wordsFile, "signed")
	wholeWords      = wordlist.Members(wordsFile, "whole")
	restWords       = wordlist.Members(wordsFile, "rest")
	totalWords      = wordlist.Members(wordsFile, "total")
	differenceWords = wordlist.Members(wordsFile, "difference")
	gapWords        = wordlist.Members(wordsFile, "gap")
	madeWords       = wordlist.Members(wordsFile, "made")
	rateWords       = wordlist.Members(wordsFile, "rate")
	amountWords     = wordlist.Members(wordsFile, "amount")
	comparingWords  = wordlist.Members(wordsFile, "comparing")
	jointWords      = wordlist.Members(wordsFile, "joint")
	adjacentWords   = wordlist.Members(wordsFile, "adjacent")
	yearWords       = wordlist.Members(wordsFile, "year")
	startWords      = wordlist.Members(wordsFile, "start")
	endWords        = wordlist.Members(wordsFile, "end")
	stayWords       = wordlist.Members(wordsFile, "stay")
	outcomeWords    = wordlist.Members(wordsFile, "outcome")
)

// asksWith reports whether a sentence that asks has one of the words.
func asksWith(p *features.Problem, words wordlist.Set) bool { return has(p, words, true) }

// statesWith reports whether a sentence that does not ask has one of the words.
func statesWith(p *features.Problem, words wordlist.Set) bool { return has(p, words, false) }

func has(p *features.Problem, words wordlist.Set, asking bool) bool {
	for _, s := range p.Doc.Sentences {
		if s.Question == asking && slices.ContainsFunc(p.Doc.Tokens[s.First:s.End], func(t text.Token) bool { return words[t.Word] || words[t.Lemma] }) {
			return true
		}
	}
	return false
}

func mentions(p *features.Problem, lemmas ...string) bool {
	return slices.ContainsFunc(p.Doc.Tokens, func(t text.Token) bool { return slices.Contains(lemmas, t.Lemma) })
}
