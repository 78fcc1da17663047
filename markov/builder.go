package markov

import (
	"cmp"
	"context"
	"errors"
	"fmt"
)

// maxOrder is far above what smoothing can use for words, and leaves room for chains of letters.
const maxOrder = 16

// maxWeight keeps every sum of weights finite.
const maxWeight = 1e30

// ErrEmpty reports that there was no sequence to learn from.
var ErrEmpty = errors.New("nothing to learn from")

// A Builder counts sequences. Its zero value counts bigrams. One goroutine may use it at a time:
// to train in parallel, give each its own and merge them.
type Builder[S comparable] struct {
	order      int // zero means 2
	vocabulary vocabulary[S]
	corpus     corpus
	open       []node // the sequence that is being added
	compare    func(a, b S) int
}

// NewBuilder returns a builder of n-grams of the given length: 2 for bigrams (one state of
// context), 3 for trigrams, up to 16. Zero means 2. [Builder.Build] reports any other order.
func NewBuilder[S comparable](order int) *Builder[S] { return &Builder[S]{order: order} }

func checkOrder(order int) (int, error) {
	if order = cmp.Or(order, 2); order < 2 || order > maxOrder {
		return 0, fmt.Errorf("order %d is not from 2 (bigrams: one state of context) to %d", order, maxOrder)
	}
	return order, nil
}

func checkWeight(weight float64) error {
	if !(weight >= 0 && weight <= maxWeight) {
		return fmt.Errorf("weight %v is not a number from 0 to %g", weight, maxWeight)
	}
	return nil
}

// Add counts one sequence, such as a sentence. An empty one counts for nothing.
func (b *Builder[S]) Add(sequence []S) { b.add(sequence, 1) }

// AddWeighted counts a sequence as if it had been added weight times.
func (b *Builder[S]) AddWeighted(sequence []S, weight float64) error {
	if err := checkWeight(weight); err != nil {
		return err
	}
	b.add(sequence, weight)
	return nil
}

func (b *Builder[S]) add(sequence []S, weight float64) {
	if weight == 0 {
		return
	}
	for _, state := range sequence {
		b.open = append(b.open, node(b.vocabulary.intern(state)))
	}
	_ = b.endSequence(context.Background(), weight) // fails only if cancelled
}

// endSequence counts the open sequence, unless it is empty.
func (b *Builder[S]) endSequence(ctx context.Context, weight float64) error {
	if len(b.open) == 0 {
		return nil
	}
	b.corpus.addSequence(b.open, weight)
	b.open = b.open[:0]
	return b.compact(ctx)
}

func (b *Builder[S]) compact(ctx context.Context) error {
	if order, err := checkOrder(b.order); err == nil { // Build reports a bad order
		return b.corpus.compact(ctx, order, len(b.vocabulary.states))
	}
	return nil
}

// Merge adds what other has counted, and leaves other as it is. Merging shards in order gives
// the very chain that one builder would have built.
func (b *Builder[S]) Merge(other *Builder[S]) error {
	if other == nil {
		return errors.New("the builder to merge is nil")
	}
	if mine, theirs := cmp.Or(b.order, 2), cmp.Or(other.order, 2); mine != theirs {
		return fmt.Errorf("cannot merge a builder of order %d into one of order %d", theirs, mine)
	}
	copied := other.corpus.clone()
	copied.rename(b.vocabulary.adopt(other.vocabulary.states))
	b.corpus.blocks = append(b.corpus.blocks, copied.blocks...)
	b.corpus.length += copied.length
	return b.compact(context.Background())
}

// AddChain adds the counts of a chain, each times weight: this blends chains, or goes on training
// a loaded one. The chain's order must be at least the builder's.
func (b *Builder[S]) AddChain(c *Chain[S], weight float64) error {
	if err := cmp.Or(c.check(), checkWeight(weight)); err != nil {
		return err
	}
	switch order := cmp.Or(b.order, 2); {
	case c.imported != nil:
		return errors.New("a chain from an ARPA file has no counts to add")
	case c.order < order:
		return fmt.Errorf("cannot add a chain of order %d to a builder of order %d", c.order, order)
	case weight > 0:
		b.corpus.addTrie(c.trie, weight, b.vocabulary.adopt(c.states))
	}
	return b.compact(context.Background())
}

// SortStates chooses the order in which a chain that is built from now on lists and saves its
// states. Without it, they are in an order that depends only on their values.
func (b *Builder[S]) SortStates(compare func(a, b S) int) { b.compare = compare }

// Build returns the chain of everything counted so far, in time linear in it. The builder can go
// on counting. If it has counted nothing, the error is [ErrEmpty].
func (b *Builder[S]) Build() (*Chain[S], error) {
	copied := *b
	copied.corpus = b.corpus.clone()
	return copied.build(context.Background())
}

// build uses the builder up.
func (b *Builder[S]) build(ctx context.Context) (*Chain[S], error) {
	order, err := checkOrder(b.order)
	if err != nil {
		return nil, err
	}
	if len(b.vocabulary.states) == 0 {
		return nil, ErrEmpty
	}
	states, renamed := sortStates(b.vocabulary.states, b.compare)
	b.vocabulary = vocabulary[S]{} // the collector may have it before the peak of memory
	b.corpus.rename(renamed)
	counted, err := b.corpus.count(ctx, order, len(states))
	if err != nil {
		return nil, err
	}
	if !counted.usable() {
		return nil, fmt.Errorf("the weights multiply to counts that are all zero, or above %g", maxCount)
	}
	return newChain(states, counted, nil), nil
}
