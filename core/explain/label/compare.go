package label

import (
	"slices"
	"strings"

	"letx/core/quantity"
)

// A comparison says that one thing is times × another + plus.
type comparison struct {
	times, plus float64
	scale       string // the adjective: "older"
	noun        span   // what is counted: "marbles" in "5 more marbles than"
	start       int    // where its numbers begin
	other       int    // where the other thing is named
}

// fromComparisons names the two sides of each "A is 5 more than twice B". Which thing is A is settled by trying the
// solved values, so that it does not depend on how the equation is written.
func (r *reading) fromComparisons() {
	for i := 0; i < len(r.Doc.Tokens); i++ {
		c, ok := r.comparisonAt(i)
		if !ok {
			continue
		}
		i = c.other
		if places := r.fit(c); places != nil {
			r.give(places, r.sides(c))
		}
	}
}

// multiple reads "twice", "3 times", "half of" or "20% as" at token i, and returns the token after it.
func (s *Story) multiple(i int) (times float64, end int) {
	q := s.stated(i)
	switch {
	case q == nil || q.First != i:
		return 1, i
	case s.word(q.End) == "times":
		return amount(q), q.End + 1
	case q.Form != quantity.Multiple && q.Form != quantity.Fraction && q.Unit != "%" && (q.Unit != "" || amount(q) >= 1):
		return 1, i
	case s.word(q.End) == "of":
		return amount(q), q.End + 1
	case q.Form == quantity.Multiple || s.word(q.End) == "as" || determiners[s.word(q.End)]:
		return amount(q), q.End
	}
	return 1, i
}

func (s *Story) comparisonAt(i int) (c comparison, ok bool) {
	q := s.stated(i)
	if q == nil || q.First != i {
		return c, false
	}
	c.start = i
	times, at := s.multiple(i)
	if c.times = times; at == i {
		if at = s.afterUnit(q); !greater[s.word(at)] && !lesser[s.word(at)] {
			at += 1 + 2*strings.Count(s.word(at+1), "per") // 5 points more, 5 km per hour faster
			if q.Per != "" && s.lemma(at) == q.Per {
				at++
			}
		}
	}
	adjective, closer := s.word(at), "than"
	switch {
	case adjective == "as" && times != 1:
		at++
		adjective, closer = s.word(at), "as"
	case !greater[adjective] && !lesser[adjective]:
		c.other = at
		return c, times != 1
	case times != 1:
	case q.Unit == "%" && greater[adjective]:
		c.times += amount(q)
	case q.Unit == "%":
		c.times -= amount(q)
	case greater[adjective]:
		c.plus = amount(q)
	default:
		c.plus = -amount(q)
	}
	end := s.find(span{at, min(at+8, s.sentence(i).end)}, func(j int) bool { return j > at && s.word(j) == closer })
	if end < 0 {
		return c, false
	}
	c.scale, c.noun = adjective, s.phrase(at+1)
	times, c.other = s.multiple(end + 1)
	c.times *= times
	if times != 1 && s.word(c.other) == "as" { // 8 more than twice as many pencils as
		second := s.find(span{c.other + 2, min(c.other+8, s.sentence(i).end)}, func(j int) bool { return s.word(j) == "as" })
		if second < 0 {
			return c, false
		}
		if s.word(c.other+1) != "many" {
			c.scale = s.word(c.other + 1)
		}
		c.noun, c.other = s.phrase(c.other+2), second+1
	}
	return c, true
}

// fit returns the one pair of things of which c is true, or nil.
func (r *reading) fit(c comparison) []int {
	// "In 5 years she will be twice as old" is true of the ages once both have moved.
	shifts, sentence := []float64{0}, r.sentence(c.start)
	for n := range r.Quantities {
		if q := &r.Quantities[n]; q.Unit == "year" && q.First >= sentence.first && q.End <= sentence.end && q.First != c.start {
			shifts = append(shifts, amount(q), -amount(q))
		}
	}
	var found []int
	for a := range r.things {
		for b := range r.things {
			if a != b && slices.ContainsFunc(shifts, func(shift float64) bool {
				return near(r.things[a].value+shift, c.times*(r.things[b].value+shift)+c.plus)
			}) {
				found = append(found, a, b)
			}
		}
	}
	if len(found) != 2 {
		return nil
	}
	return found
}
