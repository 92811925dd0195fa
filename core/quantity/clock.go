package quantity

import (
	"math/big"
	"strconv"
	"strings"
)

const clockUnit = "o'clock"

var (
	clockWords = words("clock")
	ratioWords = words("ratio")
)

// clock reads a time of day, in hours: "7:30", "3 pm", "half past six", "noon".
func (r *reader) clock(i int) (Quantity, int) {
	word := r.word(i)
	if (word == "noon" || word == "midnight") && r.topics.clock {
		return timeOfDay(12, 0, word, Words), i + 1
	}
	if minutes, end := r.minutesPast(i); end > i {
		if hour, _, stop := r.hour(end); stop > end {
			q, stop := r.withDayPart(hour, 0, stop, Words)
			q.Value.Add(q.Value, big.NewRat(minutes, 60))
			return q, stop
		}
	}
	hour, minutes, end := r.hour(i)
	if end == i {
		return Quantity{}, 0
	}
	form := Words
	if r.at(i).IsNumeral() {
		form = Digits
	}
	stated := clockWords[r.lemma(end)]
	if digits := r.word(end + 1); r.word(end) == ":" && len(digits) == 2 && form == Digits && minutes == 0 {
		n, err := strconv.Atoi(digits)
		chained := r.word(i-1) == ":" && r.at(i-2).IsNumeral() || r.word(end+2) == ":" && r.at(end+3).IsNumeral()
		if err != nil || n >= 60 || chained || r.topics.ratio && digits[0] != '0' && !clockWords[r.lemma(end+2)] {
			return Quantity{}, 0
		}
		minutes, end, stated = int64(n), end+2, true
	}
	if !stated {
		return Quantity{}, 0
	}
	return r.withDayPart(hour, minutes, end, form)
}

// hour reads a number that may be an hour, or the "7.30" of "7.30 pm". It returns i if there is none.
func (r *reader) hour(i int) (hour, minutes int64, end int) {
	if !r.at(i).IsNumeral() {
		if hour, end = r.belowHundred(i); hour < 1 || hour > 12 {
			return 0, 0, i
		}
		if rest, stop := r.belowHundred(end); rest >= 10 && rest < 60 && clockWords[r.lemma(stop)] { // six thirty pm
			return hour, rest, stop
		}
		return hour, 0, end
	}
	whole, decimals, _ := strings.Cut(r.word(i), ".")
	if len(whole) > 2 || len(decimals) > 2 {
		return 0, 0, i
	}
	hour, hourErr := strconv.ParseInt(whole, 10, 64)
	minutes, minutesErr := strconv.ParseInt((decimals + "00")[:2], 10, 64) // the tokeniser drops trailing zeros
	if hourErr != nil || minutesErr != nil || hour > 24 || minutes >= 60 {
		return 0, 0, i
	}
	return hour, minutes, i + 1
}

// minutesPast reads "half past", "a quarter past" or "quarter to". It returns i if there is none.
func (r *reader) minutesPast(i int) (minutes int64, end int) {
	start := i
	if r.word(start) == "a" {
		start++
	}
	switch part, side := r.word(start), r.word(start+1); {
	case part == "half" && side == "past":
		return 30, start + 2
	case part == "quarter" && side == "past":
		return 15, start + 2
	case part == "quarter" && side == "to" && r.word(i-1) == "at":
		return -15, start + 2
	}
	return 0, i
}

// withDayPart makes a time of the hour and minutes that end at i, and of "o'clock", "am" or "pm" there.
func (r *reader) withDayPart(hour, minutes int64, i int, form Form) (Quantity, int) {
	part := ""
	for n := 0; n < 2 && clockWords[r.lemma(i)]; n++ {
		part, i = r.lemma(i), i+1
	}
	return timeOfDay(hour, minutes, part, form), i
}

func timeOfDay(hour, minutes int64, part string, form Form) Quantity {
	switch {
	case part == "pm" && hour < 12, part == "midnight" && hour == 12:
		hour += 12
	case part == "am" && hour == 12:
		hour = 0
	}
	return Quantity{Value: big.NewRat(hour*60+minutes, 60), Form: form, Unit: clockUnit}
}
