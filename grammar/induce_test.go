package grammar_test

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/phraseloom/phraseloom/grammar"
	"github.com/phraseloom/phraseloom/grammar/tree"
)

func checkNormalized(t failer, g *grammar.Grammar) {
	sums := map[string]float64{}
	for rule, p := range g.Rules() {
		sums[rule.Left] += p
	}
	for _, name := range g.Nonterminals() {
		if !near(sums[name], 1) {
			t.Fatalf("the rules for %s sum to %v", name, sums[name])
		}
	}
}

func TestRefinementsCanBeUndone(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		bank, options := treebanks.Draw(t, "trees"), someOptions.Draw(t, "options")
		g := must(grammar.Induce(bank, options))
		checkNormalized(t, g)
		if err := g.Validate(); err != nil {
			t.Fatal(err)
		}
		for i, refined := range must(grammar.Refine(bank, options)) {
			same(t, grammar.Restore(refined).String(), bank[i].String())
			if one, all := g.TreeLogProb(refined), g.TreeLogProb(bank[i]); math.IsInf(one, -1) || all < one-1e-9 {
				t.Fatalf("%v scores %v, and %v without annotations", refined, one, all)
			}
		}
	})
}

func TestShardsMergeToTheWhole(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		bank, options := treebanks.Draw(t, "trees"), someOptions.Draw(t, "options")
		cut := rapid.IntRange(0, len(bank)).Draw(t, "cut")
		var shards [2]grammar.Builder
		for i, tr := range bank {
			if err := shards[min(i/max(cut, 1), 1)].Add(tr); err != nil {
				t.Fatal(err)
			}
		}
		shards[0].Merge(&shards[1])
		same(t, rulesOf(must(shards[0].Build(options))), rulesOf(must(grammar.Induce(bank, options))))
	})
}

