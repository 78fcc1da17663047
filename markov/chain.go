package markov

import (
	"errors"
	"iter"
	"slices"
	"sync"
)

// Tagged is a word with its part-of-speech tag, the usual state besides a plain word.
type Tagged struct{ Word, Tag string }

// String returns the pair as "word/tag".
func (t Tagged) String() string { return t.Word + "/" + t.Tag }

// An ID is a chain's number for a state. It saves hashing the state again and again in a loop,
// and means nothing to another chain. A number that the chain did not give out counts as Unknown.
type ID uint32

// The IDs that stand for no state. No sample holds one.
const (
	Unknown ID = 1 // any state that the chain has not seen
	begin   ID = 2 // the start of a sequence
	End     ID = 3 // the end of a sequence

	firstState = 4
)

// A Chain is an n-gram model of sequences of states. It comes from a [Builder], [Learn], [Load],
// [ReadARPA] or [ReadMarkovify]. It is immutable, and goroutines may share it.
//
// The tables for sampling and those for scoring are each built on first use, in time linear in
// the number of n-grams, so a caller pays only for the ones that it needs.
type Chain[S comparable] struct {
	*model
	states   []S // by ID
	index    func() map[S]ID
	anyState func() *Slot[S] // what the zero Slot stands for
}

// A model is the part of a chain that knows states only by ID.
type model struct {
	*trie
	imported    *estimate // the probabilities of an ARPA file, which has no counts
	temperature float64

	scorer     func() *scorer
	weights    func() *stepWeights
	walker     func() *walker
	fullWalker func() *walker
	reverser   func() *walker
	graph      func() *graph
}

func newChain[S comparable](states []S, t *trie, imported *estimate) *Chain[S] {
	m := model{trie: t, imported: imported}
	m.scorer = sync.OnceValue(func() *scorer {
		if imported != nil {
			return newScorer(t, imported)
		}
		return newScorer(t, kneserNey(t))
	})
	c := &Chain[S]{model: m.at(1), states: states}
	c.index = sync.OnceValue(func() map[S]ID {
		index := make(map[S]ID, len(states))
		for id := firstState; id < len(states); id++ {
			index[states[id]] = ID(id)
		}
		return index
	})
	c.anyState = sync.OnceValue(func() *Slot[S] { return new(c.Class(func(S) bool { return true })) })
	return c
}

// at returns a copy of m that samples at the given temperature.
func (m model) at(temperature float64) *model {
	m.temperature = temperature
	m.weights = sync.OnceValue(m.temper)
	m.walker = sync.OnceValue(m.newWalker)
	m.fullWalker = sync.OnceValue(m.newFullWalker)
	m.reverser = sync.OnceValue(m.newReverser)
	m.graph = sync.OnceValue(m.newGraph)
	return &m
}

// check refuses a chain that no function of this package has made.
func (c *Chain[S]) check() error {
	if c == nil || c.model == nil {
		return errors.New("the chain is nil")
	}
	return nil
}

// Order returns the length of the chain's longest n-grams: one more than its states of context.
func (c *Chain[S]) Order() int { return c.order }

// States yields each state that the chain knows, in a fixed order.
func (c *Chain[S]) States() iter.Seq[S] { return slices.Values(c.states[firstState:]) }

// ID returns the chain's number for a state, or [Unknown].
func (c *Chain[S]) ID(state S) ID { return max(c.index()[state], Unknown) }

// appendIDs appends the ID of each state to dst.
func (c *Chain[S]) appendIDs(dst []ID, states []S) []ID {
	index := c.index()
	for _, state := range states {
		dst = append(dst, max(index[state], Unknown))
	}
	return dst
}

// statesOf returns the states that have the given IDs.
func (c *Chain[S]) statesOf(ids []ID) []S {
	states := make([]S, len(ids))
	for i, id := range ids {
		states[i] = c.states[id]
	}
	return states
}
