package question

import (
	"math/big"
	"slices"

	"letx/core/quantity"
	"letx/core/text"
	"letx/core/text/wordlist"
)

// facts returns the quantities without the "two" of "two numbers" and the "one" of "what does one cost".
func (p problem) facts() []quantity.Quantity {
	return slices.DeleteFunc(slices.Clone(p.quantities), func(q quantity.Quantity) bool {
		return p.countsUnknowns(q) || q.End == q.First+1 && p.tokens.word(q.First) == "one" && q.Unit == "" && p.tokens.word(q.End+1) != "and"
	})
}

func (p problem) countsUnknowns(q quantity.Quantity) bool {
	noun := q.End
	if p.tokens.at(noun).Tag == text.ADJ {
		noun++
	}
	return smallCounts[p.tokens.word(q.First)] > 1 && (p.tokens.word(noun) == "numbers" || p.tokens.word(noun) == "integers")
}

// compares reports whether q is the 3 of "3 years older than".
func (p problem) compares(q quantity.Quantity) bool {
	return p.tokens[q.End:min(q.End+4, len(p.tokens))].has("than") && q.Form != quantity.Implied
}

// isShare reports whether q only says how big one amount is beside another.
func (p problem) isShare(q quantity.Quantity) bool {
	next, inRatio := p.tokens.word(q.End), func(link, other int) bool {
		return (p.tokens.word(link) == ":" || p.tokens.word(link) == "to") && p.tokens.at(other).Tag == text.NUM
	}
	return q.Unit == "%" || q.Unit == "" && q.Per == "" && (q.Form == quantity.Multiple && p.tokens.lemma(q.End) != "a" ||
		next == "times" && p.tokens.word(q.End+1) == "as" ||
		q.Form == quantity.Fraction && next == "of" && (p.tokens.word(q.End+1) == "the" || p.tokens.at(q.End+1).Tag == text.PRON) ||
		p.tokens.has("ratio") && (inRatio(q.End, q.End+1) || inRatio(q.First-1, q.First-2)))
}

func (p problem) hasOnlyShares(facts []quantity.Quantity, q Question, ask span) bool {
	amount := q.Dimension == quantity.Unknown && ask.word(1) == "much" && ask.isNoun(2) ||
		slices.Contains([]quantity.Dimension{quantity.Count, quantity.Age, quantity.Length, quantity.Weight, quantity.Volume, quantity.Money}, q.Dimension)
	return amount && len(facts) > 0 && !slices.ContainsFunc(facts, func(fact quantity.Quantity) bool { return !p.isShare(fact) })
}

// hasVagueStep reports whether the facts have "ate some" or "got a few more", and nothing on how that turned out.
func (p problem) hasVagueStep(c text.Clause) bool {
	facts := p.tokens[:c.First]
	for i := range facts {
		next, verb := facts.word(i+1), i-1
		if facts.word(i) == "few" && facts.word(i-1) == "a" {
			verb--
		} else if facts.word(i) != "some" && facts.word(i) != "several" {
			continue
		}
		if facts.at(verb).Tag == text.VERB && facts.lemma(verb) != "have" && facts.word(verb-1) != "to" && (next == "and" || next == "." || next == "to" || next == "away" || next == "more") {
			return facts[i:].index(endings) < 0 && facts[i:].index(mergers) < 0 || next == "more" && facts[i+2:].index(endings) < 0 && stated(p.quantities, i, len(p.tokens)) == 0
		}
	}
	return false
}

// isJointTotal reports whether the facts are "5 pens and 3 pads cost $29", and the question is about just one kind.
func (p problem) isJointTotal(facts []quantity.Quantity, ask span) bool {
	a, b := facts[0], facts[1]
	first, second := p.tokens.lemma(b.First-2), p.tokens.lemma(b.End)
	return p.dimensionOf(facts[2]) == quantity.Money && facts[2].Per == "" && p.tokens.word(b.First-1) == "and" && b.First-a.End <= 4 &&
		p.tokens.at(facts[2].First).Sentence == p.tokens.at(a.First).Sentence && !p.tokens.has("each") &&
		p.tokens.lemma(a.End) != second && ask.has(first) != ask.has(second)
}

// arePrices reports whether the facts are a count and two sums of money that are each the price of one thing.
func (p problem) arePrices(facts []quantity.Quantity) bool {
	var leads []string
	for _, fact := range facts {
		switch {
		case p.dimensionOf(fact) != quantity.Money:
			if fact.Unit != "" || p.isShare(fact) || p.compares(fact) {
				return false
			}
		case fact.Form == quantity.Implied:
			leads = append(leads, "cost")
		default:
			leads = append(leads, p.tokens.lemma(fact.First-1))
		}
	}
	return leads[0] == leads[1] && (leads[0] == "cost" || leads[0] == "be") && !p.tokens.has("total") && !p.tokens.has("than")
}

// mentions reports whether any word is a unit of a dimension.
func (p problem) mentions(d quantity.Dimension) bool { return p.unitWords(d) > 0 }

// mentionsAgain is mentions for a word that is not part of one of the rates.
func (p problem) mentionsAgain(d quantity.Dimension, rates []quantity.Quantity) bool {
	return p.unitWords(d) > len(rates)
}

func (p problem) unitWords(d quantity.Dimension) (n int) {
	for i := range p.tokens {
		if quantity.DimensionOf(p.tokens[i].Lemma, "") == d {
			n++
		}
	}
	return n
}

// asksOtherCase reports whether each fact is about its own day, month or color, and the question about another.
func (p problem) asksOtherCase(c text.Clause, facts int) bool {
	for _, class := range classes {
		asked := p.clause(c).index(class)
		if asked < 0 {
			continue
		}
		cases := wordlist.Set{}
		for i := range p.tokens {
			if word := p.tokens.word(i); class[word] && (i < c.First || i >= c.End) {
				if cases[word] = true; word == p.tokens.word(c.First+asked) {
					return false
				}
			}
		}
		lead := p.tokens.word(c.First + asked - 1)
		return len(cases) == facts && facts > 1 && p.tokens.index(mergers) < 0 && (lead == "on" || lead == "in" || lead == "the" || lead == "for" || lead == "many")
	}
	return false
}

// givesOnlySome reports whether the only values are those of "two of his three tests", and the question is not about just those.
func (p problem) givesOnlySome(c text.Clause) bool {
	facts := slices.DeleteFunc(slices.Clone(p.quantities), func(q quantity.Quantity) bool { return q.First >= c.First })
	for i := 1; i < len(facts); i++ {
		part, all := facts[i-1], facts[i]
		if p.tokens.word(part.End) != "of" || all.First-part.End > 2 || part.Value.Cmp(all.Value) >= 0 || part.Value.Cmp(big.NewRat(int64(len(facts)-2), 1)) != 0 {
			continue
		}
		ask := p.clause(c)
		return !ask.has("those") && !ask.has("these") && !slices.ContainsFunc(p.quantities[len(facts):], func(q quantity.Quantity) bool { return q.Value.Cmp(all.Value) != 0 })
	}
	return false
}
