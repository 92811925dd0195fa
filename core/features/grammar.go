package features

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"letx/core/key"
	"letx/core/text"
)

// retag mends the tagger's commonest slips on stories. It sees no capitals, and its treebank has few farmers.
func retag(doc *text.Doc, t int) text.Tag {
	token := doc.Tokens[t]
	tagAt := func(i int) text.Tag {
		if i < 0 || i >= len(doc.Tokens) || doc.Tokens[i].Sentence != token.Sentence {
			return text.PUNCT
		}
		return doc.Tokens[i].Tag
	}
	typed := doc.Source[token.Start:token.End]
	open := slices.Contains([]text.Tag{text.NOUN, text.PROPN, text.ADJ, text.VERB}, token.Tag)
	past := token.Word != token.Lemma && !strings.HasSuffix(token.Word, "s") && token.Tag == text.PROPN
	switch {
	case !open:
	case len(typed) > 2 && unicode.IsUpper(rune(typed[0])) && unicode.IsLower(rune(typed[1])) && tagAt(t-1) != text.PUNCT && classes[token.Lemma] == "":
		return text.PROPN
	case past:
		return text.VERB
	case token.Tag == text.PROPN && (tagAt(t-1) == text.DET || tagAt(t-1) == text.NUM || classes[token.Lemma] != ""):
		return text.NOUN
	case token.Tag == text.ADJ && tagAt(t-1) == text.DET && classes[token.Lemma] == "" && tagAt(t+1) != text.NOUN && tagAt(t+1) != text.ADJ && tagAt(t+1) != text.NUM:
		return text.NOUN
	}
	return token.Tag
}

// resolve takes a pronoun for the first one whom the text names, which in a story it mostly is.
func (r *reading) resolve(w word) key.Key {
	if w.tag != text.PRON {
		return w.key
	}
	for _, tag := range []text.Tag{text.PROPN, text.NOUN} {
		if at := slices.IndexFunc(r.words, func(w word) bool { return w.tag == tag }); at >= 0 {
			return r.words[at].key
		}
	}
	return w.key
}

var vague = []key.Key{key.Of("amount"), key.Of("measure"), key.Of("value")}

var momentClasses = []key.Key{key.Of("start"), key.Of("end"), key.Of("rest"), key.Of("total"), key.Of("more"), key.Of("each"), key.Of("needs")}

// readQuestion takes apart "How many … does she have left?".
func (r *reading) readQuestion() {
	opener := slices.IndexFunc(r.words, func(w word) bool { return w.asks && w.opens })
	if opener < 0 {
		return
	}
	inverted, last := false, word{}
	for _, w := range r.words[opener+1:] {
		if w.sentence != r.words[opener].sentence || w.key == key.Of("if") {
			break
		}
		// The focus is the head of the first noun phrase that says something: "price" in "the sale price",
		// and "discount" in "the amount of the discount".
		named := (w.tag == text.NOUN || w.class != 0 && w.tag != text.VERB && w.tag != text.ADP) && !slices.Contains(vague, w.key)
		if named && (r.focus.key == 0 || r.focus == last && w.tag == text.NOUN) {
			r.modifier, r.focus = r.focus, w
		}
		last = w
		if inverted && r.asker == 0 && (w.tag == text.PRON || w.tag == text.PROPN || w.tag == text.NOUN) {
			r.asker = r.resolve(w)
		}
		if w.tag == text.VERB && r.deed == 0 && w.class != key.Of("rest") {
			r.deed = w.key
		}
		if slices.Contains(momentClasses, w.class) {
			r.moments = append(r.moments, w.class)
		}
		inverted = inverted || w.tag == text.AUX
	}
}

// story observes a quantity's part in the story as the question sees it. A loss is taken away from what is left,
// but added to find the start, and it is a gain to the one who gets it; so each observation joins these.
func (r *reading) story(s *set, n *number) {
	own := truth(n.owner == r.asker && r.asker != 0, n.receives)
	deed := truth(n.verb.key == r.deed, r.deed == key.Of("have") || r.deed == 0)
	s.stress("deed", n.verb.class, deed)
	s.stress("owner", n.verb.class, own)
	for _, moment := range r.moments {
		s.stress("moment", n.verb.class, moment, deed)
		s.add("moment of", n.verb.key, moment)
	}
	if n.kind != key.Of("<number>") && n.kind != key.Of("<money>") {
		// What "reduced" means of a percentage, it does not mean of a count.
		for _, w := range r.words[n.clause.first:n.clause.end] {
			if w.class != 0 {
				s.stress("kind near", n.kind, w.class)
			}
		}
		s.stress("kind for", n.kind, r.focus.class, r.lean(r.question, n))
		s.stress("kind asked", n.kind, cmp.Or(r.focus.key, r.deed))
	}
}
