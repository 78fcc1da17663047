package main

import (
	"context"
	"errors"
	"io"
	"regexp"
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

func TestEscapesAreKeptAsGiven(t *testing.T) {
	const line = "x -LSB- sic -RSB- -LCB- [ and\\/or 3\u00a01/2 a@b.com :\\"
	var out strings.Builder
	if err := (settings{tokens: true, functions: true}).run(t.Context(), strings.NewReader(line), &out); err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, leaf := range regexp.MustCompile(`\([^ ()]+ ([^ ()]+) ?\)`).FindAllStringSubmatch(out.String(), -1) {
		got = append(got, leaf[1])
	}
	if strings.Join(got, " ") != line || strings.Contains(out.String(), `\)`) {
		t.Errorf("got %s", &out)
	}
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return copy(p, strings.Repeat("a b\n", len(p)/4+1)), nil }

func TestEndlessInputEnds(t *testing.T) {
	if err := (settings{}).run(t.Context(), endless{}, io.Discard); err == nil || !strings.Contains(err.Error(), "128 MiB") {
		t.Errorf("got %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := (settings{}).run(ctx, endless{}, io.Discard); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
