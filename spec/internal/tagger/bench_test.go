package tagger

import (
	"context"
	"runtime"
	"testing"
	"time"

	"github.com/phraseloom/phraseloom/spec/internal/dataset"
)

// BenchmarkTag reports the time to tag reviews, and its ratio to that of parsing them in batches.
func BenchmarkTag(b *testing.B) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	reviews, err := dataset.Written()
	if err != nil {
		b.Fatal(err)
	}
	var sentences []dataset.Sentence
	for i := 0; i < len(reviews); i += 8 {
		sentences = append(sentences, reviews[i].Sentences...)
	}
	Default().Tag(parsed("This loads both models."))
	var parsing, tagging time.Duration
	tokens := 0
	for b.Loop() {
		start := time.Now()
		examples, err := Examples(context.Background(), sentences)
		if err != nil {
			b.Fatal(err)
		}
		parsing, start = parsing+time.Since(start), time.Now()
		for _, e := range examples {
			tokens += len(Default().Tag(e.Sentence).Judging)
		}
		tagging += time.Since(start)
	}
	b.ReportMetric(float64(tokens)/tagging.Seconds(), "tokens/s")
	b.ReportMetric(tagging.Seconds()/parsing.Seconds(), "x-parsing")
}
