package mixedsp

import (
	"math"
	"slices"

	"letx/core/beam"
	"letx/core/quantity"
	"letx/core/template"
)

// Drill learns one example until its right derivation leads by the margin, or that many updates have been made.
// It returns how many there were.
func (l *Learner) Drill(x Example, most int) (updates int) {
	for updates < most && l.Learn(x) {
		updates++
	}
	return updates
}

// Explain looks for a derivation that gives the answers of an implicit example: in the beam and, if it has none,
// in ever wider ones. A lone lesson needs this, having no other examples to bring its template into the beam.
func (l *Learner) Explain(x Example) (found *template.Aligned, widened bool) {
	l.space.Reset(l.Model, x.Problem)
	for _, k := range []int{l.K, 5 * l.K, len(l.Model.Templates())} {
		if d := l.soundest(x, k); d != nil {
			return &d.Aligned, k > l.K
		}
	}
	return nil, true
}

// soundest returns, of the derivations in a beam of k that give the answers, the best with the fewest faults.
func (l *Learner) soundest(x Example, k int) (best *beam.Derivation) {
	const mostBudgets = 4
	least := math.MaxInt
	query := beam.Query{K: k, Budget: l.Budget * min(k/l.K+1, mostBudgets), Keep: 1, Accept: func(d *beam.Derivation) bool {
		return x.Answers.Of(d) >= Covers && faults(x, d) < least
	}}
	for least > 0 {
		found := l.space.Search(query).Best
		if len(found) == 0 {
			break
		}
		best, least = &found[0], faults(x, &found[0])
	}
	return best
}

// faults counts the numerals that d leaves unused: the more of them, the likelier that it gives the answers by luck.
func faults(x Example, d *beam.Derivation) (n int) {
	for i, q := range x.Problem.Quantities {
		if q.Form != quantity.Words && q.Form != quantity.Implied && !slices.Contains(d.Alignment, i) {
			n++
		}
	}
	return n
}
