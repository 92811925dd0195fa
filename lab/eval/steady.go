package eval

import (
	"fmt"
	"math/rand/v2"

	"letx/core"
	"letx/core/algebra"
	"letx/core/beam"
	"letx/core/mixedsp"
	"letx/lab/vary"
)

// Steadiness counts how many right answers stay right when the problem is varied.
type Steadiness struct{ Renumbered, Distracted Tally }

// Vary asks each problem that was right again, three times in each way.
func Vary(solver *core.Solver, outcomes []Outcome) (s Steadiness) {
	const times = 3
	random := rand.New(rand.NewPCG(1, 0))
	try := func(t *Tally, text string, want []float64) {
		if t.Problems++; beam.SameAnswers(unrounded(solver.Solve(text)), want) {
			t.Exact++
		}
	}
	for _, o := range outcomes {
		if o.Match != mixedsp.Exact || o.Result.Parts != nil {
			continue
		}
		p := vary.Problem{Text: o.Problem.Text, System: o.Result.System, Values: unrounded(o.Result)}
		for _, a := range o.Result.Answers {
			p.Asked = append(p.Asked, a.Asked)
		}
		for range times {
			try(&s.Distracted, vary.Distract(p.Text, random), p.Values)
			if varied, ok := vary.Numbers(p, random); ok {
				try(&s.Renumbered, varied.Text, varied.Values)
			}
		}
	}
	return s
}

func unrounded(r core.Result) (values []float64) {
	for _, a := range r.Answers {
		values = append(values, algebra.Approximate(a.Exact, nil))
	}
	return values
}

func (s Steadiness) String() string {
	return fmt.Sprintf("still right with other names and numbers: %.1f%% of %d\nstill right with an irrelevant sentence: %.1f%% of %d\n",
		s.Renumbered.Accuracy(), s.Renumbered.Problems, s.Distracted.Accuracy(), s.Distracted.Problems)
}
