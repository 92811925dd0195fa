package explain

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"letx/core/algebra"
	"letx/core/explain/label"
	"letx/core/explain/work"
)

// Steps works a solution out, after Name. The list is never empty.
func (s *Solution) Steps() []Step {
	steps := s.known()
	if e := s.calculation(); e != nil {
		return s.calculate(steps, e)
	}
	steps = append(steps, s.definitions()...)
	var lines []*work.Line
	for i, eq := range s.System {
		line := work.NewLine(eq.Left, eq.Right)
		if len(s.System) > 1 {
			line.Number = i + 1
		}
		lines, steps = append(lines, line), append(steps, s.equation(line))
	}
	var goal work.Goal
	if !s.wantsAll() {
		for _, u := range s.Unknowns {
			goal.Exact, goal.Values = append(goal.Exact, u.Exact), append(goal.Values, u.Number)
		}
		goal.Measures = s.Story != nil && s.Story.WantsPositive() || slices.ContainsFunc(s.names.Unknowns, label.Name.IsMeasure)
	}
	moves := work.Solve(lines, goal)
	for _, m := range moves {
		steps = append(steps, moveStep(Solve, m))
	}
	for i, a := range s.Answers {
		if a.Asked.Op != algebra.Var {
			steps = append(steps, s.derive(a, s.names.Answers[i])...)
		}
	}
	steps = s.conclude(steps)
	if len(moves) > 0 && moves[0].Kind != work.Outright || s.Story != nil {
		steps = append(steps, s.checks(lines)...)
	}
	return steps
}

func (s *Solution) calculate(steps []Step, e *algebra.Expr) []Step {
	moves := work.Calculate(e, s.Answers[0].Exact)
	// A single operation or conversion would only be written twice.
	converted := slices.ContainsFunc(steps, func(s Step) bool { return s.Kind == Convert })
	if len(moves) > 1 || e.Left == nil && !converted {
		step := newStep(Equations, Calculation, "")
		step.After, step.To = []string{e.String()}, algebra.System{{Right: e}}
		steps = append(steps, step)
	}
	if e.Left == nil {
		return s.conclude(steps)
	}
	for _, m := range moves {
		steps = append(steps, moveStep(Solve, m))
	}
	return append(s.conclude(steps), backwards(moves[len(moves)-1])...)
}

// derive works out an answer that is not itself an unknown.
func (s *Solution) derive(a Answer, name label.Name) []Step {
	step := newStep(Conclude, Derive, "", mathematics(a.Asked))
	if name.Phrase != "" {
		step = newStep(Conclude, Derive, "named", mathematics(a.Asked), words(name.Phrase))
	}
	filled := s.fill(a.Asked, s.Unknowns)
	if work.IsConstant(a.Asked) {
		step.write(work.NewLine(filled, a.Exact))
		return []Step{step}
	}
	step.write(work.NewLine(a.Asked, filled))
	steps := []Step{step}
	for _, m := range work.Calculate(filled, a.Exact) {
		steps = append(steps, moveStep(Conclude, m))
	}
	return steps
}

func (s *Solution) fill(e *algebra.Expr, values []Value) *algebra.Expr {
	for i, name := range s.System.Variables() {
		e = work.Put(e, name, values[i].Exact)
	}
	return e
}

func (s *Solution) conclude(steps []Step) []Step {
	for i, a := range s.Answers {
		if a.Rounding != "" && a.isChanged() {
			steps = append(steps, a.rounding(s.names.Answers[i].Unit))
		}
	}
	if sentence := s.Sentence(); sentence != "" {
		steps = append(steps, newStep(Conclude, State, "", words(sentence)))
	}
	return steps
}

// rounding first turns a fraction or a surd into the decimal that it then rounds.
func (a Answer) rounding(unit label.Unit) Step {
	exact := a.Exact.String()
	_, decimals, _ := strings.Cut(exact, ".")
	converted := strings.ContainsAny(exact, "/√")
	if converted || len(decimals) > a.Places+4 {
		// The digits are cut off and not rounded, since rounding twice can go the wrong way.
		places := max(a.Places, 0) + 2
		digits := strconv.FormatFloat(evaluate(a.Exact), 'f', places+6, 64)
		exact = digits[:len(digits)-6] + "…"
	}
	step := Step{Stage: Conclude, Kind: a.Rounding}
	if converted {
		step.say("decimal", nil, mathematics(a.Exact), words(exact))
	}
	from, to := words(unit.Write(exact)), words(unit.Write(a.rounded()))
	whole := func(n float64) operand { return words(strconv.FormatFloat(n, 'f', 0, 64)) }
	switch {
	case a.Rounding == RoundUp && a.Places == 0:
		step.say("round-up/whole", nil, from, to, whole(a.Number-1))
	case a.Rounding == RoundDown && a.Places == 0:
		step.say("round-down/whole", nil, words(exact), to, whole(a.Number+1))
	case a.Rounding != Round:
		step.say(string(a.Rounding), nil, from, to)
	case a.Places < 0:
		step.say("round/tens", nil, from, to, whole(math.Pow10(-a.Places)))
	case a.Places <= 1:
		step.say("round/"+strconv.Itoa(a.Places), nil, from, to)
	default:
		step.say("round", nil, from, to, words(strconv.Itoa(a.Places)))
	}
	return step
}
