package quantity

import (
	"math/big"
	"slices"

	"letx/core/text"
)

var (
	signLeads  = words("sign-lead")
	minusLeads = words("minus-lead")
	races      = words("race")
	hundred    = big.NewRat(100, 1)
)

// Find returns the quantities of a text, in order, with amounts whose units agree. No two share a token.
func Find(doc *text.Doc) []Quantity {
	r := newReader(doc.Tokens)
	var found []Quantity
	for _, s := range doc.Sentences {
		r.first, r.end = s.First, s.End
		before := len(found)
		for i := s.First; i < s.End; {
			q, end := r.read(i)
			if q.Value != nil && !r.isPrecision(i) {
				q.First, q.End = i, end
				found = append(found, q)
			}
			i = max(end, i+1)
		}
		r.shareUnits(found[before:])
		found = found[:before+len(r.joinCompounds(found[before:]))]
	}
	found = r.addPair(doc, r.addPi(found))
	asked := r.asked(doc, found)
	for i := range found {
		q := &found[i]
		q.Amount, q.AmountUnit, q.AmountPer = new(big.Rat).Set(q.Value), q.Unit, q.Per
		if q.Unit == "%" {
			q.Amount.Quo(q.Amount, hundred)
		}
	}
	r.convertMoney(found, asked)
	r.convert(doc, found, asked)
	r.countInScale(found, asked)
	return slices.DeleteFunc(found, func(q Quantity) bool { return r.isBareUnit(q) && !q.Converted() })
}

// read returns the quantity that starts at i, and its end. Where a number starts there that counts nothing,
// it returns only the end; and where none does, 0.
func (r *reader) read(i int) (Quantity, int) {
	if q, end := r.clock(i); end > 0 {
		return q, end
	}
	if q, end := r.halfDollar(i); end > 0 {
		return q, end
	}
	if q, end := r.stated(i); end > 0 {
		return q, end
	}
	if q, end := r.bareUnit(i); end > 0 {
		return q, end
	}
	return r.implied(i)
}

// stated reads a number with all that belongs to it: -$5, 25%, 5 degrees below zero.
func (r *reader) stated(first int) (q Quantity, end int) {
	start, negative := r.sign(first)
	if currencySigns[r.word(start)] {
		q.Unit = r.lemma(start)
		if start++; r.word(start) == "-" && r.at(start).Glued {
			start, negative = start+1, true
		}
	}
	if q.Value, q.Form, end = r.number(start); q.Value == nil {
		return Quantity{}, end
	}
	if start == first && r.countsNothing(start, end) {
		return Quantity{}, end
	}
	end = r.magnitude(&q, end)
	if q.Unit == "" && r.trailsAsSign(end) {
		q.Unit, end = r.lemma(end), end+1
	}
	after := end
	if q.Unit == "" {
		q.Unit, q.Per, after = r.unitAfter(end, q.Form)
	} else if r.lemma(after) == q.Unit { // $5 dollars
		after++
	}
	if stop := r.remainder(&q, after); stop > after {
		end, after = stop, stop
	}
	if stop, below := r.fromZero(after); stop > after {
		end, after, negative = stop, stop, negative || below
	}
	if q.Per == "" {
		q.Per = r.per(after, q.Unit)
	}
	if negative {
		q.Value.Neg(q.Value)
	}
	return q, end
}

// sign returns where the number starts after a sign at i. A minus is no sign where it may be subtraction or a range.
func (r *reader) sign(i int) (start int, negative bool) {
	previous := r.at(i - 1)
	switch r.word(i) {
	case "negative":
		return i + 1, true
	case "minus":
		negative = previous.Word == "" || minusLeads[previous.Word]
	case "-":
		tight := r.at(i + 1).Glued
		operand := previous.IsNumeral() || previous.Word == ")" || previous.Word == "%" ||
			len(previous.Word) == 1 && previous.Word >= "b" || previous.Word != "" && previous.Word[0] == '^'
		negative = minusLeads[previous.Word] || tight && (signLeads[previous.Word] || !r.at(i).Glued && !operand)
	}
	if negative {
		return i + 1, true
	}
	return i, false
}

// magnitude applies the letters of "$3k" and "2bn". Elsewhere 5k is a race, 5m a length, and 2k + 1 algebra.
func (r *reader) magnitude(q *Quantity, i int) int {
	w := r.entry(i)
	if w.kind != suffix || !r.at(i).Glued && len(r.word(i)) == 1 {
		return i
	}
	if q.Unit == "" && r.word(i) == "k" && races[r.lemma(i+1)] {
		q.Unit = "kilometer"
		return i + 1
	}
	plural := r.isContent(i+1) && r.word(i+1) != r.lemma(i+1) && r.at(i+1).Tag == text.NOUN
	if q.Unit == "" && len(r.word(i)) == 1 && (r.word(i) != "k" || !plural && !currencies[r.lemma(i+1)]) {
		return i
	}
	q.Value.Mul(q.Value, w.value())
	return i + 1
}

// trailsAsSign reports whether a percent or currency sign at i belongs to the number before it.
func (r *reader) trailsAsSign(i int) bool {
	if r.lemma(i) == "%" || r.word(i) == "¢" {
		return true
	}
	// In "3 $5 tickets" it belongs to the next.
	return currencySigns[r.word(i)] && (!r.at(i+1).IsNumeral() || r.at(i).Glued && !r.at(i+1).Glued)
}

// remainder adds what follows a unit, in "an hour and a half" and "3 dollars and 50 cents".
func (r *reader) remainder(q *Quantity, i int) int {
	if q.Unit == "" || r.word(i) != "and" || !q.Value.IsInt() {
		return i
	}
	if r.word(i+1) == "a" && r.word(i+2) == "half" && !units[r.lemma(i+3)] && r.word(i+3) != "of" {
		q.Value.Add(q.Value, big.NewRat(1, 2))
		q.Form = Fraction
		return i + 3
	}
	if cents, end := r.cardinal(i + 1); cents != nil && currencies[q.Unit] && subunits[r.lemma(end)] {
		if cents.Cmp(hundred) < 0 && r.per(end+1, q.Unit) == "" { // not "20 dollars and 15 cents a mile"
			q.Value.Add(q.Value, cents.Quo(cents, hundred))
			return end + 1
		}
	}
	return i
}

// fromZero reads "below zero" and "above zero", whose zero is no quantity of its own.
func (r *reader) fromZero(i int) (end int, below bool) {
	start := i
	if temperatureScales[r.word(start)] {
		start++
	}
	side := r.word(start)
	if (side == "below" || side == "above") && (r.word(start+1) == "zero" || r.word(start+1) == "0") {
		return start + 2, side == "below"
	}
	return i, false
}
