package casechecktest_test

import (
	"fmt"
	"math"
	"strings"
	"sync/atomic"
	"testing"
	"unicode/utf8"

	"github.com/phraseloom/phraseloom/casecheck"
	"github.com/phraseloom/phraseloom/casecheck/casechecktest"
	"github.com/phraseloom/phraseloom/casecheck/en"
	"github.com/phraseloom/phraseloom/casecheck/ja"
)

var (
	right = casecheck.Triple{Verb: "obey", Case: "obj", Noun: "rule"}
	wrong = casecheck.Triple{Verb: "obey", Case: "with", Noun: "rule"}
)

func ExampleTestExtractor() {
	fmt.Println(casechecktest.TestExtractor(en.Extractor{}, "They obey the rules.", "The café was closed by the mayor."))
	fmt.Println(casechecktest.TestExtractor(ja.Extractor{}, "基盤を固める。"))
	// Output:
	// <nil>
	// <nil>
}

func TestOurScorersKeepTheContract(t *testing.T) {
	pos, labels := en.Default().Pos(), []casecheck.Label{{Triple: right}, {Triple: wrong, Wrong: true}}
	ens, err := casecheck.NewEns(pos, casecheck.MutualInformation, labels)
	if err != nil {
		t.Fatal(err)
	}
	dictionary := &casecheck.Dictionary{Frames: map[string]map[string][]string{"obey": {"obj": nil}}}
	for _, s := range []casecheck.Scorer{en.Default(), pos.Scorer(casecheck.Dice), casecheck.NewNeg(pos, labels), ens, dictionary} {
		if err := casechecktest.TestScorer(s, right, wrong); err != nil {
			t.Errorf("%T: %v", s, err)
		}
	}
}

// spoiled is the English extractor with a fault in each clause.
type spoiled func(text string, c *casecheck.Clause)

func (spoil spoiled) Extract(text string) ([]casecheck.Clause, error) {
	clauses, err := en.Extractor{}.Extract(text)
	for i := range clauses {
		spoil(text, &clauses[i])
	}
	return clauses, err
}

type scorer func(casecheck.Triple) float64

func (s scorer) ErrorScore(t casecheck.Triple) (float64, bool) { return s(t), true }

func TestBreachesAreFound(t *testing.T) {
	var calls atomic.Int32
	extract := func(spoil spoiled) error { return casechecktest.TestExtractor(spoil, "They obey the rules.") }
	score := func(s scorer) error { return casechecktest.TestScorer(s, right, wrong) }
	for want, err := range map[string]error{
		"has no verb":      extract(func(_ string, c *casecheck.Clause) { c.Verb = "" }),
		"verb with a noun": extract(func(_ string, c *casecheck.Clause) { c.Arguments = nil }),
		"a doubt":          extract(func(_ string, c *casecheck.Clause) { c.Arguments[0].Doubt = 2 }),
		"and then":         extract(func(_ string, c *casecheck.Clause) { c.Verb += fmt.Sprint(calls.Add(1)) }),
		"in bytes": extract(func(text string, c *casecheck.Clause) {
			c.VerbSpan = casecheck.Span{Start: utf8.RuneCountInString(text[:c.VerbSpan.Start]), End: utf8.RuneCountInString(text[:c.VerbSpan.End])}
		}),
		"NaN":       score(func(casecheck.Triple) float64 { return math.NaN() }),
		"changed":   score(func(casecheck.Triple) float64 { return float64(calls.Add(1)) }),
		"the wrong": score(func(t casecheck.Triple) float64 { return -float64(len(t.Case)) }),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
