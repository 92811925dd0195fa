package question

import (
	"letx/core/quantity"
	"letx/core/text"
)

// Question is what a text asks for. Where it asks several things, all but Values is about the first.
type Question struct {
	// Unit is spelt as a quantity's is, and Per is what it is counted by: "mile" and "hour" for "in mph", "%" for
	// "what percent", "" and "month" for "her monthly pay". Each is "" unless the question states it.
	Unit, Per string
	Dimension quantity.Dimension
	Noun      string // the lemma of what "how many" counts: "pen" in "how many red pens"

	// Places is the decimal places to round to, in Unit: 1 for a tenth of a percent, -2 for the nearest hundred.
	// It is nil if the text does not say.
	Places  *int
	Figures int // the significant figures to round to, or 0

	Values int // how many values it wants, or 0 if that is unclear

	Stranger bool // it asks about a person or thing that the facts never mention
	Baseless bool // it asks for a dimension on which no fact bears
	Figure   bool // the text points to a figure or table, which it may or may not need
}

// Read works out what a text asks for. The quantities are those of quantity.Find.
func Read(doc *text.Doc, quantities []quantity.Quantity) Question {
	var q Question
	q.Unit, q.Per = quantity.Asked(doc, quantities)
	q.Places, q.Figures = rounding(doc.Tokens, q.Unit)
	q.Figure = pointsAt(doc.Tokens) != nothing
	clauses := doc.Asks()
	if len(clauses) == 0 {
		return q
	}
	p := problem{tokens: doc.Tokens, quantities: quantities}
	first := p.clause(clauses[0])
	counted := countedNoun(first)
	q.Noun = first.lemma(counted)
	dimension, cue := p.dimension(first, q, counted)
	q.Dimension, q.Values = dimension, p.values(clauses)
	q.Stranger = p.isStranger(clauses[0], counted, cue)
	q.Baseless = p.isBaseless(q, clauses[0], cue)
	return q
}

// problem is a text with its quantities.
type problem struct {
	tokens     span
	quantities []quantity.Quantity
}

func (p problem) clause(c text.Clause) span { return p.tokens[c.First:c.End] }

// countedNoun returns the place of the noun in "how many more red pens" or "the number of pens", or -1.
func countedNoun(c span) int {
	start := -1
	for i := range min(len(c), 7) {
		if c.word(i) == "many" || c.word(i) == "number" && c.word(i+1) == "of" {
			start = i + 1
			break
		}
	}
	if start < 0 {
		return -1
	}
	// A counted noun is a plural, which is surer than its tag. Failing that, it is the last of the first run of nouns.
	last := -1
	for i := start; i < len(c); i++ {
		switch t := c.at(i); {
		case c.isPlural(i) && t.Lemma != "be" && t.Lemma != "do" && t.Lemma != "have" && c.word(i+1) != "'" && (t.Tag != text.VERB || last < 0):
			return i
		case c.isNoun(i):
			last = i
		case t.Tag == text.AUX, t.Lemma == "do", t.Lemma == "have", t.Tag == text.PRON && c.word(i-1) != "of",
			t.Tag == text.ADP && (t.Word != "of" || last >= 0), t.Tag == text.VERB && last >= 0:
			return last
		}
	}
	return last
}
