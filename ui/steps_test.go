package ui

import (
	"math/big"
	"reflect"
	"strings"
	"testing"

	"letx/core"
	"letx/core/algebra"
	"letx/core/explain"
	"letx/core/explain/label"
	"letx/core/quantity"
	"letx/core/template"
	"letx/core/text"
)

// worked explains a story in ASCII by the given equations, so that no model is needed.
func worked(t *testing.T, story, equations string) core.Result {
	t.Helper()
	doc := text.Read(story)
	quantities := quantity.Find(doc)
	aligned, err := template.Induce(parse(t, equations), nil, quantities)
	if err != nil {
		t.Fatal(err)
	}
	r := core.Result{Status: core.Solved}
	r.System = aligned[0].Template.Fill(quantities, aligned[0].Alignment).Equations
	solutions, err := algebra.Solve(r.System, r.System.Variables())
	if err != nil {
		t.Fatal(err)
	}
	s := explain.Solution{Story: label.New(doc, quantities), System: r.System}
	for i, name := range r.System.Variables() {
		value := explain.Value{Exact: solutions[0][i].Expr(), Number: solutions[0][i].Float()}
		s.Unknowns, s.Answers = append(s.Unknowns, value), append(s.Answers, explain.Answer{Value: value, Asked: algebra.Variable(name)})
	}
	for i, name := range s.Name().Answers {
		a := s.Answers[i]
		r.Answers = append(r.Answers, core.Answer{Label: name.Label(), Unit: name.Unit.Words(false), Value: a.Exact.String(), Exact: a.Exact})
	}
	for _, q := range quantities {
		start, end := doc.Tokens[q.First].Start, doc.Tokens[q.End-1].End
		r.Quantities = append(r.Quantities, core.Quantity{Text: story[start:end], Start: start, End: end, Used: true})
	}
	r.Sentence, r.Steps, r.Picture = s.Sentence(), s.Steps(), s.Draw()
	return r
}

const (
	stall  = "Hats cost $4 each and scarves cost $7 each. A stall <sold> 20 things for $101. How many of each?"
	plums  = "Sam shares 24 plums among 8 friends. How many plums does each friend get?"
	pets   = "The ratio of cats to dogs is 3 to 5. There are 40 pets. How many of each are there?"
	stamps = "Mia has 52 stamps and gives away 18. How many stamps does Mia have now?"
)

func TestAWorkedSolutionReadsInOrder(t *testing.T) {
	got := HTML(english.Result(stall, worked(t, stall, "x + y = 20; 4x + 7y = 101")))
	rest := strings.ReplaceAll(words(got), invisibleTimes, "")
	for _, part := range []string{
		"13 hats", stepText.Know, stall, "Let x be the number of hats.", "“A stall <sold> 20 things for $101.”x+y=20(1)",
		"Expand the brackets.80−4y+7y=101", "The number of hats is 13", stepText.Check, "4×13+7×7=101", stepText.LinesNote,
	} {
		var found bool
		if _, rest, found = strings.Cut(rest, part); !found {
			t.Fatalf("%q is missing or out of place in\n%s", part, words(got))
		}
	}
	wantNone(t, got, "<sold>", " style=")
	want(t, got, `role="img" aria-label="A graph of the two equations. Their lines meet where x = 13, y = 7."`)

	_, working, _ := strings.Cut(got, stepText.Solve)
	working, _, _ = strings.Cut(working, stepText.Conclude)
	want(t, working, `<mrow class="number colour-3 outline-3"><mn>101</mn>`)
	want(t, got, `<mark class="number colour-3 outline-3">$101</mark>`)
}

func TestTheWholeStoryIsNotQuotedAgain(t *testing.T) {
	const story = "Twice a number plus 5 is 17."
	got := words(HTML(english.Result(story, worked(t, story, "2x + 5 = 17"))))
	want(t, got, stepText.LetOne+"Let", stepText.Equation+"2")
	if n := strings.Count(got, story); n != 1 {
		t.Errorf("the story is there %d times in\n%s", n, got)
	}
}

