// Package chart draws line and bar charts as SVG, in one style, for the report and the docs.
package chart

import (
	"bytes"
	"fmt"
	"image/color"
	"io"
	"strings"

	"github.com/phraseloom/phraseloom/internal/outfile"
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgsvg"
)

// File is the kind of a file that holds one chart.
var File = outfile.Kind{Name: "chart", Mark: `<g transform="scale(1, -1)`}

const (
	width      vg.Length = 480
	lineHeight vg.Length = 300
	barWidth   vg.Length = 8
	legendRow  vg.Length = 14
)

// palette is from Okabe and Ito's colours, which colour-blind readers can tell apart.
var palette = []color.RGBA{
	{0x00, 0x72, 0xb2, 0xff}, {0xe6, 0x9f, 0x00, 0xff}, {0x00, 0x9e, 0x73, 0xff},
	{0xd5, 0x5e, 0x00, 0xff}, {0xcc, 0x79, 0xa7, 0xff}, {0x56, 0xb4, 0xe9, 0xff},
}

var gridColor = color.Gray{0xdd}

// Lines is a chart of lines with a mark at each point.
type Lines struct {
	Title, XLabel, YLabel string
	Series                []Line
}

// A Line is a named series of points. X and Y have one length.
type Line struct {
	Name string
	X, Y []float64
}

// WriteSVG writes the chart as one svg element, which serves as a file or inside HTML.
func (c Lines) WriteSVG(w io.Writer) error {
	p := newPlot(c.Title, c.XLabel, c.YLabel)
	grid := plotter.NewGrid()
	grid.Vertical.Color, grid.Horizontal.Color = gridColor, gridColor
	p.Add(grid)
	legend := newLegend()
	for i, series := range c.Series {
		if len(series.X) != len(series.Y) {
			return fmt.Errorf("chart: line %q has %d x and %d y values", series.Name, len(series.X), len(series.Y))
		}
		points := make(plotter.XYs, len(series.X))
		for j := range points {
			points[j] = plotter.XY{X: series.X[j], Y: series.Y[j]}
		}
		line, marks, err := plotter.NewLinePoints(points)
		if err != nil {
			return fmt.Errorf("chart: line %q: %w", series.Name, err)
		}
		line.Color, line.Width = palette[i%len(palette)], 1.5
		marks.Color, marks.Shape = line.Color, draw.CircleGlyph{}
		p.Add(line, marks)
		legend.Add(series.Name, line, marks)
	}
	return write(w, p, lineHeight, legend, len(c.Series))
}

// Bars is a chart of horizontal bars from 0, in one group for each label, from the top down.
type Bars struct {
	Title, XLabel string
	Max           float64 // the axis reaches at least this far
	Labels        []string
	Series        []Bar
}

// A Bar is a named series with a value for each label. Low and High, if set, are drawn as whiskers.
type Bar struct {
	Name              string
	Values, Low, High []float64
}

// WriteSVG writes the chart as one svg element, which serves as a file or inside HTML.
func (c Bars) WriteSVG(w io.Writer) error {
	if len(c.Labels) == 0 {
		return fmt.Errorf("chart: %q has no labels", c.Title)
	}
	p := newPlot(c.Title, c.XLabel, "")
	grid := plotter.NewGrid()
	grid.Vertical.Color, grid.Horizontal.Color = gridColor, nil
	p.Add(grid)
	legend := newLegend()
	for i, series := range c.Series {
		n := len(c.Labels)
		if len(series.Values) != n || len(series.Low) != len(series.High) || len(series.Low) != 0 && len(series.Low) != n {
			return fmt.Errorf("chart: bars %q need one value for each of %d labels", series.Name, n)
		}
		bars, err := plotter.NewBarChart(plotter.Values(series.Values), barWidth)
		if err != nil {
			return fmt.Errorf("chart: bars %q: %w", series.Name, err)
		}
		bars.Horizontal, bars.Color, bars.LineStyle.Width = true, palette[i%len(palette)], 0
		bars.Offset = barWidth * (vg.Length(len(c.Series)-1)/2 - vg.Length(i))
		p.Add(bars, whiskers{series, bars.Offset})
		legend.Add(series.Name, bars)
		for _, high := range series.High {
			p.X.Max = max(p.X.Max, high)
		}
	}
	p.NominalY(c.Labels...)
	p.Y.Scale = plot.InvertedScale{Normalizer: plot.LinearScale{}}
	p.Y.Min, p.Y.Max = -0.5, float64(len(c.Labels))-0.5
	p.X.Min, p.X.Max = 0, max(p.X.Max, c.Max, 0.01)
	const titleAndAxis = 70
	return write(w, p, titleAndAxis+barWidth*vg.Length(len(c.Labels)*(len(c.Series)+1)), legend, len(c.Series))
}

// whiskers draws the intervals of a series over its bars.
type whiskers struct {
	Bar
	offset vg.Length
}

func (w whiskers) Plot(c draw.Canvas, p *plot.Plot) {
	xOf, yOf := p.Transforms(&c)
	for i := range w.Low {
		low, high, y := xOf(w.Low[i]), xOf(w.High[i]), yOf(float64(i))+w.offset
		c.StrokeLine2(plotter.DefaultLineStyle, low, y, high, y)
		for _, x := range []vg.Length{low, high} {
			c.StrokeLine2(plotter.DefaultLineStyle, x, y-barWidth/4, x, y+barWidth/4)
		}
	}
}

func sans(size vg.Length) font.Font {
	return font.Font{Typeface: "Liberation", Variant: "Sans", Size: size}
}

func newPlot(title, xLabel, yLabel string) *plot.Plot {
	p := plot.New()
	p.Title.Text, p.X.Label.Text, p.Y.Label.Text = title, xLabel, yLabel
	p.Title.TextStyle.Font, p.Title.Padding = sans(12), 6
	for _, axis := range []*plot.Axis{&p.X, &p.Y} {
		axis.Label.TextStyle.Font, axis.Tick.Label.Font = sans(10), sans(10)
	}
	return p
}

func newLegend() *plot.Legend {
	legend := plot.NewLegend()
	legend.TextStyle.Font, legend.Left, legend.Padding = sans(10), true, 3
	return &legend
}

// write draws the plot with the legend below it, where it covers no data.
func write(w io.Writer, p *plot.Plot, height vg.Length, legend *plot.Legend, series int) error {
	const margin = 8
	var below vg.Length
	if series > 1 {
		below = legendRow * vg.Length(series)
	}
	canvas := vgsvg.New(width, height+below+2*margin)
	page := draw.New(canvas)
	page.SetColor(color.White)
	page.Fill(page.Path())
	page = draw.Crop(page, margin, -margin, margin, -margin)
	p.Draw(draw.Crop(page, 0, 0, below, 0))
	if series > 1 {
		legend.Draw(page)
	}
	var file bytes.Buffer
	if _, err := canvas.WriteTo(&file); err != nil {
		return err
	}
	_, element, _ := strings.Cut(file.String(), "<svg")
	// Arial has Liberation's metrics, and most readers have one of the two.
	element = strings.ReplaceAll(element, `"font-family:Liberation Sans`, `"font-family:Liberation Sans,Arial,sans-serif`)
	_, err := io.WriteString(w, "<svg"+element)
	return err
}
