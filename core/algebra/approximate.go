package algebra

import "math"

// Approximate returns the value of e in floats, asking value for that of each variable.
func Approximate(e *Expr, value func(name string) float64) float64 {
	switch e.Op {
	case Num:
		return Float(e.Value)
	case Var:
		return value(e.Name)
	case Neg:
		return -Approximate(e.Left, value)
	case Sqrt:
		return math.Sqrt(Approximate(e.Left, value))
	}
	left, right := Approximate(e.Left, value), Approximate(e.Right, value)
	switch e.Op {
	case Add:
		return left + right
	case Sub:
		return left - right
	case Mul:
		return left * right
	case Div:
		return left / right
	}
	return math.Pow(left, right)
}
