package question

import (
	"slices"

	"letx/core/quantity"
	"letx/core/text"
	"letx/core/text/wordlist"
)

// Gap is a kind of fact that a question needs and its text does not give.
type Gap string

// The gaps.
const (
	NoGap          Gap = ""
	OneFact        Gap = "one fact"        // about two or more numbers
	OnlyShares     Gap = "only shares"     // percentages, ratios and multiples, of no amount
	OnlyComparison Gap = "only comparison" // of two things, with the size of neither
	NoPrice        Gap = "no price"        // of what was bought, where change is asked for
	OneTotal       Gap = "one total"       // for two kinds of thing, where the price of one is asked for
	NoTotal        Gap = "no total"        // of things with two prices, where the number of one kind is asked for
	NoRate         Gap = "no rate"         // of interest
	NoTerm         Gap = "no term"         // of a loan
	OneWay         Gap = "one way"         // of a journey in a wind or current
	NoTime         Gap = "no time"
	NoDistance     Gap = "no distance"
	NoSide         Gap = "no side" // of a shape
	NoSuchCase     Gap = "no such case"
)

var (
	relations = words("relation")
	flows     = words("flow")
	regulars  = words("regular")
	classes   = []wordlist.Set{words("weekday"), words("month"), words("color")}
)

// FindGap looks for a kind of fact without which q has no answer. Most texts that lack a fact pass it.
func FindGap(doc *text.Doc, quantities []quantity.Quantity, q Question) Gap {
	clauses := doc.Asks()
	if len(clauses) == 0 {
		return NoGap
	}
	p := problem{doc.Tokens, quantities}
	facts, ask := p.facts(), p.clause(clauses[0])
	var count [quantity.Number + 1]int
	for _, fact := range facts {
		count[p.dimensionOf(fact)]++
	}
	related, priced := p.tokens.index(relations) >= 0, count[quantity.Money]
	only := func(d quantity.Dimension) bool { return count[d] == len(facts) && len(facts) > 0 }
	switch {
	case len(facts) == 1 && !related && slices.ContainsFunc(quantities, p.countsUnknowns):
		return OneFact
	case len(facts) == 1 && !related && p.compares(facts[0]) && !ask.has("than") && ask.index(greaterOrLesser) < 0:
		return OnlyComparison
	case p.hasOnlyShares(facts, q) && !related && !ask.has("time") && !ask.has("%") && !ask.has("equivalent"):
		return OnlyShares
	case ask[1:].has("change") && q.Dimension == quantity.Money && priced == 1 && !slices.ContainsFunc(facts, p.isShare) && p.tokens.has("buy"):
		return NoPrice
	case q.Dimension == quantity.Money && len(facts) == 3 && priced == 1 && !related && p.isJointTotal(facts, ask):
		return OneTotal
	case q.Dimension == quantity.Count && len(facts) == 3 && priced == 2 && !related && p.arePrices(facts):
		return NoTotal
	case q.Dimension == quantity.Money && ask.has("interest") && priced == 1 && count[quantity.Time] == len(facts)-1:
		return NoRate
	case q.Dimension == quantity.Money && ask.has("simple") && len(facts) == 2 && count[quantity.Percent] == 1 && priced == 1 &&
		!p.mentionsAgain(quantity.Time, facts[:1]) && !ask.has("annual"):
		return NoTerm
	case ask.index(flows) >= 0 && len(facts) == 2 && count[quantity.Length] == 1 && count[quantity.Time] == 1:
		return OneWay
	case q.Dimension == quantity.Speed && only(quantity.Length) && !p.mentions(quantity.Time),
		q.Dimension == quantity.Length && only(quantity.Speed) && !p.mentionsAgain(quantity.Time, facts):
		return NoTime
	case q.Dimension == quantity.Time && only(quantity.Speed) && !p.mentionsAgain(quantity.Length, facts):
		return NoDistance
	case only(quantity.Length) && p.tokens.index(regulars) < 0 && !ask.has("can") && p.tokens.index(shapes) >= 0 &&
		(q.Dimension == quantity.Area && len(facts) < 2 || q.Dimension == quantity.Volume && len(facts) < 3 && ask.has("volume")):
		return NoSide
	case p.asksOtherCase(clauses[0], len(facts)):
		return NoSuchCase
	}
	return NoGap
}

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

func (p problem) hasOnlyShares(facts []quantity.Quantity, q Question) bool {
	switch q.Dimension {
	case quantity.Count, quantity.Age, quantity.Length, quantity.Weight, quantity.Money:
		return len(facts) > 0 && !slices.ContainsFunc(facts, func(fact quantity.Quantity) bool { return !p.isShare(fact) })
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
		return len(cases) == facts && facts > 1 && p.tokens.index(mergers) < 0 && (lead == "on" || lead == "in" || lead == "many")
	}
	return false
}
