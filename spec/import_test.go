package spec_test

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/phraseloom/phraseloom"
	"github.com/phraseloom/phraseloom/internal/testenv"
	"github.com/phraseloom/phraseloom/spec"
)

// labels describes each opinion of a file as "review opinion|category|polarity|named|phrase".
func labels(t *testing.T, f spec.Format, file string) (lines []string) {
	t.Helper()
	reviews, err := read(f, file)
	if err != nil {
		t.Fatal(err)
	}
	for _, r := range reviews {
		for _, o := range r.Opinions {
			if o.FeatureSpan.Of(r.Text) != o.FeatureText || o.AdjectiveSpan.Of(r.Text) != o.AdjectiveText {
				t.Errorf("the spans of %#v do not hold its words in %q", o, r.Text)
			}
			lines = append(lines, fmt.Sprintf("%d %v|%s|%s|%s|%s", r.ID, o, o.Category, o.Polarity, o.FeatureText, o.Phrase(r.Text).Of(r.Text)))
		}
	}
	return lines
}

func TestExportThenImportKeepsTheLabels(t *testing.T) {
	for f, want := range map[spec.Format][]string{
		spec.ASTE: {
			"0 bedrooms: tiny||negative|bedrooms|tiny", "1 café: not clean||negative|café|was n't clean", "2 bed: hard||negative|bed|hard",
			"3 front desk: well trained||positive|front desk|well trained", "3 front desk: slow||negative|front desk|slow",
		},
		spec.SemEval: {
			"0 bedrooms|room|negative|bedrooms|", "1 café||negative|café|", "2 bed||negative|bed|",
			"4 front desk||positive|front desk|", "4 front desk||negative|front desk|",
		},
	} {
		file := export(t, f, sample()...)
		utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.Replace(file, "UTF-8", "UTF-16", 1))
		for _, file := range []string{file, "\uFEFF" + strings.ReplaceAll(file, "\n", "\r\n\r\n"), utf16} {
			if diff := cmp.Diff(want, labels(t, f, file)); diff != "" {
				t.Errorf("%s:\n%s", f, diff)
			}
		}
		// Through JSON Lines, nothing more is lost.
		imported, _ := read(f, file)
		if diff := cmp.Diff(want, labels(t, spec.JSONL, export(t, spec.JSONL, imported...))); diff != "" {
			t.Errorf("%s by way of JSON Lines:\n%s", f, diff)
		}
	}
}

func TestSemEvalReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := anyReview(t)
		got, err := read(spec.SemEval, export(t, spec.SemEval, r))
		if err != nil || len(got) != len(r.Sentences) {
			t.Fatal(err, got)
		}
		for i, s := range r.Sentences {
			o := r.Opinions[i]
			want := spec.Review{ID: i, Text: s.Of(r.Text), Sentences: []spec.Span{{End: s.End - s.Start}}, Opinions: []spec.Opinion{{
				Feature: o.Feature, Polarity: o.Polarity, FeatureText: o.FeatureText,
				FeatureSpan: spec.Span{Start: o.FeatureSpan.Start - s.Start, End: o.FeatureSpan.End - s.Start},
			}}}
			if diff := cmp.Diff(want, got[i]); diff != "" {
				t.Fatal(diff)
			}
		}
	})
}

