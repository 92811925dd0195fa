package algebra

import (
	"math/big"
	"slices"
)

// Expanded is a system multiplied out. It holds exactly where every one of Zero is zero and none of NonZero is.
type Expanded struct {
	Zero    []Poly // one for each equation: left minus right, with denominators cleared
	NonZero []Poly // the denominators that have variables
}

// Expand multiplies s out. Variable i of each polynomial is names[i], and every variable of s must be named.
func Expand(s System, names []string) (Expanded, error) {
	x := expander{names: names}
	expanded := x.system(s)
	if x.err != nil {
		return Expanded{}, x.err
	}
	return expanded, nil
}

type quotient struct{ above, below Poly }

func whole(p Poly) quotient { return quotient{p, constant(one)} }

type expander struct {
	ring
	names    []string
	divisors []Poly
}

func (x *expander) system(s System) Expanded {
	if len(x.names) > MaxVariables {
		x.fail(TooComplex, "these equations have too many unknowns and numbers")
		return Expanded{}
	}
	var out Expanded
	for _, eq := range s {
		x.divisors = nil
		p := x.expand(Binary(Sub, eq.Left, eq.Right)).above
		// A factor that is also a denominator only adds roots that would be dropped.
		for _, divisor := range x.divisors {
			for len(p) > 0 && x.err == nil {
				reduced, rest := x.divide(p, divisor)
				if len(rest) > 0 {
					break
				}
				p = reduced
			}
		}
		out.Zero = append(out.Zero, p)
		out.NonZero = append(out.NonZero, x.divisors...)
	}
	return out
}

func (x *expander) expand(e *Expr) quotient {
	switch e.Op {
	case Num:
		return whole(constant(e.Value))
	case Var:
		if i := slices.Index(x.names, e.Name); i >= 0 {
			return whole(variable(i))
		}
		x.fail(Syntax, "%s is not one of the unknowns", e.Name)
		return whole(nil)
	case Neg:
		return x.expand(e.Left).negated()
	case Sqrt:
		return x.root(x.expand(e.Left))
	case Add:
		return x.add(x.expand(e.Left), x.expand(e.Right))
	case Sub:
		return x.add(x.expand(e.Left), x.expand(e.Right).negated())
	case Mul:
		return x.multiply(x.expand(e.Left), x.expand(e.Right))
	case Div:
		return x.multiply(x.expand(e.Left), x.invert(x.expand(e.Right)))
	default:
		return x.raise(x.expand(e.Left), x.expand(e.Right))
	}
}

func (q quotient) negated() quotient { return quotient{q.above.Scale(minusOne), q.below} }

// value returns q as a number, or nil if it has a variable.
func (q quotient) value() *big.Rat {
	if q.above.degree() > 0 || q.below.degree() > 0 {
		return nil
	}
	return new(big.Rat).Quo(q.above.coefficient(Monomial{}), q.below[0].Coefficient)
}

// add keeps the common denominator small where one denominator divides the other.
func (x *expander) add(a, b quotient) quotient {
	if factor, rest := x.divide(a.below, b.below); len(rest) == 0 {
		return quotient{a.above.plus(x.times(b.above, factor)), a.below}
	}
	if factor, rest := x.divide(b.below, a.below); len(rest) == 0 {
		return quotient{b.above.plus(x.times(a.above, factor)), b.below}
	}
	return quotient{x.times(a.above, b.below).plus(x.times(b.above, a.below)), x.times(a.below, b.below)}
}

func (x *expander) multiply(a, b quotient) quotient {
	return quotient{x.times(a.above, b.above), x.times(a.below, b.below)}
}

func (x *expander) invert(q quotient) quotient {
	switch {
	case len(q.above) == 0:
		x.fail(DivideByZero, "something is divided by zero")
		return whole(nil)
	case q.above.degree() == 0:
		return whole(q.below.Scale(Quotient(one, q.above[0].Coefficient)))
	}
	x.divisors = append(x.divisors, q.above)
	return quotient{q.below, q.above}
}

func (x *expander) raise(base, exponent quotient) quotient {
	n, err := wholeExponent(exponent.value())
	if err != nil {
		x.fail(err.Kind, "%s", err.Message)
	}
	if n < 0 {
		base, n = x.invert(base), -n
	}
	return quotient{x.power(base.above, n), x.power(base.below, n)}
}

func wholeExponent(r *big.Rat) (int, *Error) {
	switch {
	case r == nil || !r.IsInt():
		return 0, fail(Unsupported, "an exponent must be a whole number")
	case r.Num().CmpAbs(big.NewInt(MaxExponent)) > 0:
		return 0, fail(TooComplex, "exponents may be at most %d", MaxExponent)
	}
	return int(r.Num().Int64()), nil
}

func (x *expander) root(q quotient) quotient {
	if r := q.value(); r != nil && r.Sign() >= 0 {
		if root, ok := squareRoot(r).Rat(); ok {
			return whole(constant(root))
		}
	}
	x.fail(Unsupported, "letx cannot solve with this square root; square both sides first")
	return whole(nil)
}
