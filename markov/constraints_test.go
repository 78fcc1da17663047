package markov

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"
)

type wordConstraints = Constraints[string]

func drawSlot(t *rapid.T, c *Chain[string], from *rapid.Generator[string]) Slot[string] {
	states := rapid.SliceOfN(from, 1, 4).Draw(t, "states")
	weights := rapid.SliceOfN(rapid.SampledFrom([]float64{1, 0.25, 3}), len(states), len(states)).Draw(t, "weights")
	return must(c.Weighted(states, weights))
}

// drawConstraints sets each field in about a third of the cases, so that many can be met.
func drawConstraints(t *rapid.T, c *Chain[string]) (k wordConstraints) {
	some := func(field string) bool { return rapid.IntRange(0, 2).Draw(t, "has "+field) == 2 }
	for i, field := range []*[]string{&k.Start, &k.End, &k.Require, &k.Ban} {
		if name := []string{"Start", "End", "Require", "Ban"}[i]; some(name) {
			*field = rapid.SliceOfN(letter, 1, 2-i/3).Draw(t, name)
		}
	}
	if some("At") {
		k.At = map[int]Slot[string]{}
		for _, position := range rapid.SliceOfN(rapid.IntRange(-3, 2), 1, 2).Draw(t, "positions") {
			k.At[position] = drawSlot(t, c, letter)
		}
	}
	if some("RequireFrom") {
		k.RequireFrom = append(k.RequireFrom, drawSlot(t, c, letter))
	}
	if some("MinLength") {
		k.MinLength = rapid.IntRange(1, 4).Draw(t, "MinLength")
	}
	return k
}

func slotWeight(slot Slot[string], state string) (weight float64) {
	for i, s := range slot.states {
		if s == state {
			weight += slot.candidates[i].Weight
		}
	}
	return weight
}

// fit is the meaning of constraints, written as plainly as can be.
func fit(k wordConstraints, s []string) float64 {
	has := func(state string) bool { return slices.Contains(s, state) }
	if len(s) < max(k.MinLength, len(k.Start), len(k.End)) || k.MaxLength > 0 && len(s) > k.MaxLength ||
		!slices.Equal(s[:len(k.Start)], k.Start) || !slices.Equal(s[len(s)-len(k.End):], k.End) ||
		slices.ContainsFunc(k.Ban, has) || slices.ContainsFunc(k.Require, func(state string) bool { return !has(state) }) ||
		slices.ContainsFunc(k.RequireFrom, func(slot Slot[string]) bool { return !slices.ContainsFunc(slot.states, has) }) {
		return 0
	}
	weight := 1.0
	for position, slot := range k.At {
		if position < 0 {
			position += len(s)
		}
		if position < 0 || position >= len(s) {
			return 0
		}
		weight *= slotWeight(slot, s[position])
	}
	return weight
}

// chance returns the probability that a forward walk draws ids, from the weights that it draws by.
func (b *backward) chance(s *stage, h node, ids []ID) float64 {
	h = b.sourceOf[h]
	id, total, p := append(slices.Clip(ids), End)[0], 0.0, 0.0
	for n := b.first[h]; n < b.first[h+1]; n++ {
		weight, to := b.weights().own[n], b.after(n)
		total += weight * b.gain(s, to)
		if b.last[to] == id && id == End {
			p = weight * s.ends
		} else if b.last[to] == id {
			for way, value := range b.ways(s, to) {
				if value > 0 {
					p += weight * value * b.chance(s.moves[b.kind[id]][way].to, to, ids[1:])
				}
			}
		}
	}
	return p / total
}

func TestConstraintsMatchEnumeration(t *testing.T) {
	ctx, all := t.Context(), allSequences(5)
	rapid.Check(t, func(t *rapid.T) {
		order, corpus := orders.Draw(t, "order"), corpora.Draw(t, "corpus")
		temperature := rapid.SampledFrom([]float64{1, 1, 0.5, 2}).Draw(t, "temperature")
		c, model := must(chainOf(order, corpus).WithTemperature(temperature)), tallyOf(order, corpus, temperature)
		k := drawConstraints(t, c)
		k.MaxLength = 5 - rapid.IntRange(0, 3).Draw(t, "below 5")

		want, most := map[string]float64{}, 0.0
		for _, s := range all {
			want[key(s)] = model.prob(s) * fit(k, s)
			most = max(most, want[key(s)])
		}
		sampler, err := c.Constrain(ctx, k)
		if _, conflict := errors.AsType[*ConflictError](err); conflict != (most == 0) {
			t.Fatalf("error = %v, but the best sequence has weight %v", err, most)
		}
		if most == 0 {
			return
		}
		if best := must(c.Best(ctx, k)); !near(want[key(best)], most, 1e-9) {
			t.Fatalf("Best = %q, of weight %v; want weight %v", best, want[key(best)], most)
		}
		normalize(want)
		b := must(c.newRequest(must(c.rules(k))).backward(ctx, sumPaths, c.newBudget()))
		for _, s := range all {
			if got := b.chance(b.start, node(begin), c.appendIDs(nil, s)); !near(got, want[key(s)], 1e-9) {
				t.Fatalf("%q has chance %v, want %v", s, got, want[key(s)])
			}
		}
		rng := seeded(1)
		checkDraws(t, 1500, want, func() []string { return sampler.Sample(rng) })
		checkDraws(t, 1500, want, func() []string { return c.statesOf(b.draw(rng)) })
	})
}

