package template

import (
	"math/bits"
	"slices"
	"strings"

	"letx/core/algebra"
	"letx/core/key"
)

// Ask is something that a question may want to know of a template's solution.
type Ask struct {
	Values []*algebra.Expr
	Roles  []key.Key
	// Subject is the one unknown that the values are about, or -1.
	Subject int
	// Derived says that the values are worked out from the unknowns, as x − y is.
	Derived bool
	// Listed says that a training problem asked for just this.
	Listed bool
}

// Asks returns all that a question may want, beginning with every unknown: any choice of the unknowns; their sum,
// difference and product; a term such as 9x; and the expressions in Asked.
func (t *Template) Asks() []Ask { return t.asks() }

func (t *Template) listAsks(unknownRoles []key.Key) []Ask {
	var asks []Ask
	var spelled []string
	add := func(kind string, listed bool, values ...*algebra.Expr) {
		spelling := spell(values)
		if at := slices.Index(spelled, spelling); at >= 0 {
			asks[at].Listed = asks[at].Listed || listed
			return
		}
		ask := Ask{Values: values, Subject: -1, Listed: listed}
		var mentioned uint
		var own key.Key
		for _, e := range values {
			ask.Derived = ask.Derived || e.Op != algebra.Var
			e.Walk(func(e *algebra.Expr) {
				if u := slices.Index(unknownNames, e.Name); u >= 0 {
					mentioned, own = mentioned|1<<u, own+unknownRoles[u]
				} else if s := slices.Index(slotNames, e.Name); s >= 0 {
					own += t.Roles.Slot[s][0]
				}
			})
		}
		if bits.OnesCount(mentioned) == 1 {
			ask.Subject = bits.TrailingZeros(mentioned)
		}
		name := key.Of("ask " + kind)
		ask.Roles = []key.Key{key.Of("values").Ints(len(values)), name.Ints(len(values), min(t.Unknowns, 2)), name.And(own).And(t.Roles.System())}
		asks, spelled = append(asks, ask), append(spelled, spelling)
	}

	var all []*algebra.Expr
	for _, name := range unknownNames[:t.Unknowns] {
		all = append(all, algebra.Variable(name))
	}
	add("all", false, all...)
	for subset := 1; subset < 1<<t.Unknowns; subset++ {
		var some []*algebra.Expr
		for u, e := range all {
			if subset>>u&1 == 1 {
				some = append(some, e)
			}
		}
		add("some", false, some...)
	}
	if t.Unknowns > 1 {
		total := all[0]
		for _, e := range all[1:] {
			total = algebra.Binary(algebra.Add, total, e)
		}
		add("total", false, total)
	}
	if t.Unknowns == 2 {
		add("difference", false, algebra.Binary(algebra.Sub, all[0], all[1]))
		add("difference", false, algebra.Binary(algebra.Sub, all[1], all[0]))
		add("product", false, algebra.Binary(algebra.Mul, all[0], all[1]))
	}
	for _, terms := range t.screen.linear {
		for _, term := range terms {
			if len(term.unknowns) == 1 && len(term.slots) == 1 && len(terms)+t.Unknowns > 3 {
				add("term", false, algebra.Binary(algebra.Mul, algebra.Variable(slotNames[term.slots[0]]), all[term.unknowns[0]]))
			}
		}
	}
	for _, values := range t.Asked {
		add(spell(values), true, values...)
	}
	return asks
}

// spell writes a list of expressions so that their order does not matter.
func spell(values []*algebra.Expr) string {
	var texts []string
	for _, e := range values {
		texts = append(texts, e.String())
	}
	slices.Sort(texts)
	return strings.Join(texts, "; ")
}

// Asking returns a copy of t that lists these asked expressions instead of its own.
func (t *Template) Asking(asked [][]*algebra.Expr) *Template {
	other := *t
	other.Asked = asked
	other.prepareDetails()
	return &other
}

// At appends the asked values at a root.
func (a *Ask) At(slots []float64, root *Root, values []float64) []float64 {
	value := func(name string) float64 {
		if u := slices.Index(unknownNames, name); u >= 0 {
			return root[u]
		}
		return slots[slices.Index(slotNames, name)]
	}
	for _, e := range a.Values {
		values = append(values, algebra.Approximate(e, value))
	}
	return values
}
