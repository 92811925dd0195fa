package mine

import (
	"math"
	"slices"
	"strings"

	"letx/core/algebra"
)

// A figure is a number as somebody wrote it, perhaps rounded.
type figure struct {
	value   float64
	slack   float64 // how far rounding may have moved it
	percent bool
}

// roughest is the most that rounding may change a value by: 2 for 1.6 would be luck.
const roughest = 0.01

// is reports whether the figure stands for a value. 25% stands for 25 and for 0.25.
func (f figure) is(value float64) bool { return f.near(value) || f.percent && f.near(100*value) }

func (f figure) near(value float64) bool {
	return math.Abs(value-f.value) <= min(f.slack, roughest*math.Abs(value))+1e-9*math.Abs(value)
}

// inPercent makes 0.28 exactly 28.
func inPercent(share float64) float64 { return math.Round(share*1e14) / 1e12 }

type figures []figure

func (fs figures) have(value float64) bool {
	return slices.ContainsFunc(fs, func(f figure) bool { return f.is(value) })
}

// figureOf reads a side that has no unknown.
func figureOf(side tokens) (figure, bool) {
	e := parse(side)
	if e == nil || hasUnknown(e) {
		return figure{}, false
	}
	n, err := algebra.Eval(e, nil, nil)
	if err != nil {
		return figure{}, false
	}
	f := figure{value: n.Float()}
	if last := side[len(side)-1]; len(side) == 1 || len(side) == 2 && side[0].text == "-" {
		var digits string
		if digits, f.percent = strings.CutSuffix(last.text, "%"); f.percent {
			f.value = inPercent(f.value)
		}
		if _, decimals, found := strings.Cut(digits, "."); found {
			f.slack = math.Pow10(-len(decimals)) // people cut 2.666… short as often as they round it
		} else if !strings.Contains(digits, "/") {
			f.slack = 0.5
		}
	}
	return f, true
}

// conclusion returns what an explanation ends on: the last value in its last sentence with a number, or all the
// values there if that sentence is prose.
func conclusion(ts tokens) figures {
	end := len(ts)
	for end > 0 && ts[end-1].kind != number {
		end--
	}
	start := end
	for start > 0 && ts[start-1].kind != stop {
		start--
	}
	for ts.at(end).isMath() {
		end++
	}
	sentence := ts[start:end]
	for i, t := range slices.Backward(sentence) {
		if t.kind == equals || t.text == ";" {
			all := runs(sentence[i+1:])
			return figuresOf(all[max(0, len(all)-1):])
		}
	}
	return figuresOf(runs(sentence))
}

// confirm returns the values of a solution if the explanation ends on one of them, and otherwise nil. A calculation
// must give the very last new figure: most are steps on the way, or only check the question's numbers.
func confirm(values []float64, calculated bool, ending figures, given []float64) []float64 {
	if !calculated {
		if slices.ContainsFunc(values, ending.have) {
			return values
		}
		return nil
	}
	for _, f := range slices.Backward(ending) {
		switch {
		case slices.Contains(given, f.value), f.value == 0: // a zero is the end of "… = 0"
		case !f.is(values[0]):
			return nil
		case f.percent && !f.near(values[0]): // no unknown stands for 0.25, so it is 25, as results give it
			return []float64{inPercent(values[0])}
		default:
			return values
		}
	}
	return nil
}

func figuresOf(sides []tokens) figures {
	var fs figures
	for _, side := range sides {
		if f, ok := figureOf(side); ok {
			fs = append(fs, f)
		}
	}
	return fs
}
