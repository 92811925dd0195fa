package ui

import (
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"letx/core"
	"letx/core/practice"
)

// Tutor draws the modes hint and practice. Its controls are found by class, since an element may hold two exercises.
type Tutor struct {
	View
	Words *PracticeText
}

// Tutor returns the views for hints and practice.
func (v View) Tutor() Tutor { return Tutor{v, EnglishPractice()} }

// MostUnknowns is how many unknowns a student can name.
const MostUnknowns = 4

const iconTask = "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5"

// Practice is the view in which a student picks a topic or pastes a problem.
func (t Tutor) Practice() Part {
	w := t.Words
	return Part{Name: "practice", Title: w.Title, Live: w.Live, Body: g.Group{
		h.Details(h.ID("practice-choice"), g.Attr("open"),
			h.Summary(g.Text(w.Pick)),
			h.Div(h.ID("practice-topics"), h.Class("examples"),
				g.Map(w.Topics, func(topic Topic) g.Node { return button(h.Data("topics", topic.Of), g.Text(topic.Name)) })),
			h.Label(h.For("practice-problem"), g.Text(w.Own)),
			h.Textarea(h.ID("practice-problem"), h.Rows("2"), h.Placeholder(w.OwnPlaceholder), g.Attr("spellcheck", "false")),
			h.Div(h.Class("actions"), button(h.ID("practice-start"), h.Class("primary"), g.Text(w.Start))),
		),
		h.P(h.ID("practice-state"), h.Class("note"), h.Role("status")),
		h.Div(h.ID("practice-exercise")),
	}}
}

// Keyed is a whole solution that rests on a teacher's key.
func (t Tutor) Keyed(text string, r core.Result) g.Node {
	return g.Group{t.Result(text, r), h.P(h.Class("note keyed"), g.Text(t.Words.Keyed))}
}

// Fault says that whoever set a problem got an attribute wrong.
func (t Tutor) Fault(text, message string) g.Node {
	return h.Div(h.Class("exercise"), g.If(strings.TrimSpace(text) != "", t.task(text)),
		h.Div(h.Class("card failed"), heading(iconFailed, t.Words.BadKey), h.P(h.Class("reason"), g.Text(message))))
}

// BadMode is the message for a mode that is none of the three.
func (t Tutor) BadMode(mode string) string { return fillIn(t.Words.BadMode, "mode", mode) }

func (t Tutor) task(text string) g.Node {
	return h.Div(h.Class("card task"), h.TabIndex("-1"), heading(iconTask, t.Words.Task), h.P(h.Class("story"), g.Text(strings.TrimSpace(text))))
}

// Refused is a problem that has no hints and cannot be marked. It leaves out any equations that were tried.
func (t Tutor) Refused(text string, r core.Result) g.Node {
	if len(r.Problems) > 0 {
		return t.Result(text, r)
	}
	return h.Div(h.Class("exercise"), g.If(strings.TrimSpace(text) != "", t.task(text)), t.card(core.Refused, r.Reason))
}

// Hinting is the mode hint, before any hint.
func (t Tutor) Hinting(r core.Result) g.Node {
	return h.Div(h.Class("exercise hinting"), t.guess(r, t.Words.GuessHints),
		h.H2(h.Class("spoken"), g.Text(t.Words.Hints)), h.Div(h.Class("hints")), t.tools())
}

// guess comes before any hint on a reading that is unsure.
func (t Tutor) guess(r core.Result, warning string) g.Node {
	return g.If(r.Status == core.Unsure, h.Div(h.Class("card unsure"), heading(iconUnsure, t.Words.Guess),
		h.P(h.Class("reason"), g.Text(warning+" "+doubt(r)))))
}

// doubt returns the reasons to be unsure that add something, and that never quote a value.
func doubt(r core.Result) string {
	if why := r.Reason; why != nil && (why.Code == core.MissingFact || why.Code == core.Clash || why.Code == core.NoQuestion) {
		return why.Message
	}
	return ""
}

