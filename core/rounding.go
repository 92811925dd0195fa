package core

import (
	"math/big"
	"strconv"
	"strings"

	"letx/core/algebra"
	"letx/core/features"
)

// rounding is what the question, or the reading of it, does to a value.
func rounding(p *features.Problem, c features.Choice, value float64) Rounding {
	switch {
	case c.Round > 0:
		return Rounding{Mode: RoundUp}
	case c.Round < 0:
		return Rounding{Mode: RoundDown}
	case p.Question.Places != nil:
		return Rounding{RoundNearest, *p.Question.Places}
	case p.Question.Figures > 0:
		_, exponent, _ := strings.Cut(strconv.FormatFloat(value, 'e', -1, 64), "e")
		power, _ := strconv.Atoi(exponent)
		return Rounding{RoundNearest, p.Question.Figures - 1 - power}
	}
	return Rounding{}
}

// round sets Number to the rounded figure. It works in rationals, so that 2.675 goes up as it does on paper.
func (a *Answer) round(exact algebra.Number, how Rounding) {
	value, rational := exact.Rat()
	if how.Mode == RoundNone {
		return
	} else if !rational {
		value = new(big.Rat).SetFloat64(a.Number)
	}
	scale, _ := new(big.Rat).SetString("1e" + strconv.Itoa(how.Places))
	scaled := new(big.Rat).Mul(value, scale)
	if scaled.IsInt() {
		return
	}
	whole := new(big.Int).Div(scaled.Num(), scaled.Denom()) // the floor
	switch how.Mode {
	case RoundUp:
		whole.Add(whole, big.NewInt(1))
	case RoundNearest:
		whole.SetString(scaled.FloatString(0), 10)
	}
	a.Number, a.Rounding = finite(algebra.Rational(scaled.Quo(scaled.SetInt(whole), scale))), how
}
