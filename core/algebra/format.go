package algebra

import (
	"math/big"
	"strconv"
	"strings"
)

// maxPlaces is the longest decimal that reads better than its fraction.
const maxPlaces = 8

// FormatRat writes r exactly: as a decimal if a short one exists (4.7), else as a fraction (200/3).
func FormatRat(r *big.Rat) string {
	if r.IsInt() && r.Num().IsInt64() {
		return strconv.FormatInt(r.Num().Int64(), 10) // the usual case, and far cheaper
	}
	// Up to 15 digits survive in a float, whose shortest form is then the exact decimal.
	if above, below, ok := small(r); ok && 1e8%below != 0 {
		return strconv.FormatInt(above, 10) + "/" + strconv.FormatInt(below, 10)
	} else if ok && max(above, -above)/below < 1e6 {
		return strconv.FormatFloat(Float(r), 'f', -1, 64)
	}
	if places, exact := r.FloatPrec(); exact && places <= maxPlaces {
		return r.FloatString(places)
	}
	return r.RatString()
}

// Numeral writes the value of a Num, with its sign: "12", "-0.5" or "2/3".
func (e *Expr) Numeral() string {
	if e.Fraction {
		return e.Value.RatString()
	}
	return FormatRat(e.Value)
}

// How tightly each kind of node binds.
const (
	bindSum = iota
	bindProduct
	bindPower
	bindAtom
)

func (e *Expr) binding() int {
	switch e.Op {
	case Add, Sub:
		return bindSum
	case Mul, Div, Neg:
		return bindProduct
	case Pow:
		return bindPower
	case Num:
		if e.Value.Sign() < 0 || e.isQuotient() {
			return bindProduct
		}
	}
	return bindAtom
}

func (e *Expr) isQuotient() bool {
	return e.Op == Div || e.Op == Num && !e.Value.IsInt() && strings.Contains(e.Numeral(), "/")
}

// first returns the node with which e begins when written.
func (e *Expr) first() *Expr {
	for e.Op >= Add && !e.BracketsLeft() {
		e = e.Left
	}
	return e
}

func (e *Expr) startsNegative() bool {
	f := e.first()
	return f.Op == Neg || f.Op == Num && f.Value.Sign() < 0
}

// BracketsLeft reports whether e.Left needs brackets when e is written on one line.
func (e *Expr) BracketsLeft() bool {
	switch e.Op {
	case Neg:
		return e.Left.binding() == bindSum || e.Left.startsNegative()
	case Sqrt, Pow:
		return e.Left.binding() < bindAtom
	case Mul, Div:
		// 1/2x is read both ways, so a quotient that is a factor gets brackets.
		return e.Left.binding() == bindSum || e.Left.isQuotient()
	}
	return false
}

// BracketsRight reports whether e.Right needs brackets when e is written on one line.
func (e *Expr) BracketsRight() bool {
	if e.Op < Add {
		return false
	}
	right := e.Right.binding()
	switch {
	case e.Right.startsNegative():
		return true
	case e.Op == Add || e.Op == Sub:
		return right == bindSum
	case e.Op == Pow:
		return right < bindAtom
	}
	return right <= bindProduct
}

// Juxtaposed reports whether e is a product that is written without a sign, as 9x and 2(x + 3) are.
func (e *Expr) Juxtaposed() bool {
	if e.Op != Mul {
		return false
	}
	last := e.Left
	if !e.BracketsLeft() {
		for last.Op == Neg && !last.BracketsLeft() {
			last = last.Left
		}
	}
	afterNumber := last.Op == Num || e.BracketsLeft()
	if e.BracketsRight() {
		// 2(1/2) would look like a mixed number.
		return e.Right.binding() == bindSum && (afterNumber || last.Op == Var && len(last.Name) == 1)
	}
	next := e.Right.first()
	return afterNumber && (next.Op == Var || next.Op == Sqrt)
}

// String writes e so that Parse reads the same value back. It is plain ASCII apart from √.
func (e *Expr) String() string {
	var b strings.Builder
	e.write(&b, false)
	return b.String()
}

var signs = [...]string{Neg: "-", Sqrt: "√", Add: " + ", Sub: " - ", Mul: " * ", Div: "/", Pow: "^"}

func (e *Expr) write(b *strings.Builder, brackets bool) {
	if brackets {
		b.WriteByte('(')
		defer b.WriteByte(')')
	}
	switch e.Op {
	case Num:
		b.WriteString(e.Numeral())
	case Var:
		b.WriteString(e.Name)
	case Neg, Sqrt:
		b.WriteString(signs[e.Op])
		e.Left.write(b, e.BracketsLeft())
	default:
		e.Left.write(b, e.BracketsLeft())
		if !e.Juxtaposed() {
			b.WriteString(signs[e.Op])
		}
		e.Right.write(b, e.BracketsRight())
	}
}

func (eq Equation) String() string {
	var b strings.Builder
	b.Grow(48)
	eq.Left.write(&b, false)
	b.WriteString(" = ")
	eq.Right.write(&b, false)
	return b.String()
}

// Strings writes each equation of s.
func (s System) Strings() []string {
	out := make([]string, len(s))
	for i, eq := range s {
		out[i] = eq.String()
	}
	return out
}

func (s System) String() string { return strings.Join(s.Strings(), "; ") }
