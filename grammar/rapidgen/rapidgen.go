// Package rapidgen makes generators for [rapid] property tests, so that a test of text-handling code
// fails with a short sentence instead of a long and arbitrary one.
//
// The generators explore: like all of rapid's, they favour simple and extreme choices, and do not
// follow a grammar's weights. For a grammar's own distribution use [grammar.Grammar.Sampler].
package rapidgen

import (
	"cmp"
	"math"

	"pgregory.net/rapid"

	"github.com/phraseloom/phraseloom/grammar"
	"github.com/phraseloom/phraseloom/grammar/tree"
)

// defaultMaxWords is above most sentences of a treebank. Longer ones take longer to shrink.
const defaultMaxWords = 40

// Options adjusts the generators of trees and sentences.
type Options struct {
	// MaxWords bounds a sentence; 0 means 40. If the grammar has no sentence so short, the generator
	// gives its shortest ones.
	MaxWords int
}

// Sentences returns a generator of the words of the trees that [Trees] generates.
func Sentences(g *grammar.Grammar, options Options) *rapid.Generator[[]string] {
	return rapid.Map(Trees(g, options), (*tree.Tree).Words)
}

// Trees returns a generator of g's trees, which shrinks a failing one towards the fewest words.
// Making it takes time in proportion to g, so do that once, outside the property. The trees carry
// g's annotations, which [grammar.Restore] takes off.
func Trees(g *grammar.Grammar, options Options) *rapid.Generator[*tree.Tree] {
	maxWords := min(cmp.Or(options.MaxWords, defaultMaxWords), math.MaxInt32/choicesPerWord)
	m := newModel(g)
	return rapid.Custom(func(t *rapid.T) *tree.Tree {
		d := drawer{model: m, spareWords: max(maxWords-m.length(start), 0), spareChoices: choicesPerWord * max(maxWords, defaultMaxWords)}
		return m.fill(start, d.node(t, start))
	})
}

// A Composer makes a review from choices, as the Generator of package spec/reviews does. Each call
// of choose returns a number from 0 to n-1, where 0 should be the simplest choice.
type Composer[R any] interface {
	Compose(choose func(n int) int) R
}

// Reviews returns a generator of c's labelled reviews, which shrinks a failing one towards the
// simplest choices. It takes c through an interface, so that importing this package links no model.
func Reviews[R any](c Composer[R]) *rapid.Generator[R] {
	return rapid.Custom(func(t *rapid.T) R {
		drawBelow(t, 1) // rapid refuses a generator that draws nothing
		return c.Compose(func(n int) int { return drawBelow(t, n) })
	})
}

func drawBelow(t *rapid.T, n int) int { return int(rapid.UintMax(uint(n-1)).Draw(t, "choice")) }
