package grammar_test

import (
	"context"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/phraseloom/phraseloom/grammar"
	"github.com/phraseloom/phraseloom/grammar/tree"
)

func TestFreeDistributionMatchesEnumeration(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := abGrammars.Draw(t, "grammar")
		checkDistribution(t, g, g.Sampler(), func(*tree.Tree) bool { return true })
	})
}

func TestEveryFormOfADrawAgrees(t *testing.T) {
	long := "a-word-of-more-than-thirty-two-bytes"
	grammars := rapid.OneOf(smallGrammars([]string{"S", "A"}, []string{"a", long[:14], long[:15], long}), rapid.Just(read("S -> A 'a' A A A A 'b' A A A A\nA -> 'c' | 'd' |")))
	rapid.Check(t, func(t *rapid.T) {
		g, seed := grammars.Draw(t, "grammar"), rapid.Uint64().Draw(t, "seed")
		for _, s := range []*grammar.Sampler{g.Sampler(), must(g.Constrain(context.Background(), grammar.Constraints{MaxLength: 9}))} {
			want := s.Tree(seeded(seed)).Words()
			same(t, s.AppendWords(nil, seeded(seed)), want)
			same(t, string(s.AppendText([]byte("> "), seeded(seed))), "> "+strings.Join(want, " "))
			var fromIDs []string
			for _, id := range s.AppendWordIDs(nil, seeded(seed)) {
				fromIDs = append(fromIDs, g.Words()[id])
			}
			same(t, fromIDs, want)
		}
	})
}

func TestSamplingCannotRunAway(t *testing.T) {
	for _, text := range []string{
		"S -> S S S [0.999] | 'a' [0.001]",
		"S -> S [0.9999999999] | 'a' [0.0000000001]",
		"S -> 'a' S 'b' [0.9999999999] | [0.0000000001]",
	} {
		tr := read(text).Sampler().Tree(seeded(1))
		if nodes := len(slices.Collect(tr.All())); nodes > 50_000 || nodes < 49_000 {
			t.Errorf("%s: %d nodes, want just under the limit", text, nodes)
		}
		if _, err := tree.Parse(tr.String()); err != nil {
			t.Errorf("%s: %v", text, err)
		}
	}
}
