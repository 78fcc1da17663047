package spec_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/sync/errgroup"
	"pgregory.net/rapid"

	"github.com/phraseloom/phraseloom/spec"
)

// halves plans five features, each in half of the reviews.
func halves(t testing.TB, reviews int, seed uint64) *spec.Plan {
	t.Helper()
	s := &spec.Spec{Reviews: reviews}
	for _, name := range []string{"a", "b", "c", "d", "e"} {
		s.Features = append(s.Features, spec.Feature{Name: name, Probability: 0.5, Adjectives: hotel().Features[0].Adjectives})
	}
	plan, err := spec.NewPlan(s, seed)
	if err != nil {
		t.Fatal(err)
	}
	return plan
}

func TestCountsAreExact(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { checkCounts(t, anySpec(t)) })
}

func checkCounts(t *rapid.T, s *spec.Spec) *spec.Plan {
	plan, err := spec.NewPlan(s, rapid.Uint64().Draw(t, "seed"))
	if err != nil {
		t.Fatal(err)
	}
	counts, mentions := map[spec.Mention]float64{}, make([]float64, len(s.Features))
	for i := -1; i <= plan.Len(); i++ {
		last := -1
		for _, m := range plan.AppendMentions(nil, i) {
			if counts[m]++; m.Feature != last {
				mentions[m.Feature]++
			}
			last = m.Feature
		}
	}
	near := func(what string, got, want float64) {
		if math.Abs(got-want) > 1+1e-9 {
			t.Fatalf("%s: %v mentions, want %v", what, got, want)
		}
	}
	for i, f := range s.Features {
		for j, a := range f.Adjectives {
			want := float64(s.Reviews) * f.Probability * a.Probability
			affirmed, negated := counts[spec.Mention{Feature: i, Adjective: j}], counts[spec.Mention{Feature: i, Adjective: j, Negated: true}]
			near("pair", affirmed+negated, want)
			near("affirmed", affirmed, want*(1-a.Negated))
			near("negated", negated, want*a.Negated)
			if a.Negated == 0 && negated > 0 || a.Negated == 1 && affirmed > 0 || want == 0 && affirmed+negated > 0 {
				t.Fatalf("%+v has a mention whose share is 0", a)
			}
		}
		near("feature", mentions[i], float64(s.Reviews)*f.Probability)
	}
	return plan
}

func featureSet(plan *spec.Plan, i int) (set int) {
	for _, m := range plan.AppendMentions(nil, i) {
		set |= 1 << m.Feature
	}
	return set
}

// wantUniform fails if a chi-squared statistic is five standard deviations too high.
func wantUniform(t *testing.T, what string, counts []float64, draws int) {
	t.Helper()
	want, freedom, statistic := float64(draws)/float64(len(counts)), float64(len(counts)-1), 0.0
	for _, got := range counts {
		statistic += (got - want) * (got - want) / want
	}
	if statistic > freedom+5*math.Sqrt(2*freedom) {
		t.Errorf("%s: chi-squared is %.0f with %.0f degrees of freedom", what, statistic, freedom)
	}
}

func TestFeaturesAndNeighboursAreIndependent(t *testing.T) {
	const draws = 40_000
	for _, reviews := range []int{2 * draws, 1_000_000_000} {
		plan, counts := halves(t, reviews, 7), make([]float64, 1024)
		for i := range draws {
			counts[featureSet(plan, 2*i)<<5|featureSet(plan, 2*i+1)]++
		}
		wantUniform(t, fmt.Sprint(reviews, " reviews"), counts, draws)
	}
}

func TestSmallCorporaAreFair(t *testing.T) {
	const seeds = 1000
	for _, reviews := range []int{2, 6, 10} {
		counts := make([]float64, 32)
		for seed := range uint64(seeds) {
			counts[featureSet(halves(t, reviews, seed), 0)]++
		}
		wantUniform(t, fmt.Sprint(reviews, " reviews"), counts, seeds)
	}
}

func TestSeededPlanIsStableAndShareable(t *testing.T) {
	plan := halves(t, 1000, 1)
	var group errgroup.Group
	for range 4 {
		group.Go(func() error {
			var got []int
			for i := range 10 {
				got = append(got, featureSet(plan, i))
			}
			if want := []int{19, 10, 15, 13, 4, 10, 24, 13, 1, 26}; !slices.Equal(got, want) {
				return fmt.Errorf("feature sets %#v, want %v", got, want)
			}
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		t.Error(err)
	}
}

func TestAddingAFeatureMovesNoOther(t *testing.T) {
	s := hotel()
	both, _ := spec.NewPlan(s, 1)
	s.Features = s.Features[:1]
	one, _ := spec.NewPlan(s, 1)
	for i := range both.Len() {
		want := slices.DeleteFunc(both.AppendMentions([]spec.Mention{}, i), func(m spec.Mention) bool { return m.Feature > 0 })
		if diff := cmp.Diff(want, one.AppendMentions([]spec.Mention{}, i)); diff != "" {
			t.Fatal(i, diff)
		}
	}
}

func TestMentionsDoNotAllocate(t *testing.T) {
	plan, room := halves(t, 10_000_000, 1), make([]spec.Mention, 0, 5)
	if n := testing.AllocsPerRun(100, func() { plan.AppendMentions(room, 12345) }); n > 0 {
		t.Errorf("%v allocations", n)
	}
}

func BenchmarkAppendMentions(b *testing.B) {
	plan, room := halves(b, 10_000_000, 1), make([]spec.Mention, 0, 5)
	for i := 0; b.Loop(); i++ {
		plan.AppendMentions(room, i%plan.Len())
	}
}
