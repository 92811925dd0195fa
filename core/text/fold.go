package text

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"letx/core/text/wordlist"
)

// char is a cleaned character, and the bytes of the source that it came from.
type char struct {
	r          rune
	start, end int32
}

func charAt(r rune, start, size int) char { return char{r, int32(start), int32(start + size)} }

type chars []char

// plain maps a look-alike or an accented letter to its ASCII spelling, and a vulgar fraction to digits.
var plain = wordlist.Heads(charactersFile)

// treebankBrackets are the escapes of tokenised corpora.
var treebankBrackets = map[string]rune{"-LRB-": '(', "-RRB-": ')', "-LSB-": '[', "-RSB-": ']', "-LCB-": '{', "-RCB-": '}'}

// Fold cleans up the characters of a text and keeps its case. It removes invisible characters, LaTeX's delimiters
// and a leading exercise number; makes spaces, quotes, dashes and fullwidth forms ASCII; and writes LaTeX's
// commands as people type them, such as ((a)/(b)) for \frac{a}{b}. It leaves ½, ² and √ as they are.
func Fold(source string) string {
	text := fold(source)
	var folded strings.Builder
	for _, c := range text[text.skipLabels(0):] {
		folded.WriteRune(c.r)
	}
	return strings.TrimSpace(folded.String())
}

func fold(source string) chars {
	text := make(chars, 0, len(source))
	for i := 0; i < len(source); {
		r, size := foldRune(source[i:])
		digitBefore := isDigit(text.at(len(text) - 1))
		switch {
		case r == '\u00ad': // a soft hyphen, with the line break that it allowed
			size = len(source) - i - len(strings.TrimLeft(source[i+size:], "\r\n"))
		case r < utf8.RuneSelf:
			text = append(text, charAt(r, i, size))
		case unicode.Is(unicode.Mn, r) && len(text) > 0:
			text[len(text)-1].end = int32(i + size) // an accent belongs to its letter
		case unicode.Is(unicode.Cf, r):
		case (r == '\u2009' || r == '\u202f') && digitBefore && startsWithThreeDigits(source[i+size:]):
			// A thin space separates thousands.
		case unicode.IsSpace(r) || r == utf8.RuneError:
			text = append(text, charAt(' ', i, size))
		default:
			if ascii := plain[string(r)]; len(ascii) == 1 && !isLetter(rune(ascii[0])) {
				r = rune(ascii[0])
			}
			text = append(text, charAt(r, i, size))
		}
		i += size
	}
	return foldLaTeX(text)
}

// foldRune decodes one character, an HTML entity, or one of the corpora's escapes.
func foldRune(s string) (r rune, size int) {
	r, size = utf8.DecodeRuneInString(s)
	if r == '&' {
		if decoded, length := entity(s); length > 0 {
			r, size = decoded, length
		}
	}
	switch {
	case s[0] == '-' && len(s) >= 5 && s[4] == '-':
		if bracket, ok := treebankBrackets[strings.ToUpper(s[:5])]; ok {
			return bracket, 5
		}
	case strings.HasPrefix(s, "``") || strings.HasPrefix(s, "''"):
		return '"', 2
	case r == '`':
		r = '\''
	case r < ' ' && r != '\n' || r == '\x7f':
		r = ' '
	case r >= '！' && r <= '～':
		r += '!' - '！'
	}
	return r, size
}

func startsWithThreeDigits(s string) bool {
	s = s[:min(len(s), 4)]
	return len(s)-len(strings.TrimLeft(s, "0123456789")) == 3
}

// at returns a character in lower case, or 0 past either end.
func (text chars) at(i int) rune {
	if i < 0 || i >= len(text) {
		return 0
	}
	r := text[i].r
	if r >= utf8.RuneSelf {
		return unicode.ToLower(r)
	}
	if r >= 'A' && r <= 'Z' {
		return r + 'a' - 'A'
	}
	return r
}

// skip returns the end of the run of characters of one kind that starts at i.
func (text chars) skip(i int, kind func(rune) bool) int {
	for i < len(text) && kind(text[i].r) {
		i++
	}
	return i
}

// has reports whether the ASCII string s is at i.
func (text chars) has(i int, s string) bool {
	for n := range len(s) {
		if text.at(i+n) != rune(s[n]) {
			return false
		}
	}
	return true
}

// word returns text[i:end] in lower case and without accents.
func (text chars) word(i, end int) string {
	word := make([]byte, 0, 32)
	for ; i < end; i++ {
		if r := text.at(i); r < utf8.RuneSelf {
			word = append(word, byte(r))
		} else if ascii, ok := plain[string(r)]; ok {
			word = append(word, ascii...)
		} else {
			word = utf8.AppendRune(word, r)
		}
	}
	return string(word)
}

func isDigit(r rune) bool { return r >= '0' && r <= '9' }
func isSpace(r rune) bool { return r == ' ' || r == '\n' }

func isLetter(r rune) bool {
	if r < utf8.RuneSelf {
		return r|0x20 >= 'a' && r|0x20 <= 'z'
	}
	return r != 'º' && unicode.IsLetter(r) // º is typed for degrees
}

func isOperator(r rune) bool { return strings.ContainsRune("+-*/^=<>×÷·", r) }