// Without a MaxLength there is no end to enumerate to, so the reference is a MaxLength too great to matter.
func TestConstraintsWithoutMaxLen(t *testing.T) {
	ctx, all := t.Context(), allSequences(4)
	rapid.Check(t, func(t *rapid.T) {
		c := chainOf(orders.Draw(t, "order"), corpora.Draw(t, "corpus"))
		k := drawConstraints(t, c)
		sampler, err := c.Constrain(ctx, k)
		far := k
		far.MaxLength = 200
		farBest, farErr := c.Best(ctx, far)
		if (err == nil) != (farErr == nil) {
			t.Fatalf("error = %v, but with a MaxLength %v", err, farErr)
		}
		if err != nil {
			return
		}
		open := must(c.newRequest(must(c.rules(k))).backward(ctx, sumPaths, c.newBudget()))
		bounded := must(c.newRequest(must(c.rules(far))).backward(ctx, sumPaths, c.newBudget()))
		chance := func(b *backward, s []string) float64 { return b.chance(b.start, node(begin), c.appendIDs(nil, s)) }
		if best := must(c.Best(ctx, k)); !near(chance(open, best), chance(open, farBest), 1e-6) {
			t.Fatalf("Best = %q, but with a MaxLength %q", best, farBest)
		}
		want := map[string]float64{}
		for _, s := range all {
			if want[key(s)] = chance(bounded, s); !near(chance(open, s), want[key(s)], 1e-6) {
				t.Fatalf("%q has chance %v, want %v", s, chance(open, s), want[key(s)])
			}
		}
		rng := seeded(1)
		checkDraws(t, 1000, want, func() []string { return sampler.Sample(rng) })
	})
}

func TestAnchoredWalksAreExact(t *testing.T) {
	// "c" is rare, and often comes again once it has come, which would bias a careless anchor.
	corpus := append(slices.Repeat(splitLines("a b\nb a a\na"), 20), splitLines("c c a c\na c c\nb c")...)
	for order := 2; order <= 3; order++ {
		c, model := chainOf(order, corpus), tallyOf(order, corpus, 1)
		k, want := wordConstraints{Require: []string{"c"}, MaxLength: 5}, map[string]float64{}
		for _, s := range allSequences(5) {
			want[key(s)] = model.prob(s) * fit(k, s)
		}
		normalize(want)
		p, rng := c.newRequest(must(c.rules(k))).fromAnchor(), seeded(1)
		checkDraws(t, 100_000, want, func() []string { return c.statesOf(p.draw(rng)) })
	}
}

func TestForwardDrawsFromManyChildrenAreExact(t *testing.T) {
	var corpus [][]int
	want := map[string]float64{}
	for i := range 40 {
		corpus = append(corpus, []int{i, 100})
		corpus = append(corpus, slices.Repeat([][]int{{i, 101}}, i%5)...)
		want[quote(i, 101)] = float64(i % 5)
	}
	normalize(want)
	c, rng := chainOf(2, corpus), seeded(1)
	setFor(t, &maxTrialSteps, 0)
	sampler := must(c.Constrain(t.Context(), Constraints[int]{End: []int{101}}))
	checkDraws(t, 50_000, want, func() []string { return []string{quote(sampler.Sample(rng)...)} })
}

