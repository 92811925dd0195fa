package core_test

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"sync"
	"testing"
	"unicode/utf16"

	"pgregory.net/rapid"

	"letx/core"
	"letx/core/algebra"
	"letx/core/mixedsp"
	"letx/lab/corpus"
	"letx/lab/datatest"
	"letx/model"
)

func TestMain(m *testing.M) {
	datatest.Seed()
	os.Exit(m.Run())
}

var shipped = sync.OnceValue(func() *core.Solver {
	m, err := model.Shipped()
	if err != nil {
		panic(err)
	}
	return core.NewSolver(m)
})

func summary(r core.Result) string {
	out := strings.Join(r.Equations, "; ") + "\n"
	if r.Status != core.Refused && len(r.Quantities) > 0 {
		out = "" // a story's equations may be written in several right ways
	}
	for _, a := range r.Answers {
		if out += a.Value; a.Rounding.Mode != core.RoundNone {
			out += fmt.Sprint(", rounded to ", a.Number)
		}
		out += "\n"
	}
	if r.Status == core.Refused {
		out += fmt.Sprintf("%s: %s", r.Reason.Code, r.Reason.Message)
	}
	return strings.TrimSpace(out)
}

func TestTranscripts(t *testing.T) {
	for _, name := range []string{"typed", "words"} {
		datatest.Transcript(t, "testdata/"+name+".txt", func(input string) string { return summary(shipped().Solve(input)) })
	}
}

func TestLimits(t *testing.T) {
	numbers := func(n int) string {
		text := "Bo has"
		for i := range n {
			text += fmt.Sprintf(" %d cats,", 3+7*i)
		}
		return text + " and no dogs. How many cats has he?"
	}
	padded := func(n int) string { return strings.Repeat("é", n-len(numbers(2))-1) + " " + numbers(2) }
	for text, want := range map[string]core.Code{
		"":                             core.Empty,
		"\n \t\u200b\ufeff":            core.Empty,
		padded(core.MaxCharacters):     "",
		padded(core.MaxCharacters + 1): core.TooLong,
		numbers(core.MaxNumbers):       "",
		numbers(core.MaxNumbers + 1):   core.TooManyNumbers,
		strings.Repeat("(", 65) + "x" + strings.Repeat(")", 65) + " = 1": core.TooComplex,
		"x = " + strings.Repeat("7", 61):                                 core.TooComplex,
	} {
		var got core.Code
		if r := shipped().Solve(text); r.Status == core.Refused {
			got = r.Reason.Code
		}
		if got != want {
			t.Errorf("%.30q…: got %q, want %q", text, got, want)
		}
	}
}

// checkContract holds a result to what every result promises.
func checkContract(t interface{ Fatalf(string, ...any) }, text string, r core.Result) {
	encoded, err := json.Marshal(r)
	if err != nil || strings.Contains(string(encoded), ":null") {
		t.Fatalf("%q: %s, %v", text, encoded, err)
	}
	if (r.Status == core.Solved) != (r.Reason == nil) || (r.Status == core.Refused) != (len(r.Answers) == 0) || r.Reason != nil && r.Reason.Code == core.Internal {
		t.Fatalf("%q: %s", text, encoded)
	}
	units := utf16.Encode([]rune(text))
	for _, q := range r.Quantities {
		if got := string(utf16.Decode(units[q.Start:q.End])); got != q.Text {
			t.Fatalf("%q: %q is at the place of %q", text, q.Text, got)
		}
	}
	if r.Status == core.Refused {
		return
	}
	// The unknowns as printed must satisfy the equations as printed.
	system, err := algebra.Parse(strings.Join(r.Equations, "\n"))
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	var names []string
	var values []algebra.Number
	for _, u := range r.Unknowns {
		e, _ := algebra.ParseExpr(u.Value)
		value, err := algebra.Eval(e, nil, nil)
		if err != nil {
			return // a surd, which the tests of package algebra cover
		}
		names, values = append(names, u.Name), append(values, value)
	}
	for _, eq := range system {
		if gap, err := algebra.Eval(algebra.Binary(algebra.Sub, eq.Left, eq.Right), names, values); err != nil || !gap.IsZero() {
			t.Fatalf("%q: %v does not satisfy %v", text, r.Unknowns, eq)
		}
	}
}

func TestAnyTextKeepsTheContract(t *testing.T) {
	pieces := strings.Split("Bo has|😀|é|12|½|0|-3|2.5|$4|15%|twice|dimes|more than|each|How many|?|.|,|=|x|(|\n|miles per hour|3 minutes|2 feet|7:30", "|")
	rapid.Check(t, func(t *rapid.T) {
		for range 10 {
			text := strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 20).Draw(t, "pieces"), " ")
			checkContract(t, text, shipped().Solve(text))
		}
	})
}

func TestRealProblemsKeepTheContract(t *testing.T) {
	problems, err := corpus.Load(datatest.Path(t, "textbook/train.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range problems {
		checkContract(t, p.Text, shipped().Solve(p.Text))
	}
}

func TestPartsKeepTheOffsetsOfTheWholeText(t *testing.T) {
	const text = "A 🚲 costs $240 and is 15% off. Find ⓐ the discount 🎉 and ⓑ the cost of 3 of them at the full price."
	r := shipped().Solve(text)
	checkContract(t, text, r)
	if len(r.Parts) != 2 || len(r.Quantities) != 3 {
		t.Fatalf("%d parts, %d quantities", len(r.Parts), len(r.Quantities))
	}
	for _, part := range r.Parts {
		checkContract(t, text, part.Result)
	}
}

func TestProblemsAsPeopleTypeThemAreRight(t *testing.T) {
	file, err := os.ReadFile(datatest.Path(t, "inputs/typed.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(file)) {
		var pair struct {
			Clean, Typed string
			Answers      []float64
		}
		if err := json.Unmarshal([]byte(line), &pair); err != nil {
			t.Fatal(err)
		}
		for _, text := range []string{pair.Clean, pair.Typed} {
			r := shipped().Solve(text)
			if checkContract(t, text, r); r.Match(mixedsp.Answers{Values: pair.Answers}) != mixedsp.Exact {
				t.Errorf("%q: got %v, want %v", text, r.Equations, pair.Answers)
			}
		}
	}
}

func BenchmarkSolve(b *testing.B) {
	problems, err := corpus.Load(datatest.Path(b, "textbook/train.jsonl"))
	if err != nil {
		b.Fatal(err)
	}
	solver := shipped()
	for i := 0; b.Loop(); i++ {
		solver.Solve(problems[i%len(problems)].Text)
	}
}
