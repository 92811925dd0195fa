package vary_test

import (
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"

	"letx/core/algebra"
	"letx/core/quantity"
	"letx/core/text"
	"letx/lab/vary"
)

const story = "On Monday, Maria paid $40 for 5 pens. What did one pen cost Maria?"

func TestNumbersKeepsTextAndEquationsInStep(t *testing.T) {
	system, _ := algebra.Parse("5x = 40")
	p := vary.Problem{Text: story, System: system, Asked: []*algebra.Expr{algebra.Variable("x")}, Values: []float64{8}}
	varied, ok := vary.Numbers(p, rand.New(rand.NewPCG(1, 0)))
	stated := quantity.Find(text.Read(varied.Text))
	if !ok || strings.Contains(varied.Text, "Maria") || strings.Contains(varied.Text, "$40 ") || len(stated) < 2 {
		t.Fatalf("got %q", varied.Text)
	}
	if want, _ := new(big.Rat).Quo(stated[0].Value, stated[1].Value).Float64(); varied.Values[0] != want {
		t.Errorf("%q has the answer %v, want %v", varied.Text, varied.Values, want)
	}
}

func TestDistractAddsOneNumberBeforeTheQuestion(t *testing.T) {
	for seed := range uint64(20) {
		got := vary.Distract(story, rand.New(rand.NewPCG(seed, 0)))
		added := len(quantity.Find(text.Read(got))) - len(quantity.Find(text.Read(story)))
		if added != 1 || !strings.HasSuffix(got, "What did one pen cost Maria?") {
			t.Errorf("got %q", got)
		}
	}
}
