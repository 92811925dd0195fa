package ui

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

// Files are the addresses of what a page links to, relative to it. Only the app has a Manifest and a TouchIcon.
type Files struct{ Script, Styles, Icon, Manifest, TouchIcon string }

// The script is not deferred: it is small and carries the form, which then is there at the first paint.
func (f Files) links() g.Node {
	return g.Group{h.Link(h.Rel("icon"), h.Href(f.Icon)), h.Link(h.Rel("stylesheet"), h.Href(f.Styles)), h.Script(h.Src(f.Script))}
}

// Page is the app: a title, one solver, and a footer that says whether it works offline.
func (v View) Page(files Files, t AppText) g.Node {
	// What a live region holds is read out when it appears, so the role goes on a parent that is always there.
	notice := func(id, words, textID, buttonID, action string) g.Node {
		return h.Div(h.Role("status"), h.P(h.ID(id), h.Class("offer"), hidden(),
			h.Span(h.ID(textID), g.Text(words)), button(h.ID(buttonID), g.Text(action))))
	}
	return v.document(
		g.Group{h.Link(h.Rel("manifest"), h.Href(files.Manifest)), h.Link(h.Rel("apple-touch-icon"), h.Href(files.TouchIcon)), files.links()},
		v.app(files.Icon, notice("update", t.Updated, "updated", "update-now", t.UpdateNow),
			h.Div(h.Class("along"),
				h.P(h.ID("offline")),
				notice("offline-trouble", "", "offline-cause", "offline-retry", v.Text.Retry),
				h.P(h.Class("offer"),
					button(h.ID("install"), hidden(), g.Text(t.Install)),
					button(h.ID("save"), g.Text(t.Save)),
					h.Span(h.ID("save-status"), h.Role("status")),
				),
			),
		),
	)
}

// Carried is a file inside the one-file page, in base 64. One with a Slot is left empty, to be filled in later.
type Carried struct{ Name, Slot, Text string }

// OneFile is the app with nothing beside it. Here the Files are not addresses, but the script and the styles
// themselves and a data URL. The large files come last, so that the form shows while they are read.
func (v View) OneFile(inline Files, carried []Carried) g.Node {
	return v.document(
		g.Group{
			h.Link(h.Rel("icon"), h.Href(inline.Icon)),
			h.StyleEl(g.Raw(inline.Styles)),
			h.Script(h.Type("application/json"), h.ID("letx-sheet")),
			h.Script(g.Raw(inline.Script)),
		},
		v.app(inline.Icon, nil, nil),
		g.Map(carried, func(c Carried) g.Node {
			return h.Script(h.Type("text/plain"), h.Data("file", c.Name), g.If(c.Slot != "", h.Data("slot", c.Slot)), g.Raw(c.Text))
		}),
	)
}

// Frame is the page for an <iframe>. Its script puts the element in #place once that has its settings.
func (v View) Frame(files Files, t AppText) g.Node {
	return v.document(files.links(),
		h.Main(h.H1(g.Text(t.Frame)), h.P(h.ID("refused"), h.Role("alert")), h.P(h.ID("place"), g.Text(v.Text.NoScript))))
}

func (v View) document(head g.Node, body ...g.Node) g.Node {
	t := v.Text
	return h.Doctype(h.HTML(h.Lang(t.Language),
		h.Head(
			h.Meta(h.Charset("utf-8")),
			h.Meta(h.Name("viewport"), h.Content("width=device-width, initial-scale=1")),
			h.Meta(h.Name("color-scheme"), h.Content("light dark")),
			h.Meta(h.Name("description"), h.Content(t.Description)),
			h.TitleEl(g.Text(t.Title)),
			head,
		),
		h.Body(body...),
	))
}

func (v View) app(icon string, top, bottom g.Node) g.Node {
	t := v.Text
	return g.Group{
		h.Header(top,
			h.P(h.Class("name"), h.Img(h.Src(icon), h.Alt("")), g.Text(t.Name)),
			h.H1(h.ID("letx-heading"), g.Text(t.Headline)),
			h.P(h.Class("lead"), g.Text(t.Lead)),
		),
		// A shadow root hides the element's children, so this one shows only if the script did not run.
		h.Main(g.El("letx-solver", g.Attr("views", "practice worksheets embed"), h.P(g.Text(t.NoScript)))),
		h.Footer(h.P(g.Text(t.Privacy)), h.P(g.Text(t.Caution)), bottom),
	}
}
