package ui

import (
	"html"
	"math/big"
	"regexp"
	"strings"
	"testing"

	"letx/core"
	"letx/core/algebra"
)

var english = View{Text: &English}

const sale = "🧥 In 2019 a <b>coat</b> cost $80. It is 25% off. How much is saved?"

func answer(t *testing.T, label, value string, number float64) core.Answer {
	t.Helper()
	exact, err := algebra.ParseExpr(value)
	if err != nil {
		t.Fatal(err)
	}
	return core.Answer{Label: label, Value: value, Number: number, Exact: exact}
}

func saleResult(t *testing.T) core.Result {
	t.Helper()
	from := func(source int, top, bottom int64) *algebra.Expr {
		return &algebra.Expr{Op: algebra.Num, Value: big.NewRat(top, bottom), Source: source}
	}
	reading := func(right *algebra.Expr, value string, number float64) core.Reading {
		a := answer(t, "x", value, number)
		return core.Reading{
			Answers:  []core.Answer{a},
			Unknowns: []core.Unknown{{Name: "x", Label: "x", Value: value, Number: number, Exact: a.Exact}},
			System:   algebra.System{{Left: algebra.Variable("x"), Right: right}},
		}
	}
	return core.Result{
		Status:  core.Solved,
		Reading: reading(algebra.Binary(algebra.Mul, from(3, 1, 4), from(2, 80, 1)), "20", 20),
		Quantities: []core.Quantity{
			{Text: "2019", Start: 6, End: 10},
			{Text: "$80", Start: 30, End: 33, Used: true},
			{Text: "25%", Start: 41, End: 44, Used: true},
		},
		Alternatives: []core.Reading{reading(algebra.Binary(algebra.Sub, from(1, 2019, 1), from(2, 80, 1)), "1939", 1939)},
	}
}

var tags = regexp.MustCompile(`<[^>]*>`)

func words(markup string) string { return html.UnescapeString(tags.ReplaceAllString(markup, "")) }

func want(t *testing.T, got string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(got, part) {
			t.Errorf("%q is missing from\n%s", part, got)
		}
	}
}

func wantNone(t *testing.T, got string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if strings.Contains(got, part) {
			t.Errorf("%q should not be in\n%s", part, got)
		}
	}
}

func TestSolved(t *testing.T) {
	got := HTML(english.Result(sale, saleResult(t)))
	want(t, got,
		`<mark class="number colour-0 outline-0">$80</mark>`, `<mrow class="number colour-0 outline-0"><mn>80</mn>`,
		`<mark class="number colour-1 outline-1">25%</mark>`, `<mrow class="number colour-1 outline-1"><mn>0.25</mn>`,
		`<span class="unused">2019</span>`, `<mrow class="number colour-2 outline-2"><mn>2019</mn>`,
	)
	want(t, words(got), "Answerx=20", sale, "25% counts as 0.25", "Not used: 2019", "givesx=1939")
	wantNone(t, got, "<b>", " open", English.Values, English.Guess)
	wantNone(t, words(got), "$80 counts as")
}

func TestUnsureIsNotCalledAnAnswer(t *testing.T) {
	r := saleResult(t)
	r.Status, r.Reason = core.Unsure, &core.Reason{Message: "It can be read in <two> ways."}
	got := HTML(english.Result(sale, r))
	want(t, got, `class="card unsure"`, `class="alternatives" open`, English.GuessedEquations)
	want(t, words(got), English.Unsure+r.Reason.Message+English.Guess+"x=20")
	wantNone(t, got, English.Solved, "solved")
	want(t, english.Announcement(r), English.Unsure+". "+r.Reason.Message+" Only a guess: x equals 20.")
}

