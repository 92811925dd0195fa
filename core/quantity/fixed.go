package quantity

import (
	"slices"

	"letx/core/text"
)

var (
	scaleWords  = words("scale")
	variations  = words("variation")
	noCalendar  = words("no-calendar")
	partWeeks   = words("part-week")
	factorLinks = words("factor-link")
)

// fixTopics leaves alone the units of maps, of variation, of ages, and of weeks that are not seven days.
func (r *reader) fixTopics(s *survey, found []Quantity) {
	countsDays := slices.ContainsFunc(s[days].uses, func(m use) bool { return m.unit == "day" }) || s[days].unit == "day" || s[days].per == "day"
	bareScale, bareConversion := r.hasBareScale(found), len(found) == 1 && s[days].hasOnly(plain)
	for i := range r.tokens {
		lemma := r.tokens[i].Lemma
		if (scaleWords[lemma] || scaleWords[r.tokens[i].Word]) && !bareScale {
			s[lengths].fixed, s[areas].fixed = true, true
		}
		for g := lengths; variations[lemma] && g < groups; g++ {
			s[g].fixed = s[g].fixed || !r.restates(&s[g])
		}
		if noCalendar[lemma] && !bareConversion || countsDays && partWeeks[lemma] {
			s[days].fixed = true
		}
	}
}

// fixShortWeek leaves alone a week that the text gives fewer days: "36 hours a week over 4 days; how long each day?"
func (r *reader) fixShortWeek(u *usage, asked request) {
	given := slices.ContainsFunc(u.uses, func(m use) bool {
		return m.role == plain && m.unit == "day" && m.q.Form != Implied && m.q.Value.Cmp(Factor("week", "day")) < 0 &&
			!inClauses(asked.clauses, m.q.First)
	})
	daily := u.per == "day" || slices.ContainsFunc(asked.clauses, func(c text.Clause) bool {
		return slices.ContainsFunc(r.tokens[c.First:c.End], func(t text.Token) bool { return t.Word == "day" })
	})
	u.fixed = u.fixed || u.mentions("week", counter) && given && daily
}

// restates reports whether a group has just one measure, given once and then again for the question.
func (r *reader) restates(u *usage) bool {
	return len(u.uses) == 2 && u.hasOnly(plain) && u.unit == "" && u.per == "" &&
		r.tokens[u.uses[0].q.First].Sentence != r.tokens[u.uses[1].q.First].Sentence
}

// hasBareScale finds a scale such as 1 : 50, which holds in any unit.
func (r *reader) hasBareScale(found []Quantity) bool {
	for i := 1; i < len(found); i++ {
		if a, b := found[i-1], found[i]; a.Unit == "" && b.Unit == "" && a.End+1 == b.First && r.tokens[a.End].Word == ":" {
			return true
		}
	}
	return false
}

// longestFactor is how many tokens may part the two units of "1 mile is about equal to 1.6 km".
const longestFactor = 6

// fixStatedFactors leaves alone the groups for which a text gives its own factor.
func (r *reader) fixStatedFactors(doc *text.Doc, s *survey, sense senses) {
	previous, before := -1, ""
	for i := 0; i < len(r.tokens); i++ {
		r.enter(doc, i)
		unit, end := r.unit(i)
		if unit = sense.of(unit); groupOf(unit) == ungrouped {
			continue
		}
		if previous >= r.first && i-previous <= longestFactor && unit != before && measureOf(unit).dimension == measureOf(before).dimension &&
			r.equates(previous, i) {
			// "8 hours in a day" parts the two groups of time, and leaves each free.
			if g := groupOf(unit); g == groupOf(before) {
				s[g].fixed = true
			} else {
				s.add(before, loose, nil)
				s.add(unit, loose, nil)
			}
		}
		previous, before, i = i, unit, end-1
	}
}

// equates reports whether the units at a and b are said to be equal: one of them is single, the other has a number,
// and a link stands between them.
func (r *reader) equates(a, b int) bool {
	single := func(i int) bool {
		w := r.word(i - 1)
		return isArticle(w) || w == "1" || w == "one" || w == "each" || w == "every" || w == "per" || w == "the" || w == "this"
	}
	if (!single(a) || !r.startsNumber(b-1)) && (!single(b) || !r.startsNumber(a-1)) {
		// "A 30-day month".
		return b == a+1 && r.at(a).Hyphenated
	}
	return b == a+1 || slices.ContainsFunc(r.tokens[a+1:b], func(t text.Token) bool { return factorLinks[t.Lemma] })
}
