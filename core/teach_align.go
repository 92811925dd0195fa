package core

import (
	"errors"
	"math/big"
	"slices"
	"strings"

	"letx/core/algebra"
	"letx/core/features"
	"letx/core/mixedsp"
	"letx/core/quantity"
	"letx/core/template"
	"letx/core/text"
)

// align ties the equations of a lesson to its text. Of the templates that they could mean it prefers one that the
// model knows, since that has weights to build on.
func (s *Solver) align(lesson Lesson, problem *features.Problem) (*template.Aligned, *Reason) {
	written, reason := lesson.parse()
	if reason != nil {
		return nil, reason
	}
	all, err := outcomes(written)
	if err != nil {
		return nil, engineReason(err)
	}
	answers := mixedsp.Answers{Values: lesson.Answers}
	if len(lesson.Answers) > 0 && !slices.ContainsFunc(all, func(values []float64) bool { return answers.Compare(values) >= mixedsp.Covers }) {
		return nil, cannot(Disagree, listNumbers(all[0]), listNumbers(lesson.Answers))
	}
	options, err := template.Induce(spellOut(written.Equations, problem.Quantities), written.Asked, problem.Quantities)
	if _, fromEngine := errors.AsType[*algebra.Error](err); fromEngine {
		return nil, engineReason(err)
	} else if err != nil {
		return nil, cannot(UnfitEquations, err)
	}
	known := slices.IndexFunc(options, func(a template.Aligned) bool { return s.model.Template(a.Template.Key) != nil })
	return &options[max(known, 0)], nil
}

func (l Lesson) parse() (template.Instance, *Reason) {
	system, err := algebra.Parse(text.Fold(strings.Join(l.Equations, "\n")))
	if err != nil {
		return template.Instance{}, engineReason(err)
	}
	written := template.Instance{Equations: system, Unknowns: system.Variables()}
	if len(written.Unknowns) == 0 {
		return written, because(BadEquation, "it has no unknown to find")
	}
	for _, source := range l.Asked {
		asked, err := algebra.ParseExpr(text.Fold(source))
		if err != nil {
			return written, engineReason(err)
		}
		written.Asked = append(written.Asked, asked)
	}
	return written, nil
}

// outcomes returns, for each solution, the values asked for, or else those of all unknowns.
func outcomes(in template.Instance) ([][]float64, error) {
	solutions, err := algebra.Solve(in.Equations, in.Unknowns)
	if err != nil {
		return nil, err
	}
	all := make([][]float64, len(solutions))
	for i, solution := range solutions {
		for _, asked := range in.Asked {
			value, err := algebra.Eval(asked, in.Unknowns, solution)
			if err != nil {
				return nil, err
			}
			all[i] = append(all[i], value.Float())
		}
		if in.Asked == nil {
			for _, value := range solution {
				all[i] = append(all[i], value.Float())
			}
		}
	}
	return all, nil
}

// spellOut writes 1.05 as 1 + 0.05 and 0.8 as 1 − 0.2, where the text has 5% or 20% and not that number.
// People do that sum in their heads, and the lesson would then hold for no other percentage.
func spellOut(system algebra.System, quantities []quantity.Quantity) algebra.System {
	return system.Replace(func(e *algebra.Expr) *algebra.Expr {
		stated := func(q quantity.Quantity) bool { return q.Amount.Cmp(e.Value) == 0 || q.Value.Cmp(e.Value) == 0 }
		if e.Op != algebra.Num || e.Value.IsInt() || slices.ContainsFunc(quantities, stated) {
			return e
		}
		gap := new(big.Rat).Sub(e.Value, big.NewRat(1, 1))
		op := algebra.Add
		if gap.Sign() < 0 {
			op = algebra.Sub
		}
		gap.Abs(gap)
		if slices.ContainsFunc(quantities, func(q quantity.Quantity) bool { return q.Unit == "%" && q.Amount.Cmp(gap) == 0 }) {
			return algebra.Binary(op, algebra.Int(1), algebra.Rat(gap))
		}
		return e
	})
}
