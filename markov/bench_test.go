package markov

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/phraseloom/phraseloom/internal/testenv"
)

// BenchmarkFeatures times what has no peer to be compared with, on 160,000 words with a verse a line.
func BenchmarkFeatures(b *testing.B) {
	ctx, rng, text := b.Context(), seeded(1), testenv.SharedText(b, "data/books/kjv-selection.txt.gz")
	verses := splitLines(text)
	run := func(name string, work func()) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				work()
			}
		})
	}
	common := slices.Concat(verses...) // by first appearance
	seen := map[string]bool{}
	common = slices.DeleteFunc(common, func(word string) bool {
		again := seen[word]
		seen[word] = true
		return again
	})
	guard := must(NewGuard(6, strings.Lines(text)))
	run("NewGuard", func() { must(NewGuard(6, strings.Lines(text))) })
	run("Allows", func() {
		guard.Allows("And the king went down to the river, and his servants brought bread to the gate.")
	})

	for order := 2; order <= 3; order++ {
		c, name := chainOf(order, verses), func(feature string) string { return fmt.Sprint(feature, "/order=", order) }
		var arpa strings.Builder
		file := must(saved(c), c.WriteARPA(&arpa))
		run(name("Builder"), func() { chainOf(order, verses) })
		run(name("ScoringTables"), func() { newScorer(c.trie, kneserNey(c.trie)) })
		run(name("Save"), func() { must(0, c.Save(io.Discard)) })
		run(name("Load"), func() { must(Load[string](strings.NewReader(file))) })
		run(name("WriteARPA"), func() { must(0, c.WriteARPA(io.Discard)) })
		run(name("ReadARPA"), func() { must(readARPA(arpa.String())) })

		run(name("Sample"), func() { c.Sample(rng) })
		run(name("LogProb"), func() { c.LogProb(verses[7]) })
		imported := must(readARPA(arpa.String()))
		run(name("SampleARPA"), func() { imported.Sample(rng) })

		rare := strings.Fields("lion honey")
		for request, k := range map[string]wordConstraints{
			"Length":        {MinLength: 8, MaxLength: 20},
			"TwoWords":      {Require: rare},
			"TwoWordsShort": {Require: rare, MaxLength: 30},
		} {
			sampler := must(c.Constrain(ctx, k))
			run(name("Constrain"+request), func() { must(c.Constrain(ctx, k)) })
			run(name("Sample"+request), func() { sampler.Sample(rng) })
		}

		for _, size := range []int{8, 100, 1000} { // fifteen positions, of which three are open
			var slots []Slot[string]
			var candidates [][]Candidate
			for i, word := range slices.Concat(verses[:3]...)[:15] {
				slot := c.OneOf(word)
				if i%5 == 2 {
					slot = c.OneOf(common[100:][:size]...)
				}
				slots, candidates = append(slots, slot), append(candidates, slot.candidates)
			}
			var picks []int
			run(name(fmt.Sprint("Choose", size)), func() { picks = must(c.Choose(picks[:0], rng, candidates)) })
			run(name(fmt.Sprint("Fill", size)), func() { must(c.Fill(rng, slots)) })
		}
	}
}
