package ui

import (
	"strings"
	"unicode/utf8"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"letx/core/algebra"
)

// The MathML here asks nothing of a maths font, which most phones lack: no stretched brackets, and no letters from
// the mathematical alphabets. The style sheet slants the variables and scales the tall brackets.

const (
	minus          = "−"
	invisibleTimes = "\u2062"
)

var operators = map[algebra.Op]string{algebra.Add: "+", algebra.Sub: minus, algebra.Mul: "×"}

func math(children ...g.Node) g.Node {
	return g.El("math", g.Attr("displaystyle", "true"), g.Group(children))
}

func row(children ...g.Node) g.Node { return g.El("mrow", children...) }
func number(digits string) g.Node   { return g.El("mn", g.Text(digits)) }

// The form of an operator is given because a row that can wrap begins with its operator.
func infix(sign string) g.Node  { return g.El("mo", g.Attr("form", "infix"), g.Text(sign)) }
func prefix(sign string) g.Node { return g.El("mo", g.Attr("form", "prefix"), g.Text(sign)) }

func variable(name string) g.Node {
	return g.El("mi", g.Attr("mathvariant", "normal"), g.Text(name))
}

// fraction states the thickness of the bar, which a font that is not made for mathematics may give as nothing.
func fraction(top, bottom g.Node) g.Node {
	return g.El("mfrac", g.Attr("linethickness", "1px"), top, bottom)
}

// equation lays eq out as a list of terms, between which a narrow screen may break the line.
func (m marks) equation(eq algebra.Equation) g.Node {
	return math(m.terms(nil, eq.Left), m.terms(infix("="), eq.Right))
}

func (m marks) terms(lead g.Node, e *algebra.Expr) g.Node {
	if e.Op != algebra.Add && e.Op != algebra.Sub {
		return row(lead, m.expr(e))
	}
	return g.Group{m.terms(lead, e.Left), row(infix(operators[e.Op]), m.right(e))}
}

// expr returns exactly one element, as the parts of a fraction or a power must be.
func (m marks) expr(e *algebra.Expr) g.Node {
	switch e.Op {
	case algebra.Num:
		if class := m.class(e.Source); class != "" {
			return row(h.Class(class), numeral(e.Numeral()))
		}
		return numeral(e.Numeral())
	case algebra.Var:
		return variable(e.Name)
	case algebra.Neg:
		return row(prefix(minus), m.left(e))
	case algebra.Sqrt:
		return g.El("msqrt", m.expr(e.Left))
	case algebra.Div:
		return fraction(m.expr(e.Left), m.expr(e.Right))
	case algebra.Pow:
		return g.El("msup", m.left(e), m.expr(e.Right))
	}
	sign := infix(operators[e.Op])
	if e.Juxtaposed() || followsLetter(e) {
		// The spaces are stated because browsers differ on whether this operator has any.
		sign = g.El("mo", g.Attr("lspace", "0"), g.Attr("rspace", gap(e.Right)), g.Text(invisibleTimes))
	}
	return row(m.left(e), sign, m.right(e))
}

// followsLetter reports whether e is a product such as xy or 6x(x + 5), which needs its sign only in typed text.
func followsLetter(e *algebra.Expr) bool {
	last := e.Left
	if last.Op == algebra.Mul {
		last = last.Right
	}
	letter := func(e *algebra.Expr) bool { return e.Op == algebra.Var && len(e.Name) == 1 }
	sum := e.Right.Op == algebra.Add || e.Right.Op == algebra.Sub
	return e.Op == algebra.Mul && letter(last) && (sum || letter(e.Right) && e.Right.Name != last.Name)
}

// gap keeps a number apart from a variable that is a word: 9 adults, but 9x.
func gap(factor *algebra.Expr) string {
	if utf8.RuneCountInString(factor.Name) > 1 {
		return "0.25em"
	}
	return "0.06em"
}

func numeral(s string) g.Node {
	if magnitude, negative := strings.CutPrefix(s, "-"); negative {
		return row(prefix(minus), numeral(magnitude))
	}
	if top, bottom, ok := strings.Cut(s, "/"); ok {
		return fraction(number(top), number(bottom))
	}
	return number(s)
}

// left and right drop the brackets that only a fraction written on one line needs.
func (m marks) left(e *algebra.Expr) g.Node {
	return m.operand(e.Left, e.BracketsLeft() && (e.Op == algebra.Pow || !stacked(e.Left)))
}

func (m marks) right(e *algebra.Expr) g.Node {
	return m.operand(e.Right, e.BracketsRight() && !stacked(e.Right))
}

func (m marks) operand(e *algebra.Expr, brackets bool) g.Node {
	if !brackets {
		return m.expr(e)
	}
	tall := false
	e.Walk(func(part *algebra.Expr) { tall = tall || quotient(part) })
	bracket := func(sign string) g.Node {
		return g.El("mo", g.Attr("stretchy", "false"), g.If(tall, h.Class("tall")), g.Text(sign))
	}
	return row(bracket("("), m.expr(e), bracket(")"))
}

func quotient(e *algebra.Expr) bool {
	return e.Op == algebra.Div || e.Op == algebra.Num && strings.Contains(e.Numeral(), "/")
}

// stacked reports whether e is drawn as one fraction with no sign in front.
func stacked(e *algebra.Expr) bool {
	return quotient(e) && (e.Op == algebra.Div || e.Value.Sign() > 0)
}
