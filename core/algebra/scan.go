package algebra

import (
	"math/big"
	"strings"
	"unicode"
)

// A token's kind is its sign, or one of these.
const (
	tokNumber = '0'
	tokName   = 'a'
	tokBreak  = ';'
	tokEnd    = 0
)

type token struct {
	kind rune
	at   int // index into the scanner's runes
	leaf *Expr
}

// spellings maps the many ways to type a sign to one.
var spellings = map[rune]rune{
	'+': '+', '-': '-', '−': '-', '–': '-', '—': '-',
	'*': '*', '×': '*', '·': '*', '⋅': '*', '∙': '*', '∗': '*',
	'/': '/', '÷': '/', '⁄': '/', '∕': '/', '^': '^', '√': '√', '=': '=',
	'(': '(', '[': '(', '{': '(', ')': ')', ']': ')', '}': ')',
	';': tokBreak, ',': tokBreak, '\n': tokBreak, '&': tokBreak,
}

var vulgarFractions = map[rune][2]int64{
	'½': {1, 2}, '⅓': {1, 3}, '⅔': {2, 3}, '¼': {1, 4}, '¾': {3, 4}, '⅕': {1, 5}, '⅖': {2, 5}, '⅗': {3, 5},
	'⅘': {4, 5}, '⅙': {1, 6}, '⅚': {5, 6}, '⅛': {1, 8}, '⅜': {3, 8}, '⅝': {5, 8}, '⅞': {7, 8},
}

var superscripts = map[rune]int64{'⁰': 0, '¹': 1, '²': 2, '³': 3, '⁴': 4, '⁵': 5, '⁶': 6, '⁷': 7, '⁸': 8, '⁹': 9}

// functions would otherwise be taken for unknowns, and "solved".
const functions = " sin cos tan sec csc cot log ln exp abs mod gcd lcm pi π "

type scanner struct {
	text   []rune
	at     int
	commas bool // a comma between digits belongs to the number
	tokens []token
}

func (s *scanner) peek(ahead int) rune {
	if i := s.at + ahead; i >= 0 && i < len(s.text) {
		return s.text[i]
	}
	return tokEnd
}

func (s *scanner) errorAt(at int, kind Kind, format string, args ...any) *Error {
	const shown = 12
	err := fail(kind, format, args...)
	line, _, _ := strings.Cut(string(s.text[at:min(at+shown, len(s.text))]), "\n")
	err.Near, err.At = strings.TrimSpace(line), at
	return err
}

func (s *scanner) emit(kind rune, at int, leaf *Expr) {
	s.tokens = append(s.tokens, token{kind, at, leaf})
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func (s *scanner) scan() *Error {
	for s.at < len(s.text) {
		r, start := s.peek(0), s.at
		_, raised := superscripts[r]
		_, vulgar := vulgarFractions[r]
		var err *Error
		switch {
		case isDigit(r) || r == '.' && isDigit(s.peek(1)) || vulgar:
			err = s.number()
		case unicode.IsLetter(r):
			err = s.name()
		case raised:
			s.exponent()
		case r == '*' && s.peek(1) == '*':
			s.emit('^', start, nil)
			s.at += 2
		case spellings[r] != 0:
			s.emit(spellings[r], start, nil)
			s.at++
		case r == '.' && (s.peek(1) == tokEnd || unicode.IsSpace(s.peek(1))):
			s.emit(tokBreak, start, nil)
			s.at++
		case unicode.IsSpace(r) || unicode.Is(unicode.Sc, r) || r == '°':
			s.at++
		case strings.ContainsRune("<>≤≥≠", r):
			err = s.errorAt(start, Unsupported, "letx solves equations, not inequalities")
		default:
			err = s.errorAt(start, Syntax, "this sign does not belong in an equation")
		}
		if err != nil {
			return err
		}
	}
	s.emit(tokEnd, len(s.text), nil)
	return nil
}

func (s *scanner) exponent() {
	start, n := s.at, int64(0)
	for digit, ok := superscripts[s.peek(0)]; ok; digit, ok = superscripts[s.peek(0)] {
		n = min(n*10+digit, 10*MaxExponent)
		s.at++
	}
	s.emit('^', start, nil)
	s.emit(tokNumber, start, Int(n))
}

func (s *scanner) name() *Error {
	start := s.at
	for r := s.peek(0); unicode.IsLetter(r) || r == '_' || isDigit(r); r = s.peek(0) {
		s.at++
	}
	name := string(s.text[start:s.at])
	lower := strings.ToLower(name)
	afterNumber := len(s.tokens) > 0 && s.tokens[len(s.tokens)-1].kind == tokNumber
	switch {
	case lower == "and":
		s.emit(tokBreak, start, nil)
	case lower == "sqrt":
		s.emit('√', start, nil)
	case lower == "x" && afterNumber && s.peek(-2) == ' ' && s.peek(0) == ' ' && isDigit(s.peek(1)):
		s.emit('*', start, nil) // 3 x 4
	case strings.Contains(functions, " "+lower+" "):
		return s.errorAt(start, Unsupported, "letx cannot work with %s", lower)
	default:
		s.emit(tokName, start, Variable(name))
	}
	return nil
}

func (s *scanner) digits() string {
	start := s.at
	for isDigit(s.peek(0)) {
		s.at++
	}
	return string(s.text[start:s.at])
}

// number reads 12, 1,480, .5, 2,5, 2 1/2, 2½ or 5%.
func (s *scanner) number() *Error {
	start := s.at
	whole, decimals := s.wholeAndDecimals()
	if len(whole)+len(decimals) > MaxDigits {
		return s.errorAt(start, TooComplex, "a number may have at most %d digits", MaxDigits)
	}
	value, _ := new(big.Rat).SetString("0" + whole + "." + decimals + "0")
	leaf := Rat(value)
	if decimals == "" {
		if part := s.fractionPart(); part != nil {
			value.Add(value, part)
			leaf.Fraction = true
		}
	}
	if s.peek(0) == ' ' && s.peek(1) == '%' {
		s.at++
	}
	if s.peek(0) == '%' {
		s.at++
		value.Quo(value, big.NewRat(100, 1))
	}
	s.emit(tokNumber, start, leaf)
	return nil
}

func (s *scanner) wholeAndDecimals() (whole, decimals string) {
	whole = s.digits()
	for s.commas && whole != "" && s.peek(0) == ',' && isDigit(s.peek(1)) {
		s.at++
		group := s.digits()
		indian := len(group) == 2 && s.peek(0) == ',' && isDigit(s.peek(1))
		if whole == "0" || len(group) != 3 && !indian {
			return whole, group
		}
		whole += group
	}
	if s.peek(0) == '.' && isDigit(s.peek(1)) {
		s.at++
		decimals = s.digits()
	}
	return whole, decimals
}

// fractionPart reads the second half of a mixed number, if one follows.
func (s *scanner) fractionPart() *big.Rat {
	start := s.at
	if s.peek(0) == ' ' {
		s.at++
	}
	if f, ok := vulgarFractions[s.peek(0)]; ok {
		s.at++
		return big.NewRat(f[0], f[1])
	}
	if above := s.digits(); above != "" && s.peek(0) == '/' {
		s.at++
		// Zeros in front would make SetString read octal.
		text := strings.TrimLeft(above, "0") + "/" + strings.TrimLeft(s.digits(), "0")
		if part, ok := new(big.Rat).SetString(text); ok && len(text) <= MaxDigits {
			return part
		}
	}
	s.at = start
	return nil
}
