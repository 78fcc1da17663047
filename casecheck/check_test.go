package casecheck

import (
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"
)

// summary gives the verdict, then each finding that is not OK.
func summary(r Result) string {
	s := string(r.Verdict)
	for _, f := range r.Findings {
		if f.Verdict != OK {
			s += strings.TrimRight(fmt.Sprintf("; %v %s%s %s", f.Triple, f.Kind, f.Backoff, f.Fix), " ")
		}
	}
	return s
}

func TestCheck(t *testing.T) {
	for sentence, want := range map[string]string{
		"obey nsubj:man obj:rule":               "ok",
		"sleep nsubj:man":                       "ok",
		"obey nsubj:man with:rule":              "wrong; <obey, with, rule> case obj; <obey, obj, > missing obj",
		"arrive nsubj:man obj:station":          "wrong; <arrive, obj, station> case at",
		"obey nsubj:man obj:soup":               "wrong; <obey, obj, soup> noun",
		"visit nsubj:man":                       "wrong; <visit, obj, > missing obj",
		"sleep nsubj:man in:":                   "wrong; <sleep, in, > missing in",
		"sneeze nsubj:man obj:law":              "wrong; <sneeze, obj, law> surplus",
		"eat obj:fish obj:cake":                 "wrong; <eat, obj, fish> surplus",
		"zzz nsubj:man":                         "cannot tell; <zzz, nsubj, man> unknown verb",
		"obey nsubj:man obj:zzz":                "cannot tell; <obey, obj, zzz> case alone",
		"zzz nsubj:man; eat nsubj:man obj:rule": "wrong; <zzz, nsubj, man> unknown verb; <eat, obj, rule> noun",
		"":                                      "cannot tell",
	} {
		if got := summary(must(toyChecker().Check(sentence))); got != want {
			t.Errorf("%q:\n got %s\nwant %s", sentence, got, want)
		}
	}
	if _, err := toyChecker().CheckParaphrase("!", "eat"); !errors.Is(err, errToy) {
		t.Errorf("a bad source gave %v", err)
	}
}

func TestParaphraseIsJudgedOnlyOnItsChanges(t *testing.T) {
	for _, c := range []struct{ source, paraphrase, want string }{
		{"obey obj:soup", "obey obj:soup", "ok"},
		{"obey obj:soup; eat obj:fish", "obey obj:soup; eat obj:cake", "ok"},
		{"obey obj:soup; eat obj:fish", "obey obj:soup; eat obj:law", "wrong; <eat, obj, law> noun"},
		{"visit nsubj:man obj:town", "visit nsubj:man", "wrong; <visit, obj, > missing obj"},
		{"arrive nsubj:man", "arrive nsubj:man obj:law", "wrong; <arrive, obj, law> surplus at"},
		{"eat obj:fish", "eat obj:fish obj:cake", "wrong; <eat, obj, fish> surplus"},
		{"sleep nsubj:man", "visit nsubj:man", "wrong; <visit, obj, > missing obj"},
		{"visit nsubj:man; eat obj:fish", "visit nsubj:man; eat obj:cake", "ok"},
	} {
		if got := summary(must(toyChecker().CheckParaphrase(c.source, c.paraphrase))); got != c.want {
			t.Errorf("%q to %q:\n got %s\nwant %s", c.source, c.paraphrase, got, c.want)
		}
	}
}

func TestFreeArgumentsAreMissingOnlyIfLost(t *testing.T) {
	m := *toyChecker().Model
	m.language.FreeArguments = true
	c := Checker{Model: &m, Extractor: toyExtractor{}}
	if got := summary(must(c.Check("visit nsubj:man"))); got != "ok" {
		t.Errorf("alone: %s", got)
	}
	if got := must(c.CheckParaphrase("visit nsubj:man obj:town", "visit nsubj:man")); got.Verdict != Wrong {
		t.Errorf("beside its source: %s", summary(got))
	}
}

func TestRolesAndClassesStandIn(t *testing.T) {
	r := toyChecker().Judge([]Clause{{Verb: "eat", Open: true, Arguments: []Argument{
		{Case: "topic", Noun: "fishcake", Class: "cake", Roles: []string{"nsubj", "obj"}},
	}}})
	if f := r.Findings[0]; f.Verdict != OK || f.Backoff != ByClass || f.Counted != (Triple{"eat", "obj", "cake"}) || f.Case != "topic" {
		t.Errorf("got %+v", f)
	}
}

