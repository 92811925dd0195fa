package features

import (
	"cmp"
	"math"
	"slices"

	"letx/core/key"
	"letx/core/quantity"
	"letx/core/text"
)

// whole observes the text as a whole, for choosing a template.
func (r *reading) whole() []key.Key {
	s := make(set, 0, 3*len(r.words))
	s.add("bias")
	s.add("numbers", count(len(r.numbers), 9))
	questions := 0
	for _, sentence := range r.Doc.Sentences {
		if sentence.Question {
			questions++
		}
	}
	s.add("questions", count(questions, 3))
	asked := key.Key(r.Question.Dimension)
	s.stress("wants", asked)
	s.stress("focus", cmp.Or(r.focus.key, r.deed))
	s.stress("focus class", r.focus.class)
	s.word("modifier", r.modifier)
	s.stress("wants values", count(r.Question.Values, 3))
	kinds := map[key.Key]int{}
	var signature key.Key
	for _, n := range r.numbers {
		signature += n.kind.And(n.dimension)
	}
	s.stress("signature", signature, asked)
	for _, n := range r.numbers {
		kinds[n.kind]++
		kinds[n.dimension]++
		s.add("dimension", n.dimension, count(kinds[n.dimension], 3), asked)
		s.add("kind", n.kind, count(kinds[n.kind], 4))
		s.addIf(n.subject.class != 0, "given", n.subject.key, r.focus.class)
		s.addIf(n.label.class != 0, "given", n.label.key, r.focus.class)
	}
	for _, e := range r.Effects {
		s.stressIf(e.Ground == Compared, "compares beside", key.Key(e.Beside), count(len(r.numbers), 4))
	}
	for i, w := range r.words {
		if w.tag != text.PUNCT && w.tag != text.DET {
			if s.word("word", w); w.asks {
				s.word("asks", w)
			}
		}
		if last := r.words[max(i-1, 0)]; i > 0 && last.sentence == w.sentence && last.tag != text.PROPN && w.tag != text.PROPN {
			s.add("bigram", last.key, w.key)
		}
	}
	return s.distinct()
}

// cues observes how the question begins, and whether the text has the kinds of number that an answer might.
func (r *reading) cues() []key.Key {
	var s set
	s.add("cue")
	s.add("cue wants", key.Key(r.Question.Dimension), truth(r.Question.Places != nil))
	s.add("cue negative", truth(slices.ContainsFunc(r.Amounts, func(v float64) bool { return v < 0 })))
	s.add("cue whole", truth(!slices.ContainsFunc(r.Amounts, func(v float64) bool { return !whole(v) })))
	how, what := key.Of("how"), key.Of("what")
	for i, w := range r.words {
		if i > 0 && w.asks && (r.words[i-1].key == how || r.words[i-1].key == what) {
			s.add("cue asks", w.key)
		}
	}
	return s.distinct()
}

