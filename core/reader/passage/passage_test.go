package passage_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"letx/core/algebra"
	"letx/core/reader/passage"
	"letx/core/reader/wordpiece"
	"letx/lab/datatest"
)

func TestMain(m *testing.M) {
	datatest.Seed()
	os.Exit(m.Run())
}

// bare knows no word, so each word and each mark is one piece.
var bare, _ = wordpiece.New("[CLS]\n[SEP]\n[UNK]\n")

func pair(text, question string) *passage.Pair {
	return passage.NewPair(bare, passage.Read(bare, text), question)
}

// A case is a passage, a bar and a question. Each operation is tried on the last two operands.
func TestCalculate(t *testing.T) {
	datatest.Transcript(t, "testdata/calculate.txt", func(input string) string {
		text, question, _ := strings.Cut(input, " | ")
		p := pair(text, question)
		operands := p.Window(p.Plan()[0]).Operands
		var names, results []string
		for _, o := range operands {
			start, end := p.TextOf(o).Bytes(o.Range)
			names = append(names, p.TextOf(o).Source[start:end])
		}
		term := func(t passage.Term) string { return algebra.FormatRat(t.Value) + map[bool]string{true: "%"}[t.Percent] }
		a, b := operands[len(operands)-2].Number, operands[len(operands)-1].Number
		for op := passage.Add; op < passage.Operations; op++ {
			if c, ok := p.Calculate(op, a, b); ok && !passage.Clash(op, a, b) {
				results = append(results, fmt.Sprint(term(c.Left), " ", op, " ", term(c.Right), " = ", term(c.Result)))
			}
		}
		return strings.Join(names, "; ") + "\n" + strings.Join(results, "; ")
	})
}

func TestPlanCoversAnyPassage(t *testing.T) {
	bits := []string{"Sales rose. ", "It cost $1,250.50 ", "and ", "word ", "12 ", "\n\n", "é", "\xff", "? ", "(a) ", "3.", `\frac{1}{2}`, strings.Repeat("7,", 150)}
	rapid.Check(t, func(t *rapid.T) {
		text := "A " + strings.Join(rapid.SliceOfN(rapid.SampledFrom(bits), 0, 120).Draw(t, "bits"), "")
		p := pair(text, "What percent of 20 sales rose?")
		seen := make([]bool, len(p.Passage.Pieces))
		for _, sentences := range p.Plan() {
			w := p.Window(sentences)
			if len(w.Pieces) == 0 || len(w.IDs) > passage.WindowTokens || len(w.Kinds) != len(w.IDs) || int(slices.Max(w.Kinds)) >= passage.Kinds {
				t.Fatalf("a window has %d tokens, %d of the passage, and the kinds %v", len(w.IDs), len(w.Pieces), w.Kinds)
			}
			for _, piece := range w.Pieces {
				seen[piece] = true
			}
			for _, o := range w.Operands {
				if !o.InQuestion && w.Pieces[o.Tokens.First-w.Start] != o.First {
					t.Fatalf("the operand %v is at the tokens %v", o.Value, o.Tokens)
				}
			}
		}
		if at := slices.Index(seen, false); at >= 0 {
			t.Fatalf("piece %d is in no window", at)
		}
	})
}

func TestWindowsOverlapAndTheLastJoinsFarSentences(t *testing.T) {
	p := pair("The zoo had 40 owls. "+strings.Repeat("Nothing else of note took place that day. ", 150)+"The zoo had 25 bats.", "How many more owls than bats?")
	plan := p.Plan()
	last, runs := plan[len(plan)-1], plan[:len(plan)-1]
	for i := 1; i < len(runs); i++ {
		if !slices.Contains(runs[i-1], runs[i][0]) {
			t.Errorf("window %d begins with a sentence that the one before lacks", i)
		}
	}
	if operands := p.Window(last).Operands; len(runs) < 4 || len(operands) != 2 {
		t.Errorf("%d runs, and the last window has %d operands", len(runs), len(operands))
	}
}