func TestSpellingsArePooled(t *testing.T) {
	b, o := toyCounts(append(toyCorpus(), "obay obj:lore", "obay obj:lore")), toyOptions
	o.Dictionary = &Dictionary{
		VerbSpellings: map[string][]string{"obay": {"obey"}},
		NounSpellings: map[string][]string{"lore": {"law", "loor"}, "vague": {"law", "fish"}},
	}
	m := must(b.Build(t.Context(), o))
	if f := m.CheckTriple(Triple{"obay", "obj", "lore"}); f.Counted != (Triple{"obey", "obj", "law"}) {
		t.Errorf("counted as %v", f.Counted)
	}
	if f := m.CheckTriple(Triple{"obey", "obj", "vague"}); f.Backoff != ByCaseAlone {
		t.Errorf("an ambiguous spelling is counted as %v", f.Counted)
	}
}

func TestLabelsRuleAndSway(t *testing.T) {
	base, target, neighbour := toyChecker().Model, Triple{"eat", "obj", "fish"}, Triple{"eat", "obj", "soup"}
	m := base.WithLabels(Label{Triple: Triple{"Eat", "obj", "Fish"}, Wrong: true, Fix: "of"}, Label{Triple: Triple{"zzz", "to", "yyy"}, Wrong: true})
	if f := m.CheckTriple(target); f.Verdict != Wrong || f.Kind != WrongCase || f.Fix != "of" {
		t.Errorf("the labelled triple: %+v", f)
	}
	if f := m.CheckTriple(Triple{"zzz", "to", "yyy"}); f.Verdict != Wrong {
		t.Errorf("the label on unknown words: %+v", f)
	}
	if before, after := base.CheckTriple(neighbour).ErrorScore, m.CheckTriple(neighbour).ErrorScore; after <= before {
		t.Errorf("its neighbour went from %g to %g", before, after)
	}
	if f := m.WithLabels(Label{Triple: target}).CheckTriple(target); f.Verdict != OK {
		t.Errorf("after a later label: %+v", f)
	}
	if base.CheckTriple(target).Verdict != OK || m.Pos() != base.Pos() {
		t.Error("labelling changed the original or retrained Pos")
	}
}

// toyLessons call a visit to a hotel wrong, though the corpus has it.
func toyLessons() (sentences []LabelledSentence) {
	for range 30 {
		for _, triple := range []Triple{{"visit", "obj", "hotel"}, {"eat", "obj", "cake"}, {"obey", "obj", "law"}, {"sleep", "in", "town"}} {
			sentences = append(sentences, LabelledSentence{
				Source: "arrive nsubj:man at:" + triple.Noun + "s", Sentence: triple.Verb + " " + triple.Case + ":" + triple.Noun,
				Label: Label{Triple: triple, Wrong: triple.Noun == "hotel"},
			})
		}
	}
	return sentences
}

func TestCalibrate(t *testing.T) {
	c := must(toyChecker().Calibrate(t.Context(), toyLessons()))
	bad, good := must(c.Check("visit obj:hotel")), must(c.Check("eat obj:cake"))
	if bad.Verdict != Wrong || good.Verdict != OK || len(c.Labels()) != 120 || c.Threshold() == toyChecker().Threshold() {
		t.Errorf("got %s and %s, with %d labels and threshold %g", summary(bad), summary(good), len(c.Labels()), c.Threshold())
	}
	if !cmp.Equal(saved(t, c.Uncalibrated().Save), saved(t, toyChecker().Save)) {
		t.Error("Uncalibrated kept something that was learned from the labels")
	}
	if _, err := c.Calibrate(t.Context(), nil); err == nil {
		t.Error("calibrated on nothing")
	}
}

