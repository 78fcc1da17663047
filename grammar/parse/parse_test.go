package parse

import (
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/internal/testenv"
)

func smallTreebank(t testing.TB) []*tree.Tree {
	t.Helper()
	f, err := os.Open("testdata/small.ptb")
	if err != nil {
		t.Fatal(err)
	}
	defer f.Close()
	trees, err := tree.ReadAll(f)
	if err != nil {
		t.Fatal(err)
	}
	return trees
}

// smallParser loads a model of size 16 that the first release trained on testdata/small.ptb.
func smallParser(t testing.TB) *Parser {
	t.Helper()
	p, err := LoadFile("testdata/v1.model")
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func checkKnowsSmallTreebank(t *testing.T, p *Parser) {
	t.Helper()
	for _, gold := range smallTreebank(t) {
		bare := gold.Normalize(tree.NormalizeOptions{})
		result := p.Parse(bare.Words())
		if want, got := gold.Normalize(tree.NormalizeOptions{KeepFunctionTags: true}), result.WithFunctionTags(); !cmp.Equal(want, got) {
			t.Errorf("with function tags:\n got %v\nwant %v", got, want)
		}
		if !cmp.Equal(bare, result.Tree) {
			t.Errorf("bare:\n got %v\nwant %v", result.Tree, bare)
		}
	}
}

func checkWellFormed(t rapid.TB, words []string, result Result) {
	t.Helper()
	if diff := cmp.Diff(words, result.Tree.Words(), cmpopts.EquateEmpty()); diff != "" {
		t.Fatalf("words (-given +parsed):\n%s", diff)
	}
	if result.Tree.Label != tree.Root || !(0 <= result.Confidence && result.Confidence <= 1) {
		t.Fatalf("got %v with confidence %v", result.Tree, result.Confidence)
	}
}

var anySentence = rapid.SliceOfN(rapid.OneOf(
	rapid.SampledFrom(strings.Fields("the a old dog cat saw slept on we . , ; ( \xff 😀 “")),
	rapid.StringN(1, 6, -1),
), 0, 2*maxWords)

func TestStreamKeepsEveryWordAndMatchesParse(t *testing.T) {
	p := smallParser(t)
	rapid.Check(t, func(t *rapid.T) {
		sentences := rapid.SliceOfN(anySentence, 0, 8).Draw(t, "sentences")
		n := 0
		for got, err := range p.ParseAll(context.Background(), slices.Values(sentences), Options{}) {
			if err != nil {
				t.Fatal(err)
			}
			checkWellFormed(t, sentences[n], got)
			if want := p.Parse(sentences[n]); got.Confidence != want.Confidence || got.Tree.String() != want.Tree.String() {
				t.Fatalf("sentence %d is %v in a stream and %v alone", n, got, want)
			}
			n++
		}
		if n != len(sentences) {
			t.Fatalf("%d results for %d sentences", n, len(sentences))
		}
	})
}

func TestLongSentenceIsCutAtPunctuation(t *testing.T) {
	clause := strings.Fields("the dog saw a cat on the bed ;")
	words := slices.Repeat(clause, 1200)
	for _, piece := range cutUp(words) {
		if len(piece) > maxWords || len(piece)%len(clause) != 0 {
			t.Fatalf("a piece has %d words", len(piece))
		}
	}
	result := smallParser(t).Parse(words)
	checkWellFormed(t, words, result)
	if result.Confidence > 0.5 {
		t.Errorf("confidence is %v", result.Confidence)
	}
}

func TestAnEmptyStringIsNoWord(t *testing.T) {
	words := []string{"", "a", "", "b"}
	if got := smallParser(t).Parse(words).Tree; got.String() != smallParser(t).Parse([]string{"a", "b"}).Tree.String() || words[1] != "a" {
		t.Errorf("got %v, and the words became %q", got, words)
	}
}

func TestNilIsAnError(t *testing.T) {
	whole, broken := tree.Phrase("S", tree.Leaf("NN", "a")), tree.Phrase("S", tree.Leaf("NN", "a"), nil)
	_, noRNG := Train(t.Context(), Corpus{Trees: []*tree.Tree{whole}}, nil, TrainOptions{})
	_, nilChild := Train(t.Context(), Corpus{Trees: []*tree.Tree{broken}}, rand.New(rand.NewPCG(1, 1)), TrainOptions{})
	for i, err := range []error{noRNG, nilChild, new(Score).Add(nil, nil), new(Score).Add(whole, broken)} {
		if err == nil || !strings.Contains(err.Error(), "is nil") {
			t.Errorf("call %d: got %v", i, err)
		}
	}
}

func TestNoWords(t *testing.T) {
	if got := smallParser(t).Parse(nil); got.Tree.String() != "(ROOT)" || got.Confidence != 0 {
		t.Errorf("got %v with confidence %v", got.Tree, got.Confidence)
	}
}

// numbered yields sentences whose length tells their place, from a slice that it reuses.
func numbered(count int) func(func([]string) bool) {
	return func(yield func([]string) bool) {
		words := make([]string, 7)
		for i := range count {
			for j := range words {
				words[j] = "abcdefg"[i%7:]
			}
			if !yield(words[i%7:]) {
				return
			}
		}
	}
}

func TestStreamsShareAParserAndKeepOrder(t *testing.T) {
	const count = groupWords
	p := smallParser(t)
	var wg sync.WaitGroup
	for range 2 {
		wg.Go(func() {
			var calls [][2]int
			i := 0
			options := Options{Progress: func(done, total int) { calls = append(calls, [2]int{done, total}) }}
			for result, err := range p.ParseAll(t.Context(), numbered(count), options) {
				if err != nil || !slices.Equal(result.Tree.Words(), slices.Repeat([]string{"abcdefg"[i%7:]}, 7-i%7)) {
					t.Errorf("result %d is %v, %v", i, result.Tree, err)
					return
				}
				i++
			}
			if i != count || len(calls) < 4 || calls[0][1] != 0 || calls[len(calls)-1] != [2]int{count, count} {
				t.Errorf("%d results, with progress %v", i, calls)
			}
		})
	}
	wg.Wait()
}

func TestStoppingAStreamLeavesNoGoroutine(t *testing.T) {
	testenv.CheckLeaks(t)
	p := smallParser(t)
	p.ParseAll(t.Context(), numbered(1<<30), Options{})(func(Result, error) bool { return false })
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var errs []error
	for _, err := range p.ParseAll(ctx, numbered(1<<30), Options{}) {
		errs = append(errs, err)
		cancel()
	}
	if len(errs) != 2 || errs[0] != nil || !errors.Is(errs[1], context.Canceled) {
		t.Errorf("got %v, want a result and then the cancellation", errs)
	}
}

func TestSpellingsFoldTogether(t *testing.T) {
	for _, pair := range [][2]string{
		{"N’T", "n't"}, {"“", "''"}, {"1984", "2001"}, {"—", "--"}, {"😀", ":)"}, {"cafe\u0301", "café"},
		{"one@example.com", "two@example.org"}, {"https://example.com/a", "www.example.org"},
	} {
		if a, b := fold(pair[0]), fold(pair[1]); a != b {
			t.Errorf("%q folds to %q, but %q to %q", pair[0], a, pair[1], b)
		}
	}
}

func TestScore(t *testing.T) {
	parse := func(text string) *tree.Tree {
		parsed, err := tree.Parse(text)
		if err != nil {
			t.Fatal(err)
		}
		return parsed
	}
	gold := parse("(ROOT (S (NP-SBJ (NML (NN a)) (NN b)) (VP (VB c) (PRT (RP d))) (. .)))")
	var got Score
	if err := got.Add(gold, parse("(ROOT (S (NP (NN a)) (NP (NN b)) (VP (VP (VB c) (ADVP (RB d)) (NN .)))))")); err != nil {
		t.Fatal(err)
	}
	if want := (Score{Wanted: 4, Found: 6, Right: 3, Words: 4, RightTags: 3}); got != want || got.F1() != 0.6 || got.Tagging() != 0.75 {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if got.Add(gold, parse("(ROOT (NN a))")) == nil {
		t.Error("trees with different numbers of words were compared")
	}
}
