package core

import (
	"math"

	"letx/core/beam"
	"letx/core/features"
	"letx/core/quantity"
)

const (
	trusted  = 0.9 // the least confidence of a solved result
	doubtful = 0.5 // the most where something is known to be amiss
)

// Evidence is what is known about whether the best derivation is right. New signs go at the end,
// where the calibration of an older model gives them no weight.
type Evidence [8]float64

// Calibration is a logistic model over Evidence, in thousandths, fitted on held-out predictions.
type Calibration []int32

// Confidence is the chance that a result with this evidence is right. It is rounded to hundredths,
// because math.Exp differs between platforms in its last bits.
func (c Calibration) Confidence(e Evidence) float64 {
	sum := 0.0
	for i, weight := range c[:min(len(c), len(e))] {
		sum += float64(weight) / 1000 * e[i]
	}
	return min(math.Round(100/(1+math.Exp(-sum))), 99) / 100
}

// scoreUnit is about what one update adds to a derivation's score.
const scoreUnit = 4000

func weigh(m *beam.Model, p *features.Problem, best []beam.Derivation) Evidence {
	d := &best[0]
	lead := func(place int) float64 {
		if place >= len(best) {
			return 0 // having no rival shows only that few templates fit
		}
		return math.Sqrt(float64(d.Score-best[place].Score) / scoreUnit)
	}
	unused := 0.0
	for i, q := range p.Quantities {
		used := false
		for _, j := range d.Alignment {
			used = used || p.Amounts[j] == p.Amounts[i]
		}
		if !used && q.Form != quantity.Words {
			unused++
		}
	}
	strange := 0.0
	for _, observation := range p.Whole {
		if len(m.Weights.Row(observation)) == 0 {
			strange++
		}
	}
	return Evidence{
		1,
		lead(1),
		lead(2),
		min(unused, 2),
		strange / float64(len(p.Whole)),
		float64(d.Sense) / scoreUnit,
		float64(d.Score) / scoreUnit / float64(len(p.Quantities)+1),
		float64(d.Template.Unknowns - 1),
	}
}
