package practice

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"letx/core"
	"letx/core/algebra"
	"letx/core/explain/label"
	"letx/core/quantity"
)

// MarkAnswer marks a student's answer. Several values may come in any order.
func (p *Problem) MarkAnswer(typed string) Mark {
	all, fault := readGiven(typed)
	switch {
	case fault == Blank:
		return Mark{Verdict: Unready, Finding: fault}
	case !p.Markable():
		return Mark{Verdict: Unsure, Finding: NoKey}
	}
	mark := Mark{Verdict: Unready, Finding: fault}
	if fault == "" {
		mark = p.markGiven(all)
	}
	for _, again := range p.readings(typed) {
		if mark.Verdict == Right || mark.Finding == Swapped {
			break
		} else if all, fault := readGiven(again); again != typed && fault == "" && p.markGiven(all).Verdict == Right {
			return Mark{Verdict: Right, Finding: Fits}
		}
	}
	if mark.Verdict == Wrong && p.isCheck(typed) {
		return Mark{Verdict: Unready, Finding: Fewer, Detail: strconv.Itoa(len(p.Answers)), Quote: p.Question()}
	}
	return mark
}

// isCheck reports whether an answer is arithmetic that ends in a number of the story, as 2(6) + 5 = 17 tries out 6.
func (p *Problem) isCheck(typed string) bool {
	before, after, _ := strings.Cut(typed, "=")
	return strings.ContainsAny(before, "0123456789") && strings.ContainsAny(before, "+-−*×/÷(") && p.isFromStory(after)
}

func (p *Problem) markGiven(all []given) Mark {
	if len(all) > len(p.Answers) {
		all = p.asOne(p.withoutAsides(all))
	}
	if p.Open && !slices.ContainsFunc(all, func(g given) bool { return p.worth(g.value, distant) == nil }) && !p.allRight(all) {
		return Mark{Verdict: Unsure, Finding: OpenKey}
	}
	if len(all) > len(p.Answers) {
		return Mark{Verdict: Unready, Finding: Fewer, Detail: strconv.Itoa(len(p.Answers)), Quote: p.Question()}
	}
	places, marks := p.pair(all)
	worst := slices.MinFunc(marks, func(a, b Mark) int { return a.standing() - b.standing() })
	switch {
	case worst.Finding == Differs && slices.ContainsFunc(marks, func(m Mark) bool { return m.Verdict == Right }):
		worst.Finding = Some
	case worst.Verdict != Right:
	case len(all) < len(p.Answers):
		return Mark{Verdict: Unready, Finding: More, Detail: strconv.Itoa(len(p.Answers)), Quote: p.Question()}
	case len(all) > 1 && slices.ContainsFunc(places, func(place int) bool {
		meant := p.meantBy(all[slices.Index(places, place)])
		return meant >= 0 && meant < len(p.Answers) && !near(p.things[meant].value, p.things[place].value)
	}):
		if !p.IsStory() {
			return Mark{Verdict: Wrong, Finding: Swapped}
		}
		return Mark{Verdict: Unsure, Finding: Swapped} // the names are the solver's reading of the story
	}
	return worst
}

// meantBy returns the thing that the words with a value name, or -1. In a story the letters are the student's own.
func (p *Problem) meantBy(g given) int {
	if p.IsStory() {
		if words := lemmas(g.words); len(words) == 1 && g.unit.name != "" && !slices.ContainsFunc(p.things[:len(p.Answers)], func(t thing) bool { return t.unit != g.unit }) {
			return -1 // the "days" of "36 days" is the unit of every answer, and does not mean the day crew
		}
		return p.meant(g.words)
	}
	named := func(a core.Answer) bool { return strings.EqualFold(a.Label, strings.TrimSpace(g.words)) }
	if first := slices.IndexFunc(p.Answers, named); !slices.ContainsFunc(p.Answers[first+1:], named) {
		return first
	}
	return -1
}

func (p *Problem) allRight(all []given) bool {
	if len(all) != len(p.Answers) {
		return false
	}
	_, marks := p.pair(all)
	return !slices.ContainsFunc(marks, func(m Mark) bool { return m.Verdict != Right })
}

// withoutAsides drops the values that a whole sentence repeats from the story, and other unknowns that are rightly named.
func (p *Problem) withoutAsides(all []given) []given {
	wordy := slices.ContainsFunc(all, func(g given) bool { return len(lemmas(g.words)) > 0 })
	for i := len(all) - 1; i >= 0 && wordy && len(all) > len(p.Answers); i-- {
		g := all[i]
		meant := p.meant(g.words)
		repeats := slices.ContainsFunc(p.quantities, func(q quantity.Quantity) bool { return near(algebra.Float(q.Value), g.value) })
		if repeats && p.worth(g.value, asked) == nil || meant >= len(p.Answers) && near(p.things[meant].value, g.value) {
			all = slices.Delete(slices.Clone(all), i, i+1)
		}
	}
	return all
}

