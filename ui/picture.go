package ui

import (
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"letx/core"
	"letx/core/explain"
)

// A picture is this many units wide, which is about its size in pixels on the narrowest phone.
const pictureWidth = 300

func (m marks) picture(r core.Result) g.Node {
	switch p := r.Picture; {
	case p == nil:
		return nil
	case p.Bars != nil:
		return part(stepText.Picture, m.bars(p))
	}
	return part(stepText.Picture, m.graph(r.Picture, r.System))
}

func coordinate(f float64) string { return strconv.FormatFloat(f, 'f', 1, 64) }

func canvas(height float64, alternative string, shapes ...g.Node) g.Node {
	return h.SVG(g.Attr("viewBox", "0 0 "+strconv.Itoa(pictureWidth)+" "+coordinate(height)),
		h.Role("img"), h.Aria("label", alternative), g.Group(shapes))
}

// stroke joins points, given as x, y, x, y and so on.
func stroke(class string, points ...float64) g.Node {
	var all []string
	for _, p := range points {
		all = append(all, coordinate(p))
	}
	return g.El("polyline", h.Class(class), g.Attr("points", strings.Join(all, " ")))
}

func caption(class, anchor string, x, y float64, text string) g.Node {
	return g.El("text", g.If(class != "", h.Class(class)), g.Attr("text-anchor", anchor),
		g.Attr("x", coordinate(x)), g.Attr("y", coordinate(y)), g.Text(text))
}

func signed(numeral string) string { return strings.ReplaceAll(numeral, "-", minus) }

func (m marks) bars(p *explain.Picture) g.Node {
	var parts []string
	boxes := 0
	for _, bar := range p.Bars {
		said := bar.Text
		if bar.Label != "" {
			said += " (" + bar.Label + ")"
		}
		parts, boxes = append(parts, said), boxes+bar.Boxes
	}
	fill := strings.NewReplacer("{parts}", strings.Join(parts, ", "), "{total}", p.Total.Text, "{boxes}", strconv.Itoa(boxes)).Replace
	draw := m.rows
	if p.Bars[0].Label == "" {
		draw = m.strip
	}
	height, shapes := draw(p)
	return h.Figure(h.Class("picture"), canvas(height, fill(stepText.Bars), shapes),
		g.If(boxes > 0, h.FigCaption(g.Text(fill(stepText.Boxes)))))
}

const barHeight = 28

func box(x, y, width float64) g.Node {
	return g.El("rect", g.Attr("x", coordinate(x)), g.Attr("y", coordinate(y)),
		g.Attr("width", coordinate(width)), g.Attr("height", strconv.Itoa(barHeight)))
}

// strip lays the parts end to end, under a bracket with their total.
func (m marks) strip(p *explain.Picture) (height float64, shapes g.Group) {
	const left, width, top = 20, pictureWidth - 40, 36
	shapes = g.Group{
		caption(m.class(p.Total.Source), "middle", pictureWidth/2, 14, p.Total.Text),
		stroke("bracket", left, top-6, left, top-14, left+width, top-14, left+width, top-6),
	}
	x := float64(left)
	for _, bar := range p.Bars {
		w := width * bar.Number / p.Total.Number
		shapes = append(shapes, box(x, top, w), caption(m.class(bar.Source), "middle", x+w/2, top+barHeight+17, bar.Text))
		x += w
	}
	return top + barHeight + 24, shapes
}

// rows puts the parts one under another, to be compared, with a bracket at the side for their total.
func (m marks) rows(p *explain.Picture) (height float64, shapes g.Group) {
	const width, pitch, side, longestLabel = 205, 58, 222, 24
	largest := 0.0
	for _, bar := range p.Bars {
		largest = max(largest, bar.Number)
	}
	for i, bar := range p.Bars {
		top, w, boxes := float64(i*pitch+20), width*bar.Number/largest, max(bar.Boxes, 1)
		label := []rune(bar.Label)
		if len(label) > longestLabel { // the end of "measure of the larger angle" says the most
			_, rest, _ := strings.Cut(string(label[len(label)-longestLabel:]), " ")
			label = []rune("… " + rest)
		}
		shapes = append(shapes, caption("", "start", 1, top-6, string(label)+": "+bar.Text))
		for n := range boxes {
			shapes = append(shapes, box(1+w*float64(n)/float64(boxes), top, w/float64(boxes)))
		}
	}
	height = float64(len(p.Bars)*pitch - 6)
	middle := (20 + height - 4) / 2
	return height, append(shapes,
		stroke("bracket", side-8, 20, side, 20, side, height-4, side-8, height-4),
		caption(m.class(p.Total.Source), "start", side+8, middle-2, p.Total.Text),
		caption("soft", "start", side+8, middle+14, stepText.Total),
	)
}
