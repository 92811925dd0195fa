package core

import (
	"math"
	"slices"

	"letx/core/beam"
	"letx/core/features"
	"letx/core/quantity"
)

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
	flags, support, story, shape := p.Describe(d.Answers), space.Support(d), tally(p, d), shapeOf(d)
	units := newUnitCheck(p, d)
	misfit, moves := units.misfit(d), accord(p, d)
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
		one(units.clash),
		one(misfit),
		float64(support.Own) / scoreUnit * 100 / float64(len(p.Whole)),
		float64(support.Spare) / scoreUnit,
		one(story.spareFactor),
		min(story.factors, 3) / 2,
		one(shape.arithmetic && story.factors > 0),
		// "Ann has 5 and Bo has 3 more. How many in all?" takes a step more than it has numbers.
		one(shape.arithmetic && story.compares && d.Template.Slots == 2 && asksWith(p, totalWords)),
		one(shape.arithmetic && !shape.subtracts && asksWith(p, differenceWords)),
		one(d.Choice.Derived && !opinion.plain),
		one(shape.constants),
		one(moves < 0),
		one(moves > 0),
	}
}
