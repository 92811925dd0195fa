package text

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"letx/core/text/wordlist"
)

// entities maps the name of an HTML entity to its character. Package html has them all, and would add 20 KB.
var entities = wordlist.Heads(entitiesFile)

// entity decodes the "&#36;", "&#x24;" or "&nbsp;" at the start of s, which text copied from a web page may hold.
// The size is 0 if there is none.
func entity(s string) (r rune, size int) {
	const longest = len("&#x10FFFF;")
	end := strings.IndexByte(s[:min(len(s), longest+1)], ';')
	if end < 2 {
		return 0, 0
	}
	name := strings.ToLower(s[1:end])
	if digits, numeric := strings.CutPrefix(name, "#"); numeric {
		base := 10
		if hex, ok := strings.CutPrefix(digits, "x"); ok {
			digits, base = hex, 16
		}
		code, err := strconv.ParseUint(digits, base, 21)
		if err != nil || !utf8.ValidRune(rune(code)) {
			return 0, 0
		}
		return rune(code), end + 1
	}
	character, known := entities[name]
	if !known {
		return 0, 0
	}
	if code, err := strconv.ParseUint(strings.TrimPrefix(character, "U+"), 16, 21); err == nil {
		return rune(code), end + 1
	}
	r, _ = utf8.DecodeRuneInString(character)
	// A page that was escaped twice has "&amp;#36;".
	if r == '&' && len(s) > end+1 {
		if inner, more := entity("&" + s[end+1:min(len(s), end+1+longest)]); more > 0 {
			return inner, end + more
		}
	}
	return r, end + 1
}

// Unescape decodes the HTML entities in s.
func Unescape(s string) string {
	if !strings.Contains(s, "&") {
		return s
	}
	var b strings.Builder
	for i := 0; i < len(s); i++ {
		if r, size := entity(s[i:]); s[i] == '&' && size > 0 {
			b.WriteRune(r)
			i += size - 1
		} else {
			b.WriteByte(s[i])
		}
	}
	return b.String()
}
