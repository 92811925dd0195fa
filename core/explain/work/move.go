package work

import "letx/core/algebra"

// Kind names a move.
type Kind string

// The moves on one equation. The comments say what Move.With holds.
const (
	WorkOut       Kind = "work-out"
	Simplify      Kind = "simplify"
	Expand        Kind = "expand"
	Collect       Kind = "collect"
	Swap          Kind = "swap"
	AddTo         Kind = "add-to-both"        // what is added
	SubtractFrom  Kind = "subtract-from-both" // what is subtracted
	MultiplyBy    Kind = "multiply-both"      // the factor
	DivideBy      Kind = "divide-both"        // the divisor
	Clear         Kind = "clear-denominators" // the common denominator
	CrossMultiply Kind = "cross-multiply"
	Rearrange     Kind = "rearrange"
	ToZero        Kind = "to-zero"
	Factor        Kind = "factor"
	ZeroProduct   Kind = "zero-product"
	SquareRoot    Kind = "square-root"
	Formula       Kind = "formula" // a, b and c
)

// The moves between equations.
const (
	Substitute        Kind = "substitute" // the unknown, and what takes its place
	Scale             Kind = "scale"      // the factor
	AddEquations      Kind = "add-equations"
	SubtractEquations Kind = "subtract-equations"
	FollowRoot        Kind = "follow-root" // the unknown and its value
	Outright          Kind = "solve"
)

// The moves that drop a root. With holds the unknown and the root that is dropped.
const (
	Exclude      Kind = "exclude-root"  // it makes a denominator zero
	DropNegative Kind = "drop-negative" // it makes some unknown negative
	DropFraction Kind = "drop-fraction" // it is not whole
	Choose       Kind = "choose-root"   // it may be as good as the other
)

// The moves of arithmetic.
const (
	Add               Kind = "add"
	Subtract          Kind = "subtract"
	Multiply          Kind = "multiply"
	Divide            Kind = "divide"
	Power             Kind = "power"
	Root              Kind = "root"
	CommonDenominator Kind = "common-denominator"
	Reciprocal        Kind = "reciprocal"
)

// Line is an equation on the board.
type Line struct {
	algebra.Equation
	Text string
	// Number is what the line is called by, as in "add (1) and (2)". It is 0 if no move names the line.
	Number int

	cited bool
}

// NewLine writes left = right.
func NewLine(left, right *algebra.Expr) *Line {
	eq := algebra.Equation{Left: left, Right: right}
	return &Line{Equation: eq, Text: eq.String()}
}

// Move is one line of working.
type Move struct {
	Kind          Kind
	With          []*algebra.Expr
	Before, After []*Line
	Either        bool // the lines of After are alternatives
	Turns         bool // it works on a line other than the one just written

	// Cases is all that is known after the move: one of these systems holds. Arithmetic has none.
	Cases []algebra.System
}

// maxMoves is more than four equations in four unknowns need.
const maxMoves = 80

// A board holds the equations as they stand, and the moves that led to them.
type board struct {
	notation
	lines []*Line
	moves []Move
	last  *Line // the line just written
	// divided is set once a denominator with an unknown has been cleared, which may let in false roots.
	divided bool
}

func (b *board) system() algebra.System {
	s := make(algebra.System, len(b.lines))
	for i, line := range b.lines {
		s[i] = line.Equation
	}
	return s
}

func (b *board) record(m Move) {
	if m.Cases == nil {
		m.Cases = []algebra.System{b.system()}
	}
	if b.moves = append(b.moves, m); len(b.moves) > maxMoves {
		b.stuck = true
	}
	b.last = m.After[0]
}

// rewrite replaces line i. A move that would look like no change is made without a word.
func (b *board) rewrite(i int, kind Kind, left, right *algebra.Expr, with ...*algebra.Expr) {
	old := b.lines[i]
	if b.stuck || same(old.Left, left) && same(old.Right, right) {
		return
	}
	line := NewLine(left, right)
	if line.Text == old.Text {
		old.Equation = line.Equation
		return
	}
	turns := old != b.last && len(b.lines) > 1
	old.cited = old.cited || turns
	b.lines[i] = line
	b.record(Move{Kind: kind, With: with, Before: []*Line{old}, After: []*Line{line}, Turns: turns})
}

// number gives the lines that are cited their numbers, which follow those of the given equations.
func (b *board) number(given int) {
	for _, m := range b.moves {
		if line := m.After[0]; line.cited {
			given++
			line.Number = given
		}
	}
}
