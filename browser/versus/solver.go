package main

import (
	"encoding/json"
	"errors"
	"fmt"

	"letx/core/reader/wordpiece"
	"letx/lab/corpus"
)

// compareSolver times a whole solve beside one pass of the encoder in onnxruntime-web, on the same texts.
func compareSolver(t *tab, vocabulary, path string) error {
	tokenizer, err1 := wordpiece.New(vocabulary)
	problems, err2 := corpus.Load(path)
	if err := errors.Join(err1, err2); err != nil {
		return err
	}
	var cases []map[string]any
	for _, p := range problems {
		ids := []int32{tokenizer.Opening}
		for _, piece := range tokenizer.Split(p.Text) {
			ids = append(ids, piece.ID)
		}
		cases = append(cases, map[string]any{"text": p.Text, "ids": append(ids, tokenizer.Separator)})
	}
	list, err := json.Marshal(cases)
	if err != nil {
		return err
	}
	times := evaluate[map[string][]float64](t, fmt.Sprintf("page.race(%s)", list))
	if t.err != nil {
		return t.err
	}
	solve, pass := median(times["solve"]), min(median(times["plain"]), median(times["fused"]))
	fmt.Printf("%d problems: a solve is %.1f times faster; medians %.1f ms and %.1f ms\n", len(cases), pass/solve, solve, pass)
	return nil
}
