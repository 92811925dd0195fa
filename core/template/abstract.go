package template

import (
	"math/big"
	"slices"
	"strconv"

	"letx/core/algebra"
	"letx/core/quantity"
)

// Aligned is a template with the quantity that goes into each of its slots.
type Aligned struct {
	Template  *Template
	Alignment []int
}

// Abstract makes a slot of each number whose Source names one of the quantities; other numbers stay constants.
// Such a number may be a multiple of its quantity's Amount, as in 0.01·5·x for 5%. The factors then cancel.
func Abstract(system algebra.System, asked []*algebra.Expr, quantities []quantity.Quantity) (Aligned, error) {
	var slots []string
	var sources []int
	abstract := func(e *algebra.Expr) *algebra.Expr {
		if e.Source == 0 {
			return e
		}
		name := "#" + strconv.Itoa(e.Source)
		if !slices.Contains(slots, name) {
			slots, sources = append(slots, name), append(sources, e.Source-1)
		}
		amount := quantities[e.Source-1].Amount
		if amount.Sign() == 0 || amount.Cmp(e.Value) == 0 {
			return algebra.Variable(name)
		}
		return algebra.Binary(algebra.Mul, algebra.Rat(new(big.Rat).Quo(e.Value, amount)), algebra.Variable(name))
	}
	system = system.Replace(abstract)
	for i, eq := range system {
		system[i] = tidy(eq)
	}
	var lists [][]*algebra.Expr
	if slices.ContainsFunc(asked, func(e *algebra.Expr) bool { return e.Op != algebra.Var }) {
		lists = append(lists, replaceEach(asked, func(e *algebra.Expr) *algebra.Expr {
			// An asked number is a slot if the equations use it as one. A 1 or a 2 is more often the formula's own.
			for _, i := range sources {
				if e.Op == algebra.Num && states(quantities[i], e.Value) && !isFormulaConstant(e.Value, quantities[i]) {
					return abstract(&algebra.Expr{Value: e.Value, Source: i + 1})
				}
			}
			return e
		}))
		for i, e := range lists[0] {
			lists[0][i] = fold(e)
		}
	}
	t, order, err := build(system, lists, slots)
	if err != nil {
		return Aligned{}, err
	}
	aligned := Aligned{Template: t}
	for _, s := range order {
		aligned.Alignment = append(aligned.Alignment, sources[s])
	}
	return aligned, nil
}

var (
	one       = big.NewRat(1, 1)
	minusOne  = big.NewRat(-1, 1)
	hundred   = big.NewRat(100, 1)
	hundredth = big.NewRat(1, 100)
)

// tidy removes the factors that percentages and cents leave behind, where the equation says the same without them.
func tidy(eq algebra.Equation) algebra.Equation {
	folded := algebra.Equation{Left: fold(eq.Left), Right: fold(eq.Right)}
	changed := false
	bare := algebra.System{folded}.Replace(func(e *algebra.Expr) *algebra.Expr {
		if e.Op == algebra.Num && (e.Value.Cmp(hundred) == 0 || e.Value.Cmp(hundredth) == 0) {
			changed = true
			return algebra.Rat(one)
		}
		return e
	})[0]
	if changed && equivalent(folded, bare) {
		return algebra.Equation{Left: fold(bare.Left), Right: fold(bare.Right)}
	}
	return folded
}

func equivalent(a, b algebra.Equation) bool {
	both := algebra.System{a, b}
	expanded, err := algebra.Expand(both, both.Variables())
	return err == nil && slices.EqualFunc(primitive(expanded.Zero[0]), primitive(expanded.Zero[1]), func(s, t algebra.Term) bool {
		return s.Powers == t.Powers && s.Coefficient.Cmp(t.Coefficient) == 0
	})
}

// fold multiplies together the constants of each product that has several, or a 1 that does nothing.
func fold(e *algebra.Expr) *algebra.Expr {
	if e == nil || e.Left == nil {
		return e
	}
	if e.Op == algebra.Mul || e.Op == algebra.Div {
		p := factors{constant: big.NewRat(1, 1)}
		if p.collect(e, false); p.constants > 1 || p.constants == 1 && new(big.Rat).Abs(p.constant).Cmp(one) == 0 {
			return p.expr()
		}
	}
	return algebra.Binary(e.Op, fold(e.Left), fold(e.Right))
}

type factors struct {
	constant     *big.Rat
	constants    int
	above, below []*algebra.Expr
}

func (p *factors) collect(e *algebra.Expr, inverted bool) {
	switch {
	case e.Op == algebra.Mul || e.Op == algebra.Div:
		p.collect(e.Left, inverted)
		p.collect(e.Right, inverted != (e.Op == algebra.Div))
	case e.Op == algebra.Neg && e.Left.Op == algebra.Num:
		p.constant.Neg(p.constant)
		p.collect(e.Left, inverted)
	case e.Op == algebra.Num && e.Value.Sign() != 0:
		p.constants++
		if inverted {
			p.constant.Quo(p.constant, e.Value)
		} else {
			p.constant.Mul(p.constant, e.Value)
		}
	case inverted:
		p.below = append(p.below, fold(e))
	default:
		p.above = append(p.above, fold(e))
	}
}

func (p *factors) expr() *algebra.Expr {
	product := func(list []*algebra.Expr) *algebra.Expr {
		e := list[0]
		for _, factor := range list[1:] {
			e = algebra.Binary(algebra.Mul, e, factor)
		}
		return e
	}
	switch {
	case len(p.above) > 0 && p.constant.Cmp(minusOne) == 0:
		p.above[0] = &algebra.Expr{Op: algebra.Neg, Left: p.above[0]}
	case len(p.above) == 0 || p.constant.Cmp(one) != 0:
		p.above = slices.Insert(p.above, 0, algebra.Rat(p.constant))
	}
	if p.below == nil {
		return product(p.above)
	}
	return algebra.Binary(algebra.Div, product(p.above), product(p.below))
}
