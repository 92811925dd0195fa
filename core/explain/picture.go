package explain

import (
	"math"
	"math/big"
	"slices"

	"letx/core/algebra"
	"letx/core/explain/work"
)

// Picture is what to draw beside the steps: either lines or bars.
type Picture struct {
	// Lines are the two equations of a system. They meet at Point, whose coordinates are the unknowns named by Axes.
	Lines []Line   `json:"lines,omitempty"`
	Axes  []string `json:"axes,omitempty"`
	Point []Amount `json:"point,omitempty"`

	// Bars are parts that add up to Total.
	Bars  []Bar  `json:"bars,omitempty"`
	Total Amount `json:"total,omitzero"`
}

// Line is A·x + B·y = C.
type Line struct {
	A float64 `json:"a"`
	B float64 `json:"b"`
	C float64 `json:"c"`
}

// Amount is a number in a picture.
type Amount struct {
	Text   string  `json:"text"`
	Number float64 `json:"number"`
	Source int     `json:"-"` // as in algebra.Expr
}

// Bar is one part of a whole.
type Bar struct {
	Amount
	Label string `json:"label,omitempty"`
	Boxes int    `json:"boxes,omitempty"` // in a ratio, how many equal boxes it is made of
}

// Past these a picture is too crowded or too lopsided to read.
const (
	maxBars     = 4
	maxBoxes    = 16
	maxLopsided = 12
	maxNumeral  = 9
	maxSize     = 1e9
)

// Draw returns the picture of a solution, after Name, or nil if none would help.
func (s *Solution) Draw() *Picture {
	if s.Story != nil {
		if p := s.bars(); p != nil && p.readable() {
			return p
		}
	}
	return s.lines()
}

func amountOf(e *algebra.Expr) Amount { return Amount{e.String(), evaluate(e), e.Source} }

func (p *Picture) readable() bool {
	return len(p.Bars) >= 2 && len(p.Bars) <= maxBars && len(p.Total.Text) <= maxNumeral && !slices.ContainsFunc(p.Bars, func(b Bar) bool {
		return b.Number <= 0 || b.Number*maxLopsided < p.Total.Number || len(b.Text) > maxNumeral
	})
}

// addends lists the terms of a sum in which nothing is subtracted.
func addends(e *algebra.Expr) []*algebra.Expr {
	if e.Op == algebra.Add {
		return append(addends(e.Left), addends(e.Right)...)
	}
	return []*algebra.Expr{e}
}

func (s *Solution) bars() *Picture {
	if e := s.calculation(); e != nil {
		parts, total := addends(e), s.Answers[0].Exact
		if e.Op == algebra.Sub {
			parts, total = []*algebra.Expr{e.Right, total}, e.Left
		}
		if total.Op != algebra.Num {
			return nil
		}
		p := &Picture{Total: amountOf(total)}
		for _, part := range parts {
			if part.Op != algebra.Num {
				return nil
			}
			p.Bars = append(p.Bars, Bar{Amount: amountOf(part)})
		}
		return p
	}
	// With prices or percents in another equation, the parts are not what makes the problem hard.
	if s.isWeighted() && len(s.Unknowns) > 1 {
		return nil
	}
	for _, eq := range s.System {
		sum, total := eq.Left, eq.Right
		if work.IsConstant(sum) {
			sum, total = total, sum
		}
		if p := s.parts(addends(sum), total); p != nil {
			return p
		}
	}
	return nil
}

func (s *Solution) isWeighted() bool {
	scaled := func(e *algebra.Expr) bool { return e.Op == algebra.Mul && !work.IsConstant(e) }
	return slices.ContainsFunc(s.System, func(eq algebra.Equation) bool {
		return eq.Left.Op == algebra.Add && scaled(eq.Left.Left) && scaled(eq.Left.Right)
	})
}

// parts draws unknowns, or multiples of one, that add up to a number.
func (s *Solution) parts(parts []*algebra.Expr, total *algebra.Expr) *Picture {
	if total.Op != algebra.Num {
		return nil
	}
	p, names := &Picture{Total: amountOf(total)}, s.System.Variables()
	var values []*big.Rat
	for _, part := range parts {
		value, bar := work.Value(s.fill(part, s.Unknowns)), Bar{Label: part.String()}
		switch {
		case value == nil || value.Sign() <= 0:
			return nil
		case part.Op == algebra.Var:
			if name := s.names.Unknowns[slices.Index(names, part.Name)]; name.Phrase != "" {
				bar.Label = name.Label()
			}
		case part.Op != algebra.Mul || part.Left.Op != algebra.Num || part.Right.Op != algebra.Var || len(names) > 1:
			return nil
		}
		bar.Amount, values = amountOf(algebra.Rat(value)), append(values, value)
		p.Bars = append(p.Bars, bar)
	}
	if box := s.box(values); box != nil {
		for i, value := range values {
			p.Bars[i].Boxes = int(new(big.Rat).Quo(value, box).Num().Int64())
		}
	}
	return p
}

// box returns the share of which each part is a few, if the equations give the parts in a ratio.
func (s *Solution) box(values []*big.Rat) *big.Rat {
	// In a ratio nothing is added or subtracted, except in the one sum of the parts.
	sums := 0
	s.System.Walk(func(e *algebra.Expr) {
		if e.Op == algebra.Add || e.Op == algebra.Sub {
			sums++
		}
	})
	if sums != len(values)-1 {
		return nil
	}
	for n := int64(1); n <= maxBoxes; n++ {
		box, count, whole := new(big.Rat).Quo(values[0], big.NewRat(n, 1)), new(big.Rat), true
		for _, value := range values {
			share := new(big.Rat).Quo(value, box)
			whole = whole && share.IsInt()
			count.Add(count, share)
		}
		if count.Cmp(big.NewRat(maxBoxes, 1)) > 0 {
			break
		} else if whole {
			return box
		}
	}
	return nil
}

func (s *Solution) lines() *Picture {
	names := s.System.Variables()
	if len(s.System) != 2 || len(names) != 2 || s.wantsAll() {
		return nil
	}
	// The alphabet decides the axes, since y = 2x names y first.
	order := []int{0, 1}
	if names[0] > names[1] {
		order = []int{1, 0}
	}
	p := &Picture{}
	for _, i := range order {
		point := amountOf(s.Unknowns[i].Exact)
		if len(point.Text) > maxNumeral || math.Abs(point.Number) > maxSize {
			return nil
		}
		p.Axes, p.Point = append(p.Axes, names[i]), append(p.Point, point)
	}
	for _, eq := range s.System {
		a, b, c, ok := work.Linear(eq, p.Axes)
		// A line with one unknown is only a calculation in a story's clothes.
		if !ok || s.Story != nil && (a == 0 || b == 0) || a == 0 && b == 0 || max(math.Abs(a), math.Abs(b), math.Abs(c)) > maxSize*maxSize {
			return nil
		}
		p.Lines = append(p.Lines, Line{a, b, c})
	}
	return p
}
