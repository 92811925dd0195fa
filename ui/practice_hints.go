package ui

import (
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"letx/core"
	"letx/core/explain"
	"letx/core/practice"
)

// Hints draws the hints so far, under the headings of a worked solution.
func (t Tutor) Hints(text string, hints []practice.Hint) g.Node {
	var all g.Group
	for start, end := 0, 0; start < len(hints); start = end {
		first := hints[start]
		for end++; end < len(hints) && hints[end].Part == first.Part && hints[end].Stage == first.Stage && !isVerdict(hints[end]); {
			end++
		}
		if first.Part != "" && (start == 0 || hints[start-1].Part != first.Part) {
			all = append(all, h.H2(h.Class("part-name"), g.Text(fillIn(stepText.Part, "name", first.Part))))
		}
		all = append(all, t.stage(text, hints[start:end]))
	}
	return all
}

func isVerdict(hint practice.Hint) bool { return hint.Tells && hint.Steps == nil }

func (t Tutor) stage(text string, hints []practice.Hint) g.Node {
	r := *hints[0].Result
	m := newMarks(r.Quantities)
	var steps []core.Step
	for i, hint := range hints {
		if !hint.Posed || i == len(hints)-1 {
			steps = append(steps, hint.Steps...)
		}
	}
	switch stage := hints[0].Stage; {
	case isVerdict(hints[0]):
		return g.Group{t.verdict(r), g.If(r.Status == core.Solved, m.confirmation(r))}
	case stage == explain.Know:
		said := g.Map(steps, func(s core.Step) g.Node { return h.Li(m.words(s)) })
		return part(stepText.Know, m.story(strings.TrimRight(text, " \r\n"), r.Quantities, len(r.System) > 0),
			g.If(len(steps) > 0, h.Ul(h.Class("sentences"), said)))
	case stage == explain.Let:
		return m.sentences(stepText.Let, steps)
	case stage == explain.Equations:
		title := t.Text.Equations
		if steps[0].Kind == explain.Calculation {
			title = stepText.Calculation
		}
		return part(title, h.Ul(h.Class("set-up"), g.Map(steps, func(s core.Step) g.Node { return m.given(text, s) })))
	case stage == explain.Conclude:
		return m.steps(stepText.Conclude, steps)
	}
	return m.steps(stepText.Solve, steps)
}

// SpokenHint is the nth hint for a screen reader.
func (t Tutor) SpokenHint(n int, hint practice.Hint) string {
	if isVerdict(hint) {
		return t.Announcement(*hint.Result)
	}
	said := []string{fillIn(t.Words.HintNumber, "number", strconv.Itoa(n))}
	if hint.Stage == explain.Know && (len(hint.Steps) == 0 || hint.Steps[0].Kind == explain.Goal) {
		said = append(said, t.Words.ReadAgain)
	}
	for _, s := range hint.Steps {
		said = append(said, s.Text, strings.ReplaceAll(strings.Join(s.After, ", "), "-", minus))
	}
	return strings.Join(strings.Fields(strings.Join(said, " ")), " ")
}

// HintTools returns the words of the button for the next hint, which are "" if there is none, and of the count beside it.
func (t Tutor) HintTools(hints []practice.Hint, shown int) (next, count string) {
	w := t.Words
	if shown > 0 {
		count = fillIn(fillIn(w.HintCount, "number", strconv.Itoa(shown)), "count", strconv.Itoa(len(hints)))
	}
	switch {
	case shown == len(hints) && shown > 0 && !hints[shown-1].Tells:
		return "", w.NoMoreHints
	case shown == len(hints):
		return "", ""
	case shown == 0:
		return w.Hint, count
	case hints[shown].Tells && !hints[shown-1].Tells:
		return w.LastHint, count
	}
	return w.NextHint, count
}