// slot observes one quantity, for choosing its slot.
func (r *reading) slot(i int) []key.Key {
	n, amount := &r.numbers[i], r.Amounts[i]
	s := make(set, 0, 64)
	s.add("slot")
	s.add("slot kind", n.kind, truth(n.per != 0))
	s.add("form", key.Key(r.Quantities[i].Form), truth(amount == 1, amount == 2))
	s.addIf(n.unit != 0, "unit", n.unit)
	s.addIf(n.per != 0, "per", n.per)
	s.add("slot dimension", n.dimension, key.Key(r.Question.Dimension), truth(n.per != 0))
	s.addIf(r.Quantities[i].Converted(), "converted")
	wanted, wantedPer := optional(cmp.Or(r.Question.Unit, r.Question.Noun)), optional(r.Question.Per)
	if wanted != 0 {
		s.add("wanted", truth(n.unit == wanted || slices.Contains(n.phrase, wanted), n.per == wanted, n.per != 0, n.per == wantedPer))
	}
	size := math.Abs(amount)
	s.add("size", key.Key(first(size < 1, size == 1, size == 2, size <= 10, size <= 100, size <= 1000)), truth(whole(amount)))

	var larger, smaller, equalBefore, sameKind, inSentence, beforeInSentence int
	for j, other := range r.numbers {
		larger += int(first(r.Amounts[j] <= amount))
		smaller += int(first(r.Amounts[j] >= amount))
		equalBefore += int(first(j >= i || r.Amounts[j] != amount))
		sameKind += int(first(other.kind != n.kind || other.unit != n.unit))
		inSentence += int(first(other.sentence != n.sentence))
		beforeInSentence += int(first(other.sentence != n.sentence || j >= i))
	}
	s.add("larger", count(larger, 3))
	s.add("smaller", count(smaller, 3))
	s.addIf(equalBefore > 0, "repeat")
	s.addIf(amount < 0, "negative")
	s.add("same kind", n.kind, count(sameKind, 4))
	s.add("in sentence", count(inSentence, 4), count(beforeInSentence, 3))
	s.add("from start", count(i, 3))
	s.add("from end", count(len(r.numbers)-1-i, 3))
	s.add("in question", truth(r.words[n.at].asks, slices.Contains(r.question, n.noun)))
	s.add("question shares", count(shared(n.topic, r.question), 3))
	s.add("noun", n.noun)
	s.word("verb", n.verb)
	r.story(&s, n)
	r.Effects[i].observe(&s, r, n)
	s.stressIf(r.ratioName(i) != 0, "term asked", truth(slices.Contains(r.question, r.ratioName(i))))
	s.stressIf(len(r.termsAsked) > 0 && slices.Contains(r.terms, i), "term named", truth(slices.Contains(r.termsAsked, i)))
	s.stressIf(r.shareName(n) != 0, "share asked", truth(slices.Contains(r.question, r.shareName(n))), truth(r.Question.Dimension == quantity.Percent))
	s.word("subject", n.subject)
	s.word("label", n.label)
	if lean := r.lean(r.question, n); lean != 0 && !r.words[n.at].asks {
		s.stress("question's side", lean)
	}

	for offset := 1; offset <= 5; offset++ {
		left, right := r.word(n, -offset), r.word(n, offset)
		s.word("left", left)
		s.word("right", right)
		if offset <= 2 {
			s.add("left at", key.Key(offset), left.key)
			s.add("right at", key.Key(offset), right.key)
		}
	}
	s.add("left two", r.word(n, -2).key, r.word(n, -1).key)
	s.add("right two", r.word(n, 1).key, r.word(n, 2).key)
	s.add("tags", key.Key(r.word(n, -1).tag), key.Key(r.word(n, 1).tag))
	s.add("right tags", key.Key(r.word(n, 1).tag), key.Key(r.word(n, 2).tag))
	for _, w := range r.words[n.clause.first:n.clause.end] {
		s.addIf(w.tag != text.DET && w.tag != text.PUNCT && w.tag != text.PROPN && !w.number, "clause", cmp.Or(w.class, w.key))
	}
	return s.distinct()
}

