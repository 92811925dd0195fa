package work

import (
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
