package core

import (
	"slices"

	"letx/core/beam"
	"letx/core/features"
	"letx/core/quantity"
	"letx/core/text"
)

// strayMoney reports whether d makes a count out of one sum of money. It takes a second sum, a price, to cancel it.
func strayMoney(p *features.Problem, d *beam.Derivation) bool {
	sums := 0
	for _, i := range d.Alignment {
		if quantity.DimensionOf(p.Quantities[i].Unit, "") == quantity.Money {
			sums++
		}
	}
	return sums == 1 && d.Template.Unknowns == 1 && p.Question.Dimension == quantity.Count
}

// whyUnsure names what seems to be missing from a problem that the model has no confidence in.
func whyUnsure(p *features.Problem, d *beam.Derivation) *Reason {
	vague := slices.IndexFunc(p.Doc.Tokens, func(t text.Token) bool { return t.Word == "some" || t.Word == "several" })
	stated := slices.DeleteFunc(slices.Clone(p.Quantities), func(q quantity.Quantity) bool { return q.Form == quantity.Words })
	switch {
	case strayMoney(p, d):
		return because(MissingFact, "The question asks for a count, but the text gives an amount of money and no price")
	case len(stated) == 1 && !stated[0].Converted() && vague >= 0:
		return because(MissingFact, "The text says “"+p.Doc.Tokens[vague].Word+"” where a number is needed")
	case len(stated) == 1 && !stated[0].Converted() && (len(p.Quantities) == 1 || d.Template.Slots == 1):
		return because(MissingFact, "The text gives only one number to work from")
	}
	return because(LowConfidence)
}
