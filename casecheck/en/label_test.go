package en

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/phraseloom/phraseloom/casecheck"
)

func labelled(t *testing.T, file string) *casecheck.Checker {
	t.Helper()
	labels, err := casecheck.ReadLabels(strings.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return Default().WithLabels(labels...)
}

func TestTypedLabelsApply(t *testing.T) {
	for file, sentence := range map[string]string{
		"Read\tobj\tBook\tbad":        "She read the book.",
		"read\tobj\tBook":             "She read the book.",
		"reads\tOBJ\tbooks":           "She read the book.",
		"to read\tobj\tthe good book": "She read the book.",
		"Gave up\tobj\tHope":          "They gave up hope.",
		"taught\tobj\tchildren":       "He teaches a child.",
		"listening\tTo\tthem":         "We listened to them.",
		"visit\tobj\tcafe\u0301":      "We visited the café.",
		"visit\tobj\tcafé":            "We visited the cafe\u0301.",
		"visit\tobj\tjapan":           "We visited Japan.",
		"VISIT\tOBJ\tJAPAN":           "We visited Japan.",
		"found\tobj\tcompany":         "They founded a company.",
	} {
		c := labelled(t, file)
		if c.Err() != nil || c.Allows(sentence) || !Default().Allows(sentence) {
			t.Errorf("%q does not settle %q: %v", file, sentence, c.Err())
		}
	}
	if !labelled(t, "found\tobj\tcompany").Allows("They find a company.") {
		t.Error("a label on one verb settles another")
	}
	neighbour := casecheck.Triple{Verb: "read", Case: "obj", Noun: "theory"}
	if diff := cmp.Diff(labelled(t, "read\tobj\tbook").CheckTriple(neighbour), labelled(t, "Reads\tobj\tbooks").CheckTriple(neighbour)); diff != "" {
		t.Errorf("a typed label sways otherwise than a clean one:\n%s", diff)
	}
}

// The checker takes "saw" for "see", but a sentence can give the verb "saw" too.
func TestALabelAlsoSettlesItsOwnWords(t *testing.T) {
	c, err := Learn(t.Context(), strings.NewReader(strings.Repeat("We see the wood.\n", 50)), casecheck.Options{Classes: 1})
	if err != nil {
		t.Fatal(err)
	}
	saw := casecheck.Triple{Verb: "saw", Case: "obj", Noun: "wood"}
	var file bytes.Buffer
	if err := c.WithLabels(casecheck.Label{Triple: saw, Wrong: true}).Save(&file); err != nil {
		t.Fatal(err)
	}
	m, err := casecheck.Load(&file)
	if err != nil || m.Labels()[0].Verb != "see" || m.CheckTriple(saw).Verdict != casecheck.Wrong {
		t.Errorf("the loaded model lacks a form of the label: %v", err)
	}
}

func TestALabelWithoutEffectIsAnError(t *testing.T) {
	for file, want := range map[string]string{
		"read\tobject\tbook\tbad":       `"object" is no case; the usual ones are nsubj, obj, iobj, in, to`,
		"obey\twith\trule\tbad\tdirect": `"direct" is no case`,
		"is\tnsubj\tbook":               "no sentence gives",
	} {
		if _, err := labelled(t, file).WithThreshold(0.5).Check("She read the book."); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", file, err, want)
		}
	}
}

func TestOneSidedCalibrationDoesNoHarm(t *testing.T) {
	data, err := os.ReadFile("testdata/ordinary.txt")
	if err != nil {
		t.Fatal(err)
	}
	var sentences []casecheck.LabelledSentence
	for _, s := range strings.Split(string(data), "\n")[1:21] {
		sentences = append(sentences, casecheck.LabelledSentence{Sentence: s})
	}
	if _, err := Default().Calibrate(t.Context(), sentences); err == nil {
		t.Error("calibrated on twenty correct sentences")
	}
	c, err := Default().Calibrate(t.Context(), append(sentences, casecheck.LabelledSentence{
		Sentence: "He eats the ideas.", Label: casecheck.Label{Triple: casecheck.Triple{Verb: "eats", Case: "obj", Noun: "ideas"}, Wrong: true},
	}))
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range []string{"She listened the radio.", "She drank the theory.", "They obey with the rules.", "We discussed about the plan."} {
		before, _ := Default().Check(s)
		if after, _ := c.Check(s); after.Verdict != casecheck.Wrong || after.ErrorScore < 0.95*before.ErrorScore {
			t.Errorf("%q went from %.2f to %.2f", s, before.ErrorScore, after.ErrorScore)
		}
	}
}

func TestCancellingEndsAWaitForInput(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	r, w := io.Pipe()
	defer w.Close()
	go func() {
		_, _ = w.Write([]byte("We see the wood.\n"))
		cancel()
	}()
	if _, err := Learn(ctx, r, casecheck.Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("error = %v", err)
	}
}
