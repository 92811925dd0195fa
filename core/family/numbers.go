package family

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"

	"letx/core/algebra"
)

// A rule is one item of a numbers line: it sets a number, or it must hold.
type rule struct {
	text  string
	name  string // of the number that it sets
	kind  string // "..", "|", "<", ">", "whole" or "cents"
	parts []*algebra.Expr
}

func parseRules(line string) ([]rule, error) {
	var rules []rule
	for text := range strings.SplitSeq(strings.TrimSuffix(line, ";"), ";") {
		r := rule{text: strings.TrimSpace(text)}
		var parts []string
		name, value, sets := strings.Cut(text, "=")
		switch word, rest, _ := strings.Cut(r.text, " "); {
		case sets && strings.ContainsAny(name, "<>!"):
			return nil, fmt.Errorf("%q: a condition uses < or >", r.text)
		case sets && strings.Contains(value, ".."):
			r.kind, parts = "..", strings.Split(strings.Replace(value, " by ", "..", 1)+"..1", "..")[:3]
		case sets:
			r.kind, parts = "|", strings.Split(value, "|")
		case word == "whole" || word == "cents":
			r.kind, parts = word, strings.Split(rest, ",")
		case strings.Contains(text, "<"):
			r.kind, parts = "<", strings.Split(text, "<")
		case strings.Contains(text, ">"):
			r.kind, parts = ">", strings.Split(text, ">")
		default:
			return nil, fmt.Errorf("%q neither sets a number nor is a condition", r.text)
		}
		if sets {
			r.name = strings.TrimSpace(name)
		}
		for _, part := range parts {
			e, err := algebra.ParseExpr(part)
			if err != nil {
				return nil, fmt.Errorf("%q: %w", r.text, err)
			}
			r.parts = append(r.parts, e)
		}
		rules = append(rules, r)
	}
	return rules, nil
}

// values are the numbers of one problem, by name.
type values map[string]*algebra.Expr

// fill puts the numbers into e. Unknowns stay.
func (v values) fill(e *algebra.Expr) *algebra.Expr {
	if number := v[e.Name]; number != nil && !slices.Contains(unknowns, e.Name) {
		return number
	}
	return e
}

// calculate is plain arithmetic on rationals. It returns nil where a name has no value yet, or for a division by zero.
func (v values) calculate(e *algebra.Expr) *big.Rat {
	if e.Op == algebra.Num {
		return e.Value
	}
	value, err := algebra.Eval(e.Replace(func(e *algebra.Expr) *algebra.Expr {
		if number := v[e.Name]; number != nil {
			return number
		}
		return e
	}), nil, nil)
	if err != nil {
		return nil
	}
	r, _ := value.Rat()
	return r
}

// apply sets the rule's number or tests its condition, and reports whether that went well.
func (v values) apply(r rule, random *rand.Rand) bool {
	parts := r.parts
	if r.kind == "|" {
		at := random.IntN(len(parts))
		parts = parts[at : at+1]
	}
	var got []*big.Rat
	for _, part := range parts {
		if got = append(got, v.calculate(part)); got[len(got)-1] == nil {
			return false
		}
	}
	switch r.kind {
	case "|":
		// What is written as 3/4 is shown so.
		v[r.name] = &algebra.Expr{Op: algebra.Num, Value: got[0], Fraction: isFraction(parts[0])}
		return true
	case "..":
		if got[2].Sign() <= 0 || got[1].Cmp(got[0]) < 0 {
			return false
		}
		steps, _ := new(big.Rat).Quo(new(big.Rat).Sub(got[1], got[0]), got[2]).Float64()
		value := big.NewRat(random.Int64N(int64(min(steps, 1e15))+1), 1)
		v[r.name] = &algebra.Expr{Op: algebra.Num, Value: value.Add(value.Mul(value, got[2]), got[0]), Fraction: isFraction(parts[2])}
		return true
	}
	for i, value := range got {
		holds := map[string]bool{
			"whole": value.IsInt(),
			"cents": new(big.Rat).Mul(value, big.NewRat(100, 1)).IsInt(),
			"<":     i == 0 || got[i-1].Cmp(value) < 0,
			">":     i == 0 || got[i-1].Cmp(value) > 0,
		}
		if !holds[r.kind] {
			return false
		}
	}
	return true
}

func isFraction(e *algebra.Expr) bool {
	return e.Fraction || e.Op == algebra.Div && e.Left.Op == algebra.Num && e.Right.Op == algebra.Num
}
