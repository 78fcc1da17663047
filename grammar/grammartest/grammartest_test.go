package grammartest_test

import (
	"iter"
	"math/rand/v2"
	"testing"

	"github.com/phraseloom/phraseloom/grammar"
	"github.com/phraseloom/phraseloom/grammar/grammartest"
	"github.com/phraseloom/phraseloom/grammar/tree"
)

// careless breaks every contract in a way that still runs.
type careless struct{}

func (careless) Weighted(words []string, _ []float64) ([]string, error) { return words, nil }

func (careless) Fill(_ *rand.Rand, classes [][]string) (words []string, err error) {
	for _, class := range classes {
		words = append(words, class[0])
	}
	return words, nil
}

func (careless) Realize(t *tree.Tree) (string, []grammar.Span, error) {
	return "text", make([]grammar.Span, len(t.Leaves())), nil
}

func (careless) Allows(string) bool { return true }

func (careless) Annotate(trees []*tree.Tree) iter.Seq2[*tree.Tree, float64] {
	return func(yield func(*tree.Tree, float64) bool) {
		for _, t := range trees {
			if !yield(grammar.Restore(t), 1) {
				return
			}
		}
	}
}

func TestBreachesAreFound(t *testing.T) {
	for name, err := range map[string]error{
		"filler": grammartest.TestFiller(careless{}), "realizer": grammartest.TestRealizer(careless{}),
		"filter": grammartest.TestFilter(careless{}, nil, []string{"no"}), "annotator": grammartest.TestAnnotator(careless{}),
	} {
		if err == nil {
			t.Errorf("a careless %s passed", name)
		}
	}
}