// Opening is what a screen reader says when an exercise appears.
func (t Tutor) Opening(text string, r core.Result, practising bool) string {
	switch {
	case r.Status == core.Unsure && practising:
		return t.Words.GuessPractice
	case r.Status == core.Unsure:
		return t.Words.Guess + ". " + t.Words.GuessHints
	case practising:
		return t.Words.Task + ": " + text
	}
	return ""
}

// Exercise is the mode practice, before any work. Its ids begin with prefix.
func (t Tutor) Exercise(p *practice.Problem, prefix string) g.Node {
	w := t.Words
	note := w.AnswerNote
	if p.Markable() && !p.Open && len(p.Answers) > 1 {
		note = fillIn(w.AnswersNote, "count", strconv.Itoa(len(p.Answers)))
	}
	return h.Div(h.Class("exercise practising"),
		t.task(p.Text), t.guess(p.Result, w.GuessPractice),
		g.If(p.IsStory(), g.Group{
			t.unknowns(),
			t.entry(prefix, "equations", w.Equations, w.EquationsNote, w.CheckEquations, h.Textarea, h.Rows("2"), h.MaxLength("1000")),
		}),
		t.entry(prefix, "answer", w.Answer, note, w.CheckAnswer, h.Input, h.Type("text"), h.MaxLength("200"), g.Attr("enterkeyhint", "go")),
		h.Div(h.Class("hints")),
		t.tools(button(h.Class("another"), g.Text(w.Another)), button(h.Class("back"), hidden(), g.Text(w.Back))),
		h.Div(h.Class("worked")),
	)
}

func (t Tutor) tools(others ...g.Node) g.Node {
	return g.Group{
		h.Div(h.Class("exercise-tools"), h.TabIndex("-1"),
			button(h.Class("hint"), g.Text(t.Words.Hint)), h.Span(h.Class("note hint-count")), g.Group(others)),
		h.P(h.Class("trouble"), h.Role("alert")),
		h.P(h.Class("note unkept"), h.Role("status")),
	}
}

// verbatim keeps a phone from turning x into X, and a browser from offering what another student typed.
func verbatim() g.Node {
	return g.Group{h.AutoComplete("off"), g.Attr("autocapitalize", "off"), g.Attr("autocorrect", "off"), g.Attr("spellcheck", "false")}
}

func (t Tutor) unknowns() g.Node {
	w := t.Words
	var rows g.Group
	for n := range MostUnknowns {
		box := func(class, label, length string) g.Node {
			return h.Input(h.Class(class), h.Type("text"), h.MaxLength(length), h.Aria("label", fillIn(label, "number", strconv.Itoa(n+1))), verbatim())
		}
		rows = append(rows, h.Li(g.If(n > 0, hidden()), g.Text(w.Let), box("name", w.Letter, "30"), g.Text(w.Be), box("meaning", w.Meaning, "120")))
	}
	return part(w.Unknowns, h.Ul(h.Class("unknowns"), rows),
		h.P(h.Class("unknowns-tools"), button(h.Class("add"), g.Text(w.AddUnknown)), h.Span(h.Class("note"), g.Text(w.UnknownsNote))))
}

// entry is a box with its button, and a place for its mark.
func (t Tutor) entry(prefix, name, label, note, action string, box func(...g.Node) g.Node, attributes ...g.Node) g.Node {
	id := prefix + name
	return h.Div(h.Class("part"), h.H3(h.Label(h.For(id), g.Text(label))), h.Div(
		h.Div(h.Class("field"),
			h.P(h.ID(id+"-note"), h.Class("note"), g.Text(note)),
			box(h.ID(id), h.Class("own-"+name), h.Aria("describedby", id+"-note "+id+"-mark"), verbatim(), g.Group(attributes)),
			button(h.Class("check-"+name), g.Text(action)),
		),
		h.Div(h.ID(id+"-mark"), h.Class("mark-"+name)),
	))
}

// Worked is the solution, for a student who has found the answer.
func (t Tutor) Worked(text string, r core.Result) g.Node {
	r.Alternatives = nil
	if len(r.Steps)+len(r.Parts) == 0 {
		return g.Group{}
	}
	return h.Details(h.Class("working"), h.Summary(g.Text(t.Words.Solution)), t.Result(text, r))
}
