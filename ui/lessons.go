package ui

import (
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"letx/core"
)

// teaching is the part of the Shell that is about lessons.
func (v View) teaching() g.Node {
	t := v.Text.Teach
	return h.Div(h.Class("teaching"),
		h.Div(h.ID("feedback")),
		// It takes the focus after a lesson, since the button that had it is gone, and so is read out.
		h.Div(h.ID("outcome"), h.TabIndex("-1")),
		h.Div(h.Role("alert"), h.P(h.ID("profile-trouble"), h.Class("trouble")), h.P(h.ID("trouble"), h.Class("trouble"))),
		h.Details(h.ID("lessons"),
			h.Summary(h.ID("lessons-title"), g.Text(t.Lessons+" "), h.Span(h.ID("count"))),
			h.P(h.Class("note"), g.Text(t.About)),
			h.Div(h.ID("list")),
			h.Div(h.Class("tools"),
				button(h.ID("export"), g.Text(t.Export)),
				button(h.ID("import"), g.Text(t.Import)),
				button(h.ID("reset"), g.Text(t.Reset)),
				h.Input(h.ID("file"), h.Type("file"), h.Accept(".json,application/json"), hidden()),
			),
			h.Div(h.ID("sure"), h.Class("tools"), h.Role("group"), h.Aria("labelledby", "sure-question"), hidden(),
				h.P(h.ID("sure-question"), g.Text(t.ResetSure)),
				button(h.ID("reset-yes"), g.Text(t.ResetYes)),
				button(h.ID("reset-no"), g.Text(t.ResetNo)),
			),
			h.P(h.ID("notice"), h.Role("status")),
			h.Label(h.Class("allow"),
				h.Input(h.ID("allow"), h.Type("checkbox"), h.Checked(), h.Aria("describedby", "allow-hint")), g.Text(t.Allow)),
			h.P(h.ID("allow-hint"), h.Class("note"), g.Text(t.AllowHint)),
		),
	)
}

// Lessons lists that many of the lessons, the newest first. Each button to remove one has its index.
func (v View) Lessons(lessons []core.Lesson, count int) g.Node {
	t := v.Text.Teach
	if len(lessons) == 0 {
		return h.P(h.Class("none"), g.Text(t.None))
	}
	var items g.Group
	for i := len(lessons) - 1; i >= 0 && len(items) < count; i-- {
		items = append(items, h.Li(
			h.Div(h.P(h.Class("problem"), g.Text(lessons[i].Text)), h.P(h.Class("note"), g.Text(v.says(lessons[i])))),
			button(h.Data("remove", strconv.Itoa(i)), h.Aria("label", fillIn(t.RemoveNumber, "number", strconv.Itoa(i+1))), g.Text(t.Remove)),
		))
	}
	return g.Group{h.Ol(items), g.If(len(items) < len(lessons), button(h.ID("more"), g.Text(t.More)))}
}

func (v View) says(lesson core.Lesson) string {
	if lesson.Check() != nil {
		return v.Text.Teach.Damaged
	}
	var answers []string
	for _, answer := range lesson.Answers {
		answers = append(answers, strconv.FormatFloat(answer, 'g', 10, 64))
	}
	lines := strings.Join(lesson.Equations, "\n")
	if answers != nil {
		lines += "\n" + fillIn(v.Text.Teach.AnswerIs, "numbers", strings.Join(answers, ", "))
	}
	return strings.TrimSpace(lines)
}
