package quantity

import (
	"slices"

	"letx/core/text"
)

// countInScale counts the large amounts in millions, or the like, where the question does: "how many million people?"
func (r *reader) countInScale(found []Quantity, asked request) {
	word := r.askedScale(asked)
	if word == "" {
		return
	}
	by := numberWords[word]
	for i := range found {
		q := &found[i]
		named := slices.ContainsFunc(r.entries[q.First:q.End], func(w numberWord) bool { return w.kind == scale && w.num == by.num })
		if named || q.Value.Cmp(by.value()) >= 0 {
			q.Amount, q.AmountScale = q.Amount.Quo(q.Amount, by.value()), word
		}
	}
}

// askedScale passes over "how many thousands are in 45,000?", which counts no thing.
func (r *reader) askedScale(asked request) string {
	for _, c := range asked.clauses {
		for i := c.First + 1; i+1 < c.End; i++ {
			w := numberWords[r.tokens[i].Lemma]
			if r.tokens[i-1].Word == "many" && w.kind == scale && w.num >= 1000 && r.tokens[i+1].Tag != text.AUX {
				return r.tokens[i].Lemma
			}
		}
	}
	return ""
}
