package core

import (
	"slices"

	"letx/core/algebra"
	"letx/core/beam"
	"letx/core/features"
	"letx/core/quantity"
)

// A storyTally counts what a story has, and what a derivation leaves out of it.
type storyTally struct {
	factors     float64 // such as "twice", "half" and "3 times"
	spareFactor bool    // one of those, or a percentage, is unused
	compares    bool    // a fact compares two things
}

func tally(p *features.Problem, d *beam.Derivation) (t storyTally) {
	tokens := p.Doc.Tokens
	for i := range p.Quantities {
		q := &p.Quantities[i]
		factor := q.Form == quantity.Multiple || q.Form == quantity.Fraction && q.Unit == "" || q.End < len(tokens) && tokens[q.End].Word == "times"
		t.factors += one(factor)
		t.spareFactor = t.spareFactor || (factor || q.Unit == "%") && !slices.Contains(d.Alignment, i)
	}
	for i := 1; i < len(tokens); i++ {
		word := tokens[i].Word
		t.compares = t.compares || !p.Doc.Sentences[tokens[i].Sentence].Question &&
			(word == "than" || tokens[i-1].Word == "as" && (word == "many" || word == "much"))
	}
	return t
}

// A shape is what the equations of a derivation do, with what it asks of them.
type shape struct {
	arithmetic bool // x = …
	subtracts  bool
	constants  bool
	onlyAdds   bool
}

func shapeOf(d *beam.Derivation) shape {
	s := shape{arithmetic: d.Template.Unknowns == 1 && d.Template.Equations[0].Left.Op == algebra.Var, onlyAdds: true}
	visit := func(e *algebra.Expr) {
		s.subtracts, s.constants = s.subtracts || e.Op == algebra.Sub, s.constants || e.Op == algebra.Num
		s.onlyAdds = s.onlyAdds && (e.Op == algebra.Add || e.Op == algebra.Var)
	}
	d.Template.Equations.Walk(visit)
	d.Choice.Values[0].Walk(visit)
	return s
}
