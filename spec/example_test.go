package spec_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/spec"
)

func ExampleRead() {
	_, err := spec.Read(strings.NewReader(`reviews: 100
features:
  - name: room
    probability: 190%
    adjectives: [{word: small, probability: 1}]
`))
	fmt.Println(err)
	// Output: line 4, column 18: features[0].probability: must be from 0 to 1 (or 0% to 100%), not 1.9
}

func ExampleNewPlan() {
	s := &spec.Spec{Reviews: 1000, Features: []spec.Feature{{
		Name: "room", Probability: 0.9,
		Adjectives: []spec.Adjective{{Word: "small", Probability: 0.5}, {Word: "clean", Probability: 0.5, Negated: 0.1}},
	}}}
	plan, err := spec.NewPlan(s, 1)
	if err != nil {
		log.Fatal(err)
	}
	counts := map[string]int{}
	for i := range plan.Len() {
		for _, m := range plan.AppendMentions(nil, i) {
			word := s.Features[m.Feature].Adjectives[m.Adjective].Word
			if m.Negated {
				word = "not " + word
			}
			counts[word]++
		}
	}
	fmt.Println(counts)
	// Output: map[clean:405 not clean:45 small:450]
}

func ExampleFormat_Write() {
	reviews := []spec.Review{{Text: "Our rooms weren't clean.", Opinions: []spec.Opinion{{
		Feature: "room", FeatureSpan: spec.Span{Start: 4, End: 9},
		Adjective: "clean", AdjectiveSpan: spec.Span{Start: 18, End: 23},
		Polarity: spec.Negative, Negated: true,
	}}}}
	if err := spec.ASTE.Write(os.Stdout, slices.Values(reviews)); err != nil {
		log.Fatal(err)
	}
	// Output: Our rooms were n't clean .####[([1], [2, 3, 4], 'NEG')]
}

func ExampleFormat_Read() {
	file := strings.NewReader("The rooms were n't very clean .####[([1], [2, 3, 4, 5], 'NEG')]")
	for review, err := range spec.ASTE.Read(file) {
		if err != nil {
			log.Fatal(err)
		}
		for _, o := range review.Opinions {
			fmt.Printf("%v (%s): %s\n", o, o.Polarity, o.PhraseSpan.Of(review.Text))
		}
	}
	// Output: rooms: not clean (negative): were n't very clean
}

func ExampleScore() {
	reviews := []spec.Review{
		{Text: "The room was small.", Opinions: []spec.Opinion{{Feature: "room", Adjective: "small"}}},
		{Text: "The bed was not soft.", Opinions: []spec.Opinion{{Feature: "bed", Adjective: "soft", Negated: true}}},
	}
	secondAndLastWord := spec.ExtractorFunc(func(text string) []spec.Opinion {
		words := strings.Fields(strings.TrimSuffix(text, "."))
		return []spec.Opinion{{Feature: words[1], Adjective: words[len(words)-1]}}
	})
	scores, err := spec.Score(context.Background(), secondAndLastWord, slices.Values(reviews), spec.ScoreOptions{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(scores.Overall)
	fmt.Printf("%s: %s\n", scores.Misses[0].Cause, scores.Misses[0].Sentence)
	// Output:
	// precision 0.500, recall 0.500, F1 0.500
	// wrong negation: The bed was not soft.
}

func ExampleScorePredictions() {
	gold := `{"id":0,"text":"Small rooms, rude staff.","opinions":[` +
		`{"feature":"room","adjective":"small"},{"feature":"staff","adjective":"rude"}]}`
	predicted := `{"id":0,"opinions":[{"feature":"staff","adjective":"rude"}]}`
	scores, err := spec.ScorePredictions(context.Background(), strings.NewReader(gold), strings.NewReader(predicted), spec.ScoreOptions{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(scores.Overall)
	// Output: precision 1.000, recall 0.500, F1 0.667
}
