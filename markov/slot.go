package markov

import (
	"errors"
	"fmt"
	"slices"
)

// A Slot is the set of states that may stand at one position, each with a weight. A chain makes
// it, and it serves that chain any number of times. The zero Slot takes any state of the chain.
type Slot[S comparable] struct {
	owner      *trie
	states     []S
	candidates []Candidate // parallel to states
}

// OneOf returns a slot for the given states, or for one fixed state. They may be unknown to the chain.
func (c *Chain[S]) OneOf(states ...S) Slot[S] {
	slot := Slot[S]{c.trie, slices.Clone(states), make([]Candidate, len(states))}
	for i, state := range states {
		slot.candidates[i] = Candidate{c.ID(state), 1}
	}
	return slot
}

// Weighted is [Chain.OneOf] with a weight for each state, which multiplies the probability of any
// sequence that has the state there.
func (c *Chain[S]) Weighted(states []S, weights []float64) (Slot[S], error) {
	if err := c.check(); err != nil {
		return Slot[S]{}, err
	}
	if len(states) != len(weights) {
		return Slot[S]{}, fmt.Errorf("%d states have %d weights", len(states), len(weights))
	}
	slot := c.OneOf(states...)
	for i, weight := range weights {
		if err := checkWeight(weight); err != nil {
			return Slot[S]{}, fmt.Errorf("state %v: %w", states[i], err)
		}
		slot.candidates[i].Weight = weight
	}
	return slot, nil
}

// Class returns a slot for those states of the chain that are members, such as all with one tag.
// It asks about every state, so make each class once.
func (c *Chain[S]) Class(member func(S) bool) Slot[S] {
	slot := Slot[S]{owner: c.trie}
	for id := firstState; id < len(c.states); id++ {
		if state := c.states[id]; member(state) {
			slot.states = append(slot.states, state)
			slot.candidates = append(slot.candidates, Candidate{ID(id), 1})
		}
	}
	return slot
}

// resolve checks that a slot is c's, and lists the states of the zero Slot.
func (c *Chain[S]) resolve(slot *Slot[S]) (*Slot[S], error) {
	switch slot.owner {
	case c.trie:
		return slot, nil
	case nil:
		return c.anyState(), nil
	}
	return slot, errOtherChain
}

var errOtherChain = errors.New("the slot was made by another chain")
