package algebra

import "math/big"

// Number is an exact real number a + b√d. The numbers of one solution share their d, so they can be combined.
type Number struct {
	a, b *big.Rat
	d    *big.Int // nil for a rational
}

// Rational returns r as a Number.
func Rational(r *big.Rat) Number { return Number{a: r, b: zero} }

// squareRoot returns √r for r ≥ 0, with square factors moved outside the root.
func squareRoot(r *big.Rat) Number {
	const largestTried = 2000 // a larger square factor stays inside: still exact, only less tidy
	inside := new(big.Int).Mul(r.Num(), r.Denom())
	if root := new(big.Int).Sqrt(inside); new(big.Int).Mul(root, root).Cmp(inside) == 0 {
		return Rational(new(big.Rat).SetFrac(root, r.Denom()))
	}
	outside := big.NewInt(1)
	var square, quo, rem big.Int
	for f := int64(2); f <= largestTried && square.SetInt64(f*f).Cmp(inside) <= 0; {
		if quo.QuoRem(inside, &square, &rem); rem.Sign() != 0 {
			f++
			continue
		}
		inside.Set(&quo)
		outside.Mul(outside, big.NewInt(f))
	}
	return Number{new(big.Rat), new(big.Rat).SetFrac(outside, r.Denom()), inside}
}

// Rat returns n as a rational of its own, if it is one.
func (n Number) Rat() (*big.Rat, bool) { return new(big.Rat).Set(n.a), n.b.Sign() == 0 }

// IsZero reports whether n is 0.
func (n Number) IsZero() bool { return n.a.Sign() == 0 && n.b.Sign() == 0 }

// Float returns the float nearest to n.
func (n Number) Float() float64 {
	if n.b.Sign() == 0 {
		return Float(n.a)
	}
	// a and b√d may nearly cancel, so the precision grows with their size.
	precision := uint(128 + 4*(n.a.Num().BitLen()+n.a.Denom().BitLen()+n.b.Denom().BitLen()))
	float := func() *big.Float { return new(big.Float).SetPrec(precision) }
	sum := float().Sqrt(float().SetInt(n.d))
	f, _ := sum.Mul(sum, float().SetRat(n.b)).Add(sum, float().SetRat(n.a)).Float64()
	return f
}

func (n Number) radicand(m Number) *big.Int {
	if n.d != nil {
		return n.d
	}
	return m.d
}

func (n Number) plus(m Number) Number {
	return Number{Sum(n.a, m.a), Sum(n.b, m.b), n.radicand(m)}
}

func (n Number) scale(r *big.Rat) Number { return Number{Product(n.a, r), Product(n.b, r), n.d} }

func (n Number) times(m Number) Number {
	d := n.radicand(m)
	if d == nil {
		return Rational(Product(n.a, m.a))
	}
	a, b := Product(Product(n.b, m.b), new(big.Rat).SetInt(d)), Product(n.a, m.b)
	return Number{Sum(a, Product(n.a, m.a)), Sum(b, Product(n.b, m.a)), d}
}

func (n Number) inverse() Number {
	if n.d == nil {
		return Rational(Quotient(one, n.a))
	}
	conjugate := Number{n.a, new(big.Rat).Neg(n.b), n.d}
	return conjugate.scale(new(big.Rat).Inv(n.times(conjugate).a))
}

// Expr returns n as a textbook writes it: 200/3, 5√3 or (1 + √5)/2.
func (n Number) Expr() *Expr {
	if n.b.Sign() == 0 {
		return Rat(n.a)
	}
	below := new(big.Rat).SetInt(n.a.Denom())
	below.Mul(below, new(big.Rat).SetInt(Product(n.b, below).Denom()))
	n = n.scale(below)
	e := &Expr{Op: Sqrt, Left: Rat(new(big.Rat).SetInt(n.d))}
	factor, op := n.b, Add
	if n.a.Sign() != 0 && n.b.Sign() < 0 {
		factor, op = new(big.Rat).Neg(n.b), Sub
	}
	switch {
	case factor.Cmp(minusOne) == 0:
		e = &Expr{Op: Neg, Left: e}
	case factor.Cmp(one) != 0:
		e = Binary(Mul, Rat(factor), e)
	}
	if n.a.Sign() != 0 {
		e = Binary(op, Rat(n.a), e)
	}
	if below.Cmp(one) != 0 {
		e = Binary(Div, e, Rat(below))
	}
	return e
}

func (n Number) String() string { return n.Expr().String() }

// Eval returns the value of e where variable names[i] is values[i].
func Eval(e *Expr, names []string, values []Number) (Number, error) {
	x := expander{names: names}
	q := x.expand(e)
	if x.err != nil {
		return Number{}, x.err
	}
	for _, divisor := range x.divisors {
		if divisor.at(values).IsZero() {
			return Number{}, fail(DivideByZero, "something is divided by zero")
		}
	}
	return q.above.at(values).times(q.below.at(values).inverse()), nil
}

func (p Poly) at(values []Number) Number {
	sum := Rational(zero)
	for _, t := range p {
		term := Rational(t.Coefficient)
		for v, value := range values {
			for range t.Powers[v] {
				term = term.times(value)
			}
		}
		sum = sum.plus(term)
	}
	return sum
}
