// Package vary asks a problem again in ways that should not trouble a solver: [Numbers] changes its names and
// numbers, and [Distract] adds a sentence that does not matter.
package vary

import (
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"

	"letx/core/algebra"
	"letx/core/quantity"
	"letx/core/text"
)

var names = strings.Fields("Amara Bruno Chen Dalia Emeka Farah Goran Hana Ivan Jada Kofi Lena Mateo Noor Oscar Priya")

// Problem is a text with its equations and the values of what it asks.
type Problem struct {
	Text   string
	System algebra.System
	Asked  []*algebra.Expr
	Values []float64
}

// Numbers returns p with other names and numbers. It works on the text and the written equations alone, and keeps
// the signs of the answers. It tries for answers that are as whole as the first.
func Numbers(p Problem, random *rand.Rand) (varied Problem, ok bool) {
	const tries = 200
	doc := text.Read(p.Text)
	numerals := movable(doc, p.System)
	for try := 0; try < tries && len(numerals) > 0; try++ {
		factors := drawFactors(numerals, random)
		move := func(e *algebra.Expr) *algebra.Expr {
			if at := slices.IndexFunc(numerals, func(q quantity.Quantity) bool { return states(q, e) }); at >= 0 {
				return algebra.Rat(new(big.Rat).Mul(e.Value, factors[numerals[at].Value.RatString()]))
			}
			return e
		}
		next := Problem{Text: rewrite(doc, numerals, factors, random), System: p.System.Replace(move)}
		for _, e := range p.Asked {
			next.Asked = append(next.Asked, e.Replace(move))
		}
		if next.Values = next.solve(p.Values); next.Values == nil {
			continue
		}
		varied, ok = next, true
		if slices.EqualFunc(next.Values, p.Values, func(a, b float64) bool { return a == math.Round(a) || b != math.Round(b) }) {
			break
		}
	}
	return varied, ok
}

// solve returns the asked values at the last solution that gives them the signs of like, or nil.
func (p Problem) solve(like []float64) []float64 {
	unknowns := p.System.Variables()
	solutions, _ := algebra.Solve(p.System, unknowns)
	for _, solution := range slices.Backward(solutions) {
		var values []float64
		for _, e := range p.Asked {
			if value, err := algebra.Eval(e, unknowns, solution); err == nil {
				values = append(values, value.Float())
			}
		}
		if slices.EqualFunc(values, like, func(a, b float64) bool { return a*b > 0 }) {
			return values
		}
	}
	return nil
}

func states(q quantity.Quantity, e *algebra.Expr) bool {
	return e.Op == algebra.Num && (e.Value.Cmp(q.Value) == 0 || e.Value.Cmp(q.Amount) == 0)
}

// movable lists the numerals that stand in the equations and cannot be taken for a formula's own or for a word's.
func movable(doc *text.Doc, system algebra.System) []quantity.Quantity {
	all := quantity.Find(doc)
	return slices.DeleteFunc(slices.Clone(all), func(q quantity.Quantity) bool {
		used := false
		system.Walk(func(e *algebra.Expr) { used = used || states(q, e) })
		return !used || q.Value.Sign() <= 0 || slices.Contains([]string{"1", "2", "100"}, q.Value.RatString()) ||
			slices.ContainsFunc(all, func(other quantity.Quantity) bool {
				same := other.Value.Cmp(q.Value) == 0
				return (same || other.Amount.Cmp(q.Amount) == 0) && (!same || numeralOf(doc, other) < 0)
			})
	})
}

// numeralOf returns the token that is all of q's value, or -1.
func numeralOf(doc *text.Doc, q quantity.Quantity) int {
	for i := q.First; i < q.End && q.Form == quantity.Digits; i++ {
		if value, ok := new(big.Rat).SetString(doc.Tokens[i].Word); ok && value.Cmp(q.Value) == 0 {
			return i
		}
	}
	return -1
}

// drawFactors moves each value to another of as many decimals, from half to twice its size.
func drawFactors(movable []quantity.Quantity, random *rand.Rand) map[string]*big.Rat {
	factors := map[string]*big.Rat{}
	for _, q := range movable {
		places, _ := q.Value.FloatPrec()
		value, _ := q.Value.Float64()
		units := int64(math.Round(min(value*math.Pow10(places), 1e15)))
		moved := units
		for moved == units {
			moved = max(3, units/2) + random.Int64N(units*3/2+2)
		}
		factors[q.Value.RatString()] = big.NewRat(moved, units)
	}
	return factors
}

func rewrite(doc *text.Doc, movable []quantity.Quantity, factors map[string]*big.Rat, random *rand.Rand) string {
	replaced := map[int]string{}
	for _, q := range movable {
		replaced[numeralOf(doc, q)] = algebra.FormatRat(new(big.Rat).Mul(q.Value, factors[q.Value.RatString()]))
	}
	renamed, next := map[string]string{}, random.IntN(len(names))
	for _, token := range doc.Tokens {
		if token.Tag == text.PROPN && unicode.IsUpper(rune(doc.Source[token.Start])) && renamed[token.Word] == "" {
			renamed[token.Word], next = names[next%len(names)], next+1
		}
	}
	var b strings.Builder
	done := 0
	for i, token := range doc.Tokens {
		if with := replaced[i] + renamed[token.Word]; with != "" {
			b.WriteString(doc.Source[done:token.Start] + with)
			done = token.End
		}
	}
	return b.String() + doc.Source[done:]
}
