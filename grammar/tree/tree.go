// Package tree holds phrase-structure trees, and reads and writes them in Penn Treebank notation.
package tree

// A Tree is a phrase or a leaf. A leaf is a word with its tag, such as (NN pool).
type Tree struct {
	Label    string  // a phrase's category or a leaf's tag
	Word     string  // set on leaves only, without Penn escapes
	Children []*Tree // set on phrases only
}

// Parts returns t's fields, for packages that take trees through an interface.
func (t *Tree) Parts() (label, word string, children []*Tree) { return t.Label, t.Word, t.Children }
