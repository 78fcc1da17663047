package main

import (
	"strings"
	"testing"
)

func TestRun(t *testing.T) {
	const left = "(ROOT (S (NP (PRP We)) (VP (VBD left)) (. .)))\n"
	for name, test := range map[string]struct {
		settings
		input, want string
	}{
		"raw text":       {settings{}, "We left. We\nleft.", left + left},
		"saved tokens":   {settings{tokens: true}, "\ufeffWe  left .\r\n\r\nWe\tleft\u00a0.\rWe left .", left + left + left},
		"function tags":  {settings{functions: true}, "We left.", strings.Replace(left, "NP", "NP-SBJ", 1)},
		"nothing to say": {settings{}, "\n", ""},
	} {
		var out strings.Builder
		if err := test.run(t.Context(), strings.NewReader(test.input), &out); err != nil || out.String() != test.want {
			t.Errorf("%s: got %q, %v; want %q", name, out.String(), err, test.want)
		}
	}
}

func TestTokensAreKeptAsGiven(t *testing.T) {
	var out strings.Builder
	if err := (settings{tokens: true}).run(t.Context(), strings.NewReader("don't -LRB- ( well-known."), &out); err != nil {
		t.Fatal(err)
	}
	if got := out.String(); !strings.Contains(got, " don't)") || !strings.Contains(got, " well-known.)") || strings.Count(got, " -LRB-)") != 2 {
		t.Errorf("got %s", got)
	}
}
