package core

import (
	"math"
	"slices"

	"letx/core/algebra"
	"letx/core/beam"
	"letx/core/features"
	"letx/core/question"
	"letx/core/template"
)

// askShare makes d ask for the part of a ratio that the question names, or for the gap between two such parts.
// It reports whether d has those parts.
func askShare(p *features.Problem, d *beam.Derivation) bool {
	terms, asked := question.Shares(p.Doc, p.Quantities)
	if len(asked) == 0 || len(asked) > 2 || p.Question.Values > 1 {
		return false
	}
	parts, values := shares(p, d, terms)
	compares, sums := asksWith(p, gapWords), asksWith(p, madeWords)
	if parts == nil || sums || compares != (len(asked) == 2) {
		return false
	}
	at := slices.Index(terms, asked[0])
	e, value := parts[at], values[at]
	if compares {
		other := slices.Index(terms, asked[1])
		if values[other] > value {
			at, other = other, at
		}
		e, value = algebra.Binary(algebra.Sub, parts[at], parts[other]), values[at]-values[other]
	}
	ask := template.Ask{Values: []*algebra.Expr{e}, Subject: -1, Derived: true}
	if e.Op == algebra.Var {
		ask.Subject, ask.Derived = slices.Index(unknownNames, e.Name), false
	}
	d.Choice, d.Answers, d.Lead = features.Choice{Ask: ask}, p.Rounded([]float64{value}), math.MaxInt32
	return true
}

var unknownNames = []string{"x", "y", "z", "w"}

// shares returns what stands for each term of a ratio in the template of d, with its value: the 2x and 3x of
// 2x + 3x = 40, or else unknowns that are in that ratio. It returns nil if a term has nothing.
func shares(p *features.Problem, d *beam.Derivation, terms []int) (parts []*algebra.Expr, values []float64) {
	// Where the story goes on to change the parts, those before and those after may both be meant.
	if len(d.Alignment) != len(terms)+1 && (len(d.Alignment) != len(terms) || len(p.Quantities) > len(terms)+1) {
		return nil, nil
	}
	if d.Template.Unknowns == 1 {
		for _, term := range terms {
			slot, before := slotName(slices.Index(d.Alignment, term)), len(parts)
			d.Template.Equations.Walk(func(e *algebra.Expr) {
				if len(parts) == before && e.Op == algebra.Mul && e.Left.Name == slot && e.Right.Name == "x" {
					parts, values = append(parts, e), append(values, p.Amounts[term]*d.Root[0])
				}
			})
		}
	}
	for _, first := range d.Unknowns() {
		if len(parts) == len(terms) {
			break
		}
		parts, values = nil, nil
		for _, term := range terms {
			want := first / p.Amounts[terms[0]] * p.Amounts[term]
			if u := slices.IndexFunc(d.Unknowns(), func(v float64) bool { return math.Abs(v-want) < 1e-9*math.Abs(v) }); u >= 0 {
				parts, values = append(parts, algebra.Variable(unknownNames[u])), append(values, want)
			}
		}
	}
	if len(parts) != len(terms) {
		return nil, nil
	}
	return parts, values
}

func slotName(slot int) string { return string(rune('a' + slot)) }

// isOnePart reports whether d answers a question on a ratio with the x of 2x + 3x, which nobody asks for, or with a
// part that nothing in the question names.
func isOnePart(p *features.Problem, d *beam.Derivation) bool {
	uses := 0
	d.Template.Equations.Walk(func(e *algebra.Expr) {
		if e.Op == algebra.Mul && e.Right.Name == "x" {
			uses++
		}
	})
	return uses > 1 && d.Template.Unknowns == 1 && len(d.Answers) == 1 && d.Choice.Values[0].Op != algebra.Add && mentions(p, "ratio")
}
