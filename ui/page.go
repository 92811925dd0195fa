package ui

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

// Files are the addresses of what the page links to, relative to it.
type Files struct{ Script, Styles, Icon string }

// Page is the whole document: a title, one solver and a footer.
func (v View) Page(files Files) g.Node {
	t := v.Text
	return h.Doctype(h.HTML(h.Lang(t.Language),
		h.Head(
			h.Meta(h.Charset("utf-8")),
			h.Meta(h.Name("viewport"), h.Content("width=device-width, initial-scale=1")),
			h.Meta(h.Name("color-scheme"), h.Content("light dark")),
			h.Meta(h.Name("description"), h.Content(t.Description)),
			h.TitleEl(g.Text(t.Title)),
			h.Link(h.Rel("icon"), h.Href(files.Icon)),
			h.Link(h.Rel("stylesheet"), h.Href(files.Styles)),
			// Not deferred: the script is small and carries the form, which then is there at the first paint.
			h.Script(h.Src(files.Script)),
		),
		h.Body(
			h.Header(
				h.P(h.Class("name"), h.Img(h.Src(files.Icon), h.Alt("")), g.Text(t.Name)),
				h.H1(g.Text(t.Headline)),
				h.P(h.Class("lead"), g.Text(t.Lead)),
			),
			// A shadow root hides the element's children, so this one shows only if the script did not run.
			h.Main(g.El("letx-solver", g.Attr("views", "practice worksheets embed"), h.P(g.Text(t.NoScript)))),
			h.Footer(h.P(g.Text(t.Privacy)), h.P(g.Text(t.Caution))),
		),
	))
}
