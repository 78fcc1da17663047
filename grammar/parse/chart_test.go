package parse

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/phraseloom/phraseloom/internal/nn"
)

func (s span) crosses(t span) bool { return s.first < t.first && t.first <= s.last && s.last < t.last }

func TestChartMatchesEnumeration(t *testing.T) {
	var c chart
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.IntRange(2, 6).Draw(t, "words")
		scores := nn.NewMatrix(n, n)
		var spans []span
		for i := range n {
			for j := i + 1; j < n; j++ {
				scores.Row(i)[j] = rapid.Float32Range(-6, 6).Draw(t, "score")
				if j-i < n-1 {
					spans = append(spans, span{i, j})
				}
			}
		}
		total, weights := 0.0, map[span]float64{}
		var enumerate func(chosen, rest []span, score float64)
		enumerate = func(chosen, rest []span, score float64) {
			if len(rest) == 0 {
				total += math.Exp(score)
				for _, s := range chosen {
					weights[s] += math.Exp(score)
				}
				return
			}
			next := rest[0]
			enumerate(chosen, rest[1:], score)
			for _, s := range chosen {
				if s.crosses(next) {
					return
				}
			}
			enumerate(append(chosen, next), rest[1:], score+float64(scores.Row(next.first)[next.last]))
		}
		enumerate([]span{{0, n - 1}}, spans, 0)
		c.fill(scores)
		for s, weight := range weights {
			if got, want := c.probability(s), weight/total; !(math.Abs(got-want) < 1e-9) {
				t.Fatalf("span %v has probability %v, want %v", s, got, want)
			}
		}
	})
}

func TestChartNeitherOverflowsNorUnderflows(t *testing.T) {
	for _, test := range []struct{ score, phrases float64 }{{1000, maxWords - 1}, {-1000, 1}} {
		scores := nn.NewMatrix(maxWords, maxWords)
		for i := range maxWords {
			for j := range maxWords {
				scores.Row(i)[j] = float32(test.score)
			}
		}
		var c chart
		c.fill(scores)
		if _, expected := c.appendLikely(nil); !(math.Abs(expected-test.phrases) < 0.1) {
			t.Errorf("with every score %v, the chart expects %v phrases, want %v", test.score, expected, test.phrases)
		}
	}
}
