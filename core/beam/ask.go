package beam

import (
	"cmp"
	"math"
	"slices"

	"letx/core/features"
	"letx/core/key"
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
	choices := make([]Scored, 0, len(d.Template.Asks())+2)
	var score int32
	add := func(f weights.Feature, _ int32) { score += s.model.Weights.Get(f) }
	offer := func(c features.Choice, values []float64) {
		score = 0
		s.problem.PhiAsk(d.Aligned, &d.Root, c, func(role key.Key) { score += s.askScore(role) }, add)
		choices = append(choices, Scored{c, values, score})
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

// askScore returns what a role earns with all the observations of the question. Most choices share their roles.
func (s *Space) askScore(role key.Key) int32 {
	score, known := s.askScores[role]
	if !known {
		for _, observation := range s.problem.Asks() {
			score += s.model.Weights.Get(weights.Feature{Row: observation, Column: role})
		}
		s.askScores[role] = score
	}
	return score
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
