package core

import (
	"slices"

	"letx/core/beam"
	"letx/core/explain/label"
	"letx/core/features"
	"letx/core/quantity"
)

// inTimeOrder drops the derivations in which something ends before it starts, unless that would leave none.
func inTimeOrder(p *features.Problem, derivations []beam.Derivation) []beam.Derivation {
	var clocks []float64
	for i, q := range p.Quantities {
		if q.Unit == label.Clock {
			clocks = append(clocks, p.Amounts[i])
		}
	}
	if clocks == nil || p.Question.Dimension != quantity.Time && p.Question.Dimension != quantity.Unknown {
		return derivations
	}
	// The answer must lie between low and high.
	low, high := 0.0, slices.Max(clocks)
	switch order := askedMoment(p); {
	case len(clocks) == 1 && order > 0:
		low, high = high, high+24
	case len(clocks) == 1 && order < 0:
		low = high - 24
	case len(clocks) != 2 || len(p.Quantities) != 2: // and so asks for more than the time between two
		return derivations
	}
	kept := slices.DeleteFunc(slices.Clone(derivations), func(d beam.Derivation) bool {
		timed := slices.ContainsFunc(d.Alignment, func(i int) bool { return p.Quantities[i].Unit == label.Clock })
		return !timed || d.Answers[0] <= low || d.Answers[0] >= high
	})
	if len(kept) == 0 {
		return derivations
	}
	return kept
}

// askedMoment returns +1 if the question asks when something ends, −1 if when it starts, and otherwise 0.
// The time that the text gives must be the other end.
func askedMoment(p *features.Problem) int {
	when, order := false, 0
	for i, t := range p.Doc.Tokens {
		asking := p.Doc.Sentences[t.Sentence].Question
		when = when || asking && (t.Word == "when" || t.Word == "time" && i > 0 && p.Doc.Tokens[i-1].Word == "what")
		switch {
		case !when || order != 0:
		case endWords[t.Lemma]:
			order = +1
		case startWords[t.Lemma]:
			order = -1
		}
	}
	// "He arrives at 9 and stays for 2 hours. When does he leave?"
	if order < 0 && statesWith(p, stayWords) || order > 0 && !statesWith(p, startWords) {
		return 0
	}
	return order
}
