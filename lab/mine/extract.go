package mine

import (
	"slices"
	"strings"

	"letx/core/algebra"
)

// result names the unknown of a calculation that has none, such as "cost = 3 * 4" or "3 * 4 = 12".
const result = "?"

// extract returns the equations among the tokens, from the top.
func extract(ts tokens) algebra.System {
	var equations algebra.System
	all := runs(ts)
	for i, run := range all {
		// Arithmetic needs no equals sign if its value can follow: "Translate. 160 ÷ 8. Simplify. 20".
		if !slices.ContainsFunc(run, isEquals) && i+1 < len(all) {
			if e := parse(run); e != nil && !hasUnknown(e) && !isNumeral(e) {
				equations = append(equations, algebra.Equation{Left: algebra.Variable(result), Right: e})
			}
		}
		for _, chain := range chains(run) {
			equations = append(equations, links(chain)...)
		}
	}
	return equations
}

// runs returns the stretches of mathematics. One also ends where a number follows an operand, as after a lost line break.
func runs(ts tokens) []tokens {
	var all []tokens
	start := 0
	for i := 0; i <= len(ts); i++ {
		t, before := ts.at(i), ts.at(i-1)
		if t.isMath() && (t.kind != number || !before.endsOperand()) {
			continue
		}
		if run := ts[start:i]; len(run) > 0 {
			if ts.at(start-1).kind == word && run[0].text == "-" && slices.ContainsFunc(run, isEquals) {
				run = slices.Concat(tokens{{foreign, "…"}}, run) // the rest of "price - 5 = 7"
			}
			all = append(all, run)
		}
		if start = i + 1; t.isMath() {
			start = i
		}
	}
	return all
}

func isEquals(t token) bool { return t.kind == equals }

// A chain is the sides of a = b = c. One that cannot be read is nil.
type chain []*algebra.Expr

// chains cuts a run at its equals signs, and where a side is really the end of one line and the start of the next.
func chains(run tokens) []chain {
	var sides []tokens
	for at := slices.IndexFunc(run, isEquals); at >= 0; at = slices.IndexFunc(run, isEquals) {
		sides, run = append(sides, run[:at]), run[at+1:]
	}
	sides = append(sides, run)
	var all []chain
	current := chain{parse(sides[0])}
	for i := 1; i < len(sides); i++ {
		side := sides[i]
		if i+1 < len(sides) {
			if at := lineBreak(current[len(current)-1], side, parse(sides[i+1])); at > 0 {
				all, current = append(all, append(current, parse(side[:at]))), nil
				side = side[at:]
			}
		}
		current = append(current, parse(side))
	}
	return append(all, current)
}

// lineBreak finds the lost break in the middle side of "5 x = 40 x = 8", or returns 0. A break is believed if the
// equations round it agree, and otherwise if it leaves no unknown that the side before did not have.
func lineBreak(before *algebra.Expr, side tokens, after *algebra.Expr) int {
	if whole := parse(side); len(side) > maxSide || agree(before, whole, whole, after) {
		return 0
	}
	likeliest := 0
	for at := 1; at < len(side); at++ {
		if !side[at-1].endsOperand() || !side[at].startsOperand() {
			continue
		}
		end, start := parse(side[:at]), parse(side[at:])
		if agree(before, end, start, after) {
			return at
		}
		if end != nil && start != nil && (likeliest == 0 || at == len(side)-1) {
			likeliest = at
		}
	}
	return likeliest
}

// agree reports whether a = b and c = d, in one unknown, have a solution in common.
func agree(a, b, c, d *algebra.Expr) bool {
	if a == nil || b == nil || c == nil || d == nil {
		return false
	}
	both := algebra.System{{Left: a, Right: b}, {Left: c, Right: d}}
	if len(both.Variables()) != 1 {
		return false
	}
	solutions, err := algebra.Solve(both, both.Variables())
	return err == nil && !solutions[0][0].IsZero()
}

// parse reads a side, less the brackets that belong to the prose round it.
func parse(side tokens) *algebra.Expr {
	depth := 0
	for i, t := range side {
		switch t.kind {
		case open:
			depth++
		case shut:
			depth--
		}
		if depth < 0 {
			if i+1 < len(side) {
				return nil
			}
			side = side[:i]
		}
	}
	if depth > 0 && side[len(side)-1].kind == open {
		side = side[:len(side)-1]
	} else if depth > 0 && side[0].kind == open {
		side = side[1:]
	}
	if len(side) == 0 || side[0].text == "+" {
		return nil
	}
	var b strings.Builder
	for i, t := range side {
		if t.kind == foreign {
			return nil
		}
		if b.WriteString(t.text); t.kind != number || side.at(i+1).kind != letter {
			b.WriteByte(' ')
		}
	}
	e, err := algebra.ParseExpr(b.String())
	if err != nil {
		return nil
	}
	return e
}

// links turns a chain into equations. A side that is arithmetic alone is equated with the last side before it that
// has an unknown, and with the result: what stands before it may be a formula that the engine can do nothing with.
func links(c chain) algebra.System {
	if len(c) < 2 {
		return nil
	}
	var equations algebra.System
	var subject *algebra.Expr
	for i, side := range c {
		switch {
		case side == nil:
			subject = nil
		case hasUnknown(side):
			if i > 0 && c[i-1] != nil {
				equations = append(equations, algebra.Equation{Left: c[i-1], Right: side})
			}
			subject = side
		default:
			if subject != nil {
				equations = append(equations, algebra.Equation{Left: subject, Right: side})
			}
			// A bare number only states, and the engine would confirm nothing.
			if !isNumeral(side) && (i+1 == len(c) || c[i+1] == nil || !hasUnknown(c[i+1])) {
				equations = append(equations, algebra.Equation{Left: algebra.Variable(result), Right: side})
			}
		}
	}
	return equations
}

func isNumeral(e *algebra.Expr) bool {
	return e.Op == algebra.Num || e.Op == algebra.Neg && isNumeral(e.Left)
}

func hasUnknown(e *algebra.Expr) bool { return len(algebra.System{{Left: e}}.Variables()) > 0 }
