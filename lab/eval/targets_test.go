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
	"letx/model"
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

func TestShippedModelMeetsItsTargets(t *testing.T) {
	m, err := model.Shipped()
	if err != nil {
		t.Fatal(err)
	}
	solver := core.NewSolver(m)
	atLeast := func(what string, got, want float64) {
		if !(got >= want) {
			t.Errorf("%s: %.1f%%, want %.0f%% or more", what, got, want)
		}
	}
	dev, err := corpus.Load(datatest.Path(t, "textbook/dev.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	outcomes := eval.Score(solver, dev, &overlap.Index{})
	atLeast("textbook dev", eval.Count(outcomes, nil).Accuracy(), 70)
	for _, o := range outcomes {
		if topic := eval.Count(outcomes, func(other eval.Outcome) bool { return other.Problem.Topic == o.Problem.Topic }); topic.Problems >= 10 {
			atLeast(o.Problem.Topic, topic.Accuracy(), 50)
		}
	}
	solved := eval.Count(outcomes, func(o eval.Outcome) bool { return o.Result.Status == core.Solved })
	atLeast("right among those marked solved", solved.Accuracy(), 95)
	atLeast("marked solved", 100*float64(solved.Problems)/float64(len(outcomes)), 55)
	steady := eval.Vary(solver, outcomes)
	atLeast("with other names and numbers", steady.Renumbered.Accuracy(), 90)
	atLeast("with an irrelevant sentence", steady.Distracted.Accuracy(), 90)

	accuracy := func(problems []corpus.Problem) float64 {
		return eval.Count(eval.Score(solver, problems, &overlap.Index{}), nil).Accuracy()
	}
	atLeast("DRAW-1K test", accuracy(load(t, "draw1k/draw.json", "draw-test.txt")), 68)
	var asdiv []corpus.Problem
	for fold := range 5 {
		asdiv = append(asdiv, load(t, "asdiv/ASDiv.xml", fmt.Sprintf("nfolds/asdiv-a/fold%d.txt", fold))...)
	}
	atLeast("ASDiv-A", accuracy(asdiv), 75)
}
