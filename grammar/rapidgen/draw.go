package rapidgen

// rapid shrinks by deleting and lowering recorded draws. Drawing a rule for each node, shortest
// first, lets it cut a tree down, but not move the word that matters out of the phrase that it was
// drawn in. So each node also draws how much of it to keep. What is not kept gives way to the
// shortest tree around the pieces that are, and a failure that needs one word or two ends as a
// shortest sentence with those words.

import (
	"math"
	"sort"

	"pgregory.net/rapid"
)

// How much of a node is kept. Any greater draw keeps its rule, as most do.
const (
	keepPieces = iota // only what its children keep
	keepWords         // also its own words, and the order of it all
)

// choicesPerWord bounds the free choices in a tree, since rules that add no word could go on for ever.
const choicesPerWord = 8

// A drawer draws one tree.
type drawer struct {
	*model
	spareWords   int // how many the tree may have beyond its shortest completion
	spareChoices int
}

// node draws a tree of the nonterminal n, and returns what is kept of it.
func (d *drawer) node(t *rapid.T, n int) remains {
	keep := drawBelow(t, math.MaxUint8)
	r := d.chooseRule(t, n)
	children := make([]remains, len(r.right))
	kept := remains{inOrder: keep == keepWords}
	for i, child := range r.right {
		if !d.isWord(child) {
			children[i] = rapid.Custom(func(t *rapid.T) remains { return d.node(t, child) }).Draw(t, "node")
		} else if keep != keepPieces {
			children[i].pieces = []piece{{symbol: child}}
		}
		kept.pieces = append(kept.pieces, children[i].pieces...)
	}
	if keep == keepPieces {
		// Were the node kept whole instead, rapid would lower this draw to no effect, and then be
		// unable to drop any piece without also losing the node's words.
		kept.pieces = kept.pieces[:min(len(kept.pieces), maxPieces)]
	}
	if keep <= keepWords && len(kept.pieces) <= maxPieces {
		return kept
	}
	return remains{pieces: []piece{{n, d.apply(r, func(i int) remains { return children[i] })}}}
}

// chooseRule always draws, even where it has no choice, so that later draws keep their places.
func (d *drawer) chooseRule(t *rapid.T, n int) *rule {
	rules := d.rules[n]
	fitting := sort.Search(len(rules), func(i int) bool { return rules[i].detour > d.spareWords })
	if d.spareChoices--; d.spareChoices < 0 {
		fitting = 1
	}
	r := &rules[drawBelow(t, fitting)]
	d.spareWords -= r.detour
	return r
}
