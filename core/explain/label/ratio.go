package label

import (
	"slices"

	"letx/core/algebra"
	"letx/core/quantity"
)

// fromRatio names the things of "the ratio of boys to girls is 3 to 5".
func (r *reading) fromRatio() {
	at := r.find(r.all(), func(i int) bool { return r.lemma(i) == "ratio" && r.word(i+1) == "of" })
	if at < 0 {
		return
	}
	first := r.phrase(at + 2)
	second := r.phrase(first.end + 1)
	n := slices.IndexFunc(r.Quantities, func(q quantity.Quantity) bool { return q.First >= second.end })
	if first.empty() || second.empty() || r.word(first.end) != "to" || r.word(second.end) == "to" || n < 0 || n+1 >= len(r.Quantities) {
		return
	}
	p, q := &r.Quantities[n], &r.Quantities[n+1]
	if q.First != p.End+1 || r.at(p.First).Sentence != r.at(at).Sentence {
		return
	}
	name := func(p span) Name {
		if head := r.head(p); r.word(head) == "'s" { // Lily's age to Arjun's
			return Name{Phrase: join(r.quote(p), r.word(r.head(first)))}
		} else if measures[r.lemma(head)] {
			return Name{Phrase: r.definite(p)}
		} else if r.isPlural(head) {
			return Name{"the number of " + r.quote(r.bare(p)), r.counted(head)}
		}
		return Name{Phrase: "the amount of " + r.quote(p)}
	}
	if places := r.fit(comparison{times: amount(p) / amount(q), start: p.First}); places != nil {
		r.give(places, []Name{name(first), name(second)})
	}
}

// fromShares names the shares of "between Ravi and Meena in the ratio 3:5".
func (r *reading) fromShares() {
	at := r.find(r.all(), func(i int) bool {
		return r.isName(i) && r.word(i+1) == "and" && r.isName(i+2) && (r.word(i-1) == "between" || r.lemma(i+3) == "share")
	})
	if at < 0 {
		return
	}
	ratio := r.find(span{at, r.sentence(at).end}, func(i int) bool { return r.lemma(i) == "ratio" })
	n := slices.IndexFunc(r.Quantities, func(q quantity.Quantity) bool { return q.First > ratio })
	if ratio < 0 || n < 0 || n+1 >= len(r.Quantities) || r.Quantities[n].First > ratio+2 || r.Quantities[n+1].First != r.Quantities[n].End+1 {
		return
	}
	p, q := &r.Quantities[n], &r.Quantities[n+1]
	if places := r.fit(comparison{times: amount(p) / amount(q), start: p.First}); places != nil {
		r.give(places, []Name{{Phrase: r.typed(at) + "’s share"}, {Phrase: r.typed(at+2) + "’s share"}})
	}
}

// fromParts names the x of 2x + 3x + 4x = 180, which is none of the things that the ratio compares.
func (r *reading) fromParts() {
	if r.unknowns != 1 || len(r.system) != 1 || !r.has("ratio") {
		return
	}
	parts := terms(r.system[0].Left)
	if len(parts) > 1 && !slices.ContainsFunc(parts, func(e *algebra.Expr) bool {
		return e.Op != algebra.Mul || e.Right.Op != algebra.Var || r.source(e.Left) == nil || amount(r.source(e.Left)) == 1
	}) {
		r.give([]int{0}, []Name{{Phrase: "the size of one part of the ratio"}})
	}
}
