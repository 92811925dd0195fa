package label

import (
	"slices"
	"strings"

	"letx/core/algebra"
	"letx/core/quantity"
)

var (
	investing = words("investing")
	lending   = words("lending")
	people    = words("people")
)

// A weighing is an equation such as 9x + 5y = 1480, in which each thing has a number of its own from the story.
type weighing struct {
	places  []int
	weights []*quantity.Quantity
	total   *quantity.Quantity // the other side, if it is one number
}

func (r *reading) weights() (all []weighing) {
	for _, eq := range r.system {
		var w weighing
		found := 0
		for _, t := range slices.Concat(terms(eq.Left), terms(eq.Right)) {
			if t.Op != algebra.Mul {
				if q := r.source(t); q != nil {
					w.total = q
				}
				continue
			}
			q, factor := r.source(t.Left), t.Right
			if q == nil {
				q, factor = r.source(t.Right), t.Left
			}
			if q == nil || !hasUnknown(factor) || q.Form == quantity.Multiple || r.word(q.End) == "times" || slices.Contains(w.weights, q) {
				continue
			}
			found++
			at := r.place(factor)
			if at < 0 { // 40 − x may be what another equation calls y
				value := r.value(factor)
				at = slices.IndexFunc(r.things, func(t thing) bool { return near(t.value, value) })
			}
			if at >= 0 && !slices.Contains(w.places, at) {
				w.places, w.weights = append(w.places, at), append(w.weights, q)
			}
		}
		if found > 1 && len(w.places) > 0 {
			all = append(all, w)
		}
	}
	return all
}

// sum returns the number of the story that the things add up to, or nil.
func (r *reading) sum(w weighing) *quantity.Quantity {
	total := 0.0
	for _, at := range w.places {
		total += r.things[at].value
	}
	var found *quantity.Quantity
	r.system.Walk(func(e *algebra.Expr) {
		if q := r.source(e); q != nil && q != w.total && !slices.Contains(w.weights, q) && near(amount(q), total) {
			found = q
		}
	})
	return found
}

// fromWeights names things by the numbers that multiply them: first by what those numbers are about, and failing
// that by the numbers themselves.
func (r *reading) fromWeights(all []weighing, described bool) {
	for _, w := range all {
		names, sum := make([]Name, len(w.places)), r.sum(w)
		var about []span
		if described {
			about = r.subjects(w.weights)
		}
		for n, q := range w.weights {
			switch {
			case q.Unit == "%":
				names[n] = r.portion(q, described)
				if names[n].Phrase == "" && about != nil && sum != nil && sum.Unit != "" && !r.isMoney(sum) {
					names[n] = r.count(about[n], q, sum)
				}
			case r.isCount(q, w.total) && described:
				names[n] = r.price(q, w.total)
			case r.isCount(q, w.total):
			case about != nil:
				names[n] = r.count(about[n], q, sum)
			case !described:
				names[n] = r.countAt(q, sum)
			}
		}
		r.give(w.places, names)
	}
}

func (s *Story) isMoney(q *quantity.Quantity) bool {
	return q != nil && (q.IsMoney() || s.isSterling(q))
}

func (s *Story) isSterling(q *quantity.Quantity) bool { return s.word(q.First) == "£" }

// isCount reports whether q says how many there are of something, so that its unknown is what each is worth.
func (r *reading) isCount(q, total *quantity.Quantity) bool {
	if r.isMoney(q) || q.Per != "" || total == nil {
		return false
	}
	noun := r.noun(q.End)
	if r.isMoney(total) {
		return true
	}
	// "Ticks have 8 legs" counts the same thing as "1240 legs".
	return total.Unit != q.Unit || q.Unit == "" && !noun.empty() && r.isContent(total.End) &&
		r.find(r.noun(total.End), func(i int) bool { return r.lemma(i) == r.lemma(noun.first) || r.lemma(i) == r.lemma(noun.end-1) }) < 0
}