// pair observes how two quantities relate, the earlier first.
func (r *reading) pair(i, j int) []key.Key {
	a, b := &r.numbers[i], &r.numbers[j]
	same := func(x, y key.Key) bool { return x != 0 && x == y }
	apart := r.words[b.at].sentence - r.words[a.at].sentence
	s := make(set, 0, 24)
	s.add("pair")
	s.add("apart", count(apart, 2), truth(a.clause == b.clause))
	s.add("between", count(j-i, 3), truth(apart == 0))
	s.add("kinds", a.kind, b.kind)
	s.add("dimensions", a.dimension, b.dimension)
	s.addIf(r.Amounts[i] == r.Amounts[j] && a.unit == b.unit, "restated", truth(a.noun == b.noun, a.unit != 0))
	// Inverse and direct variation are one template, and differ only in which numbers multiply.
	s.addIf(r.inverse, "inverse", truth(apart == 0, a.kind == b.kind && a.unit == b.unit))
	s.add("order", key.Key(cmp.Compare(r.Amounts[i], r.Amounts[j])), truth(a.kind == b.kind && a.unit == b.unit))
	s.add("same unit", truth(a.kind == b.kind && a.unit == b.unit, a.per != 0, b.per != 0))
	s.add("same noun", truth(same(a.noun, b.noun), apart == 0))
	s.addIf(len(a.phrase) > 0 && slices.Equal(a.phrase, b.phrase), "same phrase")
	s.addIf(same(a.per, b.per), "same per")
	s.addIf(same(a.per, b.noun) || same(a.per, b.unit), "per the later")
	s.addIf(same(b.per, a.noun) || same(b.per, a.unit), "per the earlier")
	s.addIf(same(a.verb.key, b.verb.key), "same verb", truth(apart == 0))
	s.addIf(same(a.subject.key, b.subject.key), "same subject", truth(apart == 0))
	s.add("same neighbours", truth(r.word(a, -1).key == r.word(b, -1).key, r.word(a, 1).key == r.word(b, 1).key))
	s.add("shared topic", count(shared(a.topic, b.topic), 3))
	s.add("nearer the question", key.Key(cmp.Compare(shared(a.topic, r.question), shared(b.topic, r.question))))
	s.addIf(a.verb.class != 0 || b.verb.class != 0, "verbs", a.verb.class, b.verb.class)
	s.stressIf(r.ratioName(i) != 0 && apart > 0, "names its term", truth(slices.Contains(b.topic, r.ratioName(i))))
	s.stressIf(r.ratioName(j) != 0 && apart > 0, "names a later term", truth(slices.Contains(a.topic, r.ratioName(j))))
	s.stressIf(r.shareName(a) != 0, "names its share", truth(slices.Contains(b.phrase, r.shareName(a))))
	s.addIf(r.side(a, b) != 0, "side of the later", r.side(a, b))
	s.addIf(r.side(b, a) != 0, "side of the earlier", r.side(b, a))
	if j == i+1 && apart == 0 && b.at-a.at <= 8 {
		var gap key.Key
		for _, w := range r.words[a.at+1 : b.at] {
			s.add("word between", w.key)
			if w.tag == text.NOUN || w.tag == text.PROPN {
				w.key = 0
			}
			gap = gap.And(w.key)
		}
		s.add("gap", gap)
	}
	return s.distinct()
}

// side tells on which side of b's clause the thing that a is about stands: in "3 more dimes than quarters",
// the dimes come before the "than". The words just after b are returned too, since "fewer" turns that around.
func (r *reading) side(a, b *number) key.Key {
	if a.clause == b.clause {
		return 0
	}
	return r.lean(a.topic, b)
}

// extents names what an adjective measures: "3 feet longer than it is wide" sets the length against the width.
var extents = map[key.Key]key.Key{
	key.Of("long"): key.Of("length"), key.Of("longer"): key.Of("length"), key.Of("wide"): key.Of("width"), key.Of("wider"): key.Of("width"),
	key.Of("tall"): key.Of("height"), key.Of("taller"): key.Of("height"), key.Of("high"): key.Of("height"), key.Of("higher"): key.Of("height"),
}

// lean is side for any list of words.
func (r *reading) lean(topic []key.Key, b *number) key.Key {
	clause := r.words[b.clause.first:b.clause.end]
	pivot := b.at - b.clause.first
	for at := pivot; at < len(clause); at++ {
		if clause[at].pivot {
			pivot = at
		}
	}
	var before, after []key.Key
	for at, w := range clause {
		if at < pivot {
			before = append(before, w.key, extents[w.key])
		} else {
			after = append(after, w.key, extents[w.key])
		}
	}
	lean := cmp.Compare(shared(topic, before), shared(topic, after))
	if lean == 0 {
		return 0
	}
	lesser := slices.ContainsFunc(clause[b.at-b.clause.first:max(pivot, b.at-b.clause.first)], func(w word) bool { return w.class == lessClass })
	return truth(lean > 0 != lesser, clause[pivot].pivot)
}
