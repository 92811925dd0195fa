package ui

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

// Embed is the view that writes the code for another page. A control's data-attribute names the attribute that it sets.
func Embed(t EmbedText) Part {
	return Part{Name: "embed", Title: t.Title, Live: t.Live, Body: g.Group{
		h.P(h.Class("embed-about"), g.Text(t.About)),
		embedField("problem", t.Problem, t.ProblemHint, h.Textarea, sets("problem"), h.Rows("3")),
		h.Div(h.Class("embed-row"),
			embedChoice("mode", t.Mode, t.Modes), embedChoice("theme", t.Theme, t.Themes), embedChoice("teaching", t.Teaching, t.Teachings)),
		h.Div(h.ID("embed-key"), h.Class("embed-row"), hidden(),
			embedField("answer", t.Answer, t.AnswerHint, h.Textarea, sets("answer"), h.Rows("1")),
			embedField("equations", t.Equations, t.EquationsHint, h.Textarea, sets("equations"), h.Rows("1")),
		),
		h.P(h.ID("embed-secret"), h.Class("note"), hidden(), g.Text(t.NoSecret)),
		h.H2(h.ID("embed-preview-title"), h.Class("embed-title"), g.Text(t.Preview)),
		h.Div(h.ID("embed-preview"), h.Role("group"), h.Aria("labelledby", "embed-preview-title")),
		h.H2(h.Class("embed-title"), g.Text(t.Code)),
		embedField("address", t.Address, t.AddressHint, h.Input, h.Type("url"), h.AutoComplete("off")),
		h.P(h.ID("embed-warning"), h.Role("status")),
		h.Div(h.ID("embed-snippets"),
			snippet("frame", t.Frame, t.FrameHint, t.Copy),
			snippet("script", t.Script, t.ScriptHint, t.Copy),
			snippet("link", t.Link, t.LinkHint, t.Copy),
		),
	}}
}

func sets(attribute string) g.Node {
	return g.Group{h.Data("attribute", attribute), g.Attr("data-draft")}
}

func embedField(name, label, hint string, box func(...g.Node) g.Node, attributes ...g.Node) g.Node {
	id := "embed-" + name
	return h.Div(h.Class("embed-field"),
		h.Label(h.ID(id+"-label"), h.For(id), g.Text(label)),
		h.P(h.ID(id+"-hint"), h.Class("note"), g.Text(hint)),
		box(h.ID(id), h.Aria("describedby", id+"-hint"), g.Attr("spellcheck", "false"), g.Group(attributes)),
	)
}

func embedChoice(name, label string, choices []Choice) g.Node {
	return h.Div(h.Class("embed-field"),
		h.Label(h.For("embed-"+name), g.Text(label)),
		h.Select(h.ID("embed-"+name), sets(name),
			g.Map(choices, func(c Choice) g.Node { return h.Option(h.Value(c.Value), g.Text(c.Label)) })),
	)
}

func snippet(name, label, hint, action string) g.Node {
	id := "embed-" + name
	return h.Div(h.Class("embed-snippet"),
		embedField(name, label, hint, h.Textarea, h.ReadOnly(), h.Rows("3")),
		h.P(h.Class("retry"),
			button(h.ID(id+"-copy"), h.Aria("labelledby", id+"-copy "+id+"-label"), g.Text(action)),
			h.Span(h.ID(id+"-copied"), h.Class("note"), h.Role("status")),
		),
	)
}
