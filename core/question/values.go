package question

import (
	"letx/core/quantity"
	"letx/core/text"
)

var (
	mergers = words("merger")
	sorts   = words("sort")
)

// values returns how many values the clauses want between them, or 0 if one of them is unclear.
func (p problem) values(clauses []text.Clause) int {
	total := 0
	for _, c := range clauses {
		n := p.clauseValues(p.clause(c))
		if n == 0 {
			return 0
		}
		total += n
	}
	return total
}

func (p problem) clauseValues(c span) int {
	for i := range c {
		if c.word(i) == "each" || c.word(i) == "both" {
			if n, ok := p.distributed(c, i); ok {
				return n
			}
		}
	}
	if c.word(0) == "how" {
		return howValues(c)
	}
	for i := range c {
		listed := c.word(i+1) == "and" || c.word(i+1) == "," && c.word(i+2) != "in" // "the area and the perimeter"
		if c.lemma(1) == "%" || mergers[c.word(i)] && c.word(i) != "all" && c.word(i) != "average" && !listed {
			return 1
		}
		if c.at(i).IsNumeral() && c.word(i-1) != "the" && c.word(i-1) != "all" { // a sum to do: "find 2/7 of 10"
			return 1
		}
		if c.isNoun(i) && !c.isNoun(i+1) && c.word(i+1) != "'s" && c.word(i+1) != "'" {
			return p.nounValues(c, i)
		}
	}
	return 1
}

// howValues counts the things in "how many cats, dogs and birds", which come before the verb.
func howValues(c span) int {
	n, joined := 1, false
	for i := 2; i < len(c) && c.at(i).Tag != text.AUX && c.lemma(i) != "do" && c.lemma(i) != "have"; i++ {
		if c.word(i) == "and" && i+1 < len(c) {
			n, joined = n+1, true
		} else if c.word(i) == "," && c.word(i+1) != "and" {
			n++
		}
	}
	switch {
	case c.word(1) == "old" && c.word(2) == "are" && c.index(mergers) < 0:
		return 2
	case !joined || c.index(mergers) >= 0:
		return 1
	}
	return 0 // "how many cats and dogs" may be a sum
}

// nounValues counts what "find the" names, whose first noun is at head.
func (p problem) nounValues(c span, head int) int {
	listed, joined := 1, false
	for i := 1; i < len(c) && !c.at(i).IsNumeral() && c.word(i) != "with" && c.word(i) != "whose" && c.word(i) != "that" && c.word(i) != "between"; i++ {
		if c.word(i) == "and" && i+1 < len(c) {
			listed, joined = listed+1, true
		} else if c.word(i) == "," && c.word(i+1) != "and" && c.word(i+1) != "to" && c.word(i+1) != "in" {
			listed++
		}
	}
	switch {
	case joined:
		return listed
	case c.word(head) == "dimensions":
		if p.measures(quantity.Volume) {
			return 3
		}
		return 2
	case smallCounts[c.word(head-1)] > 1:
		return smallCounts[c.word(head-1)]
	}
	// "The measures of the angles" and "the speed of the two cars" are as many as the angles and the cars.
	owners := -1
	if c.word(head+1) == "of" && c.lemma(head) != "number" && (hollows[c.lemma(head)] && !mergers[c.lemma(head)] || named[c.lemma(head)] != quantity.Unknown) {
		for i := head + 2; i < min(len(c), head+7) && owners < 0 && c.at(i).Tag != text.ADP && !c.at(i).IsNumeral(); i++ {
			if c.isPlural(i) {
				owners = i
			}
		}
	}
	switch {
	case owners >= 0 && smallCounts[c.word(owners-1)] > 1 && named[c.lemma(head)] != quantity.Money:
		return smallCounts[c.word(owners-1)]
	case !c.isPlural(head) || named[c.lemma(head)] == quantity.Money && c.lemma(head) != "price":
		return 1
	case owners >= 0:
		head = owners
	}
	return max(2, p.howMany(c.lemma(head)))
}

// distributed counts what the "each" or "both" at i ranges over. It is not ok if that is only a rate: "each day".
func (p problem) distributed(c span, i int) (n int, ok bool) {
	noun := i + 1
	for c.at(noun).Tag == text.ADJ {
		noun++
	}
	lemma := c.lemma(noun)
	switch {
	case c.word(i) == "both":
		return 2, c.word(0) != "how" && c.index(mergers) < 0
	case lemma == "other":
		return 0, false
	case sorts[lemma] && lemma != "one", c.word(i-1) == "of" && c.word(i-2) == "many", c.word(i-1) == "of" && c.word(i-2) == "much":
		return max(2, p.howMany(lemma), p.coins()), true
	case quantity.DimensionOf(lemma, "") != quantity.Unknown:
		return 0, false
	case p.tokens.has("equally") || p.tokens.has("evenly") || p.tokens.has("equilateral") || p.tokens.has("among"):
		return 1, true
	}
	// Two or three of a kind may each have their own value. More of them share one.
	switch n := p.howMany(lemma); {
	case n > 3:
		return 1, true
	case n > 1 && p.tokens.has("than"):
		return n, true
	}
	return 0, true
}

// howMany returns how many of a thing the text says there are, as in "three consecutive odd integers", or 0.
func (p problem) howMany(lemma string) int {
	if (lemma == "angle" || lemma == "side") && p.tokens.has("triangle") {
		return 3
	}
	for _, q := range p.quantities {
		if !q.Value.IsInt() || q.Unit != "" || !q.Value.Num().IsInt64() {
			continue
		}
		for i := q.End; i < q.End+4 && (p.tokens.isNoun(i) || p.tokens.at(i).Tag == text.ADJ || p.tokens.word(i) == "even"); i++ {
			if have := p.tokens.lemma(i); have == lemma || named[have] == quantity.Number && named[lemma] == quantity.Number {
				return int(min(max(q.Value.Num().Int64(), 0), mostValues))
			}
		}
	}
	return 0
}

const mostValues = 6

// coins counts the kinds of coin that the text names.
func (p problem) coins() int {
	n := 0
	for _, q := range p.quantities {
		if q.Form == quantity.Implied && q.IsMoney() {
			n++
		}
	}
	return n
}
