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

// An alignment is a lesson's equations, tied to its text.
type alignment struct {
	template.Aligned
	// solutions has, for each solution, what the lesson says is asked or else every unknown.
	solutions []mixedsp.Answers
}

// align prefers, of the templates that the equations could mean, one that the model knows: it has weights to build on.
// The template stays as the lesson writes it.
func (s *Solver) align(lesson Lesson, problem *features.Problem) (*alignment, *Reason) {
	written, reason := lesson.parse()
	if reason != nil {
		return nil, reason
	}
	solutions, err := solveWritten(written)
	if err != nil {
		return nil, engineReason(err)
	}
	options, err := template.Induce(spellOut(written.Equations, problem.Quantities), written.Asked, problem.Quantities)
	if _, fromEngine := errors.AsType[*algebra.Error](err); fromEngine {
		return nil, engineReason(err)
	} else if err != nil {
		return nil, because(UnfitEquations, err)
	}
	for _, option := range options {
		if known := s.model.Own(option.Template); known != nil {
			option.Template = option.Template.Asking(slices.Concat(known.Asked, option.Template.Asked))
			return &alignment{option, solutions}, nil
		}
	}
	return &alignment{options[0], solutions}, nil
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

func solveWritten(in template.Instance) ([]mixedsp.Answers, error) {
	solutions, err := algebra.Solve(in.Equations, in.Unknowns)
	if err != nil {
		return nil, err
	}
	wanted := in.Asked
	if len(in.Asked) == 0 {
		for _, name := range in.Unknowns {
			wanted = append(wanted, algebra.Variable(name))
		}
	}
	all := make([]mixedsp.Answers, len(solutions))
	for i, solution := range solutions {
		all[i].OfUnknowns = len(in.Asked) == 0
		for _, e := range wanted {
			value, err := algebra.Eval(e, in.Unknowns, solution)
			if err != nil {
				return nil, err
			}
			all[i].Values = append(all[i].Values, finite(value))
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
