package markov

import (
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// must unwraps a result whose error would be a bug in the test's own set-up.
func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// setFor changes a threshold until the test ends.
func setFor[T any](t interface{ Cleanup(func()) }, variable *T, value T) {
	old := *variable
	*variable = value
	t.Cleanup(func() { *variable = old })
}

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func fixture(name string) string { return string(must(os.ReadFile("testdata/" + name))) }

func splitLines(text string) (sequences [][]string) {
	for line := range strings.Lines(text) {
		sequences = append(sequences, strings.Fields(line))
	}
	return sequences
}

func chainOf[S comparable](order int, sequences [][]S) *Chain[S] {
	b := NewBuilder[S](order)
	for _, sequence := range sequences {
		b.Add(sequence)
	}
	return must(b.Build())
}

func harbour(order int) *Chain[string] { return chainOf(order, splitLines(fixture("harbour.txt"))) }

func saved[S comparable](c *Chain[S]) string {
	var file strings.Builder
	return must(file.String, c.Save(&file))()
}

var (
	letters = []string{"a", "b", "c"}
	letter  = rapid.SampledFrom(letters)
	corpora = rapid.SliceOfN(rapid.SliceOfN(letter, 1, 5), 1, 8)
	orders  = rapid.IntRange(2, 4)
)

// allSequences returns every sequence of letters up to a length.
func allSequences(maxLen int) [][]string {
	all := [][]string{{}}
	for i := 0; len(all[i]) < maxLen; i++ {
		for _, l := range letters {
			all = append(all, append(slices.Clone(all[i]), l))
		}
	}
	return all
}

// A tally is an independent model of the counted distribution: a map from context to successors.
type tally struct {
	order int
	next  map[string]map[string]float64
}

func (m tally) steps(sequence []string, visit func(context, word string)) {
	padded := slices.Concat(slices.Repeat([]string{"^"}, m.order-1), sequence, []string{"$"})
	for i := m.order - 1; i < len(padded); i++ {
		visit(strings.Join(padded[i-m.order+1:i], " "), padded[i])
	}
}

func tallyOf(order int, corpus [][]string, temperature float64) tally {
	m := tally{order, map[string]map[string]float64{}}
	for _, sequence := range corpus {
		m.steps(sequence, func(context, word string) {
			if m.next[context] == nil {
				m.next[context] = map[string]float64{}
			}
			m.next[context][word]++
		})
	}
	for _, next := range m.next {
		for word := range next {
			next[word] = math.Pow(next[word], 1/temperature)
		}
		normalize(next)
	}
	return m
}

func (m tally) prob(sequence []string) float64 {
	p := 1.0
	m.steps(sequence, func(context, word string) { p *= m.next[context][word] })
	return p
}

func normalize(weights map[string]float64) {
	total := 0.0
	for _, w := range weights {
		total += w
	}
	for key := range weights {
		weights[key] /= total
	}
}

func key(sequence []string) string { return strings.Join(sequence, " ") }

func near(a, b, tolerance float64) bool {
	return math.Abs(a-b) <= tolerance*max(math.Abs(a), math.Abs(b))
}

// checkDraws fails unless n draws fit the probabilities, which may leave out long sequences. The
// bound is Bernstein's, at a chance of about 1e-10 for each sequence.
func checkDraws(t rapid.TB, n int, want map[string]float64, draw func() []string) {
	t.Helper()
	got := map[string]float64{}
	for range n {
		got[key(draw())]++
	}
	for sequence, p := range want {
		mean := p * float64(n)
		if p == 0 && got[sequence] > 0 || math.Abs(got[sequence]-mean) > 16+7*math.Sqrt(mean*max(1-p, 0)) {
			t.Fatalf("%q was drawn %v times in %d, want about %.1f", sequence, got[sequence], n, mean)
		}
	}
}

func wantError(t *testing.T, err error, part string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), part) {
		t.Errorf("error = %v, want one with %q", err, part)
	}
}
