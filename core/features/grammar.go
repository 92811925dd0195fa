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
	open := slices.Contains([]text.Tag{text.NOUN, text.PROPN, text.ADJ, text.VERB}, token.Tag)
	past := token.Word != token.Lemma && !strings.HasSuffix(token.Word, "s") && token.Tag == text.PROPN
	switch {
	case (open || token.Tag == text.PRON || token.Tag == text.ADV || tagAt(t+1) == text.AUX || tagAt(t+1) == text.VERB) && isName(doc, token):
		return text.PROPN
	case t == 0 && token.Tag == text.NOUN && token.Word == token.Lemma && classes[token.Lemma] == "" && (tagAt(1) == text.VERB || tagAt(1) == text.AUX):
		return text.PROPN
	case !open:
	case past:
		return text.VERB
	case token.Tag == text.PROPN && (tagAt(t-1) == text.DET || tagAt(t-1) == text.NUM || classes[token.Lemma] != ""):
		return text.NOUN
	case token.Tag == text.ADJ && tagAt(t-1) == text.DET && classes[token.Lemma] == "" && tagAt(t+1) != text.NOUN && tagAt(t+1) != text.ADJ && tagAt(t+1) != text.NUM:
		return text.NOUN
	}
	return token.Tag
}

// isName reports whether a word has a capital, here and at some place where no sentence begins.
func isName(doc *text.Doc, token text.Token) bool {
	capital := func(t text.Token) bool {
		typed := doc.Source[t.Start:t.End]
		return len(typed) > 2 && unicode.IsUpper(rune(typed[0])) && unicode.IsLower(rune(typed[1]))
	}
	if !capital(token) || classes[token.Lemma] != "" || slices.Contains(openers, token.Word) {
		return false
	}
	for i, t := range doc.Tokens[1:] {
		if before := doc.Tokens[i]; t.Word == token.Word && capital(t) && before.Sentence == t.Sentence && before.Tag != text.PUNCT {
			return true
		}
	}
	return false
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
	r.wanted = span{opener, opener + 1}
	for _, w := range r.words[opener+1:] {
		if w.sentence != r.words[opener].sentence || w.key == key.Of("if") {
			break
		}
		r.wanted.end++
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

// ratioName returns what the quantity stands for in "the ratio of cats to dogs is 3:5", or 0.
func (r *reading) ratioName(i int) key.Key {
	n := &r.numbers[i]
	joins := func(w word) bool { return w.key == key.Of(":") || w.key == key.Of("to") }
	first, second := joins(r.word(n, 1)) && r.word(n, 2).number, joins(r.word(n, -1)) && r.word(n, -2).number
	before := r.words[n.sentence.first:n.at]
	ratio := slices.IndexFunc(before, func(w word) bool { return w.key == key.Of("ratio") })
	if first == second || ratio < 0 {
		return 0
	}
	to := ratio + slices.IndexFunc(before[ratio:], joins)
	if to <= ratio+1 || before[to-1].number {
		return 0
	}
	// The first word in which the two sides differ: "red" in "red pens to blue pens".
	own, other := r.names(span{n.sentence.first + ratio + 1, n.sentence.first + to}), r.names(span{n.sentence.first + to + 1, n.at})
	if second {
		own, other = other, own
	}
	return append(without(own, other), 0)[0]
}

// shareName returns what the quantity is said to be in "40% of them are boys", or 0.
func (r *reading) shareName(n *number) key.Key {
	be := slices.IndexFunc(r.words[n.at:n.clause.end], isBe)
	if be < 0 || n.kind != key.Of("<percent>") && n.kind != key.Of("<fraction>") && r.word(n, 1).key != key.Of("of") && be != 1 {
		return 0
	}
	if next := r.word(n, be+1); next.content {
		return next.key
	}
	return 0
}
