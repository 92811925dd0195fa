package core_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"letx/core"
	"letx/core/mixedsp"
	"letx/model"
)

const (
	snail      = "Ann's snail climbs 9 bricks by day and slips 4 by night. How far up is it after 7 days and nights?"
	otherSnail = "Kofi's snail climbs 31 bricks by day and slips 20 by night. How far up is it after 12 days and nights?"
	wisps      = "A glimmer of 17 wisps meets 6 sprites. What is the shimmer?"
	otherWisps = "A glimmer of 23 wisps meets 5 sprites. What is the shimmer?"
	shells     = "Una has 41 shells and finds 17 more. How many shells has she now?"
)

var snailLesson = core.Lesson{Text: snail, Equations: []string{"h = 7(9 − 4)"}}

// beginner knows only sums, differences, products and one pair of equations.
func beginner(t *testing.T) (*core.Solver, *core.Model) {
	t.Helper()
	file, err := os.ReadFile("../model/testdata/v1.model")
	if err != nil {
		t.Fatal(err)
	}
	m, err := model.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	return core.NewSolver(m), m
}

func teach(t *testing.T, pupil *core.Pupil, lesson core.Lesson) core.Change {
	t.Helper()
	change, reason := pupil.Teach(lesson)
	if reason != nil {
		t.Fatalf("%v: %v", lesson, reason)
	}
	return change
}

func gives(pupil *core.Pupil, text string, want float64) bool {
	r, _ := pupil.Solve(text)
	return r.Match(mixedsp.Answers{Values: []float64{want}}) == mixedsp.Exact
}

func TestEquationsTeachOtherNumbersAndLeaveTheRestAlone(t *testing.T) {
	solver, m := beginner(t)
	before := model.Encode(m)
	pupil := solver.Pupil(nil)
	change := teach(t, pupil, snailLesson)
	if !change.NewTemplate || change.Updates == 0 || change.Fixed != nil || change.After.Answers[0].Value != "35" || change.Before.Answers[0].Value == "35" {
		t.Errorf("the change is %+v", change)
	}
	if r, _ := pupil.Solve(snail); r.Status != core.Solved {
		t.Errorf("the text that was taught is %s", r.Status)
	}
	if !gives(pupil, otherSnail, 132) {
		t.Error("the lesson does not hold for other names and numbers")
	}
	if _, taught := pupil.Solve(shells); taught {
		t.Error("the lesson has a say in an unrelated problem")
	}
	if !bytes.Equal(model.Encode(m), before) || gives(solver.Pupil(nil), snail, 35) {
		t.Error("the model itself has changed")
	}
}

func TestLaterAnswerCorrectsAnEarlierOne(t *testing.T) {
	solver, _ := beginner(t)
	pupil := solver.Pupil(nil)
	for _, c := range []struct{ taught, then float64 }{{102, 115}, {11, 18}, {23, 28}, {102, 115}} {
		teach(t, pupil, core.Lesson{Text: wisps, Answers: []float64{c.taught}})
		if !gives(pupil, otherWisps, c.then) {
			t.Errorf("taught %v, it does not give %v", c.taught, c.then)
		}
	}
	if change := teach(t, pupil, pupil.Lessons()[3]); !change.Repeat || len(pupil.Lessons()) != 4 {
		t.Errorf("a repeat makes %d lessons", len(pupil.Lessons()))
	}
}

func TestCloseWordingsKeepTheirOwnLessons(t *testing.T) {
	solver, _ := beginner(t)
	pupil := solver.Pupil(nil)
	dims := func(s string) string { return strings.Replace(s, "meets", "dims", 1) }
	teach(t, pupil, core.Lesson{Text: wisps, Answers: []float64{102}})
	teach(t, pupil, core.Lesson{Text: dims(wisps), Answers: []float64{11}})
	if !gives(pupil, otherWisps, 115) || !gives(pupil, dims(otherWisps), 18) {
		t.Error("one lesson undid the other")
	}
}

