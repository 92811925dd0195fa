// Package train turns corpora into a model.
//
// [Prepare] aligns their equations and drops what is excluded, which gives a [Set]. [Set.Fit] runs MixedSP on it,
// and [Calibration.Fit] fits the confidence on predictions for problems that a second model never saw.
package train

import (
	"slices"

	"letx/core"
	"letx/core/beam"
	"letx/core/key"
	"letx/core/mixedsp"
)

// Config holds the settings of a training run.
type Config struct {
	mixedsp.Config
	// Keep, if set, is how many weights the model may have. Most are small, and add more to its size than to its accuracy.
	Keep int
	// MinSeen is in how many examples an observation must be made to get weights.
	MinSeen int
	// Compose is how many of the commonest equations are paired up into further templates.
	Compose int
	// Progress, if set, is called once for each example in each epoch, from any goroutine.
	Progress func()
}

// Passes is how often a run goes through the examples.
func (c Config) Passes() int {
	if c.Keep > 0 {
		return c.Epochs + mendingEpochs
	}
	return c.Epochs
}

// Fit returns a model without a calibration, which is therefore unsure of everything.
func (s *Set) Fit(config Config) *core.Model { return fit(s.Examples, config) }

func fit(examples []mixedsp.Example, config Config) *core.Model {
	if config.Progress == nil {
		config.Progress = func() {}
	}
	config.Budget = config.K * core.WorkPerTemplate
	var learned beam.Model
	for _, x := range examples {
		if x.Gold != nil {
			learned.Add(x.Gold.Template)
		}
	}
	for _, t := range compose(examples, config.Compose) {
		learned.Add(t)
	}
	examples = common(examples, config.MinSeen)
	mixedsp.Train(&learned, examples, config.Config, config.Progress)
	if config.Keep == 0 {
		return &core.Model{Model: learned}
	}
	return shrink(&learned, examples, config)
}

// common returns the examples without their rare observations.
func common(examples []mixedsp.Example, minSeen int) []mixedsp.Example {
	if minSeen <= 1 {
		return examples
	}
	seen, last := map[key.Key]int{}, map[key.Key]int{}
	for i, x := range examples {
		x.Problem.Filter(func(k key.Key) bool {
			if last[k] != i+1 {
				seen[k], last[k] = seen[k]+1, i+1
			}
			return false
		})
	}
	examples = slices.Clone(examples)
	for i := range examples {
		examples[i].Problem = examples[i].Problem.Filter(func(k key.Key) bool { return seen[k] >= minSeen })
	}
	return examples
}

// Defaults returns the paper's settings, and a margin of about one update.
func Defaults() Config {
	return Config{Config: mixedsp.Config{Epochs: 15, Gamma: 0.5, K: core.DefaultBeam, Seed: 1, Margin: 4000}}
}
