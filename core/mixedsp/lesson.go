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
		// Before going wider: the equations may have been right, and only the question misread.
		if k == l.K {
			if d := l.answering(x, beam.Query{}); d != nil {
				return &d.Aligned, false
			}
		}
	}
	return nil, true
}

// Agrees reports whether some reading of the question gives the answers of an explicit example, from its equations.
func (l *Learner) Agrees(x Example) bool {
	l.space.Reset(l.Model, x.Problem)
	return l.answering(x, beam.Query{Within: x.Gold}) != nil
}

// answering returns the first of the few best derivations of which the answers can be asked.
func (l *Learner) answering(x Example, q beam.Query) *beam.Derivation {
	q.K, q.Budget, q.Keep = l.K, l.Budget, 3
	for _, d := range l.space.Search(q).Best {
		if x.Answers.Reached(x.Problem, &d) >= Covers ||
			slices.ContainsFunc(l.space.Choices(&d), func(c beam.Scored) bool { return x.Answers.Compare(c.Values) == Exact }) {
			return &d
		}
	}
	return nil
}

// soundest returns, of the derivations in a beam of k that give the answers, the best with the fewest faults.
func (l *Learner) soundest(x Example, k int) (best *beam.Derivation) {
	const mostBudgets = 4
	least := math.MaxInt
	query := beam.Query{K: k, Budget: l.Budget * min(k/l.K+1, mostBudgets), Keep: 1, Accept: func(d *beam.Derivation) bool {
		return x.Answers.Reached(x.Problem, d) >= Covers && faults(x, d) < least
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
