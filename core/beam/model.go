package beam

import (
	"slices"

	"letx/core/features"
	"letx/core/key"
	"letx/core/template"
	"letx/core/weights"
)

// Model is the templates that a search may use and the weights that score them.
// The zero value is empty. Many may search a model at once, while nobody changes it.
type Model struct {
	Weights weights.Table

	templates []entry
	flags     flagTable // the column of each flag
}

type flagTable [features.FlagGroups][features.FlagValues]int32

// Columns are those of a template's roles in the weights, which are all that ranking it takes.
type Columns struct {
	Whole []int32
	Slot  [][]int32
}

type entry struct {
	Columns
	system key.Key
	get    func() *template.Template
}

func (e *entry) is(t *template.Template) bool {
	return e.system == t.Roles.System() && e.get() != nil && e.get().Key == t.Key
}

// Size is how many templates the model has.
func (m *Model) Size() int { return len(m.templates) }

// Templates returns the templates in the order that they were added.
func (m *Model) Templates() (all []*template.Template) {
	for i := range m.templates {
		if t := m.templates[i].get(); t != nil {
			all = append(all, t)
		}
	}
	return all
}

func (m *Model) place(t *template.Template) int {
	for i := range m.templates {
		if m.templates[i].is(t) {
			return i
		}
	}
	return -1
}

// Own returns the model's template with the key of t, or nil.
func (m *Model) Own(t *template.Template) *template.Template {
	if at := m.place(t); at >= 0 {
		return m.templates[at].get()
	}
	return nil
}

// Add adds t unless the model has a template with its key, and returns the one that the model has.
func (m *Model) Add(t *template.Template) *template.Template {
	if known := m.Own(t); known != nil {
		return known
	}
	roles := Columns{Whole: m.intern(t.Roles.Whole)}
	for _, slot := range t.Roles.Slot {
		roles.Slot = append(roles.Slot, m.intern(slot))
	}
	m.Promise(t.Roles.System(), roles, func() *template.Template { return t })
	return t
}

// Promise adds a template by its roles alone, and calls get whenever it needs the rest. Most templates never come
// into a beam, so a model loads much sooner this way. A template for which get returns nil is passed over.
func (m *Model) Promise(system key.Key, roles Columns, get func() *template.Template) {
	if m.templates == nil {
		for group := range m.flags {
			for value := range m.flags[group] {
				m.flags[group][value] = m.Weights.Intern(features.FlagName(group, value))
			}
		}
	}
	m.templates = append(m.templates, entry{roles, system, get})
}

// Put adds t, in the place of the template with its key if there is one. They differ in how they are written and in
// what they list as asked, and share their weights.
func (m *Model) Put(t *template.Template) {
	if m.Add(t) != t {
		m.templates = slices.Clone(m.templates) // a clone shares them
		m.templates[m.place(t)].get = func() *template.Template { return t }
	}
}

// Clone returns a model that can learn and take new templates without changing m. It shares the weights that it
// does not change, so it is cheap, and m must stay as it is.
func (m *Model) Clone() Model {
	return Model{Weights: m.Weights.Layer(), templates: slices.Clip(m.templates), flags: m.flags}
}

func (m *Model) intern(roles []key.Key) []int32 {
	numbers := make([]int32, len(roles))
	for i, role := range roles {
		numbers[i] = m.Weights.Intern(role)
	}
	return numbers
}

// Derivation is a template with an alignment, and what follows from them.
type Derivation struct {
	template.Aligned
	Root template.Root // which solution, where the equations have two
	// Answers has the unknowns, until Space.Ask puts the asked values in their place. A singular system has none.
	Answers   []float64
	Choice    features.Choice // what is asked, once Space.Ask has chosen
	Lead      int32           // of that choice over the next with other values
	Flags     features.Flags
	Score     int32 // w·Φ
	Shortfall int32 // how much more the tidiest of solutions would have earned
	Sense     int32 // the part of Score that the solution earns
}

// Unknowns returns the value of each unknown.
func (d *Derivation) Unknowns() []float64 { return d.Root[:d.Template.Unknowns] }
