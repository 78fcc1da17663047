package nn

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"
)

func random(rng *rand.Rand, rows, cols int) Matrix {
	m := NewMatrix(rows, cols)
	for i := range m.data {
		m.data[i] = float32(rng.NormFloat64())
	}
	return m
}

// eachKernel runs test with the portable kernels and, where there are any, the vector ones.
func eachKernel(t *testing.T, test func(*testing.T)) {
	if vectorized {
		t.Run("vector", test)
		vectorized = false
		defer func() { vectorized = true }()
	}
	t.Run("portable", test)
}

func TestProductMatchesItsDefinition(t *testing.T) {
	eachKernel(t, rapid.MakeCheck(func(t *rapid.T) {
		rng := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		rows, depth, cols := 1+rng.IntN(110), 1+rng.IntN(300), 1+rng.IntN(100)
		a, b := random(rng, rows, depth).plain(), random(rng, depth, cols).plain()
		if rng.IntN(2) == 0 {
			a, b = random(rng, depth, rows).transposed(), random(rng, cols, depth).transposed()
		}
		var g Graph
		got := NewMatrix(rows, Pad(cols))
		g.mulAdd(got, a, b)
		i := rng.IntN(rows)
		want := make([]float32, Pad(cols))
		for j := range cols {
			for k := range depth {
				want[j] += a.data[i*a.rowStep+k*a.colStep] * b.data[k*b.rowStep+j*b.colStep]
			}
		}
		if diff := cmp.Diff(want, got.Row(i), cmpopts.EquateApprox(0, 1e-3)); diff != "" {
			t.Fatalf("row %d (-want +got):\n%s", i, diff)
		}
		alone := NewMatrix(1, Pad(cols))
		g.mulAdd(alone, factor{1, depth, a.rowStep, a.colStep, a.data[i*a.rowStep:]}, b)
		if diff := cmp.Diff(alone.Row(0), got.Row(i)); diff != "" {
			t.Fatalf("row %d depends on its batch (-alone +got):\n%s", i, diff)
		}
	}))
}

func TestTanhAndAdd(t *testing.T) {
	eachKernel(t, func(t *testing.T) {
		xs := make([]float32, 203)
		for i := range xs {
			xs[i] = float32(i-100) / 10
		}
		got := make([]float32, len(xs))
		Add(got, 0.25, xs)
		Add(got, 0.5, xs)
		tanh(got)
		for i, x := range xs {
			if want := math.Tanh(0.75 * float64(x)); !(math.Abs(want-float64(got[i])) < 1e-4) {
				t.Errorf("tanh(0.75 * %v) = %v, want %v", x, got[i], want)
			}
		}
	})
}

func TestRoundingTwiceChangesNothing(t *testing.T) {
	m := random(rand.New(rand.NewPCG(1, 2)), 200, 16)
	clear(m.Row(0))
	m.Round()
	once := append([]float32(nil), m.data...)
	m.Round()
	if diff := cmp.Diff(once, m.data); diff != "" {
		t.Error(diff)
	}
}

func BenchmarkProduct(b *testing.B) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, rows := range []int{1, 24, 512} {
		b.Run(fmt.Sprint(rows, " rows"), func(b *testing.B) {
			x, w, y := random(rng, rows, 256), repack(panels{}, random(rng, 256, 512).plain()), NewMatrix(rows, 512)
			for b.Loop() {
				mulAdd(y, x.plain(), w)
			}
			b.ReportMetric(float64(b.N*rows*256*512)/b.Elapsed().Seconds()/1e9, "Gmuladd/s")
		})
	}
}
