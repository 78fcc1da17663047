package grammar

import (
	"errors"
	"fmt"
	"iter"
	"math"
	"slices"

	"github.com/phraseloom/phraseloom/grammar/tree"
)

// An Annotator relabels trees by what it finds in all of them, and cuts them where one phrase may
// stand for another. A syntax.Annotation is one.
type Annotator interface {
	// Annotate yields fragments, each with the weight that its rules count for. Those labelled
	// [tree.Root] are sentences. A phrase without children is an open place, which any fragment with
	// its label may fill. Annotations that the trees' labels already have must be kept.
	Annotate(trees []*tree.Tree) iter.Seq2[*tree.Tree, float64]
}

// InduceFragments is [Induce] for fragments that are already cut, as an [Annotator] yields them. Those
// that take part in no whole sentence are left out.
func InduceFragments(fragments iter.Seq2[*tree.Tree, float64]) (*Grammar, error) {
	if fragments == nil {
		return nil, errors.New("the sequence of fragments is nil")
	}
	return fromFragments(fragments, 0)
}

func fromFragments(fragments iter.Seq2[*tree.Tree, float64], minCount int) (*Grammar, error) {
	b := Builder{openPlaces: true}
	root := b.nonterminal(tree.Root)
	var weights []float64
	for fragment, weight := range fragments {
		if !(weight >= 0) || math.IsInf(weight, 1) {
			return nil, fmt.Errorf("a fragment has the weight %v, which must be finite and not negative", weight)
		}
		b.nodes, b.treeEnds = b.nodes[:0], b.treeEnds[:0]
		if err := b.Add(fragment); err != nil {
			return nil, fmt.Errorf("a bad fragment: %w", err)
		}
		weights = append(weights, make([]float64, len(b.left)-len(weights))...)
		for _, r := range b.nodes {
			weights[r] += weight
		}
	}
	if !b.prune(root, weights, minCount) {
		return nil, fmt.Errorf("%w: the fragments make no whole sentence", ErrImpossible)
	}
	return compile(&b.ruleSet, root, weights)
}

// prune takes the weight from rules that have less than minCount or are useless, and reports
// whether any is left.
func (b *Builder) prune(start symbol, weights []float64, minCount int) bool {
	for r, weight := range weights {
		if weight < float64(minCount) {
			weights[r] = 0
		}
	}
	b.trim(start, weights)
	return len(weights) > 0 && slices.Max(weights) > 0
}
