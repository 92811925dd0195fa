package ui

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"letx/core"
)

func hidden() g.Node { return g.Attr("hidden") }

func fillIn(sentence, name, value string) string {
	return strings.Replace(sentence, "{"+name+"}", value, 1)
}

// teachable reports whether r is of one word problem, which is what a lesson is about.
func teachable(r core.Result) bool {
	return len(r.Quantities) > 0 && len(r.Parts) == 0 && len(r.Problems) == 0
}

// Feedback asks whether r is right, and has the ways to correct it. It is empty unless text is one word problem.
func (v View) Feedback(text string, r core.Result, taught bool) g.Node {
	if !teachable(r) {
		return g.Group{}
	}
	t, answered := v.Text.Teach, r.Status != core.Refused
	question := t.Ask
	if !answered {
		question = t.AskRefused
	} else if r.Status == core.Unsure {
		question = t.AskUnsure
	}
	return g.Group{
		h.P(h.ID("reading-fault"), h.Class("fault"), h.Role("alert")),
		h.Div(h.Class("ask"), h.Role("group"), h.Aria("labelledby", "ask"),
			h.P(h.Span(h.ID("ask"), g.Text(question)), g.If(taught, h.Span(h.Class("note"), g.Text(t.Helped)))),
			g.If(answered, button(h.ID("right"), teaches(text, r.Reading), g.Text(t.Right))),
			button(h.ID("wrong"), h.Aria("expanded", "false"), h.Aria("controls", "correct"), g.Text(v.objection(answered))),
		),
		h.Div(h.ID("correct"), hidden(),
			field("answer", t.Answer, t.AnswerHint, t.TeachAnswer, h.Input, h.Type("text"), h.AutoComplete("off")),
			field("equations", t.Equations, t.EquationsHint, t.TeachEquations, h.Textarea,
				h.Rows("2"), g.Text(strings.Join(r.Equations, "\n"))),
		),
	}
}

func (v View) objection(answered bool) string {
	if answered {
		return v.Text.Teach.NotRight
	}
	return v.Text.Teach.Yes
}

// teaches gives a button the lesson that r is the right reading.
func teaches(text string, r core.Reading) g.Node {
	lesson, _ := json.Marshal(r.Lesson(text)) // a reading's numbers are finite
	return h.Data("lesson", string(lesson))
}

// pick is the button that teaches the nth of the other readings.
func (v View) pick(text string, n int, other core.Reading) g.Node {
	t := v.Text.Teach
	return button(teaches(text, other), h.Aria("label", fillIn(t.PickNumber, "number", strconv.Itoa(n))), g.Text(t.Pick))
}

// field is a text box with its own button and its own place for what is wrong with it.
func field(name, label, hint, action string, box func(...g.Node) g.Node, attributes ...g.Node) g.Node {
	return h.Div(h.Class("field"),
		h.Label(h.For(name), g.Text(label)),
		h.P(h.ID(name+"-hint"), h.Class("note"), g.Text(hint)),
		box(h.ID(name), h.Aria("describedby", name+"-hint "+name+"-fault"),
			g.Attr("spellcheck", "false"), g.Attr("autocapitalize", "off"), g.Group(attributes)),
		button(h.ID("teach-"+name), g.Text(action)),
		h.P(h.ID(name+"-fault"), h.Class("fault"), h.Role("alert")),
	)
}

// Outcome shows what a lesson changed.
func (v View) Outcome(lesson core.Lesson, c core.Change) g.Node {
	t := v.Text.Teach
	same := func(a, b core.Answer) bool { return a.Value == b.Value }
	changed := !slices.Equal(c.Before.Equations, c.After.Equations) || !slices.EqualFunc(c.Before.Answers, c.After.Answers, same)
	title := t.Confirmed
	if c.Repeat {
		title = t.Known
	} else if changed {
		title = t.Learned
	}
	note := func(holds bool, words string) g.Node { return g.If(holds, h.P(h.Class("note"), g.Text(words))) }
	return h.Div(h.Class("card learned"), heading(iconSolved, title),
		g.If(changed, h.Div(h.Class("change"), v.side(t.Before, c.Before), v.side(t.Now, c.After))),
		note(changed && len(lesson.Equations) == 0, t.Guessed),
		note(c.NewTemplate, t.NewKind),
		note(changed && len(c.Fixed) > 0, fillIn(t.Fixed, "numbers", strings.Join(c.Fixed, ", "))),
		note(true, t.Reach),
		g.If(!c.Repeat, button(h.ID("undo"), g.Text(t.Undo))),
	)
}

func (v View) side(title string, r core.Result) g.Node {
	if r.Status == core.Refused {
		return h.Div(h.H3(g.Text(title)), h.P(g.Text(v.Text.Teach.Nothing)))
	}
	return h.Div(h.H3(g.Text(title)), v.reading(newMarks(r.Quantities), r.Reading))
}

// NoRoom says that another lesson would take the profile past a limit.
func (v View) NoRoom(limit error) string { return fillIn(v.Text.Teach.NoRoom, "limit", limit.Error()) }
