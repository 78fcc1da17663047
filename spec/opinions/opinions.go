// Package opinions finds the opinions in English reviews, with an embedded model.
//
// It marks targets and phrases as aspect sentiment triplet extraction (ASTE) does, and gives each
// opinion a confidence. The model loads on first use.
package opinions

import (
	"context"
	"slices"

	"github.com/phraseloom/phraseloom/grammar/english"
	"github.com/phraseloom/phraseloom/grammar/parse"
	"github.com/phraseloom/phraseloom/spec"
	"github.com/phraseloom/phraseloom/spec/internal/dataset"
	"github.com/phraseloom/phraseloom/spec/internal/tagger"
)

// These mark the opinions that are not about an aspect of the product.
const (
	// Product is the Category of an opinion of the thing reviewed as a whole: "a great hotel".
	Product = "(product)"

	// Unnamed is the Feature of an opinion whose sentence has no noun for it: "It was overpriced."
	Unnamed = "(unnamed)"
)

// An Extractor is a [spec.Extractor]. Goroutines may share it.
type Extractor struct {
	// MinConfidence is the least confidence of an opinion that is returned. None is below 0.2.
	MinConfidence float64

	// AspectsOnly leaves out the opinions marked [Product] or [Unnamed], as ASTE's labels do.
	AspectsOnly bool
}

// Default returns the extractor of every kind of opinion, at the confidence that gives the best F1.
func Default() Extractor { return Extractor{MinConfidence: tagger.Threshold} }

// Extract returns the opinions that the writer of a text asserts, in the order of their phrases. The
// text may be raw or already tokenized ("was n't"). It fails only if ctx is cancelled.
//
// Feature and Adjective are lemmas in lower case; the texts and spans are as written. Adjective is
// the phrase without its negation, whatever its part of speech. Confidence is the chance that the
// feature's span, the phrase's span and the polarity are all right. Construction is empty where none
// fits.
func (e Extractor) Extract(ctx context.Context, text string) ([]spec.Opinion, error) {
	var opinions []spec.Opinion
	for parsed, err := range english.ParseAll(ctx, slices.Values([]string{text}), parse.Options{}) {
		if err != nil {
			return nil, err
		}
		s := sentence{text, parsed.Tokens, parsed.Tree.Leaves()}
		for _, o := range tagger.Default().Tag(parsed).Opinions {
			if float64(o.Confidence) >= e.MinConfidence && (!e.AspectsOnly || o.TargetKind == dataset.Aspect) {
				opinions = append(opinions, s.describe(o))
			}
		}
	}
	return opinions, nil
}
