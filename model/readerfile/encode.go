package readerfile

import (
	"encoding/binary"
	"hash/crc32"
	"maps"
	"math"
	"slices"

	"letx/core/reader"
	"letx/core/reader/encoder"
)

// Version is the format that Pack writes, and the newest that Decode reads.
const Version = 1

const (
	magic      = "lxrd"
	headerSize = len(magic) + 3*4
)

func encode(m *reader.Model) []byte {
	var body writer
	body.text(m.Vocabulary)
	body.grid(encoder.Matrix(m.Encoder.Words))
	body.grid(encoder.Matrix(m.Encoder.Positions))
	body.count(len(m.Encoder.Layers))
	for _, layer := range m.Encoder.Layers {
		for _, matrix := range layer {
			body.grid(matrix)
		}
	}
	body.tuning(&m.Encoder.Tuning)
	if m.Solver == nil {
		body.count(0)
	} else {
		body.count(1)
		for _, layer := range m.Solver.Layers {
			for _, change := range layer {
				body.grid(change.A)
				body.grid(change.B)
			}
		}
		body.tuning(&m.Solver.Tuning)
	}
	body.count(len(m.Heads))
	for _, name := range slices.Sorted(maps.Keys(m.Heads)) {
		body.text(name)
		body.floats(m.Heads[name])
	}
	return seal(body)
}

// seal puts the header before a body.
func seal(body []byte) []byte {
	file := []byte(magic)
	for _, n := range []uint32{Version, uint32(len(body)), crc32.ChecksumIEEE(body)} {
		file = binary.LittleEndian.AppendUint32(file, n)
	}
	return append(file, body...)
}

type writer []byte

func (w *writer) count(n int) { *w = binary.LittleEndian.AppendUint32(*w, uint32(n)) }

func (w *writer) text(s string) {
	w.count(len(s))
	*w = append(*w, s...)
}

func (w *writer) floats(values []float32) {
	w.count(len(values))
	for _, v := range values {
		*w = binary.LittleEndian.AppendUint32(*w, math.Float32bits(v))
	}
}

func (w *writer) grid(m encoder.Matrix) {
	w.floats(m.Scales)
	w.count(len(m.Values))
	for _, v := range m.Values {
		*w = append(*w, byte(v))
	}
}

func (w *writer) norm(n encoder.Norm) {
	w.floats(n.Weight)
	w.floats(n.Bias)
}

func (w *writer) tuning(t *encoder.Tuning) {
	w.floats(t.Kinds)
	w.norm(t.Norm)
	for n, biases := range t.Biases {
		for _, bias := range biases {
			w.floats(bias)
		}
		w.norm(t.Norms[n][0])
		w.norm(t.Norms[n][1])
	}
}
