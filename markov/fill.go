package markov

import (
	"fmt"
	"math/rand/v2"
)

// Fill draws a whole sequence with one state from each slot. The draw is exact: a sequence comes
// with a chance in proportion to its smoothed probability (see [Chain.LogProb]) times the weights
// of its states. So a pair that was never seen is unlikely, but no fill is impossible unless a
// slot is empty.
//
// Time is linear in the candidates and in the n-grams that the chain has seen among them. Only
// the result is allocated.
func (c *Chain[S]) Fill(rng *rand.Rand, slots []Slot[S]) ([]S, error) {
	return c.fill(slots, sumPaths, rng)
}

// BestFill returns the sequence that [Chain.Fill] is most likely to draw.
func (c *Chain[S]) BestFill(slots []Slot[S]) ([]S, error) { return c.fill(slots, bestPath, nil) }

func (c *Chain[S]) fill(slots []Slot[S], goal goal, rng *rand.Rand) ([]S, error) {
	if err := c.check(); err != nil {
		return nil, err
	}
	l := lattices.Get().(*lattice)
	defer l.release()
	l.slots = resized(l.slots, len(slots))
	for i := range slots {
		slot, err := c.resolve(&slots[i])
		if err != nil {
			return nil, fmt.Errorf("position %d: %w", i, err)
		}
		l.slots[i] = slot.candidates
	}
	var err error
	if l.picks, err = l.choose(l.picks[:0], c.model, l.slots, goal, rng); err != nil {
		return nil, err
	}
	sequence := make([]S, len(slots))
	for i, pick := range l.picks {
		slot, _ := c.resolve(&slots[i])
		sequence[i] = slot.states[pick]
	}
	return sequence, nil
}

// A Candidate is a state that may stand at a position. Its weight multiplies the probability of
// any sequence that has it there.
type Candidate struct {
	ID     ID
	Weight float64
}

// Choose is [Chain.Fill] for candidates that change from call to call. It appends to dst the index
// of the candidate drawn at each position. Candidates may share an ID.
func (c *Chain[S]) Choose(dst []int, rng *rand.Rand, candidates [][]Candidate) ([]int, error) {
	if err := c.check(); err != nil {
		return nil, err
	}
	l := lattices.Get().(*lattice)
	defer l.release()
	return l.choose(dst, c.model, candidates, sumPaths, rng)
}
