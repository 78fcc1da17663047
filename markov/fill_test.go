package markov

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// chance returns the probability that the lattice draws the given candidates.
func (l *lattice) chance(picks []int) float64 {
	p, at := 1.0, int32(1)
	for i, pick := range picks {
		if !l.matters[i] {
			continue
		}
		l.spread(at)
		total := 0.0
		for _, weight := range l.weights {
			total += weight
		}
		p, at = p*l.weights[pick]/total, l.targets[pick]
	}
	return p
}

func TestFillMatchesEnumeration(t *testing.T) {
	pruned := must(ReadARPA(strings.NewReader(fixture("irstlm.arpa"))))
	rapid.Check(t, func(t *rapid.T) {
		setFor(t, &scanFrom, rapid.SampledFrom([]int{1, 16}).Draw(t, "scanFrom"))
		c, words := pruned, strings.Fields("the ferry to harbour at dawn whale")
		if rapid.IntRange(0, 3).Draw(t, "kind of chain") < 3 {
			c, words = chainOf(orders.Draw(t, "order"), corpora.Draw(t, "corpus")), strings.Fields("a b c x y")
		}
		temperature := rapid.SampledFrom([]float64{1, 0.05, 2}).Draw(t, "temperature")
		c = must(c.WithTemperature(temperature))

		var slots []Slot[string]
		var candidates [][]Candidate
		fills := [][]int{{}}
		for range rapid.IntRange(0, 12).Draw(t, "length") {
			slot := c.OneOf(rapid.SampledFrom(words).Draw(t, "fixed"))
			if len(fills) < 100 && rapid.Bool().Draw(t, "open") {
				slot = drawSlot(t, c, rapid.SampledFrom(words))
			}
			slots, candidates = append(slots, slot), append(candidates, slot.candidates)
			var longer [][]int
			for _, fill := range fills {
				for j := range slot.states {
					longer = append(longer, append(slices.Clone(fill), j))
				}
			}
			fills = longer
		}

		var firstFill []string // the unit of weight, so that none underflows
		for _, slot := range slots {
			firstFill = append(firstFill, slot.states[0])
		}
		weights, want, best, total := make([]float64, len(fills)), map[string]float64{}, map[string]float64{}, 0.0
		for i, fill := range fills {
			sequence, weight := []string{}, 1.0
			for position, j := range fill {
				sequence, weight = append(sequence, slots[position].states[j]), weight*candidates[position][j].Weight
			}
			weights[i] = weight * math.Exp((c.LogProb(sequence)-c.LogProb(firstFill))/temperature)
			want[key(sequence)] += weights[i]
			best[key(sequence)], total = max(best[key(sequence)], weights[i]), total+weights[i]
		}
		var l lattice
		if err := l.prepare(c.model, candidates, sumPaths); err != nil {
			t.Fatal(err)
		}
		for i, fill := range fills {
			if got := l.chance(fill); !near(got, weights[i]/total, 1e-4) {
				t.Fatalf("fill %v has chance %v, want %v", fill, got, weights[i]/total)
			}
		}
		if got := must(c.BestFill(slots)); !near(best[key(got)], slices.Max(weights), 1e-4) {
			t.Fatalf("BestFill = %q, of weight %v; want weight %v", got, best[key(got)], slices.Max(weights))
		}
		normalize(want)
		rng := seeded(1)
		checkDraws(t, 300, want, func() []string { return must(c.Fill(rng, slots)) })
	})
}

func TestLongFillDoesNotUnderflow(t *testing.T) {
	c := harbour(3)
	slots := append(slices.Repeat([]Slot[string]{c.OneOf("whale")}, 3000), c.OneOf("at"), Slot[string]{})
	if got := must(c.BestFill(slots)); !slices.Contains([]string{"dawn", "dusk", "night"}, got[len(got)-1]) {
		t.Errorf("the fill ends with %q", got[len(got)-2:])
	}
}

func TestFillRefusesBadSlots(t *testing.T) {
	c, rng := harbour(2), seeded(1)
	_, err := c.Fill(rng, []Slot[string]{c.OneOf("the"), c.Class(func(string) bool { return false })})
	if wantError(t, err, "position 1"); !errors.Is(err, ErrImpossible) {
		t.Errorf("%v is not ErrImpossible", err)
	}
	_, err = c.Fill(rng, []Slot[string]{harbour(2).OneOf("the")})
	wantError(t, err, "another chain")
	_, err = c.Choose(nil, rng, [][]Candidate{{{c.ID("the"), math.NaN()}}})
	wantError(t, err, "position 0: weight NaN")
	_, err = c.Fill(rng, []Slot[string]{c.OneOf("the"), must(c.Weighted([]string{"ferry"}, []float64{0}))})
	wantError(t, err, "position 1")
	_, err = c.Weighted([]string{"the"}, []float64{-1})
	wantError(t, err, "weight -1")
	_, err = c.Weighted([]string{"the"}, nil)
	wantError(t, err, "1 states have 0 weights")
	setFor(t, &maxArcs, 100)
	_, err = c.Fill(rng, make([]Slot[string], 10))
	wantError(t, err, "narrow them")
}

func TestFillAllocatesOnlyItsResult(t *testing.T) {
	c, rng := harbour(3), seeded(1)
	slots := []Slot[string]{c.OneOf("the"), c.OneOf("ferry", "keeper"), {}, c.OneOf("at"), c.OneOf("dusk")}
	least := math.Inf(1) // under the race detector, a pool drops items at random
	for range 20 {
		least = min(least, testing.AllocsPerRun(1, func() { must(c.Fill(rng, slots)) }))
	}
	if least != 1 {
		t.Errorf("Fill allocates %v times", least)
	}
}
