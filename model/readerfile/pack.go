package readerfile

import (
	"fmt"

	"letx/core/reader"
	"letx/core/reader/encoder"
	"letx/core/reader/kernel"
)

// Pack returns the reader's file, given the base's model.safetensors and vocab.txt and the two adapters, both
// trained on the plain base. passage is merged into the encoder. solver, which may be empty, is kept as the change
// from that. The same input gives the same bytes on every machine.
func Pack(base, vocabulary, passage, solver []byte) ([]byte, error) {
	b, err := readBase(base)
	if err != nil {
		return nil, err
	}
	if inner := b.layers[0][encoder.Up].rows; inner%kernel.ColumnStep != 0 {
		return nil, fmt.Errorf("the base model: its feed-forward width %d is not a multiple of %d", inner, kernel.ColumnStep)
	}
	m := &reader.Model{Vocabulary: string(vocabulary), Heads: map[string][]float32{}}
	p, err := readAdapter("passage", passage, b, m.Heads)
	if err != nil {
		return nil, err
	}
	m.Encoder = merge(b, p)
	if len(solver) > 0 {
		s, err := readAdapter("solver", solver, b, m.Heads)
		if err != nil {
			return nil, err
		}
		m.Solver = change(b, p, s)
	}
	if err := check(m); err != nil {
		return nil, fmt.Errorf("the reader cannot be packed: %w", err)
	}
	return encode(m), nil
}

func merge(base *bert, adapter *trained) *encoder.Weights {
	w := &encoder.Weights{
		Words:     quantiseTable(base.words, wordStep),
		Positions: quantiseTable(base.positions, finestStep),
		Layers:    make([][encoder.Maps]encoder.Matrix, len(base.layers)),
		Tuning:    adapter.Tuning,
	}
	for n, layer := range base.layers {
		for which, m := range layer {
			w.Layers[n][which] = quantiseMatrix(m.plus(adapter.layers[n][which]))
		}
	}
	return w
}

// change returns what turns the base merged with from into the base merged with to.
func change(base *bert, from, to *trained) *encoder.Adapter {
	a := &encoder.Adapter{Layers: make([][encoder.Maps]encoder.LowRank, len(base.layers)), Tuning: to.Tuning}
	for n, layer := range base.layers {
		for which, m := range layer {
			d := difference(to.layers[n][which], from.layers[n][which], m.rows, m.columns)
			a.Layers[n][which] = encoder.LowRank{A: quantiseMatrix(d.a), B: quantiseMatrix(d.b)}
		}
	}
	return a
}
