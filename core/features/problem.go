package features

import (
	"letx/core/key"
	"letx/core/quantity"
	"letx/core/template"
	"letx/core/text"
	"letx/core/weights"
)

// Problem is the x of Φ(x, y): a text with all that was observed in it.
type Problem struct {
	Doc        *text.Doc
	Quantities []quantity.Quantity
	Amounts    []float64 // of the quantities

	Whole []key.Key
	Cues  []key.Key   // the few observations that say what kind of answer to expect
	Slot  [][]key.Key // for each quantity
	pairs [][]key.Key
}

// Observe prepares a text for the search.
func Observe(doc *text.Doc, quantities []quantity.Quantity) *Problem {
	p := &Problem{Doc: doc, Quantities: quantities}
	for _, q := range quantities {
		amount, _ := q.Amount.Float64()
		p.Amounts = append(p.Amounts, amount)
	}
	r := newReading(p)
	p.Whole, p.Cues = r.whole(), r.cues()
	for j := range quantities {
		p.Slot = append(p.Slot, r.slot(j))
		for i := range j {
			p.pairs = append(p.pairs, r.pair(i, j))
		}
	}
	return p
}

// Pair returns the observations of quantities i and j, where i < j.
func (p *Problem) Pair(i, j int) []key.Key { return p.pairs[j*(j-1)/2+i] }

// How far one update moves each kind of weight. A text has some hundred words and a solution a few flags,
// so equal steps would let the words drown the rest. The steps are above 1 so that averages keep some precision.
const (
	wholeStep    = 4
	slotStep     = 8
	pairStep     = 12
	solutionStep = 24
)

// Phi calls visit with each feature of a derivation and its step. A feature may come more than once.
func (p *Problem) Phi(t *template.Template, alignment []int, flags Flags, visit func(weights.Feature, int32)) {
	cross := func(rows, columns []key.Key, step int32) {
		for _, row := range rows {
			for _, column := range columns {
				visit(weights.Feature{Row: row, Column: column}, step)
			}
		}
	}
	cross(p.Whole, t.Roles.Whole, wholeStep)
	for s, i := range alignment {
		cross(p.Slot[i], t.Roles.Slot[s], slotStep)
		for u, j := range alignment {
			if i < j {
				cross(t.Roles.Pair[s*t.Slots+u], p.Pair(i, j), pairStep)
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
