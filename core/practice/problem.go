package practice

import (
	"math"
	"math/big"
	"slices"
	"strings"

	"letx/core"
	"letx/core/algebra"
	"letx/core/quantity"
	"letx/core/text"
	"letx/core/text/wordlist"
)

// Problem is a text with what a student's work on it is marked against.
type Problem struct {
	Text string
	core.Keyed

	doc        *text.Doc
	quantities []quantity.Quantity
	system     algebra.System // the result's, with its numbers tied to the quantities
	things     []thing
	twin       *twin
	rival      *Problem // the same problem, read another way

	forms           [][]*big.Rat // of each quantity
	stated, derived []origin
	needed          set // the quantities that the result uses
}

// New returns the problem of a text. The result comes from a key, or from a solver that has had none of the
// student's own lessons.
func New(source string, result core.Keyed) *Problem {
	p := &Problem{Text: source, Keyed: result, doc: text.Read("")}
	if !p.Markable() {
		return p
	}
	p.doc = text.Read(source)
	p.quantities = quantity.Find(p.doc)
	p.quantities = p.quantities[:min(len(p.quantities), 2*core.MaxNumbers)]
	p.system = p.tied()
	p.twin = p.newTwin()
	p.things = p.listThings()
	p.listOrigins()
	return p
}

// Allow lets a set-up be right by the solver's own reading too, if that is sure and gives the same answers as the key.
// A key in one unknown does not show what a student's other unknown may be.
func (p *Problem) Allow(r core.Result) {
	same := func(a, b core.Answer) bool { return near(a.Number, b.Number) }
	if r.Status == core.Solved && slices.EqualFunc(r.Answers, p.Answers, same) && !slices.Equal(r.Equations, p.Equations) {
		p.rival = New(p.Text, core.Keyed{Result: r})
	}
}

// Markable reports whether there is more than a guess to mark against.
func (p *Problem) Markable() bool { return p.Status == core.Solved && len(p.Answers) > 0 }

// IsStory reports whether there is anything to set up, as there is not in typed equations.
func (p *Problem) IsStory() bool { return len(p.Quantities) > 0 || len(p.System) == 0 }

func near(a, b float64) bool { return math.Abs(a-b) <= 1e-9*max(math.Abs(a), math.Abs(b), 1e-3) }

func constant(e *algebra.Expr) float64 {
	return algebra.Approximate(e, func(string) float64 { return math.NaN() })
}

func unknownsOf(e *algebra.Expr) []string { return algebra.System{{Left: e}}.Variables() }

// numbersOf lists the numbers of a system, exponents apart.
func numbersOf(system ...algebra.Equation) (numbers []*algebra.Expr) {
	var exponents []*algebra.Expr
	algebra.System(system).Walk(func(e *algebra.Expr) {
		if e.Op == algebra.Pow {
			exponents = append(exponents, e.Right)
		} else if e.Op == algebra.Num && !slices.Contains(exponents, e) {
			numbers = append(numbers, e)
		}
	})
	return numbers
}

func (p *Problem) span(first, end int) string {
	return strings.Join(strings.Fields(text.Unescape(p.Text[p.doc.Tokens[first].Start:p.doc.Tokens[end-1].End])), " ")
}

// spelled returns a quantity as the story has it.
func (p *Problem) spelled(q int) string { return p.span(p.quantities[q].First, p.quantities[q].End) }

func (p *Problem) sentenceOf(q int) int { return p.doc.Tokens[p.quantities[q].First].Sentence }

// quote returns the sentences that hold some quantities.
func (p *Problem) quote(quantities set) string {
	var said []string
	for n, s := range p.doc.Sentences {
		if slices.ContainsFunc(quantities.members(), func(q int) bool { return p.sentenceOf(q) == n }) {
			said = append(said, p.span(s.First, s.End))
		}
	}
	return strings.Join(said, " ")
}

// Question returns the sentences that ask.
func (p *Problem) Question() string {
	var asked []string
	for _, s := range p.doc.Sentences {
		if s.Question {
			asked = append(asked, p.span(s.First, s.End))
		}
	}
	return strings.Join(asked, " ")
}

func (p *Problem) mentions(words wordlist.Set) bool {
	return slices.ContainsFunc(p.doc.Tokens, func(t text.Token) bool { return words[t.Word] })
}

// A set has a bit for each quantity.
type set uint64

func only(q int) set { return 1 << q }

func (s set) has(other set) bool { return s&other == other }

func (s set) members() (all []int) {
	for q := 0; s>>q != 0; q++ {
		if s.has(only(q)) {
			all = append(all, q)
		}
	}
	return all
}
