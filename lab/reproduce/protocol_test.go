package reproduce

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"letx/core/mixedsp"
	"letx/lab/corpus"
	"letx/lab/train"
)

func story(a int, verb string, b, answer int, equations ...string) corpus.Problem {
	return corpus.Problem{
		Text:    fmt.Sprintf("Ann has %d shells and %s %d. How many shells has she now?", a, verb, b),
		Answers: []float64{float64(answer)}, OfUnknowns: true, Equations: equations,
	}
}

// tiny has equations for "finds" and "loses", and only answers for two made-up verbs, on which it is tested.
func tiny() *Data {
	var explicit, answered, tests []corpus.Problem
	for i := range 6 {
		a, b := 20+7*i, 3+i
		explicit = append(explicit, story(a, "finds", b, a+b, fmt.Sprintf("x = %d + %d", a, b)))
		explicit = append(explicit, story(a+1, "loses", b, a+1-b, fmt.Sprintf("x = %d - %d", a+1, b)))
		answered = append(answered, story(a+2, "blicks", b, a+2+b), story(a+3, "frops", b, a+3-b))
		tests = append(tests, story(a+4, "blicks", b, a+4+b), story(a+5, "frops", b, a+5-b))
	}
	d := &Data{standIn: implicit(append(answered, story(9, "wants", 4, 1000)), nil)}
	d.alg = []*split{d.newSplit(explicit, map[test][]corpus.Problem{alg514: tests})}
	d.draw = []*split{d.newSplit(explicit, map[test][]corpus.Problem{drawDev: tests, drawTest: explicit[:1]})}
	return d
}

func TestEachProtocolGetsItsSupervision(t *testing.T) {
	d := tiny()
	d.mined = d.standIn[:3]
	for how, want := range map[protocol]struct{ templates, explicit, implicit int }{
		explicitOnly: {2, 12, 0}, pseudoOnly: {2, 12, 0}, implicitOnly: {2, 0, 13}, explicitPseudo: {2, 24, 0},
		mixed: {2, 12, 13}, mixedMined: {2, 12, 3}, allTemplates: {2, 0, 12}, fiveAndAnswers: {0, 2, 10}, fiveAlone: {0, 2, 0},
	} {
		templates, examples := trial{protocol: how, split: d.alg[0]}.supervision(d)
		explicit := (&train.Set{Examples: examples}).Explicit()
		if len(templates) != want.templates || explicit != want.explicit || len(examples)-explicit != want.implicit {
			t.Errorf("%s: %d templates and %d examples, %d of them explicit; want %+v", how, len(templates), len(examples), explicit, want)
		}
	}
}

func TestAnswersTeachWhatEquationsDidNot(t *testing.T) {
	d := tiny()
	for _, how := range []protocol{explicitOnly, pseudoOnly, implicitOnly, explicitPseudo, mixed} {
		got := trial{how, d.alg[0], train.Defaults().Config}.run(d)[alg514]
		if got.Problems != 12 || (got.Exact == 12) != (how != explicitOnly) {
			t.Errorf("%s: %+v", how, got)
		}
	}
}

func TestTrainingLosesWhatOverlapsATest(t *testing.T) {
	if got := len(tiny().draw[0].examples); got != 11 {
		t.Errorf("%d examples, want 11 of the 12", got)
	}
}

func TestPseudoPicksAnyMatchAndNoOther(t *testing.T) {
	// 4 + 5 and 13 − 4 are both 9.
	problem := corpus.Problem{Text: "Bo has 13 cards, 4 pens and 5 cups. How many is that?", Answers: []float64{9}}
	all := exhaust(implicit([]corpus.Problem{problem}, nil), tiny().alg[0].templates)
	if len(all[0].matches) != 2 || !all[0].ambiguous() || all[0].cut {
		t.Fatalf("%+v", all[0])
	}
	picked := map[uint64]bool{}
	for seed := range uint64(20) {
		allowed := pseudo(all, rand.New(rand.NewPCG(seed, 0)))[0].Gold.Allowed
		picked[allowed[0]|allowed[1]] = true
	}
	if len(picked) != 2 || !picked[0b011] || !picked[0b110] {
		t.Errorf("the quantities picked, as bits: %v", picked)
	}
}

func TestRepresentativesAreOfTheCommonestTemplates(t *testing.T) {
	s := tiny().draw[0] // has lost one sum to the test
	for seed := range uint64(5) {
		places := representatives(s, 1, rand.New(rand.NewPCG(seed, 0)))
		if x := s.examples[places[0]]; len(places) != 1 || x.Answers.Values[0] > x.Problem.Amounts[0] {
			t.Errorf("%v: %s", places, x.Problem.Doc.Source)
		}
	}
}

func TestStandInsAreAnswerOnlyMAWPSThenSolvedDolphin(t *testing.T) {
	solved := []string{"x = 1"}
	var ids []string
	for _, p := range standIns([]corpus.Problem{{ID: "m1", Equations: solved}, {ID: "m2"}}, []corpus.Problem{{ID: "d1"}, {ID: "d2", Equations: solved}}) {
		ids = append(ids, p.ID)
	}
	if !slices.Equal(ids, []string{"m2", "d2"}) {
		t.Error(ids)
	}
}

func TestExperimentsShareTheirModels(t *testing.T) {
	d := tiny()
	alone, with := NewPlan(d, 2, []string{"main"}).Models(), NewPlan(d, 2, []string{"main", "gamma"}).Models()
	// Five protocols on two splits; then four values of γ besides the default, each scored on dev and test.
	if alone != 2*5*2 || with != alone+2*4 {
		t.Errorf("%d and %d models", alone, with)
	}
}

func TestSeedsGiveTrialsOfTheirOwn(t *testing.T) {
	var configs []mixedsp.Config
	for _, trial := range NewPlan(tiny(), 3, []string{"weak"}).stages[0].trials {
		if trial.protocol == allTemplates {
			configs = append(configs, trial.config)
		}
	}
	if len(configs) != 3 || configs[0].Seed != 1 || configs[2].Seed != 3 || configs[0].Gamma != 0 {
		t.Errorf("%+v", configs)
	}
}
