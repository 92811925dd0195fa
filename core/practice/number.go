package practice

import (
	"math"
	"math/big"
	"slices"

	"letx/core"
	"letx/core/quantity"
)

func rational(value float64) *big.Rat { return new(big.Rat).SetFloat64(value) }

// compareNumber marks a value, which factor puts in the answer's unit.
func (p *Problem) compareNumber(g given, factor float64, a core.Answer) Mark {
	right, value, want := Mark{Verdict: Right, Finding: Fits}, g.value*factor, exact(a)
	// A typed decimal stands for anything that rounds to it.
	step := math.Pow10(-max(g.places, 0)) * factor
	rounds := g.places >= 0 && math.Abs(value-want) <= step*0.5000001
	slack := 0.0
	if slices.ContainsFunc(p.quantities, func(q quantity.Quantity) bool { return q.Unit == quantity.Pi }) {
		slack = 0.001 * math.Abs(want) // 3.14 and 22/7 are both π
	}
	switch {
	case near(value, a.Number):
		return right
	case a.Rounding.Mode == core.RoundUp || a.Rounding.Mode == core.RoundDown:
		if math.Abs(value-want) < 1 {
			return Mark{Verdict: Wrong, Finding: RoundWhole, Quote: p.Question()}
		}
	case a.Rounding.Mode == core.RoundNearest && p.mentions(roundingWords): // a key's own rounding is no demand
		asked := math.Pow10(-a.Rounding.Places)
		if near(value, math.Round(value/asked)*asked) && math.Abs(value-want) <= slack+asked/2 {
			return right
		} else if math.Abs(value-want) <= slack+max(asked, step/2*one(g.places > 0)) {
			return Mark{Verdict: Wrong, Finding: RoundAsked}
		}
	case near(value, want), slack > 0 && math.Abs(value-want) <= slack+step/2*one(g.places > 0):
		return right
	case rounds && (endless(want) || a.Money && g.places == 2 || a.Rounding.Mode != core.RoundNone) && g.places > 0 && math.Abs(value) >= 10*step:
		return right
	case endless(want) && g.places >= 3 && math.Abs(value-want) < step && math.Abs(value) >= 100*step: // 2.666, as a calculator's digits are copied
		return right
	case len(p.System) == 0 && decimals(want) > 0 && math.Abs(value-want) <= math.Pow10(-decimals(want))/2:
		// A key with no equations may itself be rounded.
		if g.places < 0 && endless(value) || g.places > decimals(want) && decimals(want) >= 2 && math.Abs(want) >= 1 {
			return right
		}
		return Mark{Verdict: Unsure, Finding: Close}
	case rounds && (g.places > 0 || endless(want) && value != 0 || math.Abs(want) > 50), endless(want) && g.places > 0 && math.Abs(value-want) < step:
		return Mark{Verdict: Unsure, Finding: Close}
	}
	if near(-value, a.Number) {
		// "5 degrees below zero" and "a loss of $5" say the sign in words.
		if len(lemmas(g.words)) > 0 && a.Number < 0 {
			return Mark{Verdict: Unsure, Finding: Sign}
		}
		return Mark{Verdict: Wrong, Finding: Sign}
	}
	return Mark{Verdict: Wrong, Finding: Differs}
}

func one(yes bool) float64 {
	if yes {
		return 1
	}
	return 0
}
