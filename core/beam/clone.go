package beam

import (
	"maps"
	"slices"

	"letx/core/template"
)

// Clone returns a model that can learn and take new templates without changing m. It shares the weights that it
// does not change, so it is cheap, and m must stay as it is.
func (m *Model) Clone() Model {
	c := *m
	c.Weights = m.Weights.Layer()
	c.templates, c.columns, c.byKey = slices.Clip(m.templates), slices.Clip(m.columns), maps.Clone(m.byKey)
	return c
}

// Put adds t, in the place of the template with its key if there is one. They differ in how they are written and in
// what they list as asked, and share their weights.
func (m *Model) Put(t *template.Template) {
	if at := slices.Index(m.templates, m.Add(t)); m.templates[at] != t {
		m.templates = slices.Clone(m.templates) // a clone shares them
		m.templates[at], m.byKey[t.Key] = t, t
	}
}
