package markov

import (
	"math/bits"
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

// advance takes one step in every lane, and drops the lanes that end. Its loops are short, since the
// shorter a loop, the more of its reads are under way at once, and the fewer registers it spills.
func (b *batch) advance(length uint32, seed uint64) {
	b.aimed, b.reached = resized(b.aimed, len(b.lanes)), resized(b.reached, len(b.lanes))
	b.fetch()
	b.aim(seed)
	done := len(b.steps)
	b.steps = slices.Grow(b.steps, len(b.lanes))
	lanes, lengths := b.lanes, b.bounds[1:]
	steps, reached, alive := b.steps[done:][:len(lanes)], b.reached[:len(lanes)], 0
	for i := range lanes {
		l, id := lanes[i], reached[i].id
		if id == End {
			lengths[l.sequence] = length
			continue
		}
		lanes[alive], steps[alive] = l, laneStep{l.sequence, id}
		alive++
	}
	b.lanes, b.steps = lanes[:alive], b.steps[:done+alive]
}

// fetch reads the cell that each lane has aimed at, and the spot that it leads to.
func (b *batch) fetch() {
	lanes, cells, spots := b.lanes, b.cells, b.spots
	aimed, reached := b.aimed[:len(lanes)], b.reached[:len(lanes)]
	for i := range lanes {
		aimed[i] = cells[lanes[i].at]
	}
	for i := range lanes {
		l := &lanes[i]
		l.at = aimed[i].pick(l.at, l.lot)
	}
	for i := range lanes {
		reached[i] = spots[lanes[i].at]
	}
}

// aim draws each lane's next cell. Its random numbers are the wyrand stream of seed, which costs no call.
func (b *batch) aim(seed uint64) {
	lanes := b.lanes
	reached := b.reached[:len(lanes)]
	for i := range lanes {
		seed += 0xA0761D6478BD642F
		hi, lo := bits.Mul64(seed, seed^0xE7037ED1A0B428DB)
		lanes[i].at, lanes[i].lot = reached[i].aim(hi ^ lo)
	}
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
