// Package eval scores a solver on problems with published answers.
//
// [Score] gives an [Outcome] for each problem, and [Report] sums them up.
package eval

import (
	"letx/core"
	"letx/core/mixedsp"
	"letx/lab/corpus"
	"letx/lab/overlap"
)

// Exact reports whether got is the published answers and nothing else, in any order, at their printed precision.
func Exact(got, want []float64) bool {
	return mixedsp.Answers{Values: want}.Compare(got) == mixedsp.Exact
}

// Covers reports whether every published answer is among got.
func Covers(got, want []float64) bool {
	return mixedsp.Answers{Values: want}.Compare(got) >= mixedsp.Covers
}

// Outcome is how the solver did on one problem.
type Outcome struct {
	Problem corpus.Problem
	Result  core.Result
	Match   mixedsp.Match
	Cause   Cause // of a wrong one, once Diagnose has run
	Twin    bool  // training had a problem with nearly the same words
}

// Score solves each problem that has answers, from its text alone. Seen has the texts of the training data, if known.
func Score(solver *core.Solver, problems []corpus.Problem, seen *overlap.Index) []Outcome {
	var outcomes []Outcome
	for _, p := range problems {
		if len(p.Answers) == 0 {
			continue
		}
		result := solver.Solve(p.Text)
		outcomes = append(outcomes, Outcome{
			Problem: p,
			Result:  result,
			Match:   result.Match(mixedsp.Answers{Values: p.Answers, OfUnknowns: p.OfUnknowns}),
			Twin:    seen.HasTwin(overlap.Of(p.Text)),
		})
	}
	return outcomes
}
