package quantity

import (
	"math/big"
	"strings"

	"letx/core/text"
)

// MaxDigits is the length of the longest numeral that is read. It keeps all arithmetic on quantities cheap.
const MaxDigits = 60

// Unreadable returns the index of the first numeral that Find passes over because it has no value:
// it is longer than MaxDigits, or a fraction over zero. A text with one has lost a fact.
func Unreadable(doc *text.Doc) (token int, found bool) {
	for i := range doc.Tokens {
		if t := &doc.Tokens[i]; t.IsNumeral() && !isDate(t.Word) && parseNumeral(t.Word) == nil {
			return i, true
		}
	}
	return 0, false
}

func isDate(word string) bool { return strings.Count(word, "/") > 1 }

// parseNumeral returns the value of "12", "0.5" or "3/4", or nil.
func parseNumeral(word string) *big.Rat {
	if isDate(word) || len(word)-strings.Count(word, ".")-strings.Count(word, "/") > MaxDigits {
		return nil
	}
	// Each side is parsed alone: Rat.SetString would take the 010 of 010/3 for octal.
	top, bottom, isFraction := strings.Cut(word, "/")
	value, ok := new(big.Rat).SetString(top)
	if !ok || !isFraction {
		return value
	}
	divisor, ok := new(big.Rat).SetString(bottom)
	if !ok || divisor.Sign() == 0 {
		return nil
	}
	return value.Quo(value, divisor)
}

// number reads a number without its sign or unit. With no value, end is past the words to ignore, or 0.
func (r *reader) number(i int) (value *big.Rat, form Form, end int) {
	if value, end = r.fraction(i); value != nil {
		form = Fraction
		if r.word(end) == "a" && r.entry(end+1).kind == scale { // half a dozen
			end++
		}
	} else if value, end = r.cardinal(i); value == nil {
		return r.oneAndAHalf(i)
	} else if r.isOrdinal(i, end) {
		return nil, 0, end + 1
	} else if part, stop := r.mixedPart(i, end); part != nil && value.IsInt() {
		value, form, end = value.Add(value, part), Fraction, stop
	} else if !r.at(i).IsNumeral() {
		form = Words
	}
	// Each scale must exceed the last, as in "3 hundred thousand", so a long run of them builds no huge number.
	for last := int64(0); r.entry(end).kind == scale && r.entry(end).num > last; end++ {
		last = r.entry(end).num
		value.Mul(value, r.entry(end).value())
	}
	return value, form, end
}

// oneAndAHalf reads the "an" of "an hour and a half", which elsewhere is no quantity.
func (r *reader) oneAndAHalf(i int) (*big.Rat, Form, int) {
	if isArticle(r.word(i)) && units[r.lemma(i+1)] && r.word(i+2) == "and" && r.word(i+3) == "a" && r.word(i+4) == "half" {
		return big.NewRat(1, 1), Words, i + 1
	}
	return nil, 0, 0
}

func isArticle(word string) bool { return word == "a" || word == "an" }

// isOrdinal reports whether the number words i to end only begin an ordinal: "twenty-first".
func (r *reader) isOrdinal(i, end int) bool {
	next := r.entry(end)
	return r.entry(end-1).kind == tens && next.kind == ordinal && next.num < 10 &&
		(r.word(end) != "second" || r.word(i-1) == "the" || r.at(i-1).Tag == text.PRON)
}

// cardinal reads a numeral, or number words up to a decimal point and its digits.
func (r *reader) cardinal(i int) (*big.Rat, int) {
	if r.at(i).IsNumeral() {
		return parseNumeral(r.word(i)), i + 1
	}
	value, end := r.wholeWords(i)
	if value == nil || r.word(end) != "point" {
		return value, end
	}
	digits, stop := "0.", end+1
	for ; r.entry(stop).kind == small && r.entry(stop).num < 10 && len(digits) < MaxDigits; stop++ {
		digits += string(rune('0' + r.entry(stop).num))
	}
	if stop == end+1 {
		return value, end
	}
	return value.Add(value, parseNumeral(digits)), stop
}

// wholeWords reads groups below a thousand, each with a smaller scale than the last: "two million, five thousand and six".
func (r *reader) wholeWords(i int) (*big.Rat, int) {
	var total *big.Rat
	end, last := 0, int64(0)
	for start := i; ; {
		group, stop := r.hundreds(start, start == i)
		if stop == start {
			return total, end
		}
		next := r.entry(stop)
		scaled := next.kind == scale && next.num > 100
		if total != nil && (scaled && next.num >= last || group == 0 || r.isDenominator(stop) && r.word(start-1) == "and") {
			return total, end // a second number: "between one thousand and two thousand"
		}
		part := big.NewRat(group, 1)
		if scaled {
			part, last, stop = part.Mul(part, next.value()), next.num, stop+1
		}
		if total != nil {
			part.Add(part, total)
		}
		if total, end, start = part, stop, stop; !scaled {
			return total, end
		}
		if r.word(start) == "and" || r.word(start) == "," && r.entry(start+2).kind != none {
			start++
		}
	}
}

// hundreds reads "five", "nineteen hundred" or "a hundred and five". It returns i if there is no number.
func (r *reader) hundreds(i int, leading bool) (value int64, end int) {
	value, end = r.belowHundred(i)
	if end == i && leading {
		switch {
		case r.word(i) == "a" && r.entry(i+1).kind == scale:
			value, end = 1, i+1
		case r.word(i) == "hundred" && r.word(i-1) != "nearest" && r.word(i-1) != "few" && r.word(i-1) != "several":
			value = 1
		default:
			return 0, i
		}
	} else if end == i {
		return 0, i
	}
	if r.word(end) != "hundred" {
		return value, end
	}
	value, end = value*100, end+1
	start := end
	if r.word(start) == "and" {
		start++
	}
	if rest, stop := r.belowHundred(start); rest > 0 && r.word(stop) != "hundred" && (start == end || !r.isDenominator(stop)) {
		return value + rest, stop
	}
	return value, end
}

func (r *reader) belowHundred(i int) (value int64, end int) {
	w := r.entry(i)
	if w.kind != small && w.kind != tens {
		return 0, i
	}
	if ones := r.entry(i + 1); w.kind == tens && ones.kind == small && ones.num > 0 && ones.num < 10 {
		// "Twenty five-dollar bills" are twenty bills.
		if r.at(i+1).Hyphenated || !r.at(i+2).Hyphenated {
			return w.num + ones.num, i + 2
		}
	}
	return w.num, i + 1
}
