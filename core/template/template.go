package template

import (
	"errors"
	"fmt"
	"slices"
	"strings"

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
	Equations algebra.System  // as written
	Asked     []*algebra.Expr // what a question wants to know; nil for every unknown

	Key             string
	Unknowns, Slots int
	Roles           Roles
	// After[t] lists the slots, all before t, that can trade places with t by a symmetry of the system.
	// Giving them earlier quantities than t leaves one of each set of equivalent alignments.
	After [][]int

	screen screen
}

// Parse reads what String writes: "a * x + b * y = c; x + y = d", then perhaps " ? " and the asked expressions.
func Parse(text string) (*Template, error) {
	equations, questions, asks := strings.Cut(text, " ? ")
	system, err := algebra.Parse(equations)
	if err != nil {
		return nil, err
	}
	var asked []*algebra.Expr
	if asks {
		for question := range strings.SplitSeq(questions, ";") {
			e, err := algebra.ParseExpr(question)
			if err != nil {
				return nil, err
			}
			asked = append(asked, e)
		}
	}
	var slots []string
	for _, name := range slotNames {
		if slices.Contains(withAsked(system, asked).Variables(), name) {
			slots = append(slots, name)
		}
	}
	t, _, err := build(system, asked, slots)
	return t, err
}

func (t *Template) String() string {
	text, separator := t.Equations.String(), " ? "
	for _, e := range t.Asked {
		text, separator = text+separator+e.String(), "; "
	}
	return text
}

// askedName stands for the answer when an asked expression is treated as one more equation.
const askedName = "?"

func withAsked(system algebra.System, asked []*algebra.Expr) algebra.System {
	all := slices.Clone(system)
	for _, e := range asked {
		all = append(all, algebra.Equation{Left: algebra.Variable(askedName), Right: e})
	}
	return all
}

func splitAsked(all algebra.System, equations int) (algebra.System, []*algebra.Expr) {
	var asked []*algebra.Expr
	for _, eq := range all[equations:] {
		asked = append(asked, eq.Right)
	}
	return all[:equations], asked
}

// build makes a template of a system in which the named variables are slots and the others unknowns.
// Slot i of the template is slots[order[i]].
func build(system algebra.System, asked []*algebra.Expr, slots []string) (t *Template, order []int, err error) {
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
	all := withAsked(system, asked)
	names := slices.Concat(unknowns, slots, []string{askedName})
	expanded, err := algebra.Expand(all, names)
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

	canonical := slices.Concat(unknownNames[:t.Unknowns], slotNames[:t.Slots], []string{askedName})
	t.Equations, t.Asked = splitAsked(all.Replace(func(e *algebra.Expr) *algebra.Expr {
		if e.Op == algebra.Var {
			return algebra.Variable(canonical[place[slices.Index(names, e.Name)]])
		}
		return e
	}), len(system))
	order = make([]int, t.Slots)
	for s := range order {
		order[place[t.Unknowns+s]-t.Unknowns] = s
	}
	t.Roles = g.roles(len(system), order)
	t.screen = newScreen(t, expanded, place)
	return t, order, nil
}

// Instance is a template with a text's numbers in its slots.
type Instance struct {
	Equations algebra.System
	Unknowns  []string // in the template's order
	Asked     []*algebra.Expr
}

// Fill puts quantities[alignment[s]] into each slot s. It names the unknowns x, y, z, w as they first appear.
func (t *Template) Fill(quantities []quantity.Quantity, alignment []int) Instance {
	in := Instance{Unknowns: make([]string, t.Unknowns)}
	named := 0
	in.Equations, in.Asked = splitAsked(withAsked(t.Equations, t.Asked).Replace(func(e *algebra.Expr) *algebra.Expr {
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
	}), len(t.Equations))
	return in
}
