package work

import (
	"math/big"
	"slices"

	"letx/core/algebra"
)

// quadratic solves a tidy line by a square root, by factoring or by the formula, and returns the roots.
func (b *board) quadratic(i, v int, left, right sum) []*Line {
	s := left.minus(right).sorted()
	if s.coefficient(power(v, 1)).Sign() == 0 {
		b.isolate(i, left, right, power(v, 2))
		return b.branch(i, Move{Kind: SquareRoot}, b.roots(i, v))
	}
	zero, kind := algebra.Int(0), ToZero
	if len(right) == 0 {
		kind = Rearrange
	} else if s[0].value.Sign() < 0 {
		s = s.negated()
	}
	b.rewrite(i, kind, b.write(s), zero)
	content := s.content()
	if s = s.scaled(over(one, content)); content.IsInt() {
		b.rewrite(i, DivideBy, b.write(s), zero, b.num(content))
	} else {
		b.rewrite(i, MultiplyBy, b.write(s), zero, b.num(over(one, content)))
	}
	roots := b.roots(i, v)
	if factors := b.linearFactors(s); factors != nil {
		product := b.writeProduct(term{value: one}, bracketsLast(factors))
		if same(factors[0], factors[1]) {
			product = algebra.Binary(algebra.Pow, factors[0], algebra.Int(2))
		}
		b.rewrite(i, Factor, product, zero)
		return b.branch(i, Move{Kind: ZeroProduct}, roots)
	}
	p, q, r := b.num(s[0].value), b.num(s[1].value), b.num(s.coefficient(powers{}))
	mul := func(a, b *algebra.Expr) *algebra.Expr { return algebra.Binary(algebra.Mul, a, b) }
	root := &algebra.Expr{Op: algebra.Sqrt, Left: algebra.Binary(algebra.Sub,
		algebra.Binary(algebra.Pow, q, algebra.Int(2)), mul(mul(algebra.Int(4), p), r))}
	var formula []*Line
	for _, op := range []algebra.Op{algebra.Sub, algebra.Add} {
		formula = append(formula, NewLine(algebra.Variable(b.names[v]),
			algebra.Binary(algebra.Div, algebra.Binary(op, b.num(negative(q.Value)), root), mul(algebra.Int(2), p))))
	}
	b.branch(i, Move{Kind: Formula, With: []*algebra.Expr{p, q, r}}, formula)
	return b.branch(i, Move{Kind: Simplify, Before: formula}, roots)
}

func (b *board) roots(i, v int) (lines []*Line) {
	if b.stuck {
		return nil
	}
	solutions, err := algebra.Solve(algebra.System{b.lines[i].Equation}, b.names[v:v+1])
	b.stuck = err != nil
	for _, s := range solutions {
		lines = append(lines, NewLine(algebra.Variable(b.names[v]), s[0].Expr()))
	}
	return lines
}

// branch records a move after which line i is one of several.
func (b *board) branch(i int, m Move, lines []*Line) []*Line {
	if b.stuck {
		return nil
	}
	if m.After, m.Either = lines, len(lines) > 1; m.Before == nil {
		m.Before = []*Line{b.lines[i]}
	}
	for _, line := range lines {
		s := b.system()
		s[i] = line.Equation
		m.Cases = append(m.Cases, s)
	}
	b.record(m)
	return lines
}

// linearFactors factors a sorted quadratic in one unknown whose content is 1, or returns nil if whole numbers will not do.
func (n *notation) linearFactors(s sum) (factors []*algebra.Expr) {
	v := slices.Index(s[0].powers[:], 2)
	if v < 0 || slices.ContainsFunc(s, func(t term) bool { return int(t.powers[v]) != t.powers.degree() }) {
		return nil
	}
	a, b, c := s[0].value, s.coefficient(power(v, 1)), s.coefficient(powers{})
	root := operate(algebra.Sqrt, new(big.Rat).Sub(times(b, b), times(big.NewRat(4, 1), times(a, c))), one)
	if root == nil {
		return nil
	}
	for _, above := range []*big.Rat{new(big.Rat).Add(b, root), new(big.Rat).Sub(b, root)} {
		factor := sum{{value: times(a, big.NewRat(2, 1)), powers: power(v, 1)}, {value: above}}.collected()
		factors = append(factors, n.write(factor.scaled(over(one, factor.content()))))
	}
	return factors
}
