package cut

import (
	"context"

	"github.com/phraseloom/phraseloom/spec/internal/dataset"
	"github.com/phraseloom/phraseloom/spec/internal/tagger"
)

// Labelled parses the sentences of one review whose labels are complete and sure.
func Labelled(ctx context.Context, labelled []dataset.Sentence) ([]Sentence, error) {
	examples, err := tagger.Examples(ctx, labelled)
	sentences := make([]Sentence, len(examples))
	for i, e := range examples {
		labels := tagger.Result{Opinions: e.Opinions, Judging: chances(e.Judging), Unasserted: chances(e.Unasserted)}
		for j := range labels.Opinions {
			labels.Opinions[j].Confidence = 1
		}
		sentences[i] = Sentence{e.Sentence, labels, i}
	}
	return sentences, err
}

func chances(marks []bool) []float32 {
	chances := make([]float32, len(marks))
	for i, marked := range marks {
		if marked {
			chances[i] = 1
		}
	}
	return chances
}
