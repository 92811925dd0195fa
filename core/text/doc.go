// Package text cuts what a user typed into tokens and sentences, each of which keeps its place in the source.
//
// [Read] returns a [Doc] of [Token] and [Sentence] values. It gives the same words for raw text and for text
// that a corpus has tokenised already, and it never looks at capitals. It works in passes:
//
//	fold.go, latex.go     characters: invisible ones, look-alikes, LaTeX
//	lex.go, word.go,
//	numeral.go            tokens
//	abbreviation.go       which dots end a sentence
//	label.go, aside.go    what is no part of the problem
//	spelling.go           slips in the words of mathematics
//	sentence.go, ask.go   sentences, and which of them ask
//	lemma.go, package pos lemmas, and each token's [Tag]
//
// [Fold] stops after the characters, for text that is equations. The words that the passes know are in data/.
package text
