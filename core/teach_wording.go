package core

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"letx/core/key"
	"letx/core/quantity"
	"letx/core/text"
)

// Likeness is in hundredths. A lesson counts from related upward, and in full from alike.
const (
	related = 55
	alike   = 80
)

// strength is how much of a lesson's change applies at that likeness, in hundredths.
func strength(likeness int) int { return min(100, 100*(likeness-related)/(alike-related)) }

// A wording is a text as two sets, each made when it is first needed.
type wording struct {
	source string
	rough  []key.Key
	fine   []key.Key
}

// words is the words and numerals as typed. It is quick enough to make for thousands of lessons.
func (w *wording) words() []key.Key {
	if w.rough == nil {
		w.rough = []key.Key{}
		for word := range strings.FieldsFuncSeq(strings.ToLower(w.source), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
			w.rough = append(w.rough, key.Of(word))
		}
		slices.Sort(w.rough)
		w.rough = slices.Compact(w.rough)
	}
	return w.rough
}

// phrases is the lemmas, alone and in pairs, with all names made one and all numbers made one.
func (w *wording) phrases() []key.Key {
	if w.fine != nil {
		return w.fine
	}
	doc := text.Read(w.source)
	lemmas := make([]string, len(doc.Tokens))
	for i, token := range doc.Tokens {
		switch {
		case token.Tag == text.PROPN || slices.Contains(personal, token.Word):
			lemmas[i] = "<name>"
		case token.Tag != text.PUNCT:
			lemmas[i] = token.Lemma
		}
	}
	for _, q := range quantity.Find(doc) {
		for i := q.First; i < q.End && q.Form != quantity.Implied; i++ {
			lemmas[i] = "<number>"
		}
	}
	w.fine = []key.Key{}
	var last key.Key
	for _, lemma := range slices.Compact(lemmas) {
		if lemma != "" {
			k := key.Of(lemma)
			w.fine, last = append(w.fine, k, last.And(k)), k
		}
	}
	slices.Sort(w.fine)
	w.fine = slices.Compact(w.fine)
	return w.fine
}

// personal are the words that change with a name.
var personal = strings.Fields("he she him her his hers")

// overlap is Dice's coefficient of two sorted sets, in hundredths.
func overlap(a, b []key.Key) int {
	size, common := len(a)+len(b), 0
	for len(a) > 0 && len(b) > 0 {
		switch {
		case a[0] < b[0]:
			a = a[1:]
		case a[0] > b[0]:
			b = b[1:]
		default:
			a, b, common = a[1:], b[1:], common+1
		}
	}
	return 200 * common / max(size, 1)
}

type neighbour struct {
	at                    int
	same, rough, likeness int
}

// nearest returns the few lessons whose likeness to w is above least, the closest first.
// Of equally close ones the later comes first, so that a correction wins over what it corrects.
func nearest(lessons []*entry, w *wording, least int) []neighbour {
	const few = 8
	var near []neighbour
	for at, e := range lessons {
		if e.Text == w.source {
			near = append(near, neighbour{at: at, same: 1, rough: 100})
		} else if rough := overlap(e.words(), w.words()); rough > least*2/3 {
			near = append(near, neighbour{at: at, rough: rough})
		}
	}
	closest := func(a, b neighbour) int {
		return cmp.Or(b.same-a.same, b.likeness-a.likeness, b.rough-a.rough, b.at-a.at)
	}
	slices.SortFunc(near, closest)
	near = near[:min(few, len(near))]
	for i := range near {
		near[i].likeness = overlap(lessons[near[i].at].phrases(), w.phrases())
	}
	slices.SortFunc(near, closest)
	return slices.DeleteFunc(near, func(n neighbour) bool { return n.likeness <= least })
}
