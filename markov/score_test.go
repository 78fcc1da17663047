package markov

import (
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/phraseloom/phraseloom/internal/testenv"
)

func TestProbabilitiesSumToOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := NewBuilder[string](orders.Draw(t, "order"))
		for _, s := range corpora.Draw(t, "corpus") {
			must(0, b.AddWeighted(s, rapid.SampledFrom([]float64{1, 2, 0.3, 2.5}).Draw(t, "weight")))
		}
		c := must(b.Build())
		sequence := rapid.SliceOfN(rapid.OneOf(letter, rapid.Just("x")), 0, 300).Draw(t, "sequence")
		all := append(c.appendIDs(nil, slices.Collect(c.States())), Unknown, End)
		h, sum := c.Begin(), 0.0
		for _, id := range append(c.appendIDs(nil, sequence), End) {
			total := 0.0
			for _, next := range all {
				logProb, _ := c.Step(h, next)
				total += math.Exp(logProb)
			}
			if !near(total, 1, 1e-6) {
				t.Fatalf("probabilities sum to %v", total)
			}
			logProb, next := c.Step(h, id)
			h, sum = next, sum+logProb
		}
		if got := c.LogProb(sequence); !near(got, sum, 1e-6) {
			t.Fatalf("LogProb = %v, but the steps sum to %v", got, sum)
		}
	})
}

func TestManySequencesScoreAsEachAlone(t *testing.T) {
	for _, order := range []int{2, 3, maxOrder} {
		c := harbour(order)
		var sequences [][]ID
		var want []float64
		for _, s := range append(first(500, harbour(2).Samples(seeded(1))), nil) {
			sequences, want = append(sequences, c.appendIDs(nil, s)), append(want, c.LogProb(s))
		}
		if !slices.Equal(c.AppendLogProbs(nil, sequences), want) {
			t.Errorf("at order %d, the scores differ", order)
		}
	}
}

func TestLongSequencesAndStrayNumbers(t *testing.T) {
	c := harbour(3)
	unknown, _ := c.Step(0, Unknown)
	if got := c.LogProbIDs(slices.Repeat([]ID{0, begin, 1 << 30, Unknown}, 2500)); !near(got, 10_000*unknown, 1e-3) {
		t.Errorf("LogProbIDs = %v, want about %v", got, 10_000*unknown)
	}
	if got, _ := c.Step(1<<30, 1<<30); got != unknown {
		t.Errorf("Step = %v, want %v", got, unknown)
	}
}

func checkSameScores(t *testing.T, a, b *Chain[string]) {
	t.Helper()
	words, rng := append(slices.Collect(a.States()), "whale"), seeded(1)
	for _, s := range first(200, a.Samples(rng)) {
		s = slices.Insert(s, rng.IntN(len(s)+1), words[rng.IntN(len(words))])
		if !near(a.LogProb(s), b.LogProb(s), 1e-6) {
			t.Fatalf("%q scores %v and %v", s, a.LogProb(s), b.LogProb(s))
		}
	}
}

func TestQualityPerplexity(t *testing.T) {
	leaf := regexp.MustCompile(` ([^() ]+)\)`)
	leaves := func(name string) (sentences [][]string) {
		for tree := range strings.Lines(testenv.SharedText(t, "data/treebank/"+name)) {
			var words []string
			for _, match := range leaf.FindAllStringSubmatch(tree, -1) {
				words = append(words, match[1])
			}
			sentences = append(sentences, words)
		}
		return sentences
	}
	train, dev := leaves("gum-train.ptb.gz"), leaves("gum-dev.ptb.gz")
	for i, kenLM := range []float64{263.46, 254.64} {
		got, unknown := chainOf(i+2, train).Perplexity(slices.Values(dev))
		t.Logf("order %d: perplexity %.2f (KenLM %.2f), %d unknown words", i+2, got, kenLM, unknown)
		if got > 1.01*kenLM || unknown != 1427 {
			t.Error("want at most 1% above KenLM, with 1427 unknown words")
		}
	}
}
