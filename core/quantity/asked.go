package quantity

import (
	"cmp"
	"slices"
	"strings"

	"letx/core/text"
	"letx/core/text/wordlist"
)

var (
	converters   = words("converter")
	countFillers = words("count-filler")
	percentRates = words("percent-rate")
	periods      = pairs(unitsFile, "period")
	dayParts     = wordlist.Members(unitsFile, "day-part")
)

// request is the unit in which a text wants its answer.
type request struct {
	unit, per string
	clauses   []text.Clause
}

// Asked returns the unit in which a text wants its answer, and what that is counted by: "mile" and "hour" for
// "in miles per hour", "" and "month" for "her monthly pay". The quantities are those of Find.
func Asked(doc *text.Doc, quantities []Quantity) (unit, per string) {
	r := newReader(doc.Tokens)
	for _, q := range quantities {
		if q.Per != "" {
			r.enter(doc, q.First)
			r.per(r.unitEnd(&q), q.Unit) // claims the word, so that it is not taken for the question's own
		}
	}
	asked := r.asked(doc, quantities)
	return asked.unit, asked.per
}

func (r *reader) asked(doc *text.Doc, found []Quantity) request {
	a := request{clauses: doc.Asks()}
	for _, c := range a.clauses {
		r.enter(doc, c.First)
		if a.unit, a.per = r.countedUnit(c); a.unit != "" {
			break
		}
	}
	// "Give your answer in meters" may stand anywhere in a question or a direction. A rounding names a unit too, but less surely.
	for _, named := range [...]func(int) (string, string){r.namedUnit, r.roundedUnit} {
		for _, s := range doc.Sentences {
			r.first, r.end = s.First, s.End
			for i := s.First; i < s.End && a.unit == "" && (s.Question || s.Direction); i++ {
				a.unit, a.per = named(i)
			}
		}
	}
	if len(a.clauses) > 0 && a.per == "" && a.unit != "%" {
		r.enter(doc, a.clauses[0].First)
		a.per = r.askedPer(a.clauses[0], found)
	}
	return a
}

// rate reads "feet", "feet per second" or "mph".
func (r *reader) rate(i int) (unit, per string) {
	if rate, ok := rateUnits[r.lemma(i)]; ok {
		unit, per, _ = strings.Cut(rate, "/")
		return unit, per
	}
	if currencySigns[r.word(i)] && !r.startsNumber(i+1) {
		return r.lemma(i), ""
	}
	unit, end := r.unit(i)
	if symbol := symbols[r.word(i)]; unit == "" && symbol != "" && (r.endsClause(i+1) || r.word(i+1) == "/" || r.word(i+1) == "^2" || r.word(i+1) == "^3") {
		unit, end = symbol, i+1
		if power := powers[r.word(end)]; power != "" {
			unit = power + " " + unit
		}
	}
	if unit != "" && (r.word(end) == "per" || r.word(end) == "/") {
		per, _ = r.unit(end + 1)
		per = cmp.Or(per, symbols[r.word(end+1)])
	}
	return unit, per
}

var (
	symbols = pairs(wordsFile, "symbol")
	powers  = map[string]string{"^2": "square", "^3": "cubic"}
)

// countedUnit reads the head of a clause: "how many more miles", "the number of hours", "what percent", "the tax rate".
func (r *reader) countedUnit(c text.Clause) (unit, per string) {
	for i := c.First; i < min(c.End, c.First+9); i++ {
		switch lemma := r.lemma(i); {
		case r.startsNumber(i) && i > c.First:
			return "", ""
		case lemma == "%" || lemma == "percentage":
			if r.startsNumber(i - 1) {
				return "", ""
			}
			return "%", ""
		case lemma == "rate" && (percentRates[r.lemma(i-1)] || r.word(i+1) == "of" && (percentRates[r.lemma(i+2)] || percentRates[r.lemma(i+3)])):
			return "%", ""
		case lemma == "many", r.word(i) == "number" && r.word(i+1) == "of":
			for i++; r.word(i) == "of" && lemma != "many" || countFillers[r.word(i)]; {
				i++
			}
			if unit, per = r.rate(i); unit == "" && r.at(i).Tag == text.ADJ { // how many Mexican pesos
				i++
				unit, per = r.rate(i)
			}
			if r.word(i) == unit && r.at(i+1).Tag == text.NOUN && r.word(i+1) != r.lemma(i+1) { // how many dollar bills
				return "", ""
			}
			return unit, per
		case lemma == "much" || lemma == "if" || lemma == "when":
			if lemma != "much" || r.lemma(i+1) != "%" && r.lemma(i+1) != "percentage" {
				return "", ""
			}
		}
	}
	return "", ""
}

// namedUnit reads "in feet", "as a percent", the "to feet" of a conversion, and the unit after a blank.
func (r *reader) namedUnit(i int) (unit, per string) {
	start := i + 1
	switch word := r.word(i); {
	case word == "as" || word == "in" || word == "to" || word == "into":
		if isArticle(r.word(start)) && (r.lemma(start+1) == "%" || r.lemma(start+1) == "percentage") || r.lemma(start) == "%" || r.lemma(start) == "percentage" {
			return "%", ""
		}
		if word != "in" && !slices.ContainsFunc(r.tokens[r.first:i], func(t text.Token) bool { return converters[t.Lemma] }) {
			return "", ""
		}
		if r.word(start) == "terms" && r.word(start+1) == "of" {
			start += 2
		}
	case word != "_":
		return "", ""
	}
	if unit, per = r.rate(start); r.word(start) == unit && per == "" && (r.startsNumber(start+1) || r.isContent(start+1) || times[unit]) {
		return "", "" // in week 3, in second place
	}
	return unit, per
}

// roundedUnit reads "nearest minute" and "nearest tenth of a foot". The nearest cent is a rounding of dollars.
func (r *reader) roundedUnit(i int) (unit, per string) {
	if r.word(i) != "nearest" {
		return "", ""
	}
	for i++; r.word(i) == "whole" || r.word(i) == "of" || isArticle(r.word(i)) || r.startsNumber(i) || r.isDenominator(i); {
		i++
	}
	if unit, per = r.rate(i); subunits[unit] {
		return "", ""
	}
	if r.lemma(i) == "%" {
		return "%", ""
	}
	return unit, per
}

// askedPer finds the "per week" or "monthly" of a clause, where it belongs to none of the numbers.
func (r *reader) askedPer(c text.Clause, found []Quantity) string {
	for i := c.First; i < c.End; i++ {
		if slices.ContainsFunc(found, func(q Quantity) bool { return q.First == i && q.Form != Implied }) {
			break // what follows is about that number
		}
		if per := r.counter(i); per != "" {
			return per
		}
		if isArticle(r.word(i-1)) && times[r.word(i)] && (r.endsClause(i+1) || r.at(i+1).Tag == text.AUX) && !spanLeads[r.lemma(i-2)] && !r.claimed[i] {
			return r.word(i)
		}
	}
	return ""
}

// counter returns the unit that the word at i counts something by, unless a quantity has it as its Per:
// "day" for "daily", and for the second word of "per day" and "every morning".
func (r *reader) counter(i int) string {
	if r.claimed[i] {
		return ""
	}
	if period := periods[r.word(i)]; period != "" {
		return period
	}
	switch lead := r.word(i - 1); {
	case lead == "each" || lead == "every" || lead == "per", isArticle(lead) && r.word(i-2) == "once":
		if dayParts[r.word(i)] {
			return "day"
		}
		unit, _ := r.unit(i)
		return unit
	}
	return ""
}