func TestAnswerWidensTheSearch(t *testing.T) {
	m, err := model.Shipped()
	if err != nil {
		t.Fatal(err)
	}
	// No model has reason to put all of these in its beam for a plain sum.
	const sum = "Una has 410 shells, finds 170 more and is given 23. How many shells has she now?"
	widened := 0
	for _, answer := range []float64{410 * 170 * 23, 410 * 170 / 23.0, (410 + 170) / 23.0, 23 / (410 - 170.0), 170 * 23 / 410.0, (410 + 170 + 23) / 3.0} {
		if change, reason := core.NewSolver(m).Pupil(nil).Teach(core.Lesson{Text: sum, Answers: []float64{answer}}); reason == nil && change.Widened {
			widened++
		}
	}
	if widened == 0 {
		t.Error("no answer was found outside the beam")
	}
}

func TestAnswerBorrowsTheTemplateOfAnEarlierLesson(t *testing.T) {
	solver, _ := beginner(t)
	pupil := solver.Pupil(nil)
	frog := core.Lesson{Text: "A frog hops 13 steps by day and slides 5 by night. How far up is it after 6 days?", Answers: []float64{48}}
	if _, reason := pupil.Teach(frog); reason == nil || reason.Code != core.NeedEquations {
		t.Fatalf("before the lesson: %v", reason)
	}
	teach(t, pupil, snailLesson)
	if teach(t, pupil, frog); !gives(pupil, frog.Text, 48) {
		t.Error("the answer was not learned")
	}
	if pupil.Replay(0, []core.Lesson{frog}); gives(pupil, frog.Text, 48) {
		t.Error("the cache kept a template whose lesson is gone")
	}
}

func TestLessonSaysWhatIsAsked(t *testing.T) {
	const ropes = "Two ropes are %d m together, and their difference is %d m. What does the captain want?"
	const buses = "A bus takes %d pupils. How many buses do %d pupils need?"
	system := []string{"a + b = 30", "a - b = 8"}
	for _, c := range []struct {
		lesson core.Lesson
		again  string
		want   float64
	}{
		{core.Lesson{Text: fmt.Sprintf(ropes, 30, 8), Answers: []float64{11}}, fmt.Sprintf(ropes, 50, 6), 22},
		{core.Lesson{Text: fmt.Sprintf(ropes, 30, 8), Answers: []float64{209}}, fmt.Sprintf(ropes, 50, 6), 616},
		{core.Lesson{Text: fmt.Sprintf(ropes, 30, 8), Equations: system, Answers: []float64{19}}, fmt.Sprintf(ropes, 50, 6), 28},
		{core.Lesson{Text: fmt.Sprintf(ropes, 30, 8), Equations: system, Asked: []string{"3a + b"}}, fmt.Sprintf(ropes, 50, 6), 106},
		{core.Lesson{Text: fmt.Sprintf(buses, 40, 130), Equations: []string{"40x = 130"}, Answers: []float64{4}}, fmt.Sprintf(buses, 30, 200), 7},
	} {
		solver, _ := beginner(t)
		pupil := solver.Pupil(nil)
		change := teach(t, pupil, c.lesson)
		if !gives(pupil, c.again, c.want) {
			t.Errorf("after %v, %q does not give %v", c.lesson, c.again, c.want)
		}
		confirming := solver.Pupil(nil)
		if teach(t, confirming, change.After.Lesson(c.lesson.Text)); !gives(confirming, c.again, c.want) {
			t.Errorf("the reading of %v does not teach the same", c.lesson)
		}
	}
}

func TestPercentageWorkedInTheHead(t *testing.T) {
	solver, _ := beginner(t)
	pupil := solver.Pupil(nil)
	change := teach(t, pupil, core.Lesson{Text: "A kite costs $50 less 20%. What do 12 boxes of kites cost?", Equations: []string{"x = 0.8 * 50 * 12 * 144"}})
	if !slices.Equal(change.Fixed, []string{"144"}) || !gives(pupil, "A kite costs $40 less 25%. What do 10 boxes of kites cost?", 43200) {
		t.Errorf("learned %q with %q fixed", change.After.Equations, change.Fixed)
	}
}

