package question

import (
	"strconv"
	"strings"
)

// marker is the label of an item in a list: source[start:end] is "(b)" or "2.", and its name is "b" or "2".
type marker struct {
	name       string
	start, end int
}

var romans = [...]string{"i", "ii", "iii", "iv", "v", "vi", "vii", "viii"}

// successor returns the name that follows another in a list that began with first, or "".
func successor(name, first string) string {
	if n, err := strconv.Atoi(name); err == nil {
		return strconv.Itoa(n + 1)
	}
	if first != "i" {
		return string(rune(name[0] + 1))
	}
	for i, roman := range romans[:len(romans)-1] {
		if roman == name {
			return romans[i+1]
		}
	}
	return ""
}

// list returns the first run of two or more markers that count up from a name that opens accepts.
func list(source string, opens func(name string) bool) []marker {
	all := markers(source)
	for i, first := range all {
		if !opens(first.name) {
			continue
		}
		run := []marker{first}
		for _, m := range all[i+1:] {
			if last := run[len(run)-1]; m.name == successor(last.name, first.name) && strings.TrimSpace(source[last.end:m.start]) != "" {
				run = append(run, m)
			}
		}
		if len(run) > 1 {
			return run
		}
	}
	return nil
}

// mostMarkers keeps the search for a list cheap on any text.
const mostMarkers = 64

// markers returns all that could label an item.
func markers(source string) []marker {
	var all []marker
	for i := 0; i < len(source) && len(all) < mostMarkers; i++ {
		// The circled letters share their first two bytes.
		if strings.HasPrefix(source[i:], "ⓐ"[:2]) && i+2 < len(source) && source[i+2] >= "ⓐ"[2] && source[i+2] <= "ⓩ"[2] {
			all = append(all, marker{string(rune('a' + source[i+2] - "ⓐ"[2])), i, i + 3})
		} else if i == 0 || isSpace(source[i-1]) || source[i] == '(' && strings.IndexByte(".?:,;", source[i-1]) >= 0 {
			if m, ok := markerAt(source, i); ok {
				all, i = append(all, m), m.end-1
			}
		}
	}
	return all
}

// markerAt reads "(b)", "b)", "b.", "Part B:" or "Q2.".
func markerAt(source string, start int) (marker, bool) {
	i, bracketed, titled := start, source[start] == '(', false
	if bracketed {
		i = skipSpaces(source, i+1)
	} else {
		for _, title := range [...]string{"part", "question", "problem", "exercise", "q"} {
			if end := i + len(title); end < len(source) && source[i]|0x20 == title[0] && strings.EqualFold(source[i:end], title) &&
				(source[end] == ' ' || isDigit(source[end])) {
				i, titled = skipSpaces(source, end), true
				break
			}
		}
	}
	end := i
	for end < len(source) && end-i < 5 && (isDigit(source[end]) || source[end]|0x20 >= 'a' && source[end]|0x20 <= 'z') {
		end++
	}
	closing := end
	if bracketed {
		closing = skipSpaces(source, end)
	}
	if end == i || closing+1 >= len(source) {
		return marker{}, false
	}
	switch mark := source[closing]; {
	case mark == ')' && (bracketed || !inBrackets(source[:start])):
	case bracketed:
		return marker{}, false
	case (mark == '.' || titled && (mark == ':' || mark == '\n')) && (mark == '\n' || isSpace(source[closing+1])) && opensSentence(source[:start]):
	default:
		return marker{}, false
	}
	if next := skipSpaces(source, closing+1); next < len(source) && strings.IndexByte("=+*/", source[next]) >= 0 { // p (a) = 0.4
		return marker{}, false
	}
	name := strings.ToLower(source[i:end])
	isNumber := len(name) <= 2 && isDigit(name[0]) && isDigit(name[len(name)-1])
	return marker{name, start, closing + 1}, isNumber || !isDigit(name[0]) && (len(name) == 1 || strings.Trim(name, "iv") == "")
}

func inBrackets(before string) bool {
	return strings.LastIndexByte(before, '(') > strings.LastIndexByte(before, ')')
}

// opensSentence reports whether a sentence or a line starts after the given text.
func opensSentence(before string) bool {
	before = strings.TrimRight(before, " \t")
	return before == "" || strings.IndexByte(".?!:]\n\r", before[len(before)-1]) >= 0
}

func skipSpaces(source string, i int) int {
	for i < len(source) && source[i] == ' ' {
		i++
	}
	return i
}

func isSpace(c byte) bool { return c == ' ' || c == '\n' || c == '\t' || c == '\r' }
func isDigit(c byte) bool { return c >= '0' && c <= '9' }

func hasDigit(s string) bool { return strings.ContainsAny(s, "0123456789") }

// item returns where the text of a list's nth item starts and ends.
func item(source string, run []marker, n int) (start, end int) {
	if n+1 < len(run) {
		return run[n].end, run[n+1].start
	}
	return run[n].end, len(source)
}
