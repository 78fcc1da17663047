// Package grammartest checks implementations of the interfaces that package grammar takes. Each
// function returns the first breach of the contract that it finds. Run them with -race, since each
// also uses its subject from two goroutines.
package grammartest

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/phraseloom/phraseloom/grammar"
	"github.com/phraseloom/phraseloom/grammar/tree"
)

func inParallel(check func() error) error {
	var group errgroup.Group
	group.Go(check)
	group.Go(check)
	return group.Wait()
}

// TestFiller checks that f takes words that it has never seen, gives one word of each class and never
// one of weight zero, follows weights, and draws alike from equal random numbers.
func TestFiller[C any](f grammar.Filler[C]) error {
	const draws, heavy = 200, 1e9
	words := [][]string{{"the"}, {"zorbl", "quexl"}, {"is", "was", "flurm"}, {"blick", "dax"}}
	weights := [][]float64{{1}, {1, heavy}, {1, 0, 1}, {1, 1}}
	classes := make([]C, len(words))
	for i := range words {
		var err error
		if classes[i], err = f.Weighted(slices.Clone(words[i]), slices.Clone(weights[i])); err != nil {
			return fmt.Errorf("preparing %q: %w", words[i], err)
		}
	}
	return inParallel(func() error {
		for seed := range uint64(draws) {
			got, err := f.Fill(rand.New(rand.NewPCG(seed, 0)), classes)
			if err != nil || len(got) != len(words) {
				return errors.Join(fmt.Errorf("filling %d classes gave %q", len(words), got), err)
			}
			got = slices.Clone(got)
			for i, word := range got {
				if at := slices.Index(words[i], word); at < 0 || weights[i][at] < slices.Max(weights[i]) {
					return fmt.Errorf("drew %q from the class %q with weights %v", word, words[i], weights[i])
				}
			}
			if again, _ := f.Fill(rand.New(rand.NewPCG(seed, 0)), classes); !slices.Equal(got, again) {
				return fmt.Errorf("equal random numbers gave %q and %q", got, again)
			}
		}
		return nil
	})
}

const samples = `
	(ROOT (S (NP (DT the) (NN café)) (VP (VBD was) (RB n't) (ADJP (JJ open))) (. .)))
	(ROOT (S (NP (PRP we)) (VP (VBD had) (NP (DT a) (JJ awful) (NN battery_life))) (. !)))
	(ROOT (S (NP (DT the) (NN café)) (VP (VBD had) (NP (DT a) (NN garden))) (. .)))
	(ROOT (NP (JJ great) (, ,) (JJ quiet) (NNS rooms)))`

func sampleTrees() []*tree.Tree {
	trees, _ := tree.ReadAll(strings.NewReader(samples)) // a constant
	for _, t := range trees {
		for _, leaf := range t.Leaves() {
			leaf.Word = strings.ReplaceAll(leaf.Word, "_", " ")
		}
	}
	return trees
}

// TestRealizer checks that r leaves a tree as it was, and gives a span for each leaf, in order, that
// holds the leaf's word if that is a noun or an adjective already in its form.
func TestRealizer(r grammar.Realizer) error {
	return inParallel(func() error {
		for _, t := range sampleTrees() {
			before := t.String()
			text, spans, err := r.Realize(t)
			if err != nil || len(spans) != len(t.Leaves()) || t.String() != before {
				return errors.Join(fmt.Errorf("realizing %s gave %d spans, and left it as %s", before, len(spans), t), err)
			}
			rest := grammar.Span{End: len(text)}
			for i, leaf := range t.Leaves() {
				isContent := strings.HasPrefix(leaf.Label, "NN") || leaf.Label == "JJ"
				if !spans[i].Within(rest) || isContent && !strings.EqualFold(spans[i].Of(text), leaf.Word) {
					return fmt.Errorf("the span %v of %q is not that of %v", spans[i], text, leaf)
				}
				rest.Start = spans[i].End
			}
		}
		return nil
	})
}

// TestFilter checks that f allows and refuses the given texts, every time, and that it has an answer
// for odd ones.
func TestFilter(f grammar.Filter, allowed, refused []string) error {
	return inParallel(func() error {
		for _, text := range []string{"", "…", "\xff", strings.Repeat("so ", 300)} {
			if first := f.Allows(text); f.Allows(text) != first {
				return fmt.Errorf("the answer for %.20q changed", text)
			}
		}
		for i, text := range slices.Concat(allowed, refused) {
			if want := i < len(allowed); f.Allows(text) != want {
				return fmt.Errorf("Allows(%q) is not %v", text, want)
			}
		}
		return nil
	})
}

// TestAnnotator checks that a leaves the trees as they were, gives valid weights, stops when it is
// told to, and keeps slots threaded.
func TestAnnotator(a grammar.Annotator) error {
	return inParallel(func() error {
		trees := sampleTrees()
		trees[0].Leaves()[4].Word = grammar.Slot("opinion")
		before := fmt.Sprint(trees)
		for fragment, weight := range a.Annotate(trees) {
			if !(weight >= 0) || math.IsInf(weight, 1) {
				return fmt.Errorf("%v has the weight %v", fragment, weight)
			}
		}
		for range a.Annotate(trees) {
			break
		}
		if after := fmt.Sprint(trees); after != before {
			return fmt.Errorf("the trees became %s", after)
		}
		g, err := grammar.Induce(trees, grammar.Options{Thread: true, Annotator: a})
		if err != nil {
			return err
		}
		generator, err := grammar.NewGenerator(context.Background(), g, grammar.GeneratorOptions{})
		if err == nil {
			_, _, err = generator.Write(rand.New(rand.NewPCG(1, 1)), map[string]string{"opinion": "shut"})
		}
		return err
	})
}
