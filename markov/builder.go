package markov

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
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
	tape       tape
	scratch    []node
}

// A vocabulary numbers states in order of first appearance.
type vocabulary[S comparable] struct {
	index  map[S]ID
	states []S // by ID
}

func (v *vocabulary[S]) intern(state S) ID {
	id, ok := v.index[state]
	if !ok {
		if v.index == nil {
			v.index, v.states = map[S]ID{}, make([]S, firstState)
		}
		id = ID(len(v.states))
		v.index[state], v.states = id, append(v.states, state)
	}
	return id
}

// adopt interns the states of another vocabulary and returns what each of its IDs becomes.
func (v *vocabulary[S]) adopt(states []S) func(ID) ID {
	ids := []ID{0, Unknown, begin, End}
	for id := firstState; id < len(states); id++ {
		ids = append(ids, v.intern(states[id]))
	}
	return func(id ID) ID { return ids[id] }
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
	if len(sequence) == 0 || weight == 0 {
		return
	}
	ids := append(b.scratch[:0], node(begin))
	for _, state := range sequence {
		ids = append(ids, node(b.vocabulary.intern(state)))
	}
	b.scratch = append(ids, node(End))
	b.tape.add(weight, b.scratch...)
	b.compact()
}

func (b *Builder[S]) compact() {
	if order, err := checkOrder(b.order); err == nil {
		_ = b.tape.compact(context.Background(), order, len(b.vocabulary.states)) // fails only if cancelled
	}
}

// Merge adds what other has counted, and leaves other as it is. Merging shards in order gives
// the very chain that one builder would have built.
func (b *Builder[S]) Merge(other *Builder[S]) error {
	if mine, theirs := cmp.Or(b.order, 2), cmp.Or(other.order, 2); mine != theirs {
		return fmt.Errorf("cannot merge a builder of order %d into one of order %d", theirs, mine)
	}
	rename, copied := b.vocabulary.adopt(other.vocabulary.states), other.tape.clone()
	for _, block := range copied.blocks {
		for i, id := range block.ids {
			block.ids[i] = node(rename(ID(id)))
		}
		block.weights = slices.Clip(block.weights)
		b.tape.addBlock(block)
	}
	b.compact()
	return nil
}

// AddChain adds the counts of a chain, each times weight: this blends chains, or goes on training
// a loaded one. The chain's order must be at least the builder's.
func (b *Builder[S]) AddChain(c *Chain[S], weight float64) error {
	if err := checkWeight(weight); err != nil {
		return err
	}
	switch order := cmp.Or(b.order, 2); {
	case c.imported != nil:
		return errors.New("a chain from an ARPA file has no counts to add")
	case c.order < order:
		return fmt.Errorf("cannot add a chain of order %d to a builder of order %d", c.order, order)
	case weight > 0:
		b.tape.addTrie(c.trie, weight, b.vocabulary.adopt(c.states))
		b.compact()
	}
	return nil
}

// SortStates numbers the states seen so far in the order of compare. They are otherwise kept, and
// saved, in order of first appearance, which spells out the opening of the source; so sort them
// before building a chain whose source is private.
func (b *Builder[S]) SortStates(compare func(a, b S) int) {
	if len(b.vocabulary.states) == 0 {
		return
	}
	sorted, states := NewBuilder[S](b.order), slices.Clone(b.vocabulary.states)
	slices.SortStableFunc(states[firstState:], compare)
	sorted.vocabulary.adopt(states)
	_ = sorted.Merge(b) // the orders are equal
	*b = *sorted
}

// Build returns the chain of everything counted so far, in time linear in it. The builder can go
// on counting. If it has counted nothing, the error is [ErrEmpty].
func (b *Builder[S]) Build() (*Chain[S], error) {
	order, err := checkOrder(b.order)
	if err != nil {
		return nil, err
	}
	return build(context.Background(), b.tape.clone(), order, slices.Clip(b.vocabulary.states))
}

// build counts a tape, which it uses up.
func build[S comparable](ctx context.Context, t *tape, order int, states []S) (*Chain[S], error) {
	if len(states) <= firstState {
		return nil, ErrEmpty
	}
	counted, err := t.count(ctx, order, len(states))
	if err != nil {
		return nil, err
	}
	if !counted.usable() {
		return nil, fmt.Errorf("the weights multiply to counts that are all zero, or above %g", maxCount)
	}
	return newChain(states, counted, nil), nil
}
