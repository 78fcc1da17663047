package report_test

import (
	"context"
	"fmt"
	"io"
	"log"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/phraseloom/phraseloom/spec"
	"github.com/phraseloom/phraseloom/spec/report"
)

func ExampleWriteText() {
	gold := `{"id":0,"text":"The room was not clean.","opinions":[` +
		`{"feature":"room","adjective":"clean","negated":true,"construction":"predicative"}]}`
	predicted := `{"id":0,"opinions":[{"feature":"room","adjective":"clean"}]}`
	scores, err := spec.ScorePredictions(context.Background(), strings.NewReader(gold), strings.NewReader(predicted), spec.ScoreOptions{})
	if err != nil {
		log.Fatal(err)
	}
	if err := report.WriteText(os.Stdout, scores); err != nil {
		log.Fatal(err)
	}
	// Output:
	// Reviews: 1. Opinions: 1 labelled, 1 extracted, 0 correct.
	// Overall: precision 0.000, recall 0.000, F1 0.000
	// Distance from the specified proportions: 1.000 (95% interval 0.000 to 1.000)
	//
	// construction  precision  recall     F1  labelled  extracted  correct
	// predicative       0.000   0.000  0.000         1          1        0
	//
	// negation  precision  recall     F1  labelled  extracted  correct
	// affirmed      0.000       -  0.000         0          1        0
	// negated           -   0.000  0.000         1          0        0
	//
	// feature  precision  recall     F1  labelled  extracted  correct
	// room         0.000   0.000  0.000         1          1        0
	//
	// Each opinion's share of all opinions, as specified and as found.
	// opinion          labelled  extracted  specified  found    95% interval
	// room: not clean         1          0      1.000  0.000  0.000 to 0.793
	// (other)                 0          1      0.000  1.000  0.207 to 1.000
	//
	// Worst misses
	// 1 × wrong negation, predicative, negated
	//     The room was not clean.
	//     review 0: labelled "room: not clean", extracted "room: clean"
}

func render(t *testing.T, write func(io.Writer, *spec.Scores) error, s *spec.Scores) string {
	t.Helper()
	var out strings.Builder
	if err := write(&out, s); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// missAll scores an extractor that misses an opinion of each feature.
func missAll(t *testing.T, features ...string) *spec.Scores {
	t.Helper()
	var pairs []spec.Pair
	for _, name := range features {
		r := spec.Review{Text: name, Opinions: []spec.Opinion{{Feature: name, Adjective: name, Construction: spec.Construction(name)}}}
		pairs = append(pairs, spec.Pair{Target: name, Kind: spec.PairKind(name), Original: r, Changed: r})
	}
	silent := spec.ExtractorFunc(func(string) []spec.Opinion { return nil })
	s, err := spec.ScorePairs(t.Context(), silent, slices.Values(pairs), spec.ScoreOptions{})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestUsersTextStaysText(t *testing.T) {
	s := missAll(t, "</text></svg><script>\x1b[2J")
	page := render(t, report.WriteHTML, s)
	if opened, closed := strings.Count(page, "<svg"), strings.Count(page, "</svg>"); opened != 5 || closed != 5 {
		t.Errorf("%d plots open and %d close, want 5", opened, closed)
	}
	for _, active := range []string{"<script", "<link", "src=", "url(", "@import"} {
		if strings.Contains(page, active) {
			t.Errorf("the page has %s", active)
		}
	}
	if !strings.Contains(page, "&lt;script&gt;") {
		t.Error("the page lacks the text")
	}
	if text := render(t, report.WriteText, s); strings.Contains(text, "\x1b") {
		t.Errorf("the text has a terminal escape: %q", text)
	}
}

func TestPlotsAreCutShortButTablesAreNot(t *testing.T) {
	var features []string
	for i := range 30 {
		features = append(features, fmt.Sprint("feature ", i))
	}
	page := render(t, report.WriteHTML, missAll(t, features...))
	for _, want := range []string{"The 20 widest gaps", "The 20 most often labelled", "<td>feature 9: feature 9</td>"} {
		if !strings.Contains(page, want) {
			t.Errorf("the page lacks %s", want)
		}
	}
}

func TestNoOpinionsAtAll(t *testing.T) {
	for _, write := range []func(io.Writer, *spec.Scores) error{report.WriteText, report.WriteHTML} {
		out := render(t, write, &spec.Scores{Reviews: 3, Unanswered: 2})
		if !strings.Contains(out, "No prediction was given for 2") || strings.Contains(out, "NaN") {
			t.Error(out)
		}
	}
}

func TestNilArgumentsAreErrors(t *testing.T) {
	for _, write := range []func(io.Writer, *spec.Scores) error{report.WriteText, report.WriteHTML} {
		if write(io.Discard, nil) == nil || write(nil, new(spec.Scores)) == nil {
			t.Error("no error")
		}
	}
}
