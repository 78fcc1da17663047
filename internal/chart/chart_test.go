package chart

import (
	"bytes"
	"encoding/xml"
	"io"
	"math"
	"slices"
	"testing"
)

type drawer interface{ WriteSVG(io.Writer) error }

func TestLabelsStayText(t *testing.T) {
	const label = `</text><script>&"`
	for _, c := range []drawer{
		Lines{Series: []Line{{label, []float64{1, 2}, []float64{3, 4}}, {"b", []float64{1}, []float64{2}}}},
		Bars{Labels: []string{label}, Series: []Bar{{"a", []float64{0.5}, []float64{0.4}, []float64{0.6}}}},
		Bars{Title: label, Labels: []string{"zero"}, Series: []Bar{{Values: []float64{0}}}},
	} {
		var out bytes.Buffer
		if err := c.WriteSVG(&out); err != nil {
			t.Fatal(err)
		}
		var svg struct {
			Texts []string `xml:"g>text"`
		}
		if err := xml.Unmarshal(out.Bytes(), &svg); err != nil || !slices.Contains(svg.Texts, label) {
			t.Errorf("%+v has the texts %q, error %v", c, svg.Texts, err)
		}
	}
}

func TestBadData(t *testing.T) {
	for _, c := range []drawer{
		Lines{Series: []Line{{X: []float64{1}}}},
		Lines{Series: []Line{{X: []float64{1}, Y: []float64{math.NaN()}}}},
		Bars{},
		Bars{Labels: []string{"a", "b"}, Series: []Bar{{Values: []float64{1}}}},
		Bars{Labels: []string{"a"}, Series: []Bar{{Values: []float64{1}, Low: []float64{1}}}},
	} {
		if err := c.WriteSVG(io.Discard); err == nil {
			t.Errorf("%+v was drawn", c)
		}
	}
}
