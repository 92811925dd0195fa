package worksheet

import (
	_ "embed"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"letx/core"
	"letx/core/quantity"
	"letx/core/text"
)

//go:embed data/words.txt
var wordFile string

var words = sync.OnceValue(func() map[string][]string {
	lists := map[string][]string{}
	for line := range strings.Lines(wordFile) {
		if name, entries, ok := strings.Cut(strings.TrimSpace(line), ": "); ok && name[0] != '#' {
			lists[name] = strings.Split(entries, ", ")
		}
	}
	return lists
})

// isOneOf reports whether a heading or label, such as "Answer (cm):", is in a list of data/words.txt.
func isOneOf(list, label string) bool {
	const longest = 60
	if len(label) > longest {
		return false
	}
	label, _, _ = strings.Cut(strings.ToLower(label), "(")
	parts := strings.FieldsFunc(label, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`_-.:*?"'`, r) })
	return slices.Contains(words()[list], strings.Join(parts, " "))
}

// isFormField reports whether a line is for the student to fill in: "Name: ______".
func isFormField(line string) bool {
	label, _, _ := strings.Cut(strings.ReplaceAll(line, "_", ":"), ":")
	return isOneOf("form-field", label) && !strings.Contains(line, "?") && !strings.Contains(line, "=")
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func hasDigit(s string) bool { return strings.ContainsAny(s, "0123456789") }

// cutNumber takes "3.", "3)", "(3)", "3 - ", "Q3" or "Problem 3:" off the start of a line.
func cutNumber(line string) (number int, rest string, ok bool) {
	rest, bracketed := strings.CutPrefix(strings.TrimSpace(line), "(")
	titled := false
	for _, title := range words()["numbered"] {
		if len(rest) > len(title) && strings.EqualFold(rest[:len(title)], title) {
			if after := strings.TrimLeft(rest[len(title):], " .#"); after != "" && isDigit(after[0]) {
				rest, titled = after, true
				break
			}
		}
	}
	after := strings.TrimLeft(rest, "0123456789")
	digits := rest[:len(rest)-len(after)]
	if digits == "" || len(digits) > 5 {
		return 0, line, false
	}
	number, _ = strconv.Atoi(digits)
	rest = strings.TrimLeft(after, ".):")
	mark := after[:len(after)-len(rest)]
	switch spaced := rest == "" || rest != strings.TrimLeftFunc(rest, unicode.IsSpace); {
	case bracketed:
		ok = mark == ")" && spaced
	case mark != "":
		ok = len(mark) <= 2 && (spaced || mark[len(mark)-1] == ')' || !isDigit(rest[0]))
	case titled:
		ok = spaced
	default:
		ok = strings.HasPrefix(rest, "\t")
	}
	// A dash sets off a number only before a word: "3 - 5 = x" is a problem.
	for _, dash := range []string{" - ", " – ", " — "} {
		if after, found := strings.CutPrefix(rest, dash); found && mark == "" && !bracketed && after != "" && (titled || unicode.IsUpper(rune(after[0]))) {
			rest, ok = after, true
		}
	}
	if rest = strings.TrimSpace(rest); !ok || strings.IndexAny(rest, "=+*/×÷") == 0 { // (3) + x = 5
		return 0, line, false
	}
	return number, rest, true
}

// cutBullet takes a bullet off the start of a line. Word's come as characters of the font Symbol.
func cutBullet(line string) (rest string, ok bool) {
	for _, bullet := range []string{"•", "◦", "▪", "·", "●", "\uf0b7", "* ", "- ", "– "} {
		if rest, ok := strings.CutPrefix(line, bullet); ok && (len(bullet) > 2 || !strings.Contains(line, "=") || endsSentence(line)) {
			return strings.TrimSpace(rest), true
		}
	}
	return line, false
}

// cutPart takes "(a)", "b)", "c." or "(iv)" off the start of a line.
func cutPart(line string) (name, rest string, ok bool) {
	label, rest, _ := strings.Cut(line, " ")
	name = strings.TrimRight(strings.TrimPrefix(label, "("), ").")
	isName := len(name) == 1 && unicode.IsLetter(rune(name[0])) || name != "" && len(name) <= 4 && strings.Trim(name, "ivx") == ""
	return name, rest, isName && !strings.HasSuffix(label, name)
}

func isPart(line string) bool {
	_, _, ok := cutPart(line)
	return ok
}

func endsSentence(line string) bool {
	line = strings.TrimRight(line, `"'”’)_ `)
	return line != "" && strings.ContainsAny(line[len(line)-1:], ".?!]")
}

// weigh reports whether a text states numbers, and whether it asks for something.
func weigh(source string) (numbers, asks bool) {
	numbers = hasDigit(source)
	asks = strings.Contains(source, "?") || numbers && strings.Contains(source, "=") && !endsSentence(source)
	if numbers && asks || len(source) > core.MaxCharacters {
		return numbers, true
	}
	if numbers && !strings.ContainsFunc(source, unicode.IsLetter) { // 12 × 7
		return true, strings.ContainsAny(source, "+−×÷*") || strings.Contains(source, " - ") || strings.Contains(source, " / ")
	}
	// A text that just stops may be a task with a blank, but only if it is long enough to be a sentence.
	if !endsSentence(source) && strings.Count(source, " ") < 2 {
		return numbers, asks
	}
	doc := text.Read(source)
	stated := func(q quantity.Quantity) bool { return q.Form != quantity.Implied }
	return numbers || slices.ContainsFunc(quantity.Find(doc), stated), asks || len(doc.Asks()) > 0
}

// isProblem reports whether a text could be a problem by itself.
func isProblem(source string) bool {
	numbers, asks := weigh(source)
	return numbers && asks
}

// join adds a line to a problem. Parts and equations keep a line of their own; other breaks are only wrapping.
func join(problem, line string) string {
	switch {
	case problem == "" || line == "":
		return problem + line
	case isPart(line) || strings.Contains(line, "=") && !endsSentence(line) || strings.Contains(line, " | ") ||
		strings.Contains(problem[strings.LastIndexByte(problem, '\n')+1:], " | "):
		return problem + "\n" + line
	}
	return problem + " " + line
}

// tidy evens out a problem that came in one cell.
func tidy(cell string) (problem string) {
	if len(cell) > 4*core.MaxCharacters { // it will be refused, and joining takes time with the square of its lines
		return squeeze(cell)
	}
	for line := range strings.Lines(lineEnds.Replace(cell)) {
		problem = join(problem, squeeze(line))
	}
	return problem
}
