package label

import (
	"cmp"
	"slices"

	"letx/core/algebra"
	"letx/core/quantity"
)

// dimensions works out units from the equations: what is added or equal has the same unit.
type dimensions struct {
	*reading
	known    map[string]product
	interest bool // a rate of interest is per year, although the story seldom says so
}

// plainConstants belong to formulas. Any other, such as 60 or 0.05, may hide a change of unit.
var plainConstants = []string{"0", "1", "2", "3", "4", "1/2", "1/3", "4/3"}

func (d *dimensions) of(e *algebra.Expr) (p product, ok bool) {
	switch e.Op {
	case algebra.Num:
		q := d.source(e)
		if q == nil {
			return nil, slices.Contains(plainConstants, e.Value.RatString())
		}
		if q.Unit == "%" || d.interest && quantity.DimensionOf(q.AmountUnit, "") == quantity.Time {
			return nil, true
		}
		return productOf(q.AmountUnit).times(productOf(cmp.Or(q.AmountPer, d.scaleOf(e))), -1), true
	case algebra.Var:
		p, ok = d.known[e.Name]
		return p, ok
	case algebra.Neg:
		return d.of(e.Left)
	case algebra.Sqrt:
		return nil, false
	}
	left, leftOK := d.of(e.Left)
	right, rightOK := d.of(e.Right)
	switch e.Op {
	case algebra.Mul:
		return left.times(right, 1), leftOK && rightOK
	case algebra.Div:
		return left.times(right, -1), leftOK && rightOK
	case algebra.Pow:
		return product{}.times(left, int(d.value(e.Right))), leftOK
	}
	if left.power(Clock) == 1 && right.power(Clock) == 1 {
		return product{{"hour", 1}}, leftOK && rightOK && e.Op == algebra.Sub
	} else if left.power(Clock)+right.power(Clock) == 1 && left.power("hour")+right.power("hour") == 1 {
		return product{{Clock, 1}}, leftOK && rightOK
	}
	if len(left) > 0 && leftOK {
		return left, !rightOK || len(right) == 0 || left.unit() == right.unit()
	}
	return right, rightOK && (leftOK || len(right) > 0)
}

// scaleOf returns "centimeter" for the 4 of "1 cm to 4 km", if the equations leave that 1 out.
func (d *dimensions) scaleOf(e *algebra.Expr) string {
	if e.Source < 2 {
		return ""
	}
	one, q, used := &d.Quantities[e.Source-2], d.source(e), false
	d.system.Walk(func(other *algebra.Expr) { used = used || other.Source == e.Source-1 })
	if used || amount(one) != 1 || one.Per != "" || one.AmountUnit == q.AmountUnit || q.First-one.End > 5 || d.sentence(one.First) != d.sentence(q.First) {
		return ""
	}
	return one.AmountUnit
}

// impose learns the units of the unknowns in e from the unit of the whole.
func (d *dimensions) impose(e *algebra.Expr, p product) {
	if !hasUnknown(e) {
		return
	}
	switch e.Op {
	case algebra.Var:
		if len(d.known[e.Name]) == 0 {
			d.known[e.Name] = p
		}
	case algebra.Neg, algebra.Add, algebra.Sub:
		d.impose(e.Left, p)
		d.impose(e.Right, p)
	case algebra.Mul, algebra.Div:
		power := map[bool]int{true: 1, false: -1}[e.Op == algebra.Mul]
		if right, ok := d.of(e.Right); ok {
			d.impose(e.Left, p.times(right, -power))
		}
		if left, ok := d.of(e.Left); ok {
			d.impose(e.Right, product{}.times(p.times(left, -1), power))
		}
	case algebra.Pow:
		for _, f := range p {
			unit, power := f.name, f.power
			if len(p) == 1 && float64(power) == d.value(e.Right) {
				d.impose(e.Left, product{{unit, 1}})
			}
		}
	}
}

func (r *reading) measure() *dimensions {
	d := &dimensions{reading: r, known: map[string]product{}}
	d.interest = slices.ContainsFunc(r.Quantities, func(q quantity.Quantity) bool { return q.Unit == "%" }) &&
		(r.findLemma(lending) >= 0 || r.findLemma(investing) >= 0)
	r.system.Walk(func(e *algebra.Expr) {
		if (e.Op == algebra.Add || e.Op == algebra.Sub) && e.Left.Op == algebra.Var && e.Right.Op == algebra.Num {
			if p, ok := d.of(e.Right); ok && len(p) > 0 {
				d.impose(e.Left, p)
			}
		}
	})
	for range r.unknowns {
		for _, eq := range r.system {
			both := algebra.Binary(algebra.Sub, eq.Left, eq.Right)
			// A side that is a plain number says nothing, unless the other side divides like by like.
			if p, ok := d.of(both); ok && len(p) > 0 {
				d.impose(both, p)
			} else if eq.Left.Op == algebra.Div && eq.Right.Op == algebra.Div && (ok || !hasUnknown(eq.Right) || !hasUnknown(eq.Left)) {
				d.impose(both, nil)
			}
		}
	}
	return d
}

// unitOf returns the unit that the equations give to e.
func (d *dimensions) unitOf(e *algebra.Expr) Unit {
	p, ok := d.of(e)
	if !ok {
		return Unit{}
	}
	u := p.unit()
	for _, f := range p { // "$40 in each of 3 months" is a rate that does not say so
		name, power := f.name, f.power
		if u.Name == "" && len(p) == 2 && power == 1 && quantity.DimensionOf(name, "") == quantity.Money && p.isMultiplied() {
			u.Name = name
		}
	}
	u.sterling = u.Name == "pound" && d.sterling
	return u
}
