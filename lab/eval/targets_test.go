package eval_test

import (
	"fmt"
	"testing"

	"letx/core"
	"letx/lab/corpus"
	"letx/lab/datatest"
	"letx/lab/eval"
	"letx/lab/overlap"
	"letx/lab/train"
)

func load(t *testing.T, file, ids string) []corpus.Problem {
	t.Helper()
	problems, err := corpus.Load(datatest.Path(t, "data/"+file) + "@" + ids)
	if err != nil {
		t.Fatal(err)
	}
	return problems
}

func explicitOnly(training, test []corpus.Problem) []eval.Outcome {
	set := train.Prepare(train.Data{Explicit: training, Exclude: test})
	return eval.Score(core.NewSolver(set.Fit(train.Defaults())), test, &overlap.Index{})
}

func TestALG514ReachesThePaper(t *testing.T) {
	var outcomes []eval.Outcome
	for fold := range 5 {
		var training []corpus.Problem
		for other := 1; other < 5; other++ {
			training = append(training, load(t, "alg514/kushman.json", fmt.Sprintf("kushman-fold-%d.txt", (fold+other)%5))...)
		}
		outcomes = append(outcomes, explicitOnly(training, load(t, "alg514/kushman.json", fmt.Sprintf("kushman-fold-%d.txt", fold)))...)
	}
	if got := eval.Count(outcomes, nil); got.Problems != 514 || got.Accuracy() < 78.4 {
		t.Errorf("%+v, %.1f%%", got, got.Accuracy())
	}
}

func TestDRAW1KReachesThePaper(t *testing.T) {
	outcomes := explicitOnly(load(t, "draw1k/draw.json", "draw-train.txt"), load(t, "draw1k/draw.json", "draw-test.txt"))
	if got := eval.Count(outcomes, nil); got.Problems != 200 || got.Accuracy() < 55 {
		t.Errorf("%+v, %.1f%%", got, got.Accuracy())
	}
}
