package report

import (
	_ "embed"
	"html/template"
	"io"
	"strings"

	"github.com/phraseloom/phraseloom/spec"
)

//go:embed page.html
var pageSource string

// maxLabel is the most characters of a name that a plot has room for.
const maxLabel = 32

type page struct {
	Summary  []string
	Figures  []headline
	Sections []plottedSection
	Misses   []miss
}

type headline struct{ Value, Name string }

type plottedSection struct {
	section
	Plot template.HTML
}

// WriteHTML writes the scores as one page, with its plots inline. It has no scripts and loads
// nothing.
func WriteHTML(w io.Writer, s *spec.Scores) error {
	if err := checkArguments(w, s); err != nil {
		return err
	}
	p := page{Summary: summary(s), Misses: misses(s), Figures: []headline{
		{figure(s.Overall.Precision()), "precision"},
		{figure(s.Overall.Recall()), "recall"},
		{figure(s.Overall.F1()), "F1"},
		{figure(s.Distance.Value), "distance from the specified proportions (95% interval " + interval(s.Distance) + ")"},
	}}
	for _, section := range sections(s) {
		var plot strings.Builder
		if bars := section.bars; len(bars.Labels) > 0 {
			bars.Labels = column(bars.Labels, shorten)
			if err := bars.WriteSVG(&plot); err != nil {
				return err
			}
		}
		// The chart has escaped its labels.
		p.Sections = append(p.Sections, plottedSection{section, template.HTML(plot.String())})
	}
	layout, err := template.New("report").Parse(pageSource)
	if err != nil {
		return err
	}
	return layout.Execute(w, p)
}

func shorten(label string) string {
	if runes := []rune(label); len(runes) > maxLabel {
		label = string(runes[:maxLabel-1]) + "…"
	}
	return printable(label)
}
