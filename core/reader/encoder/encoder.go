package encoder

import (
	"fmt"

	"letx/core/reader/kernel"
)

const maxBlocks = MaxTokens / kernel.Lanes

// Encoder runs the forward pass. It is for one goroutine at a time.
type Encoder struct {
	weights *Weights
	kernels *kernel.Set

	// What the pass under way is about.
	tokens, blocks int
	tuning         *Tuning
	adapter        *Adapter

	state             activations // tokens × Width: the residual stream
	query, key, value activations // tokens × Width
	change            activations // tokens × Width: what attention, or the feed-forward maps, add to the state
	hidden            activations // tokens × the feed-forward width; it shares the memory of query, key and value
	input             quantised   // what the next linear map reads
	linearScratch
	attentionScratch
	result []float32 // tokens × Width, token by token
}

// activations are the features of every token, as blocks of kernel.Lanes tokens.
type activations struct {
	rows  []kernel.Floats
	width int
}

func (a activations) block(b int) []kernel.Floats { return a.rows[b*a.width:][:a.width] }

// New returns an encoder with scratch memory for MaxTokens tokens, about 9 MB.
func New(w *Weights) *Encoder {
	inner := w.Layers[0][Up].Rows()
	widest := max(inner, Width)
	shared := make([]kernel.Floats, maxBlocks*max(inner, 3*Width))
	return &Encoder{
		weights:       w,
		kernels:       kernel.Fastest(),
		state:         activations{make([]kernel.Floats, maxBlocks*Width), Width},
		change:        activations{make([]kernel.Floats, maxBlocks*Width), Width},
		query:         activations{shared, Width},
		key:           activations{shared[maxBlocks*Width:], Width},
		value:         activations{shared[2*maxBlocks*Width:], Width},
		hidden:        activations{shared, inner},
		input:         quantised{pairs: make([]kernel.Pairs, maxBlocks*widest/2)},
		linearScratch: newLinearScratch(widest),
		result:        make([]float32, MaxTokens*Width),
	}
}

// Encode returns the last hidden states, Width for each token, which are valid until the next call. kinds[i] is the
// row of Tuning.Kinds that is added to token i. adapter may be nil. Encode does not allocate.
//
// It panics if there are more than MaxTokens ids, if there is not one kind for each, or if one is out of range.
func (e *Encoder) Encode(ids []int32, kinds []uint8, adapter *Adapter) []float32 {
	if len(ids) > MaxTokens || len(kinds) != len(ids) {
		panic(fmt.Sprintf("encoder: %d ids and %d kinds; want as many of each, at most %d", len(ids), len(kinds), MaxTokens))
	}
	if len(ids) == 0 {
		return e.result[:0]
	}
	e.tokens, e.blocks = len(ids), (len(ids)+kernel.Lanes-1)/kernel.Lanes
	e.tuning, e.adapter = &e.weights.Tuning, adapter
	if adapter != nil {
		e.tuning = &adapter.Tuning
	}

	e.embed(ids, kinds)
	for layer := range e.weights.Layers {
		e.quantiseInput(e.state)
		e.linear(e.query, layer, Query)
		e.linear(e.key, layer, Key)
		e.linear(e.value, layer, Value)
		e.attend()
		e.quantiseInput(e.query)
		e.linear(e.change, layer, Output)
		e.addAndNormalise(e.tuning.Norms[layer][0])

		e.quantiseInput(e.state)
		e.linear(e.hidden, layer, Up)
		for b := range e.blocks {
			// Block by block, so that it is still in the cache when it is rounded.
			e.kernels.GELU(e.hidden.block(b))
			e.quantise(&e.input, b, e.hidden.block(b))
		}
		e.linear(e.change, layer, Down)
		e.addAndNormalise(e.tuning.Norms[layer][1])
	}

	for t := range ids {
		out := (*[Width]float32)(e.result[t*Width:])
		block, lane := (*[Width]kernel.Floats)(e.state.block(t/kernel.Lanes)), uint(t)%kernel.Lanes
		for i := range out {
			out[i] = block[i][lane]
		}
	}
	return e.result[:len(ids)*Width]
}

func (e *Encoder) embed(ids []int32, kinds []uint8) {
	words, positions := &e.weights.Words, &e.weights.Positions
	// The lanes past the last token are computed too, and never read.
	clear(e.state.block(e.blocks - 1))
	for t, id := range ids {
		if id < 0 || int(id) >= len(words.Scales) || int(kinds[t]) >= len(e.tuning.Kinds)/Width {
			panic(fmt.Sprintf("encoder: token %d has id %d and kind %d; there are %d words and %d kinds",
				t, id, kinds[t], len(words.Scales), len(e.tuning.Kinds)/Width))
		}
		word, wordScale := (*[Width]int8)(words.Values[int(id)*Width:]), words.Scales[id]
		position, positionScale := (*[Width]int8)(positions.Values[t*Width:]), positions.Scales[t]
		kind := (*[Width]float32)(e.tuning.Kinds[int(kinds[t])*Width:])
		block, lane := (*[Width]kernel.Floats)(e.state.block(t/kernel.Lanes)), uint(t)%kernel.Lanes
		for i := range block {
			// The conversions keep the products from being fused with the sums on some processors.
			block[i][lane] = float32(float32(word[i])*wordScale) + kind[i] + float32(float32(position[i])*positionScale)
		}
	}
	for b := range e.blocks {
		e.kernels.Normalise(e.state.block(b), e.tuning.Norm.Weight, e.tuning.Norm.Bias)
	}
}

func (e *Encoder) addAndNormalise(norm Norm) {
	for b := range e.blocks {
		e.kernels.Add(e.state.block(b), e.change.block(b))
		e.kernels.Normalise(e.state.block(b), norm.Weight, norm.Bias)
	}
}
