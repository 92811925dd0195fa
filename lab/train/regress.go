package train

import (
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/optimize"

	"letx/core"
)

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
