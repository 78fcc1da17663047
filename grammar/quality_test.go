package grammar_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/phraseloom/phraseloom/grammar"
	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/internal/testenv"
)

func treebank(t testing.TB, name string) []*tree.Tree {
	var bank []*tree.Tree
	for _, tr := range trees(testenv.SharedText(t, "data/treebank/"+name+".ptb.gz")) {
		if tr = tr.Normalize(tree.NormalizeOptions{}); tr != nil {
			bank = append(bank, tr)
		}
	}
	return bank
}

func TestQualitySplittingFindsWordClasses(t *testing.T) {
	g := must(grammar.Induce(treebank(t, "masc-train"), grammar.Options{Splits: 5}))
	classes := g.WordClasses()
	i := slices.IndexFunc(classes, func(c grammar.WordClass) bool {
		return c.Tag == "VBD" && c.Words[0] == "said" && slices.Contains(c.Words[:min(len(c.Words), 10)], "added")
	})
	if i < 0 {
		t.Fatalf("none of %d classes has verbs of saying", len(classes))
	}
	t.Logf("%d classes, among them %v", len(classes), classes[i].Words)
}

func TestQualityRefinedGrammarsKeepTheirTrees(t *testing.T) {
	bank := treebank(t, "gum-train")
	for _, options := range []grammar.Options{{}, {Parents: 2}, {HeadCount: 20}, {Parents: 1, Markovize: true, Siblings: 1, Splits: 2}} {
		g := must(grammar.Induce(bank, options))
		for i, refined := range must(grammar.Refine(bank, options))[:100] {
			same(t, grammar.Restore(refined).String(), bank[i].String())
			if words := refined.Words(); len(words) <= 12 {
				_, best, err := g.Parse(t.Context(), words)
				one, plain, all := g.TreeLogProb(refined), g.TreeLogProb(bank[i]), must(g.SentenceLogProb(t.Context(), words))
				if err != nil || math.IsInf(one, -1) || one > min(best, plain)+1e-9 || max(best, plain) > all+1e-9 {
					t.Errorf("%+v, %v: derivation %v, best %v (%v), tree %v, sentence %v", options, words, one, best, err, plain, all)
				}
			}
		}
	}
}

// Rejection is slow, but plainly right: the constrained sampler must give the same lengths.
func TestQualityConstrainingMatchesRejection(t *testing.T) {
	const draws, shortest, longest = 10_000, 8, 20
	g := must(grammar.Induce(treebank(t, "gum-train"), grammar.Options{Parents: 1}))
	constrained := must(g.Constrain(t.Context(), grammar.Constraints{MinLength: shortest, MaxLength: longest, Require: []string{"was", "the"}}))
	var counts [2][longest + 1]float64
	rng := seeded(1)
	for i, s := range []*grammar.Sampler{g.Sampler(), constrained} {
		var words []string
		for kept := 0; kept < draws; {
			words = s.AppendWords(words[:0], rng)
			if n := len(words); shortest <= n && n <= longest && slices.Contains(words, "was") && slices.Contains(words, "the") {
				counts[i][n]++
				kept++
			} else if s == constrained {
				t.Fatalf("drew %q", strings.Join(words, " "))
			}
		}
	}
	chiSquare := 0.0
	for n := shortest; n <= longest; n++ {
		difference := counts[0][n] - counts[1][n]
		chiSquare += difference * difference / (counts[0][n] + counts[1][n])
	}
	if t.Logf("chi-square %.1f on 12 degrees of freedom", chiSquare); chiSquare > 40 {
		t.Errorf("the lengths differ: %v", counts)
	}
}
