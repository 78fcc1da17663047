package main

import (
	"context"
	"strings"

	"github.com/phraseloom/phraseloom/spec"
	"github.com/phraseloom/phraseloom/spec/reviews"
)

func init() { comparisons["reviews"] = compareReviews }

// compareReviews times labelled words a second, from the embedded model and from a learned one.
func compareReviews() ([]result, error) {
	s, err := spec.ReadFile("../../examples/reviews/hotel.yaml")
	if err != nil {
		return nil, err
	}
	s.Reviews = 10_000
	corpus, err := sharedText("data/reviews/raw/hotels-oats.txt.gz")
	if err != nil {
		return nil, err
	}
	learned, err := reviews.Learn(context.Background(), strings.NewReader(corpus), reviews.LearnOptions{})
	if err != nil {
		return nil, err
	}
	var results []result
	for _, c := range []struct {
		name  string
		model *reviews.Model
	}{{"embedded model", reviews.Default()}, {"learned model", learned}} {
		g, err := c.model.Generator(s, reviews.Options{Seed: 1})
		if err != nil {
			return nil, err
		}
		results = append(results, againstGofakeit(c.name, rate(func() (words int) {
			for review := range g.All() {
				words += countWords(review.Text)
			}
			return words
		})))
	}
	return results, nil
}
