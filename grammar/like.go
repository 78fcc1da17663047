package grammar

// A sentence that is to be like another takes the same rules where it can. Where it cannot, it takes
// the nearest rule, and below that goes back to the other's subtrees.

import "slices"

// A subtree is a part of a derivation that holds slots.
type subtree struct {
	symbol symbol
	before tally
	rules  derivation // which start with it
}

// index lists the subtrees of the derivation of n at the start of like.
func (g *guide) index(n symbol, before tally, like derivation) {
	if g.slots.in(n) != 0 {
		g.subtrees = append(g.subtrees, subtree{n, before, like})
	}
	rest := like[1:]
	for _, child := range g.grammar.rightOf(like[0]) {
		if child >= 0 {
			g.index(child, before, rest)
			rest = g.grammar.afterSubtree(rest)
		}
		before += g.slots.in(child)
	}
}

// subtreeFor returns the rules by which the other sentence derived n with the same slots, or nil.
func (g *guide) subtreeFor(n symbol, before tally) derivation {
	if i := slices.IndexFunc(g.subtrees, func(s subtree) bool { return s.symbol == n && s.before == before }); i >= 0 {
		return g.subtrees[i].rules
	}
	return nil
}

// nearest returns the index of the offer whose right side differs least from that of rule r, or -1 if
// all are struck out. A phrase with slots counts for more than any words.
func (g *guide) nearest(r int32, offers []int32, chances []float64) int {
	const phrase = 100
	best, least := -1, 0
	for i, offer := range offers {
		if chances[i] == 0 {
			continue
		}
		distance, left := 0, slices.Clone(g.grammar.rightOf(r))
		cost := func(s symbol) int { return 1 + phrase*int(min(g.slots.in(s), 1)) }
		for _, child := range g.grammar.rightOf(offer) {
			if at := slices.Index(left, child); at >= 0 {
				left = slices.Delete(left, at, at+1)
			} else {
				distance += cost(child)
			}
		}
		for _, child := range left {
			distance += cost(child)
		}
		if best < 0 || distance < least || distance == least && chances[i] > chances[best] {
			best, least = i, distance
		}
	}
	return best
}
