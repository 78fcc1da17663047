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

	t.Run("no arguments", func(t *testing.T) {
		for program, want := range map[string]string{
			"evaluate": "F1", "imitate": ".\n", "inflect": "\n", "paraphrase": `"error_score"`,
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
