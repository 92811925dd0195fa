package practice

import (
	"cmp"
	"math"
	"math/big"
	"slices"

	"letx/core/algebra"
	"letx/core/quantity"
)

// A twin is the same story with other numbers. What states the story's facts is true of the twin too.
type twin struct {
	factors []*big.Rat // what each quantity is multiplied by
	values  map[string]float64
}

// isLoose reports whether a quantity could as well be another number. "Twice" and "three quarters" could not:
// a student may write them as x + x and 3x/4, with no 2 or 0.75 to change.
func isLoose(q quantity.Quantity) bool {
	small := func(n *big.Int) bool { return n.CmpAbs(big.NewInt(5)) <= 0 }
	switch q.Form {
	case quantity.Digits:
		return q.Unit != quantity.Pi && (q.Unit != "%" || !small(q.Amount.Denom()))
	case quantity.Words:
		return !small(q.Value.Num())
	}
	return false
}

// newTwin returns nil where the result does not show how it depends on the story's numbers.
func (p *Problem) newTwin() *twin {
	t := &twin{values: map[string]float64{}}
	for i, q := range p.quantities {
		factor := big.NewRat(1, 1)
		// Equal numbers change alike, since nobody can tell which of them an equation means.
		alike := func(other quantity.Quantity) bool { return other.Value.Cmp(q.Value) == 0 }
		if first := slices.IndexFunc(p.quantities[:i], alike); first >= 0 {
			factor = t.factors[first]
		} else if !slices.ContainsFunc(p.quantities, func(other quantity.Quantity) bool { return alike(other) && !isLoose(other) }) {
			factor = big.NewRat(int64(10_000+(i+2)*(i+3)*(i+7)%997), 10_000)
		}
		t.factors = append(t.factors, factor)
	}
	system, names := p.system.Replace(t.change), p.system.Variables()
	if slices.Equal(system.Strings(), p.system.Strings()) {
		return nil
	}
	solutions, err := algebra.Solve(system, names)
	if err != nil {
		return nil
	}
	distance := func(s algebra.Solution) (sum float64) {
		for u, name := range names {
			sum += math.Abs(s[u].Float() - p.valueOf(algebra.Variable(name)))
		}
		return sum
	}
	nearest := slices.MinFunc(solutions, func(a, b algebra.Solution) int { return cmp.Compare(distance(a), distance(b)) })
	for u, name := range names {
		t.values[name] = nearest[u].Float()
	}
	return t
}

func (t *twin) change(e *algebra.Expr) *algebra.Expr {
	if e.Op != algebra.Num || e.Source < 1 || e.Source > len(t.factors) {
		return e
	}
	return &algebra.Expr{Value: algebra.Product(e.Value, t.factors[e.Source-1]), Fraction: e.Fraction}
}

func (t *twin) factor(q int) float64 {
	if t == nil {
		return 1
	}
	return algebra.Float(t.factors[q])
}

// valueOf returns what an expression of the result is in the twin.
func (t *twin) valueOf(e *algebra.Expr) float64 {
	if t == nil {
		return 0
	}
	return algebra.Approximate(e.Replace(t.change), func(name string) float64 { return t.values[name] })
}
