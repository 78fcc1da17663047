package markov

import (
	"math/rand/v2"
	"slices"
)

// A batch walks many sequences side by side. One walk waits for memory twice in each step; walks
// that take each half of a step together wait for it together.
type batch struct {
	*walker
	lanes   []lane
	aimed   []cell     // by lane
	reached []spot     // by lane
	steps   []laneStep // in the order drawn
	ids     []ID       // the sequences, one after another
	bounds  []uint32   // where each sequence starts in ids, and one more
}

type lane struct {
	sequence uint32
	at, lot  uint32 // at is a context, or in mid-step a cell
}

type laneStep struct {
	sequence uint32
	id       ID
}

// The number of sequences in a batch starts low, for callers who want few, and doubles while the
// batch still fits in a processor's second-level cache.
const (
	firstBatch = 4
	batchIDs   = 8 << 10
)

// next draws another batch. Sequences keep the order in which they started, since the order in
// which they end would favour short ones.
func (b *batch) next(rng *rand.Rand) {
	size := max(len(b.bounds)-1, firstBatch)
	if len(b.bounds) > 0 && len(b.ids)+size < batchIDs {
		size *= 2
	}
	b.lanes, b.steps, b.bounds = resized(b.lanes, size), b.steps[:0], resized(b.bounds, size+1)
	for i := range b.lanes {
		b.lanes[i].sequence = uint32(i)
		b.lanes[i].at, b.lanes[i].lot = b.spots[begin].aim(rng.Uint64())
	}
	for length := uint32(0); len(b.lanes) > 0; length++ {
		if length == maxLength {
			for _, l := range b.lanes {
				b.bounds[l.sequence+1] = length
			}
			break
		}
		b.advance(length, rng.Uint64())
	}
	b.collect()
}

// advance takes one step in every lane, and drops the lanes that end. Its random numbers are the
// SplitMix64 stream of seed, which costs no call. Each read from a big table has a loop of its own,
// since the shorter the loop, the more reads are under way at once.
func (b *batch) advance(length uint32, seed uint64) {
	lanes, lengths := b.lanes, b.bounds[1:]
	aimed, reached := resized(b.aimed, len(lanes)), resized(b.reached, len(lanes))
	for i, cells := 0, b.cells; i < len(lanes); i++ {
		aimed[i] = cells[lanes[i].at]
	}
	for i := range lanes {
		l := &lanes[i]
		l.at = aimed[i].pick(l.at, l.lot)
	}
	for i, spots := 0, b.spots; i < len(lanes); i++ {
		reached[i] = spots[lanes[i].at]
	}
	done := len(b.steps)
	b.steps = slices.Grow(b.steps, len(lanes))
	steps, alive := b.steps[done:done+len(lanes)], uint32(0)
	for i := range lanes {
		s, sequence, l := &reached[i], lanes[i].sequence, &lanes[alive]
		seed += 0x9E3779B97F4A7C15
		l.at, l.lot = s.aim(mix(seed))
		l.sequence, steps[alive], lengths[sequence] = sequence, laneStep{sequence, s.id}, length
		alive += oneIf(s.id != End)
	}
	b.aimed, b.reached, b.lanes, b.steps = aimed, reached, lanes[:alive], b.steps[:done+int(alive)]
}

// collect sorts the steps by sequence. On entry, bounds[i+1] is the length of sequence i.
func (b *batch) collect() {
	cursors, total := b.bounds[1:], uint32(0)
	for i, length := range cursors {
		cursors[i], total = total, total+length
	}
	ids := resized(b.ids, len(b.steps))
	for _, s := range b.steps {
		ids[cursors[s.sequence]] = s.id
		cursors[s.sequence]++
	}
	b.ids, b.bounds[0] = ids, 0
}
