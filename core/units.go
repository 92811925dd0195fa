package core

import (
	"slices"

	"letx/core/algebra"
	"letx/core/beam"
	"letx/core/features"
	"letx/core/quantity"
	"letx/core/text"
)

// powers is a dimension as the power of length, time, money, weight and angle in it. A count has none of them.
type powers struct {
	of    [5]int8
	known bool
}

var basePowers = [quantity.Number + 1]powers{
	quantity.Length: {[5]int8{1}, true}, quantity.Area: {[5]int8{2}, true}, quantity.Volume: {[5]int8{3}, true},
	quantity.Time: {[5]int8{1: 1}, true}, quantity.Age: {[5]int8{1: 1}, true}, quantity.Speed: {[5]int8{1, -1}, true},
	quantity.Money: {[5]int8{2: 1}, true}, quantity.Weight: {[5]int8{3: 1}, true}, quantity.Angle: {[5]int8{4: 1}, true},
	quantity.Count: {known: true}, quantity.Percent: {known: true},
}

func (a powers) times(b powers, power int8) powers {
	for i := range a.of {
		a.of[i] += power * b.of[i]
	}
	a.known = a.known && b.known
	return a
}

// A unitCheck carries the dimensions of a text's numbers through the equations of a derivation.
type unitCheck struct {
	problem  *features.Problem
	of       map[string]powers // each slot and unknown
	timeless bool              // a rate of interest is per year, although a text seldom says so
	clash    bool              // unlike things are added or equated, such as dollars and hours
}

func newUnitCheck(p *features.Problem, d *beam.Derivation) *unitCheck {
	c := &unitCheck{problem: p, of: map[string]powers{}}
	c.timeless = slices.ContainsFunc(d.Alignment, func(i int) bool { return p.Quantities[i].Unit == "%" })
	for slot, i := range d.Alignment {
		q := &p.Quantities[i]
		// A number with no noun after it may be of anything.
		if q.Unit != "" || q.Form == quantity.Multiple || q.Form == quantity.Fraction || isCounted(p, q) {
			c.of[slotName(slot)] = c.measure(quantity.DimensionOf(q.Unit, q.Per), q.Unit, q.Per)
		}
	}
	for range d.Template.Unknowns + 1 {
		for _, eq := range d.Template.Equations {
			c.alike(eq.Left, eq.Right)
		}
	}
	return c
}

func (c *unitCheck) measure(dimension quantity.Dimension, unit, per string) powers {
	if unit == "pound" && slices.ContainsFunc(c.problem.Doc.Tokens, func(t text.Token) bool { return t.Word == "£" }) {
		dimension = quantity.Money
	}
	found := basePowers[dimension]
	found.known = true
	if dimension != quantity.Speed {
		found = found.times(powers{basePowers[quantity.DimensionOf(per, "")].of, true}, -1)
	}
	if c.timeless {
		found.of[1] = 0
	}
	return found
}

// fits reports whether e is of the dimension asked for. "How much does she earn" may want a rate, and not say so.
func (c *unitCheck) fits(e *algebra.Expr) bool {
	got, q := c.dimension(e), c.problem.Question
	return got == c.measure(q.Dimension, q.Unit, q.Per) || got == c.measure(q.Dimension, q.Unit, "")
}

// misfit reports whether the answer of d is known not to be of the dimension asked for.
func (c *unitCheck) misfit(d *beam.Derivation) bool {
	answer := d.Choice.Values[0]
	return c.dimension(answer).known && (len(d.Choice.Values) == 1 || c.problem.Question.Values == 1) && basePowers[c.problem.Question.Dimension].known && !c.fits(answer)
}

// wrongKind reports whether d gives a time or a speed for a length or a sum of money. Other misfits are as often
// a unit that was misread.
func (c *unitCheck) wrongKind(d *beam.Derivation) bool {
	got, asked := c.dimension(d.Choice.Values[0]), c.problem.Question.Dimension
	return c.misfit(d) && (asked == quantity.Length || asked == quantity.Money) && (got == basePowers[quantity.Time] || got == basePowers[quantity.Speed])
}

func (c *unitCheck) dimension(e *algebra.Expr) powers {
	switch e.Op {
	case algebra.Num:
		return powers{known: true}
	case algebra.Var:
		return c.of[e.Name]
	case algebra.Neg:
		return c.dimension(e.Left)
	case algebra.Add, algebra.Sub:
		return c.alike(e.Left, e.Right)
	case algebra.Mul:
		return c.dimension(e.Left).times(c.dimension(e.Right), 1)
	case algebra.Div:
		return c.dimension(e.Left).times(c.dimension(e.Right), -1)
	case algebra.Pow:
		if e.Right.Op == algebra.Num && e.Right.Value.IsInt() {
			return powers{known: true}.times(c.dimension(e.Left), int8(e.Right.Value.Num().Int64()))
		}
	}
	return powers{}
}

// alike returns the dimension of two things that are added or equal. A constant, such as 180, takes on any.
func (c *unitCheck) alike(left, right *algebra.Expr) powers {
	a, b := c.dimension(left), c.dimension(right)
	a.known, b.known = a.known && left.Op != algebra.Num, b.known && right.Op != algebra.Num
	switch {
	case !a.known:
		c.impose(left, b)
		return b
	case !b.known:
		c.impose(right, a)
	case a != b:
		c.clash = true
	}
	return a
}

// impose learns the dimension of an unknown in e from that of the whole.
func (c *unitCheck) impose(e *algebra.Expr, whole powers) {
	if !whole.known {
		return
	}
	switch e.Op {
	case algebra.Var:
		if !c.of[e.Name].known {
			c.of[e.Name] = whole
		}
	case algebra.Add, algebra.Sub:
		c.impose(e.Left, whole)
		c.impose(e.Right, whole)
	case algebra.Mul:
		c.impose(e.Left, whole.times(c.dimension(e.Right), -1))
		c.impose(e.Right, whole.times(c.dimension(e.Left), -1))
	case algebra.Div:
		c.impose(e.Left, whole.times(c.dimension(e.Right), 1))
		c.impose(e.Right, c.dimension(e.Left).times(whole, -1))
	}
}

// isCounted reports whether a noun follows q.
func isCounted(p *features.Problem, q *quantity.Quantity) bool {
	for _, t := range p.Doc.Tokens[q.End:min(q.End+3, len(p.Doc.Tokens))] {
		if t.Tag != text.ADJ {
			return t.Tag == text.NOUN && t.Word != "times"
		}
	}
	return false
}
