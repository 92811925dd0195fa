package work

import (
	"cmp"
	"math/big"
	"slices"

	"letx/core/algebra"
)

// A quotient is one term of an equation that has fractions: a number, times factors, over factors.
type quotient struct {
	term
	denominator  *big.Int // the whole number under the bar, by which term is already divided
	above, below []*algebra.Expr
}

// quotients splits a folded expression into terms. It opens only those brackets that hold a fraction.
func (n *notation) quotients(e *algebra.Expr) []quotient {
	plain := quotient{term: term{value: one}, denominator: big.NewInt(1)}
	switch e.Op {
	case algebra.Add:
		return append(n.quotients(e.Left), n.quotients(e.Right)...)
	case algebra.Sub:
		return append(n.quotients(e.Left), n.quotients(&algebra.Expr{Op: algebra.Neg, Left: e.Right})...)
	case algebra.Neg:
		plain.value = negative(one)
		return n.distribute([]quotient{plain}, n.operand(e.Left))
	case algebra.Mul:
		return n.distribute(n.operand(e.Left), n.operand(e.Right))
	case algebra.Div:
		content, factors := n.factorise(e.Right)
		if plain.value, plain.below = over(one, content), factors; content.IsInt() {
			plain.denominator = absolute(content).Num()
		}
		return n.distribute(n.operand(e.Left), []quotient{plain})
	case algebra.Num:
		if plain.value, plain.from = e.Value, e; isFraction(e) {
			plain.denominator = e.Value.Denom()
		}
	default:
		plain.above = []*algebra.Expr{e}
	}
	return []quotient{plain}
}

func (n *notation) operand(e *algebra.Expr) []quotient {
	if isSum(e) && !hasQuotient(e) {
		return []quotient{{term: term{value: one}, denominator: big.NewInt(1), above: []*algebra.Expr{e}}}
	}
	return n.quotients(e)
}

func (n *notation) distribute(a, b []quotient) (out []quotient) {
	if len(a)*len(b) > maxTerms {
		n.stuck = true
		return nil
	}
	for _, p := range a {
		for _, q := range b {
			out = append(out, quotient{
				term{value: times(p.value, q.value), from: cmp.Or(p.from, q.from)},
				new(big.Int).Mul(p.denominator, q.denominator),
				slices.Concat(p.above, q.above), slices.Concat(p.below, q.below),
			})
		}
	}
	return out
}

// factorise splits a denominator far enough to see what it shares with the others: x² − 9 with x + 3.
func (n *notation) factorise(e *algebra.Expr) (*big.Rat, []*algebra.Expr) {
	if e.Op == algebra.Mul {
		a, left := n.factorise(e.Left)
		b, right := n.factorise(e.Right)
		return times(a, b), append(left, right...)
	}
	s := n.expand(e).collected()
	switch {
	case len(s) == 0:
		n.stuck = true
		return one, nil
	case s.degree() == 0:
		return s[0].value, nil
	}
	if s.degree() == 2 {
		sorted := s.sorted()
		if factors := n.linearFactors(sorted.scaled(over(one, sorted.content()))); factors != nil {
			return sorted.content(), factors
		}
	}
	content := s.content()
	if !content.IsInt() {
		content = one // x + 0.5 is plainer than half of 2x + 1
	}
	return content, []*algebra.Expr{n.write(s.scaled(over(one, content)))}
}

// without returns the factors that are left when each of the others has cancelled one.
func without(factors, others []*algebra.Expr) []*algebra.Expr {
	factors = slices.Clone(factors)
	for _, other := range others {
		if i := slices.IndexFunc(factors, func(f *algebra.Expr) bool { return same(f, other) }); i >= 0 {
			factors = slices.Delete(factors, i, i+1)
		}
	}
	return factors
}

// bracketsLast orders factors as they are written: x(x + 2).
func bracketsLast(factors []*algebra.Expr) []*algebra.Expr {
	plain := slices.DeleteFunc(slices.Clone(factors), isSum)
	return append(plain, without(factors, plain)...)
}

// clear multiplies line i by the least common denominator of its terms.
func (b *board) clear(i int) {
	line := b.lines[i]
	left, right := b.quotients(line.Left), b.quotients(line.Right)
	whole := big.NewInt(1)
	var common []*algebra.Expr
	for _, q := range slices.Concat(left, right) {
		whole = lcm(whole, q.denominator)
		common = append(common, without(q.below, common)...)
	}
	factor := new(big.Rat).SetInt(whole)
	if b.stuck = b.stuck || len(common) > maxPower || bits(factor) > maxBits; b.stuck || common == nil && isUnit(factor) {
		return
	}
	side := func(quotients []quotient) (e *algebra.Expr) {
		for _, q := range quotients {
			op, t := algebra.Add, term{value: times(q.value, factor), from: q.from}
			if t.value.Sign() == 0 {
				continue
			}
			if e != nil && t.value.Sign() < 0 {
				op, t.value = algebra.Sub, negative(t.value)
			}
			if next := b.writeProduct(t, bracketsLast(slices.Concat(q.above, without(common, q.below)))); e == nil {
				e = next
			} else {
				e = algebra.Binary(op, e, next)
			}
		}
		return cmp.Or(e, algebra.Int(0))
	}
	b.divided = b.divided || common != nil
	b.rewrite(i, Clear, side(left), side(right), b.writeProduct(term{value: factor}, bracketsLast(common)))
}

// crossMultiply takes a/b = c/d to ad = cb, if line i is such a proportion.
func (b *board) crossMultiply(i int) {
	parts := func(e *algebra.Expr) (above, below *algebra.Expr, ok bool) {
		if isFraction(e) {
			return algebra.Rat(new(big.Rat).SetInt(e.Value.Num())), algebra.Rat(new(big.Rat).SetInt(e.Value.Denom())), true
		}
		return e.Left, e.Right, e.Op == algebra.Div && !dividesByUnknown(e.Left) && !dividesByUnknown(e.Right)
	}
	product := func(p, q *algebra.Expr) *algebra.Expr {
		if IsConstant(q) && !IsConstant(p) || isSum(p) && !isSum(q) {
			p, q = q, p
		}
		if p.Op == algebra.Num && equal(p.Value, one) {
			return q
		}
		return algebra.Binary(algebra.Mul, p, q)
	}
	p, q, left := parts(b.lines[i].Left)
	r, s, right := parts(b.lines[i].Right)
	// Denominators that may share a factor are better cleared by their least common multiple.
	simple := func(e *algebra.Expr) bool { return b.expand(b.fold(e)).degree() < 2 }
	if left && right && !same(q, s) && simple(q) && simple(s) {
		b.divided = b.divided || !IsConstant(q) || !IsConstant(s)
		b.rewrite(i, CrossMultiply, product(p, s), product(r, q))
	}
}
