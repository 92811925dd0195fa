package eval

import (
	"math/big"
	"slices"
	"strings"

	"letx/core"
	"letx/core/algebra"
	"letx/core/beam"
	"letx/core/features"
	"letx/core/mixedsp"
	"letx/core/template"
)

// Cause is the first stage at which the right answer was lost.
type Cause string

// The causes, in the order of the stages.
const (
	Refused    Cause = "the text was refused"
	Misread    Cause = "a number misread"
	NoTemplate Cause = "no template fits"
	Lost       Cause = "lost from the beam"
	Outranked  Cause = "outranked"
	Misasked   Cause = "wrong thing asked"
)

var causes = []Cause{Refused, Misread, NoTemplate, Lost, Outranked, Misasked}

// Diagnose gives each wrong outcome its cause. It is surest where the problem has equations. With answers alone a
// misread number cannot be told, and a template may fit by luck.
func Diagnose(m *core.Model, k int, outcomes []Outcome) {
	var space beam.Space
	for i, o := range outcomes {
		if o.Match == mixedsp.Exact {
			continue
		}
		outcomes[i].Cause = Refused
		if p, refusal := core.Read(o.Problem.Text); refusal == nil && o.Result.Status != core.Refused {
			space.Reset(&m.Model, p)
			outcomes[i].Cause = diagnose(m, k, &space, p, o)
		}
	}
}

func diagnose(m *core.Model, k int, space *beam.Space, p *features.Problem, o Outcome) Cause {
	answers := mixedsp.Answers{Values: o.Problem.Answers, OfUnknowns: o.Problem.OfUnknowns}
	search := func(k int, accept func(*beam.Derivation) bool) []beam.Derivation {
		return space.Search(beam.Query{K: k, Budget: k * core.WorkPerTemplate, Keep: 1, Accept: accept}).Best
	}
	if best := search(k, nil); len(best) > 0 && !answers.OfUnknowns &&
		slices.ContainsFunc(space.Choices(&best[0]), func(c beam.Scored) bool { return answers.Compare(c.Values) == mixedsp.Exact }) {
		return Misasked
	}
	if system, err := algebra.Parse(strings.Join(o.Problem.Equations, ";")); err == nil {
		return byEquations(m, k, space, p, system)
	}
	fits := func(d *beam.Derivation) bool { return answers.Reached(p, d) >= mixedsp.Covers }
	switch {
	case search(k, fits) != nil:
		return Outranked
	case search(m.Size(), fits) != nil:
		return Lost
	}
	return NoTemplate
}

func byEquations(m *core.Model, k int, space *beam.Space, p *features.Problem, system algebra.System) Cause {
	options, _ := template.Induce(system, nil, p.Quantities)
	options = slices.DeleteFunc(options, func(a template.Aligned) bool { return m.Own(a.Template) == nil && hasStray(a.Template) })
	cause := Misread
	for _, option := range options {
		switch rank := space.Rank(option.Template); {
		case rank >= 0 && rank < k:
			return Outranked
		case rank >= 0:
			cause = Lost
		case cause == Misread:
			cause = NoTemplate
		}
	}
	return cause
}

// hasStray reports whether t has a constant that no formula has, and so is a number that was not found in the text.
func hasStray(t *template.Template) (stray bool) {
	usual := strings.Fields("0 1 2 3 4 5 6 9 10 16 32 90 100 180 360 0.01 0.5")
	t.Equations.Walk(func(e *algebra.Expr) {
		stray = stray || e.Op == algebra.Num && !slices.Contains(usual, algebra.FormatRat(new(big.Rat).Abs(e.Value)))
	})
	return stray
}
