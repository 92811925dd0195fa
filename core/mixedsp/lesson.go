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

// Explain looks for a derivation that gives the answers of an implicit example: in the beam and, if that has none or
// only doubtful ones, in wider ones. A lone lesson needs this, having no other examples to bring its template into
// the beam, or to outvote a derivation that is right by luck.
func (l *Learner) Explain(x Example) (found *template.Aligned, widened bool) {
	l.space.Reset(l.Model, x.Problem)
	best, bestDoubt := int32(math.MinInt32), int32(0)
	accept := func(d *beam.Derivation) bool {
		loss, gives := doubt(x, d)
		if gives && d.Score-loss > best {
			found = &template.Aligned{Template: d.Template, Alignment: slices.Clone(d.Alignment)}
			best, bestDoubt = d.Score-loss, loss
		}
		return gives && loss == 0 // then nothing with a lower score need be looked at
	}
	for i, k := range []int{l.K, 5 * l.K, l.Model.Size()} {
		l.space.Search(beam.Query{K: k, Budget: l.Budget * min(i+1, 2), Keep: 1, Floor: new(best), Accept: accept})
		if found == nil && i == 0 {
			// The equations may have been right, and only the question misread.
			if d := l.answering(x, beam.Query{}); d != nil {
				return &d.Aligned, false
			}
		}
		if found != nil && bestDoubt <= unusedWord {
			break
		}
	}
	return found, found == nil || l.space.Rank(found.Template) >= l.K
}

// What a derivation's score loses for each sign that it gives the answers by luck. One update adds about 4,000.
const (
	unusedNumeral = 4000
	unusedWord    = 1000 // "two trains" often counts nothing
	spareUnknown  = 2000
	notAnUnknown  = 8000 // the answers are worked out from the unknowns
)

// doubt returns that loss, and whether d gives the answers at all.
func doubt(x Example, d *beam.Derivation) (loss int32, gives bool) {
	switch match := x.Answers.Compare(d.Unknowns()); {
	case match == Covers:
		loss = spareUnknown
	case match == Exact:
	case x.Answers.Reached(x.Problem, d) != Exact:
		return 0, false
	case x.Problem.Question.Places == nil:
		loss = notAnUnknown
	}
	for i, q := range x.Problem.Quantities {
		switch {
		case slices.Contains(d.Alignment, i) || q.Form == quantity.Implied || x.Problem.Amounts[i] == 1:
		case q.Form == quantity.Words:
			loss += unusedWord
		default:
			loss += unusedNumeral
		}
	}
	return loss, true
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
