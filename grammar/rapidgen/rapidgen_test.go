package rapidgen_test

import (
	"math"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/phraseloom/phraseloom/grammar"
	"github.com/phraseloom/phraseloom/grammar/rapidgen"
)

func TestTreesBelongToTheGrammar(t *testing.T) {
	grammars := []*grammar.Grammar{smallEnglish(t)}
	for _, text := range []string{
		"S -> 'a'",
		"S -> S S S | S | 'a' |",
		"S -> '(' S ')' S | A\nA -> S | 'a' 'b' 'c' |",
		"S -> A A A A\nA -> 'a' 'a' | 'b' A",
	} {
		g, err := grammar.ReadNLTK(strings.NewReader(text))
		if err != nil {
			t.Fatal(err)
		}
		grammars = append(grammars, g)
	}
	for _, g := range grammars {
		_, lengths := g.Alternatives(g.Start())
		rapid.Check(t, func(t *rapid.T) {
			maxWords := rapid.IntRange(1, 12).Draw(t, "MaxWords")
			tr := rapidgen.Trees(g, rapidgen.Options{MaxWords: maxWords}).Draw(t, "tree")
			if tr.Label != g.Start() || math.IsInf(g.TreeLogProb(tr), -1) || len(tr.Words()) > max(maxWords, lengths[0]) {
				t.Fatalf("drew %v", tr)
			}
		})
	}
}

func TestSentencesCoverTheGrammar(t *testing.T) {
	g := smallEnglish(t)
	sentences := rapidgen.Sentences(g, rapidgen.Options{})
	var group sync.WaitGroup
	for range 4 { // they share the generator
		group.Go(func() {
			seen, longest := map[string]bool{}, 0
			for seed := range 100 {
				words := sentences.Example(seed)
				longest = max(longest, len(words))
				for _, word := range words {
					seen[word] = true
				}
			}
			if len(seen) != len(g.Words()) || longest < 30 {
				t.Errorf("%d of %d words, and at most %d in a sentence", len(seen), len(g.Words()), longest)
			}
		})
	}
	group.Wait()
}

type composerFunc func(choose func(int) int) []string

func (f composerFunc) Compose(choose func(int) int) []string { return f(choose) }

func TestReviewsShrink(t *testing.T) {
	reviews := rapidgen.Reviews(composerFunc(func(choose func(int) int) (words []string) {
		for choose(4) > 0 {
			words = append(words, []string{"clean", "small", "noisy"}[choose(3)])
		}
		return words
	}))
	got, _ := shrunk(t, 1, reviews, has("noisy"))
	if diff := cmp.Diff([]string{"noisy"}, got); diff != "" {
		t.Error(diff)
	}
	if fixed := rapidgen.Reviews(composerFunc(func(func(int) int) []string { return []string{"fine"} })).Example(1); len(fixed) != 1 {
		t.Errorf("a composer without choices gave %q", fixed)
	}
}
