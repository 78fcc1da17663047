package weighted

import (
	"math"
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"
)

func TestTableHoldsTheWeights(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		weights := rapid.SliceOfN(rapid.OneOf(rapid.Just(0.0), rapid.Just(0.1), rapid.Float64Range(0, 1e6)), 0, 40).Draw(t, "weights")
		weights = append(weights, 0.1)
		got := make([]float64, len(weights))
		for i, cell := range Append([]Cell{{}}, weights)[1:] {
			keep := float64(cell.Keep) / (1 << 32)
			got[i] += keep / float64(len(weights))
			got[cell.Alias] += (1 - keep) / float64(len(weights))
		}
		for i, w := range weights {
			if want := w / Sum(weights); math.Abs(got[i]-want) > 1e-8 || w == 0 && got[i] != 0 {
				t.Fatalf("index %d has probability %g, want %g", i, got[i], want)
			}
		}
	})
}

func TestDrawAndPickFollowTheWeights(t *testing.T) {
	weights := []int{1, 0, 6, 3}
	table, rng := Append(nil, weights), rand.New(rand.NewPCG(1, 2))
	var drawn, picked [4]float64
	for range 100_000 {
		drawn[Draw(table, rng.Uint64())] += 1e-4
		picked[Pick(weights, rng.Float64())] += 1e-4
	}
	for i, w := range weights {
		if math.Abs(drawn[i]-float64(w)) > 0.06 || math.Abs(picked[i]-float64(w)) > 0.06 {
			t.Errorf("index %d: drawn %.2f, picked %.2f, want %d", i, drawn[i], picked[i], w)
		}
	}
	if got := Pick([]int{0, 0}, 0.5); got != -1 {
		t.Errorf("Pick of zero weights = %d, want -1", got)
	}
}
