package ui

import (
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

// Part is the Worksheets view with no sheet open. All its ids begin with ws-.
func (t WorksheetText) Part() Part {
	return Part{Name: "worksheets", Title: t.Title, Live: t.Live, Body: g.Group{
		h.Div(h.ID("ws-start"), t.paste(), h.Div(h.ID("ws-slot-paste")), t.recipe(), h.Div(h.ID("ws-slot-make")),
			h.Section(h.ID("ws-saved"), hidden(), h.H2(g.Text(t.Saved)), h.Ul(h.ID("ws-saved-list"))),
			h.Div(h.ID("ws-slot-saved")),
		),
		h.Div(h.ID("ws-sheet"), hidden(),
			button(h.ID("ws-back"), h.Class("ws-quiet"), g.Text(t.Back)),
			h.Label(h.For("ws-title"), h.Class("spoken"), g.Text(t.SheetTitle)),
			h.Input(h.ID("ws-title"), h.Placeholder(t.Live["untitled"]), h.MaxLength("200"), g.Attr("spellcheck", "false")),
			h.Div(h.Class("ws-line"), h.P(h.ID("ws-summary"), h.TabIndex("-1")), button(h.ID("ws-resume"), hidden(), g.Text(t.Resume))),
			h.Ul(h.ID("ws-notices"), h.Class("note")),
			h.Div(h.ID("ws-slot-sheet")),
			h.Div(h.ID("ws-body"),
				t.problems("check", t.ToCheck, h.P(h.Class("note"), g.Text(t.ToCheckHelp))),
				t.exports(),
				t.problems("rest", t.Others, nil),
			),
		),
		h.P(h.ID("ws-not-kept"), h.Class("trouble"), hidden(), g.Text(t.Live["notKept"])),
		t.status(),
		h.Div(h.ID("ws-spare"), hidden(), t.editor()),
	}}
}

func (t WorksheetText) paste() g.Node {
	return g.Group{
		h.Label(h.For("ws-text"), g.Text(t.Paste)),
		h.Textarea(h.ID("ws-text"), h.Rows("6"), h.Placeholder(t.Placeholder), g.Attr("spellcheck", "false")),
		h.Div(h.Class("actions"),
			h.Div(h.Class("ws-line"),
				button(h.ID("ws-solve"), h.Class("primary"), h.Aria("keyshortcuts", "Control+Enter"), g.Text(t.SolveAll)),
				button(h.ID("ws-open"), h.Aria("describedby", "ws-kinds"), g.Text(t.OpenFile)),
				h.Span(h.ID("ws-kinds"), h.Class("note"), g.Text(t.Kinds)),
			),
			h.Div(h.Class("examples"), button(h.ID("ws-example"), h.Value(t.ExampleList), g.Text(t.Example))),
		),
		// Any kind can be chosen: a PDF that says why it cannot be read is more help than one that is greyed out.
		h.Input(h.ID("ws-file"), h.Type("file"), hidden()),
	}
}

func (t WorksheetText) recipe() g.Node {
	return h.Section(h.H2(g.Text(t.Generate)),
		h.FieldSet(h.ID("ws-topics"), h.Legend(h.Class("note"), g.Text(t.TopicsLabel)),
			g.Map(t.Topics, func(c Option) g.Node { return tickBox(c.Name, h.Value(c.Value)) })),
		h.Div(h.Class("ws-line ws-settings"),
			h.Div(h.Label(h.For("ws-count"), g.Text(t.Count)), h.Input(h.ID("ws-count"), h.Type("number"), h.Min("1"), h.Max("10000"), h.Value("10"))),
			dropDown("ws-currency", t.Currency, t.Currencies),
			tickBox(t.TwoVersions, h.ID("ws-versions")),
			button(h.ID("ws-make"), g.Text(t.Make)),
		),
	)
}

func tickBox(name string, attribute g.Node) g.Node {
	return h.Label(h.Class("ws-tick"), h.Input(h.Type("checkbox"), attribute), g.Text(name))
}

func dropDown(id, name string, choices []Option) g.Node {
	return h.Div(h.Label(h.For(id), g.Text(name)),
		h.Select(h.ID(id), g.Map(choices, func(c Option) g.Node { return h.Option(h.Value(c.Value), g.Text(c.Name)) })))
}

func (t WorksheetText) problems(name, title string, help g.Node) g.Node {
	id := "ws-" + name
	return h.Section(h.ID(id), h.H2(h.ID(id+"-title"), g.Text(title)), help,
		h.Ol(h.ID(id+"-list"), h.Class("ws-rows")), button(h.ID(id+"-more"), h.Aria("describedby", id+"-title"), g.Text(t.More)))
}

func (t WorksheetText) exports() g.Node {
	buttons := func(formats ...string) g.Node {
		return h.Div(h.Class("ws-line"), g.Map(formats, func(f string) g.Node { return button(h.Data("format", f), g.Text(t.Exports[f])) }))
	}
	group := func(title string, children ...g.Node) g.Node {
		return h.Div(h.Class("ws-way"), h.H3(g.Text(title)), h.Div(children...))
	}
	return h.Section(h.ID("ws-exports"), h.H2(g.Text(t.HandOut)),
		h.P(h.ID("ws-keyless"), h.Class("trouble")),
		h.P(h.ID("ws-unseen"), h.Class("note")),
		group(t.OnPaper, buttons("sheet", "key")),
		group(t.OnScreen,
			h.Div(h.Class("ws-line ws-settings"), dropDown("ws-mode", t.Mode, t.Modes), dropDown("ws-version", t.Version, t.Versions)),
			buttons("link", "page", "scorm"),
			h.Div(h.ID("ws-shared"), h.Class("field"), hidden(),
				h.Label(h.For("ws-link"), g.Text(t.Link)), h.Input(h.ID("ws-link"), h.ReadOnly()), button(h.ID("ws-copy"), g.Text(t.Copy))),
			h.P(h.Class("note"), g.Text(t.NoSecret)),
		),
		group(t.Elsewhere, buttons("csv", "moodle", "json")),
		h.Div(h.ID("ws-slot-exports")),
	)
}

// status is the progress, the failure or the outcome of the last thing asked for. The script moves it to the slot nearest that.
func (t WorksheetText) status() g.Node {
	return h.Div(h.ID("ws-status"),
		h.Div(h.ID("ws-working"), h.Class("ws-line"), hidden(),
			h.Div(h.Class("loading"),
				h.P(h.Span(h.ID("ws-doing")), h.Span(h.ID("ws-amount"))),
				h.Progress(h.ID("ws-progress"), h.Aria("labelledby", "ws-doing"))),
			button(h.ID("ws-cancel"), h.Aria("describedby", "ws-doing"), g.Text(t.Cancel)),
		),
		h.Div(h.ID("ws-failure"), h.Class("card failed"), hidden(),
			heading(iconFailed, t.Trouble), h.P(h.ID("ws-cause"), h.Class("reason")),
			h.P(h.Class("retry"), button(h.ID("ws-retry"), g.Text(t.Retry)))),
		h.Div(h.ID("ws-outcome"), h.Class("ws-line"), hidden(), h.P(h.ID("ws-said"), h.TabIndex("-1")), button(h.ID("ws-undo"), g.Text(t.Undo))),
	)
}

// editor is the one form in which a problem is changed. The script moves it into that problem's row.
func (t WorksheetText) editor() g.Node {
	field := func(id, name, help string, control func(...g.Node) g.Node) g.Node {
		return h.Div(h.Class("field"), h.Label(h.For(id), g.Text(name)), g.If(help != "", h.P(h.ID(id+"-help"), h.Class("note"), g.Text(help))),
			control(h.ID(id), g.Attr("spellcheck", "false"), h.AutoComplete("off"), g.If(help != "", h.Aria("describedby", id+"-help"))))
	}
	return h.Div(h.ID("ws-editor"),
		field("ws-edit-text", t.Problem, "", h.Textarea),
		field("ws-edit-answer", t.Answer, t.AnswerHelp, h.Input),
		field("ws-edit-equations", t.Equations, t.EquationsHelp, h.Input),
		h.P(h.ID("ws-edit-fault"), h.Class("fault"), h.Role("alert")),
		h.Div(h.Class("ws-line"), button(h.ID("ws-save"), h.Class("primary"), g.Text(t.Save)), button(h.ID("ws-close"), g.Text(t.Cancel))),
	)
}

// SheetRow is a worksheet.Problem, with its number as shown.
type SheetRow struct{ Text, Number, Version, Status, Answer, Equations, Note, Guess, GuessEquations string }

// Row is the inside of a problem's item in a list.
func (t WorksheetText) Row(r SheetRow) g.Node {
	number, signs := r.Number+r.Version, strings.NewReplacer("*", "×", "-", "−")
	act := func(action, name string) g.Node {
		return button(h.Data("action", action), g.Text(name), h.Span(h.Class("spoken"), g.Text(": "+t.Problem+" "+number)))
	}
	key := func(answer, equations string) g.Node {
		return g.Group{h.Strong(g.Text(answer)), g.If(equations != "", h.Span(h.Class("ws-equations"), g.Text(" "+signs.Replace(equations))))}
	}
	change := t.Change
	if r.Answer == "" && r.Guess == "" {
		change = t.GiveAnswer
	}
	return g.Group{
		h.B(g.Text(number)),
		h.Div(h.Class("ws-problem"),
			h.P(h.Class("ws-text"), g.Text(r.Text)),
			g.If(r.Answer != "", h.P(h.Class("ws-key"), key(r.Answer, r.Equations))),
			g.If(r.Note != "", h.Div(h.Class("ws-doubt"),
				g.If(r.Guess != "", h.P(g.Text(t.Guess+" "), key(r.Guess, r.GuessEquations))), h.P(g.Text(r.Note)))),
			h.Div(h.Class("ws-line"),
				h.Span(h.Class("note"), g.Text(t.Statuses[r.Status])),
				g.If(r.Guess != "", act("confirm", t.Confirm)),
				g.If(r.Answer != "" && r.Note != "", act("confirm", t.Keep)),
				act("change", change), act("remove", t.Remove),
			),
		),
	}
}
