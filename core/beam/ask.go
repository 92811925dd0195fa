package beam

import (
	"cmp"
	"math"
	"slices"

	"letx/core/features"
	"letx/core/weights"
)

// Scored is one reading of the question, with the values that answer it.
type Scored struct {
	features.Choice
	Values []float64
	Score  int32
}

// Choices returns what the question may ask of d, best first.
func (s *Space) Choices(d *Derivation) []Scored {
	amounts := make([]float64, len(d.Alignment))
	for slot, i := range d.Alignment {
		amounts[slot] = s.problem.Amounts[i]
	}
	var choices []Scored
	offer := func(c features.Choice, values []float64) {
		scored := Scored{Choice: c, Values: values}
		s.problem.PhiQuestion(d.Aligned, &d.Root, c, func(f weights.Feature, _ int32) { scored.Score += s.model.Weights.Get(f) })
		choices = append(choices, scored)
	}
	for _, ask := range d.Template.Asks() {
		values := ask.At(amounts, &d.Root, nil)
		v := values[0]
		if ask.Derived && !ask.Listed && v <= 0 || slices.ContainsFunc(values, func(v float64) bool { return math.IsNaN(v) || math.IsInf(v, 0) }) {
			continue
		}
		offer(features.Choice{Ask: ask}, s.problem.Rounded(values))
		if len(values) == 1 && !ask.Derived && v > 1 && math.Abs(v-math.Round(v)) > 1e-7 && s.problem.Question.Places == nil {
			offer(features.Choice{Ask: ask, Round: +1}, []float64{math.Ceil(v)})
			offer(features.Choice{Ask: ask, Round: -1}, []float64{math.Floor(v)})
		}
	}
	slices.SortStableFunc(choices, func(a, b Scored) int { return cmp.Compare(b.Score, a.Score) })
	return choices
}

// Ask completes d with the best reading of the question.
func (s *Space) Ask(d *Derivation) { d.Choose(s.Choices(d)) }

// Choose completes d with the first of its choices.
func (d *Derivation) Choose(choices []Scored) {
	d.Choice, d.Answers, d.Lead = choices[0].Choice, choices[0].Values, math.MaxInt32
	if rival := slices.IndexFunc(choices, func(c Scored) bool { return !SameAnswers(c.Values, d.Answers) }); rival > 0 {
		d.Lead = max(choices[0].Score-choices[rival].Score, 0)
	}
}
