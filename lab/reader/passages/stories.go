package passages

import (
	"fmt"

	"letx/core/algebra"
	"letx/core/quantity"
	"letx/core/reader/passage"
	"letx/core/text"
	"letx/lab/corpus"
)

var operators = map[passage.Operation]algebra.Op{
	passage.Add: algebra.Add, passage.Subtract: algebra.Sub, passage.Multiply: algebra.Mul, passage.Divide: algebra.Div,
}

// Stories gives the model-written stories as word problems with their equations, so that the solver can learn from them too.
func Stories() ([]corpus.Problem, error) {
	items, err := Written("stories")
	if err != nil {
		return nil, err
	}
	var problems []corpus.Problem
	for _, item := range items {
		p, err := asProblem(item)
		if err != nil {
			return nil, fmt.Errorf("%s %s: %w", item.Passage, item.Question, err)
		}
		problems = append(problems, p)
	}
	return problems, nil
}

func asProblem(item Item) (corpus.Problem, error) {
	doc := text.Read(item.Passage + " " + item.Question)
	var operands [2]*algebra.Expr
	for i, place := range item.Operands {
		if place.InQuestion {
			place.At += len(item.Passage + " ")
		}
		q, found := quantityAt(doc, place.At)
		if !found {
			return corpus.Problem{}, fmt.Errorf("no number is read at byte %d", place.At)
		}
		if operands[i] = algebra.Rat(q.Value); q.Unit == "%" && item.Operation >= passage.Multiply {
			operands[i] = algebra.Rat(q.Amount)
		}
	}
	formula := algebra.Binary(operators[item.Operation], operands[0], operands[1])
	value, err := algebra.Eval(formula, nil, nil)
	if err != nil {
		return corpus.Problem{}, err
	}
	answer, _ := value.Expr().Value.Float64()
	return corpus.Problem{Text: doc.Source, Equations: []string{"x = " + formula.String()}, Asked: []string{"x"}, Answers: []float64{answer}}, nil
}

func quantityAt(doc *text.Doc, at int) (quantity.Quantity, bool) {
	for _, q := range quantity.Find(doc) {
		if doc.Tokens[q.First].Start <= at && at < doc.Tokens[q.End-1].End {
			return q, true
		}
	}
	return quantity.Quantity{}, false
}
