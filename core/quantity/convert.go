package quantity

import (
	"cmp"
	"math/big"
	"slices"
	"strings"

	"letx/core/text"
)

var (
	containers    = words("container")
	distributives = words("distributive")
	speedWords    = words("speed")
)

// convert brings the amounts of each group of units to one working unit, where that is safe.
func (r *reader) convert(doc *text.Doc, found []Quantity, asked request) {
	if !slices.ContainsFunc(found, func(q Quantity) bool {
		return groupOf(q.Unit) != ungrouped || groupOf(q.Per) != ungrouped || q.Unit == clockUnit
	}) &&
		groupOf(asked.per) == ungrouped && groupOf(asked.unit) == ungrouped {
		return
	}
	s := r.survey(doc, found, asked)
	s.joinTimes(r.mentionsAny(distributives))
	r.joinIntervals(s)
	// A speed that is asked for is in the units of the other speeds.
	if !slices.ContainsFunc(asked.clauses, func(c text.Clause) bool { return r.lemmaIn(c, speedWords) }) || asked.unit != "" {
		s.preferMetersPerSecond()
	}
	r.tieShapes(s)
	for g := lengths; g < groups; g++ {
		if u := &s[g]; !u.fixed && !r.isProportion(doc, u) {
			u.convertTo(u.workingUnit())
		}
	}
}

// joinTimes makes one group of hours and days where a day can only be 24 hours: one side has nothing but plain measures,
// and the other nothing but rates, or the question.
func (s *survey) joinTimes(distributed bool) {
	for _, pair := range [...][2]group{{hours, days}, {days, hours}} {
		measured, wanted := &s[pair[0]], &s[pair[1]]
		if !measured.hasOnly(plain) || measured.unit != "" || measured.per != "" || measured.fixed ||
			slices.ContainsFunc(measured.uses, func(m use) bool { return m.q.Per != "" || m.q.Unit == clockUnit }) {
			continue
		}
		if wanted.hasOnly(counter) && pair[1] == hours || len(wanted.uses) == 0 && wanted.unit != "" && (!distributed || pair[0] == hours) {
			wanted.uses, measured.uses = append(wanted.uses, measured.uses...), nil
			return
		}
	}
}

// joinIntervals does the same for what goes on day and night: "a pill every 8 hours for 5 days".
func (r *reader) joinIntervals(s *survey) {
	h, d := &s[hours], &s[days]
	if len(h.uses) != 1 || !h.hasOnly(plain) || !d.hasOnly(plain) || d.fixed || d.unit != "" || d.per != "" {
		return
	}
	if interval := h.uses[0]; interval.unit == "hour" && r.tokens[max(interval.q.First-1, 0)].Word == "every" {
		h.uses, h.unit, d.uses = append(h.uses, d.uses...), cmp.Or(h.unit, interval.unit), nil
	}
}

// preferMetersPerSecond follows the schools: km/h beside meters and no hours, or beside seconds, becomes m/s.
func (s *survey) preferMetersPerSecond() {
	l, t := &s[lengths], &s[hours]
	if !l.mentions("kilometer", numerator) || !t.mentions("hour", counter) || l.mentions("kilometer", plain) || t.per != "" {
		return
	}
	if t.unit == "second" || t.mentions("second", plain) || l.mentions("meter", plain) && !t.has(plain) && t.unit == "" {
		l.unit, t.unit = cmp.Or(l.unit, "meter"), cmp.Or(t.unit, "second")
	}
}

// tieShapes makes lengths agree with the areas and volumes that they multiply to.
func (r *reader) tieShapes(s *survey) {
	l := &s[lengths]
	if !l.hasOnly(plain) && (len(l.uses) > 0 || l.unit == "") {
		return
	}
	for g, power := range [...]string{areas: "square ", volumes: "cubic "} {
		u := &s[g]
		if power == "" || u.fixed {
			continue
		}
		unit := u.workingUnit()
		side, n := sideOf(unit)
		holds := unit == "liter" && len(l.uses) > 1 && measureOf(l.workingUnit()).ladder == "metric" && l.workingUnit() != "kilometer" &&
			r.mentionsAny(containers)
		switch {
		case n > 1 && l.unit == "" && (len(l.uses) > 1 || !u.has(counter)):
			l.unit = side
		case holds && u.unit != "" && l.unit == "":
			l.unit = "decimeter" // whose cube is a liter
		case (n > 1 || holds || unit == "hectare") && u.unit == "":
			u.unit = power + l.workingUnit()
		}
	}
}

