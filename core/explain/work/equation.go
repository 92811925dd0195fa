package work

import (
	"math/big"
	"slices"

	"letx/core/algebra"
)

// isolated returns the unknown that stands alone on one side of a line, and the other side, in which it must not be.
func isolated(line *Line) (name string, value *algebra.Expr) {
	switch {
	case line.Left.Op == algebra.Var && !mentions(line.Right, line.Left.Name):
		return line.Left.Name, line.Right
	case line.Right.Op == algebra.Var && !mentions(line.Left, line.Right.Name):
		return line.Right.Name, line.Left
	}
	return "", nil
}

func (b *board) workOut(i int) {
	b.rewrite(i, WorkOut, b.fold(b.lines[i].Left), b.fold(b.lines[i].Right))
}

// tidy takes line i to a collected sum on each side, and returns the two.
func (b *board) tidy(i int) (left, right sum) {
	b.crossMultiply(i)
	b.workOut(i)
	b.peel(i)
	if line := b.lines[i]; hasQuotient(line.Left) && !IsConstant(line.Left) || hasQuotient(line.Right) && !IsConstant(line.Right) {
		b.clear(i)
	}
	line := b.lines[i]
	left, right = b.expand(line.Left), b.expand(line.Right)
	kind := Simplify
	if hasBrackets(line.Left) || hasBrackets(line.Right) {
		kind = Expand
	}
	b.rewrite(i, kind, b.write(left), b.write(right))
	if l, r := left.collected(), right.collected(); len(l) < len(left) || len(r) < len(right) {
		left, right = l, r
		b.rewrite(i, Collect, b.write(left), b.write(right))
	}
	return left, right
}

// peel undoes a number that multiplies or divides a whole side, which is shorter than expanding: 10(x + y) = 120.
func (b *board) peel(i int) {
	side, total := b.lines[i].Left, b.lines[i].Right
	if total.Op != algebra.Num {
		side, total = total, side
	}
	if total.Op != algebra.Num || side.Right == nil {
		return
	}
	inner, number := side.Left, side.Right
	if side.Op == algebra.Mul && inner.Op == algebra.Num {
		inner, number = number, inner
	}
	if number.Op != algebra.Num || number.Value.Sign() == 0 {
		return
	}
	if side.Op == algebra.Div {
		b.rewrite(i, MultiplyBy, inner, b.num(times(total.Value, number.Value)), number)
		b.peel(i)
	} else if r := over(total.Value, number.Value); side.Op == algebra.Mul && isSum(inner) && r.IsInt() && !isUnit(number.Value) {
		b.rewrite(i, DivideBy, inner, b.num(r), number)
	}
}

// takeAway subtracts terms from both sides of line i.
func (b *board) takeAway(i int, left, right, terms sum) (l, r sum) {
	if len(terms) == 0 {
		return left, right
	}
	l, r = left.minus(terms), right.minus(terms)
	if len(r) == 2 && r[0].value.Sign() < 0 && r[1].value.Sign() > 0 {
		r[0], r[1] = r[1], r[0] // 2y − 3, not −3 + 2y
	}
	kind := SubtractFrom
	if !slices.ContainsFunc(terms, func(t term) bool { return t.value.Sign() > 0 }) {
		kind, terms = AddTo, terms.negated()
	}
	b.rewrite(i, kind, b.write(l), b.write(r), b.write(terms))
	return l, r
}

// divide divides both sides of line i by the number of t.
func (b *board) divide(i int, left, right sum, t term) {
	if equal(t.value, one) {
		return
	}
	inverse := over(one, t.value)
	kind, by := DivideBy, b.writeProduct(t, nil)
	if isFraction(by) || t.from == nil && inverse.IsInt() && b.fractions {
		kind, by = MultiplyBy, &algebra.Expr{Op: algebra.Num, Value: inverse, Fraction: true}
	}
	b.rewrite(i, kind, b.write(left.scaled(inverse)), b.write(right.scaled(inverse)), by)
}

// isolate gets the power p of an unknown alone on the left of a tidy line.
func (b *board) isolate(i int, left, right sum, p powers) {
	wanted := func(t term) bool { return t.powers == p }
	only := func(s sum) sum { return slices.DeleteFunc(slices.Clone(s), func(t term) bool { return !wanted(t) }) }
	if len(only(left)) > 0 && len(only(right)) > 0 {
		// Taking away the smaller leaves a positive coefficient.
		smaller := right
		if left.coefficient(p).Cmp(right.coefficient(p)) < 0 {
			smaller = left
		}
		left, right = b.takeAway(i, left, right, only(smaller))
	}
	if len(only(left)) == 0 {
		left, right = right, left
		b.rewrite(i, Swap, b.write(left), b.write(right))
	}
	left, right = b.takeAway(i, left, right, slices.DeleteFunc(slices.Clone(left), wanted))
	if len(left) != 1 {
		b.stuck = true
		return
	}
	b.divide(i, left, right, left[0])
}

func power(v int, n uint8) (p powers) {
	p[v] = n
	return p
}

// solveFor solves line i, whose only unknown is v. It returns the roots if there may be more than one.
func (b *board) solveFor(i, v int) []*Line {
	if name, _ := isolated(b.lines[i]); name != "" {
		b.workOut(i)
		if line := b.lines[i]; line.Left.Op != algebra.Var {
			b.rewrite(i, Swap, line.Right, line.Left)
		}
		return nil
	}
	left, right := b.tidy(i)
	if left.degree() > 1 && left.minus(right).degree() == 1 {
		left, right = b.takeAway(i, left, right, slices.DeleteFunc(slices.Clone(left), func(t term) bool { return t.powers.degree() < 2 }))
	}
	switch left.minus(right).degree() {
	case 1:
		b.isolate(i, left, right, power(v, 1))
	case 2:
		return b.quadratic(i, v, left, right)
	default:
		b.stuck = true
	}
	return nil
}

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