// price names the unknown of "6 ducks".
func (r *reading) price(q, total *quantity.Quantity) Name {
	p := r.phrase(q.End)
	if p.empty() || determiners[r.word(p.first)] || r.word(p.end) == "of" {
		return Name{}
	}
	one, unit := "one "+r.single(p), r.UnitOf(total)
	switch dimension := quantity.DimensionOf(total.Unit, ""); {
	case r.isMoney(total) && people[r.lemma(r.head(p))]:
		return Name{"the price for " + one, unit}
	case r.isMoney(total):
		return Name{"the price of " + one, unit}
	case dimension == quantity.Weight && r.has("amount"):
		return Name{"the amount in " + one, Unit{Name: unit.Name}}
	case dimension == quantity.Weight && q.Unit == "":
		return Name{"the weight of " + one, unit}
	case q.Unit == "" && r.isPlural(total.End):
		return Name{join("the number of", r.word(total.End), "for", one), unit}
	}
	return Name{}
}

// portion names the unknown of a percent.
func (r *reading) portion(q *quantity.Quantity, described bool) Name {
	percent := r.quote(span{q.First, q.End})
	if !described {
		return Name{Phrase: "the amount at " + percent}
	}
	switch {
	case r.findLemma(investing) >= 0 && !r.has("lose") && !r.has("loss"):
		return Name{Phrase: "the amount invested at " + percent}
	case r.has("solution") && r.findLemma(lending) < 0:
		return Name{Phrase: "the amount of " + percent + " solution"}
	case r.has("alloy"):
		return Name{Phrase: "the amount of " + percent + " alloy"}
	}
	return Name{}
}

// count names how many there are of what a rate is about.
func (r *reading) count(about span, q, sum *quantity.Quantity) Name {
	head := r.head(about)
	if unit := r.measureOf(q, sum); unit.Name != "" && unit.Name != r.lemma(head) {
		if quantity.DimensionOf(unit.Name, "") == quantity.Time || quantity.DimensionOf(unit.Name, "") == quantity.Length {
			return Name{}
		}
		return Name{"the amount of " + r.quote(about), unit}
	}
	if last := r.word(about.end - 1); r.isName(head) || last == "'s" || last == "'" {
		return Name{}
	}
	name := Name{"the number of " + r.several(about), r.counted(head)}
	if name.Unit.Name == "" {
		name.Unit.Name = r.word(head)
	}
	if r.word(about.first-1) == "for" && sum != nil && r.isPlural(sum.End) && !people[r.lemma(sum.End)] &&
		r.lemma(sum.End) != r.lemma(head) && r.lemma(sum.End) == r.lemma(r.head(r.phrase(r.sentence(q.First).first))) {
		name = Name{join("the number of", r.word(sum.End), "for", r.several(about)), r.counted(sum.End)}
	}
	return name
}

// measureOf returns the unit of the unknown of a rate, if it is measured and not counted.
func (r *reading) measureOf(q, sum *quantity.Quantity) Unit {
	if quantity.DimensionOf(q.AmountPer, "") != quantity.Unknown {
		return Unit{Name: q.AmountPer}
	}
	if sum != nil && sum.Unit != "" {
		return r.UnitOf(sum)
	}
	return Unit{}
}

// countAt names the unknown of a rate by the rate alone, which cannot be the wrong way round.
func (r *reading) countAt(q, sum *quantity.Quantity) Name {
	rate, unit := r.fact(q), r.measureOf(q, sum)
	if q.Per != "" && !strings.Contains(rate, q.Per) && rate == r.priceOf(q) && r.lemma(q.End) == q.Unit {
		rate += " per " + q.Per
	}
	switch {
	case quantity.DimensionOf(unit.Name, "") == quantity.Time:
		return Name{"the time at " + rate, unit}
	case unit.Name != "" && q.Per != "":
		return Name{"the amount at " + rate, unit}
	case unit.Name != "":
		return Name{}
	case r.isMoney(q):
		rate = r.priceOf(q)
		if sum != nil {
			if noun := r.noun(sum.End); !noun.empty() && r.isPlural(noun.end-1) {
				return Name{join("the number of", r.word(noun.end-1), "at", rate, "each"), r.counted(noun.end - 1)}
			}
		}
		return Name{Phrase: "the number at " + rate + " each"}
	case sum != nil && r.isPlural(sum.End) && r.isPlural(q.End):
		return Name{join("the number of", r.word(sum.End), "with", r.quote(span{q.First, q.End + 1})), r.counted(sum.End)}
	}
	return Name{}
}
