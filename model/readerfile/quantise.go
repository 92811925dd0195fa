package readerfile

import (
	"math"
	"slices"

	"letx/core/reader/encoder"
	"letx/core/reader/kernel"
)

// Word embeddings are half the file, and coarser steps compress better. A vocabulary lists its pieces from common to
// rare, and the first 8,192 make up most of any text, so only the rest are coarse.
const (
	commonWords = 8192
	// Steps to the root mean square of a row.
	commonSteps, rareSteps = 16, 6
)

// dense is a matrix of floats in row-major order.
type dense struct {
	rows, columns int
	values        []float32
}

func (d dense) row(r int) []float32 { return d.values[r*d.columns:][:d.columns] }

// plus returns d + f.b·f.a.
func (d dense) plus(f factors) dense {
	d.values = slices.Clone(d.values)
	for r := range f.b.rows {
		out := d.row(r)
		for k, b := range f.b.row(r) {
			for c, a := range f.a.row(k) {
				out[c] += float32(b * a) // the conversion forbids a fused multiply-add, which some processors lack
			}
		}
	}
	return d
}

// difference returns the factors of f − g, with zeros to fill the rank up to what the kernels take.
func difference(f, g factors, rows, columns int) factors {
	rank := (f.a.rows + g.a.rows + kernel.ColumnStep - 1) / kernel.ColumnStep * kernel.ColumnStep
	d := factors{dense{rank, columns, make([]float32, rank*columns)}, dense{rows, rank, make([]float32, rows*rank)}}
	for k := range f.a.rows + g.a.rows {
		from, j, sign := f, k, float32(1)
		if k >= f.a.rows {
			from, j, sign = g, k-f.a.rows, -1
		}
		// A row of b has one scale, so its columns are brought to one size, and a's rows take up the difference.
		var size float32
		for r := range rows {
			size = max(size, from.b.row(r)[j], -from.b.row(r)[j])
		}
		if size == 0 {
			continue
		}
		for r := range rows {
			d.b.row(r)[k] = sign * from.b.row(r)[j] / size
		}
		for c, a := range from.a.row(j) {
			d.a.row(k)[c] = a * size
		}
	}
	return d
}

// quantiseRow fills out with row's values in steps of the scale that it returns: the finest that 8 bits allow, but
// at least minStep.
func quantiseRow(out []int8, row []float32, minStep float32) (scale float32) {
	var peak float32
	for _, v := range row {
		peak = max(peak, v, -v)
	}
	// Anything smaller is as good as zero, and would lead the encoder into subnormal floats, which are slow.
	if peak < 1e-12 {
		clear(out)
		return 0
	}
	scale = max(peak/math.MaxInt8, minStep)
	for i, v := range row {
		out[i] = int8(math.RoundToEven(float64(v / scale)))
	}
	return scale
}

func wordStep(id int, row []float32) float32 {
	var squares float64
	for _, v := range row {
		squares += float64(v) * float64(v) // exact, so fused or not it is the same
	}
	size := float32(math.Sqrt(squares / float64(len(row))))
	if id < commonWords {
		return size / commonSteps
	}
	return size / rareSteps
}

func finestStep(int, []float32) float32 { return 0 }

func quantiseTable(values []float32, minStep func(r int, row []float32) float32) encoder.Table {
	d := dense{len(values) / encoder.Width, encoder.Width, values}
	t := encoder.Table{Values: make([]int8, len(values)), Scales: make([]float32, d.rows)}
	for r := range d.rows {
		t.Scales[r] = quantiseRow(t.Values[r*encoder.Width:][:encoder.Width], d.row(r), minStep(r, d.row(r)))
	}
	return t
}

func quantiseMatrix(d dense) encoder.Matrix {
	if len(d.values) == 0 {
		return encoder.Matrix{}
	}
	m := encoder.Matrix{Values: make([]int8, len(d.values)), Scales: make([]float32, d.rows)}
	row := make([]int8, d.columns)
	for r := range d.rows {
		m.Scales[r] = quantiseRow(row, d.row(r), 0)
		for c, v := range row {
			m.Values[kernel.Place(r, c, d.columns)] = v
		}
	}
	return m
}
