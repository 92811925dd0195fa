package core

import (
	"slices"

	"letx/core/features"
	"letx/core/quantity"
	"letx/core/text"
)

// isHopelessChase reports whether the text gives two speeds, and the one who is to catch up has not the greater.
// The model has learned that the faster one chases, so it would swap the two.
func isHopelessChase(p *features.Problem) bool {
	chaser, chased := runners(p.Doc)
	if chaser == "" || chased == "" || chaser == chased {
		return false
	}
	speeds, given := map[string]float64{}, 0
	for i, q := range p.Quantities {
		if quantity.DimensionOf(q.Unit, q.Per) != quantity.Speed {
			continue
		}
		given++
		sentence := p.Doc.Sentences[p.Doc.Tokens[q.First].Sentence]
		names := func(t text.Token) bool { return t.Lemma == chaser || t.Lemma == chased }
		before := p.Doc.Tokens[sentence.First:q.First]
		// A speed is one runner's only if the sentence has not yet named the other.
		if at := slices.IndexFunc(before, names); at >= 0 && !slices.ContainsFunc(before, func(t text.Token) bool { return names(t) && t.Lemma != before[at].Lemma }) {
			speeds[before[at].Lemma] = p.Amounts[i]
		}
	}
	return given == 2 && len(speeds) == 2 && speeds[chaser] <= speeds[chased] && !mentions(p, "faster", "fast", "slower", "slow")
}

// runners returns the nouns on either side of "catch up" or "overtake", in a sentence that asks.
func runners(doc *text.Doc) (chaser, chased string) {
	isNoun := func(t text.Token) bool { // anywhere, since a name after "will" is often tagged as a verb
		return slices.ContainsFunc(doc.Tokens, func(u text.Token) bool { return u.Lemma == t.Lemma && u.Tag == text.PROPN }) || t.Tag == text.NOUN
	}
	for _, s := range doc.Sentences {
		tokens := doc.Tokens[s.First:s.End]
		at := slices.IndexFunc(tokens, func(t text.Token) bool { return t.Lemma == "catch" || t.Lemma == "overtake" })
		if !s.Question || at < 0 || tokens[at].Word == "caught" || tokens[at].Word == "overtaken" {
			continue
		}
		for _, t := range tokens[:at] {
			if isNoun(t) {
				chaser = t.Lemma
			}
		}
		if next := slices.IndexFunc(tokens[at+1:], isNoun); next >= 0 {
			return chaser, tokens[at+1+next].Lemma
		}
	}
	return "", ""
}
