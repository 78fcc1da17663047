package main

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/phraseloom/phraseloom/spec/internal/dataset"
)

// Joining must keep each label on its words, and hedging must leave no opinion.
func TestGeneratedLabelsAreTrue(t *testing.T) {
	reviews, err := dataset.Parse(strings.NewReader("The tea was good.\ttea > good +\nWe waited an hour .\t~ waited an hour\n"))
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range generate(reviews[0].Sentences, 40, rand.New(rand.NewPCG(1, 2))) {
		var labels []string
		for _, o := range s.Opinions {
			labels = append(labels, o.Target.Of(s.Text)+" was "+o.Phrase.Of(s.Text))
		}
		for _, span := range s.Implied {
			labels = append(labels, span.Of(s.Text))
		}
		for _, d := range s.Distractors {
			labels = append(labels, d.Span.Of(s.Text))
		}
		for _, clause := range []string{"tea was good", "waited an hour"} {
			if strings.Count(strings.Join(labels, "|"), clause) != strings.Count(s.Text, clause) {
				t.Errorf("%q has the labels %q", s.Text, labels)
			}
		}
	}
}

func TestConstructionsAreWellFormed(t *testing.T) {
	if reviews, err := dataset.Parse(strings.NewReader(constructions)); err != nil || len(reviews) == 0 {
		t.Errorf("%d groups, error %v", len(reviews), err)
	}
}
