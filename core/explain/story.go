package explain

import (
	"slices"
	"strings"

	"letx/core/algebra"
	"letx/core/explain/work"
	"letx/core/quantity"
	"letx/core/text"
)

// used returns, for each quantity of the story, the number that it became in these equations, or nil.
func (s *Solution) used(system algebra.System) []*algebra.Expr {
	numbers := make([]*algebra.Expr, len(s.Story.Quantities))
	system.Walk(func(e *algebra.Expr) {
		if e.Op == algebra.Num && e.Source > 0 && e.Source <= len(numbers) {
			numbers[e.Source-1] = e
		}
	})
	return numbers
}

// known lists the numbers that are used, with what they become, and what is asked for.
func (s *Solution) known() (steps []Step) {
	if s.Story == nil {
		return nil
	}
	all := slices.Clone(s.System)
	for _, a := range s.Answers {
		all = append(all, algebra.Equation{Right: a.Asked})
	}
	for n, e := range s.used(all) {
		if e != nil {
			steps = append(steps, s.fact(n, e))
		}
	}
	var goals []operand
	for _, name := range s.names.Answers {
		if name.Phrase == "" || s.wantsAll() {
			return steps
		}
		goals = append(goals, words(name.Phrase))
	}
	return append(steps, newStep(Know, Goal, "", listed(goals)))
}

func (s *Solution) fact(n int, e *algebra.Expr) Step {
	q := &s.Story.Quantities[n]
	number, rest := s.Story.Fact(q)
	said, unit := operand{{Text: number, Source: n + 1}, {Text: rest}}, s.Story.UnitOf(q)
	became := operand{{Math: e}}
	if name := unit.Words(e.Numeral() == "1"); name != "" && name != "%" {
		became = append(became, Piece{Text: " " + name})
	}
	switch {
	case q.Form == quantity.Implied && q.Unit == quantity.Pi:
		return newStep(Know, Convert, "pi", said[:1], became[:1])
	case q.Unit == quantity.Pi:
		return newStep(Know, Convert, "given-pi", said[:1])
	case q.Form == quantity.Implied && q.IsMoney():
		return newStep(Know, Convert, "", operand{{Text: "1 "}, {Text: s.Story.Doc.Tokens[q.First].Lemma, Source: n + 1}}, became)
	case q.Form == quantity.Implied:
		return newStep(Know, Convert, "means", said[:1], became)
	case q.Form == quantity.Multiple:
		return newStep(Know, Convert, "times", said[:1], became[:1])
	case q.Unit == "%" && e.Value.Cmp(q.Value) != 0:
		return newStep(Know, Convert, "", said[:1], became[:1])
	case e.Value.Cmp(q.Value) != 0:
		if e.Value.Cmp(q.Amount) != 0 || !q.Converted() && q.AmountScale == "" {
			return newStep(Know, Convert, "means", said, became[:1])
		}
		return newStep(Know, Convert, "", said, became)
	}
	return newStep(Know, Fact, "", said)
}

func (s *Solution) definitions() (steps []Step) {
	if s.Story == nil {
		return nil
	}
	var nameless []operand
	for i, letter := range s.System.Variables() {
		name, unknown := s.names.Unknowns[i], mathematics(algebra.Variable(letter))
		switch unit := name.Unit.Words(false); {
		case name.Phrase == "":
			nameless = append(nameless, unknown)
		case slices.ContainsFunc(s.Answers, func(a Answer) bool {
			return a.Asked.Name == letter && (a.Rounding == RoundUp || a.Rounding == RoundDown) && a.isChanged()
		}):
			steps = append(steps, newStep(Let, Define, "unrounded", unknown, words(name.Phrase)))
		case unit == "" || unit == "%" || strings.HasPrefix(name.Phrase, "the number of"):
			steps = append(steps, newStep(Let, Define, "", unknown, words(name.Phrase)))
		default:
			steps = append(steps, newStep(Let, Define, "unit", unknown, words(name.Phrase), words(unit)))
		}
	}
	if len(nameless) == 1 {
		steps = append(steps, newStep(Let, Define, "plain", nameless[0]))
	} else if nameless != nil {
		steps = append(steps, newStep(Let, Define, "plain-several", listed(nameless)))
	}
	return steps
}

// equation sets an equation beside the sentences that its numbers come from.
func (s *Solution) equation(line *work.Line) Step {
	var step Step
	switch {
	case s.Story == nil && line.Number == 0:
		step = newStep(Equations, Equation, "")
	case s.Story == nil && line.Number == 1:
		step = newStep(Equations, Equation, "several")
	case s.Story == nil:
		step = Step{Stage: Equations, Kind: Equation}
	default:
		step = newStep(Equations, Equation, "story")
		if quote := s.quote(line.Equation); quote != nil {
			step = newStep(Equations, Equation, "quote", quote)
			if line.Number > 1 && step.Text == newStep(Equations, Equation, "quote", s.quote(s.System[line.Number-2])).Text {
				step = newStep(Equations, Equation, "again")
			}
		}
	}
	step.write(line)
	step.Number = line.Number
	return step
}

// quote returns the sentences that hold the numbers of an equation, with those numbers marked.
func (s *Solution) quote(eq algebra.Equation) (quote operand) {
	doc, sentence, at := s.Story.Doc, -1, 0
	copyTo := func(end, source int) {
		if end > at {
			quote, at = append(quote, Piece{Text: squeeze(text.Unescape(doc.Source[at:end])), Source: source, Quoted: true}), end
		}
	}
	finish := func() {
		if sentence >= 0 {
			copyTo(doc.Tokens[doc.Sentences[sentence].End-1].End, 0)
		}
	}
	for n, e := range s.used(algebra.System{eq}) {
		if e == nil {
			continue
		}
		q := &s.Story.Quantities[n]
		if next := doc.Tokens[q.First].Sentence; next != sentence {
			lead := " … "
			if finish(); sentence < 0 {
				lead = "“"
			} else if next == sentence+1 {
				lead = " "
			}
			quote = append(quote, Piece{Text: lead, Quoted: true})
			sentence, at = next, doc.Tokens[doc.Sentences[next].First].Start
		}
		copyTo(doc.Tokens[q.First].Start, 0)
		copyTo(doc.Tokens[q.End-1].End, n+1)
	}
	if finish(); quote == nil {
		return nil
	}
	return append(quote, Piece{Text: "”", Quoted: true})
}

// squeeze keeps a quotation on one line.
var squeeze = strings.NewReplacer("\r\n", " ", "\n", " ", "\t", " ").Replace