// A grammar of relative frequencies has the mean length of its trees (Chi 1999).
func TestExpectedLengthIsThatOfTheTreebank(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		bank, words := treebanks.Draw(t, "trees"), 0
		for _, tr := range bank {
			words += len(tr.Words())
		}
		got := must(grammar.Induce(bank, someOptions.Draw(t, "options"))).ExpectedLength()
		if want := float64(words) / float64(len(bank)); !near(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestAnnotations(t *testing.T) {
	bank := trees("(ROOT (S (NP (DT the) (JJ old) (NN Dog)) (VP (VBD ran)))) (ROOT (NP (NN dog)))")
	for want, options := range map[string]grammar.Options{
		"(ROOT (S^ROOT (NP^S^ROOT (DT the) (JJ old) (NN Dog)) (VP^S^ROOT (VBD ran))))":                          {Parents: 2},
		"(ROOT (S^<VBD> (NP^<dog> (DT^<DT> the) (JJ^<JJ> old) (NN^<dog> Dog)) (VP^<VBD> (VBD^<VBD> ran))))":     {HeadCount: 2},
		"(ROOT (S (NP (DT the) (NP^> (JJ old) (NP^> (NN Dog)))) (S^> (VP (VBD ran)))))":                         {Markovize: true},
		"(ROOT (S (NP (DT the) (NP^>DT (JJ old) (NP^>DT>JJ (NN Dog)))) (S^>NP (VP (VBD ran)))))":                {Markovize: true, Siblings: 2},
		"(ROOT (S^ROOT (NP^S (DT the) (NP^>DT^S (JJ old) (NP^>JJ^S (NN Dog)))) (S^>NP^ROOT (VP^S (VBD ran)))))": {Parents: 1, Markovize: true, Siblings: 1},
	} {
		same(t, must(grammar.Refine(bank, options))[0].String(), want)
	}
}

// The example that comes with the method, with fresh labels numbered as they first appear.
func TestSplittingWorkedExample(t *testing.T) {
	bank := trees(`(ADJP (NP (CD 61) (NNS years)) (JJ old))
		(ADJP (NP (CD 55) (NNS feet)) (JJ long))
		(NP (CD two) (NNS dogs))`)
	var seen []string
	after := func(passes int) string {
		text := fmt.Sprint(must(grammar.Refine(bank, grammar.Options{Splits: passes})))
		return regexp.MustCompile(`\^\w+`).ReplaceAllStringFunc(text, func(annotation string) string {
			if !slices.Contains(seen, annotation) {
				seen = append(seen, annotation)
			}
			return fmt.Sprint(slices.Index(seen, annotation) + 1)
		})
	}
	same(t, after(1), "[(ADJP (NP1 (CD2 61) (NNS3 years)) (JJ4 old)) (ADJP (NP1 (CD2 55) (NNS3 feet)) (JJ4 long)) (NP (CD2 two) (NNS3 dogs))]")
	same(t, after(2), "[(ADJP (NP1 (CD5 61) (NNS6 years)) (JJ4 old)) (ADJP (NP1 (CD5 55) (NNS6 feet)) (JJ4 long)) (NP (CD2 two) (NNS3 dogs))]")
	same(t, after(math.MaxInt), after(2))
}

func TestPruningDropsWhatRareRulesLeaveUseless(t *testing.T) {
	bank := trees("(S (A a)) (S (A a)) (S (A b)) (S (B c)) (S (B d)) (S (C e) (C e))")
	same(t, rulesOf(must(grammar.Induce(bank, grammar.Options{MinCount: 2}))), []string{"S -> A [3]", `A -> "a" [2]`})
	_, err := grammar.Induce(bank, grammar.Options{MinCount: 3})
	wantError(t, err, "lower MinCount")
}

func TestDifferentRootsShareAStart(t *testing.T) {
	g := must(grammar.Induce(append(trees("(S a) (ROOT (S a)) (NP b)"), nil), grammar.Options{}))
	same(t, rulesOf(g), []string{"ROOT -> S [2]", "ROOT -> NP [1]", `S -> "a" [2]`, `NP -> "b" [1]`})
}

func TestInduceRefusesBadInput(t *testing.T) {
	good := trees("(S a)")
	cycle := tree.Phrase("S", nil)
	cycle.Children[0] = cycle
	for want, bad := range map[string]*tree.Tree{
		"tree 2: a phrase has no label": trees("( (S a))")[0],
		`tree 2: child 1 of "S" is nil`: tree.Phrase("S", nil),
		"both a word and children":      {Label: "S", Word: "a", Children: good},
		"nested deeper":                 cycle,
	} {
		_, err := grammar.Induce(append(good, bad), grammar.Options{})
		wantError(t, err, want)
		var b grammar.Builder
		if b.Add(bad) == nil || b.Add(good[0]) != nil {
			t.Fatalf("%s: Add disagrees with Induce", want)
		}
		same(t, rulesOf(must(b.Build(grammar.Options{Splits: 1}))), []string{`S -> "a" [1]`})
	}
	_, err := grammar.Induce(nil, grammar.Options{})
	wantError(t, err, "no trees")
	_, err = grammar.Induce(good, grammar.Options{Parents: -1})
	wantError(t, err, "negative")
	_, err = grammar.Induce(good, grammar.Options{Siblings: 1})
	wantError(t, err, "Markovize")
}

func TestBlend(t *testing.T) {
	a, b := read("S -> A\nA -> 'x' | 'y'"), read("S -> A B\nA -> 'x'\nB -> 'z'")
	g := must(grammar.Blend([]*grammar.Grammar{a, b}, []float64{3, 1}))
	checkNormalized(t, g)
	same(t, rulesOf(g), []string{"S -> A [3]", "S -> A B [1]", `A -> "x" [2.5]`, `A -> "y" [1.5]`, `B -> "z" [1]`})
	for want, weights := range map[string][]float64{"1 weights for 2": {1}, "finite": {1, math.NaN()}, "positive": {0, 0}} {
		_, err := grammar.Blend([]*grammar.Grammar{a, b}, weights)
		wantError(t, err, want)
	}
	_, err := grammar.Blend([]*grammar.Grammar{a, read("T -> 'x'")}, []float64{1, 1})
	wantError(t, err, "grammar 2 starts from T")
}
