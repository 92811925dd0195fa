package examples

import (
	"encoding/json"
	"io"
	"slices"

	"letx/core"
	"letx/core/beam"
	"letx/core/mixedsp"
	"letx/core/reader/encoder"
	"letx/core/reader/rerank"
	"letx/core/reader/wordpiece"
)

// Training sees more of the beam than solving does, since wrong derivations cost almost nothing beside the encoder.
const trainingRivals = 16

// problem is a line of a file for the reranker.
type problem struct {
	IDs         []int32     `json:"ids"`
	Kinds       []int       `json:"kinds"`
	Numbers     []int       `json:"numbers"`
	Derivations []candidate `json:"derivations"`
}

// candidate is a derivation, or a choice of what it asks.
type candidate struct {
	Features []int       `json:"features"` // each is Vector*rerank.Rows + Row
	Score    int32       `json:"score"`    // the solver's
	Right    bool        `json:"right"`
	Choices  []candidate `json:"choices,omitempty"`
}

func newCandidate(features []rerank.Feature, score int32, right bool) candidate {
	c := candidate{Score: score, Right: right}
	for _, f := range features {
		c.Features = append(c.Features, f.Vector*rerank.Rows+f.Row)
	}
	return c
}

// WriteProblems writes, as JSON lines, the derivations that a model finds for each problem. For training the right one
// is added where the search missed it; otherwise they are just those that the reranker would be given.
func WriteProblems(out io.Writer, tokenizer *wordpiece.Tokenizer, m *core.Model, all []mixedsp.Example, training bool) error {
	var space beam.Space
	lines := json.NewEncoder(out)
	for _, x := range all {
		in := rerank.Read(tokenizer, x.Problem)
		if len(in.IDs) > encoder.MaxTokens {
			continue
		}
		space.Reset(&m.Model, x.Problem)
		line := problem{IDs: in.IDs, Kinds: numbers(in.Kinds), Numbers: in.Numbers, Derivations: []candidate{}}
		for _, d := range derivations(&space, x, training) {
			c := newCandidate(rerank.OfDerivation(&d, len(in.Numbers)), d.Score, x.Answers.Reached(x.Problem, &d) >= mixedsp.Covers)
			for _, choice := range space.Choices(&d) {
				right := !x.Answers.OfUnknowns && x.Answers.Compare(choice.Values) == mixedsp.Exact
				c.Choices = append(c.Choices, newCandidate(rerank.OfChoice(&d, choice.Choice), choice.Score, right))
			}
			if training && x.Gold != nil && d.Template.Key == x.Gold.Template.Key {
				c.Right = c.Right || slices.ContainsFunc(c.Choices, func(c candidate) bool { return c.Right })
			}
			if training && !c.Right {
				c.Choices = nil
			}
			line.Derivations = append(line.Derivations, c)
		}
		if err := lines.Encode(line); err != nil {
			return err
		}
	}
	return nil
}

func derivations(space *beam.Space, x mixedsp.Example, training bool) []beam.Derivation {
	query := beam.Query{K: core.DefaultBeam, Budget: core.DefaultBeam * core.WorkPerTemplate, Keep: core.Reranked}
	if !training {
		return space.Search(query).Best
	}
	query.Keep = trainingRivals
	found := space.Search(query).Best
	if x.Gold == nil {
		return found
	}
	// A quadratic's other root is a derivation with the same features, which would only blur the loss.
	query.Keep, query.Within = 1, x.Gold
	gold := space.Search(query).Best
	if len(gold) == 0 {
		return found
	}
	return append(slices.DeleteFunc(found, func(d beam.Derivation) bool {
		return beam.SameAnswers(d.Answers, gold[0].Answers) || d.Template == gold[0].Template && slices.Equal(d.Alignment, gold[0].Alignment)
	}), gold[0])
}
