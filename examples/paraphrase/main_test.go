package main

import (
	"bufio"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/phraseloom/phraseloom/casecheck"
	"github.com/phraseloom/phraseloom/casecheck/en"
)

func file(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "input.txt")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func reports(t *testing.T, o options, text string) (all []report, err error) {
	t.Helper()
	var out strings.Builder
	o.paths = []string{file(t, text)}
	err = run(t.Context(), bufio.NewWriter(&out), o)
	for line := range strings.Lines(out.String()) {
		var r report
		if err := json.Unmarshal([]byte(line), &r); err != nil {
			t.Fatal(err)
		}
		all = append(all, r)
	}
	return all, err
}

func TestReports(t *testing.T) {
	got, err := reports(t, options{language: "en"}, "\ufeffThey obey the rules.\r\n\r\nZoë complied with it.\tZoë obeyed with it.\r\nHello!\r\n")
	if err != nil || len(got) != 3 {
		t.Fatalf("got %+v, %v", got, err)
	}
	if !*got[0].OK || *got[1].OK || got[2].OK != nil {
		t.Errorf("want ok, not ok and null; got %+v", got)
	}
	if f := got[1].Triples[1]; f.Kind != "case" || f.Fix != "obj" || f.CaseSpan != [2]int{11, 15} {
		t.Errorf("got %+v", f)
	}
}

func TestSpreadsheetQuotesAreUndone(t *testing.T) {
	got, err := new(table).read(`"Go," he said, "now."` + "\t" + `"""Go,"" he said."`)
	if want := (input{`"Go," he said, "now."`, `"Go," he said.`}); err != nil || got != want {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestNegativesTakeEffect(t *testing.T) {
	got, err := reports(t, options{language: "en", negatives: file(t, "obey\tobj\trule\n")}, "They obey the rules.\n")
	if err != nil || *got[0].OK {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		options    options
		text, want string
	}{
		{options{language: "fr"}, "", `unknown language "fr"`},
		{options{language: "en", label: true}, "", "-label needs -negatives"},
		{options{language: "en", negatives: file(t, "obey obj rule")}, "", "line 1: want a verb"},
		{options{language: "en", negatives: filepath.Join(t.TempDir(), "absent")}, "", "absent"},
		{options{language: "en", negatives: file(t, "read\tobject\tbook\tbad")}, "", `input.txt: the label on <read, object, book>: "object" is no case`},
		{options{language: "en", negatives: file(t, "verb\tcase\tnoun\tverdict\nread\tobj\tbook\tok")}, "", `"verdict"`},
		{options{language: "en"}, "Fine.\na\tb\tc\n", "line 2: 3 columns"},
		{options{language: "en"}, "caf\xe9\n", "line 1: not UTF-8"},
	} {
		if _, err := reports(t, c.options, c.text); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

// The sentences cannot be read, so any other error was found before the work.
func TestNegativesAreCheckedFirstAndKept(t *testing.T) {
	sentences, dir := file(t, "a\tb\tc\n"), t.TempDir()
	readOnly := file(t, "obey\twith\trule\n")
	if err := os.Chmod(readOnly, 0o400); err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string]string{
		sentences:                              "would overwrite an input",
		readOnly:                               "read-only",
		dir:                                    "not a regular file",
		file(t, "Call me a book.\n"):           "line 1: want a verb",
		file(t, "\xff\xfe#\x00\n\x00"):         "UTF-16",
		filepath.Join(dir, "labels.tsv.gz"):    "compressed",
		filepath.Join(dir, "no", "labels.tsv"): "cannot write",
	} {
		before, _ := os.ReadFile(path)
		err := run(t.Context(), nil, options{language: "en", negatives: path, label: true, paths: []string{sentences}})
		if after, _ := os.ReadFile(path); err == nil || !strings.Contains(err.Error(), want) || string(after) != string(before) {
			t.Errorf("got %v, want %q; the file went from %q to %q", err, want, before, after)
		}
	}
}

// watcher calls its function before each question is shown.
type watcher func()

func (w watcher) Write(p []byte) (int, error) {
	if strings.HasSuffix(string(p), "? ") {
		w()
	}
	return len(p), nil
}

func TestEachAnswerIsSavedAtOnce(t *testing.T) {
	s := session{checker: en.Default(), path: file(t, "")}
	if err := checkLines(t.Context(), s.checker, strings.NewReader("They obey with the rules.\nWe drink tea.\n"), s.add); err != nil {
		t.Fatal(err)
	}
	var labels []casecheck.Label
	var counts []byte
	err := s.ask(t.Context(), strings.NewReader("c objet\nc obj\nwhat?\ns\nY\nq\n"), watcher(func() {
		text, _ := os.ReadFile(s.path)
		labels, _ = casecheck.ReadLabels(strings.NewReader(string(text)))
		counts = append(counts, '0'+byte(len(labels)))
	}))
	want := casecheck.Label{Triple: casecheck.Triple{Verb: "obey", Case: "with", Noun: "rule"}, Wrong: true, Kind: casecheck.WrongCase, Fix: "obj"}
	if err != nil || string(counts) != "001112" || labels[0] != want || labels[1].Wrong {
		t.Errorf("labels on disk at each question: %s; at the end: %v; error: %v", counts, labels, err)
	}
}
