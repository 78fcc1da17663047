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
	rounds  []int      // for each call of advance, where its steps end
	ids     []ID       // the sequences, one after another
	bounds  []uint32   // where each sequence starts in ids, and one more
}

type lane struct {
	sequence uint32
	at, lot  uint32 // at is a context, or in mid-step a cell
}

type laneStep struct {
	place uint32 // its sequence, until collect turns that into its index in ids
	id    ID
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
	b.rounds = b.rounds[:0]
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

// advance takes one step in every lane, and drops the lanes that end.
func (b *batch) advance(length uint32, seed uint64) {
	b.aimed, b.reached = resized(b.aimed, len(b.lanes)), resized(b.reached, len(b.lanes))
	b.fetch()
	done := len(b.steps)
	b.steps = slices.Grow(b.steps, len(b.lanes))
	alive := b.aim(b.steps[done:][:len(b.lanes)], length, seed)
	b.lanes, b.steps = b.lanes[:alive], b.steps[:done+alive]
	b.rounds = append(b.rounds, len(b.steps))
}

// fetch reads the cell that each lane has aimed at, and the spot that it leads to. Its loops are
// short, since the shorter a loop, the more of its reads are under way at once.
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

// aim records the step of each lane that goes on, and draws its next cell. It returns how many do.
// Its random numbers are the wyrand stream of seed, which costs no call.
func (b *batch) aim(steps []laneStep, length uint32, seed uint64) (alive int) {
	lanes, reached := b.lanes[:len(steps)], b.reached[:len(steps)]
	for i := range steps {
		seed += 0xA0761D6478BD642F
		s, sequence := &reached[i], lanes[i].sequence
		if s.id == End {
			b.bounds[sequence+1] = length
			continue
		}
		steps[alive] = laneStep{sequence, s.id}
		hi, lo := bits.Mul64(seed, seed^0xE7037ED1A0B428DB)
		l := &lanes[alive]
		l.sequence = sequence
		l.at, l.lot = s.aim(hi ^ lo)
		alive++
	}
	return alive
}

// collect sorts the steps by sequence. On entry, bounds[i+1] is the length of sequence i.
func (b *batch) collect() {
	bounds := b.bounds
	bounds[0] = 0
	for i := 1; i < len(bounds); i++ {
		bounds[i] += bounds[i-1]
	}
	steps, from := b.steps, 0
	for position, to := range b.rounds {
		round := steps[from:to]
		for i := range round {
			round[i].place = bounds[round[i].place] + uint32(position)
		}
		from = to
	}
	ids := resized(b.ids, len(steps))
	for _, s := range steps { // a loop of its own, so that no read waits to learn where a write goes
		ids[s.place] = s.id
	}
	b.ids = ids
}
