package reader

import (
	"errors"

	"letx/core"
	"letx/core/beam"
	"letx/core/features"
	"letx/core/reader/encoder"
	"letx/core/reader/rerank"
)

// The solver's head projects each token to four vectors of this length: for the whole text, for a number, and for the
// earlier and the later of two numbers.
const roleWidth = 32

type solverHead struct {
	project linear
	roles   []float32 // rerank.Rows × roleWidth
	trust   []float32 // the weight of its scores beside the solver's: for derivations, and for choices
}

func newSolverHead(heads map[string][]float32) (*solverHead, error) {
	project, err := newLinear(heads, "solver.project", 4*roleWidth)
	h := &solverHead{project, heads["solver.roles"], heads["solver.trust"]}
	if err == nil && (len(h.roles) != rerank.Rows*roleWidth || len(h.trust) != 2) {
		err = errors.New("the reader's file has an adapter for the solver, but not its whole head")
	}
	return h, err
}

// Reranker returns what makes a core.Solver use the encoder, or nil if the model has no adapter for that.
// It shares the reader's memory, and so its goroutine.
func (r *Reader) Reranker() core.Reranker {
	if r.solver == nil {
		return nil
	}
	return func(p *features.Problem) core.Judge {
		j := &judge{head: r.solver, quantities: len(p.Quantities)}
		if in := rerank.Read(r.tokenizer, p); len(in.IDs) <= encoder.MaxTokens {
			j.project(r.encoder.Encode(in.IDs, in.Kinds, r.model.Solver), in.Numbers)
		}
		return j
	}
}

type judge struct {
	head       *solverHead
	quantities int
	vectors    [][]float32 // as rerank.Feature numbers them; none for a text that is too long to judge
}

func (j *judge) project(tokens []float32, numbers []int) {
	parts := func(token int) (parts [4][]float32) {
		for i, value := range j.head.project.apply(nil, tokens, token) {
			parts[i/roleWidth] = append(parts[i/roleWidth], float32(value))
		}
		return parts
	}
	j.vectors = [][]float32{parts(0)[0]}
	var each [][4][]float32
	for i, token := range numbers {
		each = append(each, parts(token))
		j.vectors = append(j.vectors, each[i][1])
	}
	for _, earlier := range each {
		for _, later := range each {
			both := make([]float32, roleWidth)
			for k := range both {
				both[k] = earlier[2][k] * later[3][k]
			}
			j.vectors = append(j.vectors, both)
		}
	}
}

func (j *judge) score(list []rerank.Feature) (sum float64) {
	if j.vectors == nil {
		return 0
	}
	for _, f := range list {
		for k, value := range j.vectors[f.Vector] {
			sum += float64(value) * float64(j.head.roles[f.Row*roleWidth+k])
		}
	}
	return sum
}

func (j *judge) Derivation(d *beam.Derivation) float64 {
	return float64(j.head.trust[0]) * j.score(rerank.OfDerivation(d, j.quantities))
}

func (j *judge) Choice(d *beam.Derivation, c features.Choice) float64 {
	return float64(j.head.trust[1]) * j.score(rerank.OfChoice(d, c))
}
