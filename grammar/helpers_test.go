package grammar_test

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/phraseloom/phraseloom/grammar"
	"github.com/phraseloom/phraseloom/grammar/tree"
)

// A failer is a *testing.T or a *rapid.T.
type failer interface {
	Helper()
	Fatalf(string, ...any)
}

func must[V any](value V, err error) V {
	if err != nil {
		panic(err)
	}
	return value
}

func read(text string) *grammar.Grammar { return must(grammar.ReadNLTK(strings.NewReader(text))) }
func trees(text string) []*tree.Tree    { return must(tree.ReadAll(strings.NewReader(text))) }
func seeded(seed uint64) *rand.Rand     { return rand.New(rand.NewPCG(seed, 0)) }
func near(a, b float64) bool {
	return a == b || math.Abs(a-b) <= 1e-9*max(1, math.Abs(b)) && !math.IsInf(b, 0)
}

func rulesOf(g *grammar.Grammar) (rules []string) {
	for rule := range g.Rules() {
		rules = append(rules, rule.String())
	}
	return rules
}

func same[V any](t failer, got, want V, options ...cmp.Option) {
	t.Helper()
	if diff := cmp.Diff(want, got, options...); diff != "" {
		t.Fatalf("(-want +got):\n%s", diff)
	}
}

func wantError(t *testing.T, err error, part string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), part) {
		t.Errorf("got error %v, want one with %q", err, part)
	}
}

// smallGrammars draws grammars with empty rules, unary cycles and words among nonterminals. Each
// symbol is likely enough to finish at once that the expected length is finite.
func smallGrammars(names, words []string) *rapid.Generator[*grammar.Grammar] {
	var symbols []grammar.Symbol
	for _, name := range names {
		symbols = append(symbols, grammar.Nonterminal(name))
	}
	for _, word := range words {
		symbols = append(symbols, grammar.Word(word))
	}
	return rapid.Custom(func(t *rapid.T) *grammar.Grammar {
		var rules []grammar.Rule
		for _, name := range names {
			total := 0.0
			for _, right := range rapid.SliceOfN(rapid.SliceOfN(rapid.SampledFrom(symbols), 0, 3), 1, 3).Draw(t, "rules") {
				weight := float64(rapid.IntRange(1, 4).Draw(t, "weight"))
				rules, total = append(rules, grammar.Rule{Left: name, Right: right, Weight: weight}), total+weight*float64(max(len(right), 1))
			}
			last := grammar.Word(rapid.SampledFrom(words).Draw(t, "word"))
			rules = append(rules, grammar.Rule{Left: name, Right: []grammar.Symbol{last}, Weight: total})
		}
		return must(grammar.New(names[0], rules))
	})
}

var abGrammars = smallGrammars([]string{"S", "A", "B"}, []string{"a", "b"})

// treebanks draws trees with few labels and words, so that rules repeat.
var treebanks = rapid.SliceOfN(rapid.Custom(func(t *rapid.T) *tree.Tree { return tree.Phrase("ROOT", drawTree(t, 3), tree.Leaf(".", ".")) }), 1, 8)

func drawTree(t *rapid.T, depth int) *tree.Tree {
	n := rapid.IntRange(0, min(depth*2, 4)).Draw(t, "children")
	if n == 0 {
		return tree.Leaf(rapid.SampledFrom([]string{"NN", "VBD", "^", ""}).Draw(t, "tag"), rapid.SampledFrom([]string{"a", "B", "^>"}).Draw(t, "word"))
	}
	phrase := tree.Phrase(rapid.SampledFrom([]string{"NP", "VP"}).Draw(t, "label"))
	for range n {
		phrase.Children = append(phrase.Children, drawTree(t, depth-1))
	}
	if n == 1 && phrase.Children[0].Label == "" { // a rule for one word is written as a leaf
		return tree.Leaf(phrase.Label, phrase.Children[0].Word)
	}
	return phrase
}

var someOptions = rapid.Custom(func(t *rapid.T) grammar.Options {
	upTo := func(n int) int { return rapid.IntRange(0, n).Draw(t, "option") }
	o := grammar.Options{Parents: upTo(3), HeadCount: upTo(3), Splits: upTo(3), Markovize: upTo(1) == 1}
	if o.Markovize {
		o.Siblings = upTo(2)
	}
	return o
})

// sentences returns every string over the alphabet of at most n words.
func sentences(alphabet []string, n int) [][]string {
	all := [][]string{nil}
	for i := 0; len(all[i]) < n; i++ {
		for _, word := range alphabet {
			all = append(all, append(all[i][:len(all[i]):len(all[i])], word))
		}
	}
	return all
}
