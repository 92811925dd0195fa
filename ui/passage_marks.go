package ui

import (
	"slices"
	"unicode"
	"unicode/utf16"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"letx/core/reader"
)

// In UTF-16 code units: the longest passage that is shown whole, and how much of a longer one is on each side of a mark.
const (
	shortPassage = 900
	margin       = 160
)

// marked is a passage or a question, with the spans that lie in it in the order of the text.
type marked struct {
	units []uint16
	spans []markedSpan
}

type markedSpan struct {
	start, end int
	class      string
}

func newMarked(text string, spans []reader.Span, in string) marked {
	m := marked{units: utf16.Encode([]rune(text))}
	for i, s := range spans {
		overlaps := func(other markedSpan) bool { return s.Start < other.end && other.start < s.End }
		if s.In == in && 0 <= s.Start && s.Start < s.End && s.End <= len(m.units) && !slices.ContainsFunc(m.spans, overlaps) {
			m.spans = append(m.spans, markedSpan{s.Start, s.End, look(i)})
		}
	}
	slices.SortFunc(m.spans, func(a, b markedSpan) int { return a.start - b.start })
	return m
}

func (m marked) whole() g.Node { return m.between(0, len(m.units)) }

// excerpts has the words around each mark, and reports whether that leaves any out.
func (m marked) excerpts() (all g.Group, cut bool) {
	if len(m.units) <= shortPassage {
		return g.Group{m.whole()}, false
	}
	from := m.edge(m.spans[0].start, -1)
	for i, s := range m.spans {
		to := m.edge(s.end, +1)
		if i+1 == len(m.spans) {
			all = append(all, m.between(from, to))
		} else if next := m.edge(m.spans[i+1].start, -1); next > to {
			all, from = append(all, m.between(from, to)), next
		}
	}
	return all, true
}

// edge finds the space that is furthest from a mark's end and within the margin, going one way.
func (m marked) edge(end, way int) int {
	at := end + way*margin
	if at <= 0 || at >= len(m.units) {
		return min(max(at, 0), len(m.units))
	}
	for at != end && !unicode.IsSpace(rune(m.units[at])) {
		at -= way
	}
	return at
}

// between is a stretch that cuts no mark, with dots where the text goes on.
func (m marked) between(from, to int) g.Node {
	text := func(start, end int) g.Node { return g.Text(string(utf16.Decode(m.units[start:end]))) }
	parts := g.Group{g.If(from > 0, g.Text("…"))}
	for _, s := range m.spans {
		if from <= s.start && s.end <= to {
			parts, from = append(parts, text(from, s.start), h.Mark(h.Class(s.class), text(s.start, s.end))), s.end
		}
	}
	return h.P(h.Class("story"), parts, text(from, to), g.If(to < len(m.units), g.Text(" …")))
}
