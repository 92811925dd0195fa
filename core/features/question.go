package features

import (
	"cmp"
	"math"
	"slices"

	"letx/core/key"
	"letx/core/template"
	"letx/core/text"
	"letx/core/weights"
)

// Choice is what a derivation takes the question to ask for.
type Choice struct {
	template.Ask
	Round int // +1 up to a whole number, as for the buses needed; −1 down
}

const questionStep = 16

// PhiQuestion is Phi for the choice of what is asked.
func (p *Problem) PhiQuestion(a template.Aligned, root *template.Root, c Choice, visit func(weights.Feature, int32)) {
	p.PhiAsk(a, root, c, func(role key.Key) { visitor(visit).cross(p.asks, []key.Key{role}, questionStep) }, visit)
}

// Asks returns the observations of the question.
func (p *Problem) Asks() []key.Key { return p.asks }

// PhiAsk is PhiQuestion in two parts: it calls asked with each role that pairs with all of Asks, and visit with the rest.
func (p *Problem) PhiAsk(a template.Aligned, root *template.Root, c Choice, asked func(key.Key), visit func(weights.Feature, int32)) {
	cross, t := visitor(visit).cross, a.Template
	for _, role := range c.Roles {
		asked(role)
	}
	if wanted := p.Question.Values; wanted > 0 {
		visit(weights.Feature{Row: key.Of("values wanted").Ints(min(wanted, 2)), Column: key.Of("as many").Bools(wanted == len(c.Values))}, 4*questionStep)
	}
	if c.Round != 0 {
		rounding := []key.Key{key.Of("round"), key.Of("round").Ints(c.Round)}
		asked(rounding[0])
		asked(rounding[1])
		cross(t.Roles.Whole[1:2], rounding, 4*questionStep)
		// Buses are whole, and pounds of coffee need not be.
		cross([]key.Key{key.Of("rounds a").Ints(int(p.Question.Dimension))}, rounding, 4*questionStep)
	}
	if c.Subject < 0 || t.Unknowns == 1 {
		return
	}
	larger, smaller := false, false
	for _, v := range root[:t.Unknowns] {
		larger, smaller = larger || v > root[c.Subject], smaller || v < root[c.Subject]
	}
	asked(key.Of("subject").Bools(larger, smaller))
	for s, i := range a.Alignment {
		cross(t.Links().Bond[c.Subject*t.Slots+s], p.about[i], 2*questionStep)
	}
}

// Rounded rounds values in place, as the question says to.
func (p *Problem) Rounded(values []float64) []float64 {
	if p.Question.Places != nil {
		scale := math.Pow10(*p.Question.Places)
		for i, v := range values {
			values[i] = math.Round(v*scale*(1+1e-12)) / scale
		}
	}
	return values
}

// asks observes the question.
func (r *reading) asks() []key.Key {
	var s set
	s.add("question")
	s.add("question wants", count(r.Question.Values, 3))
	s.add("question is of", key.Key(r.Question.Dimension))
	asking := 0
	for i, w := range r.words {
		if !w.asks || w.tag == text.PUNCT {
			continue
		}
		s.addIf(w.tag != text.PROPN, "question word", w.key, truth(w.plural))
		s.addIf(w.plural, "question plural")
		if last := r.words[max(i-1, 0)]; i > 0 && last.sentence == w.sentence {
			s.addIf(w.tag != text.PROPN && last.tag != text.PROPN, "question bigram", last.key, w.key)
		} else {
			asking++
		}
	}
	s.add("question sentences", count(asking, 3))
	for _, e := range r.Effects {
		s.addIf(e.Ground == Compared && e.Sign != 0, "question's side is", key.Key(e.Sign+1))
	}
	s.addIf(r.extreme() != 0, "question wants the", key.Key(r.extreme()+1))
	return s.distinct()
}

// extreme returns +1 if the question wants the larger or largest of something, and −1 if the smaller or smallest.
func (r *reading) extreme() int {
	return one(r.hasClass(r.wanted, moreClass, key.Of("most"))) - one(r.hasClass(r.wanted, lessClass, key.Of("least")))
}

// about observes how the question bears on a quantity: whether it speaks of the same thing, and on which side of
// the quantity's comparison that thing stands.
func (r *reading) about(i int) []key.Key {
	n := &r.numbers[i]
	var s set
	for j := range r.numbers {
		other := &r.numbers[j]
		if j != i && other.kind == n.kind && other.unit == n.unit {
			s.add("about topic", key.Key(cmp.Compare(shared(n.topic, r.question), shared(other.topic, r.question))))
			s.add("about phrase", key.Key(cmp.Compare(shared(n.phrase, r.question), shared(other.phrase, r.question))))
			s.add("about order", truth(i < j))
			s.addIf(r.extreme() != 0, "about rank", key.Key(r.extreme()*cmp.Compare(r.Amounts[i], r.Amounts[j])+1), n.dimension)
		}
		s.addIf(r.words[other.at].asks && r.Amounts[j] == r.Amounts[i], "about this number")
	}
	s.addIf(slices.Contains(r.question, n.subject.key), "about its subject")
	s.addIf(len(r.termsAsked) > 0 && slices.Contains(r.terms, i), "about a term", truth(slices.Contains(r.termsAsked, i)))
	s.addIf(r.lean(r.question, n) != 0, "about a side", r.lean(r.question, n))
	s.addIf(n.per != 0 && slices.Contains(r.question, n.per), "about its per")
	return s.distinct()
}
