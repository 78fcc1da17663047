package main

import (
	"flag"
	"io"
	"path/filepath"
	"strings"
	"testing"
)

func output(t *testing.T, args ...string) (string, error) {
	var s settings
	flags := flag.NewFlagSet("imitate", flag.ContinueOnError)
	s.declare(flags)
	if err := flags.Parse(args); err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	err := s.run(t.Context(), flags.Args(), &out, io.Discard)
	return out.String(), err
}

func TestFlagsAndSavedModel(t *testing.T) {
	saved := filepath.Join(t.TempDir(), "story.model")
	request := strings.Fields("-n 5 -seed 3 -min 9 -max 9 -contains boat")
	learned, err := output(t, append(request, "-save", saved, "sample.txt")...)
	if err != nil || strings.Count(learned, "\n") != 5 || strings.Count(learned, "boat") != 5 || len(strings.Fields(learned)) != 5*9 {
		t.Fatalf("got %q, %v", learned, err)
	}
	if loaded, err := output(t, append(request, saved)...); err != nil || loaded != learned {
		t.Errorf("from the saved model: got %q, %v", loaded, err)
	}
}

func TestErrorsGiveNoOutput(t *testing.T) {
	for want, args := range map[string]string{
		"missing.txt": "missing.txt", "at least 1": "-maxcopy 0 sample.txt", "as many weights": "-weights 1,2 sample.txt",
	} {
		if out, err := output(t, strings.Fields(args)...); out != "" || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %q, %v", args, out, err)
		}
	}
}
