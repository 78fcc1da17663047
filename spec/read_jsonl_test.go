package spec_test

import (
	"encoding/json"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/phraseloom/phraseloom/spec"
)

func TestJSONAsOtherToolsWriteIt(t *testing.T) {
	got, err := readAll(` { "Opinions" : [ {"adjective": "b", "feature": "\u00e9", "negated": null, "feature_span": [2.0, "3"],` +
		` "adjective_span": null, "score": NaN} ], "more": {"a": [1e-3, true, "]}\"", {}]}, "id": 3.0, "text": "\ud83d\ude00\/é" } `)
	want := []spec.Review{{ID: 3, Text: "😀/é", Opinions: []spec.Opinion{{Feature: "é", Adjective: "b", FeatureSpan: spec.Span{Start: 5, End: 7}}}}}
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Error(err, diff)
	}
}

func TestBadJSONL(t *testing.T) {
	const review = `{"id":0,"text":"é ab","opinions":[`
	const opinion = review + `{"feature":"a","adjective":"b"`
	for _, c := range [][2]string{
		{`{"id":0,"opinions":[]}`, `"text" is missing`},
		{`{"text":"","opinions":[]}`, `"id" is missing`},
		{`{"id":0,"text":""}`, `"opinions" is missing`},
		{`{"id":0.5}`, `column 7: expected a whole number for "id"`},
		{`{"id":null}`, `column 7: expected a whole number for "id"`},
		{`{"text":1}`, `column 9: expected a string for "text"`},
		{review + `{"feature":"a"}]}`, `column 35: expected an opinion with both "feature" and "adjective"`},
		{review + `["a","b"]]}`, `column 35: expected an object for "opinions"`},
		{opinion + `,"negated":"no"}]}`, `column 76: expected true or false for "negated"`},
		{opinion + `,"feature_span":[1]}]}`, `column 83: expected [start, end] for "feature_span"`},
		{opinion + `,"feature_span":[4,5]}]}`, `feature_span [4,5] is not within the text's 4 code points`},
		{opinion + `,"feature_span":[3,4],"feature_text":"a"}]}`, `feature_span [3,4] holds "b", not "a"`},
		{opinion + "}", "column 66: expected a comma or ], found the end of the line"},
		{opinion + "}]}{}", "column 68: expected one JSON object a line, found `{}`"},
		{`[{"id":0}]`, "column 1: expected one JSON object a line"},
		{`{'id':0}`, "column 2: expected a key in double quotes"},
		{`{"id" 0}`, "column 7: expected a colon"},
		{`{"a":True}`, `column 6: expected a value for "a"`},
		{`{"text":"a`, "column 9: expected a string that ends on its line"},
		{`{"text":"\x"}`, "column 9: expected a string with valid escapes"},
		{"{\"text\":\"\xe9\"}", "not UTF-8"},
		{`{"a":` + strings.Repeat("[", 1000), "column 107: expected nesting within the limit of 100"},
		{review + strings.Repeat(`{"feature":"a","adjective":"b"},`, 5001), "column 160035: expected no more than the limit of 5000 opinions"},
	} {
		_, err := readAll("\n" + c[0])
		wantError(t, err, "line 2: "+c[1])
	}
}

// Whatever encoding/json reads is read, and a string is read as the same string.
func FuzzJSONAgreesWithTheStandardLibrary(f *testing.F) {
	f.Add(`"a\"\u00e9\\"`)
	f.Add(`{"a": [1e999, -0.5, null, {"": false}]}`)
	f.Fuzz(func(t *testing.T, value string) {
		value = strings.ToValidUTF8(strings.ReplaceAll(value[:min(len(value), 200)], "\n", " "), "")
		if !json.Valid([]byte(value)) {
			return
		}
		key, want := "text", ""
		if json.Unmarshal([]byte(value), &want) != nil {
			key = "other"
		}
		got, err := readAll(`{"id":0,"opinions":[],"text":"","` + key + `":` + value + "}")
		if err != nil || got[0].Text != want {
			t.Fatalf("got %+v, %v; want the text %q", got, err, want)
		}
	})
}

func FuzzReadJSONL(f *testing.F) {
	for line := range strings.Lines(saved(f, "reviews.jsonl")) {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, text string) {
		reviews, err := readAll(text)
		if err != nil {
			wantError(t, err, "line ")
			return
		}
		for _, format := range allFormats {
			_ = format.Write(io.Discard, slices.Values(reviews)) // may refuse them, but must not panic
		}
		again, err := readAll(export(t, spec.JSONL, reviews...))
		if diff := cmp.Diff(reviews, again, cmpopts.EquateEmpty()); err != nil || diff != "" {
			t.Fatal(err, diff)
		}
	})
}
