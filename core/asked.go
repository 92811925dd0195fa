package core

import (
	"math"
	"slices"

	"letx/core/algebra"
	"letx/core/beam"
	"letx/core/explain/label"
	"letx/core/features"
	"letx/core/template"
	"letx/core/text"
)

// A secondOpinion holds the model's reading of the question against the labels, which come from the words alone.
// Giving the wrong one of two unknowns is the likeliest way to be wrong with the right equations.
type secondOpinion struct {
	unconfirmed bool // one unknown of several is given, and no label says that it is the one asked for
	plain       bool // the question names a part of a ratio or a remainder, and that is given
	muddled     bool // two unknowns have one label, or a third has none: the equations have more than the story
}

// reconsider changes what d asks for, where the question plainly names another unknown.
func reconsider(space *beam.Space, p *features.Problem, d *beam.Derivation) (opinion secondOpinion) {
	if opinion.plain = askShare(p, d) || askRemainder(p, d) || askSide(p, d); opinion.plain || d.Template.Unknowns == 1 {
		return opinion
	}
	instance := d.Template.Fill(p.Quantities, d.Alignment)
	order := instance.Equations.Variables()
	var values []float64
	var all []*algebra.Expr
	for _, name := range order {
		values, all = append(values, d.Root[slices.Index(instance.Unknowns, name)]), append(all, algebra.Variable(name))
	}
	var phrases []string
	for _, name := range label.New(p.Doc, p.Quantities).Read(instance.Equations, values, all).Unknowns {
		opinion.muddled = opinion.muddled || name.Phrase != "" && slices.Contains(phrases, name.Phrase)
		phrases = append(phrases, name.Phrase)
	}
	if len(d.Answers) > 1 || d.Choice.Derived {
		return opinion
	}
	nameless := slices.Index(phrases, "")
	opinion.muddled = opinion.muddled || len(phrases) > 2 && nameless > 0 && order[nameless] != instance.Unknowns[d.Choice.Subject]
	at := named(p.Doc, phrases)
	if opinion.unconfirmed = at < 0; at >= 0 {
		for _, c := range space.Choices(d) {
			if c.Subject == slices.Index(instance.Unknowns, order[at]) && !c.Derived && c.Round == d.Choice.Round {
				d.Choice, d.Answers = c.Choice, c.Values
			}
		}
	}
	return opinion
}

// askRemainder makes a division of whole numbers give what is left over, where the question asks for that.
func askRemainder(p *features.Problem, d *beam.Derivation) bool {
	if d.Template.Slots != 2 || d.Template.Unknowns != 1 || !isBroken(d.Root[0]) || d.Root[0] < 1 || p.Question.Values > 1 || !asksRest(p) {
		return false
	}
	for whole, part := range []int{1, 0} {
		all, each := p.Amounts[d.Alignment[whole]], p.Amounts[d.Alignment[part]]
		if isBroken(all) || isBroken(each) || math.Abs(all/each-d.Root[0]) > 1e-9 || all > 1e12 {
			continue
		}
		taken := algebra.Binary(algebra.Mul, algebra.Variable(slotName(part)), algebra.Int(int64(d.Root[0])))
		left := template.Ask{Values: []*algebra.Expr{algebra.Binary(algebra.Sub, algebra.Variable(slotName(whole)), taken)}, Subject: -1, Derived: true}
		d.Choice, d.Answers, d.Lead = features.Choice{Ask: left}, []float64{math.Mod(all, each)}, math.MaxInt32
		return true
	}
	return false
}

// named returns the one label that has a word of the question which no other label has, or -1.
func named(doc *text.Doc, labels []string) int {
	lemmas := make([][]string, len(labels))
	for i, phrase := range labels {
		if phrase == "" {
			return -1
		}
		for _, token := range text.Read(phrase).Tokens {
			lemmas[i] = append(lemmas[i], token.Lemma)
		}
	}
	found := -1
	for _, clause := range doc.Asks() {
		for _, token := range doc.Tokens[clause.First:clause.End] {
			has := func(words []string) bool { return slices.Contains(words, token.Lemma) }
			at := slices.IndexFunc(lemmas, has)
			switch {
			case slices.Contains([]text.Tag{text.DET, text.ADP, text.AUX, text.PUNCT, text.PART, text.SYM}, token.Tag):
			case at < 0 || slices.ContainsFunc(lemmas[at+1:], has):
			case found >= 0 && found != at:
				return -1
			default:
				found = at
			}
		}
	}
	return found
}
