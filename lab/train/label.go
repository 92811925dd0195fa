package train

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"letx/core/algebra"
	"letx/core/beam"
	"letx/core/features"
	"letx/core/mixedsp"
	"letx/core/quantity"
	"letx/core/template"
	"letx/lab/corpus"
)

// labelled carries a derivation that a set's authors labelled over to our quantities.
// A coefficient that is no quantity of ours, such as "odd" for 2, stays in the template as a constant.
func labelled(record corpus.Problem, p *features.Problem) (*beam.Choices, error) {
	system, err := algebra.Parse(strings.Join(record.Template, ";"))
	if err != nil {
		return nil, err
	}
	numbers := map[string]*algebra.Expr{}
	allowed := map[int]uint64{}
	for _, slot := range record.Alignment {
		number, choices := locate(slot, p, allowed)
		numbers[slot.Name] = number
		if number.Source > 0 {
			allowed[number.Source-1] |= choices
		}
	}
	aligned, err := template.Abstract(system.Replace(func(e *algebra.Expr) *algebra.Expr {
		if number := numbers[e.Name]; number != nil {
			return number
		}
		return e
	}), nil, p.Quantities)
	if err != nil {
		return nil, err
	}
	gold := &beam.Choices{Template: aligned.Template}
	for _, i := range aligned.Alignment {
		gold.Allowed = append(gold.Allowed, allowed[i])
	}
	return gold, nil
}

// locate finds the quantity of a slot, and as bits all that would do as well. It prefers one at the labelled token.
func locate(slot corpus.Slot, p *features.Problem, taken map[int]uint64) (*algebra.Expr, uint64) {
	// The published values have the noise of 32-bit floats.
	value, _ := new(big.Rat).SetString(strconv.FormatFloat(slot.Value, 'f', -1, 32))
	if slot.Value == math.Trunc(slot.Value) {
		value.SetFloat64(slot.Value)
	}
	number, bestRank := algebra.Rat(value), 0
	var choices uint64
	for i, q := range p.Quantities {
		stated := statedAs(q, slot.Value)
		if stated == nil {
			continue
		}
		start, end := p.Doc.Tokens[q.First].Start, p.Doc.Tokens[q.End-1].End
		rank := 1
		if at := slices.IndexFunc(slot.At, func(at int) bool { return start <= at && at < end }); at == 0 {
			rank = 4
		} else if at > 0 {
			rank = 3
		} else if taken[i] == 0 {
			rank = 2
		}
		if rank >= 3 {
			choices |= 1 << i
		}
		// A word that we do not count, such as "a" for 1, must not pass for a number elsewhere in the text.
		if rank > bestRank && (rank >= 3 || q.Form == quantity.Implied || slot.Value > 3 || slot.Value != math.Trunc(slot.Value)) {
			number, bestRank = &algebra.Expr{Op: algebra.Num, Value: stated, Source: i + 1}, rank
		}
	}
	if number.Source > 0 {
		choices |= 1 << (number.Source - 1)
	}
	return number, choices
}

// statedAs returns exactly the form of q that is about v, or nil.
func statedAs(q quantity.Quantity, v float64) *big.Rat {
	for _, r := range []*big.Rat{q.Amount, q.Value, new(big.Rat).Mul(q.Amount, big.NewRat(100, 1)), new(big.Rat).Neg(q.Amount)} {
		if f, _ := r.Float64(); math.Abs(f-v) <= 1e-6*math.Abs(v) || q.Form == quantity.Fraction && math.Abs(f-v) < 0.005 {
			return r
		}
	}
	return nil
}

// induced returns the templates that a record's written equations could mean.
func induced(record corpus.Problem, p *features.Problem) ([]template.Aligned, error) {
	system, err := algebra.Parse(strings.Join(record.Equations, ";"))
	if err != nil {
		return nil, err
	}
	var asked []*algebra.Expr
	for _, text := range record.Asked {
		e, err := algebra.ParseExpr(text)
		if err != nil {
			return nil, err
		}
		asked = append(asked, e)
	}
	return template.Induce(system, asked, p.Quantities)
}

// confirm checks that a gold derivation has a solution, and that it agrees with the published answers.
func confirm(x mixedsp.Example) error {
	var model beam.Model
	var space beam.Space
	model.Add(x.Gold.Template)
	space.Reset(&model, x.Problem)
	found := space.Search(beam.Query{Within: x.Gold, Budget: math.MaxInt16, Keep: 4})
	if len(found.Best) == 0 {
		return errors.New("the equations have no single solution")
	}
	agrees := func(d beam.Derivation) bool {
		return x.Answers.Reached(x.Problem, &d) != mixedsp.None ||
			slices.ContainsFunc(space.Choices(&d), func(c beam.Scored) bool { return x.Answers.Compare(c.Values) == mixedsp.Exact })
	}
	if len(x.Answers.Values) > 0 && !slices.ContainsFunc(found.Best, agrees) {
		return fmt.Errorf("the equations give %.6g, and the answers are %v", found.Best[0].Answers, x.Answers.Values)
	}
	return nil
}
