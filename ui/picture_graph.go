package ui

import (
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"letx/core/algebra"
	"letx/core/explain"
)

// The plot's place in the picture. The margin on the left holds the value of y.
const (
	plotLeft, plotRight = 56, pictureWidth - 16
	plotTop, plotBottom = 20, 200
	graphHeight         = 222
)

// An interval is the values that an axis shows.
type interval struct{ low, high float64 }

// around puts a value in the middle and keeps zero in sight. Around zero it borrows the size of the other value.
func around(value, other float64) interval {
	if value == 0 {
		size := max(other, -other, 1)
		return interval{-size, size}
	}
	return interval{min(0, 2*value), max(0, 2*value)}
}

func (i interval) place(value, from, to float64) float64 {
	return from + (to-from)*(value-i.low)/(i.high-i.low)
}

// reach returns how far one can go from the middle, at so much a step, before leaving the interval.
func (i interval) reach(step float64) float64 { return (i.high - i.low) / 2 / max(step, -step) }

func (m marks) graph(p *explain.Picture, system algebra.System) g.Node {
	x, y := p.Point[0].Number, p.Point[1].Number
	across, up := around(x, y), around(y, x)
	left := func(x float64) float64 { return across.place(x, plotLeft, plotRight) }
	top := func(y float64) float64 { return up.place(y, plotBottom, plotTop) }
	shapes := g.Group{
		stroke("axis", plotLeft, top(0), plotRight, top(0)), caption("letter", "start", plotRight+5, top(0)+4, p.Axes[0]),
		stroke("axis", left(0), plotTop, left(0), plotBottom), caption("letter", "middle", left(0), plotTop-8, p.Axes[1]),
		stroke("guide", plotLeft, top(y), left(x), top(y), left(x), plotBottom),
		stroke("guide", left(0), top(y), left(x), top(y), left(x), top(0)),
		caption("", "middle", left(x), plotBottom+16, signed(p.Point[0].Text)),
		caption("", "end", plotLeft-6, top(y)+4, signed(p.Point[1].Text)),
	}
	var legend g.Group
	for i, line := range p.Lines {
		class := "plot-" + strconv.Itoa(i+1)
		// Both lines pass through the middle, in the direction (B, −A).
		t := min(across.reach(line.B), up.reach(line.A))
		shapes = append(shapes, stroke(class, left(x-t*line.B), top(y+t*line.A), left(x+t*line.B), top(y-t*line.A)))
		legend = append(legend, h.Li(
			h.SVG(g.Attr("viewBox", "0 0 32 8"), h.Aria("hidden", "true"), stroke(class, 0, 4, 32, 4)), m.equation(system[i]),
		))
	}
	shapes = append(shapes, g.El("circle", g.Attr("cx", coordinate(left(x))), g.Attr("cy", coordinate(top(y))), g.Attr("r", "4.5")))
	point := p.Axes[0] + " = " + signed(p.Point[0].Text) + ", " + p.Axes[1] + " = " + signed(p.Point[1].Text)
	return h.Figure(h.Class("picture"), canvas(graphHeight, strings.Replace(stepText.Lines, "{point}", point, 1), shapes),
		h.FigCaption(h.Ul(h.Class("legend"), legend), g.Text(stepText.LinesNote)),
	)
}
