package parse

import (
	"bytes"
	"context"
	"errors"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/internal/testenv"
)

func smallCorpus(t testing.TB) Corpus {
	words := strings.Fields("the dog slept .")
	return Corpus{
		Trees:   smallTreebank(t),
		Related: [][]*tree.Tree{{tree.Phrase("S", tree.Phrase("SUBJECT", tree.Leaf("PRON", "we")), tree.Leaf("VERB", "slept"))}},
		Tagged:  []Tagged{{Words: words, Tags: strings.Fields("DT NN VBD ."), Heads: []int{2, 3, 0, 3}}},
		Plain:   slices.Values(slices.Repeat([][]string{words}, 3)),
	}
}

func train(t testing.TB, corpus Corpus, options TrainOptions) *Parser {
	t.Helper()
	p, err := Train(t.Context(), corpus, rand.New(rand.NewPCG(1, 2)), options)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func saved(t testing.TB, p *Parser) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := p.Save(&file); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestTrainLearnsItsTreebank(t *testing.T) {
	var last [2]int
	p := train(t, smallCorpus(t), TrainOptions{Size: 32, Progress: func(done, total int) { last = [2]int{done, total} }})
	checkKnowsSmallTreebank(t, p)
	if last != [2]int{minSteps, minSteps} {
		t.Errorf("progress ended at %v", last)
	}
}

func TestTrainDoesNotDependOnCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	options := TrainOptions{Size: 16, Epochs: 5}
	one := saved(t, train(t, smallCorpus(t), options))
	runtime.GOMAXPROCS(4)
	if !bytes.Equal(one, saved(t, train(t, smallCorpus(t), options))) {
		t.Error("one core and four gave different models")
	}
}

func TestTrainOnOddShapes(t *testing.T) {
	word := tree.Leaf("NN", "word")
	long := tree.Phrase("S", slices.Repeat([]*tree.Tree{tree.Phrase("NP", word, word)}, maxWords)...)
	tall := word
	for range 2 * maxChain {
		tall = tree.Phrase("NP", tall)
	}
	many := slices.Repeat([]string{"word"}, 3*maxWords)
	for name, corpus := range map[string]Corpus{
		"one word":    {Trees: []*tree.Tree{word}, Plain: slices.Values([][]string{})},
		"long tree":   {Trees: []*tree.Tree{long}},
		"tall chain":  {Trees: []*tree.Tree{tall}},
		"long tagged": {Trees: []*tree.Tree{word}, Tagged: []Tagged{{}, {many, many, slices.Repeat([]int{1}, len(many))}}},
	} {
		t.Run(name, func(t *testing.T) {
			p, err := Load(bytes.NewReader(saved(t, train(t, corpus, TrainOptions{Size: 16, Epochs: 2}))))
			if err != nil {
				t.Fatal(err)
			}
			checkWellFormed(t, many[:5], p.Parse(many[:5]))
		})
	}
}

func TestTrainRefusesBadInput(t *testing.T) {
	trees, one := smallTreebank(t), []string{"a"}
	for want, test := range map[string]struct {
		Corpus
		TrainOptions
	}{
		"no tree with words":                   {Corpus: Corpus{Trees: []*tree.Tree{tree.Leaf("-NONE-", "*")}}},
		"tree 2: the tree is nil":              {Corpus: Corpus{Trees: []*tree.Tree{trees[0], nil}}},
		"tagged sentence 1: 0 tags for 1":      {Corpus: Corpus{Trees: trees, Tagged: []Tagged{{Words: one}}}},
		"tagged sentence 1: 2 heads for 1":     {Corpus: Corpus{Trees: trees, Tagged: []Tagged{{one, one, []int{0, 0}}}}},
		"tagged sentence 1: word 1 has head 2": {Corpus: Corpus{Trees: trees, Tagged: []Tagged{{one, one, []int{2}}}}},
		"size 100":                             {Corpus{Trees: trees}, TrainOptions{Size: 100}},
		"-1 epochs":                            {Corpus{Trees: trees}, TrainOptions{Epochs: -1}},
	} {
		if _, err := Train(t.Context(), test.Corpus, rand.New(rand.NewPCG(1, 2)), test.TrainOptions); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestTrainStopsWhenCancelled(t *testing.T) {
	testenv.CheckLeaks(t)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	steps := 0
	options := TrainOptions{Size: 16, Progress: func(done, _ int) { steps = done; cancel() }}
	if _, err := Train(ctx, smallCorpus(t), rand.New(rand.NewPCG(1, 2)), options); !errors.Is(err, context.Canceled) || steps != 1 {
		t.Errorf("got %v after %d steps", err, steps)
	}
}

// Nothing in the parser is particular to English.
func TestQualityJapanese(t *testing.T) {
	trees, err := tree.ReadAll(strings.NewReader(testenv.SharedText(t, "data/japanese/keyaki-sample.psd.gz")))
	if err != nil {
		t.Fatal(err)
	}
	var corpus Corpus
	var heldOut []*tree.Tree
	for i, published := range trees {
		if i/25%10 != 9 {
			corpus.Trees = append(corpus.Trees, published)
		} else if gold := published.Normalize(tree.NormalizeOptions{}); gold != nil {
			heldOut = append(heldOut, gold)
		}
	}
	p := train(t, corpus, TrainOptions{Size: 64, Epochs: 8})
	var score Score
	for _, gold := range heldOut {
		if err := score.Add(gold, p.Parse(gold.Words()).Tree); err != nil {
			t.Fatal(err)
		}
	}
	t.Logf("%d trees learned, %d held out: F1 %.1f, tagging %.1f", len(corpus.Trees), len(heldOut), 100*score.F1(), 100*score.Tagging())
	if score.F1() < 0.76 || score.Tagging() < 0.95 {
		t.Error("want F1 of 76 and tagging of 95, or more")
	}
}
