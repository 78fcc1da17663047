package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestRun(t *testing.T) {
	const gold, predicted = "../../spec/testdata/reviews.jsonl", "../../spec/testdata/predictions.jsonl"
	html := filepath.Join(t.TempDir(), "report.html")
	for _, c := range []struct {
		options
		out, err string
	}{
		{options{}, "Reviews: 2000. Opinions: 3800 labelled", ""},
		{options{gold, predicted, html}, "precision 0.400, recall 0.400, F1 0.400", ""},
		{options{gold, html, html}, "", "would overwrite an input"},
		{options{gold: gold}, "", "give both"},
		{options{predicted, gold, html}, "", `gold: line 1: "text" is missing`},
	} {
		var out strings.Builder
		err := c.run(t.Context(), &out)
		if c.err != "" && (err == nil || !strings.Contains(err.Error(), c.err) || out.Len() > 0) {
			t.Errorf("%+v: output %q and error %v, want only the error %s", c.options, &out, err, c.err)
		}
		if c.err == "" && (err != nil || !strings.Contains(out.String(), c.out)) {
			t.Errorf("%+v: output %q and error %v, want %s", c.options, &out, err, c.out)
		}
	}
	if page, err := os.ReadFile(html); err != nil || !strings.Contains(string(page), "<b>0.400</b> F1") {
		t.Errorf("the report of the good run did not survive the bad ones: %v", err)
	}
}
