package harvest

import (
	"context"
	"slices"

	"github.com/phraseloom/phraseloom/grammar/english"
	"github.com/phraseloom/phraseloom/grammar/parse"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/frame"
)

// Read parses the reviews on all cores and counts their frames. Progress counts reviews.
func (h *Harvest) Read(ctx context.Context, reviews []string, progress func(done, total int)) error {
	if progress == nil {
		progress = func(int, int) {}
	}
	h.sure.Add(frame.Mention, frame.Free, frame.AllReviews, float64(len(reviews)))
	review := 0
	for sentence, err := range english.ParseAll(ctx, slices.Values(reviews), parse.Options{}) {
		if err != nil {
			return err
		}
		if sentence.Source != review {
			review = sentence.Source
			clear(h.judged)
			progress(review, len(reviews))
		}
		h.add(sentence.Tree)
	}
	progress(len(reviews), len(reviews))
	return nil
}
