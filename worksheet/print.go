package worksheet

import (
	"bytes"
	_ "embed"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

//go:embed data/print.css
var printStyles string

// printSheet is what students write on. The key is a document of its own, so that it is not handed out by mistake.
func (s Sheet) printSheet(Options) ([]byte, error) {
	fields := h.P(h.Class("fields"), h.Span(g.Text(nameField)), h.Span(g.Text(dateField)))
	return s.print("sheet", s.Title, fields, func(Problem) g.Node { return nil })
}

func (s Sheet) printKey(Options) ([]byte, error) {
	signs := strings.NewReplacer("*", "×", "-", "−")
	return s.print("key", s.Title+": "+keyTitle, nil, func(p Problem) g.Node {
		if p.Answer == "" {
			return h.P(h.Class("flag"), g.Text(p.flag()))
		}
		return g.Group{
			h.P(h.Strong(g.Text(p.Answer)), g.If(p.Equations != "", h.Span(h.Class("equations"), g.Text(signs.Replace(p.Equations))))),
			g.If(p.Note != "", h.P(h.Class("flag"), g.Text(lookAgain+": "+p.Note))),
		}
	})
}

// print begins each version on a new page.
func (s Sheet) print(class, title string, fields g.Node, under func(Problem) g.Node) ([]byte, error) {
	version := func(name string) g.Node {
		return h.Section(
			h.H1(h.Span(g.Text(title)), g.If(name != "", h.Small(g.Text(" "+versionTitle+name)))),
			fields,
			h.Ol(g.Map(s.numbered(name), func(p Problem) g.Node {
				return h.Li(h.B(g.Text(p.Number+".")), h.Div(h.P(h.Class("text"), g.Text(p.Text)), under(p)))
			})),
		)
	}
	var file bytes.Buffer
	err := h.Doctype(h.HTML(h.Lang("en"),
		h.Head(
			h.Meta(h.Charset("utf-8")),
			h.Meta(h.Name("viewport"), h.Content("width=device-width, initial-scale=1")),
			h.TitleEl(g.Text(title)),
			h.StyleEl(g.Raw(printStyles)),
		),
		h.Body(h.Main(h.Class(class), g.Map(s.Versions(), version))),
	)).Render(&file)
	return file.Bytes(), err
}
