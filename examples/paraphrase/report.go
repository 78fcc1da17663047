package main

import (
	"unicode/utf8"

	"github.com/phraseloom/phraseloom/casecheck"
)

// A report is one line of output. OK is null for "cannot tell", and spans count code points.
type report struct {
	Sentence   string         `json:"sentence"`
	Source     string         `json:"source,omitempty"`
	OK         *bool          `json:"ok"`
	ErrorScore float64        `json:"error_score"`
	Triples    []tripleReport `json:"triples"`
}

type tripleReport struct {
	Verb       string            `json:"verb"`
	Case       string            `json:"case"`
	Noun       string            `json:"noun"`
	OK         *bool             `json:"ok"`
	ErrorScore float64           `json:"error_score"`
	Kind       casecheck.Kind    `json:"kind,omitempty"`
	Fix        string            `json:"fix,omitempty"`
	Backoff    casecheck.Backoff `json:"backoff,omitempty"`
	VerbSpan   [2]int            `json:"verb_span"`
	CaseSpan   [2]int            `json:"case_span,omitzero"`
	NounSpan   [2]int            `json:"noun_span,omitzero"`
}

var verdicts = map[casecheck.Verdict]*bool{casecheck.OK: new(true), casecheck.Wrong: new(false)}

func newReport(in input, r casecheck.Result) report {
	points := func(s casecheck.Span) [2]int {
		return [2]int{utf8.RuneCountInString(in.sentence[:s.Start]), utf8.RuneCountInString(in.sentence[:s.End])}
	}
	triples := make([]tripleReport, len(r.Findings))
	for i, f := range r.Findings {
		triples[i] = tripleReport{
			f.Verb, f.Case, f.Noun, verdicts[f.Verdict], f.ErrorScore, f.Kind, f.Fix, f.Backoff,
			points(f.VerbSpan), points(f.CaseSpan), points(f.NounSpan),
		}
	}
	return report{in.sentence, in.source, verdicts[r.Verdict], r.ErrorScore, triples}
}
