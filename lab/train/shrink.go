package train

import (
	"math"
	"slices"

	"letx/core"
	"letx/core/beam"
	"letx/core/key"
	"letx/core/mixedsp"
	"letx/core/weights"
)

const (
	mendingEpochs = 2  // in which the weights that are kept make up for the others
	grain         = 30 // weights are rounded to multiples of it, so that they compress
)

// shrink keeps the weights that matter most, trains those further, and rounds them.
func shrink(full *beam.Model, examples []mixedsp.Example, config Config) *core.Model {
	worth := worthIn(&full.Weights)
	var all []float64
	for f, weight := range full.Weights.All() {
		all = append(all, worth(f, weight))
	}
	slices.Sort(all)
	least := 0.0
	if len(all) > config.Keep {
		least = all[len(all)-config.Keep]
	}
	kept := changed(full, func(f weights.Feature, weight int32) int32 {
		if worth(f, weight) < least {
			return 0
		}
		return weight
	})
	config.Epochs, config.Gamma, config.Frozen = mendingEpochs, 0, true
	mixedsp.Train(&kept.Model, examples, config.Config, config.Progress)
	return changed(&kept.Model, func(_ weights.Feature, weight int32) int32 { return int32(grain * math.Round(float64(weight)/grain)) })
}

// worthIn rates a weight by its size, and a little by those of its row and column: they tell how often it counts.
func worthIn(table *weights.Table) func(weights.Feature, int32) float64 {
	rows, columns := map[key.Key]float64{}, map[key.Key]float64{}
	for f, weight := range table.All() {
		rows[f.Row] += float64(weight) * float64(weight)
		columns[f.Column] += float64(weight) * float64(weight)
	}
	return func(f weights.Feature, weight int32) float64 {
		return math.Abs(float64(weight)) * math.Pow(rows[f.Row]*columns[f.Column], 0.1)
	}
}

// changed returns a model with the templates of m, and with those of its changed weights that are not 0.
func changed(m *beam.Model, change func(weights.Feature, int32) int32) *core.Model {
	other := &core.Model{}
	for _, t := range m.Templates() {
		other.Add(t)
	}
	for f, weight := range m.Weights.All() {
		if weight = change(f, weight); weight != 0 {
			other.Weights.Add(f, weight)
		}
	}
	return other
}
