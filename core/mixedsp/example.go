package mixedsp

import (
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"letx/core/beam"
	"letx/core/features"
	"letx/core/key"
	"letx/core/template"
)

// Example is a problem with its supervision.
type Example struct {
	Problem *features.Problem
	Gold    *beam.Choices // nil if the example is implicit
	Answers Answers       // may be empty if it is explicit
}

// Gold allows, in each slot of a, any quantity with the amount that a puts there.
// Equations cannot say which of two fours they mean, so the model picks as it learns.
func Gold(p *features.Problem, a template.Aligned) *beam.Choices {
	gold := &beam.Choices{Template: a.Template, Allowed: make([]uint64, len(a.Alignment))}
	for slot, own := range a.Alignment {
		for i, amount := range p.Amounts {
			if amount == p.Amounts[own] {
				gold.Allowed[slot] |= 1 << i
			}
		}
	}
	return gold
}

// Answers are published values, in any order.
type Answers struct {
	Values []float64
	// OfUnknowns says that they solve the equations, as a corpus's lSolutions do. Otherwise they are what was asked.
	OfUnknowns bool
}

// Match says how well a derivation's values agree with Answers.
type Match uint8

// The degrees of agreement, from worst to best.
const (
	None    Match = iota
	Partial       // every value is one of the answers, but some answer is missing
	Covers        // every answer is there, and other values too
	Exact
)

// Of compares the answers with d.
func (a Answers) Of(d *beam.Derivation) Match {
	if a.OfUnknowns {
		return a.Compare(d.Unknowns())
	}
	return a.Compare(d.Answers)
}

// Reached returns the best match that d can give: with its unknowns, or with an expression that its template lists.
// Other derived values and rounding up or down would match by luck too often.
func (a Answers) Reached(p *features.Problem, d *beam.Derivation) Match {
	best := a.Compare(d.Unknowns())
	if a.OfUnknowns || best >= Covers {
		return best
	}
	var slots [template.MaxSlots]float64
	var buffer [8]float64
	for s, i := range d.Alignment {
		slots[s] = p.Amounts[i]
	}
	for i, ask := range d.Template.Asks() {
		if i == 0 && p.Question.Places != nil || ask.Listed {
			best = max(best, a.Compare(p.Rounded(ask.At(slots[:], &d.Root, buffer[:0]))))
		}
	}
	return best
}

// Compare pairs each answer with a value of its own.
func (a Answers) Compare(values []float64) Match {
	paired := 0
	var buffer [8]float64
	rest := append(buffer[:0], values...)
	for _, want := range a.Values {
		if at := slices.IndexFunc(rest, func(got float64) bool { return a.agrees(got, want) }); at >= 0 {
			rest, paired = slices.Delete(rest, at, at+1), paired+1
		}
	}
	switch {
	case paired == 0:
		return None
	case paired == len(a.Values) && len(rest) == 0:
		return Exact
	case paired == len(a.Values):
		return Covers
	case len(rest) == 0:
		return Partial
	}
	return None
}

// agrees compares at the printed precision: 8.66 is 8.7. A whole number is taken as exact, and a corpus's
// solutions as good to three places.
func (a Answers) agrees(got, want float64) bool {
	gap := math.Abs(got - want)
	switch {
	case gap <= 1e-6*math.Abs(want)+1e-9:
		return true
	case gap > 0.0500001:
		return false
	case a.OfUnknowns:
		return gap < 1e-3
	}
	_, decimals, _ := strings.Cut(strconv.FormatFloat(want, 'f', -1, 64), ".")
	// 0.1 for 0.14 would be luck, not rounding.
	return decimals != "" && gap <= 0.5000001*math.Pow10(-len(decimals)) && gap < 0.02*math.Abs(want)
}

// thinned returns x without a random share of its observations.
func (x Example) thinned(share float64, random *rand.Rand) Example {
	if share > 0 {
		salt, bar := key.Key(random.Uint32()), key.Key(share*math.MaxUint32)
		x.Problem = x.Problem.Filter(func(k key.Key) bool { return k.And(salt) >= bar })
	}
	return x
}
