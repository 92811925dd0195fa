package features

import (
	"slices"

	"letx/core/key"
	"letx/core/quantity"
	"letx/core/text"
)

// Beside is what the other numbers of a text measure, where one compares two things.
type Beside uint8

// What may stand beside "Ann has 3 more than Ben".
const (
	OneSide     Beside = iota // Ben has 10. Also where the words do not say.
	NeitherSide               // A box holds 10.
	BothSides                 // Together they have 23.
)

// comparison returns +1 if n makes its subject more than what follows the pivot, and −1 if less.
func (r *reading) comparison(n *number) (sign, pivot int) {
	factor := n.kind == key.Of("<multiple>") || r.word(n, 1).key == key.Of("time") || n.kind == key.Of("<fraction>") && r.word(n, 1).key == key.Of("as")
	for at := n.at + 1; at < min(n.clause.end, n.at+8) && !r.words[at].number; at++ {
		switch w := r.words[at]; {
		case w.key == key.Of("than"):
			return sign, at
		case w.key == key.Of("as") && factor && sign != 0:
			return sign, at
		case w.class == moreClass, w.key == key.Of("as") && factor:
			sign = +1
		case w.class == lessClass:
			sign = -1
		}
	}
	return 0, 0
}

// sides returns the words that belong only to the subject of a comparison, and only to what follows its pivot.
func (r *reading) sides(n *number, pivot int) (first, second []key.Key) {
	subject, counted, other := r.names(span{n.clause.first, n.at}), r.names(span{n.at + 1, pivot}), r.names(span{pivot + 1, n.clause.end})
	opener := r.words[min(n.clause.first+1, n.at)].key
	if n.clause.first > 0 && (opener == key.Of("which") || slices.Contains(pointers, r.words[n.clause.first].key)) {
		last := r.words[n.clause.first-1].clause
		subject = r.names(r.extent(n.clause.first-1, func(w word) bool { return w.clause == last }))
	}
	switch next := r.words[min(pivot+1, len(r.words)-1)]; {
	case next.tag == text.ADP: // more on Monday than on Friday
		subject = append(subject, counted...)
	case len(counted) > 0 && (next.tag == text.NOUN || next.tag == text.ADJ || len(subject) == 0): // more dimes than quarters
		subject = counted
	}
	return without(subject, other), without(other, slices.Concat(subject, counted))
}

func (r *reading) beside(n *number, pivot int) Beside {
	first, second := r.sides(n, pivot)
	either, neither := false, false
	for i := range r.numbers {
		other := &r.numbers[i]
		if other.clause == n.clause {
			continue
		}
		statement := r.statement(other)
		words := r.names(statement)
		a, b := shared(first, words) > 0, shared(second, words) > 0
		joint := r.hasClass(statement, totalClass) || slices.ContainsFunc(r.words[statement.first:statement.end], isThey)
		if a && b || !a && !b && joint {
			return BothSides
		}
		either, neither = either || a || b, neither || len(first) > 0 && len(second) > 0
	}
	if neither && !either {
		return NeitherSide
	}
	return OneSide
}

// statement is the clause of n with the verbless ones that lead into it: "Together, Ann and Ben have 23".
func (r *reading) statement(n *number) span {
	s := n.clause
	for s.first > n.sentence.first {
		last := r.words[s.first-1].clause
		before := r.extent(s.first-1, func(w word) bool { return w.clause == last })
		if slices.ContainsFunc(r.words[before.first:before.end], func(w word) bool { return w.number || w.tag == text.VERB || w.tag == text.AUX }) {
			break
		}
		s.first = before.first
	}
	return s
}

func isThey(w word) bool {
	return w.key == key.Of("they") || w.key == key.Of("them") || w.key == key.Of("their")
}

// sideAsked returns +1 if the question wants the subject of a comparison, and −1 if what follows the pivot.
func (r *reading) sideAsked(n *number, pivot int) int {
	first, second := r.sides(n, pivot)
	// A question that compares wants a gap, or tells the sides apart by their size. And faster is less time.
	if len(second) == 0 || slices.ContainsFunc(r.words[pivot:n.clause.end], func(w word) bool { return w.key == key.Of("that") || w.key == key.Of("usual") }) || r.hasClass(r.wanted, moreClass, lessClass, key.Of("most"), key.Of("least"), key.Of("difference")) ||
		r.Question.Dimension == quantity.Time && n.dimension != key.Key(quantity.Time) || n.dimension == key.Key(quantity.Time) && slices.Contains(paces, r.words[pivot-1].key) {
		return 0
	}
	side := func(s span) int {
		words := r.names(s)
		return one(shared(first, words) > 0) - one(shared(second, words) > 0)
	}
	if !r.hasClass(r.wanted, totalClass) {
		// Where the question has all the words of one side, it may have some of the other's too.
		words := r.names(r.wanted)
		if all := one(len(first) > 0 && shared(first, words) == len(first)) - one(len(second) > 0 && shared(second, words) == len(second)); all != 0 {
			return all
		}
		return side(r.wanted)
	}
	if len(r.numbers) != 2 {
		return 0
	}
	// A total moves with the side that is not given.
	given := &r.numbers[one(n == &r.numbers[0])]
	if given.clause == n.clause || r.hasClass(given.clause, totalClass) {
		return 0
	}
	return -side(given.clause)
}

// names returns the words of a span that can tell one thing from another. A pronoun stands for the first one named.
func (r *reading) names(s span) (keys []key.Key) {
	for at := s.first; at < s.end; at++ {
		w := r.words[at]
		owns := at+1 < s.end && (r.words[at+1].tag == text.NOUN || r.words[at+1].tag == text.ADJ) ||
			at+2 < s.end && r.words[at+1].tag == text.PART && r.words[at+2].tag == text.NOUN && r.words[at+2].class == 0
		switch {
		case w.tag == text.PRON && !owns && slices.Contains(personal, w.key):
			keys = append(keys, r.resolve(w))
		case w.content && w.tag != text.VERB && w.class != moreClass && w.class != lessClass && w.key != key.Of("many") && w.key != key.Of("much"):
			keys = append(keys, w.key)
		}
	}
	return keys
}

var (
	personal = []key.Key{key.Of("he"), key.Of("she"), key.Of("him"), key.Of("her")}
	pointers = []key.Key{key.Of("this"), key.Of("that")}
	periods  = []key.Key{key.Of("year"), key.Of("month"), key.Of("week")}
	paces    = []key.Key{key.Of("faster"), key.Of("slower")}
)
