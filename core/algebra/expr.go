package algebra

import (
	"math/big"
	"slices"
)

// Op says what an Expr node is.
type Op uint8

// The kinds of node. Neg and Sqrt have a Left only; the rest after Var have both operands.
const (
	Num Op = iota
	Var
	Neg
	Sqrt
	Add
	Sub
	Mul
	Div
	Pow
)

// Expr is an expression in the shape that it was written. Nodes are shared, so never change one.
type Expr struct {
	Op          Op
	Left, Right *Expr

	Name  string   // of a Var
	Value *big.Rat // of a Num; may be negative or a fraction

	// Fraction asks that a Num be shown as 1/2 although 0.5 would be exact too.
	Fraction bool
	// Source ties a Num to the text that it came from: 1 for the first quantity, 0 for none.
	Source int
}

// Equation states that two expressions are equal.
type Equation struct{ Left, Right *Expr }

// System is a list of equations that hold together.
type System []Equation

// Rat returns the number r as an expression.
func Rat(r *big.Rat) *Expr { return &Expr{Op: Num, Value: r} }

// Int returns the number n as an expression.
func Int(n int64) *Expr { return Rat(big.NewRat(n, 1)) }

// Variable returns the variable of that name.
func Variable(name string) *Expr { return &Expr{Op: Var, Name: name} }

// Binary returns left op right.
func Binary(op Op, left, right *Expr) *Expr { return &Expr{Op: op, Left: left, Right: right} }

// Walk calls visit on every node of e, leaves in written order.
func (e *Expr) Walk(visit func(*Expr)) {
	if e == nil {
		return
	}
	visit(e)
	e.Left.Walk(visit)
	e.Right.Walk(visit)
}

// Replace returns a copy of e with each number and variable replaced by what leaf gives for it.
func (e *Expr) Replace(leaf func(*Expr) *Expr) *Expr {
	switch {
	case e == nil:
		return nil
	case e.Op == Num || e.Op == Var:
		return leaf(e)
	}
	return Binary(e.Op, e.Left.Replace(leaf), e.Right.Replace(leaf))
}

// Walk calls visit on every node of s, leaves in written order.
func (s System) Walk(visit func(*Expr)) {
	for _, eq := range s {
		eq.Left.Walk(visit)
		eq.Right.Walk(visit)
	}
}

// Replace returns a copy of s with each number and variable replaced by what leaf gives for it.
func (s System) Replace(leaf func(*Expr) *Expr) System {
	out := make(System, len(s))
	for i, eq := range s {
		out[i] = Equation{eq.Left.Replace(leaf), eq.Right.Replace(leaf)}
	}
	return out
}

// Variables lists the variables of s in the order that they first appear.
func (s System) Variables() []string {
	var names []string
	s.Walk(func(e *Expr) {
		if e.Op == Var && !slices.Contains(names, e.Name) {
			names = append(names, e.Name)
		}
	})
	return names
}
