package train

import (
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/optimize"

	"letx/core"
	"letx/core/key"
	"letx/core/mixedsp"
	"letx/lab/overlap"
)

// One example in this many is held out for the calibration.
const heldOutShare = 5

// split sets examples aside by a hash of their text.
func (s *Set) split() (kept, heldOut []mixedsp.Example) {
	var aside overlap.Index
	for i, x := range s.Examples {
		if key.Of(s.Prints[i].Exact).And(0)%heldOutShare == 0 && len(x.Answers.Values) > 0 {
			heldOut = append(heldOut, x)
			aside.Add(s.Prints[i])
		}
	}
	for i, x := range s.Examples {
		if !aside.Overlaps(s.Prints[i]) {
			kept = append(kept, x)
		}
	}
	return kept, heldOut
}

// Steps is how often Fit and Calibrate together call Progress.
func (s *Set) Steps(config Config) int {
	kept, _ := s.split()
	return config.Epochs * (len(s.Examples) + len(kept))
}

// Calibrate trains a model on most of the set, and fits the confidence to how it does on the rest.
// A result counts as right if it has every published answer.
func (s *Set) Calibrate(config Config) core.Calibration {
	kept, heldOut := s.split()
	solver := core.NewSolver(fit(kept, config))
	var evidence []core.Evidence
	var right []bool
	for _, x := range heldOut {
		if result, e := solver.Derive(x.Problem); result.Status != core.Refused {
			evidence, right = append(evidence, e), append(right, result.Match(x.Answers) >= mixedsp.Covers)
		}
	}
	return regress(evidence, right)
}

// regress is logistic regression. Its penalty keeps the confidence near a half where there is little to go by.
func regress(evidence []core.Evidence, right []bool) core.Calibration {
	const penalty = 1.0
	signed := func(i int) float64 {
		if right[i] {
			return 1
		}
		return -1
	}
	problem := optimize.Problem{
		Func: func(w []float64) float64 {
			loss := penalty * floats.Dot(w, w) / 2
			for i := range evidence {
				loss += floats.LogSumExp([]float64{0, -signed(i) * floats.Dot(w, evidence[i][:])})
			}
			return loss
		},
		Grad: func(gradient, w []float64) {
			floats.ScaleTo(gradient, penalty, w)
			for i := range evidence {
				floats.AddScaled(gradient, -signed(i)/(1+math.Exp(signed(i)*floats.Dot(w, evidence[i][:]))), evidence[i][:])
			}
		},
	}
	// The loss is convex. A line search that stalls at the bottom reports an error, but its point is as good.
	best, _ := optimize.Minimize(problem, make([]float64, len(core.Evidence{})), &optimize.Settings{GradientThreshold: 1e-6}, &optimize.BFGS{})
	var calibration core.Calibration
	for _, w := range best.X {
		calibration = append(calibration, int32(math.Round(1000*w)))
	}
	return calibration
}
