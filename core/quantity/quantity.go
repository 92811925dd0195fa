package quantity

import "math/big"

// Quantity is a number that a text states or implies.
type Quantity struct {
	Value *big.Rat // as the text gives it: 25 for "25%", 20 for "20 cents", 1/10 for "dimes"
	// Amount is the number as it enters an equation: 1/4 for "25%", 1/5 for "20 cents" in a text that also
	// counts in dollars, and 1/2 for "30 minutes" beside a speed in mph. Otherwise it equals Value.
	Amount *big.Rat
	Form   Form

	Unit string // "%", a currency or a measure in its normal spelling ("dollar", "square foot", "o'clock"), or ""
	Per  string // the lemma after "per", "each", "a" or "/" in a rate ("hour" in 60 km/h), or ""

	// AmountUnit and AmountPer are what Amount is in. They equal Unit and Per unless the quantity was converted.
	AmountUnit, AmountPer string
	AmountScale           string // "million" if Amount counts millions of AmountUnit, or ""

	First, End int // its tokens are Doc.Tokens[First:End]: the number with its sign, currency sign or percent sign
}

// Pi is the Unit of π, whether the text gives its value or only implies it.
const Pi = "π"

// Converted reports whether Amount is in other units than the text gives.
func (q Quantity) Converted() bool { return q.AmountUnit != q.Unit || q.AmountPer != q.Per }

// Form is how a quantity is written.
type Form uint8

// The forms of a quantity.
const (
	Digits   Form = iota // 12, 2.5, 1.2 million
	Words                // twelve, a dozen
	Fraction             // 3/4, 2½, two thirds, half
	Multiple             // twice, triple
	Implied              // dimes, supplementary: the word stands for a number that the text does not give
)
