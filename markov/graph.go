package markov

import (
	"math"

	"github.com/phraseloom/phraseloom/internal/weighted"
)

// A graph is the part of a chain that a walk from the start of a sequence can reach.
type graph struct {
	reached []node    // the contexts that a step leads to, in order
	sources []node    // the contexts whose children are drawn, in order
	source  []node    // by reached context: see trie.source
	total   []float64 // by source: the weight of its children
}

func (m *model) newGraph() *graph {
	g := &graph{source: make([]node, m.contexts()), total: make([]float64, m.contexts())}
	weights, reached := m.weights(), make([]bool, m.contexts())
	for queue := []node{node(begin)}; len(queue) > 0; queue = queue[1:] {
		h := m.source(queue[0])
		if g.source[queue[0]] = h; g.total[h] > 0 {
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
		n, ok := m.child(m.source(h), id)
		if !ok || m.weights()[n] == 0 {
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
	g, w := m.graph(), &walker{spots: make([]spot, m.contexts())}
	for _, h := range g.sources {
		for n := m.first[h]; n < m.first[h+1]; n++ {
			w.spots[m.after(n)].size++
		}
	}
	total := uint32(0)
	for h, s := range w.spots {
		w.spots[h] = spot{id: m.last[h], start: total}
		total += s.size
	}
	w.cells = make([]cell, total)
	counts := make([]float64, total)
	for _, h := range g.sources {
		for n := m.first[h]; n < m.first[h+1]; n++ {
			s := &w.spots[m.after(n)]
			w.cells[s.start+s.size].to, counts[s.start+s.size] = h, m.count[n]
			s.size++
		}
	}
	var scratch []weighted.Cell
	for _, h := range g.reached {
		if s := w.spots[h]; s.id != End {
			in := counts[s.start:][:s.size]
			if math.Abs(weighted.Sum(in)-g.total[h]) > 1e-9*g.total[h] {
				return nil
			}
			scratch = w.weigh(s.start, in, scratch)
		}
	}
	if g.total[begin] == 0 {
		return nil
	}
	return w
}
