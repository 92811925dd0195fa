package lessons

import (
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode"

	"letx/core/algebra"
	"letx/core/quantity"
	"letx/core/text"
)

var names = strings.Fields("Amara Bruno Chen Dalia Emeka Farah Goran Hana Ivan Jada Kofi Lena Mateo Noor Oscar Priya")

// vary asks p again with other names and numbers. It works on the text and the written equations alone, and so owes
// nothing to the alignment that it tests. It tries for a solution that is as whole and as positive as the first.
func (p problem) vary(random *rand.Rand) (varied problem, ok bool) {
	const tries = 60
	doc := text.Read(p.text)
	movable := p.movable(doc)
	for try := 0; try < tries && len(movable) > 0; try++ {
		factors := drawFactors(movable, random)
		system := p.system.Replace(func(e *algebra.Expr) *algebra.Expr {
			if at := slices.IndexFunc(movable, func(q quantity.Quantity) bool { return states(q, e) }); at >= 0 {
				return algebra.Rat(new(big.Rat).Mul(e.Value, factors[movable[at].Value.RatString()]))
			}
			return e
		})
		values := solve(system)
		if values == nil || !slices.EqualFunc(values, p.values, func(a, b float64) bool { return a*b > 0 }) {
			continue
		}
		varied, ok = problem{p.set, rewrite(doc, movable, factors, random), system, values}, true
		if slices.EqualFunc(values, p.values, func(a, b float64) bool { return a == math.Round(a) || b != math.Round(b) }) {
			break
		}
	}
	return varied, ok
}

func states(q quantity.Quantity, e *algebra.Expr) bool {
	return e.Op == algebra.Num && (e.Value.Cmp(q.Value) == 0 || e.Value.Cmp(q.Amount) == 0)
}

// movable lists the numerals that stand in the equations and cannot be taken for a formula's own or for a word's.
func (p problem) movable(doc *text.Doc) []quantity.Quantity {
	all := quantity.Find(doc)
	return slices.DeleteFunc(slices.Clone(all), func(q quantity.Quantity) bool {
		used := false
		p.system.Walk(func(e *algebra.Expr) { used = used || states(q, e) })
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

func TestVaryKeepsTextAndEquationsInStep(t *testing.T) {
	p, _ := newProblem("", "On Monday, Maria paid $40 for 5 pens. What did one pen cost Maria?", "5x = 40")
	varied, ok := p.vary(rand.New(rand.NewPCG(1, 0)))
	stated := quantity.Find(text.Read(varied.text))
	if !ok || strings.Contains(varied.text, "Maria") || strings.Contains(varied.text, "$40 ") || len(stated) < 2 {
		t.Fatalf("got %q", varied.text)
	}
	if want, _ := new(big.Rat).Quo(stated[0].Value, stated[1].Value).Float64(); varied.values[0] != want {
		t.Errorf("%q has the answer %v, want %v", varied.text, varied.values, want)
	}
}
