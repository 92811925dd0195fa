package core

import (
	"slices"

	"letx/core/beam"
	"letx/core/features"
	"letx/core/quantity"
	"letx/core/question"
	"letx/core/text"
)

// flaw returns what the words alone show to be wrong with a problem, or nil.
func flaw(p *features.Problem) *Reason {
	q := p.Question
	if p.Fault == question.NoQuestion {
		return because(NoQuestion)
	}
	if first, second := question.FindClash(p.Doc, p.Quantities); first != "" {
		return because(Clash, text.Fold(first), text.Fold(second))
	}
	switch gap := question.FindGap(p.Doc, p.Quantities, q); {
	case q.Stranger:
		return because(MissingFact, "The question asks about someone or something that the rest of the text does not mention")
	case gap != question.NoGap:
		return because(MissingFact, gaps[gap])
	case q.Baseless && q.Dimension == quantity.Money:
		return because(MissingFact, "The question asks about money, but the text gives no price or sum")
	case q.Baseless:
		return because(MissingFact, "The question asks about "+q.Dimension.String()+", but none of the numbers is about that")
	}
	return nil
}

// lack returns the fact that d would need to be the answer to p, or nil.
func lack(p *features.Problem, d *beam.Derivation) *Reason {
	if per := strayRate(p, d); per != "" {
		return because(MissingFact, "The text gives a rate for each "+per+", but does not say how many of those there are")
	}
	if shape := shapeOf(d); shape.arithmetic && shape.onlyAdds && d.Template.Slots == max(len(p.Quantities), 2) && asksRest(p) {
		return because(MissingFact, "The question asks what is left, but the text does not say how much there was at first")
	}
	return nil
}

// asksRest reports whether the question, and no fact, speaks of what is left.
func asksRest(p *features.Problem) (asks bool) {
	for i, t := range p.Doc.Tokens {
		if restWords[t.Word] {
			if !slices.ContainsFunc(p.Doc.Asks(), func(c text.Clause) bool { return c.First <= i && i < c.End }) {
				return false
			}
			asks = true
		}
	}
	return asks
}

// strayRate returns the unit of a rate that d uses, where nothing else in the text is measured like it.
func strayRate(p *features.Problem, d *beam.Derivation) string {
	for _, i := range d.Alignment {
		rate := &p.Quantities[i]
		by := quantity.DimensionOf(rate.Per, "")
		if by == quantity.Unknown || rate.Unit == "%" || p.Question.Per != "" || len(d.Alignment) > 2 ||
			!slices.Contains([]quantity.Dimension{quantity.Money, quantity.Length}, p.Question.Dimension) || p.Question.Dimension == by ||
			asksWith(p, rateWords) {
			continue
		}
		others := 0
		for _, q := range p.Quantities {
			if q.Unit == "" || quantity.DimensionOf(q.Unit, "") == by || quantity.DimensionOf(q.Per, "") == by {
				others++
			}
		}
		if others == 1 && !slices.ContainsFunc(p.Doc.Tokens[rate.End:], func(t text.Token) bool {
			return p.Doc.Sentences[t.Sentence].Question && t.Lemma == rate.Per
		}) {
			return rate.Per
		}
	}
	return ""
}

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
	case vague >= 0 && (len(stated) == 1 && !stated[0].Converted() || p.Doc.Tokens[vague].Word == "several" && !statesWith(p, outcomeWords)):
		return because(MissingFact, "The text says “"+p.Doc.Tokens[vague].Word+"” where a number is needed")
	case mentions(p, "consecutive"):
	case len(p.Quantities) == 1 && !p.Quantities[0].Converted(), len(stated) == 1 && !stated[0].Converted() && d.Template.Slots == 1:
		return because(MissingFact, "The text gives only one number to work from")
	}
	return because(LowConfidence)
}
