package opinions_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/phraseloom/phraseloom/internal/testenv"
	"github.com/phraseloom/phraseloom/spec"
	"github.com/phraseloom/phraseloom/spec/opinions"
)

// A triplet is right only if both spans and the polarity are exactly the label's.
func TestQualityTriplets(t *testing.T) {
	extractor := opinions.Default()
	extractor.AspectsOnly = true
	for name, floor := range map[string]float64{"aste-14res-dev": 0.56, "aste-14lap-dev": 0.46} {
		var c spec.Counts
		for review, err := range spec.ASTE.Read(strings.NewReader(testenv.SharedText(t, "data/reviews/gold/"+name+".txt"))) {
			if err != nil {
				t.Fatal(err)
			}
			found, err := extractor.Extract(t.Context(), review.Text)
			if err != nil {
				t.Fatal(err)
			}
			c.Labelled += len(review.Opinions)
			c.Extracted += len(found)
			for _, o := range found {
				if slices.ContainsFunc(review.Opinions, func(label spec.Opinion) bool {
					return label.FeatureSpan == o.FeatureSpan && label.Phrase(review.Text) == o.PhraseSpan && label.Polarity == o.Polarity
				}) {
					c.Correct++
				}
			}
		}
		if t.Logf("%s: %v", name, c); c.F1() < floor {
			t.Errorf("%s: F1 is below %v", name, floor)
		}
	}
}
