package reviews

import (
	"fmt"
	"slices"

	"github.com/phraseloom/phraseloom/spec"
	"github.com/phraseloom/phraseloom/spec/internal/dataset"
	"github.com/phraseloom/phraseloom/spec/internal/tagger"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/cut"
)

// relabel puts a review's own opinions in place of those that the tagger found in its sentences.
// Labels seldom mark all that judges, so the tagger's doubts about the other words stay, unless the
// review is an example. A label with no opinion word, as SemEval's are, takes the tagger's for its feature.
func relabel(sentences []cut.Sentence, review spec.Review, isExample bool) error {
	whole := spec.Span{End: len(review.Text)}
	for _, o := range review.Opinions {
		if !o.FeatureSpan.Within(whole) || !o.Phrase(review.Text).Within(whole) {
			return fmt.Errorf("labelled review %d: the spans of %q do not fit the text", review.ID, o)
		}
		if o.FeatureSpan == (spec.Span{}) && o.AdjectiveSpan == (spec.Span{}) && o.Adjective != "" {
			return fmt.Errorf("labelled review %d: %q has no spans, which learning needs", review.ID, o)
		}
	}
	for i := range sentences {
		s := &sentences[i]
		found := s.Labels.Opinions
		s.Labels.Opinions = nil
		for _, o := range review.Opinions {
			own := tagger.Opinion{Target: tagger.TokensOf(s.Tokens, o.FeatureSpan), Phrase: tagger.TokensOf(s.Tokens, o.Phrase(review.Text)), Polarity: o.Polarity, Confidence: 1}
			if own.Target.Start >= own.Target.End {
				own.Target, own.TargetKind = tagger.Range{}, dataset.NoTarget
			}
			s.Labels.Opinions = appendOwn(s.Labels.Opinions, own, found, o.AdjectiveSpan != spec.Span{})
		}
		slices.SortStableFunc(s.Labels.Opinions, func(a, b tagger.Opinion) int { return a.Phrase.Start - b.Phrase.Start })
		for _, o := range s.Labels.Opinions {
			clear(s.Labels.Unasserted[o.Phrase.Start:o.Phrase.End])
		}
		if isExample {
			clear(s.Labels.Judging)
		}
	}
	return nil
}

// appendOwn appends a label if it lies in the sentence. It takes what the label lacks from the opinions
// that were found for the same feature.
func appendOwn(opinions []tagger.Opinion, own tagger.Opinion, found []tagger.Opinion, hasWord bool) []tagger.Opinion {
	for _, f := range found {
		if own.TargetKind == dataset.NoTarget || !f.Target.Overlaps(own.Target) {
			continue
		}
		if own.TargetKind = f.TargetKind; !hasWord && f.Polarity == own.Polarity && f.Confidence >= tagger.Threshold {
			own.Phrase = f.Phrase
			opinions = append(opinions, own)
		}
	}
	if hasWord && own.Phrase.Start < own.Phrase.End {
		opinions = append(opinions, own)
	}
	return opinions
}
