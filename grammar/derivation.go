package grammar

import (
	"slices"

	"github.com/phraseloom/phraseloom/grammar/tree"
)

// maxNodes bounds a tree that a grammar writes of its own accord, and so the time and memory of
// one draw. A long sentence has a few hundred nodes; package tree reads trees this deep.
const maxNodes = 50_000

// A derivation is a tree, given as the numbers of its rules with parents first, from left to right.
type derivation = []int32

// afterSubtree returns what follows the first subtree of d.
func (s *ruleSet) afterSubtree(d derivation) derivation {
	for open := 1; open > 0 && len(d) > 0; d = d[1:] {
		open += len(s.rightOf(d[0])) - s.wordsOf(d[0]) - 1
	}
	return d
}

// A TreeBuffer holds the nodes of one tree at a time, for [Sampler.TreeInto]. The zero value is ready.
type TreeBuffer struct {
	nodes []tree.Tree
	links []*tree.Tree
}

// tree builds the tree of d in buf.
func (s *ruleSet) tree(buf *TreeBuffer, d derivation) *tree.Tree {
	size := 0
	for _, r := range d {
		size += s.nodesOf(r)
	}
	buf.nodes, buf.links = slices.Grow(buf.nodes[:0], size)[:size], slices.Grow(buf.links[:0], size)[:size]
	b := treeBuilder{s, d, *buf}
	return b.phrase()
}

// A treeBuilder consumes its rules and its buffer from the front.
type treeBuilder struct {
	*ruleSet
	rules derivation
	TreeBuffer
}

func (b *treeBuilder) node(label, word string) *tree.Tree {
	node := &b.nodes[0]
	*node, b.nodes = tree.Tree{Label: label, Word: word}, b.nodes[1:]
	return node
}

func (b *treeBuilder) phrase() *tree.Tree {
	r := b.rules[0]
	b.rules = b.rules[1:]
	label, right := b.names[b.left[r]], b.rightOf(r)
	if b.isLexical(r) {
		return b.node(label, b.words[^right[0]])
	}
	node := b.node(label, "")
	if n := len(right); n > 0 {
		node.Children, b.links = b.links[:n:n], b.links[n:]
	}
	for i, child := range right {
		if child < 0 {
			node.Children[i] = b.node("", b.words[^child])
		} else {
			node.Children[i] = b.phrase()
		}
	}
	return node
}
