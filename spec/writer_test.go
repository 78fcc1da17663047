package spec_test

import (
	"fmt"
	"log"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/phraseloom/phraseloom/spec"
)

// plainWriter writes "The room was not small.", and moves each span by its value.
type plainWriter int

func (w plainWriter) Write(_ *rand.Rand, slots map[string]string) (string, map[string]spec.Span, error) {
	text := strings.Join(strings.Fields(fmt.Sprintf("The %s was %s %s.", slots[spec.FeatureSlot], slots[spec.NegationSlot], slots[spec.OpinionSlot])), " ")
	spans := map[string]spec.Span{}
	for name, word := range slots {
		start := strings.Index(text, word) + int(w)
		spans[name] = spec.Span{Start: start, End: start + len(word)}
	}
	return text, spans, nil
}

func twoOpinions() *spec.Plan {
	plan, err := spec.NewPlan(&spec.Spec{Reviews: 1, Features: []spec.Feature{
		{Name: "room", Probability: 1, Adjectives: []spec.Adjective{{Word: "small", Probability: 1, Polarity: spec.Negative}}},
		{Name: "bed", Probability: 1, Adjectives: []spec.Adjective{{Word: "hard", Probability: 1, Polarity: spec.Negative, Negated: 1}}},
	}}, 1)
	if err != nil {
		log.Fatal(err)
	}
	return plan
}

func ExamplePlan_Reviews() {
	for review, err := range twoOpinions().Reviews(plainWriter(0)) { // or a *grammar.Generator
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(review.Text)
		for _, o := range review.Opinions {
			fmt.Println(o.FeatureSpan.Of(review.Text), "|", o.Phrase(review.Text).Of(review.Text), "|", o.Polarity)
		}
	}
	// Output:
	// The room was small. The bed was not hard.
	// room | small | negative
	// bed | not hard | positive
}

func TestABadWriterIsAnError(t *testing.T) {
	for want, w := range map[string]spec.Writer{"the writer is nil": nil, "the writer gave the span": plainWriter(50)} {
		for _, err := range twoOpinions().Reviews(w) {
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v, want %q", err, want)
			}
		}
	}
}
