package grammar

// Drawing a tree around given values.
//
// Threading gives every symbol but the start a fixed number of each slot, so a tree that starts
// with the right slots ends with them, and the k-th slot of a name takes the k-th value of that
// name. At each node the draw is among the rules that the values permit, in proportion to their
// weights. A rule that leads to a node with no such rule is struck out, and another is drawn.

import (
	"math/bits"
	"math/rand/v2"

	"github.com/phraseloom/phraseloom/internal/weighted"
)

// A guide draws the derivation of one sentence.
type guide struct {
	*Generator
	rng    *rand.Rand
	values [][]*Binding // by variable, in order
	wanted tally

	rules derivation
	kept  []bool // parallel to rules: it comes from the sentence that this one is to be like
	steps int

	subtrees []subtree // of that sentence

	// A stack of the rules on offer at each open node, with their weights.
	offers  []int32
	chances []float64
}

// derive reports whether it found a tree. If not, there is none, unless it ran out of steps.
func (g *guide) derive(like derivation) bool {
	g.rules, g.kept, g.steps = g.rules[:0], g.kept[:0], 0
	if g.subtrees = g.subtrees[:0]; len(like) > 0 {
		g.index(startSymbol, 0, like)
	}
	return g.expand(startSymbol, 0, like)
}

func (g *guide) ranOut() bool { return g.steps > maxNodes }

// expand derives n, given the slots before it. It prefers the subtree at the start of like.
func (g *guide) expand(n symbol, before tally, like derivation) bool {
	if g.steps++; g.ranOut() {
		return false
	}
	if len(like) == 0 {
		like = g.subtreeFor(n, before)
	}
	first, end := g.grammar.first[n], g.grammar.first[n+1]
	if first+1 == end && n != startSymbol && g.conditions.tests[n] == nil {
		return g.apply(first, before, like)
	}
	base := len(g.offers)
	g.offer(n, before)
	offers, chances := g.offers[base:], g.chances[base:]
	found := false
	for i, r := range offers {
		if len(like) > 0 && r == like[0] {
			found, chances[i] = g.apply(r, before, like), 0
		}
	}
	for !found && !g.ranOut() {
		var i int
		if len(like) > 0 {
			i = g.nearest(like[0], offers, chances)
		} else {
			i = weighted.Pick(chances, g.rng.Float64())
		}
		if i < 0 {
			break
		}
		found, chances[i] = g.apply(offers[i], before, nil), 0
	}
	g.offers, g.chances = g.offers[:base], g.chances[:base]
	return found
}

// offer pushes the rules for n that the values permit.
func (g *guide) offer(n symbol, before tally) {
	var buffer [16]ruleBits
	sets := buffer[:0]
	if n == startSymbol {
		sets = append(sets, g.slots.ofStart[g.wanted])
	}
	for _, t := range g.conditions.tests[n] {
		at, permits := t.index, g.conditions.variables[t.variable].absent
		if t.variable < len(g.slots.names) {
			at += before.of(t.variable)
		}
		if values := g.values[t.variable]; at < len(values) {
			permits = values[at].permits
		}
		sets = append(sets, permits[t.index][g.conditions.offsets[n]:])
	}
	first, end := g.grammar.first[n], g.grammar.first[n+1]
	for word := 0; first < end; word, first = word+1, first+64 {
		permitted := ^uint64(0) >> max(64-(end-first), 0)
		for _, set := range sets {
			permitted &= set[word]
		}
		for ; permitted != 0; permitted &= permitted - 1 {
			r := first + int32(bits.TrailingZeros64(permitted))
			g.offers, g.chances = append(g.offers, r), append(g.chances, g.grammar.weights[r])
		}
	}
}

// apply takes rule r and derives its children, or else leaves the derivation as it was.
func (g *guide) apply(r int32, before tally, like derivation) bool {
	size := len(g.rules)
	g.rules, g.kept = append(g.rules, r), append(g.kept, len(like) > 0)
	if len(like) > 0 {
		like = like[1:]
	}
	for _, child := range g.grammar.rightOf(r) {
		if child >= 0 {
			if !g.expand(child, before, like) {
				g.rules, g.kept = g.rules[:size], g.kept[:size]
				return false
			}
			like = g.grammar.afterSubtree(like)
		}
		before += g.slots.in(child)
	}
	return true
}
