package quantity

import "cmp"

// convertMoney brings cents and dollars to one unit: cents if the question asks for them, else dollars if the text has any.
func (r *reader) convertMoney(found []Quantity, asked request) {
	if !r.topics.mainUnit && !currencies[asked.unit] {
		return
	}
	for i := range found {
		switch q := &found[i]; {
		case subunits[asked.unit]:
			if currencies[q.Unit] && (q.Unit != "pound" || asked.unit == "pence") {
				q.Amount, q.AmountUnit = q.Amount.Mul(q.Amount, hundred), asked.unit
			}
		case subunits[q.Unit] && (r.topics.mainUnit || q.Unit == "pence"):
			q.Amount, q.AmountUnit = q.Amount.Quo(q.Amount, hundred), cmp.Or(mainCurrency(found), wholeUnits[q.Unit])
		}
	}
}

var wholeUnits = pairs(wordsFile, "whole-unit")

func mainCurrency(found []Quantity) string {
	for _, q := range found {
		if currencies[q.Unit] && q.Unit != "pound" {
			return q.Unit
		}
	}
	return ""
}
