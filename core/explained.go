package core

import (
	"cmp"
	"strings"

	"letx/core/algebra"
	"letx/core/explain"
	"letx/core/explain/label"
	"letx/core/features"
)

var roundingSteps = map[RoundingMode]explain.Kind{RoundUp: explain.RoundUp, RoundDown: explain.RoundDown, RoundNearest: explain.Round}

// LeftOut reports whether to tell the reader that q was not used. The "two" of "two cars" or "two numbers" shapes the
// equations without appearing in them, so saying that of a small number in words would often be false.
func (q Quantity) LeftOut() bool {
	word := strings.ToLower(q.Text)
	return !q.Used && word != "one" && word != "two" && word != "three"
}

// explain adds what a reader needs beside the numbers: labels, units, a sentence, steps and a picture.
// p is nil for typed equations. The answers must be final, rounding included.
func (r *Result) explain(p *features.Problem) {
	if len(r.Answers) == 0 {
		return
	}
	var story *label.Story
	if p != nil {
		story = label.New(p.Doc, p.Quantities)
	}
	solution := r.name(story)
	r.Steps, r.Picture = solution.Steps(), solution.Draw()
	for i := range r.Alternatives {
		r.Alternatives[i].name(story)
	}
}

// name gives a reading its labels, units and sentence. What has no name in the story is labelled as it is written.
func (r *Reading) name(story *label.Story) *explain.Solution {
	s := &explain.Solution{Story: story, System: r.System}
	for _, u := range r.Unknowns {
		s.Unknowns = append(s.Unknowns, explain.Value{Exact: u.Exact, Number: u.Number})
	}
	for _, a := range r.Answers {
		s.Answers = append(s.Answers, explain.Answer{
			Value: explain.Value{Exact: a.Exact, Number: a.Number}, Asked: a.Asked,
			Rounding: roundingSteps[a.Rounding.Mode], Places: a.Rounding.Places,
		})
	}
	names := s.Name()
	if story == nil {
		return s
	}
	for i, name := range names.Unknowns {
		u := &r.Unknowns[i]
		u.Label, u.Unit = cmp.Or(name.Label(), u.Name), name.Unit.Words(u.Number == 1)
	}
	for i, name := range names.Answers {
		a := &r.Answers[i]
		a.Label, a.Unit = cmp.Or(name.Label(), a.Label), cmp.Or(name.Unit.Words(a.Number == 1), a.Unit)
		a.Money = name.Unit.IsMoney()
		if name.Unit.Name == label.Clock {
			a.Time = story.TimeOfDay(a.Number)
		}
		if exact := s.Answers[i].Exact; exact.Op == algebra.Num && exact.Fraction {
			a.Exact, a.Value = exact, exact.Numeral()
		}
	}
	r.Sentence = s.Sentence()
	return s
}
