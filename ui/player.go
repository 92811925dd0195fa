package ui

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

// Part is the student's side of a worksheet, before it has opened. Each problem is a <letx-solver> in #player-problem.
func (t PlayerText) Part() Part {
	return Part{Name: "player", Title: t.Title, Live: t.Live, Body: g.Group{
		h.Div(h.ID("player-opening"), h.Class("loading"),
			h.P(h.Span(h.ID("player-opening-label"), g.Text(t.Opening)), h.Span(h.ID("player-amount"))),
			h.Progress(h.ID("player-loaded"), h.Aria("labelledby", "player-opening-label"))),
		h.Div(h.Role("alert"), h.Div(h.ID("player-failure"), h.Class("card failed"), hidden(),
			heading(iconFailed, t.Failed), h.P(h.ID("player-cause"), h.Class("reason")),
			h.P(h.Class("retry"), button(h.ID("player-retry"), g.Text(t.Retry))))),
		h.Div(h.ID("player"), hidden(),
			h.Nav(h.Aria("label", t.Problems), h.Ol(h.ID("player-numbers"))),
			h.Div(h.Class("player-line"), h.H2(h.ID("player-place"), h.TabIndex("-1")), h.P(h.ID("player-score"))),
			h.P(h.ID("player-note"), h.Class("note")),
			h.Div(h.ID("player-problem")),
			h.P(h.ID("player-finished"), h.Class("card solved"), hidden()),
			h.Div(h.Class("player-line"), button(h.ID("player-previous"), g.Text(t.Previous)), button(h.ID("player-next"))),
			h.Div(h.ID("player-foot"), h.Class("player-line note"),
				h.P(h.ID("player-kept"), h.Role("status")),
				button(h.ID("player-again"), g.Text(t.Again)),
				h.P(h.ID("player-sure"), hidden(), h.Span(h.ID("player-question"), g.Text(t.Sure)),
					button(h.ID("player-yes"), g.Text(t.Yes)), button(h.ID("player-no"), h.Aria("describedby", "player-question"), g.Text(t.No))),
			),
		),
	}}
}
