package practice

import (
	"math"
	"math/big"
	"slices"

	"letx/core/algebra"
)

// states reports whether an equation is a fact of the story when its unknowns are these things, and which quantities
// it then uses. It is one if its numbers can be traced so that it holds in the twin too.
func (p *Problem) states(eq algebra.Equation, things map[string]int) (set, bool) {
	const mostTracings = 600
	inTwin := point{}
	for name, place := range things {
		if p.things[place].expr == nil || p.twin == nil {
			return 0, false
		}
		inTwin[name] = p.twin.valueOf(p.things[place].expr)
	}
	numbers := numbersOf(eq)
	// A number that the story states is seldom also one worked out from others, so that is tried last.
	for _, always := range []bool{false, true} {
		choices := make([][]origin, len(numbers))
		for i, number := range numbers {
			origins := matching(p.stated, number)
			stated := origins != nil
			origins = append(origins, origin{constant(number), math.Abs(constant(number)), 0})
			if always || !stated {
				origins = append(origins, matching(p.derived, number)...)
			}
			choices[i] = distinct(origins)
		}
		for chosen := range combinations(choices, mostTracings) {
			var from set
			changed := algebra.System{eq}.Replace(func(e *algebra.Expr) *algebra.Expr {
				at := slices.Index(numbers, e)
				if at < 0 || math.IsInf(chosen[at].twin, 0) || math.IsNaN(chosen[at].twin) {
					return e
				}
				from |= chosen[at].from
				return algebra.Rat(new(big.Rat).SetFloat64(math.Copysign(chosen[at].twin, constant(e))))
			})
			if inTwin.holds(changed[0]) {
				return from, true
			}
		}
	}
	return p.rescales(eq, things)
}

// distinct keeps the first origin for each value in the twin.
func distinct(origins []origin) (kept []origin) {
	for _, o := range origins {
		if !slices.ContainsFunc(kept, func(k origin) bool { return near(k.twin, o.twin) }) {
			kept = append(kept, o)
		}
	}
	return kept
}

// rescales reports whether an equation is one of the result's, multiplied through. Any two linear equations in one
// unknown with the same root are so related, so for those it says nothing.
func (p *Problem) rescales(eq algebra.Equation, things map[string]int) (set, bool) {
	for _, known := range p.system {
		names := algebra.System{known}.Variables()
		expanded, err := algebra.Expand(algebra.System{known}, names)
		if err != nil || len(names) < 2 && expanded.Zero[0].Degree(1) < 2 {
			continue
		}
		var ratios []float64
		for trial := range 3 {
			theirs, ours := point{}, point{}
			for u, name := range p.system.Variables() {
				theirs[name] = math.Sqrt(float64(2 + 3*u + 17*trial*(u+1) + u*u*trial*trial))
			}
			for name, place := range things {
				if e := p.things[place].expr; e != nil {
					ours[name] = theirs.of(e)
				}
			}
			ratios = append(ratios, (ours.of(eq.Left)-ours.of(eq.Right))/(theirs.of(known.Left)-theirs.of(known.Right)))
		}
		if math.Abs(ratios[0]) > 1e-9 && near(ratios[0], ratios[1]) && near(ratios[0], ratios[2]) {
			return sources(known), true
		}
	}
	return 0, false
}

// sources returns the quantities in an equation of the result.
func sources(eq algebra.Equation) (from set) {
	for _, e := range numbersOf(eq) {
		if e.Source > 0 {
			from |= only(e.Source - 1)
		}
	}
	return from
}
