// Package train turns corpora into a model.
//
// [Prepare] aligns their equations and drops what is excluded, which gives a [Set]. [Set.Fit] runs MixedSP on it,
// and [Set.Calibrate] fits the confidence on predictions for problems that a second model never saw.
package train

import (
	"letx/core"
	"letx/core/beam"
	"letx/core/mixedsp"
)

// Config holds the settings of a training run.
type Config struct {
	mixedsp.Config
	// Prune drops the weights of this size or less, which are most of a model's bytes and little of its accuracy.
	Prune int32
	// Progress, if set, is called once for each example in each epoch, from any goroutine.
	Progress func()
}

// Fit returns a model without a calibration, which is therefore unsure of everything.
func (s *Set) Fit(config Config) *core.Model { return fit(s.Examples, config) }

func fit(examples []mixedsp.Example, config Config) *core.Model {
	if config.Progress == nil {
		config.Progress = func() {}
	}
	config.Budget = config.K * core.WorkPerTemplate
	var learned beam.Model
	mixedsp.Train(&learned, examples, config.Config, config.Progress)

	m := &core.Model{}
	for _, t := range learned.Templates() {
		m.Add(t)
	}
	for f, weight := range learned.Weights.All() {
		if max(weight, -weight) > config.Prune {
			m.Weights.Add(f, weight)
		}
	}
	return m
}

// Defaults returns the paper's settings, and a margin of about one update.
func Defaults() Config {
	return Config{Config: mixedsp.Config{Epochs: 15, Gamma: 0.5, K: core.DefaultBeam, Seed: 1, Margin: 4000}}
}
