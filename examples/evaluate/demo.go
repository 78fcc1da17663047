package main

import (
	"context"
	"regexp"
	"strings"

	"github.com/phraseloom/phraseloom/spec"
	"github.com/phraseloom/phraseloom/spec/reviews"
)

const demoSpec = `
reviews: 2000
product: hotel
features:
  - name: room
    probability: 90%
    adjectives:
      - {word: small, probability: 40%, polarity: negative}
      - {word: clean, probability: 60%, polarity: positive, negated: 20%}
  - name: staff
    probability: 60%
    adjectives:
      - {word: friendly, probability: 70%, polarity: positive, negated: 10%}
      - {word: rude, probability: 30%, polarity: negative}
  - name: breakfast
    probability: 40%
    adjectives:
      - {word: tasty, probability: 50%, polarity: positive}
      - {word: bland, probability: 50%, polarity: negative}
`

var featureThenAdjective = regexp.MustCompile(`(?i)\b(room|staff|breakfast)s?\b([^.!]*?)\b(small|clean|friendly|rude|tasty|bland)\b`)

// naive gives each feature the next adjective in its sentence, negated if "not" comes between.
func naive(text string) (found []spec.Opinion) {
	for _, m := range featureThenAdjective.FindAllStringSubmatch(text, -1) {
		found = append(found, spec.Opinion{Feature: m[1], Adjective: m[3], Negated: strings.Contains(m[2], " not ")})
	}
	return found
}

func scoreDemo(ctx context.Context) (*spec.Scores, error) {
	s, err := spec.Read(strings.NewReader(demoSpec))
	if err != nil {
		return nil, err
	}
	generator, err := reviews.Default().Generator(s, reviews.Options{Seed: 1})
	if err != nil {
		return nil, err
	}
	return spec.Score(ctx, spec.ExtractorFunc(naive), generator.All(), spec.ScoreOptions{})
}
