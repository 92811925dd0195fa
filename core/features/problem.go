package features

import (
	"slices"

	"letx/core/key"
	"letx/core/quantity"
	"letx/core/question"
	"letx/core/template"
	"letx/core/text"
	"letx/core/weights"
)

// Problem is the x of Φ(x, y): a text with all that was observed in it.
type Problem struct {
	Doc        *text.Doc
	Quantities []quantity.Quantity
	Question   question.Question
	Fault      question.Fault // what question.Screen found, where the caller has asked it
	Amounts    []float64      // of the quantities
	Effects    []Effect       // of the quantities

	Whole []key.Key
	Cues  []key.Key   // the few observations that say what kind of answer to expect
	Slot  [][]key.Key // for each quantity
	pairs [][]key.Key

	asks  []key.Key   // observations of the question
	about [][]key.Key // for each quantity: how the question bears on it
}

// Observe prepares a text for the search.
func Observe(doc *text.Doc, quantities []quantity.Quantity) *Problem {
	p := &Problem{Doc: doc, Quantities: quantities, Question: question.Read(doc, quantities)}
	for _, q := range quantities {
		amount, _ := q.Amount.Float64()
		p.Amounts = append(p.Amounts, amount)
	}
	r := newReading(p)
	for i := range r.numbers {
		p.Effects = append(p.Effects, r.effect(&r.numbers[i]))
	}
	p.Whole, p.Cues = r.whole(), r.cues()
	p.asks = r.asks()
	for j := range quantities {
		p.Slot, p.about = append(p.Slot, r.slot(j)), append(p.about, r.about(j))
		for i := range j {
			p.pairs = append(p.pairs, r.pair(i, j))
		}
	}
	return p
}

// Pair returns the observations of quantities i and j, where i < j.
func (p *Problem) Pair(i, j int) []key.Key { return p.pairs[j*(j-1)/2+i] }

// Filter returns a copy of p with only the observations for which keep holds.
func (p *Problem) Filter(keep func(key.Key) bool) *Problem {
	some := func(all []key.Key) []key.Key {
		return slices.DeleteFunc(slices.Clone(all), func(k key.Key) bool { return !keep(k) })
	}
	each := func(lists [][]key.Key) (kept [][]key.Key) {
		for _, list := range lists {
			kept = append(kept, some(list))
		}
		return kept
	}
	q := *p
	q.Whole, q.asks, q.Slot, q.pairs = some(p.Whole), some(p.asks), each(p.Slot), each(p.pairs)
	return &q
}

// How far one update moves each kind of weight. A text has some hundred words and a solution a few flags,
// so equal steps would let the words drown the rest. The steps are above 1 so that averages keep some precision.
const (
	wholeStep    = 6
	slotStep     = 8
	pairStep     = 18
	solutionStep = 12
	stressStep   = 8 // more, for a stressed observation
)

// Phi calls visit with each feature of a derivation and its step. A feature may come more than once.
func (p *Problem) Phi(t *template.Template, alignment []int, flags Flags, visit func(weights.Feature, int32)) {
	cross := visitor(visit).cross
	p.PhiRank(t, alignment, visit)
	for s, i := range alignment {
		for u, j := range alignment {
			if i < j {
				cross(t.Links().Pair[s*t.Slots+u], p.Pair(i, j), pairStep)
			}
		}
	}
	var names []key.Key
	for group, flag := range flags {
		names = append(names, FlagName(group, int(flag)))
	}
	cross(p.Cues, names, solutionStep)
	cross(t.Roles.Whole, names, solutionStep)
}

// PhiRank is the part of Phi by which templates are ranked: that of the whole text and of single quantities.
func (p *Problem) PhiRank(t *template.Template, alignment []int, visit func(weights.Feature, int32)) {
	visitor(visit).observed(p.Whole, t.Roles.Whole, wholeStep)
	for s, i := range alignment {
		visitor(visit).observed(p.Slot[i], t.Roles.Slot[s], slotStep)
	}
}

type visitor func(weights.Feature, int32)

func (visit visitor) cross(rows, columns []key.Key, step int32) {
	for _, row := range rows {
		for _, column := range columns {
			visit(weights.Feature{Row: row, Column: column}, step)
		}
	}
}

// observed is cross for observations, of which the stressed ones take longer steps.
func (visit visitor) observed(observations, roles []key.Key, step int32) {
	for i, k := range observations {
		visit.cross(observations[i:i+1], roles, step+int32(k&stressed)*stressStep)
	}
}
