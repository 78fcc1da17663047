package main

import (
	"fmt"
	"strings"
	"testing"
)

func TestTablesAsSpreadsheetsSaveThem(t *testing.T) {
	const pair = "[{We left. We went.}]"
	for text, want := range map[string]string{
		"We left.\tWe went.":                                  pair,
		"\"We left.\"\t\"We went.\"":                          pair,
		"Source\tParaphrase\n\nWe left.\tWe went.":            pair,
		"id\tparaphrase\tsource\tnote\n1\tWe went.\tWe left.": pair,
		"\"We left.\"":                                        `[{ "We left."}]`,
		"We saw the U.S.,Canada, etc.,and more.":              "[{ We saw",
		"We left.,We went.":                                   "with tabs",
		"\"We left.\";\"We went.\"":                           "with tabs",
		"source,paraphrase":                                   "with tabs",
		"写真を撮る。,写真を飲む。":                                       "with tabs",
		"source\tparaphrase\nWe left.":                        "is empty",
	} {
		var tab table
		var inputs []input
		var failure error
		for line := range strings.SplitSeq(text, "\n") {
			if in, err := tab.read(line); err != nil {
				failure = err
			} else if in != (input{}) {
				inputs = append(inputs, in)
			}
		}
		if got := fmt.Sprint(inputs, failure); !strings.Contains(got, want) {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}
