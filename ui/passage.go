package ui

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

// Passage is the view in which the reader answers a question on a passage, before any result.
func (v View) Passage() Part {
	t := v.Text.Passage
	return Part{Name: "passage", Title: t.Title, Live: t.Live, Body: g.Group{
		v.readerOffer(),
		h.Div(h.ID("passage-form"),
			h.Label(h.For("passage"), g.Text(t.Passage)),
			h.Textarea(h.ID("passage"), h.Rows("6"), h.Placeholder(t.Placeholder), g.Attr("spellcheck", "false")),
			h.Label(h.For("question"), g.Text(t.Question)),
			// A text area wraps, where a narrow screen would cut a one-line field short.
			h.Textarea(h.ID("question"), h.Rows("2"), h.Placeholder(t.QuestionPlaceholder),
				g.Attr("spellcheck", "false"), g.Attr("enterkeyhint", "go")),
			h.Div(h.Class("actions"),
				button(h.ID("passage-ask"), h.Class("primary"), h.Aria("keyshortcuts", "Control+Enter"), g.Text(t.Ask)),
				h.Div(h.ID("passage-examples"), h.Class("examples"), h.Role("group"), h.Aria("labelledby", "passage-try"),
					h.Span(h.ID("passage-try"), g.Text(v.Text.TryOne)),
					g.Map(t.Examples, func(e PassageExample) g.Node {
						return button(h.Data("passage", e.Passage), h.Data("question", e.Question), g.Text(e.Name))
					}),
				),
			),
			h.P(h.ID("reader-queued"), h.Class("note"), hidden(), g.Text(t.Queued)),
		),
		v.cancellable("reading", "reading", t.Reading),
		h.P(h.ID("passage-changed"), h.Class("note changed"), hidden(), g.Text(t.Changed)),
		h.Div(h.ID("passage-result")),
		h.P(h.ID("reader-storage"), hidden(), h.Span(h.ID("reader-kept")), button(h.ID("reader-remove"), g.Text(t.Remove))),
	}}
}

// readerOffer comes before the form, so that nobody learns of the download only after pasting and asking.
func (v View) readerOffer() g.Node {
	t := v.Text.Passage
	return h.Div(h.ID("reader"),
		h.Div(h.ID("reader-offer"), h.Class("card"), hidden(),
			heading(iconDownload, t.Offer),
			h.P(h.Class("reason"), g.Text(t.About+" "), h.Span(h.ID("reader-size"))),
			h.P(h.Class("retry"), button(h.ID("reader-get"), h.Aria("describedby", "reader-size"))),
		),
		v.cancellable("reader-loading", "reader", t.Loading),
		h.Div(h.Role("alert"), v.failure("reader-", t.Failed, h.ID("reader-again"))),
		h.Div(h.ID("reader-unavailable"), h.Class("card"), hidden(),
			heading(iconRefused, t.Unavailable), h.P(h.ID("reader-why"), h.Class("reason"))),
	)
}

// cancellable is a progress bar with a button to stop the work. The ids of its controls begin with prefix.
func (v View) cancellable(id, prefix, label string) g.Node {
	return h.Div(h.ID(id), h.Class("cancellable"), hidden(),
		h.Div(h.Class("loading"),
			h.P(h.Span(h.ID(id+"-label"), g.Text(label)), h.Span(h.ID(prefix+"-amount"))),
			h.Progress(h.ID(prefix+"-progress"), h.Aria("labelledby", id+"-label")),
		),
		button(h.ID(prefix+"-cancel"), h.Aria("describedby", id+"-label"), g.Text(v.Text.Passage.Cancel)),
	)
}