// workingUnit returns the unit asked for, else that of the rates, else the commonest. It is "" if the rates differ.
func (u *usage) workingUnit() string {
	if unit := cmp.Or(u.unit, u.per); unit != "" {
		return unit
	}
	best := ""
	for _, m := range u.uses {
		if m.role == counter || m.role == loose {
			if best != "" && best != m.unit {
				return ""
			}
			best = m.unit
		}
	}
	if best != "" {
		return best
	}
	most := 0
	for _, m := range u.uses {
		votes := 0
		for _, other := range u.uses {
			if other.unit == m.unit {
				votes++
			}
		}
		if m.role == numerator || m.q.Unit == clockUnit {
			votes += len(u.uses)
		}
		if votes > most || votes == most && measureOf(m.unit).exceeds(measureOf(best)) {
			best, most = m.unit, votes
		}
	}
	return best
}

// isProportion reports whether two units keep their own sides, as in "2 teaspoons for 3 cups; how many teaspoons for 9 cups?"
func (r *reader) isProportion(doc *text.Doc, u *usage) bool {
	if !u.hasOnly(plain) || len(u.uses) < 3 {
		return false
	}
	a, b, c := u.uses[0], u.uses[1], u.uses[len(u.uses)-1]
	sentence := func(m use) int { return r.tokens[m.q.First].Sentence }
	paired := sentence(a) == sentence(b) && sentence(b) != sentence(c) && a.unit != b.unit
	if u.unit == "" { // "30 ml for 5 liters; how much for 16 liters?"
		return paired && len(u.uses) == 3 && c.unit == b.unit && (r.followsFor(b.q.First) || r.followsFor(c.q.First))
	}
	paired = paired && (a.unit == u.unit || b.unit == u.unit)
	spoons := isSpoon(a.unit) || isSpoon(b.unit)
	return paired && (spoons || len(u.uses) == 3 && doc.Sentences[sentence(c)].Question && c.unit != u.unit)
}

// followsFor reports whether "for", "for a", "per" or "every" stands before the token at i.
func (r *reader) followsFor(i int) bool {
	word := func(at int) string { return r.tokens[max(at, 0)].Word }
	return r.countsBy(i-1) || word(i-1) == "for" || word(i-2) == "for" && isArticle(word(i-1))
}

func isSpoon(unit string) bool { return strings.HasSuffix(unit, "spoon") }

// convertTo converts all of a group or none of it, since half a conversion is worse than none.
func (u *usage) convertTo(target string) {
	if target == "" || u.unit != "" && u.per != "" {
		return
	}
	factors := make([]*big.Rat, len(u.uses))
	for i, m := range u.uses {
		if m.unit == target {
			continue
		}
		if factors[i] = Factor(m.unit, target); factors[i] == nil || !u.allows(m, target) {
			return
		}
	}
	for i, m := range u.uses {
		switch {
		case factors[i] == nil:
		case m.role == counter:
			m.q.Amount, m.q.AmountPer = m.q.Amount.Quo(m.q.Amount, factors[i]), spelling(target)
		default:
			m.q.Amount, m.q.AmountUnit = m.q.Amount.Mul(m.q.Amount, factors[i]), spelling(target)
		}
	}
}

// allows reports whether the text gives reason enough to convert one use.
func (u *usage) allows(m use, target string) bool {
	from, to := measureOf(m.unit), measureOf(target)
	switch {
	case m.role == loose:
		return false
	case m.role == counter && u.unit == "" && u.mentions(m.unit, plain): // "$80 a day for 5 days; how much a week?"
		return false
	case m.role != counter && m.q.Unit == clockUnit:
		return u.unit != ""
	case isSpoon(m.unit) != isSpoon(target): // a spoon of one thing and a cup of another
		return u.unit != "" || u.has(counter)
	case groupOf(m.unit) == days:
		return u.unit != "" || u.per != "" || u.has(counter) || u.has(loose) || from.ladder == to.ladder
	case from.ladder != to.ladder:
		return u.unit != "" && m.unit != "cup" && target != "cup" // a cup may be any cup
	}
	return true
}
