package eval_test

import (
	"testing"

	"letx/lab/corpus"
	"letx/lab/datatest"
	"letx/lab/overlap"
)

// A model may write down a problem that it remembers. None of those may stay in the repository.
func TestWrittenProblemsOverlapNoPublishedSet(t *testing.T) {
	var published overlap.Index
	for _, file := range []string{
		"textbook/train.jsonl", "textbook/dev.jsonl", "data/alg514/kushman.json", "data/draw1k/draw.json", "data/asdiv/ASDiv.xml",
		"data/mawps/questions.json", "data/dolphin1878/number_word_std.dev.json", "data/dolphin1878/number_word_std.test.json",
		"data/dolphin18k/dev_cleaned.json.gz", "data/dolphin18k/reformatted-combined.json.gz", "data/gsm8k/train.jsonl.gz",
	} {
		problems, err := corpus.Load(datatest.Path(t, file))
		if err != nil {
			t.Fatal(err)
		}
		for _, p := range problems {
			published.Add(overlap.Of(p.Text))
		}
	}
	written, err := corpus.LoadAll([]string{"../written/train.jsonl", "../written/test.jsonl"})
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range written {
		if published.Overlaps(overlap.Of(p.Text)) {
			t.Errorf("%s overlaps a published problem", p.ID)
		}
	}
}
