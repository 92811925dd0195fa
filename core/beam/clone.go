package beam

import (
	"maps"
	"slices"
)

// Clone returns a model that can learn and take new templates without changing m. It shares the weights that it
// does not change, so it is cheap, and m must stay as it is.
func (m *Model) Clone() Model {
	c := *m
	c.Weights = m.Weights.Layer()
	c.templates, c.columns, c.byKey = slices.Clip(m.templates), slices.Clip(m.columns), maps.Clone(m.byKey)
	return c
}
