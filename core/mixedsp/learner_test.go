package mixedsp_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"letx/core"
	"letx/core/algebra"
	"letx/core/beam"
	"letx/core/mixedsp"
	"letx/core/template"
	"letx/core/weights"
)

var config = mixedsp.Config{Epochs: 6, Gamma: 0.5, K: 10, Budget: 10_000, Seed: 1, Margin: 2000}

func implicit(t *testing.T, text string, answers ...float64) mixedsp.Example {
	t.Helper()
	p, refusal := core.Read(text)
	if refusal != nil {
		t.Fatal(refusal)
	}
	return mixedsp.Example{Problem: p, Answers: mixedsp.Answers{Values: answers}}
}

func explicit(t *testing.T, text, equations string) mixedsp.Example {
	t.Helper()
	x := implicit(t, text)
	system, err := algebra.Parse(equations)
	if err != nil {
		t.Fatal(err)
	}
	options, err := template.Induce(system, nil, x.Problem.Quantities)
	if err != nil {
		t.Fatal(err)
	}
	x.Gold = mixedsp.Gold(x.Problem, options[0])
	return x
}

func basics(t *testing.T) []mixedsp.Example {
	t.Helper()
	return []mixedsp.Example{
		explicit(t, "Ann has 9 pens and gets 5 more. How many has she now?", "x = 9 + 5"),
		explicit(t, "Bo has 8 pens and loses 3. How many has he now?", "x = 8 - 3"),
		explicit(t, "A crate holds 6 jars. What do 7 crates hold?", "x = 6 * 7"),
		explicit(t, "The sum of a pair is 30 and its difference is 8. Find both.", "x + y = 30; x - y = 8"),
	}
}

func train(examples []mixedsp.Example, config mixedsp.Config) *core.Model {
	m := &core.Model{}
	mixedsp.Train(&m.Model, examples, config, func() {})
	return m
}

func answer(m *core.Model, text string) string {
	var values []string
	for _, a := range core.NewSolver(m).Solve(text).Answers {
		values = append(values, a.Value)
	}
	return fmt.Sprint(values)
}

func TestExplicitExamplesCarryOverToOtherNumbers(t *testing.T) {
	m := train(basics(t), config)
	for text, want := range map[string]string{
		"Cy has 20 pens and gets 13 more. How many has he now?":        "[33]",
		"Cy has 20 pens and loses 13. How many has he now?":            "[7]",
		"A crate holds 20 jars. What do 13 crates hold?":               "[260]",
		"The sum of a pair is 20 and its difference is 14. Find both.": "[17 3]",
	} {
		if got := answer(m, text); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestAnswersAloneTeachANewWording(t *testing.T) {
	const unseen = "Di has 11 pens and multiplies them by 4. How many has she now?"
	lesson := implicit(t, "Cy has 7 pens and multiplies them by 3. How many has he now?", 21)
	if got := answer(train(basics(t), config), unseen); got == "[44]" {
		t.Fatal("it needs no lesson, so this test shows nothing")
	}
	if got := answer(train(append(basics(t), lesson), config), unseen); got != "[44]" {
		t.Errorf("got %s, want [44]", got)
	}
}

func TestWhenImplicitExamplesChangeTheWeights(t *testing.T) {
	const text = "Cy has 50 pens and loses 12. How many has he now?"
	for name, c := range map[string]struct {
		answers []float64
		changes bool
	}{
		"already right":      {[]float64{38}, false},
		"a match":            {[]float64{600}, true},
		"one of two values":  {[]float64{19}, true},
		"one of two answers": {[]float64{600, 1234}, true},
		"no match":           {[]float64{1234}, false},
	} {
		m := train(basics(t), config)
		before := maps.Collect(m.Weights.All())
		learner := mixedsp.Learner{Config: config, Model: &m.Model}
		learner.Margin = 0
		said := learner.Learn(implicit(t, text, c.answers...))
		if changed := !maps.Equal(before, maps.Collect(m.Weights.All())); changed != c.changes || said != c.changes {
			t.Errorf("%s: changed %v, said %v, want %v", name, changed, said, c.changes)
		}
	}
}

func TestGammaDelaysImplicitExamples(t *testing.T) {
	lesson := implicit(t, "Zebras number 7 and are multiplied by 3. How many has he now?", 4)
	for gamma, want := range map[float64]bool{0: true, 0.5: true, 1.01: false} {
		c := config
		c.Gamma = gamma
		m := train(append(basics(t), lesson), c)
		plain := train(basics(t), c)
		learned := false
		for _, observation := range lesson.Problem.Whole {
			learned = learned || len(m.Weights.Row(observation)) > 0 && len(plain.Weights.Row(observation)) == 0
		}
		if learned != want {
			t.Errorf("γ = %v: learned the lesson's words: %v, want %v", gamma, learned, want)
		}
	}
}

func TestTrainReturnsTheAverage(t *testing.T) {
	// One example that can never reach the margin is updated alike in each step: w, 2w, … 5w average to 3w.
	x := explicit(t, "Bo has 8 pens and loses 3. How many has he now?", "x = 8 - 3")
	c := config
	c.Epochs, c.Margin = 5, 1<<30
	var once beam.Model
	once.Add(x.Gold.Template)
	(&mixedsp.Learner{Config: c, Model: &once}).Learn(x)
	want := map[weights.Feature]int32{}
	for f, w := range once.Weights.All() {
		want[f] = 3 * w
	}
	if got := maps.Collect(train([]mixedsp.Example{x}, c).Weights.All()); len(got) == 0 || !maps.Equal(got, want) {
		t.Errorf("the %d weights are not the average", len(got))
	}
}

func TestCompare(t *testing.T) {
	for _, c := range []struct {
		published, values []float64
		want              mixedsp.Match
	}{
		{[]float64{3, 5}, []float64{5, 3}, mixedsp.Exact},
		{[]float64{3}, []float64{5, 3}, mixedsp.Covers},
		{[]float64{3, 5}, []float64{3}, mixedsp.Partial},
		{[]float64{3, 3}, []float64{3, 5}, mixedsp.None},
		{[]float64{8.7}, []float64{8.66}, mixedsp.Exact},
		{[]float64{8.7}, []float64{8.64}, mixedsp.None},
		{[]float64{8}, []float64{8.04}, mixedsp.None},
		{[]float64{0.1}, []float64{0.14}, mixedsp.None},
		{[]float64{3}, nil, mixedsp.None},
	} {
		if got := (mixedsp.Answers{Values: c.published}).Compare(c.values); got != c.want {
			t.Errorf("%v against %v: got %d, want %d", c.values, c.published, got, c.want)
		}
	}
}

func TestAnswersTeachWhatIsAsked(t *testing.T) {
	examples := basics(t)
	for question, answers := range map[string][]float64{"Find the larger.": {19}, "Find the smaller.": {11}, "Find their product.": {209}, "Find both.": {19, 11}} {
		x := explicit(t, "The sum of a pair is 30 and its difference is 8. "+question, "x + y = 30; x - y = 8")
		x.Answers.Values = answers
		examples = append(examples, x)
	}
	slices.SortFunc(examples, func(a, b mixedsp.Example) int { return strings.Compare(a.Problem.Doc.Source, b.Problem.Doc.Source) })
	m := train(examples, config)
	for question, want := range map[string]string{"Find the larger.": "[17]", "Find the smaller.": "[3]", "Find their product.": "[51]", "Find both.": "[17 3]"} {
		if got := answer(m, "The sum of a pair is 20 and its difference is 14. "+question); got != want {
			t.Errorf("%s got %s, want %s", question, got, want)
		}
	}
}
