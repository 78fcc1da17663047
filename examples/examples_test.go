// Package examples_test runs the example programs as a user would.
package examples_test

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestPrograms(t *testing.T) {
	bin := t.TempDir()
	if out, err := exec.Command("go", "build", "-o", bin, "./...").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	run := func(cores, program string, args ...string) (stdout, stderr string, err error) {
		var out, errOut bytes.Buffer
		cmd := exec.Command(filepath.Join(bin, program), args...)
		cmd.Env, cmd.Stdout, cmd.Stderr = append(os.Environ(), "GOMAXPROCS="+cores), &out, &errOut
		err = cmd.Run()
		return out.String(), errOut.String(), err
	}
	write := func(name, text string) string {
		path := filepath.Join(bin, name)
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		return path
	}

	t.Run("no arguments", func(t *testing.T) {
		for program, want := range map[string]string{
			"compose": "room: small\tnegative", "evaluate": "F1", "imitate": ".\n", "inflect": "\n", "paraphrase": `"error_score"`,
			"parse": "(ROOT", "reviews": "room", "reword": "<obey, with, rule>",
		} {
			if out, errOut, err := run("2", program); err != nil || !strings.Contains(out, want) {
				t.Errorf("%s: %v, want %q in:\n%s%s", program, err, want, out, errOut)
			}
		}
	})

	t.Run("binary input", func(t *testing.T) {
		for _, program := range []string{"imitate", "parse"} {
			if out, errOut, err := run("2", program, os.Args[0]); err == nil || out != "" || !strings.Contains(errOut, "binary data") {
				t.Errorf("%s: %v, output %q, message %q", program, err, out, errOut)
			}
		}
	})

	t.Run("text in another encoding", func(t *testing.T) {
		path := write("cp1252.txt", "The bed was soft.\nThe room wasn\x92t clean.\n")
		for _, args := range [][]string{{"imitate", path}, {"parse", path}, {"reviews", "-corpus", path}} {
			if out, errOut, err := run("2", args[0], args[1:]...); err == nil || out != "" || !strings.Contains(errOut, "line 2: not UTF-8") {
				t.Errorf("%q: %v, output %q, message %q", args, err, out, errOut)
			}
		}
	})

	t.Run("no file is lost", func(t *testing.T) {
		const corpus, story = "../spec/reviews/testdata/campsite.txt", "imitate/sample.txt"
		text, learned, parsed := write("raw.txt", "The room was small.\n"), filepath.Join(bin, "learned.model"), filepath.Join(bin, "story.model")
		for range 2 { // a model may replace one of its kind
			for _, args := range [][]string{{"reviews", "-corpus", corpus, "-save", learned}, {"imitate", "-save", parsed, story}} {
				if _, errOut, err := run("2", args[0], args[1:]...); err != nil || strings.Contains(errOut, "\r") {
					t.Fatalf("%q: %v, or a progress bar in %q", args, err, errOut)
				}
			}
		}
		for _, args := range [][]string{
			{"imitate", "-save", text}, {"imitate", "-save", text, text}, {"imitate", "-save", text, story},
			{"imitate", "-save", parsed}, {"imitate", "-save", parsed, parsed}, {"imitate", "-save", learned, story},
			{"reviews", "-save", text, "-corpus", text}, {"reviews", "-save", text, "-corpus", corpus},
			{"reviews", "-save", learned}, {"reviews", "-save", learned, "-model", learned},
			{"reviews", "-save", filepath.Join(bin, "missing", "x.model"), "-corpus", "unread.txt"},
			{"evaluate", "-html", text},
		} {
			before, _ := os.ReadFile(args[2])
			out, errOut, err := run("2", args[0], args[1:]...)
			if after, _ := os.ReadFile(args[2]); err == nil || out != "" || strings.Contains(errOut, "unread") || !bytes.Equal(before, after) {
				t.Errorf("%q: %v, output %q, message %q", args, err, out, errOut)
			}
		}
	})

	t.Run("input that would be ignored", func(t *testing.T) {
		if out, errOut, err := run("2", "reword", "text.txt"); err == nil || out != "" || !strings.Contains(errOut, "reads no input") {
			t.Errorf("%v, output %q, message %q", err, out, errOut)
		}
	})

	t.Run("one core or several", func(t *testing.T) {
		args := []string{"-corpus", "../spec/reviews/testdata/campsite.txt", "-n", "200", "-format", "jsonl"}
		one, _, err := run("1", "reviews", args...)
		if four, _, _ := run("4", "reviews", args...); err != nil || one != four || strings.Count(one, "\n") != 200 {
			t.Errorf("the corpora differ, or are short: %v", err)
		}
	})

	t.Run("own labels and examples", func(t *testing.T) {
		labels := write("labels.aste", "Hats off for the clean feature .####[([5], [4], 'POS')]\n")
		if out, _, err := run("2", "reviews", "-examples", labels, "-n", "500"); err != nil || !strings.Contains(out, "Hats off for the friendly staff.") {
			t.Errorf("the example was never used: %v", err)
		}
		labels = write("labels.aste", "The crust was soggy .####[([1], [3], 'NEG')]\n")
		if out, errOut, err := run("2", "reviews", "-labelled", labels, "-draft", "1"); err != nil || !strings.Contains(out, "name: crust") {
			t.Errorf("%v, output %q, message %q", err, out, errOut)
		}
	})

	t.Run("bad input gives no output", func(t *testing.T) {
		for want, args := range map[string][]string{
			"line 1":        {"-spec", "../LICENSE"},
			"missing.txt":   {"-corpus", "missing.txt"},
			"binary":        {"-corpus", "../spec/reviews/default.model"},
			"not a":         {"-model", "../LICENSE"},
			"-n":            {"-n", "-5"},
			"unexpected":    {"spec.yaml"},
			"from a corpus": {"-draft", "3"},
		} {
			if out, errOut, err := run("2", "reviews", args...); err == nil || out != "" || !strings.Contains(errOut, want) {
				t.Errorf("%q: %v, output %q, want %q in %q", args, err, out, want, errOut)
			}
		}
	})
}
