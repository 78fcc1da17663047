package morph_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/phraseloom/phraseloom/realize/morph"
)

// rows returns the rows of a table in testdata, less its header.
func rows(t *testing.T, name string) [][]string {
	t.Helper()
	text, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	var rows [][]string
	for line := range strings.Lines(string(text)) {
		rows = append(rows, strings.Split(strings.TrimRight(line, "\r\n"), "\t"))
	}
	return rows[1:]
}

// sharedForms belong to two lemmas, so Lemma cannot give both back.
var sharedForms = map[string]bool{"ellipses": true, "worse": true, "less": true, "more": true, "most": true}

func TestInflect(t *testing.T) {
	for _, row := range slices.Concat(rows(t, "inflect.tsv"), rows(t, "further.tsv")) {
		lemma, tag, want := row[0], row[1], strings.Split(row[2], " | ")
		got := morph.Inflect(lemma, tag)
		if tag == "A" {
			got = morph.Article(lemma)
		} else if back := morph.Lemma(got, tag); back != lemma && !sharedForms[got] {
			t.Errorf("Lemma(%q, %s) = %q, want %q", got, tag, back, lemma)
		}
		if !slices.Contains(want, got) {
			t.Errorf("%s of %q = %q, want %q", tag, lemma, got, want)
		}
	}
}
