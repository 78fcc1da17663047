package markov

import (
	"math/bits"
	"math/rand/v2"

	"github.com/phraseloom/phraseloom/internal/weighted"
)

// maxLength is where a walk is cut, and the limit of lengths and positions in constraints. Only a
// chain that hardly ever ends, such as one that learned a book as one sequence, gets so far.
const maxLength = 100_000

// A walker steps from context to context in constant time, by an alias table for each.
type walker struct {
	spots []spot // by context
	cells []cell
	model *model
}

// A spot is a context: the ID that led to it, and the place of its table. If it has just one
// successor, as most have, there is no table, and start is that successor.
type spot struct {
	id          ID
	start, size uint32
}

// A cell is a [weighted.Cell] that names contexts, which spares each step a trip to memory.
type cell struct {
	keep      uint32
	to, alias node
}

// newWalker makes the tables that a walk from the start of a sequence needs: unless there are dead
// ends to back off from, just those of the longest contexts and of those that open a sequence.
func (m *model) newWalker() *walker {
	for h := node(begin); h < m.contexts(); h++ {
		if m.imported != nil || m.last[h] != End && !m.leadsOn(h) {
			return m.fullWalker()
		}
	}
	var spans []span
	opening := span{node(begin), node(begin) + 1}
	for range m.order - 2 {
		spans, opening = append(spans, opening), span{m.first[opening.lo], m.first[opening.hi]}
	}
	return m.walkerFor(append(spans, span{m.level[m.order-1], m.contexts()}))
}

// newFullWalker makes a table for every context. A dead end shares that of its suffix.
func (m *model) newFullWalker() *walker {
	if m.imported != nil {
		return m.newBackoffWalker()
	}
	w := m.walkerFor([]span{{root, m.contexts()}})
	for h := range m.contexts() {
		source := w.spots[m.source(h)]
		w.spots[h].start, w.spots[h].size = source.start, source.size
	}
	return w
}

type span struct{ lo, hi node }

func (m *model) walkerFor(spans []span) *walker {
	cells := 0
	for _, s := range spans {
		for h := s.lo; h < s.hi; h++ {
			cells += cellsFor(m.first[h+1] - m.first[h])
		}
	}
	b, weights := m.newWalkerBuilder(cells), m.weights().own
	var targets []node
	for _, s := range spans {
		for h := s.lo; h < s.hi; h++ {
			lo, hi := m.first[h], m.first[h+1]
			if !m.leadsOn(h) {
				continue
			}
			if lo >= m.contexts() {
				b.set(h, m.suffix[lo:hi], weights[lo:hi])
				continue
			}
			targets = targets[:0]
			for n := lo; n < hi; n++ {
				targets = append(targets, n)
			}
			b.set(h, targets, weights[lo:hi])
		}
	}
	return b.walker
}

type walkerBuilder struct {
	*walker
	scratch []weighted.Cell
}

func cellsFor(targets uint32) int { return int(targets &^ oneIf(targets == 1)) }

func (m *model) newWalkerBuilder(cells int) *walkerBuilder {
	w := &walker{make([]spot, m.contexts()), make([]cell, 0, cells), m}
	for h, id := range m.last {
		w.spots[h].id = id
	}
	return &walkerBuilder{walker: w}
}

// set makes the table of context h.
func (b *walkerBuilder) set(h node, targets []node, weights []float64) {
	s := &b.spots[h]
	if s.size = uint32(len(targets)); s.size == 1 {
		s.start = targets[0]
		return
	}
	s.start, b.scratch = uint32(len(b.cells)), weighted.Append(b.scratch[:0], weights)
	cells := b.cells
	for i, c := range b.scratch {
		cells = append(cells, cell{c.Keep, targets[i], targets[c.Alias]})
	}
	b.cells = cells
}

// draw is [weighted.Draw] on the table of h. It returns the next context, or root to back off.
func (w *walker) draw(h node, random uint64) node {
	s := &w.spots[h]
	if s.size == 1 {
		return s.start
	}
	column, within := bits.Mul64(random, uint64(s.size))
	c := &w.cells[s.start+uint32(column)]
	return c.alias ^ (c.alias^c.to)&-oneIf(uint32(within>>32) < c.keep)
}

// step draws the context that follows h.
func (w *walker) step(h node, rng *rand.Rand) node {
	if to := w.draw(h, rng.Uint64()); to != root {
		return to
	}
	return w.backOff(h, rng)
}

// walk appends to ids what follows h, until a boundary or until ids is longer than limit.
func (w *walker) walk(ids []ID, h node, limit int, rng *rand.Rand) []ID {
	for len(ids) <= limit {
		to := w.draw(h, rng.Uint64())
		if to == root {
			to = w.backOff(h, rng)
		}
		h = to
		id := w.spots[h].id
		if id < firstState {
			break
		}
		ids = append(ids, id)
	}
	return ids
}
