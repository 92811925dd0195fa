package core

import (
	"math"
	"slices"

	"letx/core/algebra"
	"letx/core/beam"
	"letx/core/features"
	"letx/core/quantity"
	"letx/core/text"
)

// impossible says why the numbers of d cannot be, or returns nil.
func impossible(p *features.Problem, d *beam.Derivation, found beam.Found) *Reason {
	q := p.Question
	broken := slices.ContainsFunc(d.Answers, isBroken)
	allWhole := !slices.ContainsFunc(p.Quantities, func(q quantity.Quantity) bool { return !q.Value.IsInt() && !q.IsMoney() })
	switch slant := shortSlant(p, d); {
	case slant != "":
		return because(Impossible, "The "+slant+" is the longest side of its triangle, but the text makes another side longer")
	case isFlat(p, d):
		return because(Impossible, "No triangle has these sides, since one is as long as the other two together, or longer")
	case isLopsided(p):
		return because(Impossible, "The perimeter of a square is four times its side, but here it is not")
	case isHopelessChase(p):
		return because(Impossible, "The one who is to catch up is no faster than the one ahead, and so never will")
	case slices.ContainsFunc(d.Answers, isNegative) && isUnsigned(p):
		return because(Impossible, "This reading gives an answer below zero")
	case q.Dimension == quantity.Count && (broken && allWhole && q.Per == "" || slices.ContainsFunc(d.Unknowns(), isNegative)):
		return because(Impossible, "This reading gives a part of something that comes whole, or less than none")
	}
	whole := q.Dimension == quantity.Count && q.Per == "" || asksWith(p, wholeWords) || statesWith(p, wholeWords)
	for _, rival := range found.Best {
		switch {
		case !lostOnSense(&rival, d) || len(rival.Alignment) < len(d.Alignment):
		case rival.Flags.Negative() && !d.Flags.Negative() && !slices.ContainsFunc(rival.Unknowns(), func(v float64) bool { return math.Abs(v) < 1e-9 }):
			return because(Impossible, "The plainest reading of these words gives a value below zero, so this is another reading")
		case whole && slices.ContainsFunc(rival.Unknowns(), isBroken):
			return because(Impossible, "The plainest reading of these words does not come out in whole numbers, so this is another reading")
		}
	}
	return nil
}

func isBroken(v float64) bool   { return math.Abs(v-math.Round(v)) > 1e-7 }
func isNegative(v float64) bool { return v < -1e-9 }

// isAbsurd reports whether d has a value below zero, in a story of things that cannot be.
func isAbsurd(p *features.Problem, d *beam.Derivation) bool {
	return (slices.ContainsFunc(d.Answers, isNegative) || slices.ContainsFunc(d.Unknowns(), isNegative)) && isUnsigned(p)
}

// isUnsigned reports whether what is asked for cannot be below zero.
func isUnsigned(p *features.Problem) bool {
	switch p.Question.Dimension {
	case quantity.Count, quantity.Age, quantity.Area, quantity.Volume, quantity.Speed, quantity.Angle:
		return true
	case quantity.Unknown:
		return mentions(p, "angle")
	case quantity.Length, quantity.Weight, quantity.Time, quantity.Money:
		// The change in an amount may be a fall, but the change from a bill cannot.
		falls := mentions(p, "change") && (p.Question.Dimension != quantity.Money || !mentions(p, "buy", "pay"))
		return !falls && !slices.ContainsFunc(p.Amounts, isNegative) && !asksWith(p, signedWords) && !statesWith(p, signedWords)
	}
	return false
}

// lostOnSense reports whether the words favour rival, which lost to d only by coming out broken or negative.
// Then the numbers of the problem may be at fault, and d a tidy answer to something else.
func lostOnSense(rival, d *beam.Derivation) bool {
	return rival.Flags.Worse(d.Flags) && rival.Score+rival.Shortfall > d.Score+d.Shortfall+scoreUnit/2
}

// isFlat reports whether d adds up three lengths that cannot be the sides of the triangle that the text speaks of.
func isFlat(p *features.Problem, d *beam.Derivation) bool {
	if shape := shapeOf(d); !shape.arithmetic || !shape.onlyAdds || len(d.Alignment) != 3 || p.Question.Dimension != quantity.Length {
		return false
	}
	return mentions(p, "triangle", "triangular") && slices.ContainsFunc(d.Alignment, func(i int) bool { return 2*p.Amounts[i] >= d.Root[0] })
}

// isLopsided reports whether the text gives a square a side and a perimeter that do not agree.
func isLopsided(p *features.Problem) bool {
	if len(p.Quantities) != 2 || !mentions(p, "square") || mentions(p, "rectangle", "rectangular", "triangle") {
		return false
	}
	measures := map[string]float64{}
	for i, q := range p.Quantities {
		if q.First >= 2 && slices.Contains([]string{"of", "be"}, p.Doc.Tokens[q.First-1].Lemma) {
			measures[p.Doc.Tokens[q.First-2].Lemma] = p.Amounts[i]
		}
	}
	side, perimeter := measures["side"], measures["perimeter"]
	return side > 0 && perimeter > 0 && math.Abs(4*side-perimeter) > 1e-9
}

// shortSlant returns the word for a ladder, a diagonal or the like, if d squares its length and a greater one.
// The model has learned that the greatest number is the hypotenuse, so it would swap the two.
func shortSlant(p *features.Problem, d *beam.Derivation) string {
	var squared []int
	d.Template.Equations.Walk(func(e *algebra.Expr) {
		for slot, i := range d.Alignment {
			if e.Op == algebra.Pow && e.Left.Name == slotName(slot) {
				squared = append(squared, i)
			}
		}
	})
	for _, i := range squared {
		if word := slantOf(p.Doc, &p.Quantities[i]); word != "" && slices.ContainsFunc(squared, func(j int) bool { return p.Amounts[j] > p.Amounts[i] }) {
			return word
		}
	}
	return ""
}

// slantOf returns the slanting thing of which q is the length, or "".
func slantOf(doc *text.Doc, q *quantity.Quantity) string {
	sentence := doc.Sentences[doc.Tokens[q.First].Sentence]
	lemma := func(i int) string {
		if i < sentence.First || i >= sentence.End {
			return ""
		}
		return doc.Tokens[i].Lemma
	}
	after := q.End
	if q.Unit != "" {
		after++
	}
	long := lemma(after) == "long" || lemma(after+1) == "length" || lemma(q.First-1) == "length" || lemma(q.First-2) == "length" && lemma(q.First-3) == "of"
	for i := after; i < after+3 && lemma(i) != "" && slices.Contains([]text.Tag{text.NOUN, text.ADJ, text.PROPN, text.ADV}, doc.Tokens[i].Tag); i++ {
		if slants[lemma(i)] || slantLengths[lemma(i)] { // a 6 m ladder
			return lemma(i)
		}
	}
	for i := q.First - 1; i >= sentence.First && lemma(i) != "and" && lemma(i) != "with" && lemma(i) != "," && !doc.Tokens[i].IsNumeral(); i-- {
		if slantLengths[lemma(i)] && q.First-i <= 8 || slants[lemma(i)] && long && q.First-i <= 4 {
			return lemma(i)
		}
	}
	return ""
}
