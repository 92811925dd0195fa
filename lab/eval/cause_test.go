package eval_test

import (
	"testing"

	"letx/core"
	"letx/lab/corpus"
	"letx/lab/eval"
	"letx/lab/overlap"
	"letx/lab/train"
)

func TestEachCauseIsTold(t *testing.T) {
	tiny, err := corpus.Load("../../cmd/letx/testdata/tiny.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	m := train.Prepare(train.Data{Explicit: tiny}).Fit(train.Defaults())
	const loses, pair = "Una has 40 shells and loses 8. How many shells has she now?", "The sum of two numbers is 40 and their difference is 8. Find the numbers."
	for _, c := range []struct {
		text, equations string
		answer          float64
		beam            int
		want            eval.Cause
	}{
		{loses, "x = 40 - 8", 32, 4, ""},
		{"How many?", "", 1, 4, eval.Refused},
		{loses, "x = 40 - 17", 23, 4, eval.Misread},
		{loses, "x = 40/8", 5, 4, eval.NoTemplate},
		{loses, "", 5, 4, eval.NoTemplate},
		{loses, "x = 40 * 8", 320, 1, eval.Lost},
		{loses, "", 320, 1, eval.Lost},
		{loses, "x = 40 * 8", 320, 4, eval.Outranked},
		{pair, "", 16, 4, eval.Misasked},
	} {
		solver := core.NewSolver(m)
		solver.Beam = c.beam
		outcomes := eval.Score(solver, []corpus.Problem{{Text: c.text, Equations: []string{c.equations}, Answers: []float64{c.answer}}}, &overlap.Index{})
		if eval.Diagnose(m, c.beam, outcomes); outcomes[0].Cause != c.want {
			t.Errorf("%+v: got %q", c, outcomes[0].Cause)
		}
	}
}
