package quantity

import (
	"slices"

	"letx/core/text"
)

// group is the units that are brought to one. Time has two, since "2 hours a day for 3 weeks" needs both.
type group uint8

const (
	ungrouped group = iota
	lengths
	areas
	volumes
	weights
	hours // seconds to hours
	days  // days and longer
	groups
)

func groupOf(unit string) group {
	m := measureOf(unit)
	if m.dimension == Time && (m.ladder == "calendar" || m.exceeds(measures["hour"])) {
		return days
	}
	return group(m.dimension)
}

// role is the job that a unit does in a text.
type role uint8

const (
	plain     role = iota // 30 minutes
	numerator             // the miles of "4 miles per hour"
	counter               // its hour
	loose                 // the "every day" of a sentence in which no one number is that rate
)

// use is one mention of a unit.
type use struct {
	unit string
	role role
	q    *Quantity // nil if loose
}

// usage is all that a text does with the units of one group.
type usage struct {
	uses      []use
	unit, per string // what the question asks for, if it is of this group
	fixed     bool   // the text relates these units itself, or they do different jobs
}

func (u *usage) has(r role) bool {
	return slices.ContainsFunc(u.uses, func(m use) bool { return m.role == r })
}

// hasOnly reports whether the units are used, and only in the given roles.
func (u *usage) hasOnly(roles ...role) bool {
	return len(u.uses) > 0 && !slices.ContainsFunc(u.uses, func(m use) bool { return !slices.Contains(roles, m.role) })
}

func (u *usage) mentions(unit string, r role) bool {
	return slices.ContainsFunc(u.uses, func(m use) bool { return m.unit == unit && m.role == r })
}

// survey is the usage of each group.
type survey [groups]usage

func (s *survey) add(unit string, r role, q *Quantity) {
	if g := groupOf(unit); g != ungrouped {
		s[g].uses = append(s[g].uses, use{unit, r, q})
	}
}

// senses settles the units that have two meanings.
type senses struct{ sterling, metric, liquid bool }

func (r *reader) senses() senses {
	var s senses
	solid := false
	for i := range r.tokens {
		t := &r.tokens[i]
		m := measures[t.Lemma]
		s.sterling = s.sterling || t.Word == "£" || t.Lemma == "pence"
		s.metric = s.metric || m.dimension == Weight && m.ladder == "metric"
		s.liquid = s.liquid || m.dimension == Volume && m.ladder == "customary"
		solid = solid || t.Lemma == "pound"
	}
	s.liquid = s.liquid && !solid
	return s
}

// of returns a unit's name in data/units.txt.
func (s senses) of(unit string) string {
	switch {
	case unit == "pound" && s.sterling:
		return ""
	case unit == "ton" && s.metric:
		return "tonne"
	case unit == "ounce" && s.liquid:
		return "fluid ounce"
	case unit == clockUnit:
		return "hour"
	case dayParts[unit]:
		return "day"
	}
	return unit
}

// spelling undoes senses.of.
func spelling(unit string) string {
	switch unit {
	case "tonne":
		return "ton"
	case "fluid ounce":
		return "ounce"
	}
	return unit
}

// survey lists what a text does with its units.
func (r *reader) survey(doc *text.Doc, found []Quantity, asked request) *survey {
	s, sense := new(survey), r.senses()
	pers := make([]string, len(found))
	for i, q := range found {
		// In "3 toys every 15 minutes" the minutes are a measure of their own.
		if i+1 == len(found) || found[i+1].Unit != q.Per || !r.countsBy(found[i+1].First-1) {
			pers[i] = sense.of(q.Per)
		}
	}
	for i := range r.tokens {
		r.enter(doc, i)
		unit := sense.of(r.counter(i))
		if groupOf(unit) == ungrouped || unit == sense.of(asked.per) && inClauses(asked.clauses, i) {
			continue
		}
		if owner := r.owner(found, i, unit); owner >= 0 && pers[owner] == "" {
			pers[owner] = unit
		} else {
			s.add(unit, loose, nil)
		}
	}
	r.assumeYearlyInterest(s, found, pers, asked)
	for i := range found {
		q := &found[i]
		unit, role := sense.of(q.Unit), plain
		if groupOf(pers[i]) != ungrouped {
			role = numerator
		}
		if q.Unit == clockUnit && asked.unit != "" && !slices.ContainsFunc(found, func(other Quantity) bool {
			return other.Unit == clockUnit && other.First != q.First
		}) {
			continue // one time of day makes no length of time
		}
		s.add(unit, role, q)
		s.add(pers[i], counter, q)
		if g := groupOf(unit); g == groupOf(pers[i]) { // 5 days a week
			s[g].fixed = true
		}
	}
	unit, per := sense.of(asked.unit), sense.of(asked.per)
	s[groupOf(unit)].unit, s[groupOf(per)].per = unit, per
	r.fixStatedFactors(doc, s, sense)
	r.fixTopics(s, found)
	r.fixShortWeek(&s[days], asked)
	return s
}

func (r *reader) countsBy(i int) bool {
	word := r.tokens[max(i, 0)].Word
	return word == "per" || word == "every" || word == "each" || word == "/"
}

func inClauses(clauses []text.Clause, i int) bool {
	return slices.ContainsFunc(clauses, func(c text.Clause) bool { return c.First <= i && i < c.End })
}

// owner returns the one quantity of the sentence that the "daily" or "each day" at i can be about, or -1.
func (r *reader) owner(found []Quantity, i int, unit string) int {
	var owners []int
	for n, q := range found {
		if q.First < r.first || q.First >= r.end || q.Form == Implied || q.Unit == clockUnit || groupOf(q.Unit) == groupOf(unit) {
			continue
		}
		if q.End == i && periods[r.word(i)] != "" { // "$40 monthly"
			return n
		}
		owners = append(owners, n)
	}
	if r.word(i+1) == "interest" || r.word(i+2) == "interest" || r.word(i+1) == "rate" { // "$900 at 4% simple annual interest"
		if rates := slices.DeleteFunc(slices.Clone(owners), func(n int) bool { return found[n].Unit != "%" }); len(rates) > 0 {
			owners = rates
		}
	}
	if len(owners) != 1 || found[owners[0]].Form == Multiple {
		return -1
	}
	return owners[0]
}

// assumeYearlyInterest counts a rate of interest by the year, unless the text names another period.
func (r *reader) assumeYearlyInterest(s *survey, found []Quantity, pers []string, asked request) {
	if !slices.ContainsFunc(r.tokens, func(t text.Token) bool { return t.Word == "interest" }) || s[days].has(loose) ||
		slices.ContainsFunc(pers, func(per string) bool { return groupOf(per) == days && per != "year" }) {
		return
	}
	for i, q := range found {
		if q.Unit == "%" && pers[i] == "" && (q.End == len(r.tokens) || r.tokens[q.End].Word != "of") {
			pers[i] = "year"
		}
	}
	if asked.unit == "%" {
		s.add("year", loose, nil)
	}
}
