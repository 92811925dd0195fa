package practice

import (
	"math"
	"math/big"
	"slices"

	"letx/core/algebra"
	"letx/core/quantity"
)

// An origin is a way in which a number may come from the story.
type origin struct {
	value, twin float64
	from        set // empty for a number of a formula
}

// listForms lists the numbers that an equation may have for a quantity: 25% as 0.25 or 25, half an hour as 0.5 or 30.
func (p *Problem) listForms(q int) []*big.Rat {
	own := p.quantities[q]
	forms := []*big.Rat{own.Amount, own.Value}
	scale := func(by *big.Rat) {
		if by != nil {
			forms = append(forms, algebra.Product(own.Value, by))
		}
	}
	switch {
	case subunits[own.Unit]:
		scale(big.NewRat(1, 100))
	case quantity.DimensionOf(own.Unit, "") == quantity.Money || own.IsMoney():
		scale(big.NewRat(100, 1))
	}
	units := []string{p.things[0].unit.name}
	for _, other := range p.quantities {
		units = append(units, other.Unit, other.Per)
	}
	for _, name := range units {
		scale(quantity.Factor(own.Unit, name))
		scale(quantity.Factor(name, own.Per))
	}
	var distinct []*big.Rat
	for _, form := range forms {
		if !slices.ContainsFunc(distinct, func(r *big.Rat) bool { return r.Cmp(form) == 0 }) {
			distinct = append(distinct, form)
		}
	}
	return distinct
}

// listOrigins finds the numbers that the story states, and those that one step of arithmetic makes of them.
func (p *Problem) listOrigins() {
	for q, own := range p.quantities {
		factor := p.twin.factor(q)
		p.forms = append(p.forms, p.listForms(q))
		for _, form := range p.forms[q] {
			value := math.Abs(algebra.Float(form)) // a minus sign is no part of a typed number
			p.stated = append(p.stated, origin{value, value * factor, only(q)})
		}
		if minutes := 60 * algebra.Float(own.Value); own.Unit == "hour" {
			p.stated = append(p.stated, origin{minutes, minutes * factor, only(q)})
		}
		if own.Form == quantity.Fraction || own.Unit == "%" && !isLoose(own) { // 3x/4
			for _, part := range []*big.Int{own.Amount.Num(), own.Amount.Denom()} {
				if value, _ := new(big.Float).SetInt(part).Float64(); value > 1 {
					p.stated = append(p.stated, origin{value, value, only(q)})
				}
			}
		}
	}
	for _, e := range numbersOf(p.system...) {
		if e.Source > 0 && e.Source <= len(p.quantities) {
			p.needed |= only(e.Source - 1)
			value := math.Abs(constant(e))
			p.stated = append(p.stated, origin{value, value * p.twin.factor(e.Source-1), only(e.Source - 1)})
		}
	}
	var whole set
	for _, q := range p.needed.members() {
		if isLoose(p.quantities[q]) {
			whole |= only(q)
		}
	}
	operands := slices.Clone(p.stated)
	for _, n := range []float64{1, 2, 3, 4, 100} {
		operands = append(operands, origin{n, n, 0})
	}
	for i, a := range p.stated {
		for _, b := range operands[i:] {
			// A number that has swallowed the whole story is an answer, however it is dressed up.
			if from := a.from | b.from; !from.has(whole) || len(whole.members()) < 2 {
				p.derived = append(p.derived,
					origin{a.value + b.value, a.twin + b.twin, from}, origin{math.Abs(a.value - b.value), math.Abs(a.twin - b.twin), from},
					origin{a.value * b.value, a.twin * b.twin, from},
					origin{a.value / b.value, a.twin / b.twin, from}, origin{b.value / a.value, b.twin / a.twin, from})
			}
		}
	}
}

// matching returns the origins that give a number, one for each value that it would have in the twin.
func matching(origins []origin, number *algebra.Expr) (found []origin) {
	value := math.Abs(constant(number))
	for _, o := range origins {
		if near(o.value, value) && !math.IsInf(o.value, 0) && !slices.ContainsFunc(found, func(f origin) bool { return f.from == o.from && near(f.twin, o.twin) }) {
			found = append(found, o)
		}
	}
	return found
}

// uses returns the quantities that the numbers of some equations may come from, among these origins.
func uses(origins []origin, system ...algebra.Equation) (from set) {
	for _, number := range numbersOf(system...) {
		for _, o := range matching(origins, number) {
			from |= o.from
		}
	}
	return from
}

// stock has the numbers of common formulas and units.
var stock = []float64{0, 0.5, 1, 2, 3, 4, 12, 60, 90, 100, 180, 360, 1000}

// isStock reports whether a formula or a change of unit may well bring in a number.
func (p *Problem) isStock(number *algebra.Expr) bool {
	value := math.Abs(constant(number))
	return slices.Contains(stock, value) ||
		slices.ContainsFunc(numbersOf(p.system...), func(e *algebra.Expr) bool { return near(math.Abs(constant(e)), value) })
}

// stray returns the first number that is neither stock nor among these origins, or nil.
func (p *Problem) stray(system algebra.System, origins ...[]origin) *algebra.Expr {
	for _, number := range numbersOf(system...) {
		if !p.isStock(number) && !slices.ContainsFunc(origins, func(o []origin) bool { return matching(o, number) != nil }) {
			return number
		}
	}
	return nil
}
