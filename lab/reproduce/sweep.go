package reproduce

import (
	"bytes"
	"fmt"
	"image/color"
	"math"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgsvg"

	"letx/core/mixedsp"
)

// A sweep is MixedSP on DRAW-1K at several values of one setting. ALG-514 would take five models for each point.
type sweep struct {
	setting string
	values  []float64
	curves  []curve
}

// A curve differs from the others in more than its colour.
type curve struct {
	test    test
	colour  color.Color
	glyph   draw.GlyphDrawer
	dashes  []vg.Length
	figures map[float64]figure
}

func newSweep(p *Plan, setting string, values []float64, set func(*mixedsp.Config, float64)) sweep {
	s := sweep{setting, values, []curve{
		{drawDev, color.RGBA{0xb4, 0x53, 0x09, 0xff}, draw.BoxGlyph{}, []vg.Length{5, 3}, map[float64]figure{}},
		{drawTest, color.RGBA{0x1d, 0x4e, 0xd8, 0xff}, draw.CircleGlyph{}, nil, map[float64]figure{}},
	}}
	for _, c := range s.curves {
		for _, v := range values {
			c.figures[v] = p.measure(mixed, c.test, func(config *mixedsp.Config) { set(config, v) })
		}
	}
	return s
}

// write returns what makes the plot and its table. Each claim is that its first value beats its second.
func (s sweep) write(file, label string, claims ...[2]float64) func() (Section, error) {
	t := table{{"accuracy, %"}}
	for _, c := range s.curves {
		t[0] = append(t[0], c.test)
	}
	row := func(name string, cell func(curve) any) {
		cells := []any{name}
		for _, c := range s.curves {
			cells = append(cells, cell(c))
		}
		t.add(cells...)
	}
	for _, v := range s.values {
		row(fmt.Sprint(s.setting, " = ", v), func(c curve) any { return c.figures[v] })
	}
	for _, claim := range claims {
		row(fmt.Sprintf("does %v beat %v?", claim[0], claim[1]), func(c curve) any { return beats(c.figures[claim[0]], c.figures[claim[1]]) })
	}
	return func() (Section, error) {
		image, err := s.draw(label)
		path := "images/" + file
		return Section{
			Markdown: fmt.Sprintf("![Accuracy on DRAW-1K against %s, as in the table below](%s)\n\n%v", s.setting, path, t),
			Images:   map[string][]byte{path: image},
		}, err
	}
}

// draw makes an SVG. It keeps its white ground, so that it reads on a dark page too.
func (s sweep) draw(label string) ([]byte, error) {
	p := plot.New()
	p.X.Label.Text, p.Y.Label.Text = label, "accuracy, %"
	p.Legend.Top, p.Legend.ThumbnailWidth, p.Legend.Padding = true, 28, 3
	for _, style := range []*draw.TextStyle{&p.X.Label.TextStyle, &p.Y.Label.TextStyle, &p.X.Tick.Label, &p.Y.Tick.Label, &p.Legend.TextStyle} {
		style.Font.Variant, style.Font.Size = "Sans", 11
	}
	var ticks plot.ConstantTicks
	for _, v := range s.values {
		ticks = append(ticks, plot.Tick{Value: v, Label: fmt.Sprint(v)})
	}
	p.X.Tick.Marker = ticks
	grid := plotter.NewGrid()
	grid.Vertical.Color, grid.Horizontal.Color = nil, color.Gray{0xe0}
	p.Add(grid)
	for _, c := range s.curves {
		if err := c.addTo(p, s.values); err != nil {
			return nil, err
		}
	}
	// Room for the legend, and an axis long enough that noise does not look like a trend.
	p.Y.Min, p.Y.Max = 5*math.Floor(p.Y.Min/5-0.2), 5*math.Ceil(p.Y.Max/5+0.6)

	const width, height, border = 420, 250, 10
	image := vgsvg.New(width, height)
	canvas := draw.New(image)
	canvas.SetColor(color.White)
	canvas.Fill(canvas.Path())
	p.Draw(draw.Crop(canvas, border, -border, border, -border))
	var b bytes.Buffer
	_, err := image.WriteTo(&b)
	// Few readers have the font that the text was measured in. Arial has the same widths.
	return bytes.ReplaceAll(b.Bytes(), []byte("font-family:Liberation Sans"), []byte("font-family:Liberation Sans,Arial,sans-serif")), err
}

func (c curve) addTo(p *plot.Plot, values []float64) error {
	var points struct {
		plotter.XYs
		plotter.YErrors
	}
	for _, v := range values {
		mean, spread := c.figures[v].accuracy()
		points.XYs = append(points.XYs, plotter.XY{X: v, Y: mean})
		points.YErrors = append(points.YErrors, struct{ Low, High float64 }{spread, spread})
	}
	line, marks, err := plotter.NewLinePoints(points)
	if err != nil {
		return err
	}
	bars, err := plotter.NewYErrorBars(points)
	if err != nil {
		return err
	}
	line.Color, line.Width, line.Dashes = c.colour, 1.5, c.dashes
	marks.Color, marks.Shape, marks.Radius = c.colour, c.glyph, 3
	bars.Color = c.colour
	p.Add(line, bars, marks)
	p.Legend.Add(string(c.test), line, marks)
	return nil
}
