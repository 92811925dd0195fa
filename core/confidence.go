package core

import (
	"cmp"
	"math"

	"letx/core/beam"
	"letx/core/features"
)

const (
	trusted  = 0.8 // the least confidence of a solved result
	doubtful = 0.5 // the most where something is known to be amiss
)

// Evidence is what is known about whether the best derivation is right. New signs go at the end,
// where the calibration of an older model gives them no weight.
type Evidence [37]float64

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

func one(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}

// doubt returns a reason not to trust d whatever its score, or nil.
func doubt(p *features.Problem, d *beam.Derivation, found beam.Found, opinion secondOpinion) *Reason {
	q := p.Question
	if reason := cmp.Or(lack(p, d), impossible(p, d, found)); reason != nil {
		return reason
	}
	switch {
	case q.Unit == "%" && !d.Template.HasHundred(), // the answer is a share, not a percentage
		opinion.muddled, !opinion.plain && isOnePart(p, d), q.Values > 0 && q.Values != len(d.Answers), missesQuestion(p, d):
		return whyUnsure(p, d)
	case mentions(p, "term") && mentions(p, "π", "pi"):
		return because(InTermsOfPi)
	case found.Cut:
		return because(SearchCut)
	}
	return nil
}
