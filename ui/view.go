package ui

import (
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

// View draws the interface in one language.
type View struct{ Text *Text }

// HTML renders a view. The nodes of this package fail only if the writer does, and a Builder never does.
func HTML(node g.Node) string {
	var b strings.Builder
	_ = node.Render(&b)
	return b.String()
}

// Icons are paths on a 24 by 24 grid. Each status has its own outline, so that it can be told without colour.
const (
	ring        = "M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20z"
	iconSolved  = ring + "M7.5 12.5l3 3 6-7"
	iconUnsure  = "M12 3 1.8 21h20.4zM12 10v4.5M12 17.7v.1"
	iconRefused = ring + "M12 11v6M12 7.5v.1"
	iconFailed  = ring + "M8.5 8.5l7 7M15.5 8.5l-7 7"

	iconDownload = "M12 3v12M7 10.5l5 5 5-5M4 20h16"
)

// heading is the title of a card.
func heading(icon, title string) g.Node {
	return h.H2(
		h.SVG(g.Attr("viewBox", "0 0 24 24"), h.Aria("hidden", "true"), g.El("path", g.Attr("d", icon))),
		g.Text(title),
	)
}
