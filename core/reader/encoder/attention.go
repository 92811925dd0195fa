package encoder

import (
	"math"

	"letx/core/reader/kernel"
)

const (
	// queryLimit bounds queries and keys, so that headWidth products of them fit 32 bits.
	queryLimit = 8191
	// A token's attention weights add up to about fullLimit, and values are at most that, so their products fit too.
	fullLimit = math.MaxInt16
	// scoreFactor is BERT's 1/√headWidth, for a softmax in base 2.
	scoreFactor = math.Log2E / (4 * math.Sqrt2)

	headPairs = headWidth / 2
)

// attentionScratch is for one head at a time. Its keys and its values each become a matrix for the same kernel that
// multiplies by weights.
type attentionScratch struct {
	keys        [MaxTokens * headWidth / kernel.QuadSize]kernel.Quad // a row for each token
	keyScales   [MaxTokens]float32
	values      [MaxTokens * headWidth / kernel.QuadSize]kernel.Quad // a column for each token
	valueScales [headWidth]float32
	head        [headPairs]kernel.Pairs     // one block's queries, keys or values
	scores      [MaxTokens]kernel.Floats    // one block's, a row for each key
	shares      [MaxTokens / 2]kernel.Pairs // their softmax
	scale       kernel.Floats
}

// attend replaces each query by its mix of the values.
func (e *Encoder) attend() {
	padded := (e.tokens + kernel.ColumnStep - 1) / kernel.ColumnStep * kernel.ColumnStep
	size := padded * headWidth / kernel.QuadSize
	for first := 0; first < Width; first += headWidth {
		e.gatherKeys(first)
		e.gatherValues(first, padded)
		for b := range e.blocks {
			query := e.query.block(b)[first:][:headWidth]
			e.round(e.head[:], &e.scale, query, queryLimit)
			e.kernels.Multiply(e.scores[:padded], e.keys[:size], e.keyScales[:], zeros[:], e.head[:], &e.scale)

			e.kernels.Exp2(e.scores[:e.tokens], &e.scale)
			clear(e.scores[e.tokens:padded])
			for t, sum := range &e.scale {
				// The largest power is a hair off 1, but never above the sum.
				e.factor[t], e.scale[t] = fullLimit/sum, 1.0/fullLimit
			}
			e.kernels.Round(e.shares[:padded/2], e.scores[:padded], &e.factor)
			e.kernels.Multiply(query, e.values[:size], e.valueScales[:], zeros[:], e.shares[:padded/2], &e.scale)
		}
	}
}

// gatherKeys makes a matrix of the keys of the head whose features start at first.
func (e *Encoder) gatherKeys(first int) {
	for b := range e.blocks {
		e.round(e.head[:], &e.scale, e.key.block(b)[first:][:headWidth], queryLimit)
		for t, scale := range &e.scale {
			e.keyScales[b*kernel.Lanes+t] = scale * scoreFactor
		}
		for t := 0; t < kernel.Lanes; t += kernel.PanelRows {
			panel := (*[headPairs]kernel.Quad)(e.keys[(b*kernel.Lanes+t)/kernel.PanelRows*headPairs:])
			for i := range panel {
				panel[i] = kernel.Quad(e.head[i][t:])
			}
		}
	}
}

// gatherValues does so for the values. They are summed over tokens, so all tokens share one scale.
func (e *Encoder) gatherValues(first, padded int) {
	peak := float32(smallestPeak)
	for b := range e.blocks {
		e.kernels.Peak(&e.scale, e.value.block(b)[first:][:headWidth])
		// Padding must not count: there is more of it on some machines than on others.
		for _, p := range e.scale[:min(kernel.Lanes, e.tokens-b*kernel.Lanes)] {
			if p > peak {
				peak = p
			}
		}
	}
	for t := range e.factor {
		e.factor[t] = fullLimit / peak
	}
	for i := range e.valueScales {
		e.valueScales[i] = peak / fullLimit
	}
	for b := range e.blocks {
		e.kernels.Round(e.head[:], e.value.block(b)[first:][:headWidth], &e.factor)
		quads := min(kernel.Lanes, padded-b*kernel.Lanes) / 2
		for panel := range headWidth / kernel.PanelRows {
			out := e.values[panel*padded/2+b*kernel.Lanes/2:][:quads]
			upper, lower := &e.head[2*panel], &e.head[2*panel+1]
			for i := range out {
				q, t := &out[i], uint(2*i)%kernel.Lanes
				q[0][0], q[0][1], q[1][0], q[1][1] = upper[t][0], upper[t|1][0], upper[t][1], upper[t|1][1]
				q[2][0], q[2][1], q[3][0], q[3][1] = lower[t][0], lower[t|1][0], lower[t][1], lower[t|1][1]
			}
		}
	}
}
