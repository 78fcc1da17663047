package casecheck

import (
	"bytes"
	"context"
	"errors"
	"math"
	"runtime"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestShardsMergeToTheWhole(t *testing.T) {
	corpus := slices.Compact(toyCorpus())[:200]
	whole := saved(t, toyCounts(corpus).Save)
	rapid.Check(t, func(rt *rapid.T) {
		cut := rapid.IntRange(0, len(corpus)).Draw(rt, "cut")
		merged := toyCounts(corpus[cut:])
		merged.Merge(must(LoadCounts(bytes.NewReader(saved(t, toyCounts(corpus[:cut]).Save)))))
		if !bytes.Equal(saved(t, merged.Save), whole) {
			rt.Fatal("merged shards differ from the whole")
		}
	})
}

func TestLearningIsTheSameOnAnyNumberOfCores(t *testing.T) {
	want := saved(t, toyChecker().Save)
	for _, cores := range []int{1, 5} {
		previous := runtime.GOMAXPROCS(cores)
		got := saved(t, must(Learn(t.Context(), toyExtractor{}, slices.Values(toyCorpus()), toyOptions)).Save)
		runtime.GOMAXPROCS(previous)
		if !bytes.Equal(got, want) {
			t.Errorf("the model differs on %d cores", cores)
		}
	}
}

func TestUncertainArgumentsAndNamesAreNotCounted(t *testing.T) {
	var b Builder
	b.Add(toyLanguage, Clause{Verb: "give", Arguments: []Argument{
		{Case: "nsubj", Noun: "Ann", Class: "<name>", ClassOnly: true},
		{Case: "obj", Noun: "bookcase", Class: "case"},
		{Case: "to", Noun: "doubtful", Doubt: 0.5},
		{Case: "topic", Noun: "hidden", Roles: []string{"obj"}},
	}}, Clause{Verb: "regard", Fixed: true, Arguments: []Argument{{Case: "obj", Noun: "fixed"}}})
	b.AddTriple(Triple{"give", "obj", "case"}, 1)
	b.AddTriple(Triple{"give", "nsubj", "<name>"}, 1)
	b.AddTriple(Triple{"give", "obj", "negative"}, -5)
	if got, want := must(b.freeze(2, &Dictionary{})).nouns.words, []string{"<name>", "case"}; !slices.Equal(got, want) {
		t.Errorf("nouns = %q, want %q", got, want)
	}
	if got, want := must(b.freeze(1, &Dictionary{})).nouns.words, []string{"<name>", "bookcase", "case"}; !slices.Equal(got, want) {
		t.Errorf("with every word kept, nouns = %q, want %q", got, want)
	}
}

func TestLearnRefuses(t *testing.T) {
	for _, c := range []struct {
		sentences []string
		options   Options
		want      string
	}{
		{nil, Options{}, "nothing to learn"},
		{[]string{"eat obj:fish"}, Options{}, "nothing to learn"},
		{append(toyCorpus()[:99], "!"), Options{}, "sentence 100: unreadable"},
		{toyCorpus(), Options{Classes: maxClasses + 1}, "4097 classes"},
		{toyCorpus(), Options{Iterations: -1}, "negative"},
	} {
		if _, err := Learn(t.Context(), toyExtractor{}, slices.Values(c.sentences), c.options); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func TestCancellingStopsEachStage(t *testing.T) {
	for name, stop := range map[string]func(done, total int) bool{
		"counting": func(_, total int) bool { return total == 0 },
		"EM":       func(done, total int) bool { return total > 0 && done == 2 },
		"vectors":  func(done, total int) bool { return done == total-2 },
	} {
		ctx, cancel := context.WithCancel(t.Context())
		o, late := toyOptions, 0
		o.Progress = func(done, total int) {
			if late += int(indicator(ctx.Err() != nil && total > 0)); stop(done, total) {
				cancel()
			}
		}
		if _, err := Learn(ctx, toyExtractor{}, slices.Values(toyCorpus()), o); !errors.Is(err, context.Canceled) || late > 0 {
			t.Errorf("%s: got %v after %d more steps", name, err, late)
		}
		cancel()
	}
}

// EM never lowers the likelihood, and its expected counts add up to the real ones.
func TestEMClimbs(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		var b Builder
		word := rapid.SampledFrom(strings.Fields("a b c d e"))
		for range rapid.IntRange(1, 20).Draw(rt, "triples") {
			b.AddTriple(Triple{word.Draw(rt, "verb"), "obj", word.Draw(rt, "noun")}, rapid.IntRange(1, 1000).Draw(rt, "count"))
		}
		table, previous := must(b.freeze(1, &Dictionary{})), math.Inf(-1)
		for iterations := 1; iterations < 5; iterations++ {
			slots, nouns, _ := fitPLSI(t.Context(), table, 3, iterations, func() {})
			sizes, likelihood, total := nouns.columnSums(), 0.0, 0.0
			for n := range table.cells.rows() {
				for _, c := range table.cells.row(n) {
					var p float64
					for z, size := range sizes {
						p += float64(slots.row(c.slot)[z]) * float64(nouns.row(n)[z]) / float64(size)
					}
					likelihood += float64(c.count) * math.Log(p/table.total) / table.total
				}
			}
			for _, size := range slots.columnSums() {
				total += float64(size)
			}
			if likelihood < previous-1e-5 || math.Abs(total/table.total-1) > 1e-4 {
				rt.Fatalf("iteration %d: likelihood %g after %g; mass %g of %g", iterations, likelihood, previous, total, table.total)
			}
			previous = likelihood
		}
	})
}
