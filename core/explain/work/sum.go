package work

import (
	"bytes"
	"cmp"
	"math/big"
	"slices"

	"letx/core/algebra"
)

// powers holds the power of each unknown.
type powers [algebra.MaxUnknowns]uint8

func (p powers) degree() (n int) {
	for _, power := range p {
		n += int(power)
	}
	return n
}

// A term remembers the number it was written with, so that a number that only moves keeps its colour.
type term struct {
	value  *big.Rat
	from   *algebra.Expr
	powers powers
}

// A sum differs from an algebra.Poly in that it keeps its terms as they were written: in order, and not collected.
type sum []term

// Past these sizes, multiplying out fills a page.
const (
	maxTerms = 24
	maxPower = 4
)

// notation turns trees into sums and back. Once it is stuck its results mean nothing.
type notation struct {
	names     []string
	fractions bool // write 3/2 and not 1.5
	stuck     bool
}

func (n *notation) num(r *big.Rat) *algebra.Expr {
	return &algebra.Expr{Op: algebra.Num, Value: r, Fraction: n.fractions}
}

// fold works out every part of e that has no unknown.
func (n *notation) fold(e *algebra.Expr) *algebra.Expr {
	if e == nil || e.Left == nil {
		return e
	}
	if !IsConstant(e) {
		return algebra.Binary(e.Op, n.fold(e.Left), n.fold(e.Right))
	}
	if r := Value(e); r != nil {
		return n.num(r)
	}
	n.stuck = true
	return n.num(one)
}

// expand multiplies out a folded expression.
func (n *notation) expand(e *algebra.Expr) sum {
	switch {
	case n.stuck || e.Op == algebra.Num && e.Value.Sign() == 0:
		return nil
	case e.Op == algebra.Num:
		return sum{{value: e.Value, from: e}}
	case e.Op == algebra.Var:
		t := term{value: one}
		t.powers[slices.Index(n.names, e.Name)] = 1
		return sum{t}
	case e.Op == algebra.Neg:
		return n.expand(e.Left).negated()
	case e.Op == algebra.Add:
		return append(n.expand(e.Left), n.expand(e.Right)...)
	case e.Op == algebra.Sub:
		return append(n.expand(e.Left), n.expand(e.Right).negated()...)
	case e.Op == algebra.Mul:
		return n.product(n.expand(e.Left), n.expand(e.Right))
	case e.Op == algebra.Div && e.Right.Op == algebra.Num && e.Right.Value.Sign() != 0:
		return n.expand(e.Left).scaled(over(one, e.Right.Value))
	case e.Op == algebra.Pow && isWhole(e.Right) && e.Right.Value.Sign() > 0 && e.Right.Value.Cmp(big.NewRat(maxPower, 1)) <= 0:
		base := n.expand(e.Left)
		result := base
		for range e.Right.Value.Num().Int64() - 1 {
			result = n.product(result, base)
		}
		return result.collected()
	}
	n.stuck = true
	return nil
}

func (n *notation) product(a, b sum) (s sum) {
	if len(a)*len(b) > maxTerms {
		n.stuck = true
		return nil
	}
	for _, p := range a {
		for _, q := range b {
			t := term{value: times(p.value, q.value), from: cmp.Or(p.from, q.from)}
			for v := range t.powers {
				t.powers[v] = p.powers[v] + q.powers[v]
			}
			n.stuck = n.stuck || t.powers.degree() > maxPower || bits(t.value) > maxBits
			s = append(s, t)
		}
	}
	return s
}

func (s sum) negated() sum {
	out := slices.Clone(s)
	for i := range out {
		out[i].value = negative(out[i].value)
	}
	return out
}

func (s sum) scaled(r *big.Rat) sum {
	out := slices.Clone(s)
	for i := range out {
		out[i].value = times(out[i].value, r)
	}
	return out
}

func (s sum) collected() (out sum) {
	for _, t := range s {
		if i := slices.IndexFunc(out, func(u term) bool { return u.powers == t.powers }); i >= 0 {
			out[i] = term{value: algebra.Sum(out[i].value, t.value), powers: t.powers}
		} else {
			out = append(out, t)
		}
	}
	return slices.DeleteFunc(out, func(t term) bool { return t.value.Sign() == 0 })
}

func (s sum) minus(other sum) sum { return slices.Concat(s, other.negated()).collected() }

// sorted puts the highest powers first.
func (s sum) sorted() sum {
	out := slices.Clone(s)
	slices.SortStableFunc(out, func(a, b term) int {
		return cmp.Or(b.powers.degree()-a.powers.degree(), bytes.Compare(b.powers[:], a.powers[:]))
	})
	return out
}

func (s sum) degree() (n int) {
	for _, t := range s {
		n = max(n, t.powers.degree())
	}
	return n
}

// coefficient is for a collected sum.
func (s sum) coefficient(p powers) *big.Rat {
	for _, t := range s {
		if t.powers == p {
			return t.value
		}
	}
	return new(big.Rat)
}

// content is what a sum must be divided by to have whole coefficients with no common factor, the first one positive.
func (s sum) content() *big.Rat {
	above, below := new(big.Int), big.NewInt(1)
	for _, t := range s {
		above.GCD(nil, nil, above, t.value.Num())
		below = lcm(below, t.value.Denom())
	}
	if s[0].value.Sign() < 0 {
		above.Neg(above)
	}
	return new(big.Rat).SetFrac(above, below)
}

func (n *notation) write(s sum) *algebra.Expr {
	if len(s) == 0 {
		return algebra.Int(0)
	}
	e := n.writeTerm(s[0])
	for _, t := range s[1:] {
		op := algebra.Add
		if t.value.Sign() < 0 {
			op, t.value = algebra.Sub, negative(t.value)
		}
		e = algebra.Binary(op, e, n.writeTerm(t))
	}
	return e
}

func (n *notation) writeTerm(t term) *algebra.Expr {
	var factors []*algebra.Expr
	for v, power := range t.powers {
		if power == 1 {
			factors = append(factors, algebra.Variable(n.names[v]))
		} else if power > 1 {
			factors = append(factors, algebra.Binary(algebra.Pow, algebra.Variable(n.names[v]), algebra.Int(int64(power))))
		}
	}
	return n.writeProduct(t, factors)
}

// writeProduct writes the number of t times the factors.
func (n *notation) writeProduct(t term, factors []*algebra.Expr) *algebra.Expr {
	e := n.num(t.value)
	switch {
	case len(factors) > 0 && isUnit(t.value):
		if e, factors = factors[0], factors[1:]; t.value.Sign() < 0 {
			e = &algebra.Expr{Op: algebra.Neg, Left: e}
		}
	case t.from != nil && equal(t.from.Value, t.value):
		e = t.from
	case t.from != nil && t.value.Sign() < 0 && equal(t.from.Value, negative(t.value)):
		e = &algebra.Expr{Op: algebra.Neg, Left: t.from}
	}
	for _, factor := range factors {
		e = algebra.Binary(algebra.Mul, e, factor)
	}
	return e
}