func TestRefused(t *testing.T) {
	r := core.Result{Status: core.Refused, Reason: &core.Reason{Message: "Try again."}}
	if got := words(HTML(english.Result("text", r))); got != English.Refused+"Try again." {
		t.Errorf("a bare refusal shows %q", got)
	}

	r.Quantities = saleResult(t).Quantities[:1]
	got := HTML(english.Result(sale, r))
	want(t, got, ">2019</mark>")
	wantNone(t, got, "unused")

	r.Quantities, r.System = nil, parse(t, "x + 1 = x")
	want(t, words(HTML(english.Result("x + 1 = x", r))), English.Equations+"x+1=x")
}

func TestTheTwoOfTwoCarsIsNotCalledUnused(t *testing.T) {
	quantities := []core.Quantity{{Text: "Two", End: 3}, {Text: "12", Start: 10, End: 12}}
	story := HTML(newMarks(quantities).story("Two cars, 12 vans", quantities, true))
	want(t, story, `>Two cars, <span class="unused">12</span> vans<`)
	if got := words(HTML(english.key(nil, quantities))); got != "Not used: 12" {
		t.Errorf("the key is %q", got)
	}
}

func TestBadOffsetsLoseNoText(t *testing.T) {
	quantities := []core.Quantity{{Start: 2, End: 4}, {Start: 3, End: 5}, {Start: 5, End: 99}}
	if got := words(HTML(newMarks(quantities).story("a 12 b", quantities, true))); got != "a 12 b" {
		t.Errorf("got %q", got)
	}
}

func TestEveryNumberHasItsOwnLook(t *testing.T) {
	seen := map[string]bool{}
	for _, class := range newMarks(make([]core.Quantity, 24)) {
		seen[class] = true
	}
	if len(seen) != 24 {
		t.Errorf("24 numbers have %d looks", len(seen))
	}
}

func TestAnswers(t *testing.T) {
	x := func(value string, number float64) core.Answer { return answer(t, "x", value, number) }
	y := func(value string, number float64) core.Answer { return answer(t, "y", value, number) }
	percent := answer(t, "discount", "25", 25)
	percent.Unit = "%"
	for _, c := range []struct {
		answers       []core.Answer
		shown, spoken string
	}{
		{[]core.Answer{x("4.7", 4.7), y("-2", -2)}, "x=4.7y=−2", "x equals 4.7, y equals −2."},
		{[]core.Answer{x("2", 2), x("3", 3)}, "x=2orx=3", "x equals 2; or x equals 3."},
		{[]core.Answer{x("1", 1), y("2", 2), x("2", 2), y("1", 1)}, "x=1y=2orx=2y=1", "x equals 1, y equals 2; or x equals 2, y equals 1."},
		{[]core.Answer{x("200/3", 200.0/3)}, "x=2003≈66.67", "x equals 200/3, about 66.67."},
		{[]core.Answer{x("1/3000", 1.0/3000)}, "x=13000≈0.000333", "x equals 1/3000, about 0.000333."},
		{[]core.Answer{x("3/4", 0.75)}, "x=34=0.75", "x equals 3/4."},
		{[]core.Answer{x("-√2", -1.41421)}, "x=−2≈−1.41", "x equals −√2, about −1.41."},
		{[]core.Answer{{Label: "adult tickets", Value: "9", Unit: "tickets"}}, "9 adult tickets", "9 adult tickets."},
		{[]core.Answer{percent}, "25%discount", "discount equals 25%."},
	} {
		r := core.Reading{Answers: c.answers, System: parse(t, "x = y")}
		if shown, spoken := words(HTML(english.answers(r))), english.spoken(r); shown != c.shown || spoken != c.spoken {
			t.Errorf("shown as %q and spoken as %q, want %q and %q", shown, spoken, c.shown, c.spoken)
		}
	}
}

func TestUnknownsAreShownWhenTheySayMore(t *testing.T) {
	r := saleResult(t)
	r.Unknowns[0].Label = "money saved"
	want(t, words(HTML(english.Result(sale, r))), English.Values+"x=20money saved")
}
