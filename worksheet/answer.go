package worksheet

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"letx/core"
)

// values returns the numbers of an answer, or nil if it has none that a student could be marked against.
func values(answer string) []float64 {
	numbers, _ := core.ReadAnswers(answer)
	return numbers
}

func near(a, b float64) bool { return math.Abs(a-b) <= 1e-9*max(1, math.Abs(a)) }

// agrees reports whether written is exact, or exact rounded to the decimals that written has.
func agrees(written, exact float64) bool {
	_, decimals, _ := strings.Cut(decimal(written), ".")
	return near(written, exact) || decimals != "" && math.Abs(written-exact) <= 0.5000001*math.Pow10(-len(decimals))
}

// sameValues compares two answers in any order.
func sameValues(written, exact []float64) bool {
	return len(written) > 0 && slices.EqualFunc(slices.Sorted(slices.Values(written)), slices.Sorted(slices.Values(exact)), agrees)
}

// decimal writes a float without the noise in its last digits.
func decimal(v float64) string {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(v, 'g', 14, 64), 64)
	return strconv.FormatFloat(rounded, 'f', -1, 64)
}

func numbersOf(answers []core.Answer) []float64 {
	numbers := make([]float64, len(answers))
	for i, a := range answers {
		numbers[i] = a.Number
	}
	return numbers
}

// How much is written around the value of an answer.
const (
	bare = iota
	withUnit
	withLabel
)

// writeAnswer gives a result's answers as a key does: "adult tickets = 120; child tickets = 80". Students are marked
// against that text, so words that would change its numbers ("5-cent coins") are left out.
func writeAnswer(text string, r core.Result) string {
	for detail := withLabel; ; detail-- {
		var items []string
		for _, part := range r.Parts {
			if len(part.Answers) > 0 {
				items = append(items, "("+part.Name+") "+writeValues(text, part.Answers, detail))
			}
		}
		written := strings.Join(items, "; ")
		if items == nil || detail == bare {
			written = writeValues(text, r.Answers, detail)
		}
		if detail == bare || slices.EqualFunc(values(written), numbersOf(r.Answers), near) {
			return written
		}
	}
}

var currencySigns = map[string]string{"dollars": "$", "pounds": "£", "euros": "€", "rupees": "₹"}

func writeValues(text string, answers []core.Answer, detail int) string {
	items := make([]string, len(answers))
	for i, a := range answers {
		value, unit := a.Value, a.Unit
		_, decimals, _ := strings.Cut(value, ".")
		switch {
		case a.Time != "" && detail > bare:
			value, unit = a.Time, ""
		case a.Rounding.Mode != core.RoundNone:
			value = strconv.FormatFloat(a.Number, 'f', max(a.Rounding.Places, 0), 64)
		case a.Money && len(decimals) == 1:
			value += "0"
		case unit != "":
			value = mixedNumber(value)
		}
		sign := currencySigns[strings.TrimSuffix(unit, "s")+"s"]
		labelled := detail == withLabel && len(answers) > 1 && a.Label != "" && a.Label != unit
		switch {
		case detail == bare || unit == "" || labelled && strings.HasSuffix(a.Label, " "+unit):
		case a.Money && sign != "" && strings.Contains(text, sign) && a.Number >= 0:
			value = sign + value
		case unit == "%" || unit == "°":
			value += unit
		default:
			value += " " + unit
		}
		if items[i] = value; labelled {
			items[i] = a.Label + " = " + value
		}
	}
	return strings.Join(items, "; ")
}

// mixedNumber writes 69/2 as 34 1/2, as a measure is written.
func mixedNumber(value string) string {
	top, bottom, _ := strings.Cut(value, "/")
	above, _ := strconv.Atoi(top)
	if below, _ := strconv.Atoi(bottom); below > 0 && above > below {
		return fmt.Sprintf("%d %d/%d", above/below, above%below, below)
	}
	return value
}

func writeEquations(r core.Result) string { return strings.Join(r.Equations, "; ") }
