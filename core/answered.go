package core

import (
	"math"
	"slices"

	"letx/core/algebra"
	"letx/core/beam"
	"letx/core/features"
	"letx/core/quantity"
	"letx/core/template"
	"letx/core/text"
	"letx/core/text/wordlist"
)

// askSide makes d give a side of its equations, where that is of the kind asked for and its unknown is not:
// the distance at which one runner catches another, and not the time. It does so too where d mixes the two sides.
func askSide(p *features.Problem, d *beam.Derivation) bool {
	c := newUnitCheck(p, d)
	if c.clash || !c.wrongKind(d) && !mixesSides(d) {
		return false
	}
	var amounts []float64
	for _, i := range d.Alignment {
		amounts = append(amounts, p.Amounts[i])
	}
	var fitting []template.Ask
	for _, eq := range d.Template.Equations {
		if c.fits(eq.Left) && hasUnknown(eq.Left) && hasUnknown(eq.Right) {
			fitting = append(fitting, template.Ask{Values: []*algebra.Expr{eq.Left}, Subject: -1, Derived: true})
		}
	}
	if len(fitting) != 1 {
		return false
	}
	d.Choice, d.Answers, d.Lead = features.Choice{Ask: fitting[0]}, p.Rounded(fitting[0].At(amounts, &d.Root, nil)), math.MaxInt32
	return true
}

// mixesSides reports whether d answers 200 + 15x = 410 − 20x with 200 + 20x. The 15 and the 20 have one role in that
// equation, so what a training problem asked for may take either.
func mixesSides(d *beam.Derivation) bool {
	eq, answer := d.Template.Equations[0], d.Choice.Values[0]
	takesFrom := func(side *algebra.Expr) (found bool) {
		side.Walk(func(e *algebra.Expr) {
			answer.Walk(func(a *algebra.Expr) { found = found || e.Op == algebra.Var && e.Name < "w" && a.Name == e.Name })
		})
		return found && hasUnknown(side)
	}
	return d.Template.Unknowns == 1 && answer.String() != eq.Left.String() && answer.String() != eq.Right.String() && takesFrom(eq.Left) && takesFrom(eq.Right)
}

func hasUnknown(e *algebra.Expr) (found bool) {
	e.Walk(func(e *algebra.Expr) { found = found || e.Op == algebra.Var && e.Name >= "w" })
	return found
}

// missesQuestion reports whether the words of the question show that d answers another one.
func missesQuestion(p *features.Problem, d *beam.Derivation) bool {
	oneOfTwo := d.Template.Unknowns > 1 && !d.Choice.Derived
	return oneOfTwo && asksPair(p, amountWords, comparingWords) && asksWith(p, gapWords) ||
		p.Question.Dimension == quantity.Age && asksPair(p, adjacentWords, yearWords) && !shapeOf(d).constants ||
		ignoresCount(p, d) || mixesSides(d) || stopsAtOneSide(p, d) || takesOtherShare(p, d)
}

// stopsAtOneSide reports whether d gives one of two things that are compared, where the question is about both:
// it wants a total, or counts "children" after facts about boys and girls. Or d takes the total of both for one of them.
func stopsAtOneSide(p *features.Problem, d *beam.Derivation) bool {
	if len(p.Amounts) != 2 || d.Template.Unknowns > 1 || p.Effects[0].Ground != features.Compared && p.Effects[1].Ground != features.Compared {
		return false
	}
	isBeside := func(what features.Beside) bool { return p.Effects[0].Beside == what || p.Effects[1].Beside == what }
	a, b, answer := p.Amounts[0], p.Amounts[1], d.Answers[0]
	return (math.Abs(answer-a-b) < 1e-9 || math.Abs(answer-math.Abs(a-b)) < 1e-9) &&
		(isBeside(features.BothSides) || isBeside(features.NeitherSide) && comparesKinds(p.Doc) ||
			asksWith(p, jointWords) || p.Question.Noun != "" && !statesWith(p, wordlist.Set{p.Question.Noun: true}))
}

// comparesKinds reports whether the text has the like of "more women than men". Then "41 singers" are both.
func comparesKinds(doc *text.Doc) bool {
	isPlural := func(t text.Token) bool { return t.Tag == text.NOUN && t.Word != t.Lemma }
	at := slices.IndexFunc(doc.Tokens, func(t text.Token) bool { return t.Word == "than" })
	return at > 0 && at+1 < len(doc.Tokens) && isPlural(doc.Tokens[at-1]) && isPlural(doc.Tokens[at+1])
}

// takesOtherShare reports whether d takes "12 boys" for the rest, in a text that says "40% are boys".
func takesOtherShare(p *features.Problem, d *beam.Derivation) bool {
	if len(p.Amounts) != 2 {
		return false
	}
	tokens := p.Doc.Tokens
	for i, share := range p.Quantities {
		count := p.Quantities[1-i]
		be := share.End + slices.IndexFunc(tokens[share.End:], func(t text.Token) bool { return t.Lemma == "be" || t.Tag == text.PUNCT })
		if share.Unit == "%" && be >= share.End && be+1 < len(tokens) && count.End < len(tokens) && tokens[be].Lemma == "be" &&
			tokens[be+1].Lemma == tokens[count.End].Lemma && math.Abs(d.Root[0]*(1-p.Amounts[i])-p.Amounts[1-i]) < 1e-9 {
			return p.Amounts[i] != 0.5
		}
	}
	return false
}

// asksPair reports whether the question has one of the first words just before one of the second.
func asksPair(p *features.Problem, first, second wordlist.Set) bool {
	for _, clause := range p.Doc.Asks() {
		for i := clause.First + 1; i < clause.End; i++ {
			if first[p.Doc.Tokens[i-1].Word] && second[p.Doc.Tokens[i].Word] {
				return true
			}
		}
	}
	return false
}

// ignoresCount reports whether d has no use for a count that only the question gives, as in "the cost of 8 erasers".
// A 1 or a 2 there mostly just names the unknowns.
func ignoresCount(p *features.Problem, d *beam.Derivation) bool {
	for i := range p.Quantities {
		q, amount := &p.Quantities[i], p.Amounts[i]
		fresh := slices.Index(p.Amounts, amount) == i && !slices.ContainsFunc(d.Alignment, func(j int) bool { return p.Amounts[j] == amount })
		if fresh && q.Form == quantity.Digits && amount > 2 && isCounted(p, q) && q.Unit == "" &&
			slices.ContainsFunc(p.Doc.Asks(), func(c text.Clause) bool { return c.First <= q.First && q.First < c.End }) {
			return true
		}
	}
	return false
}
