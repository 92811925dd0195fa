package encoder

import (
	"math"

	"letx/core/reader/kernel"
)

// bandRows is how many rows of a matrix are widened at a time. A band stays in the cache while every block passes.
const bandRows = 64

// smallestPeak stands in for the peak of a token that is all zeros, which cannot be divided by.
const smallestPeak = 1e-12

// quantised is activations in 16 bits. A value stands for itself times its token's scale.
type quantised struct {
	pairs  []kernel.Pairs
	scales [maxBlocks]kernel.Floats
	width  int
}

func (q *quantised) block(b int) []kernel.Pairs { return q.pairs[b*q.width/2:][:q.width/2] }

type linearScratch struct {
	band    []kernel.Quad           // bandRows × the widest input
	product [bandRows]kernel.Floats // one block's share of a band, on its way to being added
	narrow  []kernel.Floats         // tokens × rank: an adapter's A times the input
	middle  quantised               // narrow, for its B
	factor  kernel.Floats
}

func newLinearScratch(widest int) linearScratch {
	return linearScratch{
		band:   make([]kernel.Quad, bandRows*widest/kernel.QuadSize),
		narrow: make([]kernel.Floats, maxBlocks*MaxRank),
		middle: quantised{pairs: make([]kernel.Pairs, maxBlocks*MaxRank/2)},
	}
}

// zeros is the bias of a product that has none.
var zeros [MaxTokens]float32

// round writes x to out with each token's peak at limit, and sets scale to what a unit then stands for.
func (e *Encoder) round(out []kernel.Pairs, scale *kernel.Floats, x []kernel.Floats, limit float32) {
	e.kernels.Peak(scale, x)
	for t, peak := range scale {
		if peak < smallestPeak {
			peak = smallestPeak
		}
		e.factor[t], scale[t] = limit/peak, peak/limit
	}
	e.kernels.Round(out, x, &e.factor)
}

// quantise sets block b of q to x, as finely as lets a dot product with any 8-bit weights fit 32 bits.
func (e *Encoder) quantise(q *quantised, b int, x []kernel.Floats) {
	q.width = len(x)
	limit := min(math.MaxInt16, math.MaxInt32/128/len(x))
	e.round(q.block(b), &q.scales[b], x, float32(limit))
}

func (e *Encoder) quantiseInput(x activations) {
	for b := range e.blocks {
		e.quantise(&e.input, b, x.block(b))
	}
}

// linear sets out to one of a layer's maps of e.input.
func (e *Encoder) linear(out activations, layer, which int) {
	e.multiply(out, &e.weights.Layers[layer][which], &e.input, e.tuning.Biases[layer][which])
	if e.adapter == nil {
		return
	}
	change := &e.adapter.Layers[layer][which]
	if change.A.Rows() == 0 {
		return
	}
	narrow := activations{e.narrow, change.A.Rows()}
	e.multiply(narrow, &change.A, &e.input, zeros[:])
	for b := range e.blocks {
		e.quantise(&e.middle, b, narrow.block(b))
	}
	e.addProduct(out, &change.B, &e.middle)
}

// multiply sets out to m·x + bias.
func (e *Encoder) multiply(out activations, m *Matrix, x *quantised, bias []float32) {
	for row := 0; row < m.Rows(); row += bandRows {
		band, rows := e.widen(m, row)
		for b := range e.blocks {
			e.kernels.Multiply(out.block(b)[row:][:rows], band, m.Scales[row:], bias[row:], x.block(b), &x.scales[b])
		}
	}
}

// addProduct adds m·x to out.
func (e *Encoder) addProduct(out activations, m *Matrix, x *quantised) {
	for row := 0; row < m.Rows(); row += bandRows {
		band, rows := e.widen(m, row)
		for b := range e.blocks {
			e.kernels.Multiply(e.product[:rows], band, m.Scales[row:], zeros[:], x.block(b), &x.scales[b])
			e.kernels.Add(out.block(b)[row:][:rows], e.product[:rows])
		}
	}
}

// widen returns the band of m that starts at row, and its number of rows.
func (e *Encoder) widen(m *Matrix, row int) (band []kernel.Quad, rows int) {
	rows = min(bandRows, m.Rows()-row)
	values := m.Values[row*m.Columns():][:rows*m.Columns()]
	band = e.band[:len(values)/kernel.QuadSize]
	e.kernels.Widen(band, values)
	return band, rows
}