func TestLessonThatCannotBeLearnedChangesNothing(t *testing.T) {
	solver, _ := beginner(t)
	pupil := solver.Pupil(nil)
	equations := func(s ...string) core.Lesson { return core.Lesson{Text: snail, Equations: s} }
	for _, c := range []struct {
		lesson core.Lesson
		code   core.Code
		part   string
	}{
		{core.Lesson{Text: snail}, core.NoLesson, "neither"},
		{core.Lesson{Text: snail, Answers: []float64{1234.5}}, core.NeedEquations, "1234.5"},
		{core.Lesson{Text: "2x = 6", Answers: []float64{4}}, core.NotAStory, "word problem"},
		{core.Lesson{Text: "How many cats?", Answers: []float64{4}}, core.NoNumbers, "no numbers"},
		{core.Lesson{Text: strings.Repeat(snail, 50), Answers: []float64{4}}, core.TooLong, "4,000"},
		{core.Lesson{Text: snail, Answers: []float64{36}, Equations: snailLesson.Equations}, core.Disagree, "give 35"},
		{equations("x = 7(9 - "), core.BadEquation, "cannot be read"},
		{equations("35 = 7(9 - 4)"), core.BadEquation, "no unknown"},
		{equations("x = 35"), core.UnfitEquations, "none of the numbers"},
		{equations("x + y = 9"), core.ManySolutions, "no single answer"},
		{equations("x = 9", "x = 4"), core.NoSolution, "no solution"},
		{equations("x = 9^65"), core.TooComplex, "too big"},
	} {
		if _, reason := pupil.Teach(c.lesson); reason == nil || reason.Code != c.code || !strings.Contains(reason.Message, c.part) {
			t.Errorf("%.100v: got %+v, want %s with %q", c.lesson, reason, c.code, c.part)
		}
	}
	if n := len(pupil.Lessons()); n > 0 {
		t.Errorf("%d lessons were kept", n)
	}
}

func TestReplayAndCacheGiveWhatTeachingGave(t *testing.T) {
	solver, _ := beginner(t)
	cache := core.NewCache(1)
	taught := solver.Pupil(cache)
	teach(t, taught, snailLesson)
	teach(t, taught, core.Lesson{Text: wisps, Answers: []float64{11}})
	saved := cache.Save()
	results := func(pupil *core.Pupil) string {
		a, _ := pupil.Solve(otherSnail)
		b, _ := pupil.Solve(otherWisps)
		encoded, _ := json.Marshal([]core.Result{a, b})
		return string(encoded)
	}
	damaged := slices.Clone(saved)
	damaged[len(damaged)-9]++
	for name, c := range map[string]struct {
		model   uint32
		records []byte
		derives bool
	}{
		"cached": {1, saved, false}, "no cache": {1, nil, true}, "another model": {2, saved, true},
		"damaged": {1, damaged, true}, "cut short": {1, saved[:len(saved)-1], true},
	} {
		cache := core.NewCache(c.model)
		cache.Restore(c.records)
		replayed := solver.Pupil(cache)
		replayed.Replay(0, taught.Lessons())
		if got, want := results(replayed), results(taught); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
		if derives := len(cache.Save()) > 0; derives != c.derives {
			t.Errorf("%s: derived weights: %v", name, derives)
		}
	}
}

func TestReadAnswers(t *testing.T) {
	for typed, want := range map[string][]float64{
		"80": {80}, "3/4": {0.75}, "$1,200": {1200}, "25%": {25}, "−4.5": {-4.5}, "-4": {-4}, "2 1/2 cups": {2.5}, "½": {0.5},
		"twelve": {12}, "√16": {4}, "x = 3, y = -4": {3, -4}, "x=3 and y=4": {3, 4}, "120, 80": {120, 80}, "120 80": {120, 80},
		"3,4": {3.4}, "120; 80": {120, 80}, "18 dimes and 12 quarters": {18, 12}, "": nil, "lots": nil, "1/0": nil, "3 + 4": {7},
		"36 m^2": {36}, "3 + ": nil,
	} {
		if got, reason := core.ReadAnswers(typed); !slices.Equal(got, want) || (reason == nil) != (want != nil) {
			t.Errorf("%q: got %v, %v, want %v", typed, got, reason, want)
		}
	}
}
