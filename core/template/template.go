package template

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"letx/core/algebra"
	"letx/core/quantity"
)

// MaxSlots is the most numbers that one template takes from a text.
const MaxSlots = 10

var (
	unknownNames = []string{"x", "y", "z", "w"}
	slotNames    = []string{"a", "b", "c", "d", "e", "f", "g", "h", "i", "j"}
)

// Template is a system of equations in the unknowns x, y, z and w, with slots a to j where a text's numbers go.
// Both are named in canonical order, so templates with one Key can stand in for each other.
type Template struct {
	Equations algebra.System // as written
	// Asked has the lists of expressions, such as x, x + 2, that training problems asked for. See Asks.
	Asked [][]*algebra.Expr

	Key             string
	Unknowns, Slots int
	Roles           Roles
	// After[t] lists the slots, all before t, that can trade places with t by a symmetry of the system.
	// Giving them earlier quantities than t leaves one of each set of equivalent alignments.
	After [][]int

	graph  graph // with its variables in canonical order
	screen screen
	links  func() *Links
	asks   func() []Ask
}

// prepareDetails leaves the links until t is in a beam, and what may be asked until it is among the best.
// That lets a model load faster.
func (t *Template) prepareDetails() {
	t.links = sync.OnceValue(func() *Links { return new(t.graph.links()) })
	t.asks = sync.OnceValue(func() []Ask { return t.listAsks(t.Links().Unknown) })
}

// Links returns the roles that involve two parts of the template.
func (t *Template) Links() *Links { return t.links() }

// Parse reads what String writes: "x + (x + 2) = a", then " ? x; x + 2" for each list of asked expressions.
func Parse(text string) (*Template, error) {
	parts := strings.Split(text, " ? ")
	system, err := algebra.Parse(parts[0])
	if err != nil {
		return nil, err
	}
	asked := make([][]*algebra.Expr, len(parts)-1)
	for i, list := range parts[1:] {
		for text := range strings.SplitSeq(list, ";") {
			e, err := algebra.ParseExpr(text)
			if err != nil {
				return nil, err
			}
			asked[i] = append(asked[i], e)
		}
	}
	names := system.Variables()
	t, _, err := build(system, asked, slices.DeleteFunc(slices.Clone(slotNames), func(name string) bool { return !slices.Contains(names, name) }))
	return t, err
}

func (t *Template) String() string {
	text := t.Equations.String()
	for _, values := range t.Asked {
		separator := " ? "
		for _, e := range values {
			text, separator = text+separator+e.String(), "; "
		}
	}
	return text
}

// build makes a template of a system in which the named variables are slots and the others unknowns.
// Slot i of the template is slots[order[i]].
func build(system algebra.System, asked [][]*algebra.Expr, slots []string) (t *Template, order []int, err error) {
	unknowns := slices.DeleteFunc(system.Variables(), func(name string) bool { return slices.Contains(slots, name) })
	slices.SortStableFunc(unknowns, func(a, b string) int {
		return slices.Index(unknownNames, a) - slices.Index(unknownNames, b)
	})
	switch {
	case len(unknowns) == 0 || len(unknowns) > algebra.MaxUnknowns:
		return nil, nil, fmt.Errorf("the equations need from 1 to %d unknowns", algebra.MaxUnknowns)
	case len(slots) == 0:
		return nil, nil, errors.New("the equations use none of the numbers in the problem")
	case len(slots) > MaxSlots:
		return nil, nil, fmt.Errorf("the equations use more than %d of the numbers in the problem", MaxSlots)
	}
	names := slices.Concat(unknowns, slots)
	expanded, err := algebra.Expand(system, names)
	if err != nil {
		return nil, nil, err
	}
	g, err := newGraph(expanded.Zero, len(unknowns), len(slots))
	if err != nil {
		return nil, nil, err
	}
	t = &Template{Unknowns: len(unknowns), Slots: len(slots)}
	var place []int
	t.Key, place, t.After = g.canonical()

	canonical := slices.Concat(unknownNames[:t.Unknowns], slotNames[:t.Slots])
	rename := func(e *algebra.Expr) *algebra.Expr {
		if v := slices.Index(names, e.Name); v >= 0 {
			return algebra.Variable(canonical[place[v]])
		}
		if e.Op == algebra.Var {
			err = fmt.Errorf("%s is asked for, but is not in the equations", e.Name)
		}
		return e
	}
	t.Equations = system.Replace(rename)
	for _, values := range asked {
		t.Asked = append(t.Asked, replaceEach(values, rename))
	}
	if err != nil {
		return nil, nil, err
	}
	order = make([]int, t.Slots)
	for s := range order {
		order[place[t.Unknowns+s]-t.Unknowns] = s
	}
	t.graph = g.renamed(place)
	t.Roles, t.screen = t.graph.roles(), newScreen(t, expanded, place)
	t.prepareDetails()
	return t, order, nil
}

func replaceEach(values []*algebra.Expr, leaf func(*algebra.Expr) *algebra.Expr) []*algebra.Expr {
	out := make([]*algebra.Expr, len(values))
	for i, e := range values {
		out[i] = e.Replace(leaf)
	}
	return out
}

// HasHundred reports whether t has a factor of 100, as it must to give a percentage.
func (t *Template) HasHundred() bool {
	return strings.Contains(t.Key+t.String(), "00") || strings.Contains(t.String(), "0.01")
}

// Instance is a template with a text's numbers in its slots.
type Instance struct {
	Equations algebra.System
	Unknowns  []string // in the template's order
	Asked     []*algebra.Expr
}

// Fill puts quantities[alignment[s]] into each slot s, of the equations and of what is asked.
// It names the unknowns x, y, z, w as they first appear.
func (t *Template) Fill(quantities []quantity.Quantity, alignment []int, asked ...*algebra.Expr) Instance {
	in := Instance{Unknowns: make([]string, t.Unknowns)}
	named := 0
	fill := func(e *algebra.Expr) *algebra.Expr {
		if s := slices.Index(slotNames, e.Name); s >= 0 {
			q := quantities[alignment[s]]
			return &algebra.Expr{Op: algebra.Num, Value: q.Amount, Fraction: q.Form == quantity.Fraction, Source: alignment[s] + 1}
		}
		u := slices.Index(unknownNames, e.Name)
		if u < 0 {
			return e
		}
		if in.Unknowns[u] == "" {
			in.Unknowns[u] = unknownNames[named]
			named++
		}
		return algebra.Variable(in.Unknowns[u])
	}
	in.Equations = t.Equations.Replace(fill)
	in.Asked = replaceEach(asked, fill)
	return in
}
