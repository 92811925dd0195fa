package quantity

import "letx/core/text"

var (
	labels      = words("label")
	precisions  = words("precision")
	pickers     = words("picker")
	comparisons = words("comparison")
	operations  = words("operation")
	members     = words("member")
	occasions   = words("occasion")
	contrasts   = words("contrast")
	punctuation = words("punctuation")
)

// countsNothing reports whether the number i to end is a name, a direction on rounding, or the pronoun "one".
func (r *reader) countsNothing(i, end int) bool {
	previous := r.at(i - 1)
	switch {
	case precisions[r.word(end)] && (r.word(end) != "decimal" || r.lemma(end+1) == "place" || r.endsClause(end+1)):
		return true
	case r.word(i) == "one" && end == i+1:
		return !r.oneCounts(i)
	case !r.at(i).IsNumeral():
		return false
	case previous.Word == "#", r.word(end) == "'s" && (r.word(end+1) == "digit" || r.word(end+1) == "place"):
		return true
	case r.at(i).Glued && previous.Word >= "a" && previous.Word < "{":
		// MP3 and x2 are names. But 3x4 and 5ft6 go on from a number, "has5" lacks a space, and P210 is money.
		afterNumber := previous.Glued && r.at(i-2).IsNumeral()
		return !afterNumber && len(previous.Word) <= 2 && len(r.word(i)) == 1 && !minusLeads[previous.Word]
	}
	return labels[previous.Word] && r.at(i-2).Tag != text.DET && r.at(end).Tag != text.NOUN && !units[r.lemma(end)] && r.lemma(end) != "%"
}

// isPrecision reports whether what starts at i says how to round: "nearest $10", "nearest half inch", "nearest dime".
func (r *reader) isPrecision(i int) bool {
	previous := r.word(i - 1)
	return previous == "nearest" || r.word(i-2) == "nearest" && (previous == "whole" || r.entry(i-1).kind == scale) ||
		previous == "to" && (r.lemma(i-2) == "round" || r.word(i-2) == "correct" || r.word(i-2) == "accurate")
}

// oneCounts tells "one hour later" and "one ticket costs" from "one of them" and "one number is".
func (r *reader) oneCounts(i int) bool {
	previous, next := r.word(i-1), r.at(i+1)
	switch {
	case comparisons[next.Word] || next.Lemma == "%":
		return !pickers[previous] || r.word(i+2) == "than"
	case occasions[next.Word] && !next.Hyphenated && (!units[next.Word] || r.opensClause(i)):
		return comparisons[r.word(i+2)] // "one day later", but not "One day, she…"
	case units[next.Lemma]:
		return true
	case pickers[previous] || next.Hyphenated:
		return false
	case previous == "and" && r.word(i-2) == "number" && r.word(i-3) == "a" && next.Word != "number":
		return next.Word != "of"
	case !r.isContent(i + 1):
		// "Increased by one", "add one to it", but not "one of them" or "that one is".
		return operations[previous] && next.Word != "of" && next.Word != "that" && next.Word != "another"
	}
	if next.Word != next.Lemma && next.Tag != text.ADJ || r.topics.lastOther > i { // "one travels east"
		return false
	}
	for n := i + 1; n < i+4 && r.isContent(n); n++ {
		if members[r.word(n)] {
			return false
		}
	}
	return true
}

// opensClause reports whether no verb or preposition governs the word at i.
func (r *reader) opensClause(i int) bool {
	previous := r.at(i - 1)
	return r.endsClause(i-1) || previous.Word == "that" || previous.Tag == text.NOUN || previous.Tag == text.PROPN
}