func TestCalibrateRefusesWhatWouldHarm(t *testing.T) {
	var swapped []LabelledSentence
	for i, noun := range strings.Fields("bread fish soup cake rule law order treaty") {
		for k, verb := range strings.Fields("eat taste obey break") {
			label := Label{Triple: Triple{verb, "obj", noun}, Wrong: i/4 == k/2}
			swapped = append(swapped, LabelledSentence{Sentence: verb + " obj:" + noun, Label: label})
		}
	}
	for want, sentences := range map[string][]LabelledSentence{
		"teach nothing":               slices.Repeat([]LabelledSentence{{Sentence: "eat obj:fish"}, {Sentence: "zzz"}}, 90),
		"sentence 1: it is labelled":  {{Sentence: "eat obj:law", Label: Label{Wrong: true}}},
		`"eat obj:law" has no triple`: {{Sentence: "eat obj:law", Label: Label{Triple: Triple{"obey", "in", "law"}, Wrong: true}}},
		"swapped":                     swapped,
	} {
		if _, err := toyChecker().Calibrate(t.Context(), sentences); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestCalibratingAgainAddsNoLabelTwice(t *testing.T) {
	once := must(toyChecker().Calibrate(t.Context(), toyLessons()))
	if twice := must(once.Calibrate(t.Context(), toyLessons())); len(twice.Labels()) != len(once.Labels()) {
		t.Errorf("%d labels became %d", len(once.Labels()), len(twice.Labels()))
	}
}

func TestCheckerStaysAChecker(t *testing.T) {
	const good, bad = "eat obj:fish", "obey with:rule"
	c := toyChecker()
	if !c.Allows(good) || !c.Allows("zzz obj:fish") || c.Allows(bad) || c.Allows("!") {
		t.Error("Allows must refuse just what is wrong or unreadable")
	}
	labelled := c.WithLabels(Label{Triple: Triple{"eat", "obj", "fish"}, Wrong: true})
	if labelled.Allows(good) || !labelled.Uncalibrated().Allows(good) || !c.WithThreshold(1).Allows(bad) {
		t.Error("a derived checker ignores its labels or threshold")
	}
}

func TestNilIsAnError(t *testing.T) {
	ctx, second := t.Context(), func(_ any, err error) error { return err }
	errs := []error{
		second(Learn(ctx, nil, slices.Values([]string{"a"}), toyOptions)), second(Learn(ctx, toyExtractor{}, nil, toyOptions)),
		second(NewEns(nil, Dice, someLabels)), (*Model)(nil).Save(io.Discard),
	}
	for _, c := range []*Checker{nil, {Model: toyChecker().Model}, {Extractor: toyExtractor{}}} {
		errs = append(errs, second(c.Check("a")), second(c.CheckParaphrase("a", "b")), second(c.Calibrate(ctx, toyLessons())),
			second(c.SelectSentences(ctx, []Pair{{}}, 1)), c.WithLabels(someLabels...).Err())
	}
	for i, err := range errs {
		if err == nil || !strings.Contains(err.Error(), "nil") {
			t.Errorf("call %d: error = %v", i, err)
		}
	}
}

func TestVerdictFollowsScore(t *testing.T) {
	word := rapid.SampledFrom(strings.Fields("eat obey sleep zzz ; obj:fish obj:law with:law nsubj:man in: at:zzz zzz:fish"))
	sentence := rapid.Map(rapid.SliceOfN(word, 0, 8), func(words []string) string { return strings.Join(words, " ") })
	rapid.Check(t, func(t *rapid.T) {
		c := toyChecker().WithThreshold(rapid.Float64Range(0.01, 1).Draw(t, "threshold"))
		s := sentence.Draw(t, "sentence")
		for _, r := range []Result{must(c.Check(s)), must(c.CheckParaphrase(sentence.Draw(t, "source"), s))} {
			if math.IsNaN(r.ErrorScore) || r.ErrorScore < 0 || r.ErrorScore > 1 || (r.Verdict == Wrong) != (r.ErrorScore >= c.Threshold()) {
				t.Fatalf("%s with score %g", summary(r), r.ErrorScore)
			}
		}
		if r := must(c.CheckParaphrase(s, s)); r.Verdict == Wrong {
			t.Fatalf("an unchanged sentence is %s", summary(r))
		}
	})
}

func TestCheckerIsShared(t *testing.T) {
	c, want := toyChecker(), must(toyChecker().Check("obey nsubj:man with:rule"))
	var group sync.WaitGroup
	for range 8 {
		group.Go(func() {
			c.WithLabels(someLabels...)
			if diff := cmp.Diff(want, must(c.Check("obey nsubj:man with:rule"))); diff != "" {
				t.Error(diff)
			}
		})
	}
	group.Wait()
}
