package explain

import (
	"strings"

	"letx/core/algebra"
	"letx/core/explain/work"
)

// checks puts each solution back into each equation.
func (s *Solution) checks(lines []*work.Line) (steps []Step) {
	solutions := [][]Value{s.Unknowns}
	if s.wantsAll() && len(s.Unknowns) == 1 {
		solutions = nil
		for _, a := range s.Answers {
			solutions = append(solutions, []Value{a.Value})
		}
	}
	for _, values := range solutions {
		for _, line := range lines {
			if step, ok := s.check(line, values); ok {
				steps = append(steps, step)
			}
		}
	}
	return steps
}

func (s *Solution) check(line *work.Line, values []Value) (Step, bool) {
	left, right := s.fill(line.Left, values), s.fill(line.Right, values)
	total := work.Value(left)
	if total == nil || left.Left == nil && right.Left == nil {
		return Step{}, false // a surd is no quicker to check than to find
	}
	var put []operand
	own := algebra.System{line.Equation}.Variables()
	for i, name := range s.System.Variables() {
		for _, other := range own {
			if other == name {
				put = append(put, operand{{Math: algebra.Variable(name)}, {Text: " = "}, {Math: values[i].Exact}})
			}
		}
	}
	if put == nil {
		return Step{}, false
	}
	step := newStep(Check, Verify, "", listed(put))
	if line.Number > 0 {
		step = newStep(Check, Verify, "numbered", listed(put), reference(line))
	}
	if left.Left != nil && right.Left != nil {
		step.say("check/sides", nil, mathematics(algebra.Rat(total)))
	}
	step.Before, step.From = []string{line.Text}, algebra.System{line.Equation}
	step.write(work.NewLine(left, right))
	return step, true
}

var inverses = map[Kind]algebra.Op{work.Add: algebra.Sub, work.Subtract: algebra.Add, work.Multiply: algebra.Div, work.Divide: algebra.Mul}

// backwards checks the last operation of a calculation by undoing it.
func backwards(last work.Move) []Step {
	inverse, ok := inverses[last.Kind]
	operation, result := last.After[0].Left, last.After[0].Right
	if !ok || operation.Left.Op != algebra.Num || operation.Right.Op != algebra.Num || operation.Right.Value.Sign() == 0 ||
		last.Kind == work.Divide && strings.Contains(result.Numeral(), "/") {
		return nil
	}
	step := newStep(Check, CheckBackwards, "", mathematics(result))
	step.write(work.NewLine(algebra.Binary(inverse, result, operation.Right), operation.Left))
	return []Step{step}
}
