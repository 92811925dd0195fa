package reader

import (
	"fmt"
	"math"

	"letx/core/reader/encoder"
	"letx/core/reader/passage"
)

// longestSpan is in word pieces.
const longestSpan = 30

// The logits of each token: where the answer or the left operand starts and ends, and where the right operand does.
const (
	leftStart = iota
	leftEnd
	rightStart
	rightEnd
	spanLogits
)

// A linear is a layer of a head: a row of weights and a bias for each output.
type linear struct{ weight, bias []float32 }

func newLinear(heads map[string][]float32, name string, outputs int) (linear, error) {
	l := linear{heads[name+".weight"], heads[name+".bias"]}
	if len(l.bias) != outputs || len(l.weight) != outputs*encoder.Width {
		return l, fmt.Errorf("the reader's file has no head %s with %d outputs", name, outputs)
	}
	return l, nil
}

// apply appends the outputs for one token. A product of two float32 is exact in float64, so a platform that fuses it
// with the sum gets the same.
func (l linear) apply(out []float64, vectors []float32, token int) []float64 {
	vector := vectors[token*encoder.Width:][:encoder.Width]
	for i, bias := range l.bias {
		sum := float64(bias)
		for j, weight := range l.weight[i*encoder.Width:][:encoder.Width] {
			sum += float64(weight) * float64(vector[j])
		}
		out = append(out, sum)
	}
	return out
}

// softmax turns logits into chances, in place.
func softmax(logits []float64) []float64 {
	most, sum := math.Inf(-1), 0.0
	for _, l := range logits {
		most = max(most, l)
	}
	for i, l := range logits {
		logits[i] = math.Exp(l - most)
		sum += logits[i]
	}
	for i := range logits {
		logits[i] /= sum
	}
	return logits
}

// chances are what the heads say of one window.
type chances struct {
	operation  []float64
	start, end []float64 // for each piece of the window's passage
	pair       []float64 // by left operand × right operand
}

func (r *Reader) weigh(w passage.Window) chances {
	vectors := r.encoder.Encode(w.IDs, w.Kinds, nil)
	logits := make([]float64, 0, spanLogits*len(w.IDs))
	for token := range w.IDs {
		logits = r.span.apply(logits, vectors, token)
	}
	at := func(token, which int) float64 { return logits[token*spanLogits+which] }
	c := chances{operation: softmax(r.operation.apply(nil, vectors, 0))}
	for i := range w.Pieces {
		c.start, c.end = append(c.start, at(w.Start+i, leftStart)), append(c.end, at(w.Start+i, leftEnd))
	}
	for i, a := range w.Operands {
		for j, b := range w.Operands {
			logit := math.Inf(-1)
			if i != j {
				logit = at(a.Tokens.First, leftStart) + at(a.Tokens.End-1, leftEnd) + at(b.Tokens.First, rightStart) + at(b.Tokens.End-1, rightEnd)
			}
			c.pair = append(c.pair, logit)
		}
	}
	softmax(c.start)
	softmax(c.end)
	softmax(c.pair)
	return c
}