func TestConflictsNameTheirConstraints(t *testing.T) {
	c, words := harbour(2), strings.Fields
	for _, test := range []struct {
		constraints wordConstraints
		want        ConflictError
	}{
		{wordConstraints{Require: words("lamp whale")}, ConflictError{[]string{`Require "whale"`}, `the chain has never seen "whale"`}},
		{wordConstraints{Start: words("the ferry sleeps")}, ConflictError{[]string{`Start "the ferry sleeps"`}, `"sleeps" never follows "ferry" there`}},
		{wordConstraints{Start: words("ferry")}, ConflictError{[]string{`Start "ferry"`}, `no sequence starts with "ferry"`}},
		{wordConstraints{Start: words("a"), End: words("the")}, ConflictError{Constraints: []string{`End "the"`}}},
		{wordConstraints{Require: words("the dawn"), Ban: words("gull at"), MinLength: 2}, ConflictError{Constraints: []string{`Require "dawn"`, `Ban "at"`}}},
		{wordConstraints{Start: words("the"), Require: words("lamp"), MaxLength: 3}, ConflictError{Constraints: []string{`Require "lamp"`, "MaxLength 3"}}},
		{wordConstraints{MinLength: 9, MaxLength: 8}, ConflictError{Constraints: []string{"MinLength 9", "MaxLength 8"}}},
		{wordConstraints{At: map[int]Slot[string]{1: c.OneOf("dawn"), 2: {}}}, ConflictError{Constraints: []string{"At[1]"}}},
		{wordConstraints{At: map[int]Slot[string]{-1: c.OneOf()}}, ConflictError{[]string{"At[-1]"}, "the slot has no state that the chain has seen"}},
	} {
		_, err := c.Constrain(t.Context(), test.constraints)
		got, _ := errors.AsType[*ConflictError](err)
		if diff := cmp.Diff(&test.want, got); diff != "" || !errors.Is(err, ErrImpossible) {
			t.Errorf("%v (-want +got):\n%s", err, diff)
		}
	}
}

func TestConstraintLimits(t *testing.T) {
	c := harbour(2)
	states := slices.Collect(c.States())
	for want, k := range map[string]wordConstraints{
		"negative":           {MinLength: -1},
		"the limit is 99999": {At: map[int]Slot[string]{math.MinInt: {}}},
		"the limit is 12":    {Require: states[:13]},
		"another chain":      {RequireFrom: []Slot[string]{harbour(3).OneOf("the")}},
		"more than 4096 MB":  {Require: states[:12], MinLength: 5000},
	} {
		_, err := c.Constrain(t.Context(), k)
		wantError(t, err, want)
	}
}

func TestCostlyRequestsAreRefusedAtOnce(t *testing.T) {
	var corpus [][]int
	for rng := seeded(1); len(corpus) < 3000; {
		corpus = append(corpus, rng.Perm(500)[:10])
	}
	c := chainOf(3, corpus)
	_, err := c.Constrain(t.Context(), Constraints[int]{Require: []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}})
	wantError(t, err, "would take too long")

	// The search for the conflict stops with the budget, and keeps the rules that it could not try.
	rules := must(c.rules(Constraints[int]{Require: []int{0, 1}, Ban: []int{0}}))
	wantError(t, c.blame(t.Context(), rules, c.newBudget()), `relax Require "0" or Ban "0"`)
	wantError(t, c.blame(t.Context(), rules, new(budget)), `relax Require "0" or Require "1" or Ban "0"`)
}

func TestLongRequestsDoNotUnderflow(t *testing.T) {
	c := harbour(2)
	k := wordConstraints{MinLength: 5000, MaxLength: 5000, End: []string{"noon"}}
	for _, got := range [][]string{must(c.Constrain(t.Context(), k)).Sample(seeded(1)), must(c.Best(t.Context(), k))} {
		if fit(k, got) == 0 {
			t.Errorf("got %d words that end with %q", len(got), got[len(got)-1])
		}
	}
}

type stuckSource uint64

func (s stuckSource) Uint64() uint64 { return uint64(s) }

func TestNothingRunsForEver(t *testing.T) {
	endless := must(ReadMarkovify(strings.NewReader(`[[["___BEGIN__"],{"a":1}],[["a"],{"a":1}]]`)))
	for s := range endless.Samples(seeded(1)) {
		if len(s) != maxLength || len(endless.Sample(seeded(1))) != maxLength {
			t.Errorf("an endless walk was not cut at %d", maxLength)
		}
		break
	}
	_, err := endless.Constrain(t.Context(), wordConstraints{MinLength: 2})
	wantError(t, err, "never ends")

	k := wordConstraints{Require: []string{"lamp"}, MinLength: 8}
	if got := must(harbour(2).Constrain(t.Context(), k)).Sample(rand.New(stuckSource(0))); fit(k, got) == 0 {
		t.Errorf("with a stuck source, got %q", got)
	}

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := harbour(2).Constrain(ctx, k); !errors.Is(err, context.Canceled) {
		t.Errorf("after cancelling, error = %v", err)
	}
	if _, err := harbour(2).Best(ctx, k); !errors.Is(err, context.Canceled) {
		t.Errorf("Best after cancelling, error = %v", err)
	}
}
