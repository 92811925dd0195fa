package practice

import (
	"math"
	"slices"

	"letx/core"
	"letx/core/algebra"
	"letx/core/explain"
)

// Hint is one step of a worked solution, or a few that belong together.
type Hint struct {
	Part  string // of a problem with (a) and (b)
	Stage explain.Stage
	Steps []core.Step // none in the first hint, which marks the story's numbers, or in one that only gives the answer
	// Tells says that it gives an answer away. Then the hint before it has its words without their result.
	Tells bool
	// Posed says that it is such words, which the next hint then repeats.
	Posed bool
	// Result is that of the hint's part.
	Result *core.Result
}

// Hints cuts a result into hints. The first never tells an answer, and the last states it.
func Hints(r core.Result) (hints []Hint) {
	for _, part := range r.Parts {
		for _, hint := range Hints(part.Result) {
			hint.Part = part.Name
			hints = append(hints, hint)
		}
	}
	if len(r.Parts) > 0 || len(r.Answers) == 0 {
		return hints
	}
	add := func(stage explain.Stage, tells bool, steps ...core.Step) {
		hints = append(hints, Hint{Stage: stage, Steps: steps, Tells: tells, Result: &r})
	}
	if len(r.Quantities) > 0 || len(r.Steps) == 0 {
		add(explain.Know, false, slices.DeleteFunc(slices.Clone(r.Steps), func(s core.Step) bool { return s.Kind != explain.Goal })...)
	}
	told := false
	for _, s := range r.Steps {
		tells := tellsAnswer(s, r.Answers)
		switch {
		case s.Kind == explain.Fact || s.Kind == explain.Goal || s.Kind == explain.State || s.Stage == explain.Check:
		case s.Stage == explain.Let && len(hints) > 0 && hints[len(hints)-1].Stage == explain.Let:
			hints[len(hints)-1].Steps = append(hints[len(hints)-1].Steps, s)
		case tells && !told && s.Stage != explain.Know && s.Stage != explain.Equations && s.To != nil:
			add(s.Stage, false, posed(s))
			hints[len(hints)-1].Posed = true
			fallthrough
		default:
			add(s.Stage, tells, s)
			told = told || tells
		}
	}
	add(explain.Conclude, true)
	if hints[0].Tells { // x = 5, typed as a problem
		hints = slices.Insert(hints, 0, Hint{Stage: explain.Know, Result: &r})
	}
	return hints
}

// posed returns a step with its result left for the student: "Divide both sides by 4", or "12 × 5".
func posed(s core.Step) core.Step {
	calculation := s.To[len(s.To)-1].Left
	s.To, s.After, s.Number = nil, nil, 0
	if calculation != nil && calculation.Left != nil && unknownsOf(calculation) == nil {
		s.To, s.After = algebra.System{{Right: calculation}}, []string{calculation.String()}
	}
	return s
}

func tellsAnswer(s core.Step, answers []core.Answer) bool {
	isAnswer := func(e *algebra.Expr) bool {
		return e != nil && unknownsOf(e) == nil && slices.ContainsFunc(answers, func(a core.Answer) bool {
			plain := e.Right == nil || a.Exact != nil && e.String() == a.Exact.String()
			return plain && (near(math.Abs(constant(e)), math.Abs(exact(a))) || near(constant(e), a.Number))
		})
	}
	switch s.Kind {
	case explain.Convert:
		return slices.ContainsFunc(s.Words, func(piece explain.Piece) bool { return isAnswer(piece.Math) })
	case explain.Round, explain.RoundUp, explain.RoundDown:
		return true
	}
	return slices.ContainsFunc(s.To, func(eq algebra.Equation) bool {
		alone := func(e *algebra.Expr) bool { return e == nil || e.Op == algebra.Var || unknownsOf(e) == nil }
		return isAnswer(eq.Right) && alone(eq.Left) || isAnswer(eq.Left) && alone(eq.Right)
	})
}

// Untold returns the hints that come before any answer. Each part of a problem keeps its own.
func Untold(hints []Hint) (kept []Hint) {
	told := map[string]bool{}
	for _, hint := range hints {
		if told[hint.Part] = told[hint.Part] || hint.Tells; !told[hint.Part] {
			kept = append(kept, hint)
		}
	}
	return kept
}
