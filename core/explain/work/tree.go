package work

import (
	"math/big"
	"slices"

	"letx/core/algebra"
)

var one, minusOne = big.NewRat(1, 1), big.NewRat(-1, 1)

// maxBits is about a hundred digits. Working with longer numbers helps nobody.
const maxBits = 340

func same(a, b *algebra.Expr) bool {
	if a == b || a == nil || b == nil {
		return a == b
	}
	return a.Op == b.Op && a.Name == b.Name && (a.Op != algebra.Num || equal(a.Value, b.Value)) &&
		same(a.Left, b.Left) && same(a.Right, b.Right)
}

// equal spares the two products that Cmp makes.
func equal(a, b *big.Rat) bool {
	if a.IsInt() || b.IsInt() {
		return a.IsInt() == b.IsInt() && a.Num().Cmp(b.Num()) == 0
	}
	return a.Num().Cmp(b.Num()) == 0 && a.Denom().Cmp(b.Denom()) == 0
}

func some(e *algebra.Expr, is func(*algebra.Expr) bool) bool {
	return e != nil && (is(e) || some(e.Left, is) || some(e.Right, is))
}

// IsConstant reports whether e has no unknown.
func IsConstant(e *algebra.Expr) bool {
	return !some(e, func(e *algebra.Expr) bool { return e.Op == algebra.Var })
}

func mentions(e *algebra.Expr, name string) bool {
	return some(e, func(e *algebra.Expr) bool { return e.Op == algebra.Var && e.Name == name })
}

func isSum(e *algebra.Expr) bool { return e.Op == algebra.Add || e.Op == algebra.Sub }

func isWhole(e *algebra.Expr) bool { return e.Op == algebra.Num && e.Value.IsInt() }

// isFraction reports whether e is a number that is written with a bar.
func isFraction(e *algebra.Expr) bool {
	return e.Op == algebra.Num && !e.Value.IsInt() && (e.Fraction || slices.Contains([]byte(e.Numeral()), '/'))
}

func hasQuotient(e *algebra.Expr) bool {
	return some(e, func(e *algebra.Expr) bool { return e.Op == algebra.Div || isFraction(e) })
}

func dividesByUnknown(e *algebra.Expr) bool {
	return some(e, func(e *algebra.Expr) bool { return e.Op == algebra.Div && !IsConstant(e.Right) })
}

func hasBrackets(e *algebra.Expr) bool {
	return some(e, func(e *algebra.Expr) bool {
		return e.Left != nil && !isSum(e) && isSum(e.Left) || e.Right != nil && isSum(e.Right)
	})
}

// Put returns e with value in the place of the named unknown.
func Put(e *algebra.Expr, name string, value *algebra.Expr) *algebra.Expr {
	switch {
	case e == nil || !mentions(e, name):
		return e
	case e.Op == algebra.Var:
		return value
	case e.Op == algebra.Mul && e.Left.Op == algebra.Num && e.Right.Op == algebra.Var && equal(e.Left.Value, one):
		return value
	}
	return algebra.Binary(e.Op, Put(e.Left, name, value), Put(e.Right, name, value))
}

// Value returns what e comes to, or nil if that is not a rational of modest size.
func Value(e *algebra.Expr) *big.Rat {
	if e.Left == nil {
		return e.Value
	}
	left := Value(e.Left)
	if left == nil || e.Right == nil {
		return operate(e.Op, left, left)
	}
	return operate(e.Op, left, Value(e.Right))
}

func operate(op algebra.Op, a, b *big.Rat) *big.Rat {
	if a == nil || b == nil || bits(a) > maxBits || bits(b) > maxBits {
		return nil
	}
	switch {
	case op == algebra.Neg:
		return negative(a)
	case op == algebra.Add:
		return algebra.Sum(a, b)
	case op == algebra.Sub:
		return algebra.Sum(a, negative(b))
	case op == algebra.Mul:
		return times(a, b)
	case op == algebra.Div && b.Sign() != 0:
		return over(a, b)
	case op == algebra.Sqrt && a.Sign() >= 0:
		if r := new(big.Rat).SetFrac(new(big.Int).Sqrt(a.Num()), new(big.Int).Sqrt(a.Denom())); equal(times(r, r), a) {
			return r
		}
	case op == algebra.Pow && b.IsInt() && b.Num().BitLen() < 8 && (a.Sign() != 0 || b.Sign() >= 0):
		n := new(big.Int).Abs(b.Num())
		r := new(big.Rat).SetFrac(new(big.Int).Exp(a.Num(), n, nil), new(big.Int).Exp(a.Denom(), n, nil))
		if b.Sign() < 0 {
			r.Inv(r)
		}
		if bits(r) <= maxBits {
			return r
		}
	}
	return nil
}

func bits(r *big.Rat) int {
	if r.IsInt() {
		return r.Num().BitLen()
	}
	return max(r.Num().BitLen(), r.Denom().BitLen())
}

func times(a, b *big.Rat) *big.Rat { return algebra.Product(a, b) }
func over(a, b *big.Rat) *big.Rat  { return algebra.Quotient(a, b) }
func negative(a *big.Rat) *big.Rat { return algebra.Product(a, minusOne) }
func absolute(a *big.Rat) *big.Rat { return new(big.Rat).Abs(a) }
func isUnit(a *big.Rat) bool       { return a.IsInt() && a.Num().BitLen() == 1 }

func lcm(a, b *big.Int) *big.Int {
	n := new(big.Int).GCD(nil, nil, a, b)
	return n.Mul(n.Quo(a, n), b)
}

// InFractions reports whether s is written with fractions and no decimals, so that its working should be too.
func InFractions(s algebra.System) bool {
	fractions, decimals := false, false
	s.Walk(func(e *algebra.Expr) {
		switch {
		case isFraction(e) || e.Op == algebra.Div && isWhole(e.Left) && e.Left.Source == 0 && isWhole(e.Right):
			fractions = true
		case e.Op == algebra.Num && !e.Value.IsInt():
			decimals = true
		}
	})
	return fractions && !decimals
}

func size(s algebra.System) (nodes int) {
	s.Walk(func(*algebra.Expr) { nodes++ })
	return nodes
}
