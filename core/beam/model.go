package beam

import (
	"letx/core/features"
	"letx/core/key"
	"letx/core/template"
	"letx/core/weights"
)

// Model is the templates that a search may use and the weights that score them.
// The zero value is empty. Many may search a model at once, while nobody changes it.
type Model struct {
	Weights weights.Table

	templates []*template.Template
	columns   []columns // of each template's roles
	byKey     map[string]*template.Template
	flags     flagTable // the column of each flag
}

type flagTable [features.FlagGroups][features.FlagValues]int32

type columns struct {
	whole []int32
	slot  [][]int32
}

// Templates returns the templates in the order that they were added.
func (m *Model) Templates() []*template.Template { return m.templates }

// Template returns the template with that key, or nil.
func (m *Model) Template(key string) *template.Template { return m.byKey[key] }

// Add adds t unless the model has a template with its key, and returns the one that the model has.
func (m *Model) Add(t *template.Template) *template.Template {
	if known := m.byKey[t.Key]; known != nil {
		return known
	}
	if m.byKey == nil {
		m.byKey = map[string]*template.Template{}
		for group := range m.flags {
			for value := range m.flags[group] {
				m.flags[group][value] = m.Weights.Intern(features.FlagName(group, value))
			}
		}
	}
	c := columns{whole: m.intern(t.Roles.Whole)}
	for _, roles := range t.Roles.Slot {
		c.slot = append(c.slot, m.intern(roles))
	}
	m.byKey[t.Key], m.templates, m.columns = t, append(m.templates, t), append(m.columns, c)
	return t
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