// pair gives each value the answer that it comes closest to.
func (p *Problem) pair(all []given) (places []int, marks []Mark) {
	places, marks = slices.Repeat([]int{-1}, len(all)), make([]Mark, len(all))
	for standing := 3; standing >= 0; standing-- {
		for i, g := range all {
			for place := range p.Answers {
				if places[i] >= 0 || slices.Contains(places, place) {
					continue
				}
				if mark := p.compare(g, place); mark.standing() == standing {
					places[i], marks[i] = place, mark
				}
			}
		}
	}
	return places, marks
}

func (m Mark) standing() int {
	switch {
	case m.Verdict == Right:
		return 3
	case m.Verdict == Unsure:
		return 2
	case m.Finding != Differs:
		return 1
	}
	return 0
}

// compare marks one value against one answer.
func (p *Problem) compare(g given, place int) Mark {
	a, own := p.Answers[place], p.things[place].unit
	if a.Time != "" {
		// With no am or pm, either will do.
		if gap := math.Abs(g.value - a.Number); gap < 1.0/119 || g.value < 13 && math.Abs(math.Mod(gap+0.01, 12)-0.01) < 1.0/119 && !g.morning {
			return Mark{Verdict: Right, Finding: Fits}
		}
		return Mark{Verdict: Wrong, Finding: Differs}
	}
	// The unit of an answer is certain only if the question names it.
	name, _ := quantity.Asked(p.doc, p.quantities)
	unitMistake := Mark{Verdict: Unsure, Finding: MixedUnit, Detail: a.Unit}
	if name != "" && name == own.name {
		unitMistake.Verdict = Wrong
	}
	factor, convertible := conversion(g.unit, own)
	mark := p.compareNumber(g, factor, a)
	plain := p.compareNumber(g, 1, a)
	switch {
	case mark.Verdict == Right:
		return mark
	case plain.Verdict == Right && convertible && g.unit.name != "%":
		return unitMistake
	case plain.Verdict == Right && (g.unit.name != "%" || strings.Contains(p.Text, "%") || strings.Contains(strings.ToLower(p.Text), "cent")):
		return plain
	case plain.Verdict == Right && a.Unit == "":
		return Mark{Verdict: Unsure, Finding: MixedUnit} // a test's score may well be a percentage
	case own.name == "%" && g.unit.name == "" && p.compareNumber(g, 100, a).Verdict == Right:
		return Mark{Verdict: Right, Finding: Fits}
	case mark.Finding != Differs:
		return mark
	}
	for _, at := range p.worth(g.value, term) {
		switch t := p.things[at]; {
		case t.rank == converted && t.of == place && own.name == "" || t.rank == converted && t.of == place && g.unit.name == "":
			return unitMistake
		case !p.IsStory():
		case t.rank == unknown || t.rank == term && matching(p.stated, algebra.Rat(rational(g.value))) == nil:
			return Mark{Verdict: Wrong, Finding: Other, Detail: t.label, Quote: p.Question()}
		}
	}
	if own.name == "" && g.unit.name != "" && slices.ContainsFunc(p.otherUnits(g.unit), func(f *algebra.Expr) bool { return near(g.value*constant(f), a.Number) }) {
		return Mark{Verdict: Right, Finding: Fits} // a key with no unit is in one of the story's
	}
	return mark
}

// conversion returns what a value in one unit is multiplied by to be in another. It reports false if they are the same
// or unrelated.
func conversion(from, to unit) (factor float64, convertible bool) {
	money := func(u unit) bool { return quantity.DimensionOf(u.name, "") == quantity.Money || u.name == "pound" }
	factor = 1
	switch f := quantity.Factor(from.name, to.name); {
	case from.name == to.name || from.name == "" || from.name == label.Clock:
	case from.name == "%", subunits[from.name] && money(to) && !subunits[to.name]:
		factor = 0.01
	case subunits[to.name] && money(from) && !subunits[from.name]:
		factor = 100
	case f != nil:
		factor = algebra.Float(f)
	}
	if f := quantity.Factor(to.per, from.per); f != nil {
		factor *= algebra.Float(f)
	}
	return factor, !near(factor, 1)
}
