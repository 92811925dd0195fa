package question

import (
	"slices"
	"strings"

	"letx/core/quantity"
	"letx/core/text"
)

var (
	sequels        = words("sequel")
	backReferences = words("back-reference")
	pronouns       = words("pronoun")
	askers         = words("asker")
)

// Split returns the separate problems of a text in which several were pasted together, or nil if it is one problem.
// Two questions about one story are one problem, and so is a question with its facts after it.
func Split(source string) []string {
	problems, _, _ := Divide(source)
	return problems
}

// Divide returns what Split does, or failing that what Parts does. It also returns the text as read, if it had to read it.
func Divide(source string) (problems []string, parts []Part, doc *text.Doc) {
	if problems = splitNumbered(source); problems != nil {
		return problems, nil, nil
	}
	if parts = Parts(source); parts != nil || !mayAskTwice(source) {
		return nil, parts, nil
	}
	doc = text.Read(source)
	return splitStories(doc), nil, doc
}

// mayAskTwice spares most texts a second reading.
func mayAskTwice(source string) bool {
	n := 0
	for word := range strings.FieldsFuncSeq(strings.ToLower(source), func(r rune) bool { return r < 'a' || r > 'z' }) {
		if askers[word] {
			n++
		}
	}
	return n > 1 || strings.Count(source, "?") > 1
}

// splitNumbered cuts a numbered list in which each item has numbers and a question, and no story comes first.
func splitNumbered(source string) []string {
	run := list(source, func(name string) bool { return isDigit(name[0]) })
	if run == nil {
		return nil
	}
	if stem := text.Read(source[:run[0].start]); len(quantity.Find(stem)) > 1 {
		return nil
	}
	var problems []string
	for n := range run {
		start, end := item(source, run, n)
		doc := text.Read(source[start:end])
		if len(doc.Asks()) == 0 || len(quantity.Find(doc)) == 0 {
			return nil
		}
		problems = append(problems, strings.TrimSpace(doc.Source))
	}
	return problems
}

// splitStories cuts wherever a complete problem is followed by another that owes it nothing.
func splitStories(doc *text.Doc) []string {
	p, sentences := problem{doc.Tokens, quantity.Find(doc)}, doc.Sentences
	var problems []string
	first, offset, asked := 0, 0, false
	for n, s := range sentences {
		if asked && !s.Direction {
			rest := slices.IndexFunc(sentences[n:], func(s text.Sentence) bool { return s.Question })
			if rest >= 0 && p.areSeparate(text.Clause{First: first, End: s.First}, text.Clause{First: s.First, End: sentences[n+rest].End}, rest > 0) {
				cut := doc.Tokens[s.First-1].End
				// A note such as "[3 marks]" stays on its line.
				cut += max(0, strings.IndexByte(doc.Source[cut:doc.Tokens[s.First].Start], '\n'))
				problems = append(problems, strings.TrimSpace(doc.Source[offset:cut]))
				first, offset, asked = s.First, cut, false
			}
		}
		asked = asked || s.Question
	}
	if problems == nil {
		return nil
	}
	return append(problems, strings.TrimSpace(doc.Source[offset:]))
}

// areSeparate reports whether two stretches, each with a question, are problems of their own.
// The second is a story if facts come before its question.
func (p problem) areSeparate(a, b text.Clause, story bool) bool {
	next, numbers := p.clause(b), stated(p.quantities, b.First, b.End)
	if stated(p.quantities, a.First, a.End) == 0 || numbers == 0 || numbers == 1 && !story || sequels[next.word(0)] && next.word(1) != "takes" {
		return false
	}
	own, ties, ok := overlap(p.clause(a), next)
	switch {
	case !ok:
		return false
	case !story:
		// "What is 15% of 80?" stands alone, but "What do 3 cost at 10% off?" has lost its noun.
		return ties == 0 && (own > 0 || next.lemma(1) == "be")
	case numbers == 1:
		return ties == 0
	}
	// Unrelated stories share a word or two by chance.
	return ties <= 1 && !next.has("as") && !next.has("than") || ties == 0 || own >= 2*ties
}

// overlap counts the nouns that next has of its own, and the words that tie it to old.
// It is not ok if next starts from someone or something in old.
func overlap(old, next span) (own, ties int, ok bool) {
	for i := range next {
		lemma := next.lemma(i)
		if own == 0 && i < 4 && (pronouns[lemma] || lemma == "it" && next.lemma(i+1) != "take") {
			return 0, 0, false
		}
		if lemma == "as" && next.lemma(i+1) == "many" && !next[i+2:].has("as") { // as many as in the story before
			return 0, 0, false
		}
		if backReferences[lemma] {
			ties++
		}
		if !next.isNoun(i) && next.at(i).Tag != text.X || hollows[lemma] || quantity.DimensionOf(lemma, "") != quantity.Unknown || next[:i].has(lemma) {
			continue
		}
		switch {
		case !old.has(lemma):
			own++
		case named[lemma] != quantity.Unknown:
		case own == 0 || next.at(i).Tag == text.PROPN && old.word(0) == next.word(i):
			return 0, 0, false
		case next.word(i-1) == "the" || next.at(i).Tag == text.PROPN:
			ties += 2
		default:
			ties++
		}
	}
	return own, ties, true
}
