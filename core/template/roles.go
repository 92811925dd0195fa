package template

import (
	"slices"

	"letx/core/key"
)

// Roles name the parts of a template, each at several levels: in this very system, in its equation alone, and
// by the shape of its term. Weights attach to roles, so a rare template shares what common ones have learned.
// Slots that a symmetry swaps have the same roles.
type Roles struct {
	Whole []key.Key // its size, the system, then its equations, formulas and constants
	Slot  [][]key.Key
}

// SystemRole is the place of [Roles.System] in Whole.
const SystemRole = 1

// System is the role of the system as a whole. Templates with one Key have the same, and others seldom.
func (r Roles) System() key.Key { return r.Whole[SystemRole] }

// Links are the roles that involve two parts of a template.
type Links struct {
	Pair    [][]key.Key // Pair[s*Slots+t] is for when slot s takes an earlier number than slot t
	Unknown []key.Key   // of each unknown in the system
	Bond    [][]key.Key // Bond[u*Slots+s] says how unknown u stands to slot s
}

var shapeKey, formulaKey, usedKey = key.Of("shape"), key.Of("formula"), key.Of("used")

// parts returns the system, and each equation alone.
func (g graph) parts() []graph {
	parts := []graph{g}
	for i := range g.equations {
		if len(g.equations) > 1 {
			parts = append(parts, graph{g.equations[i : i+1], g.unknowns, g.slots})
		}
	}
	return parts
}

func (g graph) roles() Roles {
	const room = 12 // for a list of roles, which then seldom grows
	lists := make([]key.Key, room*(g.slots+1))
	r := Roles{Whole: append(lists[:0:room], key.Of("size").Ints(g.unknowns, g.slots)), Slot: make([][]key.Key, g.slots)}
	for s := range r.Slot {
		r.Slot[s] = lists[room*(s+1):][:0:room]
	}
	for _, part := range g.parts() {
		c := part.colours()
		var name key.Key
		for v := range g.variables() {
			if !part.has(v) {
				continue
			}
			if name += c[v]; v >= g.unknowns {
				r.Slot[v-g.unknowns] = add(r.Slot[v-g.unknowns], c[v])
			}
		}
		r.Whole = add(r.Whole, name)
	}
	// The area of a rectangle is the same formula whichever of its letters is unknown.
	for _, eq := range g.equations {
		formula := graph{equations: [][]term{eq}, slots: g.variables()}
		c := formula.colours()
		for v := range g.variables() {
			switch role := c[v].And(formulaKey); {
			case !formula.has(v):
			case v < g.unknowns:
				r.Whole = add(r.Whole, role)
			default:
				r.Slot[v-g.unknowns] = add(r.Slot[v-g.unknowns], role)
			}
		}
		for _, t := range eq {
			if t.size != "1" {
				r.Whole = add(r.Whole, key.Of("constant "+t.size).Bools(len(t.variables) == 0))
			}
		}
	}
	for s := range g.slots {
		r.Slot[s] = add(r.Slot[s], usedKey)
		for _, at := range g.places(g.unknowns + s) {
			r.Slot[s] = add(add(r.Slot[s], g.shape(at)), g.balance(at))
		}
	}
	return r
}

func (g graph) links() Links {
	c := g.colours()
	l := Links{Pair: make([][]key.Key, g.slots*g.slots), Unknown: c[:g.unknowns], Bond: make([][]key.Key, g.unknowns*g.slots)}
	// link gives a role to variable v, as seen from slot s.
	link := func(s, v int, role key.Key) {
		if t := v - g.unknowns; t < 0 {
			l.Bond[v*g.slots+s] = add(l.Bond[v*g.slots+s], role)
		} else if t != s {
			l.Pair[s*g.slots+t] = add(l.Pair[s*g.slots+t], role)
		}
	}
	for _, part := range g.parts() {
		c := part.colours()
		for s := range g.slots {
			if !part.has(g.unknowns + s) {
				continue
			}
			beside := part.single(c, g.unknowns+s)
			for v := range g.variables() {
				if part.has(v) {
					link(s, v, beside[v])
				}
			}
		}
	}
	for s := range g.slots {
		for t := range g.slots {
			link(s, g.unknowns+t, key.Of("both used"))
		}
		for _, at := range g.places(g.unknowns + s) {
			for v := range g.variables() {
				for _, other := range g.places(v) {
					if v >= g.unknowns {
						link(s, v, g.relation(at, other))
					} else if other.equation == at.equation {
						link(s, v, g.relation(at, other).And(key.Of("bond")))
					}
				}
			}
		}
	}
	return l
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
	n := 0
	for n < len(t.variables) && t.variables[n] < g.unknowns {
		n++
	}
	return t.variables[:n]
}

// shape tells a constant from a coefficient, and a lone number from a factor.
func (g graph) shape(p position) key.Key {
	t := g.at(p)
	return shapeKey.And(key.Key(len(g.unknownsOf(t)))).And(key.Key(len(t.variables)))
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
