package ui

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"letx/core"
	"letx/core/algebra"
)

// The style sheet has this many colours and outlines. Taken in step they give 24 different looks, one for each
// number that a problem may hold.
const (
	colours  = 8
	outlines = 6
)

// marks holds the CSS classes of each quantity, so that a number looks the same wherever it appears.
// The nil value marks nothing.
type marks []string

// newMarks gives the first looks, which differ the most, to the numbers that are used.
func newMarks(quantities []core.Quantity) marks {
	m := make(marks, len(quantities))
	next := 0
	for _, used := range []bool{true, false} {
		for i, q := range quantities {
			if q.Used == used {
				m[i] = look(next)
				next++
			}
		}
	}
	return m
}

// look returns the classes of the nth look.
func look(n int) string {
	return "number colour-" + strconv.Itoa(n%colours) + " outline-" + strconv.Itoa(n%outlines)
}

// class returns the look of a number with that Source, or "" if it is not from the text.
func (m marks) class(source int) string {
	if source < 1 || source > len(m) {
		return ""
	}
	return m[source-1]
}

// story is the user's own text with its quantities marked. If chosen is false no reading was chosen, so a quantity
// is neither used nor left out.
func (m marks) story(text string, quantities []core.Quantity, chosen bool) g.Node {
	units := utf16.Encode([]rune(text))
	between := func(start, end int) g.Node { return g.Text(string(utf16.Decode(units[start:end]))) }
	var parts g.Group
	at := 0
	for i, q := range quantities {
		if q.Start < at || q.End <= q.Start || q.End > len(units) {
			continue // better a number with no mark than a text with a piece missing
		}
		mark := h.Mark(h.Class(m[i]), between(q.Start, q.End))
		if chosen && q.LeftOut() {
			mark = h.Span(h.Class("unused"), between(q.Start, q.End))
		} else if chosen && !q.Used {
			continue
		}
		parts = append(parts, between(at, q.Start), mark)
		at = q.End
	}
	return h.P(h.Class("story"), parts, between(at, len(units)))
}

// Found lists the numbers of a text that is being typed. It is empty if there are none.
func (v View) Found(quantities []core.Quantity) g.Node {
	var list g.Group
	for i, q := range quantities[:min(len(quantities), core.MaxNumbers)] {
		list = append(list, g.Text(" "), h.Span(h.Class(look(i)), g.Text(q.Text)))
	}
	return g.Group{g.If(list != nil, g.Text(v.Text.Found)), list, g.If(len(quantities) > core.MaxNumbers, g.Text(" …"))}
}

// key explains the marks that are not plain: it has the notes on numbers that change, and lists those left out.
func (v View) key(notes g.Group, quantities []core.Quantity) g.Node {
	var unused g.Group
	for _, q := range quantities {
		if q.LeftOut() {
			unused = append(unused, g.If(len(unused) > 0, g.Text(",")), g.Text(" "), h.Span(h.Class("unused"), g.Text(q.Text)))
		}
	}
	if len(unused) > 0 {
		notes = append(notes, h.Li(g.Text(v.Text.Unused), unused))
	}
	return g.If(len(notes) > 0, h.Ul(h.Class("key"), notes))
}

// counted notes the numbers that look different in the equations.
func (v View) counted(m marks, r core.Result) (notes g.Group) {
	written := make([]*algebra.Expr, len(r.Quantities))
	r.System.Walk(func(e *algebra.Expr) {
		if e.Op == algebra.Num && m.class(e.Source) != "" {
			written[e.Source-1] = e
		}
	})
	for i, q := range r.Quantities {
		if e := written[i]; e != nil && !spells(q.Text, e.Numeral()) {
			notes = append(notes, h.Li(
				h.Span(h.Class(m[i]), g.Text(q.Text)), g.Text(" "+v.Text.Counts+" "), math(numeral(e.Numeral())),
			))
		}
	}
	return notes
}

// spells reports whether a reader would know numeral at a glance in text, as 1480.5 in "$1,480.50".
func spells(text, numeral string) bool {
	numeral = strings.TrimPrefix(numeral, "-")
	runs := strings.FieldsFunc(strings.ReplaceAll(text, ",", ""), func(r rune) bool {
		return !strings.ContainsRune("0123456789./", r)
	})
	return slices.ContainsFunc(runs, func(run string) bool {
		if strings.Contains(run, ".") {
			run = strings.TrimSuffix(strings.TrimRight(run, "0"), ".")
		}
		return run == numeral || "0"+run == numeral
	})
}
