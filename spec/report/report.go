// Package report presents an extractor's scores as plain text or as one self-contained HTML page.
// It is apart from package spec because its plots bring in gonum/plot and its fonts.
package report

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/phraseloom/phraseloom/internal/chart"
	"github.com/phraseloom/phraseloom/internal/textio"
	"github.com/phraseloom/phraseloom/spec"
)

// maxBars is the most groups that a plot shows. The tables have all.
const maxBars = 20

// A section is one table of the report, in either form.
type section struct {
	Title, Note string
	Head        []string
	Rows        [][]string // the first column is a name and the rest are figures
	bars        chart.Bars
}

// A miss is a [spec.Miss] in words.
type miss struct{ Kind, Sentence, Detail string }

func checkArguments(w io.Writer, s *spec.Scores) error {
	switch {
	case w == nil:
		return textio.ErrNilWriter
	case s == nil:
		return errors.New("the scores are nil")
	}
	return nil
}

func summary(s *spec.Scores) []string {
	lines := []string{fmt.Sprintf("Reviews: %d. Opinions: %d labelled, %d extracted, %d correct.", s.Reviews, s.Overall.Labelled, s.Overall.Extracted, s.Overall.Correct)}
	if s.Unanswered > 0 {
		lines = append(lines, fmt.Sprintf("No prediction was given for %d of the reviews; their opinions count as missed.", s.Unanswered))
	}
	return lines
}

func sections(s *spec.Scores) []section {
	all := []section{
		groupSection("construction", s.ByConstruction),
		groupSection("negation", s.ByNegation),
		groupSection("feature", s.ByFeature),
		stressSection(s.Stress),
		proportionSection(s),
	}
	return slices.DeleteFunc(all, func(s section) bool { return len(s.Rows) == 0 })
}

func groupSection(by string, groups []spec.Group) section {
	s := section{Title: "By " + by, Head: []string{by, "precision", "recall", "F1", "labelled", "extracted", "correct"}}
	for _, g := range groups {
		s.Rows = append(s.Rows, []string{
			g.Name, defined(g.Precision(), g.Extracted), defined(g.Recall(), g.Labelled), figure(g.F1()),
			strconv.Itoa(g.Labelled), strconv.Itoa(g.Extracted), strconv.Itoa(g.Correct),
		})
	}
	groups = slices.DeleteFunc(slices.Clone(groups), func(g spec.Group) bool { return g.Labelled == 0 })
	groups, s.bars.Title = largest(groups, "most often labelled", func(g spec.Group) float64 { return float64(g.Labelled) })
	s.bars.Max = 1
	s.bars.Labels = column(groups, func(g spec.Group) string { return g.Name })
	s.bars.Series = []chart.Bar{
		{Name: "precision", Values: column(groups, spec.Group.Precision)},
		{Name: "recall", Values: column(groups, spec.Group.Recall)},
	}
	return s
}

func stressSection(kinds []spec.Stress) section {
	s := section{
		Title: "Stress pairs",
		Note:  "The share of pairs in which the target's opinion is right before the change, after it, and both.",
		Head:  []string{"change", "pairs", "before", "after", "both"},
	}
	before := func(k spec.Stress) float64 { return float64(k.Original) / float64(k.Pairs) }
	after := func(k spec.Stress) float64 { return float64(k.Changed) / float64(k.Pairs) }
	for _, k := range kinds {
		s.Rows = append(s.Rows, []string{
			string(k.Kind), strconv.Itoa(k.Pairs), figure(before(k)), figure(after(k)), figure(float64(k.Both) / float64(k.Pairs)),
		})
	}
	s.bars = chart.Bars{
		Max:    1,
		Labels: column(kinds, func(k spec.Stress) string { return string(k.Kind) }),
		Series: []chart.Bar{{Name: "right before", Values: column(kinds, before)}, {Name: "right after", Values: column(kinds, after)}},
	}
	return s
}

func proportionSection(scores *spec.Scores) section {
	s := section{
		Title: "Proportions",
		Note:  "Each opinion's share of all opinions, as specified and as found.",
		Head:  []string{"opinion", "labelled", "extracted", "specified", "found", "95% interval"},
	}
	for _, p := range scores.Proportions {
		s.Rows = append(s.Rows, []string{
			p.Opinion, strconv.Itoa(p.Labelled), strconv.Itoa(p.Extracted), figure(p.Specified), figure(p.Found.Value), interval(p.Found),
		})
	}
	shown, title := largest(scores.Proportions, "widest gaps", func(p spec.Proportion) float64 {
		return max(p.Found.Value-p.Specified, p.Specified-p.Found.Value)
	})
	s.bars = chart.Bars{
		Title: title, XLabel: "share of all opinions",
		Labels: column(shown, func(p spec.Proportion) string { return p.Opinion }),
		Series: []chart.Bar{{Name: "specified", Values: column(shown, func(p spec.Proportion) float64 { return p.Specified })}, {
			Name:   "found, with its 95% interval",
			Values: column(shown, func(p spec.Proportion) float64 { return p.Found.Value }),
			Low:    column(shown, func(p spec.Proportion) float64 { return p.Found.Low }),
			High:   column(shown, func(p spec.Proportion) float64 { return p.Found.High }),
		}},
	}
	return s
}

// maxMisses is how many kinds of error the report shows.
const maxMisses = 10

func misses(s *spec.Scores) []miss {
	return column(s.Misses[:min(len(s.Misses), maxMisses)], func(m spec.Miss) miss {
		var kind strings.Builder
		fmt.Fprintf(&kind, "%d × %s", m.Count, m.Cause)
		if m.Construction != "" {
			fmt.Fprintf(&kind, ", %s", m.Construction)
		}
		if m.Negated {
			kind.WriteString(", negated")
		}
		quoted := func(opinion string) string {
			if opinion == "" {
				return "nothing"
			}
			return strconv.Quote(opinion)
		}
		return miss{kind.String(), m.Sentence, fmt.Sprintf("review %d: labelled %s, extracted %s", m.ReviewID, quoted(m.Labelled), quoted(m.Extracted))}
	})
}

// largest returns the items if they fit a plot, or else the largest and a title that says so.
func largest[T any](items []T, what string, size func(T) float64) (shown []T, title string) {
	if len(items) <= maxBars {
		return items, ""
	}
	shown = slices.Clone(items)
	slices.SortStableFunc(shown, func(a, b T) int { return cmp.Compare(size(b), size(a)) })
	return shown[:maxBars], fmt.Sprintf("The %d %s", maxBars, what)
}

func column[T, V any](items []T, value func(T) V) []V {
	values := make([]V, len(items))
	for i, item := range items {
		values[i] = value(item)
	}
	return values
}

func figure(x float64) string { return strconv.FormatFloat(x, 'f', 3, 64) }

// defined is the figure of a share, or a dash if it is a share of nothing.
func defined(share float64, of int) string {
	if of == 0 {
		return "-"
	}
	return figure(share)
}

func interval(e spec.Estimate) string { return figure(e.Low) + " to " + figure(e.High) }