func TestArithmeticHasNoUnknown(t *testing.T) {
	got := HTML(english.Result(plums, worked(t, plums, "x = 24/8")))
	want(t, words(got), "3 plumsEach friend gets 3 plums.", "24÷8=3", "3×8=24")
	wantNone(t, got, "<mi", stepText.LetOne, stepText.Conclude)
}

func TestAGuessIsNotPutInASentence(t *testing.T) {
	r := worked(t, plums, "x = 24/8")
	r.Status, r.Alternatives = core.Unsure, []core.Reading{worked(t, plums, "x = 24 * 8").Reading}
	got := HTML(english.Result(plums, r))
	wantNone(t, got+english.Announcement(r), r.Sentence)
	want(t, got, `class="alternatives" open`, "data-lesson")
	wantNone(t, got, stepText.Check, stepText.Picture)
}

func TestTheWorkingOfAGuessIsFolded(t *testing.T) {
	r := worked(t, stall, "x + y = 20; 4x + 7y = 101")
	r.Status = core.Unsure
	shown, folded, _ := strings.Cut(HTML(english.Result(stall, r)), `<details class="working">`)
	want(t, shown, English.GuessedEquations)
	want(t, folded, stepText.Solve, stepText.Check)
}

func TestBarModels(t *testing.T) {
	got := HTML(english.Result(pets, worked(t, pets, "x + y = 40; x/y = 3/5")))
	want(t, got, "The parts 15 (cats), 25 (dogs) add up to 40.", "There are 8 equal boxes")
	if boxes := strings.Count(got, "<rect"); boxes != 8 {
		t.Errorf("drew %d boxes for 3 to 5", boxes)
	}
	want(t, HTML(english.Result(stamps, worked(t, stamps, "x = 52 - 18"))), "The parts 18, 34 add up to 52.", `width="90.0"`, `width="170.0"`)
}

func TestGraphsOfLevelAndUprightLinesStayOnThePage(t *testing.T) {
	p := &explain.Picture{
		Lines: []explain.Line{{A: 1}, {B: 1, C: -3}}, Axes: []string{"x", "y"},
		Point: []explain.Amount{{Text: "0"}, {Text: "-3", Number: -3}},
	}
	want(t, HTML(marks(nil).graph(p, parse(t, "x = 0; y = -3"))),
		`class="plot-1" points="170.0 20.0 170.0 200.0"`, `class="plot-2" points="56.0 110.0 284.0 110.0"`)
}

func TestRoundedAnswersAndMoney(t *testing.T) {
	exact := algebra.Rat(big.NewRat(36, 5))
	r := core.Reading{Answers: []core.Answer{
		{Value: "7.2", Exact: exact, Number: 8, Unit: "buses", Rounding: core.Rounding{Mode: core.RoundUp}},
		{Value: "7.2", Exact: exact, Number: 7.2, Unit: "dollars", Money: true},
	}}
	if got := words(HTML(english.answers(r))); got != "8 buses7.20 dollars" {
		t.Errorf("got %q", got)
	}
}

func TestPartsAreShownOneByOne(t *testing.T) {
	r := core.Result{Status: core.Solved, Parts: []core.Part{
		{Name: "a", Result: worked(t, plums, "x = 24/8")},
		{Name: "b", Result: core.Result{Status: core.Refused, Reason: &core.Reason{Message: "No way."}}},
	}}
	want(t, words(HTML(english.Result(plums, r))), "Part (a)"+English.Solved+"3 plums", "plums.Part (b)"+English.Refused+"No way.Working for part (a)")
	want(t, english.Announcement(r), "Part (a). Answer: Each friend gets 3 plums. Part (b). No answer. No way.")
}

func TestPastedProblemsAreOffered(t *testing.T) {
	r := core.Result{Status: core.Refused, Problems: []string{plums, `Is "2" < 3?`}}
	want(t, HTML(english.Result("", r)), `data-example="`+plums+`"`, `data-example="Is &#34;2&#34; &lt; 3?"`, "Problem 2")
}

func TestEveryStepTextIsFilledIn(t *testing.T) {
	for field, v := range reflect.ValueOf(stepText).Fields() {
		if v.IsZero() {
			t.Errorf("%s is empty", field.Name)
		}
	}
}
