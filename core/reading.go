package core

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode/utf16"

	"letx/core/algebra"
	"letx/core/beam"
	"letx/core/features"
	"letx/core/mixedsp"
	"letx/core/quantity"
)

func newReading(system algebra.System) Reading {
	return Reading{Answers: []Answer{}, Unknowns: []Unknown{}, Equations: system.Strings(), System: system}
}

// solveDerivation solves d exactly. If it cannot, the reading still has the equations.
func solveDerivation(p *features.Problem, d *beam.Derivation) (Reading, error) {
	instance := d.Template.Fill(p.Quantities, d.Alignment, d.Choice.Values...)
	reading := newReading(instance.Equations)
	solutions, err := algebra.Solve(instance.Equations, instance.Unknowns)
	if err != nil {
		return reading, err
	}
	distance := func(s algebra.Solution) (sum float64) {
		for u, value := range s {
			sum += math.Abs(value.Float() - d.Root[u])
		}
		return sum
	}
	solution := slices.MinFunc(solutions, func(a, b algebra.Solution) int { return cmp.Compare(distance(a), distance(b)) })
	for _, name := range instance.Equations.Variables() {
		reading.addUnknown(name, solution[slices.Index(instance.Unknowns, name)])
	}
	for _, asked := range instance.Asked {
		value, err := algebra.Eval(asked, instance.Unknowns, solution)
		if err != nil {
			return newReading(instance.Equations), err
		}
		reading.addAnswer(asked, value)
		reading.Answers[len(reading.Answers)-1].round(value, rounding(p, d.Choice, value.Float()))
	}
	if !d.Choice.Derived {
		slices.SortFunc(reading.Answers, func(a, b Answer) int { return cmp.Compare(nameOrder(a), nameOrder(b)) })
	}
	return reading, nil
}

func nameOrder(a Answer) int { return strings.Index("xyzw", a.Asked.Name) }

// finite keeps a number within what JSON can hold.
func finite(n algebra.Number) float64 { return max(-math.MaxFloat64, min(n.Float(), math.MaxFloat64)) }

func (r *Reading) addUnknown(name string, n algebra.Number) {
	r.Unknowns = append(r.Unknowns, Unknown{Name: name, Label: name, Value: n.String(), Number: finite(n), Exact: n.Expr()})
}

func (r *Reading) addAnswer(asked *algebra.Expr, n algebra.Number) {
	r.Answers = append(r.Answers, Answer{Label: asked.String(), Value: n.String(), Number: finite(n), Exact: n.Expr(), Asked: asked})
}

func listQuantities(p *features.Problem, used []int) []Quantity {
	list := make([]Quantity, len(p.Quantities))
	// Quantities are in order, so one pass turns their byte offsets into UTF-16 ones.
	bytes, units := 0, 0
	advance := func(to int) int {
		for _, r := range p.Doc.Source[bytes:max(to, bytes)] {
			units += utf16.RuneLen(r)
		}
		bytes = max(to, bytes)
		return units
	}
	for i, q := range p.Quantities {
		start, end := p.Doc.Tokens[q.First].Start, p.Doc.Tokens[q.End-1].End
		value := algebra.Expr{Value: q.Value, Fraction: q.Form == quantity.Fraction}
		list[i] = Quantity{
			Text: p.Doc.Source[start:end], Start: advance(start), End: advance(end),
			Value: value.Numeral(), Unit: q.Unit, Used: slices.Contains(used, i),
		}
	}
	return list
}

// Match compares a reading with published answers.
func (r *Reading) Match(answers mixedsp.Answers) mixedsp.Match {
	var values []float64
	if answers.OfUnknowns {
		for _, u := range r.Unknowns {
			values = append(values, u.Number)
		}
	} else {
		for _, a := range r.Answers {
			values = append(values, a.Number)
		}
	}
	return answers.Compare(values)
}
