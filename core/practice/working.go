package practice

import (
	"math"
	"slices"
	"strings"

	"letx/core"
	"letx/core/algebra"
	"letx/core/quantity"
)

// withoutArithmetic checks the lines that have no unknown, and returns the others. Where there are no others,
// the lines are a calculation in steps, which it returns as one equation for each answer.
func (p *Problem) withoutArithmetic(all []line) (lines []line, slip *line) {
	var steps []line
	expand := func(e *algebra.Expr) *algebra.Expr {
		for _, step := range slices.Backward(steps) {
			if e.Op == algebra.Num && near(constant(step.Right), constant(e)) {
				return step.Left
			}
		}
		return e
	}
	for _, l := range all {
		if len(algebra.System{l.Equation}.Variables()) > 0 {
			lines = append(lines, line{algebra.Equation{Left: l.Left.Replace(expand), Right: l.Right.Replace(expand)}, l.typed})
			continue
		}
		if isPairing(l) {
			if part := p.percentage(l); part != nil {
				steps = append(steps, line{algebra.Equation{Left: part, Right: l.Right}, l.typed})
			}
			continue
		}
		if l.Left.Op == algebra.Num {
			l.Left, l.Right = l.Right, l.Left
		}
		if !p.addsUp(l) {
			return nil, &l
		}
		// In x = 12 × 5 = 60 the calculation is there already.
		if len(lines) == 0 || lines[len(lines)-1].typed != l.typed {
			steps = append(steps, line{algebra.Equation{Left: l.Left.Replace(expand), Right: l.Right}, l.typed})
		}
	}
	if lines != nil {
		return lines, nil
	}
	for _, step := range slices.Backward(steps) {
		again := slices.ContainsFunc(lines, func(l line) bool { return near(constant(l.Right), constant(step.Left)) })
		if lines == nil || len(lines) < len(p.Answers) && !again && p.worth(constant(step.Left), asked) != nil {
			name := blankName + strings.Repeat(blankName, len(lines))
			lines = append(lines, line{algebra.Equation{Left: algebra.Variable(name), Right: step.Left}, step.typed})
		}
	}
	return lines, nil
}

// isPairing reports whether a line is like 3 m = 300 cm or 10% = 8, where the sign means "goes with".
func isPairing(l line) bool { return l.Left.Op == algebra.Num && l.Right.Op == algebra.Num }

// percentage returns 10% of 80 for the line 10% = 8, where the story has 80. It returns nil for any other line.
func (p *Problem) percentage(l line) *algebra.Expr {
	if before, _, _ := strings.Cut(l.typed, "="); strings.HasSuffix(strings.TrimSpace(before), "%") {
		for _, q := range p.quantities {
			if part := algebra.Binary(algebra.Mul, l.Left, algebra.Rat(q.Amount)); q.Unit != "%" && near(constant(part), constant(l.Right)) {
				return part
			}
		}
	}
	return nil
}

// addsUp checks a line of arithmetic, whose result may be rounded, or in another unit: 45 × 6 = £2.70, 0.25 × 100 = 25%.
func (p *Problem) addsUp(l line) bool {
	left, right := constant(l.Left), constant(l.Right)
	if near(left, right) || left != math.Round(left) && math.Abs(left-right) < math.Pow10(-decimals(right)) {
		return true
	}
	if strings.HasSuffix(l.typed, "%") && near(left, 100*right) {
		return true
	}
	inCents := slices.ContainsFunc(p.quantities, func(q quantity.Quantity) bool { return subunits[q.Unit] })
	return inCents && (near(left, 100*right) || near(100*left, right))
}

// runOn splits 24 − 7 = 17 + 12 = 29 into the steps that it stands for. It reports false if the sides are equal after all,
// or if one does not begin with the result of the last.
func runOn(sides []*algebra.Expr) (steps algebra.System, ok bool) {
	if len(sides) < 3 {
		return nil, false
	}
	for i, side := range sides[1:] {
		first, result := side, constant(sides[i])
		for first.Left != nil && !near(constant(first), result) {
			first = first.Left
		}
		if !near(constant(first), result) {
			return nil, false
		}
		steps, ok = append(steps, algebra.Equation{Left: sides[i], Right: first}), ok || first != side
	}
	return steps, ok && steps[len(steps)-1].Right == sides[len(sides)-1]
}

// mayBeSound reports whether plain arithmetic that was not understood shows signs of a right way of thinking: it ends in the
// answer, tries the answer out, divides by taking away, finds a percentage's multiplier, or feels its way to a number of buses.
func (p *Problem) mayBeSound(lines []line, slipped bool) bool {
	system := systemOf(lines)
	if system.Variables() != nil {
		return false
	}
	end := constant(lines[len(lines)-1].Right)
	if slipped || p.worth(end, converted) != nil {
		return p.worth(end, converted) != nil
	}
	first := p.Answers[0]
	return end == 0 || isPairing(lines[len(lines)-1]) || first.Unit == "%" && near(math.Abs(end-1), first.Number/100) ||
		len(lines) > 1 && (first.Rounding.Mode == core.RoundUp || first.Rounding.Mode == core.RoundDown) ||
		slices.ContainsFunc(numbersOf(system...), func(e *algebra.Expr) bool { return near(constant(e), first.Number) && matching(p.stated, e) == nil })
}
