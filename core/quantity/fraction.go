package quantity

import (
	"math/big"
	"strconv"
	"strings"
)

var (
	partLinks = words("part-link")
	pairLeads = words("pair-lead")
)

// fraction reads "3/4", "half", "two thirds" or "a third of".
func (r *reader) fraction(i int) (*big.Rat, int) {
	word := r.word(i)
	switch {
	case r.at(i).IsNumeral() && strings.Contains(word, "/"):
		return parseNumeral(word), i + 1
	case word == "half":
		if r.entry(i-1).kind == ordinal || r.word(i-1) == "last" || r.word(i+1) == "time" { // the second half
			return nil, 0
		}
		return big.NewRat(1, 2), i + 1
	case r.word(i-1) == "its" && r.isDenominator(i) && !r.isContent(i+1): // its third is 4 more than its fifth
		return big.NewRat(1, r.denominator(i)), i + 1
	}
	top, end := r.belowHundred(i)
	if isArticle(word) {
		top, end = 1, i+1
	} else if r.at(i).IsNumeral() && r.isDenominator(i+1) {
		top, _ = strconv.ParseInt(word[:min(len(word), 4)], 10, 64)
		end = i + 1
	}
	if top == 0 || top > 999 || !r.isDenominator(end) || !r.readsAsFraction(i, top, end) {
		return nil, 0
	}
	return big.NewRat(top, r.denominator(end)), end + 1
}

// denominator returns 3 for "third" and "thirds", or 0.
func (r *reader) denominator(i int) int64 {
	switch lemma := r.lemma(i); lemma {
	case "half":
		return 2
	case "quarter":
		return 4
	default:
		if w := numberWords[lemma]; w.kind == ordinal && w.num > 2 {
			return w.num
		}
		return 0
	}
}

func (r *reader) isDenominator(i int) bool { return r.denominator(i) > 0 }

// readsAsFraction tells "a third of it" from "a third number", and "three quarters of it" from the coins.
func (r *reader) readsAsFraction(i int, top int64, bottom int) bool {
	next, plural := r.at(bottom+1), r.word(bottom) != r.lemma(bottom)
	linked := partLinks[next.Word] || units[next.Lemma] || numberWords[next.Word].kind == scale
	switch lemma := r.lemma(bottom); {
	case r.entry(bottom-1).kind == tens && !plural: // twenty-third
		return false
	case lemma == "half":
		return (top == 1 || plural && (linked || r.at(bottom).Hyphenated)) && !r.isHalfDollar(bottom)
	case r.at(bottom).Hyphenated:
		return true
	case next.Hyphenated && !units[next.Lemma]: // two fifth-grade classes
		return false
	case lemma == "quarter":
		mixed := r.word(i-1) == "and" && r.startsNumber(i-2)
		return top < 4 && (linked || mixed || top == 1 && !r.topics.money)
	case isArticle(r.word(i)):
		return partLinks[next.Word] || r.word(i-1) == "by" && r.endsClause(bottom+1) || r.word(i-1) == "and" && r.startsNumber(i-2) && linked
	}
	return plural || linked || top == 1 && !strings.HasPrefix(next.Word, "grade")
}

// mixedPart reads the fraction that follows the whole number i to end: "2 1/2", "2-1/2", "two and a half".
func (r *reader) mixedPart(i, end int) (*big.Rat, int) {
	start := end
	dashed := r.word(end) == "-" && r.at(end).Glued && r.at(end+1).Glued
	if dashed || r.word(end) == "and" {
		start++
	} else if !r.at(i).IsNumeral() || !r.at(end).IsNumeral() {
		return nil, 0
	}
	part, stop := r.fraction(start)
	if part == nil || part.Num().Cmp(part.Denom()) >= 0 {
		return nil, 0
	}
	measures := units[r.lemma(stop)] || r.word(stop) == "times" || r.lemma(stop) == "%" || r.entry(stop).kind == scale
	switch {
	case r.word(start) == "half" && r.at(stop).Hyphenated: // full tickets cost $65 and half-day tickets $40
		return nil, 0
	case start == end, r.word(start) == "a" && r.word(stop) != "of":
	case dashed && !r.isContent(stop) && !measures: // 3-1/2 = x
		return nil, 0
	case !measures && (pairLeads[r.word(i-1)] || partLinks[r.word(stop)]): // the sum of 5 and 1/2; is 5 and half of it
		return nil, 0
	}
	return part, stop
}
