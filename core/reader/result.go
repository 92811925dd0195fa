package reader

import (
	"math/big"
	"strings"
	"unicode/utf16"

	"letx/core"
	"letx/core/algebra"
	"letx/core/reader/passage"
)

// Result is what the reader says. Its JSON form is the same on the command line and in the browser.
type Result struct {
	Status     core.Status  `json:"status"`
	Confidence float64      `json:"confidence"` // from 0 to 1, in hundredths
	Reason     *core.Reason `json:"reason,omitempty"`

	// Answer is the marked words, or the result in plain digits, rounded where its decimals do not end.
	Answer    string   `json:"answer"`
	Number    *float64 `json:"number"`          // the nearest float; none for words that are not a number
	Value     string   `json:"value,omitempty"` // Number exactly, as in 200/3
	Unit      string   `json:"unit,omitempty"`  // 25% is 25 with the unit %
	Operation string   `json:"operation"`       // span, +, -, * or /; empty when refused
	Spans     []Span   `json:"spans"`           // the answer, or the left and the right operand

	Calculation string `json:"calculation,omitempty"` // "1,250 − 980 = 270"
	// Written is Calculation in its five parts: an operand, the sign, an operand, = or ≈, and the result.
	Written []string `json:"-"`
}

// Span is some words of the passage or the question.
type Span struct {
	Text  string `json:"text"`
	Start int    `json:"start"` // in UTF-16 code units, as JavaScript counts
	End   int    `json:"end"`
	In    string `json:"in,omitempty"`    // "question", or empty for the passage
	Value string `json:"value,omitempty"` // of an operand, as it enters the calculation
}

func newSpan(t *passage.Text, r passage.Range) Span {
	start, end := t.Bytes(r)
	units := func(s string) (n int) {
		for _, r := range s {
			n += utf16.RuneLen(r)
		}
		return n
	}
	before := units(t.Source[:start])
	return Span{Text: t.Source[start:end], Start: before, End: before + units(t.Source[start:end])}
}

// quote is the result for words of the passage. It has a number if they hold just one.
func quote(t *passage.Text, r passage.Range) Result {
	span := newSpan(t, r)
	result := Result{Answer: span.Text, Operation: passage.Span.String(), Spans: []Span{span}}
	var within []passage.Number
	for _, n := range t.Numbers {
		if n.First < r.End && r.First < n.End {
			within = append(within, n)
		}
	}
	if len(within) == 1 {
		result.setNumber(within[0].Value, within[0].Unit)
	}
	return result
}

var signs = [...]string{passage.Add: "+", passage.Subtract: "−", passage.Multiply: "×", passage.Divide: "÷"}

func calculated(pair *passage.Pair, op passage.Operation, left, right passage.Operand, c passage.Calculation) Result {
	result := Result{Operation: op.String(), Written: []string{operand(c.Left), signs[op], operand(c.Right), "=", ""}}
	for i, o := range []passage.Operand{left, right} {
		span := newSpan(pair.TextOf(o), o.Range)
		if span.Value = algebra.FormatRat([]passage.Term{c.Left, c.Right}[i].Value); o.InQuestion {
			span.In = "question"
		}
		result.Spans = append(result.Spans, span)
	}
	unit := ""
	if c.Result.Percent {
		unit = "%"
	} else if op <= passage.Subtract && left.Unit == right.Unit && c.Left.Value == left.Value {
		unit = left.Unit
	}
	result.setNumber(c.Result.Value, unit)
	fractions := c.Left.Fraction || c.Right.Fraction
	if result.Answer = result.Value; !fractions && strings.Contains(result.Value, "/") {
		result.Answer, result.Written[3] = rounded(c.Result.Value), "≈"
	}
	result.Written[4] = written(result.Answer, c.Result.Percent)
	result.Calculation = strings.Join(result.Written, " ")
	return result
}

func (r *Result) setNumber(value *big.Rat, unit string) {
	number, _ := value.Float64()
	r.Number, r.Value, r.Unit = &number, algebra.FormatRat(value), unit
}

// rounded keeps two decimals, or as many more as show two digits.
func rounded(value *big.Rat) string {
	places := 2
	for len(strings.TrimLeft(strings.Replace(value.FloatString(places), ".", "", 1), "-0")) < 2 {
		places++
	}
	return value.FloatString(places)
}

func operand(t passage.Term) string {
	text := written((&algebra.Expr{Value: t.Value, Fraction: t.Fraction}).Numeral(), t.Percent)
	if t.Value.Sign() < 0 {
		return "(" + text + ")"
	}
	return text
}

// written gives a numeral its commas and a true minus. What may be a year goes without a comma.
func written(numeral string, percent bool) string {
	digits, negative := strings.CutPrefix(numeral, "-")
	whole := strings.IndexAny(digits+".", "./")
	if year := len(digits) == 4 && whole == 4 && digits >= "1500" && digits < "2100"; !year && !strings.Contains(digits, "/") {
		for at := whole - 3; at > 0; at -= 3 {
			digits = digits[:at] + "," + digits[at:]
		}
	}
	if negative {
		digits = "−" + digits
	}
	if percent {
		digits += "%"
	}
	return digits
}
