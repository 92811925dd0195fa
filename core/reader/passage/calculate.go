package passage

import (
	"math/big"
	"slices"

	"letx/core/algebra"
	"letx/core/quantity"
	"letx/core/text/wordlist"
)

// Operation is a class of the operation head, in the head's order.
type Operation uint8

// The operations. None says that the window has no answer.
const (
	None Operation = iota
	Span
	Add
	Subtract
	Multiply
	Divide
	Operations
)

func (o Operation) String() string { return [...]string{"", "span", "+", "-", "*", "/"}[o] }

var (
	listOf    = wordlist.Heads(wordLists)
	scales    = map[string]int64{"thousand": 1e3, "lakh": 1e5, "million": 1e6, "crore": 1e7, "billion": 1e9, "trillion": 1e12}
	operators = [...]algebra.Op{Add: algebra.Add, Subtract: algebra.Sub, Multiply: algebra.Mul, Divide: algebra.Div}
	hundred   = big.NewRat(100, 1)
)

// Term is a number of a calculation.
type Term struct {
	Value    *big.Rat
	Fraction bool // show it as one
	Percent  bool // Value is in hundredths
}

// Calculation is Left, an operation, Right, and what they give.
type Calculation struct {
	Operator            algebra.Op
	Left, Right, Result Term
}

// Calculate works out a op b exactly, in the scale that the question asks for. It fails where that makes no sense.
func (p *Pair) Calculate(op Operation, a, b *Number) (Calculation, bool) {
	// The 100 of "percent" is only ever a whole to take a percentage from.
	if a == b || b.Whole || a.Whole && (op != Subtract || b.Unit != "%") {
		return Calculation{}, false
	}
	// "From 5 to 8%" gives the sign to only one of them, but 20% is not to be taken from 500 seats.
	if op <= Subtract && (a.Unit == "%") != (b.Unit == "%") && (!a.mayBePercent() || !b.mayBePercent()) {
		return Calculation{}, false
	}
	scale := p.scale()
	c := Calculation{Operator: operators[op], Left: term(a, scale), Right: term(b, scale)}
	if op <= Subtract {
		c.Left.Percent = c.Left.Percent || c.Right.Percent
		c.Right.Percent, c.Result.Percent = c.Left.Percent, c.Left.Percent
	} else {
		c.Result.Percent = op == Divide && p.whole != nil
	}
	value, err := algebra.Eval(algebra.Binary(c.Operator, c.Left.expr(), c.Right.expr()), nil, nil)
	if err != nil {
		return Calculation{}, false
	}
	if c.Result.Value = new(big.Rat).Set(value.Expr().Value); c.Result.Percent {
		c.Result.Value.Mul(c.Result.Value, hundred)
	}
	return c, true
}

func (n *Number) mayBePercent() bool {
	return n.Unit == "%" || n.counts == "" && n.Value.Cmp(hundred) <= 0
}

// Clash reports whether a op b is wrong without a conversion, as for metres and kilometres, or with any.
func Clash(op Operation, a, b *Number) bool {
	if op <= Subtract {
		return a.Unit != "" && b.Unit != "" && a.Unit != b.Unit
	}
	for _, ours := range []string{a.Unit, a.per} {
		for _, theirs := range []string{b.Unit, b.per} {
			if d := quantity.DimensionOf(ours, ""); ours != theirs && d != quantity.Unknown && d == quantity.DimensionOf(theirs, "") {
				return true
			}
		}
	}
	return false
}

func term(n *Number, scale int64) Term {
	t := Term{n.Value, n.Fraction, n.Unit == "%"}
	// A small number is a count or a rate, or is in that scale already.
	if scale > 1 && new(big.Rat).Abs(n.Value).Cmp(big.NewRat(max(1000, scale/1000), 1)) >= 0 {
		t.Value = new(big.Rat).Quo(n.Value, big.NewRat(scale, 1))
	}
	return t
}

func (t Term) expr() *algebra.Expr {
	if t.Percent {
		return algebra.Rat(new(big.Rat).Quo(t.Value, hundred))
	}
	return algebra.Rat(t.Value)
}

// scale is 1,000,000 for "how many million" and "in millions", but not for a question that cites "3 million".
func (p *Pair) scale() int64 {
	for i, piece := range p.Question.Pieces {
		cited := slices.ContainsFunc(p.Question.Numbers, func(n Number) bool { return n.First < i && i < n.End })
		if scale := scales[listOf[piece.word]]; scale > 0 && !cited {
			return scale
		}
	}
	return 1
}
