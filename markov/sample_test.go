package markov

import (
	"fmt"
	"iter"
	"math"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"
)

func first[T any](n int, items iter.Seq[T]) (taken []T) {
	for item := range items {
		if taken = append(taken, item); len(taken) == n {
			break
		}
	}
	return taken
}

func TestSamplesFollowTheCounts(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		order, corpus := orders.Draw(t, "order"), corpora.Draw(t, "corpus")
		temperature := rapid.SampledFrom([]float64{1, 0.5, 3}).Draw(t, "temperature")
		c, model := must(chainOf(order, corpus).WithTemperature(temperature)), tallyOf(order, corpus, temperature)
		want := map[string]float64{}
		for _, s := range allSequences(4) {
			want[key(s)] = model.prob(s)
		}
		rng := seeded(1)
		checkDraws(t, 1000, want, func() []string { return c.Sample(rng) })
	})
}

func TestSentencesAreJoinedSamples(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		word := rapid.OneOf(letter, rapid.StringN(0, 3, -1))
		c := chainOf(2, rapid.SliceOfN(rapid.SliceOfN(word, 1, 5), 1, 5).Draw(t, "corpus"))
		samples := first(50, c.Samples(seeded(1)))
		for i, sentence := range first(50, Sentences(c, seeded(1))) {
			if sentence != key(samples[i]) {
				t.Fatalf("sentence %d is %q, want %q", i, sentence, key(samples[i]))
			}
		}
	})
}

func TestContinueBacksOff(t *testing.T) {
	c, rng := chainOf(3, splitLines("a b c\nd b e\nd b e\nd b e")), seeded(1)
	for prefix, want := range map[string]map[string]float64{
		"a b":     {"c": 1},
		"e b":     {"c": 0.25, "e": 0.75},
		"whale b": {"c": 0.25, "e": 0.75},
		"a whale": {"": 0.25, "e": 3.0 / 16, "b c": 1.0 / 16},
	} {
		checkDraws(t, 5000, want, func() []string { return c.Continue(rng, strings.Fields(prefix)) })
	}
}

func TestBadTemperatures(t *testing.T) {
	for _, temperature := range []float64{0, -1, 0.01, math.NaN(), math.Inf(1)} {
		_, err := harbour(2).WithTemperature(temperature)
		wantError(t, err, "temperature")
	}
}

// everyDraw returns what each way of drawing gives for a fixed seed.
func everyDraw(t *testing.T, c *Chain[string]) string {
	rng, out := seeded(7), new(strings.Builder)
	sampler := func(k wordConstraints) []string { return must(c.Constrain(t.Context(), k)).Sample(rng) }
	for range 3 {
		fmt.Fprintln(out, c.Sample(rng))
		fmt.Fprintln(out, strings.Join(first(3, Sentences(c, rng)), " / "))
		fmt.Fprintln(out, must(c.WithTemperature(2)).Sample(rng))
		fmt.Fprintln(out, sampler(wordConstraints{Require: []string{"café"}}))
		fmt.Fprintln(out, sampler(wordConstraints{Require: []string{"lamp", "noon", "gull"}, MinLength: 12}))
		filled := must(c.Fill(rng, []Slot[string]{{}, c.OneOf("keeper"), {}, {}, {}}))
		fmt.Fprintf(out, "%v %.4f\n", filled, c.LogProb(filled))
	}
	return out.String()
}

func TestSharedChainGivesGoldenDraws(t *testing.T) {
	c, want := harbour(2), fixture("draws.txt")
	var wg sync.WaitGroup
	for range 8 {
		wg.Go(func() {
			if diff := cmp.Diff(want, everyDraw(t, c)); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
	wg.Wait()
}

// exercise uses a chain that a fuzzer has made in every way.
func exercise(t *testing.T, c *Chain[string]) {
	rng, states := seeded(1), slices.Collect(c.States())
	for _, s := range append(first(2, c.Samples(rng)), c.Continue(rng, states[:1])) {
		if logProb := c.LogProb(s); math.IsNaN(logProb) || math.IsInf(logProb, 0) {
			t.Errorf("LogProb = %v", logProb)
		}
	}
	_, _ = c.Fill(rng, make([]Slot[string], 2))
	for _, k := range []wordConstraints{{Require: states[:1], MaxLength: 6}, {End: states[len(states)-1:]}} {
		if sampler, err := c.Constrain(t.Context(), k); err == nil {
			if s := sampler.Sample(rng); len(s) == 0 {
				t.Errorf("an empty sample for %v", k)
			}
		}
	}
	if file := saved(c); saved(must(Load[string](strings.NewReader(file)))) != file {
		t.Error("saving and loading changes the chain")
	}
}
