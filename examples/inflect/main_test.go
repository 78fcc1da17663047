package main

import (
	"strings"
	"testing"
)

func TestInflect(t *testing.T) {
	for _, test := range []struct {
		in, want, problem string
		lemmatize         bool
	}{
		{in: sample, want: "mothers-in-law\nunderwent\npicnicking\nmore careful\nan\n"},
		{in: "\ufeffLemma\tTag\texpected\r\n\r\n mouse \tnns\tmice\r\n", want: "mice\n"},
		{in: "mice\tNNS\n", want: "mouse\n", lemmatize: true},
		{in: "go\tVBD\ngo VBD\n", want: "went\n", problem: "line 2: want a word, a tab and a tag"},
		{in: "go\tPAST\n", problem: `line 1: unknown tag "PAST"`},
		{in: "lemma\ttag\rgo\tVBD\r", want: "went\n"},
		{in: "expected\ttag\tlemma\n", problem: `line 1: the first column is "expected"`},
		{in: "caf\xe9\tNNS\n", problem: "line 1: not UTF-8"},
	} {
		var out strings.Builder
		err := inflect(&out, strings.NewReader(test.in), test.lemmatize)
		if out.String() != test.want || (err == nil) != (test.problem == "") || err != nil && !strings.Contains(err.Error(), test.problem) {
			t.Errorf("%q gave %q, %v; want %q, %q", test.in, out.String(), err, test.want, test.problem)
		}
	}
}
