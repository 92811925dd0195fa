package question

import (
	"slices"
	"strings"

	"letx/core/quantity"
	"letx/core/text"
)

var (
	generals  = words("general")
	standIns  = words("stand-in")
	looseCues = words("loose-cue")
	shapes    = words("shape")
)

// isStranger reports whether a clause names someone, or counts or measures something, that the rest of the text does not.
// Its counted noun and the word for its dimension are at counted and cue.
func (p problem) isStranger(c text.Clause, counted, cue int) bool {
	clause := p.clause(c)
	own := slices.ContainsFunc(p.quantities, func(q quantity.Quantity) bool { return q.First >= c.First && q.First < c.End })
	if own && (c.First == 0 || counted >= 0) {
		return false // the question holds its own facts: "How many boxes of 6 do they fill?"
	}
	isNew := func(i int) bool {
		lemma := clause.lemma(i)
		if generals[lemma] || hollows[lemma] || named[lemma] != quantity.Unknown || shapes[lemma] || len(lemma) < 3 ||
			quantity.DimensionOf(lemma, "") != quantity.Unknown {
			return false
		}
		for n := range p.tokens {
			if (n < c.First || n >= c.End) && resembles(p.tokens[n].Lemma, lemma) {
				return false
			}
		}
		return true
	}
	if counted >= 0 && isNew(counted) && (!clause.isNoun(counted-1) || isNew(counted-1)) {
		return true
	}
	// The subject stands after the first auxiliary, and an owner after "of" or before "'s".
	for i := 1; i < len(clause); i++ {
		lead := clause.lemma(i - 1)
		start := i
		if clause.word(i) == "the" {
			i++
		}
		end := i
		for clause.isNoun(end) || end == i && clause.at(end).Tag == text.ADJ && clause.isNoun(end+1) {
			end++
		}
		// The tagger takes a name that it does not know for anything.
		if tag := clause.at(i).Tag; end == start && lead == "do" && clause.lemma(i+1) == "have" && !standIns[clause.word(i)] &&
			tag != text.DET && tag != text.NUM && tag != text.PART {
			end++
		}
		subject := lead == "do" || lead == "be" && clause.word(0) == "how" || lead == "will" || lead == "of" && start-2 == cue && counted < 0
		if end > i && (subject || clause.word(end) == "'s") {
			for n := i; n < end; n++ {
				if !isNew(n) {
					return false
				}
			}
			return true
		}
	}
	return false
}

// resembles lets "baker" stand for "bakery", and "cupcake" for "cake".
func resembles(a, b string) bool {
	if len(a) > len(b) {
		a, b = b, a
	}
	return a == b || len(a) >= 4 && (strings.HasSuffix(b, a) || strings.HasPrefix(b, a[:max(4, len(a)-1)]))
}

// grounds lists, for each dimension that needs any, those from which it can be worked out.
var grounds = map[quantity.Dimension][]quantity.Dimension{
	quantity.Length:      {quantity.Length, quantity.Area, quantity.Volume, quantity.Speed},
	quantity.Area:        {quantity.Length, quantity.Area, quantity.Volume},
	quantity.Volume:      {quantity.Length, quantity.Area, quantity.Volume, quantity.Weight}, // an ounce may be fluid
	quantity.Weight:      {quantity.Weight},
	quantity.Time:        {quantity.Time, quantity.Speed, quantity.Age},
	quantity.Money:       {quantity.Money},
	quantity.Speed:       {quantity.Speed, quantity.Length},
	quantity.Angle:       {quantity.Angle, quantity.Length},
	quantity.Temperature: {quantity.Temperature, quantity.Angle},
	quantity.Age:         {quantity.Age},
}

// isBaseless reports whether nothing but the asking itself has to do with the dimension asked for.
func (p problem) isBaseless(q Question, c text.Clause, cue int) bool {
	fitting := grounds[q.Dimension]
	// "Find y when x is 4" and "the net change" only look as if they asked for a time and for money.
	if word := p.tokens.word(c.First + cue); fitting == nil || cue > 0 && q.Unit == "" && looseCues[word] {
		return false
	}
	for _, known := range p.quantities {
		if slices.Contains(fitting, p.dimensionOf(known)) || slices.Contains(fitting, quantity.DimensionOf(known.Per, "")) ||
			q.Dimension == quantity.Age && known.Unit == "year" || q.Dimension == quantity.Time && known.Unit == "%" { // of interest
			return false
		}
	}
	for i := range p.tokens {
		lemma := p.tokens[i].Lemma
		if i >= c.First && i < c.End && (i <= c.First+cue || lemma == q.Unit) {
			continue
		}
		d := named[lemma]
		switch {
		case shapes[lemma]:
			d = quantity.Length
		case lemma == "born" || lemma == "birthday":
			d = quantity.Age
		case moneyVerbs[lemma] && lemma != "buy" && lemma != "sell":
			d = quantity.Money
		case d == quantity.Unknown || lemma == "when":
			d = quantity.DimensionOf(lemma, "")
		}
		if slices.Contains(fitting, d) {
			return false
		}
	}
	return true
}
