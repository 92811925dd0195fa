package quantity

import (
	"math/big"
	"slices"
	"strings"

	"letx/core/text"
)

// Find lists the quantities of a text, in order.
func Find(doc *text.Doc) []Quantity {
	var found []Quantity
	names := strings.Fields("zero one two three four five six seven eight nine ten eleven twelve")
	others := map[string]string{"twice": "2", "half": "1/2", "dimes": "1/10", "nickels": "1/20", "quarters": "1/4"}
	for i, t := range doc.Tokens {
		q := Quantity{First: i, End: i + 1}
		if n := slices.Index(names, t.Word); n >= 0 {
			q.Value, q.Form = big.NewRat(int64(n), 1), Words
		} else if t.Tag == text.NUM {
			q.Value, _ = new(big.Rat).SetString(strings.ReplaceAll(t.Word, ",", ""))
		} else if v, ok := others[t.Word]; ok {
			q.Value, _ = new(big.Rat).SetString(v)
			q.Form = Multiple
		}
		if q.Value == nil {
			continue
		}
		if i > 0 && doc.Tokens[i-1].Word == "-" && doc.Tokens[i-1].End == t.Start {
			q.Value.Neg(q.Value)
		}
		q.Amount = q.Value
		if q.End < len(doc.Tokens) && doc.Tokens[q.End].Word == "%" {
			q.Unit, q.Amount = "%", new(big.Rat).Quo(q.Value, big.NewRat(100, 1))
		}
		found = append(found, q)
	}
	return found
}
