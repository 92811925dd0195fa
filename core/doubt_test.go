package core_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"letx/core"
	"letx/lab/corpus"
	"letx/lab/datatest"
)

func TestDoubtsKeepAResultFromBeingSolved(t *testing.T) {
	for text, want := range map[string]core.Code{
		"A box holds 24 pencils. Ben buys some boxes for $6. How many pencils does he buy?":              core.MissingFact,
		"A rectangle has a length of 12 cm. What is its area?":                                           core.MissingFact,
		"Tom has 15 apples. He gives some to Ann. How many apples does he have left?":                    core.MissingFact,
		"The sum of two numbers is 90 and their difference is 16.":                                       core.NoQuestion,
		"Ida has 14 red hats and 9 blue hats. How many kites does Omar have?":                            core.MissingFact,
		"A class has 31 pupils. There are 6 more girls than boys. How many boys are there in the class?": core.Impossible,
		"A triangle has sides of 2 cm, 3 cm and 10 cm. Find its perimeter.":                              core.Impossible,
		"Two angles are complementary. One is 110 degrees. Find the other.":                              core.Impossible,
		"Find the area of a circle of radius 5 cm. Give your answer in terms of π.":                      core.InTermsOfPi,
	} {
		if r := shipped().Solve(text); r.Status != core.Unsure || r.Reason.Code != want {
			t.Errorf("%s: got %s, %v, %v", text, r.Status, r.Reason, r.Equations)
		}
	}
}

func TestOnlyTheFasterCanCatchUp(t *testing.T) {
	for _, story := range []string{
		"Mia cycles off at %d km/h. Two hours later Leo sets out after her at %d km/h. When will Leo overtake Mia?",
		"A train leaves at %d mph. Two hours later a bus leaves the same place at %d mph. How long will the bus take to catch the train?",
	} {
		if r := shipped().Solve(fmt.Sprintf(story, 30, 20)); r.Status == core.Solved || r.Reason.Code != core.Impossible {
			t.Errorf("the slower chases: %s: got %s, %v", story, r.Status, r.Reason)
		}
		if r := shipped().Solve(fmt.Sprintf(story, 20, 30)); r.Reason != nil && r.Reason.Code == core.Impossible {
			t.Errorf("the faster chases: %s: got %v", story, r.Reason)
		}
	}
}

func TestAnAnswerToAnotherQuestionIsNeverSolved(t *testing.T) {
	for text, want := range map[string]float64{
		"A dog is 5 years older than a cat. Two years ago, the dog was twice the cat's age. How old will the dog be next year?":                                    13,
		"There are 19 fewer boys than girls in a club. There are 44 boys. How many children are in the club?":                                                      107,
		"A farm has 50 animals. There are 8 more goats than cows. How many cows are there?":                                                                        21,
		"In a class 40% are boys. There are 12 boys. How many pupils are in the class?":                                                                            30,
		"Sam builds a shed in 4 days, and Tony builds one in 6 days. How many days will they need to build 5 sheds if they work together?":                         12,
		"At a game, 1,200 fans paid either $6 for standing room or $10 for seats. Receipts were $8,720. How many more standing room tickets than seats were sold?": 440,
	} {
		if r := shipped().Solve(text); r.Status == core.Solved && r.Answers[0].Number != want {
			t.Errorf("%s: got %v from %v", text, r.Answers, r.Equations)
		}
	}
}

func TestASideOfTheEquationIsGivenWhereTheUnknownIsOfAnotherKind(t *testing.T) {
	for text, want := range map[string]float64{
		"Beth has $200 and saves $15 a week. Her brother has $410 and spends $20 a week. How much will each have when their amounts are equal?":          290,
		"A bus takes 6 hours for a trip that a car makes in 4.5 hours. The car's speed is 16 mph greater than the bus's. How long is the trip in miles?": 288,
	} {
		if r := shipped().Solve(text); len(r.Answers) != 1 || r.Answers[0].Number != want {
			t.Errorf("%s: got %v from %v", text, r.Answers, r.Equations)
		}
	}
}

func TestRivalReadingsHaveNoNegativeLengths(t *testing.T) {
	r := shipped().Solve("The length of a rectangle is 3 m more than its width. Its area is 54 square meters. Find its width.")
	if len(r.Alternatives) == 0 {
		t.Fatal("there are no rivals to look at")
	}
	for _, rival := range r.Alternatives {
		if slices.ContainsFunc(rival.Unknowns, func(u core.Unknown) bool { return u.Number < 0 }) {
			t.Errorf("%v gives %v", rival.Equations, rival.Unknowns)
		}
	}
}

func TestSharedTextsWithNoAnswerGetAReasonOfTheirOwn(t *testing.T) {
	texts, err := corpus.Load(datatest.Path(t, "inputs/unanswerable.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range texts {
		if r := shipped().Solve(p.Text); r.Status == core.Solved || r.Reason.Code == core.LowConfidence {
			t.Errorf("%s: %v, %v", p.Text, r.Equations, r.Reason)
		}
	}
}

// The texts are model-written.
func TestFreshTextsWithNoAnswerAreNeverSolved(t *testing.T) {
	texts, err := corpus.Load("testdata/unanswerable.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	fitting := map[string][]core.Code{
		"missing": {core.MissingFact, core.ManySolutions}, "unrelated": {core.MissingFact},
		"clash": {core.Clash, core.NoSolution}, "impossible": {core.Impossible, core.NoSolution},
	}
	all, named := map[string]int{}, map[string]int{}
	for _, p := range texts {
		half, _, _ := strings.Cut(p.ID, "-")
		all[half]++
		if r := shipped().Solve(p.Text); r.Status == core.Solved {
			t.Errorf("%s is solved", p.ID)
		} else if slices.Contains(fitting[p.Topic], r.Reason.Code) {
			named[half]++
		}
	}
	for half, n := range all {
		if t.Logf("%s: %d of %d have a reason of the right kind", half, named[half], n); 4*named[half] < 3*n {
			t.Errorf("%s: that is less than three in four", half)
		}
	}
}
