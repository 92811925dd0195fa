package quantity

import "math/big"

var (
	spanLeads = words("span-lead")
	listLeads = words("list-lead")
	one       = big.NewRat(1, 1)
)

// bareUnit reads the "a" of "in a week" as 1. Find keeps it only if it is converted, or begins "an hour and 10 minutes".
func (r *reader) bareUnit(i int) (Quantity, int) {
	if !isArticle(r.word(i)) {
		return Quantity{}, 0
	}
	start := i + 1
	if w := r.word(start); w == "whole" || w == "full" || w == "entire" || w == "single" {
		start++
	}
	unit := r.lemma(start)
	if measures[unit].dimension == Unknown || r.claimed[start] || r.claimed[start-1] || r.word(start) != unit || unit == "night" ||
		unit == "second" && !r.endsClause(start+1) {
		return Quantity{}, 0
	}
	compound := r.word(start+1) == "and" && r.startsNumber(start+2)
	part := r.word(i-1) == "of" && (r.startsNumber(i-2) || r.isDenominator(i-2)) // a third of a mile
	if !compound && (!spanLeads[r.lemma(i-1)] || part) {
		return Quantity{}, 0
	}
	return Quantity{Value: big.NewRat(1, 1), Form: Implied, Unit: unit}, start + 1
}

func (r *reader) isBareUnit(q Quantity) bool {
	return q.Form == Implied && isArticle(r.tokens[q.First].Word)
}

// unitEnd returns where the text goes on after a quantity and its unit.
func (r *reader) unitEnd(q *Quantity) int {
	if unit, end := r.unit(q.End); unit == q.Unit && unit != "" {
		return end
	}
	return q.End
}

// joinCompounds makes one quantity of "5 feet 3 inches", in the larger unit. It works in place on a sentence's quantities.
func (r *reader) joinCompounds(found []Quantity) []Quantity {
	kept, smallest := found[:0], ""
	for _, q := range found {
		if len(kept) > 0 {
			if last := &kept[len(kept)-1]; r.continues(last, smallest, &q) {
				last.Value.Add(last.Value, q.Value.Mul(q.Value, Factor(q.Unit, last.Unit)))
				last.Per, last.End, smallest = q.Per, r.unitEnd(&q), q.Unit
				if last.Form == Implied {
					last.Form = Words
				}
				continue
			}
		}
		kept, smallest = append(kept, q), q.Unit
	}
	return kept
}

// continues reports whether next is the rest of the measure q, whose last part was in the unit smallest.
func (r *reader) continues(q *Quantity, smallest string, next *Quantity) bool {
	large, small := measures[smallest], measures[next.Unit]
	if large.dimension == Unknown || large.dimension != small.dimension || large.ladder != small.ladder || q.Per != "" ||
		next.Form == Implied || q.Value.Sign() < 0 || next.Value.Sign() < 0 || smallest == q.Unit && !q.Value.IsInt() {
		return false
	}
	if smallest == "day" && next.Unit == "night" || r.word(q.First-1) == "per" || r.at(next.End).Hyphenated && !r.at(q.End).Hyphenated {
		return false
	}
	end := r.unitEnd(q)
	if link := r.word(end); link == "and" || link == "," {
		if listLeads[r.lemma(q.First-1)] || r.word(q.First-1) == "are" && large.dimension == Length ||
			r.word(q.First-1) == "of" && listLeads[r.lemma(q.First-2)] && r.word(q.First-2) != r.lemma(q.First-2) {
			return false
		}
		if after := r.unitEnd(next); link == "," && (r.word(after) == "," || r.word(after) == "and") && r.startsNumber(after+1) {
			return false // a list
		}
		if end++; link == "," && r.word(end) == "and" {
			end++
		}
	}
	if next.First != end {
		return false
	}
	part := Factor(next.Unit, smallest)
	return part.Mul(part, next.Value).Cmp(one) < 0 && large.exceeds(small)
}
