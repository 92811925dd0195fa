package train_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"letx/core"
	"letx/lab/corpus"
	"letx/lab/eval"
	"letx/lab/overlap"
	"letx/lab/train"
)

func problem(text, equations string, answers ...float64) corpus.Problem {
	return corpus.Problem{ID: text, Text: text, Equations: strings.Split(equations, ";"), Answers: answers}
}

func TestEachProblemMeetsItsFate(t *testing.T) {
	set := train.Prepare(train.Data{MinCount: 2, Exclude: []corpus.Problem{{Text: "Di has 40 hens and sells 15. How many now?"}}, Explicit: []corpus.Problem{
		problem("Al has 9 cats and loses 4. How many now?", "x + 4 = 9", 5),
		problem("Bo has 8 dogs and loses 3. How many now?", "x = 8 - 3", 5),
		problem("Cy has 7 pigs and loses 5. How many now?", "x = 7 - 5", 2),
		problem("cy has 7 pigs and loses 5 how many now", "x = 7 - 5", 2),
		problem("Ed has 40 hens and sells 15. How many now?", "x = 40 - 15", 25),
		problem("How many cats?", "x = 1", 1),
		problem("Share 12 plums among 4 pals. How many each?", "x = 12/4", 3),
		problem("Fi has 6 hats and gets 5. How many now?", "x = 6 - 5", 11),
		problem("Gus has 6 caps and gets 7. How many now?", "x = 6 +"),
	}})
	var fates []train.Fate
	for _, n := range set.Notes {
		fates = append(fates, n.Fate)
	}
	if want := []train.Fate{train.Repeat, train.Overlap, train.Unreadable, train.Rare, train.Demoted, train.Unlabelled}; !slices.Equal(fates, want) {
		t.Errorf("got %q", fates)
	}
	// The three that remain share a template, in the form that two of them wrote.
	if form := set.Examples[0].Gold.Template.String(); set.Explicit() != 3 || len(set.Examples) != 4 || !strings.HasPrefix(form, "x = ") {
		t.Errorf("%d explicit of %d, written %s", set.Explicit(), len(set.Examples), form)
	}
}

func TestCompositionReachesAnUnseenSystem(t *testing.T) {
	const sum, gap, ratio = "Two numbers add up to %d. ", "One number is %d more than the other. ", "One number is %d times the other. "
	var explicit []corpus.Problem
	for n := 3; n < 9; n++ {
		explicit = append(explicit,
			problem(fmt.Sprintf(sum+gap+"Find both.", 9*n, n), fmt.Sprintf("x + y = %d; x = y + %d", 9*n, n)),
			problem(fmt.Sprintf(sum+ratio+"Find both.", 5*n+5, n), fmt.Sprintf("x + y = %d; x = %dy", 5*n+5, n)),
			problem(fmt.Sprintf(ratio+sum+"Find both.", n, 7*n+7), fmt.Sprintf("x + y = %d; x = %dy", 7*n+7, n)),
			problem(fmt.Sprintf(gap+sum+"Find both.", n, 7*n), fmt.Sprintf("x + y = %d; x = y + %d", 7*n, n)))
	}
	unseen := []corpus.Problem{{Text: fmt.Sprintf(gap+ratio+"Find both.", 21, 4), Answers: []float64{28, 7}}}
	for compose, lacksTemplate := range map[int]bool{0: true, 3: false} {
		config := train.Defaults()
		config.Compose = compose
		m := train.Prepare(train.Data{Explicit: explicit}).Fit(config)
		outcomes := eval.Score(core.NewSolver(m), unseen, &overlap.Index{})
		eval.Diagnose(m, config.K, outcomes)
		if got := outcomes[0].Cause; (got == eval.NoTemplate) != lacksTemplate {
			t.Errorf("--compose %d: %v, %q", compose, outcomes[0].Result.Equations, got)
		}
	}
}

func TestAShrunkModelIsSmallAndStillSolves(t *testing.T) {
	var explicit []corpus.Problem
	for n := 3; n < 15; n++ {
		explicit = append(explicit,
			problem(fmt.Sprintf("Al has %d cats and loses %d. How many now?", 3*n+1, n), fmt.Sprintf("x = %d - %d", 3*n+1, n)),
			problem(fmt.Sprintf("Al has %d cats and finds %d. How many now?", 3*n+2, n), fmt.Sprintf("x = %d + %d", 3*n+2, n)))
	}
	unseen := []corpus.Problem{
		{Text: "Al has 70 cats and loses 21. How many now?", Answers: []float64{49}},
		{Text: "Al has 70 cats and finds 21. How many now?", Answers: []float64{91}},
	}
	size := func(m *core.Model) int { return len(maps.Collect(m.Weights.All())) }
	set, config := train.Prepare(train.Data{Explicit: explicit}), train.Defaults()
	config.Dropout = 0.3
	config.Keep = size(set.Fit(config)) / 4
	m := set.Fit(config)
	// Weights that tie with the last one kept are kept too.
	if right := eval.Count(eval.Score(core.NewSolver(m), unseen, &overlap.Index{}), nil).Accuracy(); size(m) > config.Keep*11/10 || right < 100 {
		t.Errorf("%d weights for %d, and %.0f%% right", size(m), config.Keep, right)
	}
}
