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
	Vague          Gap = "vague"   // "some" were taken or added, and what is left is asked for
	NoSuchCase     Gap = "no such case"
	OnlySome       Gap = "only some" // of the values whose average is asked for
)

var (
	relations = words("relation")
	endings   = words("ending")
	flows     = words("flow")
	regulars  = words("regular")
	classes   = []wordlist.Set{words("weekday"), words("month"), words("color"), words("daytime")}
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
	case p.hasOnlyShares(facts, q, ask) && !related && !ask.has("time") && !ask.has("%") && !ask.has("equivalent"):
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
	case q.Dimension == quantity.Volume && len(facts) == 2 && count[quantity.Length] == 1 && !related && (p.tokens.has("cylinder") || p.tokens.has("cone")):
		return NoSide
	case ask.index(endings) >= 0 && p.hasVagueStep(clauses[0]):
		return Vague
	case p.asksOtherCase(clauses[0], len(facts)):
		return NoSuchCase
	case (ask.has("average") || ask.has("mean")) && p.givesOnlySome(clauses[0]):
		return OnlySome
	}
	return NoGap
}
