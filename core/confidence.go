package core

import (
	"math"
	"slices"

	"letx/core/algebra"
	"letx/core/beam"
	"letx/core/features"
	"letx/core/quantity"
	"letx/core/question"
	"letx/core/text"
)

const (
	trusted  = 0.8 // the least confidence of a solved result
	doubtful = 0.5 // the most where something is known to be amiss
)

// Evidence is what is known about whether the best derivation is right. New signs go at the end,
// where the calibration of an older model gives them no weight.
type Evidence [24]float64

// Calibration is a logistic model over Evidence, in thousandths, fitted on held-out predictions.
type Calibration []int32

// Confidence is the chance that a result with this evidence is right. It is rounded to hundredths,
// because math.Exp differs between platforms in its last bits.
func (c Calibration) Confidence(e Evidence) float64 {
	sum := 0.0
	for i, weight := range c[:min(len(c), len(e))] {
		sum += float64(weight) / 1000 * e[i]
	}
	return min(math.Round(100/(1+math.Exp(-sum))), 99) / 100
}

// scoreUnit is about what one update adds to a derivation's score.
const scoreUnit = 4000

func weigh(m *beam.Model, p *features.Problem, space *beam.Space, k int, best []beam.Derivation, opinion secondOpinion) Evidence {
	d := &best[0]
	rank := space.Rank(d.Template)
	_, ranked := space.Ranked(rank)
	edge, atEdge := space.Ranked(k - 1)
	if edge.Template == nil {
		atEdge = ranked
	}
	rivals := 1e-4
	for _, other := range best[1:] {
		rivals += math.Exp(2 * float64(other.Score-d.Score) / scoreUnit)
	}
	lead := func(place int) float64 {
		if place >= len(best) {
			return 1 // having no rival shows only that few templates fit
		}
		return math.Sqrt(float64(d.Score-best[place].Score) / scoreUnit)
	}
	unused := 0.0
	for i, q := range p.Quantities {
		if q.Form != quantity.Words && !slices.ContainsFunc(d.Alignment, func(j int) bool { return p.Amounts[j] == p.Amounts[i] }) {
			unused++
		}
	}
	strange := 0.0
	for _, observation := range p.Whole {
		strange += one(len(m.Weights.Row(observation)) == 0)
	}
	flags := p.Describe(d.Answers)
	return Evidence{
		1,
		lead(1),
		lead(2),
		min(unused, 1),
		min(unused, 3),
		4 * strange / float64(len(p.Whole)),
		float64(d.Sense) / scoreUnit,
		float64(d.Score) / scoreUnit / float64(len(p.Quantities)+1),
		float64(d.Template.Unknowns - 1),
		math.Sqrt(min(float64(d.Lead)/scoreUnit, 1)),
		min(float64(rank), 3) / 3,
		math.Sqrt(float64(len(p.Whole))) / 10,
		one(d.Template.Slots == 1),
		float64(d.Template.Slots) / 4,
		one(flags.Negative()),
		one(flags.Untidy() && p.Question.Places == nil),
		one(d.Choice.Round != 0),
		one(p.Question.Figure),
		one(flags.Repeats()),
		float64(ranked-atEdge) / scoreUnit / 2,
		math.Log(rivals) / 4,
		float64(min(len(p.Doc.Sentences), 8)) / 2,
		min(float64(len(p.Doc.Tokens))/float64(10*d.Template.Slots), 4),
		one(opinion.unconfirmed),
	}
}

func one(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}

// doubt returns a reason not to trust d whatever its score, or nil.
func doubt(p *features.Problem, d *beam.Derivation, found beam.Found, opinion secondOpinion) *Reason {
	q := p.Question
	negative := slices.ContainsFunc(d.Answers, func(v float64) bool { return v < -1e-9 })
	broken := slices.ContainsFunc(d.Answers, func(v float64) bool { return math.Abs(v-math.Round(v)) > 1e-7 })
	measured := slices.Contains([]quantity.Dimension{quantity.Count, quantity.Age, quantity.Area, quantity.Volume, quantity.Speed, quantity.Angle}, q.Dimension)
	allWhole := !slices.ContainsFunc(p.Quantities, func(q quantity.Quantity) bool { return !q.Value.IsInt() && !q.IsMoney() })
	switch {
	case question.Screen(p.Doc, p.Quantities) == question.NoQuestion:
		return because(NoQuestion)
	case q.Stranger:
		return because(MissingFact, "The question asks about someone or something that the rest of the text does not mention")
	case q.Baseless:
		return because(MissingFact, "The question asks for a kind of amount that none of the numbers is about")
	case q.Unit == "%" && !d.Template.HasHundred():
		return because(LowConfidence) // the answer is a share, not a percentage
	case opinion.muddled || isOnePart(p, d) || q.Values > 0 && q.Values != len(d.Answers):
		return because(LowConfidence)
	case negative && measured:
		return because(Impossible, "This reading gives an answer below zero")
	case q.Dimension == quantity.Count && (broken && allWhole && q.Per == "" || slices.ContainsFunc(d.Unknowns(), func(v float64) bool { return v < -1e-9 })):
		return because(Impossible, "This reading gives a part of something that comes whole, or less than none")
	case slices.ContainsFunc(found.Best, func(rival beam.Derivation) bool { return lostOnSense(&rival, d) }):
		return because(Impossible, "The plainest reading of these words does not work out evenly, so this is another reading")
	case found.Cut:
		return because(SearchCut)
	}
	return nil
}

// lostOnSense reports whether the words favour rival, which lost to d only by coming out broken or negative.
// Then the numbers of the problem may be at fault, and d a tidy answer to something else.
func lostOnSense(rival, d *beam.Derivation) bool {
	return rival.Flags.Worse(d.Flags) && rival.Score+rival.Shortfall > d.Score+d.Shortfall+scoreUnit/2
}

// isOnePart reports whether d answers a question on a ratio with the x of 2x + 3x, which nobody asks for.
func isOnePart(p *features.Problem, d *beam.Derivation) bool {
	uses := 0
	d.Template.Equations.Walk(func(e *algebra.Expr) {
		if e.Op == algebra.Mul && e.Right.Name == "x" {
			uses++
		}
	})
	return uses > 1 && d.Template.Unknowns == 1 && !d.Choice.Derived &&
		slices.ContainsFunc(p.Doc.Tokens, func(t text.Token) bool { return t.Lemma == "ratio" })
}
