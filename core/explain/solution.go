package explain

import (
	"math"
	"math/big"
	"strconv"
	"strings"

	"letx/core/algebra"
	"letx/core/explain/label"
	"letx/core/explain/work"
)

// Solution is a solved reading.
type Solution struct {
	Story    *label.Story // nil for typed equations
	System   algebra.System
	Unknowns []Value // in the order that they first appear
	// Answers has what is asked for. An unknown that comes twice has two values, and then all solutions are wanted.
	Answers []Answer

	names label.Names
}

// Value is an exact number, with the float that is nearest to it.
type Value struct {
	Exact  *algebra.Expr
	Number float64
}

// Answer is a value that is asked for. If it is rounded, Number is the rounded figure.
type Answer struct {
	Value
	Asked    *algebra.Expr
	Rounding Kind // RoundUp, RoundDown, Round or ""
	Places   int
}

// Name finds what the story calls the unknowns and the answers, which the steps and the picture then use.
func (s *Solution) Name() label.Names {
	s.names = label.Names{Unknowns: make([]label.Name, len(s.Unknowns)), Answers: make([]label.Name, len(s.Answers))}
	if s.Story != nil {
		var asked []*algebra.Expr
		for _, a := range s.Answers {
			asked = append(asked, a.Asked)
		}
		s.names = s.Story.Read(s.System, s.numbers(), asked)
	}
	// A question in fractions wants its answer as one, unless that is money or a percent.
	if s.Story != nil && s.statesFractions() {
		for i := range s.Answers {
			if a, unit := &s.Answers[i], s.names.Answers[i].Unit; a.Exact.Op == algebra.Num && !unit.IsMoney() && unit.Name != "%" {
				a.Exact = &algebra.Expr{Op: algebra.Num, Value: a.Exact.Value, Fraction: true}
			}
		}
	}
	return s.names
}

func (s *Solution) statesFractions() (found bool) {
	s.System.Walk(func(e *algebra.Expr) { found = found || e.Fraction && e.Source > 0 })
	return found && work.InFractions(s.System)
}

func (s *Solution) numbers() []float64 {
	numbers := make([]float64, len(s.Unknowns))
	for i, u := range s.Unknowns {
		numbers[i] = u.Number
	}
	return numbers
}

// wantsAll reports whether the answers hold more than one solution.
func (s *Solution) wantsAll() bool {
	for i, a := range s.Answers {
		for _, other := range s.Answers[:i] {
			if a.Asked.Op == algebra.Var && other.Asked.Name == a.Asked.Name {
				return true
			}
		}
	}
	return false
}

// calculation returns what there is to work out, if the reading is plain arithmetic.
func (s *Solution) calculation() *algebra.Expr {
	if len(s.System) != 1 || len(s.Answers) != 1 || s.Answers[0].Asked.Op != algebra.Var {
		return nil
	}
	switch eq := s.System[0]; {
	case eq.Left.Op == algebra.Var && work.IsConstant(eq.Right):
		return eq.Right
	case eq.Right.Op == algebra.Var && work.IsConstant(eq.Left):
		return eq.Left
	}
	return nil
}

// Sentence states the answers of a story, after Name. Typed equations have no sentence.
func (s *Solution) Sentence() string {
	if s.Story == nil || len(s.Answers) == 0 {
		return ""
	}
	var figures []label.Figure
	for i, a := range s.Answers {
		if unit := s.names.Answers[i].Unit; unit.Name == label.Clock {
			figures = append(figures, label.Figure{Numeral: s.Story.TimeOfDay(a.Number)})
		} else {
			figures = append(figures, a.figure(unit))
		}
	}
	return s.names.Sentence(figures)
}

// figure is the answer as one would say it: rounded if that was asked for, or if it has no short exact form.
func (a Answer) figure(unit label.Unit) label.Figure {
	exact := a.Exact.String()
	_, decimals, _ := strings.Cut(exact, ".")
	switch {
	case a.Rounding != "":
		return label.Figure{Numeral: group(a.rounded()), About: a.Rounding == Round && a.isChanged()}
	case a.Exact.Fraction || unit.Name == "" && a.Exact.Op == algebra.Num && strings.Contains(exact, "/") && len(exact) <= 5:
		return label.Figure{Numeral: mixed(a.Exact.Value)}
	case strings.ContainsAny(exact, "/√") || unit.IsMoney() && len(decimals) > 2 && math.Abs(a.Number) >= 1:
		return label.Figure{Numeral: group(approximate(a.Number, 2)), About: true}
	}
	return label.Figure{Numeral: group(exact)}
}

// mixed writes 7/2 as 3 1/2.
func mixed(r *big.Rat) string {
	whole, rest := new(big.Int).QuoRem(r.Num(), r.Denom(), new(big.Int))
	if whole.Sign() == 0 || r.IsInt() {
		return r.RatString()
	}
	return whole.String() + " " + rest.Abs(rest).String() + "/" + r.Denom().String()
}

func (a Answer) rounded() string { return strconv.FormatFloat(a.Number, 'f', max(a.Places, 0), 64) }

// isChanged reports whether rounding made a difference.
func (a Answer) isChanged() bool { return evaluate(a.Exact) != a.Number }

// approximate writes a number to so many places, or to more if it is below 1.
func approximate(number float64, places int) string {
	for size := math.Abs(number); size > 0 && size < 0.1; size *= 10 {
		places++
	}
	return strconv.FormatFloat(number, 'f', places, 64)
}

// group puts commas in a numeral of five digits or more.
func group(numeral string) string {
	digits := strings.TrimPrefix(numeral, "-")
	whole, _, _ := strings.Cut(digits, ".")
	if len(whole) < 5 {
		return numeral
	}
	sign := len(numeral) - len(digits)
	for at := len(whole) - 3; at > 0; at -= 3 {
		numeral = numeral[:sign+at] + "," + numeral[sign+at:]
	}
	return numeral
}

// evaluate returns the value of an exact number, which may be a surd.
func evaluate(e *algebra.Expr) float64 {
	switch e.Op {
	case algebra.Num:
		return algebra.Float(e.Value)
	case algebra.Neg:
		return -evaluate(e.Left)
	case algebra.Sqrt:
		return math.Sqrt(evaluate(e.Left))
	case algebra.Add:
		return evaluate(e.Left) + evaluate(e.Right)
	case algebra.Sub:
		return evaluate(e.Left) - evaluate(e.Right)
	case algebra.Mul:
		return float64(evaluate(e.Left) * evaluate(e.Right)) // the conversion forbids a fused multiply-add
	}
	return evaluate(e.Left) / evaluate(e.Right)
}
