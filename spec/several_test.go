package spec_test

import (
	"fmt"
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/phraseloom/phraseloom/spec"
)

// several makes a spec of one feature, in every review, whose adjectives have the given shares.
func several(reviews int, shares map[spec.Polarity][]float64) *spec.Spec {
	f := spec.Feature{Name: "room", Probability: 1, Several: true}
	for _, polarity := range []spec.Polarity{spec.Positive, spec.Negative, spec.Neutral, ""} {
		for _, share := range shares[polarity] {
			f.Adjectives = append(f.Adjectives, spec.Adjective{Word: fmt.Sprint("w", len(f.Adjectives)), Probability: share, Polarity: polarity})
		}
	}
	return &spec.Spec{Reviews: reviews, Features: []spec.Feature{f}}
}

// Every sum that MaxSum promises is valid, up to the very limit, and is planned exactly.
func TestSeveralOpinionsAreExactAndAgree(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		limit, polarities := 1.75, []spec.Polarity{spec.Positive, spec.Negative, spec.Neutral}
		if rapid.Bool().Draw(t, "no neutral") {
			limit, polarities[2] = 2, ""
		}
		f := spec.Feature{Name: "room", Probability: float64(rapid.IntRange(0, 100).Draw(t, "percent")) / 100, Several: true}
		total := 0.0
		for i := range rapid.IntRange(1, 12).Draw(t, "adjectives") {
			f.Adjectives = append(f.Adjectives, spec.Adjective{
				Word: fmt.Sprint("w", i), Probability: float64(rapid.IntRange(1, 30).Draw(t, "weight")),
				Polarity: rapid.SampledFrom(polarities).Draw(t, "polarity"),
				Negated:  rapid.SampledFrom([]float64{0, 0.1, 0.37, 0.5, 0.9, 1}).Draw(t, "negated"),
			})
			total += f.Adjectives[i].Probability
		}
		sum := 1 + (min(f.MaxSum(), limit)-1)*rapid.SampledFrom([]float64{1, 0.99, 0.5, 0.01, 0}).Draw(t, "surplus")
		for i := range f.Adjectives {
			f.Adjectives[i].Probability = min(f.Adjectives[i].Probability*sum/total, 1)
		}
		plan := checkCounts(t, &spec.Spec{Reviews: rapid.IntRange(1, 500).Draw(t, "reviews"), Features: []spec.Feature{f}})
		polarity := func(m spec.Mention) spec.Polarity {
			if m.Negated {
				return f.Adjectives[m.Adjective].Polarity.Opposite()
			}
			return f.Adjectives[m.Adjective].Polarity
		}
		for i := range plan.Len() {
			m := plan.AppendMentions(nil, i)
			if len(m) > 2 || len(m) == 2 && (m[0].Adjective == m[1].Adjective || polarity(m[0]) != polarity(m[1]) || polarity(m[0]) == "") {
				t.Fatalf("review %d states %+v", i, m)
			}
		}
	})
}

func TestPairsVaryWithTheShares(t *testing.T) {
	shares := []float64{0.4, 0.3, 0.25, 0.2, 0.15, 0.1}
	plan, err := spec.NewPlan(several(1_000_000_000, map[spec.Polarity][]float64{spec.Positive: shares}), 7)
	if err != nil {
		t.Fatal(err, plan)
	}
	const draws = 50_000
	var pairs [6][6]float64
	for i := range draws {
		if m := plan.AppendMentions(nil, i); len(m) == 2 {
			pairs[min(m[0].Adjective, m[1].Adjective)][max(m[0].Adjective, m[1].Adjective)] += 1.0 / draws
		}
	}
	products := (1.4*1.4 - (0.16 + 0.09 + 0.0625 + 0.04 + 0.0225 + 0.01)) / 2
	for a := range shares {
		for b := a + 1; b < len(shares); b++ {
			if want := 0.4 * shares[a] * shares[b] / products; pairs[a][b] < want/3 || pairs[a][b] > want*3 {
				t.Errorf("words %d and %d share %.4f of the mentions, want about %.4f", a, b, pairs[a][b], want)
			}
		}
	}
}

func TestImpossibleSurplus(t *testing.T) {
	third := []float64{0.222, 0.222, 0.222}
	for _, c := range []struct {
		shares map[spec.Polarity][]float64
		maxSum float64
		want   string
	}{
		{map[spec.Polarity][]float64{spec.Positive: {0.7}, spec.Negative: {0.5}}, 1, "sum to 1.2, but in these proportions they can sum to at most 1: "},
		{map[spec.Polarity][]float64{spec.Positive: {1, 0.25}, spec.Negative: {0.25}}, 1.2, "at most 1.2: "},
		{map[spec.Polarity][]float64{spec.Positive: {0.8, 0.8, 0.8}}, 2, "at most 2: a mention states at most two opinions"},
		{map[spec.Polarity][]float64{"": {0.6, 0.6}}, 1, "with a polarity"},
		{map[spec.Polarity][]float64{spec.Positive: {0.4, 0.4}}, 2, "sum to 0.8, not 1"},
		{map[spec.Polarity][]float64{spec.Positive: third, spec.Negative: third, spec.Neutral: third}, 2, "no room to round the counts of 10 reviews"},
	} {
		s := several(10, c.shares)
		s.Features[0].Probability = 0.46
		wantError(t, s.Validate(), c.want)
		if got := s.Features[0].MaxSum(); math.Abs(got-c.maxSum) > 1e-9 {
			t.Errorf("%v: MaxSum is %v, want %v", c.shares, got, c.maxSum)
		}
	}
}
