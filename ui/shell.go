package ui

import (
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

// Shell is the inside of a <letx-solver> before any result. It is never drawn again: results go into #result, so the
// field keeps its focus, caret, selection and undo. Each of the other views gets a tab, and an empty panel for its part.
func (v View) Shell(others ...Part) g.Node {
	return h.Div(h.ID("solver"), h.Class("solver"), exposed("solver"), h.Lang(v.Text.Language),
		h.Div(h.ID("views"), exposed("tabs"), h.Role("tablist"), h.Aria("label", v.Text.Views), hidden(),
			tab("problem", v.Text.ProblemView, true),
			g.Map(others, func(p Part) g.Node { return tab(p.Name, p.Title, false) }),
		),
		panel("problem",
			v.form(),
			h.P(h.ID("found"), h.Class("note found")),
			h.Div(h.ID("pasted")),
			v.loading(),
			// An alert is read out when what is inside it appears, so the role goes on a parent that is always there.
			h.Div(h.Role("alert"), v.failure("", v.Text.LoadFailed, g.Text(v.Text.TextKept))),
			h.P(h.ID("changed"), h.Class("note changed"), hidden(), g.Text(v.Text.Changed)),
			h.Div(h.ID("result"), exposed("result")),
			v.teaching(),
		),
		g.Map(others, func(p Part) g.Node { return panel(p.Name, hidden()) }),
		h.P(h.ID("view-loading"), h.Class("note"), hidden(), g.Text(v.Text.Opening)),
		h.Div(h.Role("alert"), v.failure("view-", v.Text.NotOpened, nil)),
		h.P(h.ID("announcement"), h.Class("spoken"), h.Role("status")),
	)
}

// Part is a view that the page fetches when it is first opened.
type Part struct {
	Name, Title string
	Body        g.Node
	Live        map[string]string // the sentences that its script fills in
}

func tab(name, title string, selected bool) g.Node {
	return button(h.ID("tab-"+name), h.Value(name), exposed("tab"), h.Role("tab"), h.Aria("controls", "view-"+name),
		h.Aria("selected", strconv.FormatBool(selected)), g.If(!selected, h.TabIndex("-1")), g.Text(title))
}

func panel(name string, children ...g.Node) g.Node {
	return h.Div(h.ID("view-"+name), h.Role("tabpanel"), h.Aria("labelledby", "tab-"+name), g.Group(children))
}

// form is not a <form>, since a sandboxed frame may forbid submitting one.
func (v View) form() g.Node {
	t := v.Text
	return g.Group{
		h.Label(h.For("problem"), exposed("label"), g.Text(t.Problem)),
		// Some browsers check spelling on a server, and the page promises that the text goes nowhere.
		h.Textarea(h.ID("problem"), exposed("problem"), h.Rows("3"), h.Placeholder(t.Placeholder), g.Attr("spellcheck", "false")),
		h.Div(h.Class("actions"),
			button(h.ID("solve"), exposed("solve"), h.Class("primary"), h.Aria("keyshortcuts", "Control+Enter"), g.Text(t.Solve)),
			button(h.ID("hints"), hidden(), g.Text(t.Hints)),
			h.Div(h.ID("examples"), exposed("examples"), h.Class("examples"), h.Role("group"), h.Aria("labelledby", "try"),
				h.Span(h.ID("try"), g.Text(t.TryOne)),
				g.Map(t.Examples, func(e Example) g.Node {
					return button(h.Data("example", e.Problem), g.Text(e.Name))
				}),
			),
		),
	}
}

func (v View) loading() g.Node {
	return h.Div(h.ID("loading"), h.Class("loading"), g.Attr("hidden"),
		h.P(h.Span(h.ID("loading-label"), g.Text(v.Text.Loading)), h.Span(h.ID("amount"))),
		h.Progress(h.ID("progress"), h.Aria("labelledby", "loading-label")),
		h.P(h.ID("queued"), g.Attr("hidden"), g.Text(v.Text.Queued)),
	)
}

// failure is a card with a cause and a button to try again. Its ids begin with prefix.
func (v View) failure(prefix, title string, note g.Node) g.Node {
	return h.Div(h.ID(prefix+"failure"), h.Class("card failed"), hidden(),
		heading(iconFailed, title),
		h.P(h.ID(prefix+"cause"), h.Class("reason")),
		h.P(h.Class("retry"), button(h.ID(prefix+"retry"), g.Text(v.Text.Retry)), h.Span(note)),
	)
}

// exposed names an element for the embedding page's ::part().
func exposed(names string) g.Node { return g.Attr("part", names) }

func button(children ...g.Node) g.Node {
	return h.Button(h.Type("button"), g.Group(children))
}
