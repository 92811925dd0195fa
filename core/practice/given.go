package practice

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"letx/core/algebra"
	"letx/core/quantity"
	"letx/core/text"
)

// A given is one value in a student's answer.
type given struct {
	value   float64
	unit    unit
	places  int    // the decimals that were typed; -1 for a fraction, a surd or a multiple of π, which are exact
	words   string // that stand with it
	morning bool   // a time of day has "am"
}

// readGiven reads an answer as students write it: "x = 3/4", "$1,200", "80 children and 120 adults", "5√3".
func readGiven(typed string) (all []given, fault Finding) {
	const longest = 400
	if strings.TrimSpace(typed) == "" {
		return nil, Blank
	} else if len(typed) > longest {
		return nil, Unreadable
	}
	pieces := strings.NewReplacer(", ", ";", "\n", ";", " or ", ";", " & ", ";", "≈", "=").Replace(text.Fold(strings.ReplaceAll(typed, "≈", "=")))
	for piece := range strings.SplitSeq(pieces, ";") {
		var found []given
		if strings.Count(piece, "=") > 1 && strings.Contains(piece, " and ") {
			found, fault = readGiven(strings.ReplaceAll(piece, " and ", ";"))
		} else {
			found, fault = readPiece(piece)
		}
		if fault != "" {
			return nil, fault
		}
		all = append(all, found...)
	}
	if all == nil {
		return nil, Unreadable
	}
	return all, ""
}

func readPiece(piece string) ([]given, Finding) {
	name := ""
	if sides := strings.Split(piece, "="); len(sides) > 1 {
		// In "x = 3 y = 4" there are two values, and in "x = 12 × 5 = 60" one.
		if middle := strings.Fields(sides[1]); len(sides) > 2 && len(middle) > 1 && isWord(middle[len(middle)-1]) {
			return readGiven(sides[0] + "=" + strings.Join(middle[:len(middle)-1], " ") + ";" + middle[len(middle)-1] + "=" + strings.Join(sides[2:], "="))
		}
		name, piece = sides[0], sides[len(sides)-1]
		if !strings.ContainsFunc(piece, unicode.IsDigit) && strings.ContainsFunc(name, unicode.IsDigit) {
			name, piece = piece, name
		}
	}
	if value, rest, fault, ok := readExact(piece); ok {
		return []given{{value: value, unit: unitFrom(rest), places: -1, words: name}}, fault
	}
	doc := text.Read(piece)
	if len(quantity.Find(doc)) == 0 { // on its own, "23 points" passes for the marks that an exam question is worth
		piece += " in all"
		doc = text.Read(piece)
	}
	if _, unreadable := quantity.Unreadable(doc); unreadable {
		return nil, Unreadable
	}
	found := slices.DeleteFunc(quantity.Find(doc), func(q quantity.Quantity) bool { return q.Form == quantity.Implied })
	var all []given
	for i, q := range found {
		g := given{value: algebra.Float(q.Value), unit: unit{q.Unit, q.Per}, places: -1, words: name}
		if q.Form != quantity.Fraction {
			g.places = decimals(g.value)
			if _, digits, ok := strings.Cut(piece[doc.Tokens[q.First].Start:doc.Tokens[q.End-1].End], "."); ok {
				g.places = max(g.places, len(digits)-len(strings.TrimLeft(digits, "0123456789")))
			}
		}
		// The words go with the number before them, unless the piece ends in a number: "Ann is 12 and Bo is 9".
		start, end := doc.Tokens[q.End-1].End, len(piece)
		if i+1 < len(found) {
			end = doc.Tokens[found[i+1].First].Start
		}
		if found[0].First > 0 {
			start, end = 0, doc.Tokens[q.First].Start
			if i > 0 {
				start = doc.Tokens[found[i-1].End-1].End
			}
		}
		g.words += " " + piece[start:end]
		g.morning = strings.Contains(strings.ToLower(strings.ReplaceAll(piece[doc.Tokens[q.First].Start:], ".", "")), "am")
		all = append(all, g)
	}
	return all, ""
}

// readExact reads what prose would take for several numbers: a surd, a multiple of π, or a sum that is not yet done.
func readExact(piece string) (value float64, rest string, fault Finding, ok bool) {
	spelled := strings.NewReplacer("π", " "+string(piName)+" ", "pi", " "+string(piName)+" ", "sqrt", "√", "root", "√").Replace(piece)
	end := strings.IndexFunc(spelled, func(r rune) bool { return unicode.IsLetter(r) && r != piName && r != 'x' })
	if end < 0 {
		end = len(spelled)
	} else if strings.Contains(piece, "pi") && !strings.Contains(piece+" ", "pi ") {
		return 0, "", "", false // "3 pies"
	}
	e, err := algebra.ParseExpr(strings.ReplaceAll(spelled[:end], "x", "*"))
	if err != nil {
		return 0, "", "", false
	}
	value = algebra.Approximate(e, func(string) float64 { return math.Pi })
	if math.IsNaN(value) || math.IsInf(value, 0) {
		return 0, "", Unreadable, true
	}
	if strings.ContainsAny(spelled[:end], "√"+string(piName)) {
		return value, spelled[end:], "", true
	}
	if e.Op == algebra.Mul && e.Left.Op == algebra.Num && e.Right.Op == algebra.Pow && constant(e.Right.Left) == 10 { // standard form
		return value, spelled[end:], "", true
	}
	if e.Op == algebra.Neg {
		e = e.Left
	}
	mixed := e.Op == algebra.Sub && e.Right.Op == algebra.Div // 1-1/2
	return value, "", Unfinished, e.Right != nil && !mixed && (e.Op != algebra.Div || e.Left.Right != nil || strings.Contains(piece, "÷"))
}
