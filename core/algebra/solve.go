package algebra

import (
	"cmp"
	"math/big"
	"slices"
)

// Solution has a value for each unknown.
type Solution []Number

// Solve returns every real solution of s for the named unknowns, smallest first: one, or the roots of a quadratic.
// Roots that make a denominator zero are dropped. Where none or infinitely many remain, the error says which.
func Solve(s System, names []string) ([]Solution, error) {
	if len(names) > MaxUnknowns {
		return nil, fail(Unsupported, "letx solves for at most %d unknowns, and these equations have %d", MaxUnknowns, len(names))
	}
	x := expander{names: names}
	e := elimination{ring: &x.ring, Expanded: x.system(s)}
	for v := range names {
		e.values = append(e.values, variable(v))
		e.free = append(e.free, v)
	}
	solutions, err := e.solve()
	// An exhausted ring makes any other outcome meaningless.
	if err := cmp.Or(x.err, err); err != nil {
		return nil, err
	}
	slices.SortFunc(solutions, func(a, b Solution) int {
		return slices.CompareFunc(a, b, func(m, n Number) int { return cmp.Compare(m.Float(), n.Float()) })
	})
	return solutions, nil
}

// An elimination removes one unknown for each linear equation, until at most one is free.
type elimination struct {
	*ring
	Expanded
	values []Poly // each unknown in terms of the free ones
	free   []int
}

func (e *elimination) solve() ([]Solution, *Error) {
	for e.err == nil {
		e.echelon()
		if len(e.Zero) == 0 || e.Zero[len(e.Zero)-1].degree() > 1 {
			break
		}
		lowest := e.Zero[len(e.Zero)-1]
		if lowest.degree() == 0 {
			return nil, fail(NoSolution, "the equations can never be true")
		}
		e.eliminate(lowest)
	}
	switch {
	case e.err != nil:
		return nil, e.err
	case slices.ContainsFunc(e.NonZero, func(p Poly) bool { return len(p) == 0 }):
		return nil, errExcluded()
	case len(e.free) == 0:
		return []Solution{e.solution(Rational(one))}, nil
	case len(e.Zero) == 0 || len(e.free) > 1 && len(e.Zero) == 1 && e.linearInSome(e.Zero[0]):
		return nil, fail(Infinite, "infinitely many values fit")
	case len(e.free) > 1:
		return nil, fail(Unsupported, "letx solves a quadratic equation only alone or together with linear ones")
	}
	return e.solveLast()
}

func errExcluded() *Error {
	return fail(NoSolution, "the only values that could fit make a denominator zero")
}

// echelon is Gaussian elimination with each monomial as a column, highest degree first. Treating xy as a column
// finds the linear equation that hides in a pair such as 2/x + 3/y = 13 and 5/x − 4/y = −2.
func (e *elimination) echelon() {
	var rows []Poly
	for _, p := range e.Zero {
		for _, row := range rows {
			if len(p) > 0 && p[0].Powers == row[0].Powers {
				p = p.plus(e.times(row, constant(Product(p[0].Coefficient, minusOne))))
			}
		}
		if len(p) > 0 && e.afford(p.size()*p.size()) {
			rows = append(rows, p.monic())
			slices.SortStableFunc(rows, func(a, b Poly) int { return a[0].Powers.compare(b[0].Powers) })
		}
	}
	e.Zero = rows
}

// eliminate solves a monic linear equation for its first unknown, and substitutes that everywhere.
func (e *elimination) eliminate(linear Poly) {
	v := slices.Index(linear[0].Powers[:], 1)
	value := linear[1:].Scale(minusOne)
	for _, polys := range [][]Poly{e.Zero, e.NonZero, e.values} {
		for i, p := range polys {
			polys[i] = e.substitute(p, v, value)
		}
	}
	e.free = slices.DeleteFunc(e.free, func(u int) bool { return u == v })
}

// linearInSome reports whether p can be solved for one unknown in terms of the others.
func (e *elimination) linearInSome(p Poly) bool {
	return slices.ContainsFunc(e.free, func(v int) bool {
		highest := uint8(0)
		for _, t := range p {
			highest = max(highest, t.Powers[v])
		}
		return highest == 1
	})
}

func (e *elimination) solution(free Number) Solution {
	at := slices.Repeat([]Number{free}, len(e.values))
	solution := make(Solution, len(e.values))
	for v, p := range e.values {
		solution[v] = p.at(at)
	}
	return solution
}

// solveLast solves what is left: polynomials in the one free unknown.
func (e *elimination) solveLast() ([]Solution, *Error) {
	var p Poly
	for _, q := range e.Zero {
		p = e.gcd(p, q)
	}
	degree := p.degree()
	for _, divisor := range e.NonZero {
		for common := e.gcd(p, divisor); common.degree() > 0 && e.err == nil; common = e.gcd(p, divisor) {
			p, _ = e.divide(p, common)
		}
	}
	if p.degree() == 0 && degree > 0 {
		return nil, errExcluded()
	}
	roots, err := realRoots(p.monic(), e.free[0])
	if err != nil {
		return nil, err
	}
	if len(roots) == 0 {
		return nil, fail(NoSolution, "no real number fits")
	}
	var solutions []Solution
	for _, root := range roots {
		solutions = append(solutions, e.solution(root))
	}
	return solutions, nil
}

// realRoots solves a monic polynomial in variable v: a quadratic at most, perhaps times a power of v.
func realRoots(p Poly, v int) ([]Number, *Error) {
	var roots []Number
	shift := p[len(p)-1].Powers[v]
	if shift > 0 {
		roots = append(roots, Rational(new(big.Rat)))
	}
	coefficient := func(power uint8) *big.Rat {
		var m Monomial
		m[v] = power + shift
		return p.coefficient(m)
	}
	switch p[0].Powers[v] - shift {
	case 0:
	case 1:
		roots = append(roots, Rational(new(big.Rat).Neg(coefficient(0))))
	case 2:
		middle := Rational(Product(coefficient(1), big.NewRat(-1, 2)))
		spread := new(big.Rat).Sub(Product(middle.a, middle.a), coefficient(0))
		switch spread.Sign() {
		case 0:
			roots = append(roots, middle)
		case 1:
			root := squareRoot(spread)
			roots = append(roots, middle.plus(root.scale(minusOne)), middle.plus(root))
		}
	default:
		return nil, fail(Unsupported, "letx solves equations with squares, but not with higher powers")
	}
	return roots, nil
}
