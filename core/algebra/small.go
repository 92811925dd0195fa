package algebra

import (
	"math"
	"math/big"
)

// A school problem's numbers fit in a machine word, where big.Rat allocates several times for each sum or product.
// Allocation is dear in WebAssembly, so these do small numbers in integers. Like a Rat in an Expr, a result is never changed.

// small returns the terms of r if both are so small that products of them cannot overflow.
func small(r *big.Rat) (above, below int64, ok bool) {
	if r.Num().BitLen() > 30 {
		return 0, 0, false
	}
	if r.IsInt() {
		return r.Num().Int64(), 1, true
	}
	return r.Num().Int64(), r.Denom().Int64(), r.Denom().BitLen() <= 30
}

// ratio returns above/below, where below is not 0.
func ratio(above, below int64) *big.Rat {
	if below < 0 {
		above, below = -above, -below
	}
	size := max(above, -above)
	common := below
	for rest := size; rest != 0; {
		common, rest = rest, common%rest
	}
	if size/common > math.MaxInt32 { // a Word may have only 32 bits
		return big.NewRat(above, below)
	}
	r := new(struct {
		big.Rat
		word [1]big.Word
	})
	r.word[0] = big.Word(size / common)
	if r.Num().SetBits(r.word[:]); above < 0 {
		r.Num().Neg(r.Num())
	}
	if below != common {
		r.SetInt(r.Num()) // gives it a denominator, to which Denom then refers
		r.Denom().SetInt64(below / common)
	}
	return &r.Rat
}

// Sum returns p + q.
func Sum(p, q *big.Rat) *big.Rat {
	a, b, pSmall := small(p)
	c, d, qSmall := small(q)
	switch {
	case p.Sign() == 0:
		return q
	case q.Sign() == 0:
		return p
	case pSmall && qSmall:
		return ratio(a*d+c*b, b*d)
	}
	return new(big.Rat).Add(p, q)
}

// Product returns p × q.
func Product(p, q *big.Rat) *big.Rat {
	a, b, pSmall := small(p)
	c, d, qSmall := small(q)
	switch {
	case pSmall && a == b || q.Sign() == 0:
		return q
	case qSmall && c == d || p.Sign() == 0:
		return p
	case pSmall && qSmall:
		return ratio(a*c, b*d)
	}
	return new(big.Rat).Mul(p, q)
}

// Quotient returns p ÷ q, where q is not 0.
func Quotient(p, q *big.Rat) *big.Rat {
	a, b, pSmall := small(p)
	if c, d, qSmall := small(q); pSmall && qSmall && c != 0 {
		return ratio(a*d, b*c)
	}
	return new(big.Rat).Quo(p, q)
}

// Float returns the float nearest to r.
func Float(r *big.Rat) float64 {
	if above, below, ok := small(r); ok {
		return float64(above) / float64(below)
	}
	f, _ := r.Float64()
	return f
}
