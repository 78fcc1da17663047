package markov

import (
	"math"

	"github.com/phraseloom/phraseloom/internal/weighted"
)

// A graph is the part of a chain that a walk from the start of a sequence can reach.
type graph struct {
	reached  []node    // the contexts that a step leads to, in order
	sources  []node    // the contexts whose children are drawn, in order
	sourceOf []node    // by reached context: see trie.source
	total    []float64 // by source: the weight of its children
}

func (m *model) newGraph() *graph {
	g := &graph{sourceOf: make([]node, m.contexts()), total: make([]float64, m.contexts())}
	if m.imported != nil { // backing off can lead anywhere
		for h := range m.contexts() {
			g.sourceOf[h], g.total[h] = h, 1
			g.sources = append(g.sources, h)
			if m.last[h] >= End {
				g.reached = append(g.reached, h)
			}
		}
		return g
	}
	weights, reached := m.weights().own, make([]bool, m.contexts())
	for queue := []node{node(begin)}; len(queue) > 0; queue = queue[1:] {
		h := m.source(queue[0])
		if g.sourceOf[queue[0]] = h; g.total[h] > 0 {
			continue
		}
		lo, hi := m.first[h], m.first[h+1]
		g.total[h] = weighted.Sum(weights[lo:hi])
		for n := lo; n < hi; n++ {
			if to := m.after(n); weights[n] > 0 && !reached[to] {
				if reached[to] = true; m.last[to] != End {
					queue = append(queue, to)
				}
			}
		}
	}
	for h := range m.contexts() {
		if reached[h] {
			g.reached = append(g.reached, h)
		}
		if g.total[h] > 0 {
			g.sources = append(g.sources, h)
		}
	}
	return g
}

// follow returns how many of ids a walk can open with, and its context after those.
func (m *model) follow(ids []ID) (node, int) {
	h := node(begin)
	for i, id := range ids {
		if m.imported != nil && id >= firstState {
			h = m.advance(h, id)
			continue
		}
		n, ok := m.child(m.source(h), id)
		if !ok || m.weights().own[n] == 0 {
			return h, i
		}
		h = m.after(n)
	}
	return h, len(ids)
}

// newReverser returns a walker that steps back towards the start of a sequence, or nil if the
// weights do not allow one.
//
// Counts of whole sequences enter each context as often as they leave it. That number is then in
// proportion to how often a walk visits the context, and so, by Bayes' rule, the step that led to a
// visit is drawn in proportion to its count. Tempered and smoothed weights do not balance.
func (m *model) newReverser() *walker {
	if m.temperature != 1 || m.imported != nil {
		return nil
	}
	g := m.graph()
	if g.sourceOf[begin] != node(begin) {
		return nil
	}
	// Sort the steps by target. Each bound moves from the end of its group to the start.
	bounds, cells := make([]uint32, m.contexts()+1), 0
	for _, h := range g.sources {
		for n := m.first[h]; n < m.first[h+1]; n++ {
			bounds[m.after(n)]++
		}
	}
	for h := range m.contexts() {
		bounds[h+1] += bounds[h]
	}
	origins, counts := make([]node, bounds[m.contexts()]), make([]float64, bounds[m.contexts()])
	for _, h := range g.sources {
		for n := m.first[h]; n < m.first[h+1]; n++ {
			bound := &bounds[m.after(n)]
			*bound--
			origins[*bound], counts[*bound] = h, m.count[n]
		}
	}
	for _, h := range g.reached {
		cells += cellsFor(bounds[h+1] - bounds[h])
	}
	b := m.newWalkerBuilder(cells)
	for _, h := range g.reached {
		if lo, hi := bounds[h], bounds[h+1]; m.last[h] != End {
			if math.Abs(weighted.Sum(counts[lo:hi])-g.total[h]) > 1e-9*g.total[h] {
				return nil
			}
			b.set(h, origins[lo:hi], counts[lo:hi])
		}
	}
	return b.walker
}
