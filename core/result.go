package core

import (
	"letx/core/algebra"
	"letx/core/explain"
)

// Status says how far a Result can be trusted.
type Status string

// The three statuses. Unsure and Refused come with a Reason.
const (
	Solved  Status = "solved"  // trust it
	Unsure  Status = "unsure"  // a best guess, to be shown as one
	Refused Status = "refused" // no answers
)

// Result is what the solver says of one text. Its JSON form is the same on the command line and in the browser.
type Result struct {
	Status     Status  `json:"status"`
	Confidence float64 `json:"confidence"` // from 0 to 1, in hundredths
	Reason     *Reason `json:"reason,omitempty"`
	Reading
	Quantities   []Quantity `json:"quantities"`
	Steps        []Step     `json:"steps"`
	Alternatives []Reading  `json:"alternatives"` // the next best readings, each with other answers

	Picture *explain.Picture `json:"picture,omitempty"`

	// Problems has each problem of a text that is several pasted together.
	Problems []string `json:"problems,omitempty"`
	// Parts has the parts of a problem with (a) and (b). Answers then has all their answers, in order.
	Parts []Part `json:"parts,omitempty"`
}

// Part is one lettered part of a problem. The offsets of its quantities index the whole text.
type Part struct {
	Name string `json:"name"` // "a"
	Result
}

// Reading is one way to turn the text into equations, with what follows from it.
type Reading struct {
	// Answers has the values asked for. Typed equations with two solutions have both, one after the other.
	Answers   []Answer  `json:"answers"`
	Unknowns  []Unknown `json:"unknowns"`
	Equations []string  `json:"equations"`
	// Sentence states the answers in the words of the story. Typed equations have none.
	Sentence string `json:"sentence,omitempty"`

	// System is Equations as trees. A number whose Source is n came from Result.Quantities[n-1].
	System algebra.System `json:"-"`
}

// Answer is one value that the text asks for.
type Answer struct {
	Label  string  `json:"label"`
	Value  string  `json:"value"`  // exact: 80, 4.7, 200/3, 5√3
	Number float64 `json:"number"` // the nearest float, or the rounded figure
	Unit   string  `json:"unit"`
	Time   string  `json:"time,omitempty"` // "9:45 pm", where Number is a time of day in hours

	Rounding Rounding `json:"rounding,omitzero"` // how Number was made from Value

	Money bool          `json:"-"` // Unit is a currency
	Exact *algebra.Expr `json:"-"` // Value as a tree
	Asked *algebra.Expr `json:"-"` // what it is the value of: an unknown, or an expression in the unknowns
}

// Rounding is what a problem asks to be done to an exact value. The zero Rounding leaves it as it is.
type Rounding struct {
	Mode   RoundingMode `json:"mode"`
	Places int          `json:"places"` // after the decimal point; -1 rounds to tens
}

// RoundingMode says which way to round.
type RoundingMode string

// The ways to round.
const (
	RoundNone    RoundingMode = ""
	RoundUp      RoundingMode = "up"   // buses needed
	RoundDown    RoundingMode = "down" // tickets that the money buys
	RoundNearest RoundingMode = "nearest"
)

// Unknown is one variable of the equations.
type Unknown struct {
	Name   string  `json:"name"`
	Label  string  `json:"label"`
	Value  string  `json:"value"`
	Number float64 `json:"number"`
	Unit   string  `json:"unit,omitempty"`

	Exact *algebra.Expr `json:"-"` // Value as a tree
}

// Quantity is a number that the text states or implies. Quantities are in the order of the text and do not overlap.
type Quantity struct {
	Text  string `json:"text"`
	Start int    `json:"start"` // in UTF-16 code units, as JavaScript counts
	End   int    `json:"end"`
	Value string `json:"value"` // 25% is 25, with the unit %
	Unit  string `json:"unit,omitempty"`
	Used  bool   `json:"used"`
}

// Step is one line of a worked solution.
type Step = explain.Step

// Reason says what is wrong and what the user can do about it.
type Reason struct {
	Code    Code   `json:"code"`
	Message string `json:"message"`
}

// Code names a kind of Reason for programs.
type Code string
