package grammar_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/phraseloom/phraseloom/grammar"
)

// scoreByDefinition iterates the equations that define a sentence's score until nothing changes.
func scoreByDefinition(g *grammar.Grammar, words []string, combine func(a, b float64) float64) float64 {
	type span struct {
		symbol     grammar.Symbol
		start, end int
	}
	scores := map[span]float64{}
	for i, word := range words {
		scores[span{grammar.Word(word), i, i + 1}] = 1
	}
	var sequence func(right []grammar.Symbol, start, end int) float64
	sequence = func(right []grammar.Symbol, start, end int) (total float64) {
		if len(right) == 0 && start == end {
			return 1
		}
		for mid := start; mid <= end && len(right) > 0; mid++ {
			if first := scores[span{right[0], start, mid}]; first > 0 {
				total = combine(total, first*sequence(right[1:], mid, end))
			}
		}
		return total
	}
	for start := len(words); start >= 0; start-- {
		for end := start; end <= len(words); end++ {
			for changed := true; changed; {
				next := map[span]float64{}
				for rule, p := range g.Rules() {
					key := span{grammar.Nonterminal(rule.Left), start, end}
					next[key] = combine(next[key], p*sequence(rule.Right, start, end))
				}
				changed = false
				for key, score := range next {
					changed, scores[key] = changed || score > scores[key]*(1+1e-13), score
				}
			}
		}
	}
	return math.Log(scores[span{grammar.Nonterminal(g.Start()), 0, len(words)}])
}

func TestScoresMatchTheirDefinitions(t *testing.T) {
	ctx := context.Background()
	rapid.Check(t, func(t *rapid.T) {
		g := abGrammars.Draw(t, "grammar")
		for _, words := range sentences([]string{"a", "b"}, 3) {
			sum := scoreByDefinition(g, words, func(a, b float64) float64 { return a + b })
			if got := must(g.SentenceLogProb(ctx, words)); !near(got, sum) {
				t.Fatalf("%v: inside %v, want %v", words, got, sum)
			}
			best := scoreByDefinition(g, words, math.Max)
			tr, got, err := g.Parse(ctx, words)
			if !near(got, best) || errors.Is(err, grammar.ErrNoParse) != math.IsInf(best, -1) {
				t.Fatalf("%v: best %v, %v; want %v", words, got, err, best)
			}
			if err == nil && (!slices.Equal(tr.Words(), words) || !near(g.TreeLogProb(tr), best)) {
				t.Fatalf("%v: the parse %v scores %v, want %v", words, tr, g.TreeLogProb(tr), best)
			}
		}
	})
}

func TestEnumerationIsOrderedAndDistinct(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := abGrammars.Draw(t, "grammar")
		seen, last := map[string]bool{}, 0.0
		for tr, logProb := range g.Enumerate() {
			if seen[tr.String()] || logProb > last || !near(g.TreeLogProb(tr), logProb) {
				t.Fatalf("%v came with %v after %v, and scores %v", tr, logProb, last, g.TreeLogProb(tr))
			}
			if seen[tr.String()], last = true, logProb; len(seen) == 100 {
				break
			}
		}
		for rng, n := seeded(1), 0; n < 100; n++ {
			if tr := g.Sampler().Tree(rng); g.TreeLogProb(tr) > last+1e-9 && !seen[tr.String()] {
				t.Fatalf("%v was skipped", tr)
			}
		}
	})
}

func TestEnumerationOfAFiniteGrammarSumsToOne(t *testing.T) {
	total, n := 0.0, 0
	for _, logProb := range read("S -> A A 'x' | A\nA -> 'a' | 'b' 'c' |").Enumerate() {
		total, n = total+math.Exp(logProb), n+1
	}
	if n != 12 || !near(total, 1) {
		t.Errorf("%d trees of total probability %v, want 12 and 1", n, total)
	}
}

func TestPlainTreeScoresTheSumOfItsRefinements(t *testing.T) {
	g := read(`S -> A^1 S^>A [0.5] | A^2 A^1 A^1 [0.25] | A^1 [0.25]
		S^>A -> A^1 S^>A [0.5] | A^2 [0.5]
		A^1 -> 'a' [0.5] | 'b' [0.5]
		A^2 -> 'a' [1]`)
	want := 0.5*0.5*(0.5*0.5*0.5) + 0.25*0.5*0.5
	if got := math.Exp(g.TreeLogProb(trees("(S (A a) (A a) (A a))")[0])); !near(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	for _, tr := range append(trees("(S (A c)) (T (A a)) (S (S (A a))) (S (A^2 a)) (S)"), nil) {
		if got := g.TreeLogProb(tr); !math.IsInf(got, -1) {
			t.Errorf("%v scores %v, want -Inf", tr, got)
		}
	}
}

func TestLongSentenceDoesNotUnderflow(t *testing.T) {
	g, words := read("S -> 'a' S [0.001] | 'a' [0.999]"), slices.Repeat([]string{"a"}, 300)
	want := 299*math.Log(0.001) + math.Log(0.999)
	_, best, err := g.Parse(t.Context(), words)
	if inside := must(g.SentenceLogProb(t.Context(), words)); err != nil || !near(best, want) || !near(inside, want) {
		t.Errorf("best %v (%v) and inside %v, want %v", best, err, inside, want)
	}
}

func TestTooMuchWorkIsRefusedBeforeItIsDone(t *testing.T) {
	const symbols = 30
	var text strings.Builder
	for i := range symbols {
		for j := range symbols {
			fmt.Fprintf(&text, "N%d -> N%d N%d\n", i, i, j)
		}
		fmt.Fprintf(&text, "N%d -> 'a'\n", i)
	}
	g, words := read(text.String()), slices.Repeat([]string{"a"}, 500)
	ctx := &countingContext{Context: t.Context()}
	_, err := g.SentenceLogProb(ctx, words)
	wantError(t, err, "too long for this grammar")
	_, _, err = g.Parse(ctx, words)
	wantError(t, err, "too long for this grammar")
	if ctx.asked > 1000 { // once for each of the 125,250 spans
		t.Errorf("%d spans were parsed first", ctx.asked)
	}
	if _, err := g.SentenceLogProb(ctx, words[:30]); err != nil {
		t.Error(err)
	}
}

type countingContext struct {
	context.Context
	asked int
}

func (c *countingContext) Err() error {
	c.asked++
	return c.Context.Err()
}

func TestParseNamesTheFault(t *testing.T) {
	g := read("S -> 'a' 'a'")
	_, _, err := g.Parse(t.Context(), []string{"a", "b"})
	wantError(t, err, `lacks word 2, "b"`)
	_, err = g.SentenceLogProb(t.Context(), make([]string, 501))
	wantError(t, err, "limit of 500")
	_, err = read("S -> S [0.999999999] | 'a' [0.000000001]").SentenceLogProb(t.Context(), []string{"a"})
	wantError(t, err, "cycle")
}
