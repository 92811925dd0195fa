package practice

import (
	"slices"
	"strings"

	"letx/core/algebra"
	"letx/core/quantity"
	"letx/core/text/wordlist"
)

// An edit is a small change to an equation, which undoes a common mistake.
type edit struct {
	finding Finding
	changed algebra.Equation
	around  *algebra.Expr // the part that was at fault
	cues    wordlist.Set  // words that, in its sentence, make the mistake a reversed comparison
}

// repair looks for the one edit that makes the lines right, with the unknowns as the student meant them.
func (p *Problem) repair(lines []line, meant map[string]int, farthest rank) (Mark, bool) {
	const mostEdits = 400
	system := systemOf(lines)
	if expanded, err := algebra.Expand(system, system.Variables()); err != nil ||
		slices.ContainsFunc(expanded.Zero, func(p algebra.Poly) bool { return p.Degree(algebra.MaxVariables) > 4 }) {
		return Mark{}, false // far from anything right, and slow to solve
	}
	tried := 0
	for _, edits := range []func(algebra.Equation) []edit{p.unitEdits, reversals, exchanges, p.otherEdits} {
		for i, l := range lines {
			for _, e := range edits(l.Equation) {
				if tried++; tried > mostEdits {
					return Mark{}, false
				}
				mended := slices.Clone(lines)
				mended[i].Equation = e.changed
				if p.mends(mended, meant, farthest) {
					return p.describe(l, e), true
				}
			}
		}
	}
	return Mark{}, false
}

func (p *Problem) mends(lines []line, meant map[string]int, farthest rank) bool {
	system := systemOf(lines)
	points, _ := solve(system)
	found := p.fitAt(system, system, points, farthest)
	if found == nil || !found.answers && (p.missing(found.uses) >= 0 || !slices.ContainsFunc(lines, func(l line) bool { return !isCalculation(l) }) && !found.unknowns) {
		return false
	}
	for name, place := range meant {
		if at, ok := found.things[name]; !ok || !p.same(at, place) {
			return false
		}
	}
	return true
}

func (p *Problem) describe(l line, e edit) Mark {
	mark := Mark{Verdict: Wrong, Finding: e.finding, Equation: l.typed}
	about := p.about(e.changed)
	local := uses(p.stated, algebra.Equation{Left: e.around})
	if local&p.needed != 0 {
		local &= p.needed
	}
	if e.cues != nil {
		for _, q := range slices.Concat(local.members(), about.members()) {
			if cue := p.cue(q, e.cues); cue != "" && (local.has(only(q)) || local == 0) {
				mark.Finding, mark.Detail, mark.Quote = Reversed, cue, p.quote(only(q))
				return mark
			}
		}
	}
	switch {
	case e.finding == Stray:
		mark.Detail = e.around.String()
	case e.finding == Needless && local != 0:
		mark.Detail, about = p.spelled(local.members()[0]), local
	case local != 0 && e.finding != MixedUnit:
		about = local
	}
	mark.Quote = p.quote(about)
	return mark
}

// cue returns the words that make a comparison of a quantity, as in "5 less than" and "exceeds it by 5".
func (p *Problem) cue(q int, cues wordlist.Set) string {
	const reach = 3
	own, s := p.quantities[q], p.doc.Sentences[p.sentenceOf(q)]
	for _, window := range [][2]int{{own.First, own.End + reach}, {own.First - 2*reach, own.First}} {
		for at := max(window[0], s.First); at < min(window[1], s.End); at++ {
			word := p.doc.Tokens[at].Word
			if at+1 < s.End && cues[word+" "+p.doc.Tokens[at+1].Word] && (at >= own.First || p.doc.Tokens[own.First-1].Word == "by") {
				return word + " " + p.doc.Tokens[at+1].Word
			} else if cues[word] && (at >= own.First || p.doc.Tokens[own.First-1].Word == "by") {
				if strings.HasSuffix(word, "er") || word == "more" || word == "less" {
					return word + " than"
				}
				return word
			}
		}
	}
	return ""
}

// editsOf makes an edit for each thing that change gives for each node.
func editsOf(eq algebra.Equation, change func(e *algebra.Expr, add func(Finding, wordlist.Set, *algebra.Expr))) (edits []edit) {
	algebra.System{eq}.Walk(func(e *algebra.Expr) {
		change(e, func(finding Finding, cues wordlist.Set, with *algebra.Expr) {
			edits = append(edits, edit{finding, algebra.Equation{Left: graft(eq.Left, e, with), Right: graft(eq.Right, e, with)}, e, cues})
		})
	})
	return edits
}

func graft(tree, old, with *algebra.Expr) *algebra.Expr {
	switch {
	case tree == old:
		return with
	case tree == nil || tree.Left == nil:
		return tree
	}
	return algebra.Binary(tree.Op, graft(tree.Left, old, with), graft(tree.Right, old, with))
}

