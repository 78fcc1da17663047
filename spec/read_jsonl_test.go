package spec_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/phraseloom/phraseloom/spec"
)

func TestJSONAsOtherToolsWriteIt(t *testing.T) {
	got, err := readAll(` { "Opinions" : [ {"adjective": "b", "feature": "\u00e9", "negated": null, "feature_span": [2.0, "3"],` +
		` "adjective_span": null, "score": 0.5} ], "more": {"a": [1e-3, true, "]}\"", {}]}, "id": 3.0, "text": "\ud83d\ude00\/é" } `)
	want := []spec.Review{{ID: 3, Text: "😀/é", Opinions: []spec.Opinion{{Feature: "é", Adjective: "b", FeatureText: "é", FeatureSpan: spec.Span{Start: 5, End: 7}}}}}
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
		{`{"id":0.5}`, `an id or offset must be a whole number, not 0.5`},
		{`{"id":null}`, `"id" is missing`},
		{`{"text":1}`, `text cannot be a JSON number`},
		{review + `{"adjective":"a"}]}`, `opinions[0] needs "feature"`},
		{review + `["a","b"]]}`, `opinions cannot be a JSON array`},
		{opinion + `,"negated":"no"}]}`, `negated cannot be a JSON string`},
		{opinion + `,"negatd":true}]}`, `opinions[0]: the key "negatd" would have no effect`},
		{opinion + `,"polarity":"good"}]}`, `opinions[0]: polarity "good" is not one of`},
		{opinion + `,"confidence":90}]}`, `the confidence of "a: b" must be from 0 to 1`},
		{opinion + `,"feature_span":[1]}]}`, `feature_span must be [start, end]`},
		{opinion + `,"feature_span":[4,5]}]}`, `feature_span [4,5] is not within the text's 4 code points`},
		{opinion + `,"feature_span":[3,4],"feature_text":"a"}]}`, `feature_span [3,4] holds "b", not "a"`},
		{opinion + "}", "column 65: not one JSON object a line: unexpected end"},
		{opinion + "}]}{}", "column 68: not one JSON object a line"},
		{`[{"id":0}]`, "a line cannot be a JSON array"},
		{`{'id':0}`, "column 2: not one JSON"},
		{`{"id" 0}`, "column 7: not one JSON"},
		{`{"a":True}`, `column 6: not one JSON`},
		{`{"text":"a`, "column 10: not one JSON"},
		{`{"text":"\x"}`, "column 11: not one JSON"},
		{"{\"text\":\"\xe9\"}", "not UTF-8"},
		{`{"a":` + strings.Repeat("[", 20_000), "column 10005: not one JSON object a line: invalid character '[' exceeded max depth"},
		{review + strings.Repeat(`{"feature":"a","adjective":"b"},`, 5000) + `{}]}`, "more than the limit of 5000 opinions"},
	} {
		_, err := readAll("\n" + c[0])
		if strings.HasPrefix(c[1], "column") {
			wantError(t, err, "line 2, "+c[1])
		} else {
			wantError(t, err, "line 2: "+c[1])
		}
	}
}
