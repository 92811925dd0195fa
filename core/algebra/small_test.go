package algebra_test

import (
	"math/big"
	"testing"

	"pgregory.net/rapid"

	"letx/core/algebra"
)

func TestSmallArithmeticAgreesWithBig(t *testing.T) {
	term := rapid.OneOf(rapid.Int64Range(-200, 200), rapid.Int64Range(-1<<31, 1<<31), rapid.SampledFrom([]int64{1 << 30, 1<<30 - 1, 1 - 1<<30, 1000, 1 << 40}))
	number := rapid.Custom(func(t *rapid.T) *big.Rat {
		return big.NewRat(term.Draw(t, "above"), term.Filter(func(n int64) bool { return n != 0 }).Draw(t, "below"))
	})
	rapid.Check(t, func(t *rapid.T) {
		for range 20 {
			p, q := number.Draw(t, "p"), number.Draw(t, "q")
			same := func(what string, got, want *big.Rat) {
				if got.RatString() != want.RatString() || got.IsInt() != want.IsInt() {
					t.Fatalf("the %s of %v and %v is %v, not %v", what, p, q, want, got)
				}
			}
			same("sum", algebra.Sum(p, q), new(big.Rat).Add(p, q))
			same("product", algebra.Product(p, q), new(big.Rat).Mul(p, q))
			if q.Sign() != 0 {
				same("quotient", algebra.Quotient(p, q), new(big.Rat).Quo(p, q))
			}
			want := p.RatString()
			if places, exact := p.FloatPrec(); exact && places <= 8 {
				want = p.FloatString(places)
			}
			if f, _ := p.Float64(); algebra.Float(p) != f || algebra.FormatRat(p) != want {
				t.Fatalf("%v gives %v and %s", p, algebra.Float(p), algebra.FormatRat(p))
			}
		}
	})
}