func TestASTENegation(t *testing.T) {
	for phrase, want := range map[string]string{
		"not clean": "not clean", "Not at all dry": "not dry", "does n't work": "not work", "ca n't be used": "not used",
		"never had any problems": "not problems", "isn’t the best": "not best", "far from perfect": "not perfect", "not much": "not much",
		"not": "not", "did n't": "did n't", "nothing but praise": "nothing but praise", "noteworthy": "noteworthy", "too small": "too small",
	} {
		indices := "1"
		for i := range strings.Count(phrase, " ") {
			indices += fmt.Sprint(",", i+2)
		}
		got := labels(t, spec.ASTE, "it "+phrase+` #### [[[0], [`+indices+`], "neg"], ]`)
		if want := "0 it: " + want + "||negative|it|" + phrase; !slices.Equal(got, []string{want}) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

const semEvalLayouts = `<Reviews><Review rid="1"><sentences>
<sentence id="1"><text>Good café, bad café, and dear.</text><Opinions>
	<Opinion target="café" category="DRINKS#QUALITY" polarity="negative" from="15" to="19"/>
	<Opinion target="NULL" category="DRINKS#PRICES" polarity="negative" from="0" to="0"/>
</Opinions></sentence>
<sentence id="2" OutOfScope="TRUE"><text>Hello.</text></sentence>
<sentence><text>Fine soup, rude staff.</text>
	<aspectTerms><aspectTerm term="soup" polarity="Positive" from="6" to="10"/><aspectTerm term="staff" from="16" to="21"/></aspectTerms>
	<aspectCategories><aspectCategory category="food" polarity="positive"/><aspectCategory category="service" polarity="negative"/></aspectCategories>
</sentence></sentences></Review></Reviews>`

func TestSemEvalLayouts(t *testing.T) {
	want := []string{
		"0 café|DRINKS#QUALITY|negative|café|", "0 DRINKS#PRICES||negative||",
		"2 soup||positive|soup|", "2 staff|||staff|", "2 food||positive||", "2 service||negative||",
	}
	if diff := cmp.Diff(want, labels(t, spec.SemEval, semEvalLayouts)); diff != "" {
		t.Error(diff)
	}
}

func TestBadLabelFiles(t *testing.T) {
	term := func(attributes string) string {
		return "<sentences><sentence><text>a a</text>\n<aspectTerms><aspectTerm " + attributes + "/></aspectTerms></sentence></sentences>"
	}
	for _, c := range []struct {
		format     spec.Format
		file, want string
	}{
		{spec.ASTE, "The room was small.", `no "####"`},
		{spec.ASTE, "a b####", "must come a list"},
		{spec.ASTE, "a b####[['a', 'rooms', 'positive', 'b']]", "expected a triplet"},
		{spec.ASTE, "a b####[([0], [1], 'POS') ([0], [1], 'POS')]", "expected a triplet"},
		{spec.ASTE, "a b####[([1], [2], 'POS')]", "triplet 1: [2] is not a list of rising indices, from 0, of the sentence's 2 tokens"},
		{spec.ASTE, "a b####[([1, 0], [], 'POS')]", "[1, 0] is not a list"},
		{spec.ASTE, "a b####[([0], [1], 'GOOD')]", `polarity "GOOD" is not one of`},
		{spec.ASTE, "a b####[" + strings.Repeat("([0], [1], 'POS'),", 5001) + "]", "limit of 5000 opinions"},
		{spec.ASTE, "caf\xe9####[]", "not UTF-8"},
		{spec.SemEval, "The room was small.", "not SemEval's XML"},
		{spec.SemEval, "<html>", "not <html>"},
		{spec.SemEval, "<sentences><sentence><text>cut", "not valid XML: unexpected EOF"},
		{spec.SemEval, "<sentences>", "not valid XML: unexpected EOF"},
		{spec.SemEval, "<sentence/>", "no <text>"},
		{spec.SemEval, "<sentence><text/><aspectTerm/></sentence>", "not <aspectTerm>"},
		{spec.SemEval, term(`term="a" from="1" to="2"`), `the term "a" is not from "1" to "2"`},
		{spec.SemEval, term(`term="a" from="0" polarity="good"`), `polarity "good" is not one of`},
		{spec.SemEval, term(`trem="a"`), "no term, target or category"},
		{spec.SemEval, "<sentence><text>caf\xe9", "not UTF-8"},
		{spec.SemEval, strings.Repeat("<sentences>", 100_000), "limit of 1 MiB"},
	} {
		_, err := read(c.format, "\n"+c.file)
		wantError(t, err, c.want)
		if placed, ok := errors.AsType[*phraseloom.InputError](err); !ok || placed.Line != 2 {
			t.Errorf("%v is not placed on line 2", err)
		}
	}
	_, err := read(spec.CoNLL, "")
	wantError(t, err, `format "conll" is not one of aste, jsonl, semeval`)
	for _, f := range []spec.Format{spec.JSONL, spec.ASTE, spec.SemEval} {
		_, err = read(f, export(t, f))
		wantError(t, err, "the file has no reviews")
	}
}

func TestFormatOf(t *testing.T) {
	for path, want := range map[string]spec.Format{
		"a.jsonl": spec.JSONL, "a.JSON.GZ": spec.JSONL, "a.aste": spec.ASTE, "a.xml/b.txt.gz": spec.ASTE, "a.xml": spec.SemEval, "a.csv": "", "-": "",
	} {
		if got, err := spec.FormatOf(path); got != want || (err != nil) != (want == "") {
			t.Errorf("%s: %q, %v; want %q", path, got, err, want)
		}
	}
}

func TestQualityPublishedASTEIsReadWhole(t *testing.T) {
	for name, want := range map[string][2]int{"14res": {1265, 2337}, "16res": {856, 1393}, "14lap": {906, 1460}} {
		file := testenv.SharedText(t, "data/reviews/gold/aste-"+name+"-train.txt")
		reviews, _ := read(spec.ASTE, file)
		if got := [2]int{len(reviews), len(labels(t, spec.ASTE, file))}; got != want {
			t.Errorf("%s: %v sentences and triplets, want %v", name, got, want)
		}
	}
}

// fuzzImport checks that a file is refused with its line, or gives labels that can be exported.
func fuzzImport(f *testing.F, format spec.Format, seeds ...string) {
	for _, seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, file string) {
		reviews, err := read(format, file)
		if _, placed := errors.AsType[*phraseloom.InputError](err); err != nil && !placed {
			t.Fatal(err)
		} else if err != nil {
			return
		}
		for _, format := range allFormats {
			_ = format.Write(io.Discard, slices.Values(reviews)) // may refuse them, but must not panic
		}
		written := export(t, spec.JSONL, reviews...)
		again, err := readAll(written)
		if err != nil || export(t, spec.JSONL, again...) != written {
			t.Fatal(err, cmp.Diff(reviews, again))
		}
	})
}

func FuzzReadJSONL(f *testing.F) {
	fuzzImport(f, spec.JSONL, slices.Collect(strings.Lines(saved(f, "reviews.jsonl")))...)
}

func FuzzReadASTE(f *testing.F) {
	fuzzImport(f, spec.ASTE, slices.Collect(strings.Lines(saved(f, "reviews.aste")))...)
}

func FuzzReadSemEval(f *testing.F) {
	fuzzImport(f, spec.SemEval, saved(f, "reviews.semeval"), semEvalLayouts)
}
