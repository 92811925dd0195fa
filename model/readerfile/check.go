package readerfile

import (
	"errors"
	"fmt"
	"strings"

	"letx/core/reader"
	"letx/core/reader/encoder"
	"letx/core/reader/kernel"
)

// maxInner bounds the feed-forward width, and with it the encoder's scratch memory.
const maxInner = 4096

// shapeOf returns the shape of one of a layer's maps, given the feed-forward width.
func shapeOf(which, inner int) (rows, columns int) {
	switch which {
	case encoder.Up:
		return inner, encoder.Width
	case encoder.Down:
		return encoder.Width, inner
	}
	return encoder.Width, encoder.Width
}

// check returns an error unless the shapes of m fit together, so that the encoder can run it.
func check(m *reader.Model) error {
	w := m.Encoder
	pieces := strings.Count(strings.TrimSuffix(m.Vocabulary, "\n"), "\n") + 1
	if !fits(encoder.Matrix(w.Words), pieces, encoder.Width) {
		return fmt.Errorf("the vocabulary has %d lines, but there are %d word embeddings", pieces, len(w.Words.Scales))
	}
	if !fits(encoder.Matrix(w.Positions), encoder.MaxTokens, encoder.Width) || len(w.Layers) == 0 {
		return errors.New("the positions or the layers are missing")
	}
	inner := w.Layers[0][encoder.Up].Rows()
	if inner == 0 || inner > maxInner || inner%kernel.ColumnStep != 0 {
		return fmt.Errorf("the feed-forward width %d is not a multiple of %d up to %d", inner, kernel.ColumnStep, maxInner)
	}
	for n, layer := range w.Layers {
		for which, matrix := range layer {
			rows, columns := shapeOf(which, inner)
			if !fits(matrix, rows, columns) {
				return fmt.Errorf("layer.%d.%s is not %d by %d", n, mapNames[which], rows, columns)
			}
			if m.Solver != nil && !lowRankFits(m.Solver.Layers[n][which], rows, columns) {
				return fmt.Errorf("the adapters of layer.%d.%s do not fit it, or their ranks add up to more than %d",
					n, mapNames[which], encoder.MaxRank)
			}
		}
	}
	if !tuningFits(&w.Tuning, inner) || m.Solver != nil && !tuningFits(&m.Solver.Tuning, inner) {
		return errors.New("the kinds, a bias or a norm has the wrong size")
	}
	return nil
}

func fits(m encoder.Matrix, rows, columns int) bool {
	return len(m.Scales) == rows && len(m.Values) == rows*columns
}

func lowRankFits(l encoder.LowRank, rows, columns int) bool {
	rank := l.A.Rows()
	return rank == 0 ||
		rank <= encoder.MaxRank && rank%kernel.ColumnStep == 0 && fits(l.A, rank, columns) && fits(l.B, rows, rank)
}

func tuningFits(t *encoder.Tuning, inner int) bool {
	normFits := func(n encoder.Norm) bool { return len(n.Weight) == encoder.Width && len(n.Bias) == encoder.Width }
	ok := len(t.Kinds) > 0 && len(t.Kinds)%encoder.Width == 0 && normFits(t.Norm)
	for n, biases := range t.Biases {
		for which, bias := range biases {
			rows, _ := shapeOf(which, inner)
			ok = ok && len(bias) == rows
		}
		ok = ok && normFits(t.Norms[n][0]) && normFits(t.Norms[n][1])
	}
	return ok
}
