package syntax

import "github.com/phraseloom/phraseloom/internal/english"

// lastResort is the weight of swapping words that share only their grammar. It is so low that this
// is seldom done, except in a text that has little else to offer.
const lastResort = loosePenalty / 10

// A keptWord is one of the source's own words in a fragment.
type keptWord struct {
	leaf   *Node
	at     int // among the fragment's children
	pinned bool
}

// interrupt changes words in a run of the source's own, until no part of it is too long to copy.
// Each change lowers the fragment's weight, which ends at 0 if no change is possible.
func (c *cutter) interrupt(f *fragment, run []keptWord) {
	words := 0
	for _, w := range run {
		words += english.CountWords(w.leaf.written())
	}
	if words <= c.MaxCopy || c.MaxCopy <= 0 || f.weight == 0 {
		return
	}
	var best struct {
		at            int
		class         *wordClass
		weight, score float64
	}
	for i, w := range run {
		class, weight := c.change(w.leaf)
		if score := weight * float64(min(i+1, len(run)-i)); score > best.score && !w.pinned { // the middle is best
			best.at, best.class, best.weight, best.score = i, class, weight, score
		}
	}
	f.weight *= best.weight
	if f.children[run[best.at].at] = nil; best.class != nil {
		f.children[run[best.at].at] = c.openClass(f, best.class)
	}
	c.interrupt(f, run[:best.at])
	c.interrupt(f, run[best.at+1:])
}

// change returns the safest way to change a word: the class that replaces it, or nil to drop it,
// with a weight that is 0 if there is no way.
func (c *cutter) change(leaf *Node) (class *wordClass, weight float64) {
	if leaf.isSpare() && !leaf.capital {
		return nil, 1
	}
	if class := c.similar(leaf); class.size() > 0 {
		return class, loosePenalty
	}
	if !leaf.IsVerb() && len(leaf.kinds) > 1 {
		if strict := c.words.counterpart(leaf.kinds[0]); strict.size() >= minClass {
			return strict, lastResort
		}
	}
	if kind := c.words.bestKind(leaf); kind.size() > 1 {
		return kind, lastResort * lastResort
	}
	return nil, 0
}
