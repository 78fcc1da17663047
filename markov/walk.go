package markov

import (
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/phraseloom/phraseloom/internal/weighted"
)

// maxLength is where a walk is cut, and the limit of lengths and positions in constraints. Only a
// chain that hardly ever ends, such as one that learned a book as one sequence, gets so far.
const maxLength = 100_000

// A walker steps from context to context in constant time, by an alias table for each.
type walker struct {
	spots []spot // by context
	cells []cell
}

// A spot is a context: the ID that led to it, and the place of its table.
type spot struct {
	id          ID
	start, size uint32
}

// A cell is a [weighted.Cell] that names contexts, which spares each step a trip to memory.
type cell struct {
	keep      uint32
	to, alias node
}

// temper returns the weight of each node among its siblings.
func (m *model) temper() []float64 {
	if m.temperature == 1 {
		return m.count
	}
	weights := make([]float64, len(m.count))
	for h := range m.contexts() {
		if !m.leadsOn(h) {
			continue
		}
		lo, hi := m.first[h], m.first[h+1]
		most := slices.Max(m.count[lo:hi])
		for n := lo; n < hi; n++ {
			if m.count[n] > 0 {
				weights[n] = math.Pow(m.count[n]/most, 1/m.temperature)
			}
		}
	}
	return weights
}

// newWalker makes a cell for each node. A dead end shares the table of its suffix.
func (m *model) newWalker() *walker {
	w := &walker{make([]spot, m.contexts()), make([]cell, len(m.count))}
	for n := range w.cells {
		w.cells[n].to = m.after(node(n))
	}
	weights := m.weights()
	var scratch []weighted.Cell
	for h := range m.contexts() {
		lo, hi := m.first[h], m.first[h+1]
		if m.leadsOn(h) {
			w.spots[h] = spot{m.last[h], lo, hi - lo}
			scratch = w.weigh(lo, weights[lo:hi], scratch)
		} else {
			w.spots[h] = w.spots[m.suffix[h]]
			w.spots[h].id = m.last[h]
		}
	}
	return w
}

// weigh completes the cells from start on, whose targets are set. It returns scratch for reuse.
func (w *walker) weigh(start uint32, weights []float64, scratch []weighted.Cell) []weighted.Cell {
	cells := w.cells[start:]
	scratch = weighted.Append(scratch[:0], weights)
	for i, c := range scratch {
		cells[i].keep, cells[i].alias = c.Keep, cells[c.Alias].to
	}
	return scratch
}

// aim turns random bits into a cell of the spot's table and a lot to draw within that cell, as
// [weighted.Draw] does.
func (s spot) aim(random uint64) (cell, lot uint32) {
	column, within := bits.Mul64(random, uint64(s.size))
	return s.start + uint32(column), uint32(within >> 32)
}

func (c *cell) pick(lot uint32) node {
	return c.alias ^ (c.alias^c.to)&-oneIf(lot < c.keep)
}

// step draws the context that follows h.
func (w *walker) step(h node, random uint64) node {
	at, lot := w.spots[h].aim(random)
	return w.cells[at].pick(lot)
}

// walk appends to ids what follows h, until a boundary or until ids is longer than limit.
func (w *walker) walk(ids []ID, h node, limit int, rng *rand.Rand) []ID {
	for len(ids) <= limit {
		h = w.step(h, rng.Uint64())
		id := w.spots[h].id
		if id < firstState {
			break
		}
		ids = append(ids, id)
	}
	return ids
}

// A batch walks many sequences side by side. One walk waits for memory twice in each step; walks
// that take each half of a step together wait for it together.
type batch struct {
	*walker
	lanes  []lane
	steps  []laneStep // in the order drawn
	ids    []ID       // the sequences, one after another
	bounds []uint32   // where each sequence starts in ids, and one more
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
// SplitMix64 stream of seed, which costs no call.
func (b *batch) advance(length uint32, seed uint64) {
	lanes, spots, cells, lengths := b.lanes, b.spots, b.cells, b.bounds[1:]
	for i := range lanes {
		l := &lanes[i]
		l.at = cells[l.at].pick(l.lot)
	}
	done := len(b.steps)
	b.steps = slices.Grow(b.steps, len(lanes))
	steps, alive := b.steps[done:done+len(lanes)], uint32(0)
	for _, l := range lanes {
		s := spots[l.at]
		seed += 0x9E3779B97F4A7C15
		l.at, l.lot = s.aim(mix(seed))
		lanes[alive], steps[alive], lengths[l.sequence] = l, laneStep{l.sequence, s.id}, length
		alive += oneIf(s.id != End)
	}
	b.lanes, b.steps = lanes[:alive], b.steps[:done+int(alive)]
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

// mix is the finaliser of SplitMix64: a bijection in which each bit depends on every other.
func mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xBF58476D1CE4E5B9
	x = (x ^ x>>27) * 0x94D049BB133111EB
	return x ^ x>>31
}

// resized returns a slice of n items, whatever their values, that reuses s if it can.
func resized[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }
