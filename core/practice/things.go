package practice

import (
	"math"
	"math/big"
	"slices"
	"strings"

	"letx/core"
	"letx/core/algebra"
	"letx/core/quantity"
	"letx/core/template"
	"letx/core/text"
)

// A thing is something in the story that a student's unknown may stand for.
type thing struct {
	expr  *algebra.Expr // in the result's unknowns; nil where a key has only answers
	value float64
	rank  rank
	label string
	unit  unit
	of    int // the thing that this one is in another unit, or else its own place
}

// A rank says how plain a choice of unknown a thing is.
type rank int

const (
	asked rank = iota
	unknown
	converted // one of those in another unit
	term      // part of an equation, as 9x is
	share     // one part of a ratio
	distant   // a step away from those
)

type unit struct{ name, per string }

// unitFrom reads a unit as a result words it.
func unitFrom(words string) unit {
	if found := quantity.Find(text.Read("7 " + words)); words != "" && len(found) > 0 {
		return unit{found[0].Unit, found[0].Per}
	}
	return unit{}
}

// tied returns the result's system. That of a problem in parts has lost the sources of its numbers.
func (p *Problem) tied() algebra.System {
	if len(p.Parts) > 0 || len(p.Quantities) != len(p.quantities) {
		return template.Tie(p.System, p.quantities)
	}
	return p.System
}

// exact is the value of an answer before any rounding.
func exact(a core.Answer) float64 {
	if a.Exact == nil {
		return a.Number
	}
	return constant(a.Exact)
}

func (p *Problem) valueOf(e *algebra.Expr) float64 {
	return algebra.Approximate(e, func(name string) float64 {
		if at := slices.IndexFunc(p.Unknowns, func(u core.Unknown) bool { return u.Name == name }); at >= 0 {
			return p.Unknowns[at].Number
		}
		return math.NaN()
	})
}

// listThings begins with the answers, in their order.
func (p *Problem) listThings() (things []thing) {
	for i, a := range p.Answers {
		t := thing{expr: a.Asked, value: exact(a), label: a.Label, unit: unitFrom(a.Unit), of: i}
		if a.Asked == nil || a.Label == a.Asked.String() {
			t.label = ""
		}
		if len(p.Parts) > 0 { // whose answers are in each part's own letters
			t.expr = nil
			if at := slices.IndexFunc(p.Unknowns, func(u core.Unknown) bool { return near(u.Number, t.value) }); at >= 0 {
				t.expr = algebra.Variable(p.Unknowns[at].Name)
			}
		}
		things = append(things, t)
	}
	add := func(t thing) {
		t.value = p.valueOf(t.expr)
		same := func(other thing) bool {
			return other.expr != nil && near(other.value, t.value) && near(p.twin.valueOf(other.expr), p.twin.valueOf(t.expr))
		}
		if t.rank != converted {
			t.of = len(things)
		}
		if !math.IsNaN(t.value) && !math.IsInf(t.value, 0) && !slices.ContainsFunc(things, same) {
			things = append(things, t)
		}
	}
	var unknowns []*algebra.Expr
	for _, u := range p.Unknowns {
		unknowns = append(unknowns, algebra.Variable(u.Name))
		t := thing{expr: algebra.Variable(u.Name), rank: unknown, unit: unitFrom(u.Unit)}
		if u.Label != u.Name {
			t.label = u.Label
		}
		add(t)
	}
	for i, t := range slices.Clone(things) {
		for _, factor := range p.otherUnits(t.unit) {
			if t.expr != nil {
				add(thing{expr: algebra.Binary(algebra.Mul, factor, t.expr), rank: converted, of: i})
			}
		}
	}
	p.system.Walk(func(e *algebra.Expr) {
		if e.Left != nil {
			add(thing{expr: e, rank: term})
		}
	})
	// The time in x/4 + x/12 = 1 may as well be in minutes.
	for _, t := range slices.Clone(things) {
		for _, factor := range p.scales() {
			if t.rank == term && unknownsOf(t.expr) != nil {
				add(thing{expr: algebra.Binary(algebra.Mul, algebra.Rat(factor), t.expr), rank: term})
			}
		}
	}
	for _, x := range unknowns {
		for _, number := range numbersOf(p.system...) {
			if p.mentions(ratioWords) && number.Source > 0 {
				add(thing{expr: algebra.Binary(algebra.Div, x, number), rank: share})
			}
		}
	}
	for _, e := range p.stepsFrom(unknowns) {
		add(thing{expr: e, rank: distant})
	}
	return things
}

// scales lists the factors from the story's working units to the others that a student may work in.
func (p *Problem) scales() (factors []*big.Rat) {
	for _, q := range p.quantities {
		if q.Converted() && q.Unit != "%" && q.Amount.Sign() != 0 {
			factors = append(factors, algebra.Quotient(q.Value, q.Amount))
		} else if q.Unit == "hour" {
			factors = append(factors, big.NewRat(60, 1))
		}
	}
	return factors
}

// stepsFrom lists what one operation makes of an unknown: a rate, a discount, a total.
func (p *Problem) stepsFrom(unknowns []*algebra.Expr) (all []*algebra.Expr) {
	const mostQuantities = 8
	others := slices.Concat(unknowns, numbersOf(p.system...))
	for q, own := range p.quantities[:min(len(p.quantities), mostQuantities)] {
		if own.Form != quantity.Digits { // such as the "twice" that a key has merged into 3x
			others = append(others, &algebra.Expr{Value: own.Amount, Source: q + 1})
		}
	}
	for _, x := range unknowns {
		all = append(all, algebra.Binary(algebra.Div, algebra.Int(1), x))
		for _, other := range others {
			if other == x {
				continue
			}
			for _, op := range []algebra.Op{algebra.Add, algebra.Sub, algebra.Mul, algebra.Div} {
				all = append(all, algebra.Binary(op, x, other))
			}
			all = append(all, algebra.Binary(algebra.Sub, other, x), algebra.Binary(algebra.Div, other, x))
		}
	}
	return all
}

// otherUnits lists the factors that take a value from a unit to the others that the story has, or that go with it.
func (p *Problem) otherUnits(from unit) (factors []*algebra.Expr) {
	hundredth := algebra.Binary(algebra.Div, algebra.Int(1), algebra.Int(100))
	switch {
	case from.name == "%" || subunits[from.name]:
		return []*algebra.Expr{hundredth}
	case quantity.DimensionOf(from.name, "") == quantity.Money:
		factors = append(factors, algebra.Int(100))
	}
	for _, q := range p.quantities {
		for _, name := range []string{q.Unit, q.Per} {
			if f := quantity.Factor(from.name, name); f != nil && name != from.name {
				factors = append(factors, algebra.Rat(f))
			}
			if f := quantity.Factor(name, from.per); f != nil && name != from.per {
				factors = append(factors, algebra.Rat(f))
			}
		}
	}
	return factors
}

// worth lists the places of the things that have a value, the plainest first.
func (p *Problem) worth(value float64, farthest rank) (places []int) {
	for i, t := range p.things {
		if t.rank <= farthest && near(t.value, value) && (t.rank <= unknown || !near(value, 0)) {
			places = append(places, i)
		}
	}
	return places
}

// lemmas returns the words of a phrase that tell one thing from another.
func lemmas(phrase string) (words []string) {
	for _, token := range text.Read(strings.ReplaceAll(phrase, "_", " ")).Tokens {
		// A lone word is hard to tag, so a plural may have kept its ending.
		word := strings.TrimSuffix(token.Lemma, "s")
		if token.Tag != text.PUNCT && len(token.Word) > 1 && !fillers[token.Lemma] && !fillers[token.Word] || token.IsNumeral() {
			words = append(words, word)
		}
	}
	return words
}

// meant returns the place of the one answer or unknown that a phrase plainly names, or -1.
func (p *Problem) meant(phrase string) int {
	words, found := lemmas(phrase), -1
	plain := func(s string) string { return strings.TrimPrefix(strings.ToLower(strings.TrimSpace(s)), "the ") }
	if at := slices.IndexFunc(p.things, func(t thing) bool { return t.label != "" && plain(t.label) == plain(phrase) }); at >= 0 && len(words) == 0 {
		return at // "the number"
	}
	for i, t := range p.things {
		if t.label == "" || len(words) == 0 {
			continue
		}
		if within(words, lemmas(t.label)) {
			if found >= 0 {
				return -1
			}
			found = i
		}
	}
	if found < 0 && p.isAsked(words, phrase) {
		return 0
	}
	return found
}

// isAsked reports whether a phrase repeats the question of a problem that has nothing else to find.
func (p *Problem) isAsked(words []string, phrase string) bool {
	if len(p.Answers) != 1 || len(p.Unknowns) != 1 || p.things[0].expr == nil || p.things[0].expr.Op != algebra.Var {
		return false
	} else if len(words) == 0 {
		return strings.Contains(strings.ToLower(phrase), "answer")
	}
	own := lemmas(p.things[0].label)
	return slices.ContainsFunc(words, func(w string) bool { return slices.Contains(own, w) }) && within(words, append(lemmas(p.Question()), own...))
}

func within(words, all []string) bool {
	return !slices.ContainsFunc(words, func(w string) bool { return !slices.Contains(all, w) })
}

// vouchesFor reports whether the question itself names a thing, so that its name does not rest on a reading of the story.
func (p *Problem) vouchesFor(place int) bool {
	t := p.things[place]
	own := slices.DeleteFunc(lemmas(t.label), func(word string) bool {
		return slices.ContainsFunc(p.things, func(other thing) bool { return other.of != place && slices.Contains(lemmas(other.label), word) })
	})
	return len(p.Answers) == 1 && place == 0 && !p.Open && t.expr != nil && t.expr.Op == algebra.Var && len(own) > 0 && within(own, lemmas(p.Question()))
}

// same reports whether one thing is another, perhaps in other units.
func (p *Problem) same(at, place int) bool {
	return near(p.things[p.things[at].of].value, p.things[place].value)
}
