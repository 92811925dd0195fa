package core_test

import (
	"testing"

	"letx/core"
	"letx/core/mixedsp"
	"letx/lab/corpus"
)

// The problems are model-written. The mirrored ones differ in one word, or in which amount is asked for.
func TestTheSimplestProblemsAreRight(t *testing.T) {
	problems, err := corpus.LoadAll([]string{"testdata/mirrored.jsonl", "testdata/one-step.jsonl"})
	if err != nil || len(problems) == 0 {
		t.Fatal("no problems", err)
	}
	for _, p := range problems {
		if r := shipped().Solve(p.Text); r.Match(mixedsp.Answers{Values: p.Answers}) != mixedsp.Exact {
			t.Errorf("%s: got %v, want %v", p.Text, r.Equations, p.Answers)
		}
	}
}

func TestEffectsTurnWithTheQuestion(t *testing.T) {
	for text, want := range map[string]int{
		"Lee has 45 cards. Pat has 12 more cards than Lee. How many does Pat have?":  +1,
		"Lee has 45 cards. He has 12 more cards than Pat. How many does Pat have?":   -1,
		"Lee has 45 cards. He has 12 fewer cards than Pat. How many does Pat have?":  +1,
		"A chair costs $80. Its price is cut by 30%. What is the new price?":         -1,
		"A chair costs $56 after a 30% discount. What was the original price?":       +1,
		"A chair costs $80. Its price is cut by 30%. How much is the discount?":      0,
		"Sam now has $60. He spent $25. How much did he have at first?":              +1,
		"A tank holds 50 litres. 20 litres are drained. How many litres remain?":     -1,
		"There are 9 ducks on a pond. 4 more come. How many are there now?":          +1,
		"9 crows were sitting on a wire. 4 flew away. How many are left?":            -1,
		"There are 36 pens. 4 come in a pack. How many packs are there now?":         0,
		"Lee has 45 cards. Pat has 12 cards. How many more cards does Lee have now?": 0,
	} {
		p, refusal := core.Read(text)
		if refusal != nil || p.Effects[1].Sign != want {
			t.Errorf("%s: got %+v, %v, want %d", text, p.Effects, refusal, want)
		}
	}
}
