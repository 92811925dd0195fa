package weights_test

import (
	"maps"
	"testing"

	"pgregory.net/rapid"

	"letx/core/key"
	"letx/core/weights"
	"letx/lab/datatest"
)

func TestMain(m *testing.M) {
	datatest.Seed()
	m.Run()
}

func TestLayerAndItsDeltaEqualAPlainTable(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		update := func(size uint32, tables ...*weights.Table) {
			keys := rapid.Uint32Range(0, size)
			for range rapid.IntRange(0, 40).Draw(t, "updates") {
				f := weights.Feature{Row: key.Key(keys.Draw(t, "row")), Column: key.Key(keys.Draw(t, "column"))}
				step := rapid.Int32Range(-3, 3).Draw(t, "step")
				for _, table := range tables {
					table.Add(f, step)
				}
			}
		}
		var base, plain weights.Table
		update(4, &base, &plain)
		before, layer, restored := maps.Collect(base.All()), base.Layer(), base.Layer()
		update(7, &layer, &plain)
		want := maps.Collect(plain.All())
		if !restored.Apply(layer.Delta(), 100) || !maps.Equal(maps.Collect(layer.All()), want) || !maps.Equal(maps.Collect(restored.All()), want) {
			t.Fatal("the layer, or its delta, differs from the plain table")
		}
		if !maps.Equal(maps.Collect(base.All()), before) {
			t.Fatal("the table under the layer has changed")
		}
	})
}
