package practice

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"letx/core/algebra"
	"letx/core/quantity"
	"letx/core/text"
)

// piName stands for π, which the equation engine does not take.
const piName = 'ϖ'

// respell turns what students write into what the engine reads, character for character.
// Read loosely, an x may be a times sign and a word after a number is its unit.
func (p *Problem) respell(source string, names []string, loosely bool) string {
	s := []rune(strings.Map(func(r rune) rune {
		switch r {
		case '?', '□', '☐':
			return []rune(blankName)[0]
		case 'π':
			return piName
		case ':':
			return '/'
		case '\'', '’':
			return '_'
		case '＝':
			return '='
		}
		return unicode.ToLower(r)
	}, source))
	put := func(start, end int, with string) {
		copy(s[start:end], []rune(with+strings.Repeat(" ", end-start)))
	}
	for _, name := range names {
		spaced, joined := []rune(name), strings.ReplaceAll(name, " ", "_")
		for at := 0; joined != name && isWord(strings.ReplaceAll(name, " ", "")) && at+len(spaced) <= len(s); at++ {
			if slices.Equal(s[at:at+len(spaced)], spaced) {
				put(at, at+len(spaced), joined)
			}
		}
	}
	put(0, numbering(s), "")
	put(len(s)-tag(s), len(s), "")
	for start, end := 0, 0; start < len(s); start = max(end, start+1) {
		for end = start; end < len(s) && (unicode.IsLetter(s[end]) || s[end] == '_'); {
			end++
		}
		word, before, after := string(s[start:end]), neighbour(s, start-1, -1), neighbour(s, end, 1)
		follows := unicode.IsDigit(before) || before == ')' || before == '%'
		switch {
		case word == "" || slices.Contains(names, word) && word != "x":
		case word == "let" && before == 0, word == "rs" && unicode.IsDigit(after):
			put(start, end, "")
		case strings.Trim(word, "_") == "":
			put(start, end, blankName)
		case word == "pi":
			put(start, end, string(piName))
		case signs[word] != "":
			put(start, end, strings.TrimPrefix(signs[word], "nothing"))
		case remainders[word] && follows && strings.Contains(string(s[:start]), "/") != strings.Contains(string(s[:start]), "÷") && isCount(string(s[end:])):
			put(start, len(s), "")
		case word == "x" && follows && (unicode.IsDigit(after) || unicode.Is(unicode.Sc, after) || after == '.' && unicode.IsDigit(s[len(s)-1])),
			word == "x" && loosely && (follows || unicode.IsLetter(before)) && (after == '(' || unicode.IsLetter(after) || unicode.IsDigit(after)):
			put(start, end, "*")
		case s[start] == piName && end > start+1 && start > 0 && s[start-1] == ' ':
			s[start-1], s[start] = piName, ' ' // πr
		case loosely && unicode.IsDigit(before) && p.isUnit(word):
			for end < len(s) && (s[end] == '²' || s[end] == '³' || s[end] == '/' && end+1 < len(s) && unicode.IsLetter(s[end+1]) || unicode.IsLetter(s[end])) {
				end++
			}
			put(start, end, "")
		}
	}
	return string(s)
}

func isCount(s string) bool {
	_, err := strconv.ParseUint(strings.TrimSpace(s), 10, 32)
	return err == nil
}

// numbering returns the length of the "1)" or "(2)" with which a line begins.
func numbering(s []rune) int {
	label, rest, _ := strings.Cut(string(s), " ")
	digits := strings.Trim(label, "().")
	rest = strings.TrimSpace(rest)
	if len(digits) != 1 || digits == label || !unicode.IsDigit(rune(digits[0])) || label[0] == '.' || label[len(label)-1] == digits[0] ||
		rest == "" || strings.ContainsRune("+-*/×÷=", []rune(rest)[0]) {
		return 0
	}
	return len(label)
}

// tag returns the length of the "... (1)" with which a line ends.
func tag(s []rune) int {
	rest := strings.TrimRight(string(s), " \r")
	if n := len(rest) - len("(1)"); n > 0 && rest[n] == '(' && unicode.IsDigit(rune(rest[n+1])) && rest[n+2] == ')' {
		if kept := strings.TrimRight(rest[:n], " .…-"); len(kept) < n-1 {
			return len(s) - len([]rune(kept))
		}
	}
	return 0
}

// neighbour returns the nearest character that is not a space, or 0.
func neighbour(s []rune, at, step int) rune {
	for ; at >= 0 && at < len(s); at += step {
		if s[at] != ' ' {
			return s[at]
		}
	}
	return 0
}

// isUnit reports whether a word is a measure, or something that the story counts.
func (p *Problem) isUnit(word string) bool {
	if len(word) == 1 {
		return slices.ContainsFunc(p.quantities, func(q quantity.Quantity) bool {
			name := unitFrom(word).name
			return name != "" && (q.Unit == name || q.Per == name) || subunits[q.Unit] && strings.HasPrefix(q.Unit, word)
		})
	}
	return unitFrom(word).name != "" || slices.ContainsFunc(p.doc.Tokens, func(t text.Token) bool { return t.Word == word || t.Lemma == word })
}

// tidy makes one number of a fraction that the story has, and mends 0.33 for a third and any value of π.
func (p *Problem) tidy(eq algebra.Equation) algebra.Equation {
	pi := algebra.Binary(algebra.Div, algebra.Int(314159), algebra.Int(100000))
	circular := slices.IndexFunc(p.quantities, func(q quantity.Quantity) bool { return q.Unit == quantity.Pi })
	if circular >= 0 {
		pi = algebra.Rat(p.quantities[circular].Amount)
	}
	for _, e := range numbersOf(p.system...) {
		if math.Abs(constant(e)-math.Pi) < 0.002 {
			pi = algebra.Rat(e.Value)
		}
	}
	var tidy func(e *algebra.Expr) *algebra.Expr
	tidy = func(e *algebra.Expr) *algebra.Expr {
		if e == nil {
			return nil
		}
		fraction := e.Op == algebra.Div && e.Left.Op == algebra.Num && e.Right.Op == algebra.Num
		switch {
		case e.Name == string(piName), circular >= 0 && (e.Op == algebra.Num || fraction) && math.Abs(constant(e)-math.Pi) < 0.002:
			return pi
		case e.Op == algebra.Var:
			return e
		case e.Op == algebra.Num && matching(p.stated, e) != nil:
			return e
		case e.Op == algebra.Num || fraction && matching(p.stated, e.Left) == nil:
			for q := range p.quantities {
				for _, form := range p.forms[q] {
					if value := algebra.Float(form); fraction && !form.IsInt() && near(constant(e), value) || !fraction && shortens(constant(e), value) {
						return algebra.Rat(form)
					}
				}
			}
		}
		if e.Op == algebra.Num {
			return e
		}
		return algebra.Binary(e.Op, tidy(e.Left), tidy(e.Right))
	}
	return algebra.Equation{Left: tidy(eq.Left), Right: tidy(eq.Right)}
}

func decimals(value float64) int {
	_, digits, _ := strings.Cut(strconv.FormatFloat(value, 'f', -1, 64), ".")
	return len(digits)
}

// endless reports whether a value has no short decimal form.
func endless(value float64) bool { return !near(value, math.Round(value*1e4)/1e4) }

// shortens reports whether a decimal of two places or more is an endless one, rounded or cut off.
func shortens(decimal, value float64) bool {
	return decimals(decimal) >= 2 && endless(value) && math.Abs(decimal-value) < math.Pow10(-decimals(decimal))
}
