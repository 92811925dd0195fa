package worksheet

import (
	"slices"
	"strings"
	"sync"
	"testing"

	"letx/core"
	"letx/core/algebra"
	"letx/model"
)

var shipped = sync.OnceValues(model.Shipped)

func pupil(tb testing.TB) *core.Pupil {
	tb.Helper()
	m, err := shipped()
	if err != nil {
		tb.Fatal(err)
	}
	return core.NewSolver(m).Pupil(nil)
}

const (
	pens = "Ana has 12 pens and buys 5 more. How many pens has she now?"
	// With no question, it is in doubt whatever the model.
	open = "The sum of two numbers is 53. Their difference is 11."
)

// like compares what a test cares about: each field begins as want's does, and is empty only if that is.
func like(got, want Problem) bool {
	begins := func(got, want string) bool {
		return strings.HasPrefix(got, strings.TrimSuffix(want, "…")) && (got == "") == (want == "")
	}
	return got.Status == want.Status && begins(got.Answer, want.Answer) && begins(got.Equations, want.Equations) &&
		begins(got.Guess, want.Guess) && begins(got.Note, want.Note)
}

func TestSolve(t *testing.T) {
	for _, c := range []struct{ given, want Problem }{
		{Problem{Text: pens}, Problem{Status: Solved, Answer: "17 pens", Equations: "…"}},
		{Problem{Text: "A pen costs $1.50.\n(a) What do 3 pens cost?\n(b) What do 4 pens cost?"}, Problem{Status: Solved, Answer: "(a) $4.50; (b) $6"}},
		{Problem{Text: "x + y = 10\nx - y = 4"}, Problem{Status: Solved, Answer: "x = 7; y = 3", Equations: "x + y = 10; x - y = 4"}},
		{Problem{Text: open}, Problem{Status: Unsure, Guess: "…", Note: "…"}},
		{Problem{Text: "Why is the sky blue?"}, Problem{Status: Unsure, Note: "…"}},
		{Problem{Text: "Ana has 12 pens and buys 5 [formula] more. How many pens has she now?"}, Problem{Status: Unsure, Note: "A formula"}},
		{Problem{Text: pens, Answer: "17"}, Problem{Status: Given, Answer: "17", Equations: "…"}},
		{Problem{Text: pens, Answer: "71"}, Problem{Status: Given, Answer: "71", Note: "letx gets another answer: 17 pens"}},
		{Problem{Text: "3x = 2", Answer: "0.67"}, Problem{Status: Given, Answer: "0.67", Equations: "3x = 2"}},
		{Problem{Text: pens, Answer: "lots"}, Problem{Status: Given, Answer: "lots", Note: "letx finds no number"}},
		{Problem{Text: pens, Answer: "17", Equations: "x = 12 - 5"}, Problem{Status: Given, Answer: "17", Equations: "…", Note: "The equations “x = 12 - 5” are left out"}},
		{Problem{Text: pens, Equations: "p - 5 = 12"}, Problem{Status: Given, Answer: "17", Equations: "p - 5 = 12"}},
		{Problem{Text: pens, Equations: "x = 12 * 5"}, Problem{Status: Unsure, Guess: "60", Note: "This comes from your equations"}},
	} {
		if got := c.given.Solve(pupil(t)); !like(got, c.want) {
			t.Errorf("%+v\n got %+v\nwant %+v", c.given, got, c.want)
		}
	}
}

func TestRevise(t *testing.T) {
	unsure := Problem{Text: open, Status: Unsure, Note: "Why.", Guess: "32; 21", GuessEquations: "x + y = 53; x - y = 11"}
	given := Problem{Text: open, Status: Given, Answer: "32; 21", Equations: unsure.GuessEquations}
	for name, c := range map[string]struct {
		from   Problem
		change func(*Revision)
		want   Problem
		fault  string
	}{
		"confirmed":               {unsure, func(*Revision) {}, given, ""},
		"another answer":          {unsure, func(r *Revision) { r.Answer = "64" }, Problem{Status: Given, Answer: "64"}, ""},
		"the answer, reworded":    {unsure, func(r *Revision) { r.Answer = "21 and 32" }, Problem{Status: Given, Answer: "21 and 32", Equations: given.Equations}, ""},
		"other equations":         {unsure, func(r *Revision) { r.Equations = "x = 53 + 11" }, Problem{Status: Unsure, Guess: "64", Note: "This comes"}, ""},
		"another problem":         {given, func(r *Revision) { r.Text = pens }, Problem{Status: Solved, Answer: "17", Equations: "…"}, ""},
		"another doubtful one":    {given, func(r *Revision) { r.Text = strings.Replace(open, "53", "55", 1) }, Problem{Status: Unsure, Guess: "32; 21", Note: noteChanged}, ""},
		"unreadable equations":    {unsure, func(r *Revision) { r.Equations = "x + = 3" }, unsure, "in its equations"},
		"equations that disagree": {unsure, func(r *Revision) { r.Answer, r.Equations = "5", "x = 53 + 11" }, unsure, "cannot be used"},
		"no text":                 {given, func(r *Revision) { r.Text = " " }, given, "no text"},
	} {
		r := c.from.Offered()
		c.change(&r)
		got, err := c.from.Revise(r, pupil(t))
		if !like(got, c.want) || (err == nil) != (c.fault == "") || err != nil && !strings.Contains(err.Error(), c.fault) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestVersionsAreTheSameProblemsWithOtherNumbers(t *testing.T) {
	recipe, p := Recipe{Count: 3 * len(Topics()), Versions: true, Currency: "£", Seed: 1}, pupil(t)
	s, err := recipe.Sheet(p, nil)
	if err != nil {
		t.Fatal(err)
	}
	a, b := s.numbered("A"), s.numbered("B")
	if len(a) != recipe.Count || len(b) != recipe.Count {
		t.Fatalf("got %d and %d problems", len(a), len(b))
	}
	// Without its numbers, a problem in which they are all in digits is the same in both.
	wording := func(p Problem) string {
		return strings.Join(slices.DeleteFunc(strings.Fields(p.Text), func(w string) bool { return hasDigit(w) || w == "a" || w == "an" || w == "percent" }), " ")
	}
	same := 0
	for i := range a {
		if _, err := algebra.Parse(a[i].Equations); err != nil || a[i].Answer == b[i].Answer || values(a[i].Answer) == nil || strings.ContainsAny(a[i].Text, "$€₹") {
			t.Errorf("%+v\n%+v: %v", a[i], b[i], err)
		}
		if wording(a[i]) == wording(b[i]) {
			same++
		}
	}
	if same < len(a)/2 {
		t.Errorf("only %d of %d are worded alike", same, len(a))
	}
	if again, _ := recipe.Make(7, p); again[0].Text != a[7].Text {
		t.Errorf("the same recipe gave %q, then %q", a[7].Text, again[0].Text)
	}
}
