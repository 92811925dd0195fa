package core

import (
	"slices"
	"unicode/utf8"

	"letx/core/beam"
	"letx/core/features"
	"letx/core/quantity"
	"letx/core/question"
	"letx/core/text"
)

var faults = map[question.Fault]Code{
	question.NotEnglish: NotEnglish, question.OtherMathematics: OtherMathematics, question.NeedsFigure: NeedsFigure,
}

// Read prepares a word problem for the search, or says why it cannot be one.
func Read(source string) (*features.Problem, *Reason) {
	if utf8.RuneCountInString(source) > MaxCharacters {
		return nil, because(TooLong)
	}
	return observe(text.Read(source))
}

// Numbers returns the quantities that a text states, in order. It is quick enough to follow the user's typing.
func Numbers(source string) (stated []Quantity) {
	defer func() { _ = recover() }() // as in Solve, which will then give the reason
	if utf8.RuneCountInString(source) > MaxCharacters {
		return nil
	}
	doc := text.Read(source)
	quantities := slices.DeleteFunc(quantity.Find(doc), func(q quantity.Quantity) bool { return q.Form == quantity.Implied })
	return listQuantities(&features.Problem{Doc: doc, Quantities: quantities}, nil)
}

func observe(doc *text.Doc) (*features.Problem, *Reason) {
	quantities, fault, reason := screen(doc)
	if reason != nil {
		return nil, reason
	}
	p := features.Observe(doc, quantities)
	p.Fault = fault
	return p, nil
}

// screen finds the quantities of a text, and any reason to refuse it. A fault that is no such reason is only a doubt.
func screen(doc *text.Doc) (quantities []quantity.Quantity, fault question.Fault, reason *Reason) {
	quantities = quantity.Find(doc)
	stated := 0
	for _, q := range quantities {
		if q.Form != quantity.Implied {
			stated++
		}
	}
	at, unreadable := quantity.Unreadable(doc)
	fault = question.Screen(doc, quantities)
	switch {
	case unreadable:
		reason = because(BadNumber, doc.Source[doc.Tokens[at].Start:doc.Tokens[at].End])
	case len(doc.Tokens) == 0 && text.Fold(doc.Source) == "":
		reason = because(Empty)
	case stated > MaxNumbers || len(quantities) > beam.MaxQuantities:
		reason = because(TooManyNumbers)
	case faults[fault] != "":
		reason = because(faults[fault])
	case len(quantities) == 0 || stated == 0 && quantities[0].Unit == quantity.Pi:
		reason = because(NoNumbers)
	}
	return quantities, fault, reason
}
