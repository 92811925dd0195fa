package template

import (
	"slices"

	"letx/core/key"
)

// Roles name the parts of a template, each at several levels: in this very system, in its equation alone, and
// by the shape of its term. Weights attach to roles, so a rare template shares what common ones have learned.
// Slots that a symmetry swaps have the same roles.
type Roles struct {
	Whole []key.Key
	Slot  [][]key.Key
	Pair  [][]key.Key // Pair[s*Slots+t] is for when slot s takes an earlier number than slot t
}

// roles names the parts of g. Its first equations are the system; the rest are asked expressions.
func (g graph) roles(equations int, order []int) Roles {
	r := Roles{
		Whole: []key.Key{key.Of("size").Ints(g.unknowns, g.slots)},
		Slot:  make([][]key.Key, g.slots),
		Pair:  make([][]key.Key, g.slots*g.slots),
	}
	variable := func(s int) int { return g.unknowns + order[s] }
	parts := []graph{g}
	if len(g.equations) > equations {
		parts = append(parts, graph{g.equations[:equations], g.unknowns, g.slots})
	}
	if equations > 1 {
		for i := range equations {
			parts = append(parts, graph{g.equations[i : i+1], g.unknowns, g.slots})
		}
	}
	for _, part := range parts {
		c := part.colours()
		var name key.Key
		for v := range part.variables() {
			if part.has(v) {
				name += c[v]
			}
		}
		r.Whole = add(r.Whole, name)
		for s := range order {
			if !part.has(variable(s)) {
				continue
			}
			r.Slot[s] = add(r.Slot[s], c[variable(s)])
			beside := part.single(c, variable(s))
			for t := range order {
				if t != s && part.has(variable(t)) {
					r.Pair[s*g.slots+t] = add(r.Pair[s*g.slots+t], beside[variable(t)])
				}
			}
		}
	}

	g.equations = g.equations[:equations]
	for s := range order {
		r.Slot[s] = add(r.Slot[s], key.Of("used"))
		for _, at := range g.places(variable(s)) {
			r.Slot[s] = add(r.Slot[s], g.shape(at))
			r.Slot[s] = add(r.Slot[s], g.balance(at))
			for t := range order {
				for _, other := range g.places(variable(t)) {
					if t != s {
						r.Pair[s*g.slots+t] = add(r.Pair[s*g.slots+t], g.relation(at, other))
					}
				}
			}
		}
	}
	return r
}

func add(roles []key.Key, role key.Key) []key.Key {
	if slices.Contains(roles, role) {
		return roles
	}
	return append(roles, role)
}

// A position is one term of one equation.
type position struct{ equation, term int }

func (g graph) at(p position) term { return g.equations[p.equation][p.term] }

func (g graph) places(v int) []position {
	var places []position
	for e, eq := range g.equations {
		for i, t := range eq {
			if slices.Contains(t.variables, v) {
				places = append(places, position{e, i})
			}
		}
	}
	return places
}

func (g graph) has(v int) bool {
	return slices.ContainsFunc(g.equations, func(eq []term) bool {
		return slices.ContainsFunc(eq, func(t term) bool { return slices.Contains(t.variables, v) })
	})
}

func (g graph) unknownsOf(t term) []int {
	n, _ := slices.BinarySearch(t.variables, g.unknowns)
	return t.variables[:n]
}

// shape tells a constant from a coefficient, and a lone number from a factor.
func (g graph) shape(p position) key.Key {
	t := g.at(p)
	return key.Of("shape").Ints(len(g.unknownsOf(t)), len(t.variables))
}

// balance adds on which side of its equation a term stands: "5 more than" differs from "5 less than" by that.
func (g graph) balance(p position) key.Key {
	var with, against key.Key
	for i, t := range g.equations[p.equation] {
		switch shape := g.shape(position{p.equation, i}); {
		case i == p.term || len(g.unknownsOf(t)) == 0:
		case t.negative == g.at(p).negative:
			with += shape
		default:
			against += shape
		}
	}
	return g.shape(p).And(with).And(against)
}

// relation says how two terms stand to each other.
func (g graph) relation(p, q position) key.Key {
	k := g.shape(p).And(g.shape(q)).Bools(slices.Equal(g.unknownsOf(g.at(p)), g.unknownsOf(g.at(q))))
	if p.equation == q.equation {
		return k.Bools(p == q, g.at(p).negative == g.at(q).negative)
	}
	return k.Ints(g.side(p, q), g.side(q, p))
}

// side says where the unknown of term p stands in the equation of q: with q, against it, both or not at all.
func (g graph) side(p, q position) int {
	side, unknowns := 0, g.unknownsOf(g.at(p))
	for _, t := range g.equations[q.equation] {
		switch {
		case len(unknowns) == 0 || !slices.Equal(unknowns, g.unknownsOf(t)):
		case t.negative == g.at(q).negative:
			side |= 1
		default:
			side |= 2
		}
	}
	return side
}
