package grammar_test

import (
	"context"
	"errors"
	"math"
	"slices"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"github.com/phraseloom/phraseloom/grammar"
	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/internal/testenv"
)

// checkDistribution draws trees, and compares their frequencies with those of the enumerated trees
// that are allowed. The trees past the enumeration are allowed for as slack.
func checkDistribution(t failer, g *grammar.Grammar, s *grammar.Sampler, allowed func(*tree.Tree) bool) {
	const draws, listed = 2000, 400
	want, total, rest, n := map[string]float64{}, 0.0, 1.0, 0
	for tr, logProb := range g.Enumerate() {
		if rest -= math.Exp(logProb); allowed(tr) {
			want[tr.String()] = math.Exp(logProb)
			total += math.Exp(logProb)
		}
		if n++; n == listed || rest < 1e-9 {
			break
		}
	}
	got, rng, among := map[string]float64{}, seeded(1), 0.0
	var buf grammar.TreeBuffer
	for range draws {
		tr := s.TreeInto(&buf, rng)
		if !allowed(tr) {
			t.Fatalf("drew %v, which breaks the constraints", tr)
		}
		if text := tr.String(); want[text] > 0 {
			got[text]++
			among++
		}
	}
	far := func(count, mean float64) bool { return math.Abs(count-mean) > 6*math.Sqrt(mean)+6 }
	if least := draws * total / (total + rest); among < least && far(among, least) {
		t.Fatalf("%v draws were among the most probable trees, want at least %.0f", among, least)
	}
	for text, p := range want {
		if mean := among * p / total; far(got[text], mean) {
			t.Fatalf("drew %s %v times, want about %.1f", text, got[text], mean)
		}
	}
}

func TestConstrainedDistributionMatchesEnumeration(t *testing.T) {
	symbols := []grammar.Symbol{grammar.Word("a"), grammar.Word("b"), grammar.Nonterminal("A"), grammar.Nonterminal("S")}
	rapid.Check(t, func(t *rapid.T) {
		g := abGrammars.Draw(t, "grammar")
		lengths := map[string]int{"a": 1, "b": rapid.IntRange(0, 2).Draw(t, "length of b")}
		c := grammar.Constraints{
			MinLength:   rapid.IntRange(0, 3).Draw(t, "min"),
			Length:      func(word string) int { return lengths[word] },
			RequireFrom: rapid.SliceOfN(rapid.SliceOfN(rapid.SampledFrom(symbols), 1, 2), 0, 3).Draw(t, "required"),
		}
		c.MaxLength = rapid.IntRange(max(c.MinLength, 1), 5).Draw(t, "max")
		allowed := func(tr *tree.Tree) bool {
			length, has := 0, []grammar.Symbol{}
			for node := range tr.All() {
				length += lengths[node.Word]
				has = append(has, grammar.Word(node.Word), grammar.Nonterminal(node.Label))
			}
			unmet := func(set []grammar.Symbol) bool {
				return !slices.ContainsFunc(set, func(s grammar.Symbol) bool { return slices.Contains(has, s) })
			}
			return c.MinLength <= length && length <= c.MaxLength && !slices.ContainsFunc(c.RequireFrom, unmet)
		}
		s, err := g.Constrain(context.Background(), c)
		if err == nil {
			checkDistribution(t, g, s, allowed)
			return
		}
		n := 0
		for tr := range g.Enumerate() {
			if allowed(tr) || !errors.Is(err, grammar.ErrImpossible) {
				t.Fatalf("got %v, with the tree %v", err, tr)
			}
			if n++; n == 300 {
				break
			}
		}
	})
}

func TestConstrainLongAndImprobableSentences(t *testing.T) {
	g := read("S -> 'a' S [0.0003] | 'b' S [0.0001] | 'z' [0.9996]")
	s := must(g.Constrain(t.Context(), grammar.Constraints{MinLength: 900, MaxLength: 1000, Require: []string{"b"}}))
	text := string(s.AppendText(nil, seeded(1)))
	if words, b := strings.Count(text, " ")+1, strings.Count(text, "b"); words != 900 || b < 170 || b > 280 {
		t.Errorf("%d words, %d of them b; want 900 and about a quarter", words, b)
	}
}

func TestConstrainFindsAnnotatedSymbols(t *testing.T) {
	g := must(grammar.Induce(trees("(S (NP (N a)) (VP (V b))) (S (NP (N a)) (VP (V b) (PP (P c))))"), grammar.Options{Parents: 2}))
	s := must(g.Constrain(t.Context(), grammar.Constraints{RequireFrom: [][]grammar.Symbol{{grammar.Nonterminal("PP")}}}))
	for seed := range uint64(20) {
		same(t, s.AppendWords(nil, seeded(seed)), []string{"a", "b", "c"})
	}
}

func TestConstrainNamesTheFault(t *testing.T) {
	g := read("S -> 'a' | 'b' | 'c' 'c' 'c'")
	for want, c := range map[string]grammar.Constraints{
		`does not have "d"`:                          {Require: []string{"d"}},
		"none has a length from 2 to 2":              {MinLength: 2, MaxLength: 2},
		`none with a length from 0 to 2 has "c"`:     {MaxLength: 2, Require: []string{"a", "c"}},
		`has all of ["a" "b"]`:                       {Require: []string{"a", "b"}},
		"from 3 to 2 are not a range":                {MinLength: 3, MaxLength: 2},
		"from -1 to 99 are not a range":              {MinLength: -1},
		"past the limit of 1000":                     {MinLength: math.MaxInt},
		"7 requirements are past the limit of 6":     {Require: make([]string, 7)},
		"a list in RequireFrom is empty":             {RequireFrom: [][]grammar.Symbol{nil}},
		`the length of "a" is negative`:              {Length: func(string) int { return -1 }},
		"none has a length from 0 to 100; widen the": {Length: func(string) int { return math.MaxInt }},
	} {
		_, err := g.Constrain(t.Context(), c)
		wantError(t, err, want)
	}
	_, err := read("S -> S [0.999999999] | 'a' [0.000000001]").Constrain(t.Context(), grammar.Constraints{})
	wantError(t, err, "cycle")
}

func TestLongCallsStopWhenCancelled(t *testing.T) {
	testenv.CheckLeaks(t)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	g := read("S -> S S | 'a'")
	_, constrainErr := g.Constrain(ctx, grammar.Constraints{})
	_, _, parseErr := g.Parse(ctx, []string{"a", "a"})
	_, scoreErr := g.SentenceLogProb(ctx, []string{"a", "a"})
	for call, err := range map[string]error{"Constrain": constrainErr, "Parse": parseErr, "SentenceLogProb": scoreErr} {
		if !errors.Is(err, context.Canceled) {
			t.Errorf("%s: got %v, want cancellation", call, err)
		}
	}
}

func TestGoroutinesShareAGrammar(t *testing.T) {
	g := must(grammar.LoadFile("testdata/v1.model"))
	s := must(g.Constrain(t.Context(), grammar.Constraints{MinLength: 5, MaxLength: 12, Require: []string{"pool"}}))
	results := make([][]float64, 8)
	var group sync.WaitGroup
	for i := range results {
		group.Go(func() {
			for rng := seeded(1); len(results[i]) < 100; {
				words := s.AppendWords(nil, rng)
				_, best, _ := g.Parse(t.Context(), words)
				results[i] = append(results[i], best, must(g.SentenceLogProb(t.Context(), words)), g.TreeLogProb(g.Sampler().Tree(rng)))
			}
		})
	}
	group.Wait()
	for _, result := range results {
		same(t, result, results[0])
	}
}