// unitEdits put all the numbers in the story's working units, or else one of them in another unit.
func (p *Problem) unitEdits(eq algebra.Equation) (edits []edit) {
	finding := func(q int) Finding {
		if p.quantities[q].Unit == "%" {
			return Percent
		}
		return MixedUnit
	}
	var all edit
	all.changed = algebra.System{eq}.Replace(func(e *algebra.Expr) *algebra.Expr {
		at := slices.IndexFunc(p.quantities, func(q quantity.Quantity) bool {
			return e.Op == algebra.Num && q.Value.Cmp(e.Value) == 0 && q.Amount.Cmp(e.Value) != 0
		})
		if at < 0 {
			return e
		}
		all.finding, all.around = finding(at), e
		return algebra.Rat(p.quantities[at].Amount)
	})[0]
	if all.around != nil {
		edits = append(edits, all)
	}
	return append(edits, editsOf(eq, func(e *algebra.Expr, add func(Finding, wordlist.Set, *algebra.Expr)) {
		if e.Op != algebra.Num {
			return
		}
		for _, q := range uses(p.stated, algebra.Equation{Left: e}).members() {
			for _, form := range p.forms[q] {
				if form.Cmp(e.Value) != 0 && p.quantities[q].Form != quantity.Fraction {
					add(finding(q), nil, algebra.Rat(form))
				}
			}
		}
	})...)
}

func reversals(eq algebra.Equation) []edit {
	return editsOf(eq, func(e *algebra.Expr, add func(Finding, wordlist.Set, *algebra.Expr)) {
		left, right := e.Left, e.Right
		switch e.Op {
		case algebra.Sub:
			add(Order, gapWords, algebra.Binary(algebra.Sub, right, left))
			add(Operation, gapWords, algebra.Binary(algebra.Add, left, right))
		case algebra.Add:
			add(Operation, gapWords, algebra.Binary(algebra.Sub, left, right))
			add(Operation, gapWords, algebra.Binary(algebra.Sub, right, left))
		case algebra.Div:
			add(Order, nil, algebra.Binary(algebra.Div, right, left))
			add(Operation, multipleWords, algebra.Binary(algebra.Mul, left, right))
		case algebra.Mul:
			add(Operation, multipleWords, algebra.Binary(algebra.Div, right, left))
			add(Operation, multipleWords, algebra.Binary(algebra.Div, left, right))
		}
	})
}

// exchanges swap two unknowns, or two numbers.
func exchanges(eq algebra.Equation) (edits []edit) {
	var leaves []*algebra.Expr
	algebra.System{eq}.Walk(func(e *algebra.Expr) {
		if e.Left == nil && !slices.ContainsFunc(leaves, func(other *algebra.Expr) bool { return other.String() == e.String() }) {
			leaves = append(leaves, e)
		}
	})
	for i, a := range leaves {
		for _, b := range leaves[:i] {
			if a.Op != b.Op {
				continue
			}
			changed := algebra.System{eq}.Replace(func(e *algebra.Expr) *algebra.Expr {
				switch e.String() {
				case a.String():
					return b
				case b.String():
					return a
				}
				return e
			})
			edits = append(edits, edit{Exchanged, changed[0], algebra.Binary(algebra.Add, a, b), nil})
		}
	}
	return edits
}

// otherEdits move brackets, change an operation for an unrelated one, or put one of the story's numbers in.
func (p *Problem) otherEdits(eq algebra.Equation) []edit {
	isSum := func(e *algebra.Expr) bool { return e.Op == algebra.Add || e.Op == algebra.Sub }
	unused := p.needed &^ uses(p.stated, eq)
	return editsOf(eq, func(e *algebra.Expr, add func(Finding, wordlist.Set, *algebra.Expr)) {
		left, right := e.Left, e.Right
		switch {
		case isSum(e) && left.Op == algebra.Mul: // 3x + 5 for 3(x + 5)
			add(Brackets, nil, algebra.Binary(algebra.Mul, left.Left, algebra.Binary(e.Op, left.Right, right)))
		case e.Op == algebra.Mul && isSum(right):
			add(Brackets, nil, algebra.Binary(right.Op, algebra.Binary(algebra.Mul, left, right.Left), right.Right))
		}
		switch {
		case isSum(e) && (right.Op == algebra.Mul || right.Op == algebra.Div): // x + 5/3 for (x + 5)/3
			add(Brackets, nil, algebra.Binary(right.Op, algebra.Binary(e.Op, left, right.Left), right.Right))
		case (e.Op == algebra.Mul || e.Op == algebra.Div) && isSum(left):
			add(Brackets, nil, algebra.Binary(left.Op, left.Left, algebra.Binary(e.Op, left.Right, right)))
		}
		for _, op := range []algebra.Op{algebra.Add, algebra.Sub, algebra.Mul, algebra.Div} {
			if e.Op >= algebra.Add && e.Op != algebra.Pow && isSum(e) != (op <= algebra.Sub) {
				add(Operation, nil, algebra.Binary(op, left, right))
			}
		}
		if e.Op != algebra.Num {
			return
		}
		finding := Misfit
		if from := uses(p.stated, algebra.Equation{Left: e}); from == 0 {
			finding = Stray
		} else if from&p.needed == 0 {
			finding = Needless
		}
		for _, q := range unused.members() {
			for _, form := range p.forms[q] {
				add(finding, nil, algebra.Rat(form))
			}
		}
	})
}
