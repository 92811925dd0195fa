package work

import (
	"math/big"

	"letx/core/algebra"
)

// maxOperations is the longest calculation that is shown an operation at a time.
const maxOperations = 16

var operations = map[algebra.Op]Kind{
	algebra.Add: Add, algebra.Sub: Subtract, algebra.Mul: Multiply, algebra.Div: Divide, algebra.Pow: Power, algebra.Sqrt: Root,
}

type calculator struct {
	notation
	moves []Move
}

// Calculate works out e, which has no unknown and comes to result, one operation a move.
// Each move writes a true statement such as 5 + 19 = 24.
func Calculate(e, result *algebra.Expr) []Move {
	whole := algebra.System{{Left: e, Right: algebra.Int(0)}}
	c := calculator{notation: notation{fractions: result.Fraction || isFraction(result) && InFractions(whole)}}
	if c.stuck = size(whole) > maxSize; !c.stuck {
		c.fractions = c.fractions || e.Op != algebra.Div && InFractions(whole)
		c.reduce(e, true)
	}
	if c.stuck || len(c.moves) == 0 || len(c.moves) > maxOperations {
		return []Move{{Kind: WorkOut, After: []*Line{NewLine(e, result)}}}
	}
	return c.moves
}

func (c *calculator) say(kind Kind, left, right *algebra.Expr) {
	c.moves = append(c.moves, Move{Kind: kind, After: []*Line{NewLine(left, right)}})
}

// reduce returns the number that e comes to.
func (c *calculator) reduce(e *algebra.Expr, last bool) *algebra.Expr {
	if e == nil || e.Left == nil || c.stuck {
		return e
	}
	step := c.operands(e)
	value := Value(step)
	if c.stuck = c.stuck || value == nil; c.stuck {
		return e
	}
	result := c.num(value)
	switch {
	case e.Op == algebra.Neg:
		return result
	case e.Op == algebra.Div && !last && isFraction(result) && isWhole(step.Left) && isWhole(step.Right) &&
		step.Right.Value.Num().Cmp(value.Denom()) == 0:
		return result // 2/3 is a number already
	case e.Op == algebra.Div && isFraction(step.Right):
		turned := algebra.Binary(algebra.Mul, step.Left, &algebra.Expr{Op: algebra.Num, Value: over(one, step.Right.Value), Fraction: true})
		c.say(Reciprocal, step, turned)
		step = turned
	case isSum(e):
		step = c.commonDenominator(step)
	}
	c.say(operations[step.Op], step, result)
	return result
}

// operands works out what e operates on. A list of numbers to add stays one operation.
func (c *calculator) operands(e *algebra.Expr) *algebra.Expr {
	if e.Op == algebra.Add && e.Left.Op == algebra.Add {
		return algebra.Binary(e.Op, c.operands(e.Left), c.reduce(e.Right, false))
	}
	return algebra.Binary(e.Op, c.reduce(e.Left, false), c.reduce(e.Right, false))
}

// commonDenominator rewrites a sum of unlike fractions.
func (c *calculator) commonDenominator(e *algebra.Expr) *algebra.Expr {
	common, fractions, plain := big.NewInt(1), false, true
	e.Walk(func(e *algebra.Expr) {
		if e.Op == algebra.Num {
			common, fractions = lcm(common, e.Value.Denom()), fractions || isFraction(e)
			plain = plain && e.Value.Sign() > 0 && (e.Value.IsInt() || isFraction(e))
		}
	})
	if !fractions || !plain {
		return e
	}
	below := new(big.Rat).SetInt(common)
	rewritten := e.Replace(func(e *algebra.Expr) *algebra.Expr {
		if e.Value.Denom().Cmp(common) == 0 {
			return e
		}
		return algebra.Binary(algebra.Div, algebra.Rat(times(e.Value, below)), algebra.Rat(below))
	})
	if !same(rewritten, e) {
		c.say(CommonDenominator, e, rewritten)
	}
	return rewritten
}
