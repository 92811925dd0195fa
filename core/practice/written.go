package practice

import (
	"errors"
	"slices"
	"strings"
	"unicode"
	"unicode/utf16"

	"letx/core/algebra"
)

// Unknown is a student's "Let x be the number of adult tickets".
type Unknown struct {
	Name    string `json:"name"`
	Meaning string `json:"meaning"`
}

// A line is an equation of the student's.
type line struct {
	algebra.Equation
	typed string
}

// A draft is one way to read what the student wrote.
type draft struct {
	lines    []line
	meanings map[string]string // by the unknown's name in lower case
	runsOn   bool              // a line is a chain of steps
}

func systemOf(lines []line) (system algebra.System) {
	for _, l := range lines {
		system = append(system, l.Equation)
	}
	return system
}

// blankName stands for ? and □, and for the result of a calculation that has no letter.
const blankName = "ǃ"

// read parses a set-up. Every respelling keeps each character in its place, so that an error can point at it.
func (p *Problem) read(unknowns []Unknown, typed string, loosely bool) (draft, *Mark) {
	d := draft{meanings: map[string]string{}}
	var names, definitions []string
	for _, u := range unknowns {
		name := strings.ToLower(strings.Join(strings.Fields(u.Name), " "))
		names, d.meanings[strings.ReplaceAll(name, " ", "_")] = append(names, name), u.Meaning
		// "Let y be 200 − x" states a fact.
		if e, err := algebra.ParseExpr(strings.ToLower(u.Meaning)); err == nil && isWord(name) && e.Left != nil && usesOnly(e, unknowns) {
			definitions = append(definitions, name+" = "+u.Meaning)
		}
	}
	offset := 0
	for _, source := range slices.Concat(strings.Split(strings.ReplaceAll(typed, ";", "\n"), "\n"), definitions) {
		names = append(names, phraseBefore(source)...)
		if name, meaning, ok := naming(source); ok && !isProduct(meaning, typed) {
			d.meanings[name] = meaning
		} else if spelled := p.respell(source, names, loosely); strings.Trim(spelled, " \t\r.,") != "" {
			system, err := parseLine(spelled)
			if err != nil {
				runes := []rune(source)
				column := min(err.At, len(runes))
				place := &Place{source, column, offset + len(utf16.Encode(runes[:column]))}
				return d, &Mark{Verdict: Unready, Finding: Unreadable, Detail: err.Message, Place: place}
			}
			if steps, ok := runOn(sidesOf(spelled)); ok {
				system, d.runsOn = steps, true
			}
			for _, eq := range system {
				l := line{p.tidy(eq), strings.TrimSpace(source)}
				if len(system) > 1 && strings.Contains(source, ",") {
					l.typed = strings.ReplaceAll(eq.String(), blankName, "?")
				}
				d.lines = append(d.lines, l)
			}
		}
		offset += len(utf16.Encode([]rune(source))) + 1
	}
	d.splitProducts()
	return d, nil
}

func isWord(s string) bool {
	return s != "" && !strings.ContainsFunc(s, func(r rune) bool { return !unicode.IsLetter(r) })
}

func usesOnly(e *algebra.Expr, unknowns []Unknown) bool {
	names := unknownsOf(e)
	return names != nil && !slices.ContainsFunc(names, func(name string) bool {
		return !slices.ContainsFunc(unknowns, func(u Unknown) bool { return strings.EqualFold(strings.TrimSpace(u.Name), name) })
	})
}

// naming reads "Let x be Ann's age" and "x = number of adults".
func naming(source string) (name, meaning string, ok bool) {
	rest, let := strings.CutPrefix(strings.ToLower(strings.TrimSpace(source)), "let ")
	words := strings.Fields(strings.Replace(rest, "=", " be ", 1))
	if len(words) < 3 || !isWord(words[0]) || words[1] != "be" && words[1] != "is" {
		return "", "", false
	}
	meaning = strings.Join(words[2:], " ")
	prose := !strings.ContainsAny(meaning, "+*/^=×÷−") && !strings.Contains(meaning, " - ") && !unicode.IsDigit(rune(meaning[0]))
	long := slices.ContainsFunc(words[2:], func(word string) bool { return len(word) > 2 && isWord(word) })
	return words[0], meaning, prose && (long && (let || len(words) > 3 || len(words[0]) == 1) || strings.ContainsAny(meaning, "'’"))
}

// phraseBefore returns the "sale price" of "sale price = 80 − 12", which is one unknown.
func phraseBefore(source string) []string {
	before, _, found := strings.Cut(strings.ToLower(source), "=")
	words := strings.Fields(before)
	if !found || len(words) < 2 || slices.ContainsFunc(words, func(w string) bool { return len(w) < 2 || !isWord(w) || signs[w] != "" && w != "of" || w == "let" }) {
		return nil
	}
	return []string{strings.Join(words, " ")}
}

// isProduct tells the Prt of I = Prt from a word, by each of its letters having been given a value.
func isProduct(word, typed string) bool {
	typed = strings.ToLower(strings.ReplaceAll(typed, " ", ""))
	return len(word) <= 3 && !strings.ContainsFunc(word, func(letter rune) bool { return !strings.Contains(typed, string(letter)+"=") })
}

// sidesOf returns what stands between the = signs of a line, or nil if a side is unreadable.
func sidesOf(spelled string) (sides []*algebra.Expr) {
	for side := range strings.SplitSeq(spelled, "=") {
		e, err := algebra.ParseExpr(side)
		if err != nil {
			return nil
		}
		sides = append(sides, e)
	}
	return sides
}

// parseLine also takes a calculation with no = sign, and a chain such as x = 12 × 5 = 60.
func parseLine(spelled string) (algebra.System, *algebra.Error) {
	system, whole := algebra.Parse(spelled)
	if whole == nil {
		return system, nil
	}
	fault, _ := errors.AsType[*algebra.Error](whole)
	var sides []*algebra.Expr
	for i, side := range strings.Split(spelled, "=") {
		e, err := algebra.ParseExpr(side)
		if i == 1 && strings.TrimSpace(side) == "" && unknownsOf(sides[0]) == nil {
			continue
		} else if err != nil {
			return nil, fault
		}
		sides = append(sides, e)
	}
	if len(sides) == 1 && (unknownsOf(sides[0]) == nil || slices.Equal(unknownsOf(sides[0]), []string{string(piName)})) {
		return algebra.System{{Left: algebra.Variable(blankName), Right: sides[0]}}, nil
	} else if len(sides) == 1 {
		return nil, fault
	}
	for i := range sides[1:] {
		system = append(system, algebra.Equation{Left: sides[i], Right: sides[i+1]})
	}
	return system, nil
}

// splitProducts reads lw as l × w, where those stand alone on other lines.
func (d *draft) splitProducts() {
	names := systemOf(d.lines).Variables()
	split := func(e *algebra.Expr) *algebra.Expr {
		letters := strings.Split(e.Name, "")
		if len(letters) < 2 || len(letters) > 3 || slices.ContainsFunc(letters, func(l string) bool { return !slices.Contains(names, l) }) {
			return e
		}
		product := algebra.Variable(letters[0])
		for _, letter := range letters[1:] {
			product = algebra.Binary(algebra.Mul, product, algebra.Variable(letter))
		}
		return product
	}
	for i, l := range d.lines {
		d.lines[i].Equation = algebra.Equation{Left: l.Left.Replace(split), Right: l.Right.Replace(split)}
	}
}
