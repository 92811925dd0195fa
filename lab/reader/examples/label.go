package examples

import (
	"math"
	"slices"

	"letx/core/reader/passage"
	"letx/lab/reader/passages"
)

// Label is a reading that gives the right answer: an operation, then its two operands by their places in the
// window's list, or the first and last token of a span.
type Label [3]int

// Operation is the label's class.
func (l Label) Operation() passage.Operation { return passage.Operation(l[0]) }

// Labels lists the readings of a window that give an item's answer, using no operation after last.
// Where the set gives only a number, every pair of operands is tried.
func Labels(item passages.Item, pair *passage.Pair, w passage.Window, last passage.Operation) []Label {
	labels := []Label{}
	for _, span := range item.Spans {
		r := pair.Passage.Covering(span[0], span[1])
		if first, end := slices.Index(w.Pieces, r.First), slices.Index(w.Pieces, r.End-1); first >= 0 && end-first == r.End-1-r.First && end >= first {
			labels = append(labels, Label{int(passage.Span), w.Start + first, w.Start + end})
		}
	}
	if item.Operation != passage.None {
		if a, b := operandAt(pair, w, item.Operands[0]), operandAt(pair, w, item.Operands[1]); a >= 0 && b >= 0 && a != b {
			labels = append(labels, Label{int(item.Operation), a, b})
		}
	}
	if !item.Numeric {
		return labels
	}
	values := make([]float64, len(w.Operands))
	for i, o := range w.Operands {
		values[i], _ = o.Value.Float64()
	}
	for op := passage.Add; op <= last; op++ {
		for i, a := range w.Operands {
			for j, b := range w.Operands {
				if (op == passage.Add || op == passage.Multiply) && j < i || !mayGive(op, values[i], values[j], item.Number) {
					continue
				}
				if c, ok := pair.Calculate(op, a.Number, b.Number); ok {
					if value, _ := c.Result.Value.Float64(); passages.Same(value, item.Number) {
						labels = append(labels, Label{int(op), i, j})
					}
				}
			}
		}
	}
	for i, o := range w.Operands {
		if !o.InQuestion && passages.Same(values[i], item.Number) {
			labels = append(labels, Label{int(passage.Span), o.Tokens.First, o.Tokens.End - 1})
		}
	}
	return labels
}

// mayGive spares most pairs the exact arithmetic. Percent signs and scales move only the decimal point.
func mayGive(op passage.Operation, a, b, answer float64) bool {
	value := [...]float64{passage.Add: a + b, passage.Subtract: a - b, passage.Multiply: a * b, passage.Divide: a / b}[op]
	places := math.Log10(value / answer)
	return answer == 0 || math.Abs(places-math.Round(places)) < 0.01
}

func operandAt(pair *passage.Pair, w passage.Window, place passages.Place) int {
	return slices.IndexFunc(w.Operands, func(o passage.Operand) bool {
		if o.InQuestion != place.InQuestion || o.Whole || place.At < 0 {
			return o.Whole && place.At < 0
		}
		start, end := pair.TextOf(o).Bytes(o.Range)
		return start <= place.At && place.At < end
	})
}

// Whole is one window with all of a passage.
func Whole(pair *passage.Pair) passage.Window {
	all := make([]int, len(pair.Passage.Sentences))
	for i := range all {
		all[i] = i
	}
	return pair.Window(all)
}

// TwoOperands reports whether the sum or difference of two numbers in the passage is an item's answer.
// That is the publication's test, and it lets in questions for which the pair is mere chance.
func TwoOperands(item passages.Item, pair *passage.Pair) bool {
	w := Whole(pair)
	return slices.ContainsFunc(Labels(item, pair, w, passage.Subtract), func(l Label) bool {
		return l.Operation() > passage.Span && !w.Operands[l[1]].InQuestion && !w.Operands[l[2]].InQuestion
	})
}
