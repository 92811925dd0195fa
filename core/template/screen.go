package template

import (
	"math"
	"math/big"
	"slices"

	"letx/core/algebra"
)

const (
	maxUnknowns = algebra.MaxUnknowns
	// A sum this small beside its terms is zero but for rounding.
	epsilon = 1e-11
)

// Root is one solution in floats: a value for each unknown, in the template's order.
type Root [maxUnknowns]float64

// A screen solves a template in floats, some thousand times faster than the exact engine.
// It covers as many linear equations as unknowns, of which one may be quadratic instead.
type screen struct {
	covered   bool
	linear    [][]floatTerm
	quadratic []floatTerm
	nonZero   [][]floatTerm
}

type floatTerm struct {
	coefficient     float64
	unknowns, slots []int
}

func newScreen(t *Template, expanded algebra.Expanded, place []int) screen {
	compile := func(p algebra.Poly) (terms []floatTerm) {
		for _, term := range p {
			var f floatTerm
			f.coefficient, _ = term.Coefficient.Float64()
			for v, power := range term.Powers[:t.Unknowns+t.Slots] {
				for range power {
					if v < t.Unknowns {
						f.unknowns = append(f.unknowns, place[v])
					} else {
						f.slots = append(f.slots, place[v]-t.Unknowns)
					}
				}
			}
			terms = append(terms, f)
		}
		return terms
	}
	s := screen{covered: len(t.Equations) == t.Unknowns}
	for _, p := range expanded.Zero[:len(t.Equations)] {
		switch degree := p.Degree(t.Unknowns); {
		case degree <= 1:
			s.linear = append(s.linear, compile(p))
		case degree == 2 && s.quadratic == nil:
			s.quadratic = compile(p)
		default:
			s.covered = false
		}
	}
	for _, p := range expanded.NonZero {
		s.nonZero = append(s.nonZero, compile(p))
	}
	return s
}

// Linear reports whether t is as many linear equations as unknowns.
func (t *Template) Linear() bool { return t.screen.covered && t.screen.quadratic == nil }

// Cost is the work of one call of Screen, where 1 is a step of the search.
func (t *Template) Cost() int {
	if t.screen.covered {
		return 1
	}
	return 500
}

// Screen appends to roots the solutions for these slot values. It appends none for a singular system.
func (t *Template) Screen(slots []float64, roots []Root) []Root {
	if !t.screen.covered {
		return t.screenExactly(slots, roots)
	}
	point, direction, ok := t.screen.line(t.Unknowns, slots)
	if !ok {
		return roots
	}
	steps, count := [2]float64{}, 1
	if t.screen.quadratic != nil {
		steps, count = t.screen.meet(point, direction, slots)
	}
	for _, step := range steps[:count] {
		var root Root
		for u := range t.Unknowns {
			root[u] = point[u] + step*direction[u]
		}
		if t.screen.defined(&root, slots) {
			roots = append(roots, root)
		}
	}
	return roots
}

func (f *floatTerm) factor(slots []float64) float64 {
	v := f.coefficient
	for _, s := range f.slots {
		v *= slots[s]
	}
	return v
}

// sum adds, and gives exactly zero where a and b cancel.
func sum(a, b float64) float64 {
	if s := a + b; math.Abs(s) > epsilon*math.Abs(a) {
		return s
	}
	return 0
}

// line solves the linear equations by Gauss-Jordan elimination. With one equation too few they leave a line.
func (s *screen) line(n int, slots []float64) (point, direction Root, ok bool) {
	var rows [maxUnknowns][maxUnknowns + 1]float64
	for r, terms := range s.linear {
		for i := range terms {
			column := n
			if len(terms[i].unknowns) > 0 {
				column = terms[i].unknowns[0]
			}
			rows[r][column] = sum(rows[r][column], terms[i].factor(slots))
		}
	}
	var pivots [maxUnknowns]int
	free := n * (n - 1) / 2 // the sum of all columns, less each pivot
	for r := range s.linear {
		row, pivot := &rows[r], 0
		for c := 1; c < n; c++ {
			if math.Abs(row[c]) > math.Abs(row[pivot]) {
				pivot = c
			}
		}
		if row[pivot] == 0 {
			return point, direction, false
		}
		pivots[r], free = pivot, free-pivot
		for other := range s.linear {
			if other != r {
				ratio := rows[other][pivot] / row[pivot]
				for c := 0; c <= n; c++ {
					rows[other][c] = sum(rows[other][c], -ratio*row[c])
				}
			}
		}
	}
	for r, pivot := range pivots[:len(s.linear)] {
		point[pivot] = -rows[r][n] / rows[r][pivot]
		if s.quadratic != nil {
			direction[pivot] = -rows[r][free] / rows[r][pivot]
			direction[free] = 1
		}
	}
	if len(s.linear) == 0 {
		direction[0] = 1
	}
	return point, direction, true
}

// meet finds how far along the line the quadratic equation holds.
func (s *screen) meet(point, direction Root, slots []float64) (steps [2]float64, count int) {
	var a, b, c float64
	for i := range s.quadratic {
		ta, tb, tc := 0.0, 0.0, s.quadratic[i].factor(slots)
		for _, u := range s.quadratic[i].unknowns {
			ta, tb, tc = tb*direction[u], tb*point[u]+tc*direction[u], tc*point[u]
		}
		a, b, c = sum(a, ta), sum(b, tb), sum(c, tc)
	}
	switch discriminant := sum(b*b, -4*a*c); {
	case a == 0 && b == 0 || discriminant < 0:
		return steps, 0
	case a == 0:
		return [2]float64{-c / b}, 1
	case discriminant == 0:
		return [2]float64{-b / (2 * a)}, 1
	default:
		q := -(b + math.Copysign(math.Sqrt(discriminant), b)) / 2
		return [2]float64{max(q/a, c/q), min(q/a, c/q)}, 2
	}
}

func (s *screen) defined(root *Root, slots []float64) bool {
	for _, terms := range s.nonZero {
		total := 0.0
		for i := range terms {
			v := terms[i].factor(slots)
			for _, u := range terms[i].unknowns {
				v *= root[u]
			}
			total = sum(total, v)
		}
		if total == 0 {
			return false
		}
	}
	return !slices.ContainsFunc(root[:], func(v float64) bool { return math.IsNaN(v) || math.IsInf(v, 0) })
}

func (t *Template) screenExactly(slots []float64, roots []Root) []Root {
	solutions, _ := algebra.Solve(t.Equations.Replace(func(e *algebra.Expr) *algebra.Expr {
		if s := slices.Index(slotNames, e.Name); s >= 0 {
			return algebra.Rat(nearestFraction(slots[s]))
		}
		return e
	}), unknownNames[:t.Unknowns])
	for _, solution := range solutions {
		var root Root
		for u, value := range solution {
			root[u] = value.Float()
		}
		roots = append(roots, root)
	}
	return roots
}

// nearestFraction undoes the rounding of 0.1 or 1/3 to a float, by continued fractions.
func nearestFraction(v float64) *big.Rat {
	const largest = 1 << 40
	p, q, lastP, lastQ := 1.0, 0.0, 0.0, 1.0
	for rest := v; math.Abs(p) < largest && q < largest; rest = 1 / (rest - math.Floor(rest)) {
		p, q, lastP, lastQ = math.Floor(rest)*p+lastP, math.Floor(rest)*q+lastQ, p, q
		if math.Abs(p) < largest && sum(p/q, -v) == 0 {
			return big.NewRat(int64(p), int64(q))
		}
	}
	if r := new(big.Rat).SetFloat64(v); r != nil {
		return r
	}
	return new(big.Rat)
}
