package casecheck

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/phraseloom/phraseloom"
)

var someLabels = []Label{
	{Triple{"obey", "with", "rule"}, true, WrongCase, "obj"},
	{Triple{"固める", "を", "根底"}, true, "", ""},
	{Triple: Triple{"give up", "obj", "hope"}},
}

func TestReadLabelsAsPeopleSaveThem(t *testing.T) {
	released := string(must(os.ReadFile("testdata/labels.tsv")))
	for name, text := range map[string]string{
		"as released":       released,
		"BOM, CRLF, blanks": "\ufeff# My labels\r\n\r\n" + strings.ReplaceAll(released, "\n", "\r\n\t\t\r\n"),
		"no header":         "obey\twith\trule\tBad-Case\tobj\n固める\tを\t根底\n \"give up\" \tobj\thope\tOK\t\t",
		"other columns":     "id\tNoun\tVerb\tCase\tfix\tlabel\n1\trule\tobey\twith\tobj\tbad-case\n2\t根底\t固める\tを\t-\tbad\n3\thope\tgive up\tobj\t-\tok\n",
	} {
		got, err := ReadLabels(strings.NewReader(text))
		if diff := cmp.Diff(someLabels, got); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", name, err, diff)
		}
	}
}

func TestReadLabelsRefuses(t *testing.T) {
	for text, want := range map[string]string{
		"a\tb\tc\nMy labels\n":  "line 2: want a verb, a case and a noun, separated by tabs",
		"a\tb\tc\t\t-":          `unknown label ""`,
		"obey,with,rule":        "line 1: want a verb",
		"a\tb\tc\tmaybe":        `line 1: unknown label "maybe"`,
		"a\tb\tc\tok\tobj":      "line 1: a triple that is ok has no fault",
		"a\tb\tc\tbad\t-\tmore": "line 1: 6 columns",
		"verb\tcase\tnoun\tverdict\nread\tobj\tbook\tok": `line 2: column 4, "verdict", would be ignored`,
		"verb\tcase\tnoun\t\nread\tobj\tbook\tok":        `line 2: column 4, "", would be ignored`,
		"verb\tcase\tnoun\tlabel\tLabel":                 `line 1: two columns are named "label"`,
		"a\tb\t\x8d\xaa":                                 "not UTF-8",
	} {
		if _, err := ReadLabels(strings.NewReader(text)); !errors.As(err, new(*phraseloom.InputError)) || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
	for _, triple := range []Triple{{"a\tb", "c", "d"}, {"#a", "c", "d"}, {"a", "c", "d\n"}, {"verb", "case", "noun"}} {
		if _, err := textToAppend(nil, []Label{{Triple: triple}}); err == nil {
			t.Errorf("wrote %q, which would not read back", triple)
		}
	}
}

func TestAppendLabelFitsTheFile(t *testing.T) {
	for _, old := range []string{"", "a\tb\tc", "noun\tcase\tverb\r\nc\tb\ta\r\n", "fix\tlabel\tid\tnoun\tcase\tverb\n-\tbad\t1\tc\tb\ta\n"} {
		path, want := filepath.Join(t.TempDir(), "labels.tsv"), someLabels
		if old != "" {
			if err := os.WriteFile(path, []byte(old), 0o600); err != nil {
				t.Fatal(err)
			}
			want = append([]Label{{Triple: Triple{"a", "b", "c"}, Wrong: true}}, want...)
		}
		for _, l := range someLabels {
			if err := AppendLabel(path, l); err != nil {
				t.Fatal(err)
			}
		}
		if diff := cmp.Diff(want, must(ReadLabels(bytes.NewReader(must(os.ReadFile(path)))))); diff != "" {
			t.Errorf("after %q:\n%s", old, diff)
		}
	}
}

func FuzzReadLabels(f *testing.F) {
	f.Add(string(must(os.ReadFile("testdata/labels.tsv"))))
	f.Add("noun\tverb\tcase\na\tb\tc\n")
	f.Fuzz(func(t *testing.T, text string) {
		labels, err := ReadLabels(strings.NewReader(text))
		if err != nil {
			return
		}
		again, err := ReadLabels(strings.NewReader(must(textToAppend(nil, labels))))
		if diff := cmp.Diff(labels, again); err != nil || diff != "" {
			t.Fatal(err, diff)
		}
	})
}
