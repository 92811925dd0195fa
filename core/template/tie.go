package template

import (
	"letx/core/algebra"
	"letx/core/quantity"
)

// Tie returns written equations with each number tied to the quantity that it most plainly comes from.
// Unlike Induce it keeps their letters and their order, and takes equations that no template could hold.
func Tie(system algebra.System, quantities []quantity.Quantity) algebra.System {
	in := inducer{quantities: quantities, uses: make([]int, len(quantities))}
	var tie func(e *algebra.Expr) *algebra.Expr
	tie = func(e *algebra.Expr) *algebra.Expr {
		switch {
		case e == nil || e.Op == algebra.Var:
			return e
		case e.Op == algebra.Pow:
			return algebra.Binary(e.Op, tie(e.Left), e.Right)
		case e.Op != algebra.Num:
			return algebra.Binary(e.Op, tie(e.Left), tie(e.Right))
		}
		number := &algebra.Expr{Value: e.Value, Fraction: e.Fraction}
		if sources := in.sources(e.Value); len(sources) > 0 {
			q := quantities[sources[0]]
			number.Source, number.Fraction = sources[0]+1, e.Fraction || q.Form == quantity.Fraction && !e.Value.IsInt()
			in.uses[sources[0]]++
		}
		return number
	}
	tied := make(algebra.System, len(system))
	for i, eq := range system {
		tied[i] = algebra.Equation{Left: tie(join(eq.Left, quantities)), Right: tie(join(eq.Right, quantities))}
	}
	return tied
}
