package core

import (
	"strings"

	"letx/core/algebra"
	"letx/core/quantity"
	"letx/core/text"
)

// ReadAnswers reads answers as people type them: 3/4, $1,200, 25%, 5√3, "x = 3, y = 4", "18 dimes and 12 quarters".
// As in a result, 25% is 25.
func ReadAnswers(typed string) ([]float64, *Reason) {
	const longest = 400
	if len(typed) > longest {
		return nil, because(BadAnswer, typed)
	}
	var values []float64
	for part := range strings.SplitSeq(strings.NewReplacer(", ", ";", "\n", ";", "=", ";").Replace(typed), ";") {
		found, ok := readAnswer(part)
		if !ok {
			return nil, because(BadAnswer, typed)
		}
		values = append(values, found...)
	}
	if len(values) == 0 {
		return nil, because(BadAnswer, typed)
	}
	return values, nil
}

func readAnswer(typed string) (values []float64, ok bool) {
	// Read as prose, 3 + 4 would be two answers and 3π would be 3.
	if strings.ContainsAny(typed, "√+*×÷π") || strings.Contains(typed, "sqrt") {
		e, err := algebra.ParseExpr(typed)
		if err != nil {
			return nil, false
		}
		value, err := algebra.Eval(e, nil, nil)
		if err != nil {
			return nil, false
		}
		return []float64{finite(value)}, true
	}
	doc := text.Read(typed)
	if _, unreadable := quantity.Unreadable(doc); unreadable {
		return nil, false
	}
	for _, q := range quantity.Find(doc) {
		if q.Form != quantity.Implied {
			values = append(values, finite(algebra.Rational(q.Value)))
		}
	}
	return values, true
}
