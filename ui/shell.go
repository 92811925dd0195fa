package ui

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

// Shell is the inside of a <letx-solver> before any result. It is never drawn again: results go into #result, so the
// field keeps its focus, caret, selection and undo.
func (v View) Shell() g.Node {
	return h.Div(h.Class("solver"), h.Lang(v.Text.Language),
		v.form(),
		h.Div(h.ID("pasted")),
		v.loading(),
		// An alert is read out when what is inside it appears, so the role goes on a parent that is always there.
		h.Div(h.Role("alert"), v.failure()),
		h.P(h.ID("changed"), h.Class("note"), g.Attr("hidden"), g.Text(v.Text.Changed)),
		h.Div(h.ID("result")),
		v.teaching(),
		h.P(h.ID("announcement"), h.Class("spoken"), h.Role("status")),
	)
}

// form is not a <form>, since a sandboxed frame may forbid submitting one.
func (v View) form() g.Node {
	t := v.Text
	return g.Group{
		h.Label(h.For("problem"), g.Text(t.Problem)),
		// Some browsers check spelling on a server, and the page promises that the text goes nowhere.
		h.Textarea(h.ID("problem"), h.Rows("3"), h.Placeholder(t.Placeholder), g.Attr("spellcheck", "false")),
		h.Div(h.Class("actions"),
			button(h.ID("solve"), h.Class("primary"), h.Aria("keyshortcuts", "Control+Enter"), g.Text(t.Solve)),
			h.Div(h.ID("examples"), h.Role("group"), h.Aria("labelledby", "try"),
				h.Span(h.ID("try"), g.Text(t.TryOne)),
				g.Map(t.Examples, func(e Example) g.Node {
					return button(h.Data("example", e.Problem), g.Text(e.Name))
				}),
			),
		),
	}
}

func (v View) loading() g.Node {
	return h.Div(h.ID("loading"), g.Attr("hidden"),
		h.P(h.Span(h.ID("loading-label"), g.Text(v.Text.Loading)), h.Span(h.ID("amount"))),
		h.Progress(h.ID("progress"), h.Aria("labelledby", "loading-label")),
		h.P(h.ID("queued"), g.Attr("hidden"), g.Text(v.Text.Queued)),
	)
}

func (v View) failure() g.Node {
	return h.Div(h.ID("failure"), h.Class("card failed"), g.Attr("hidden"),
		heading(iconFailed, v.Text.LoadFailed),
		h.P(h.ID("cause")),
		h.P(h.Class("retry"),
			button(h.ID("retry"), g.Text(v.Text.Retry)),
			h.Span(g.Text(v.Text.TextKept)),
		),
	)
}

func button(children ...g.Node) g.Node {
	return h.Button(h.Type("button"), g.Group(children))
}
