// Package tree holds phrase-structure trees, and reads and writes them in Penn Treebank notation.
//
// [Read] takes treebanks as they are published, and [Tree.Normalize] reduces their trees to the
// words and categories that a grammar or a parser learns from.
package tree

import (
	"errors"
	"fmt"
	"iter"
)

// A Tree is a phrase or a leaf. A leaf is a word with its tag, such as (NN pool). A node with
// neither word nor children is an empty phrase; a normalized tree has none.
type Tree struct {
	Label    string  // a phrase's category or a leaf's tag
	Word     string  // set on leaves only, without Penn escapes
	Children []*Tree // set on phrases only
}

// Leaf returns a word with its tag.
func Leaf(tag, word string) *Tree { return &Tree{Label: tag, Word: word} }

// Phrase returns a phrase with the given children.
func Phrase(label string, children ...*Tree) *Tree { return &Tree{Label: label, Children: children} }

// Parts returns t's fields, for packages that take trees through an interface. A nil tree has none.
func (t *Tree) Parts() (label, word string, children []*Tree) {
	if t == nil {
		return "", "", nil
	}
	return t.Label, t.Word, t.Children
}

// IsLeaf reports whether t is a word with its tag.
func (t *Tree) IsLeaf() bool { return t.Word != "" }

// Check returns an error if t is nil, holds a nil node, or is nested deeper than [Read] allows, as a
// tree that holds itself is.
func (t *Tree) Check() error {
	if t == nil {
		return errors.New("the tree is nil")
	}
	return t.check(1)
}

func (t *Tree) check(depth int) error {
	if depth > maxDepth {
		return fmt.Errorf("the tree is nested deeper than the limit of %d", maxDepth)
	}
	for i, child := range t.Children {
		if child == nil {
			return fmt.Errorf("child %d of %.40q is nil", i+1, t.Label)
		}
		if err := child.check(depth + 1); err != nil {
			return err
		}
	}
	return nil
}

// All yields t and every node below it, parents first and from left to right. A nil tree has none.
func (t *Tree) All() iter.Seq[*Tree] {
	return func(yield func(*Tree) bool) {
		if t != nil {
			t.walk(yield)
		}
	}
}

func (t *Tree) walk(yield func(*Tree) bool) bool {
	if !yield(t) {
		return false
	}
	for _, child := range t.Children {
		if !child.walk(yield) {
			return false
		}
	}
	return true
}

// Leaves returns t's leaves from left to right. They are t's own nodes, not copies.
func (t *Tree) Leaves() []*Tree {
	var leaves []*Tree
	for node := range t.All() {
		if node.IsLeaf() {
			leaves = append(leaves, node)
		}
	}
	return leaves
}

// Words returns the words of t's leaves.
func (t *Tree) Words() []string {
	var words []string
	for node := range t.All() {
		if node.IsLeaf() {
			words = append(words, node.Word)
		}
	}
	return words
}

// Clone returns a copy of t that shares no node with it.
func (t *Tree) Clone() *Tree {
	c := newCopier(t)
	return c.clone(t)
}

// A copier builds a tree in one block of memory, parents first, where it is faster to walk and to
// collect than node by node.
type copier struct {
	nodes []Tree
	links []*Tree
}

// newCopier has room for t's nodes and one more.
func newCopier(t *Tree) copier {
	size := 0
	for range t.All() {
		size++
	}
	return copier{make([]Tree, size+1), make([]*Tree, size)}
}

// node returns a node that has room for so many children.
func (c *copier) node(label, word string, children int) *Tree {
	t := &c.nodes[0]
	t.Label, t.Word, c.nodes = label, word, c.nodes[1:]
	if children > 0 {
		t.Children, c.links = c.links[:0:children], c.links[children:]
	}
	return t
}

func (c *copier) clone(t *Tree) *Tree {
	clone := c.node(t.Label, t.Word, len(t.Children))
	for _, child := range t.Children {
		clone.Children = append(clone.Children, c.clone(child))
	}
	return clone
}
