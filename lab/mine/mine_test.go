package mine_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"letx/lab/datatest"
	"letx/lab/mine"
	"letx/lab/mine/records"
)

func TestMain(m *testing.M) {
	datatest.Seed()
	os.Exit(m.Run())
}

const question = "Ada thinks of a number and adds 1000 to it. What is her number?"

func TestExplanations(t *testing.T) {
	datatest.Transcript(t, "testdata/explanations.txt", func(input string) string {
		r := records.Record{Question: question, Explanation: input}
		if q, explanation, found := strings.Cut(input, " || "); found {
			r = records.Record{Question: q, Explanation: explanation}
		}
		p, fate := new(mine.Miner).Mine(r)
		if fate != mine.Kept {
			return fate.String()
		}
		return fmt.Sprintf("%.6g", p.Answers)
	})
}

func TestUncheckedKeepsTheFirstSolution(t *testing.T) {
	got, _ := mine.Solve("distance = 40 * 3 = 120, so time = 120 / 60 = 2", nil, true)
	if !slices.Equal(got, []float64{120}) {
		t.Errorf("got %v, want [120]", got)
	}
}

func TestFates(t *testing.T) {
	const solved = "2x = 14, so it is 7."
	list := func(n int) string { return "Add " + strings.Repeat("31 and ", n-1) + "31. What is the sum?" }
	var m mine.Miner
	m.Avoid("A farmer has 45 sheep and sells 38 of them at the market. How many sheep are left?")
	for _, c := range []struct {
		question, explanation string
		want                  mine.Fate
	}{
		{question, "", mine.Unexplained},
		{question, "Guess.", mine.NoEquations},
		{question, strings.Repeat("1 + ", 3000), mine.TooLong},
		{question, solved, mine.Kept}, // the failures above do not make it a repeat
		{strings.ToUpper(question), solved, mine.Repeat},
		{"A farmer has 45 sheep and sells 38 of them at the fair. How many sheep are left?", solved, mine.Avoided},
		{list(15), solved, mine.Kept},
		{list(16), solved, mine.TooManyNumbers},
		{list(40), solved, mine.TooManyNumbers},
		{"Why is the sky blue?", solved, mine.Unreadable},
		{"what is â ˆ š 49 ?", solved, mine.Unreadable},
	} {
		if _, got := m.Mine(records.Record{Question: c.question, Explanation: c.explanation}); got != c.want {
			t.Errorf("%.50s: got %q, want %q", c.question, got, c.want)
		}
	}
}

func TestPublishedAnswerIsOnlyCompared(t *testing.T) {
	for _, c := range []struct {
		answer, options  string
		compared, agreed int
	}{
		{"", "", 0, 0},
		{"3.5", "", 1, 1},
		{"9\n3.5", "", 1, 1},
		{"4", "", 1, 0},
		{"b", "a ) 2 , b ) 3 1 / 2 kg , c ) 5", 1, 1},
		{"b", "a ) s . 2 , b ) s . 3.50", 1, 1},
		{"C", "A)2\nB)3.5\nC)5", 1, 0},
		{"B", "2\n7/2", 1, 1},
		{"b", "a ) 1 : 2 , b ) 7 : 2", 0, 0},
		{"e", "a ) 1 , e ) none of these", 0, 0},
	} {
		var m mine.Miner
		p, _ := m.Mine(records.Record{Question: question, Explanation: "2x = 7, so x = 3.5", Answer: c.answer, Options: c.options})
		if !slices.Equal(p.Answers, []float64{3.5}) || m.Report.Compared != c.compared || m.Report.Agreed != c.agreed {
			t.Errorf("%+v: mined %v, compared %d, agreed %d", c, p.Answers, m.Report.Compared, m.Report.Agreed)
		}
	}
}

func TestSystemsAreSolvedInEveryStyle(t *testing.T) {
	styles := []string{
		"We know that x + y = %d and %dx + %dy = %d. So there are %d of them.",
		"x + y = %d = > %d x + %d y = %d = > x = %d answer : c",
		"x + y = %d %d x + %d y = %d x = %d",
		"$x + y = %d$\n\\[ %d \\cdot x + %d y = %d \\]\nThe first is $%d$.",
	}
	rapid.Check(t, func(t *rapid.T) {
		x, y := rapid.IntRange(1, 500).Draw(t, "x"), rapid.IntRange(1, 500).Draw(t, "y")
		a, b := rapid.IntRange(2, 9).Draw(t, "a"), rapid.IntRange(10, 30).Draw(t, "b")
		explanation := fmt.Sprintf(rapid.SampledFrom(styles).Draw(t, "style"), x+y, a, b, a*x+b*y, x)
		got, _ := mine.Solve(explanation, nil, false)
		if diff := cmp.Diff([]float64{float64(x), float64(y)}, got); diff != "" {
			t.Fatalf("%s\n%s", explanation, diff)
		}
	})
}

func TestAnyExplanationGetsAnswersOrAFate(t *testing.T) {
	pieces := strings.Fields(`x y a m 0 2 3.5 1,200 50% = = = + - * / ^ √ ( ) [ : . , > of rs km step so ½ ² \frac{ } $ ` + "\xff")
	rapid.Check(t, func(t *rapid.T) {
		for range 20 {
			explanation := strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 30).Draw(t, "pieces"), " ")
			m := mine.Miner{Unchecked: rapid.Bool().Draw(t, "unchecked")}
			p, fate := m.Mine(records.Record{Question: question, Explanation: explanation, Answer: explanation})
			if (fate == mine.Kept) != (len(p.Answers) > 0) || m.Report.Records() != 1 {
				t.Fatalf("%q: %v, %v", explanation, fate, p.Answers)
			}
		}
	})
}

// The rules were not tuned on this file.
func TestYieldAndAgreementOnMathQA(t *testing.T) {
	file, err := os.Open(datatest.Path(t, "data/mathqa/challenge_test.json"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	var m mine.Miner
	for r, err := range records.Read(file, records.Names{}) {
		if err != nil {
			t.Fatal(err)
		}
		m.Mine(r)
	}
	if r := &m.Report; r.Records() != 604 || r.Fates[mine.Kept] < 604/2 || 100*r.Agreed < 93*r.Compared {
		t.Error(r)
	}
}
