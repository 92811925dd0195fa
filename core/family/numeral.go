package family

import (
	"fmt"
	"math"
	"math/big"
	"strings"

	"letx/core/algebra"
)

// number writes a number in one of the styles that docs/families.md lists.
func (w *writer) number(e *algebra.Expr, style string) string {
	if e.Value.Sign() < 0 {
		size := w.number(&algebra.Expr{Value: new(big.Rat).Neg(e.Value), Fraction: e.Fraction}, style)
		if size != "" && size[0] >= 'a' && size[0] <= 'z' {
			return "negative " + size
		}
		return w.pick([]string{"-", "−"}) + size
	}
	small := e.Value.Cmp(big.NewRat(20, 1)) <= 0
	switch style {
	case "", "words", "digits":
		if words := inWords(e); words != "" && (style == "words" || style == "" && w.spell && small) {
			return words
		}
		if style == "digits" && e.Value.IsInt() && e.Value.Num().BitLen() < 12 {
			return e.Numeral() // perhaps a year
		}
		return w.digits(e)
	case "times":
		if special := list("times " + e.Value.RatString()); special != nil {
			return w.pick(special)
		}
		return w.number(e, w.pick([]string{"words", "words", "digits"})) + " times"
	case "%":
		return w.digits(e) + w.pick([]string{"%", "%", "%", " percent"})
	case "money", "$":
		if style == "$" {
			w.currency = "$%s"
		}
		if places, exact := e.Value.FloatPrec(); !exact || places > 2 {
			w.fail("%v is no amount of money; add a cents condition", e)
		} else if places > 0 {
			return fmt.Sprintf(w.currency, w.grouped(e.Value.FloatString(2)))
		}
		return fmt.Sprintf(w.currency, w.digits(e))
	case "clock":
		hours, _ := e.Value.Float64()
		minutes := int(math.Mod(min(hours, 1e9), 24)*60 + 0.5)
		return fmt.Sprintf("%d:%02d %s", (minutes/60+11)%12+1, minutes%60, []string{"a.m.", "p.m."}[minutes/720%2])
	}
	w.fail("%q is not a style of number", style)
	return ""
}

func (w *writer) digits(e *algebra.Expr) string {
	numeral := e.Numeral()
	if !strings.Contains(numeral, "/") {
		return w.grouped(numeral)
	}
	if !e.Fraction {
		w.fail("%v would be shown as a fraction; add a whole or cents condition", e)
	}
	if whole, rest := new(big.Int).QuoRem(e.Value.Num(), e.Value.Denom(), new(big.Int)); whole.Sign() > 0 {
		return fmt.Sprintf("%v %v/%v", whole, rest, e.Value.Denom())
	}
	return numeral
}

// grouped puts commas between the thousands, as most writers do.
func (w *writer) grouped(numeral string) string {
	end := strings.IndexByte(numeral+".", '.')
	if end == 4 && w.random.IntN(2) == 0 {
		return numeral
	}
	for at := end - 3; at > 0; at -= 3 {
		numeral = numeral[:at] + "," + numeral[at:]
	}
	return numeral
}

// inWords spells a whole number below 100 or a simple fraction, and gives "" for any other.
func inWords(e *algebra.Expr) string {
	if e.Value.Num().BitLen() > 7 || e.Value.Denom().BitLen() > 7 {
		return ""
	}
	units, tens, parts := list("unit"), list("ten"), list("part")
	switch n, d := int(e.Value.Num().Int64()), int(e.Value.Denom().Int64()); {
	case d == 1 && n < len(units):
		return units[n]
	case d == 1 && n < 100 && n%10 == 0:
		return tens[n/10-2]
	case d == 1 && n < 100:
		return tens[n/10-2] + "-" + units[n%10]
	case !e.Fraction || n > d || d-2 >= len(parts):
		return ""
	case n == 1:
		return "one-" + parts[d-2]
	default:
		return units[n] + "-" + parts[d-2] + "s"
	}
}
