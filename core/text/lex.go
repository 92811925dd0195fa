package text

import "strings"

// lexer cuts folded text into tokens.
type lexer struct {
	text       chars
	tokens     []Token
	hyphenated bool // a hyphen was dropped since the last token
}

func lex(text chars) []Token {
	l := lexer{text: text, tokens: make([]Token, 0, len(text)/4+1)}
	for i := text.skipLabels(0); i < len(text); {
		switch r := text[i].r; {
		case isSpace(r):
			i++
		case isLetter(r):
			i = l.word(i)
		case isDigit(r), r == '.' && isDigit(text.at(i+1)) && !l.endsPhrase(i):
			i = l.numeral(i)
		case r == '-':
			i = l.hyphen(i)
		default:
			i = l.mark(i)
		}
	}
	return l.tokens
}

// emit adds the token text[i:end], and returns end.
func (l *lexer) emit(word string, i, end int) int {
	glued := len(l.tokens) > 0 && l.tokens[len(l.tokens)-1].End == i
	l.tokens = append(l.tokens, Token{Word: word, Start: i, End: end, Glued: glued, Hyphenated: l.hyphenated})
	l.hyphenated = false
	return end
}

// last returns the word of the latest token.
func (l *lexer) last() string { return wordAt(l.tokens, len(l.tokens)-1) }

// endsPhrase reports whether the dot at i closes what is before it, as in "ducks.5 fly off", and starts no decimal.
func (l *lexer) endsPhrase(i int) bool {
	r := l.text.at(i - 1)
	return isLetter(r) || isDigit(r) || r == '.' || r == '%' || r == ')'
}

// hyphen drops a hyphen that only joins words, and keeps one that may be a minus sign.
func (l *lexer) hyphen(i int) int {
	text := l.text
	start := text.skip(i+1, isSpace)
	right := text.word(start, text.skip(start, isLetter))
	attached := isLetter(text.at(i-1)) || isDigit(text.at(i-1))
	switch left := l.last(); {
	case !attached:
	case start > i+1 && coordinators[right], text.at(i+1) == ',': // 5- and 10-dollar bills
		return i + 1
	case len(right) > 1, right != "" && len(left) > 1 && !isDigit(rune(left[0])): // not x-y or 10-x
		l.hyphenated = true
		return i + 1
	}
	return l.emit("-", i, text.skip(i, func(r rune) bool { return r == '-' }))
}

func (l *lexer) mark(i int) int {
	text, r := l.text, l.text[i].r
	switch {
	case isTerminator(r) || r == '_':
		// A run of them is one mark: "???", "?!", "…", and the blank "___".
		end := text.skip(i, func(next rune) bool { return next == r || isTerminator(r) && isTerminator(next) })
		if strings.Contains(text.word(i, end), "?") {
			r = '?'
		}
		return l.emit(string(r), i, end)
	case r == '\'':
		if end := text.skip(i+1, isLetter); clitics[text.word(i, end)] && text.at(end) != '\'' {
			return l.emit(text.word(i, end), i, end)
		}
	case r == '^': // an exponent is one token, so that it is no quantity
		if end := text.skip(i+1, isDigit); end > i+1 {
			return l.emit(text.word(i, end), i, end)
		}
		if end := text.skip(i+2, isDigit); text.at(i+1) == '(' && end > i+2 && text.at(end) == ')' {
			return l.emit("^"+text.word(i+2, end), i, end+1)
		}
	case text.has(i, "/-") && isDigit(text.at(i-1)) && !isDigit(text.at(i+2)): // Rs. 90/-
		return i + 2
	case text.has(i, "(("): // what Fold makes of \frac
		top := text.skip(i+2, isDigit)
		if top > i+2 && text.has(top, ")/(") {
			if end := text.skip(top+3, isDigit); end > top+3 && text.has(end, "))") {
				return l.emit(text.word(i+2, top)+"/"+text.word(top+3, end), i, end+2)
			}
		}
	}
	return l.emit(text.word(i, i+1), i, i+1)
}

func isTerminator(r rune) bool { return r == '.' || r == '?' || r == '!' }

// endsSentence reports whether a token's word is a full stop or the like.
func endsSentence(word string) bool { return len(word) == 1 && isTerminator(rune(word[0])) }

// isMark reports whether a token's word is one of the given marks.
func isMark(word, marks string) bool { return len(word) == 1 && strings.IndexByte(marks, word[0]) >= 0 }
