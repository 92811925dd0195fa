package question

import (
	"slices"

	"letx/core/quantity"
	"letx/core/text"
)

var (
	moneyVerbs = words("money-verb")
	hollows    = words("hollow")
	// named maps a word to the dimension that it names.
	named = func() map[string]quantity.Dimension {
		all := map[string]quantity.Dimension{}
		for d := quantity.Length; d <= quantity.Number; d++ {
			if d != quantity.Percent && d != quantity.Count {
				for word := range words(d.String()) {
					all[word] = d
				}
			}
		}
		return all
	}()
)

// dimension returns what kind of thing a clause asks for, and the place of the word that says so, or -1.
func (p problem) dimension(c span, q Question, counted int) (quantity.Dimension, int) {
	d, cue := p.namedDimension(c)
	switch unit := quantity.DimensionOf(q.Unit, q.Per); {
	case unit == quantity.Time && (d == quantity.Age || c.lemma(counted+1) == "old" || c.lemma(counted+1) == "older"):
		return quantity.Age, cue
	case unit == quantity.Angle && p.isAboutHeat():
		return quantity.Temperature, cue
	case q.Unit == "pound" && slices.ContainsFunc(p.tokens, func(t text.Token) bool { return t.Word == "£" }) && d != quantity.Weight:
		return quantity.Money, cue
	case unit != quantity.Unknown:
		return unit, max(cue, counted)
	case counted >= 0 || c.word(1) == "many":
		return quantity.Count, counted
	}
	return d, cue
}

func (p problem) namedDimension(c span) (quantity.Dimension, int) {
	if c.word(0) != "how" {
		return p.nounDimension(c)
	}
	i := 1
	for c.word(i) == "much" || c.word(i) == "more" || c.word(i) == "less" || c.word(i) == "total" || c.word(i) == "extra" {
		i++
	}
	switch word := c.lemma(i); {
	case word == "long" || word == "longer" || word == "shorter":
		return p.longDimension(c, i), i
	case named[word] != quantity.Unknown && named[word] != quantity.Number:
		return named[word], i
	case c.word(1) != "much":
		return quantity.Unknown, -1
	case c.has("weigh"):
		return quantity.Weight, slices.IndexFunc(c, func(t text.Token) bool { return t.Lemma == "weigh" })
	}
	if verb := c.index(moneyVerbs); verb >= 0 && !c.isNoun(i) && c.word(i) != "of" {
		if p.measures(quantity.Money) || c.lemma(verb) == "cost" || c.lemma(verb) == "pay" || c.lemma(verb) == "earn" {
			return quantity.Money, verb
		}
	}
	return p.onlyDimension(), -1
}

// nounDimension reads "find the total cost" and "what is Ann's age".
func (p problem) nounDimension(c span) (quantity.Dimension, int) {
	for i := range c {
		lemma := c.lemma(i)
		switch d := named[lemma]; {
		case lemma == "rate" && p.measures(quantity.Speed):
			return quantity.Speed, i
		case lemma == "change" && c.word(i+1) == "in", hollows[lemma]:
		case i > 1 && c.lemma(1) == "do" && moneyVerbs[lemma] && p.measures(quantity.Money): // what does she earn
			return quantity.Money, i
		case d != quantity.Unknown && (c.isNoun(i) || c.at(i-1).Tag == text.DET || c.at(i-1).Tag == text.ADJ || lemma == "when"):
			if next := named[c.lemma(i+1)]; next != quantity.Unknown && c.isNoun(i+1) { // the base angle
				return next, i + 1
			}
			return d, i
		case c.at(i).IsNumeral() && i > 0:
			return quantity.Unknown, -1
		case c.isNoun(i) && i > 0 && (c.at(i+1).Tag == text.ADP || c.at(i+1).Tag == text.AUX):
			return quantity.Unknown, -1 // what follows is not the thing asked for
		}
	}
	return quantity.Unknown, -1
}

// longDimension settles "how long", whose "long" is at i.
func (p problem) longDimension(c span, i int) quantity.Dimension {
	length, time := p.measures(quantity.Length) || p.measures(quantity.Area), p.measures(quantity.Time) || p.measures(quantity.Speed)
	switch next := c.lemma(i + 1); {
	case c.has("take") || c.has("last") && !length || next == "before" || next == "until" || next == "after" || next == "ago":
		return quantity.Time
	case length && !time:
		return quantity.Length
	case time && !length, next == "do", next == "have":
		return quantity.Time
	case next == "be" && length && c.at(i+2).Tag == text.DET:
		return quantity.Length
	case time:
		return quantity.Time
	}
	return quantity.Unknown
}

// measures reports whether a quantity has the dimension.
func (p problem) measures(d quantity.Dimension) bool {
	return slices.ContainsFunc(p.quantities, func(q quantity.Quantity) bool { return p.dimensionOf(q) == d })
}

func (p problem) dimensionOf(q quantity.Quantity) quantity.Dimension {
	if p.tokens.word(q.First) == "£" {
		return quantity.Money
	}
	return quantity.DimensionOf(q.Unit, q.Per)
}

// onlyDimension returns the one dimension that "how much" can be, if the text has only one.
func (p problem) onlyDimension() quantity.Dimension {
	only := quantity.Unknown
	for _, q := range p.quantities {
		d := p.dimensionOf(q)
		if d == quantity.Unknown || d == quantity.Percent || d == quantity.Time {
			continue
		}
		if only != quantity.Unknown && only != d {
			return quantity.Unknown
		}
		only = d
	}
	if only == quantity.Angle && p.isAboutHeat() {
		return quantity.Temperature
	}
	return only
}

func (p problem) isAboutHeat() bool {
	return slices.ContainsFunc(p.tokens, func(t text.Token) bool {
		return named[t.Lemma] == quantity.Temperature || t.Word == "celsius" || t.Word == "fahrenheit"
	})
}
