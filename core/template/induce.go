package template

import (
	"cmp"
	"math/big"
	"slices"

	"letx/core/algebra"
	"letx/core/quantity"
)

// maxInduced bounds the work on equations in which many numbers are equal.
const maxInduced = 48

// Induce ties the numbers of written equations to the quantities of their text. Equal numbers leave a choice:
// the fours in m = 4n; m − 4 = 6(n − 4) come from two places, and a 2 may be a formula's own.
// So it returns each template that the equations could mean, the plainest reading first.
func Induce(system algebra.System, asked []*algebra.Expr, quantities []quantity.Quantity) ([]Aligned, error) {
	all := slices.Clone(system)
	for i, eq := range all {
		all[i] = algebra.Equation{Left: join(eq.Left, quantities), Right: join(eq.Right, quantities)}
	}
	// After this copy every number is a node of its own, whose Source the search below can set.
	all = all.Replace(func(e *algebra.Expr) *algebra.Expr { return new(*e) })
	in := inducer{system: all, asked: asked, quantities: quantities, uses: make([]int, len(quantities))}
	var exponents []*algebra.Expr
	all.Walk(func(e *algebra.Expr) {
		switch {
		case e.Op == algebra.Pow:
			e.Right.Walk(func(e *algebra.Expr) { exponents = append(exponents, e) })
		case e.Op == algebra.Num && !slices.Contains(exponents, e):
			in.numbers = append(in.numbers, e)
		}
	})
	in.assign(0)
	if in.found == nil {
		return nil, in.err
	}
	return in.found, nil
}

// join makes one number of -5, 2/3 or 1 + 1/8 where the text has it as one quantity.
func join(e *algebra.Expr, quantities []quantity.Quantity) *algebra.Expr {
	if e == nil || e.Left == nil {
		return e
	}
	number := func(e *algebra.Expr) bool { return e.Op == algebra.Num }
	fraction := func(e *algebra.Expr) bool { return e.Op == algebra.Div && number(e.Left) && number(e.Right) }
	signed := e.Op == algebra.Neg && (number(e.Left) || fraction(e.Left))
	if signed || fraction(e) || e.Op == algebra.Add && number(e.Left) && fraction(e.Right) {
		value, err := algebra.Eval(e, nil, nil)
		if err != nil {
			return e
		}
		if r, _ := value.Rat(); slices.ContainsFunc(quantities, func(q quantity.Quantity) bool {
			return (signed || q.Form == quantity.Fraction) && q.Value.Cmp(r) == 0
		}) {
			return algebra.Rat(r)
		}
	}
	return algebra.Binary(e.Op, join(e.Left, quantities), join(e.Right, quantities))
}

type inducer struct {
	system     algebra.System
	asked      []*algebra.Expr
	quantities []quantity.Quantity
	numbers    []*algebra.Expr
	uses       []int
	tried      int
	found      []Aligned
	err        error
}

// states reports whether r is q as an equation may write it: 5% as 5 or 0.05, a dime as 0.1 or 10.
func states(q quantity.Quantity, r *big.Rat) bool {
	inCents := q.IsMoney() && !q.Value.IsInt() && new(big.Rat).Mul(q.Value, hundred).Cmp(r) == 0
	return q.Amount.Cmp(r) == 0 || q.Value.Cmp(r) == 0 || inCents
}

func (in *inducer) assign(n int) {
	if in.tried >= maxInduced {
		return
	}
	if n == len(in.numbers) {
		in.tried++
		aligned, err := Abstract(in.system, in.asked, in.quantities)
		if err != nil {
			in.err = cmp.Or(in.err, err)
		} else if !slices.ContainsFunc(in.found, func(a Aligned) bool { return a.Template.Key == aligned.Template.Key }) {
			in.found = append(in.found, aligned)
		}
		return
	}
	number := in.numbers[n]
	sources := in.sources(number.Value)
	for _, q := range sources {
		number.Source = q + 1
		in.uses[q]++
		in.assign(n + 1)
		in.uses[q]--
	}
	if sources == nil || isFormulaConstant(number.Value, in.quantities[sources[0]]) {
		number.Source = 0
		in.assign(n + 1)
	}
}

// sources lists where r may come from: the first such quantity that is still unused, then those in use.
func (in *inducer) sources(r *big.Rat) []int {
	var fresh, used []int
	for i, q := range in.quantities {
		switch {
		case !states(q, r):
		case in.uses[i] > 0:
			used = append(used, i)
		case fresh == nil:
			fresh = []int{i}
		}
	}
	return append(fresh, used...)
}

// isFormulaConstant reports whether r may belong to a formula although the text happens to have it too, as q.
func isFormulaConstant(r *big.Rat, q quantity.Quantity) bool {
	return q.Form == quantity.Words && r.Cmp(big.NewRat(4, 1)) <= 0 || slices.Contains([]string{"0", "1", "2", "100", "1/100"}, r.RatString())
}
