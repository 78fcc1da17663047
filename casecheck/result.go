package casecheck

import "fmt"

// A Verdict is the answer for a triple or a sentence.
type Verdict string

// The verdicts.
const (
	OK         Verdict = "ok"
	Wrong      Verdict = "wrong"
	CannotTell Verdict = "cannot tell" // nothing was found wrong, but something could not be judged
)

// A Kind says what is at fault.
type Kind string

// The kinds of fault.
const (
	WrongCase Kind = "case"    // the verb does not take this case here
	WrongNoun Kind = "noun"    // it takes the case, but not with this noun
	Missing   Kind = "missing" // it needs an argument that is not there
	Surplus   Kind = "surplus" // it has no place for this argument in any case
)

// A Backoff says what a finding rests on, if the model lacks one of its words.
type Backoff string

// The back-offs.
const (
	Direct      Backoff = ""             // all words are known
	ByClass     Backoff = "noun class"   // the noun's class stood in for it
	ByCaseAlone Backoff = "case alone"   // the noun is unknown, so the verdict is never OK
	UnknownVerb Backoff = "unknown verb" // nothing could be judged
)

// A Finding is the judgement of one triple. For a missing argument, Noun is empty and Case is the
// case that is wanted.
type Finding struct {
	Triple                       // as written
	VerbSpan, CaseSpan, NounSpan Span
	// Counted is the triple that was looked up: in the argument's best role, and with its class
	// for a rare noun. It is the one to label.
	Counted Triple

	Verdict    Verdict
	ErrorScore float64 // from 0 to 1, higher when an error is likelier
	Backoff    Backoff

	// Kind is the likeliest fault. Fix, if not empty, is a case that suits better; for a surplus
	// argument it is the least bad, should the noun have to stay. Both are set if the triple is
	// wrong, and also if it passes narrowly, with a fifth of the threshold or more.
	Kind Kind
	Fix  string
}

// String returns the triple with its verdict, score, and any back-off, kind and fix.
func (f Finding) String() string {
	s := fmt.Sprintf("%v %s (%.2f)", f.Triple, f.Verdict, f.ErrorScore)
	for _, part := range [][2]string{{"back-off", string(f.Backoff)}, {"kind", string(f.Kind)}, {"fix", f.Fix}} {
		if part[1] != "" {
			s += ", " + part[0] + ": " + part[1]
		}
	}
	return s
}

// A Result is the judgement of a sentence. It is [Wrong] if any finding is, and otherwise
// [CannotTell] if any finding is or if the sentence has no verb with an argument.
type Result struct {
	Verdict    Verdict
	ErrorScore float64 // from 0 to 1: the worst finding's, raised a little by the others
	Findings   []Finding
}
