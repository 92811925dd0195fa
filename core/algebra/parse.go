package algebra

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// Parse reads equations as people type them: 2(x+3)=5x−1, or 0.05n + .1d = 2.35; n + d = 30.
// A line break, a semicolon, a comma or "and" ends an equation. Products run from left to right,
// so 1/2x is half of x.
func Parse(text string) (System, error) {
	// In x+y=10,200x=y the comma turns out to part two equations.
	system, err := parseWith(text, true, (*parser).system)
	if err != nil {
		var again *Error
		if system, again = parseWith(text, false, (*parser).system); again != nil {
			return nil, err
		}
	}
	return system, nil
}

// ParseExpr reads one expression.
func ParseExpr(text string) (*Expr, error) {
	e, err := parseWith(text, true, func(p *parser) *Expr {
		e := p.sum()
		p.finish()
		if p.next().kind != tokEnd {
			p.fail(Syntax, "only one expression may stand here")
		}
		return e
	})
	if err != nil {
		return nil, err
	}
	return e, nil
}

func parseWith[T any](text string, commas bool, rule func(*parser) T) (parsed T, err *Error) {
	if len(text) > longestText {
		return parsed, fail(TooComplex, "these equations are too long")
	}
	p := &parser{scanner: scanner{text: []rune(text), commas: commas}}
	if err := p.scan(); err != nil {
		return parsed, err
	}
	p.settleNames()
	return rule(p), p.err
}

// A parser descends recursively. After its first error it sees only the end of the text, so every rule returns.
type parser struct {
	scanner
	cursor, depth int
	err           *Error
}

func (p *parser) next() token {
	if p.err != nil {
		return token{kind: tokEnd}
	}
	return p.tokens[p.cursor]
}

func (p *parser) accept(kind rune) bool {
	if p.next().kind != kind {
		return false
	}
	p.cursor++
	return true
}

func (p *parser) fail(kind Kind, format string, args ...any) {
	if p.err == nil {
		p.err = p.errorAt(p.next().at, kind, format, args...)
	}
}

// settleNames makes X and x one unknown, and reads xy as a product where x and y also stand alone.
func (p *parser) settleNames() {
	spelling := map[string]string{}
	for _, t := range p.tokens {
		if t.kind == tokName {
			if lower := strings.ToLower(t.leaf.Name); spelling[lower] == "" || lower == t.leaf.Name {
				spelling[lower] = t.leaf.Name
			}
		}
	}
	var settled []token
	for _, t := range p.tokens {
		if t.kind != tokName {
			settled = append(settled, t)
			continue
		}
		lower := strings.ToLower(t.leaf.Name)
		names := strings.Split(lower, "")
		if slices.ContainsFunc(names, func(letter string) bool { return spelling[letter] == "" }) {
			names = []string{lower}
		}
		for _, name := range names {
			settled = append(settled, token{tokName, t.at, Variable(spelling[name])})
		}
	}
	p.tokens = settled
}

func (p *parser) system() System {
	var system System
	for p.skipBreaks(); p.next().kind != tokEnd; p.finish() {
		left := p.sum()
		if !p.accept('=') {
			p.unexpected("an equation needs an = sign")
		}
		system = append(system, Equation{left, p.sum()})
	}
	if system == nil {
		p.fail(Syntax, "there is no equation")
	}
	return system
}

func (p *parser) skipBreaks() {
	for p.next().kind == tokBreak {
		p.cursor++
	}
}

func (p *parser) finish() {
	if kind := p.next().kind; kind != tokBreak && kind != tokEnd {
		p.unexpected("each equation has one = sign; put the next equation on a line of its own")
	}
	p.skipBreaks()
}

// unexpected explains a token that cannot follow an expression.
func (p *parser) unexpected(otherwise string) {
	switch p.next().kind {
	case ')':
		p.fail(Syntax, "a bracket is closed that was never opened")
	case tokNumber, tokName:
		p.fail(Syntax, "a sign such as + or × is missing")
	default:
		p.fail(Syntax, "%s", otherwise)
	}
}

func (p *parser) sum() *Expr {
	e := p.product()
	for {
		switch {
		case p.accept('+'):
			e = Binary(Add, e, p.product())
		case p.accept('-'):
			e = Binary(Sub, e, p.product())
		default:
			return e
		}
	}
}

func (p *parser) product() *Expr {
	e := p.signed()
	for {
		switch {
		case p.accept('*') || p.juxtaposed():
			e = Binary(Mul, e, p.signed())
		case p.accept('/'):
			e = Binary(Div, e, p.signed())
		default:
			return e
		}
	}
}

// juxtaposed reports whether a factor follows without a sign. Words side by side are prose, not a product.
func (p *parser) juxtaposed() bool {
	next := p.next()
	if next.kind == tokEnd {
		return false
	}
	last := p.tokens[p.cursor-1]
	letter := func(t token) bool { return utf8.RuneCountInString(t.leaf.Name) == 1 }
	switch next.kind {
	case '(', '√':
		return true
	case tokName:
		return last.kind != tokName || letter(last) && letter(next)
	case tokNumber:
		return last.kind == ')'
	}
	return false
}

// signed is on every path of recursion, so it counts the depth.
func (p *parser) signed() *Expr {
	if p.depth > MaxDepth {
		p.fail(TooComplex, "an equation may have at most %d levels of nesting", MaxDepth)
	}
	p.depth++
	defer func() { p.depth-- }()
	switch {
	case p.accept('+'):
		return p.signed()
	case p.accept('-'):
		return &Expr{Op: Neg, Left: p.signed()}
	case p.accept('√'):
		return &Expr{Op: Sqrt, Left: p.signed()}
	}
	e := p.atom()
	if p.accept('^') {
		return Binary(Pow, e, p.signed())
	}
	return e
}

func (p *parser) atom() *Expr {
	t := p.next()
	switch {
	case p.accept(tokNumber) || p.accept(tokName):
		return t.leaf
	case p.accept('('):
		e := p.sum()
		if !p.accept(')') && p.err == nil {
			p.err = p.errorAt(t.at, Syntax, "a bracket is opened and never closed")
		}
		return e
	case t.kind == tokEnd:
		p.fail(Syntax, "a number or an unknown is missing at the end")
	default:
		p.fail(Syntax, "a number or an unknown is missing")
	}
	return Int(0)
}
