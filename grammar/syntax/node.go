package syntax

import (
	"iter"
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/grammar/internal/archaic"
	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/internal/english"
	"github.com/phraseloom/phraseloom/realize/morph"
)

// A Sentence is a tree whose nodes know their neighbours. Callers only read it.
type Sentence struct {
	Top    *Node // below any ROOT
	Leaves []*Node

	ties [][2]int // pairs of leaves that need each other, such as "more" and "than"
	text *Text    // nil for a sentence alone
}

// A Node is a phrase or a leaf of a [Sentence].
type Node struct {
	Tree       *tree.Tree
	Category   string // or tag, without function tags; "X" for a label that the Penn Treebank lacks
	Parent     *Node
	Children   []*Node
	Head       *Node  // a leaf
	Start, End int    // its leaves are Sentence.Leaves[Start:End]
	Word       string // of a leaf: in lower case, and in today's form
	Lemma      string
	Role       tree.Role

	adverbial bool // a noun phrase such as "last night"
	clitic    bool // it is written joined to the leaf before
	capital   bool // it had a capital only because it started a sentence or a speech
	isAside   bool // it can be left out
	sentence  *Sentence
	spelling  string // as it is written inside a sentence

	// The classes that a [Text] puts it in. A word's close class has the words that the text uses
	// beside the same neighbour, and its kinds, the strictest first, those with the same grammar.
	phrases []*phraseClass
	close   *wordClass
	kinds   []*wordClass
}

// Analyze links the nodes of a normalized tree, and returns nil for one with no word. Function tags
// make it surer of roles.
func Analyze(t *tree.Tree) *Sentence {
	words := t.Words()
	if len(words) == 0 {
		return nil
	}
	for t.Category() == tree.Root && len(t.Children) == 1 {
		t = t.Children[0]
	}
	s := &Sentence{Leaves: make([]*Node, 0, len(words))}
	s.Top = s.add(t, nil)
	for i, leaf := range s.Leaves {
		leaf.Word = english.Fold(archaic.Modernize(words, i))
		leaf.Lemma = leaf.Word
		if leaf.IsVerb() || leaf.Is("NNS") {
			leaf.Lemma = morph.Lemma(leaf.Word, leaf.Category)
		}
		leaf.clitic = leaf.Before().isWord() && leaf.isClitic()
	}
	s.ties = findTies(s.Leaves)
	return s
}

func (s *Sentence) add(t *tree.Tree, parent *Node) *Node {
	n := &Node{Tree: t, Category: t.Category(), sentence: s, Parent: parent, Start: len(s.Leaves)}
	if phraseCategories.Has(n.Category) == t.IsLeaf() { // a treebank's slip, or a rare phrase
		n.Category = "X"
	}
	if t.IsLeaf() {
		n.spelling, n.Head, n.End = t.Word, n, n.Start+1
		s.Leaves = append(s.Leaves, n)
		return n
	}
	n.adverbial = slices.ContainsFunc(t.FunctionTags(), adverbialTags.Has)
	roles, head := t.Roles(), t.Head()
	for i, child := range t.Children {
		k := s.add(child, n)
		if k.Head == nil { // an empty phrase
			continue
		}
		if k.Role = roles[i]; i == head || n.Head == nil {
			n.Head = k.Head
		}
		n.Children = append(n.Children, k)
	}
	n.End = len(s.Leaves)
	return n
}

// join returns a phrase of adjacent nodes, which keep their own parents.
func join(nodes []*Node) *Node {
	return &Node{sentence: nodes[0].sentence, Children: nodes, Start: nodes[0].Start, End: nodes[len(nodes)-1].End}
}

func (n *Node) isClitic() bool {
	isBare := bareClitics.Has(n.Word) && (n.IsVerb() || n.Is("MD")) // typed without its apostrophe
	return isBare || english.IsClitic(n.Word) || english.Fuse(n.Before().Word, n.Word) ||
		n.Word == "n't" || n.Word == "'" && !n.isQuote() || n.Is("POS")
}

// edge stands for the leaf before a sentence's first and after its last.
var edge = &Node{Tree: &tree.Tree{}, Category: "."}

// Before returns the leaf before n. At the start of a sentence that is a leaf with the tag "." and
// no word.
func (n *Node) Before() *Node {
	if n.Start == 0 {
		return edge
	}
	return n.sentence.Leaves[n.Start-1]
}

// After returns the leaf after n, or at the end of a sentence the same leaf as [Node.Before].
func (n *Node) After() *Node {
	if n == edge || n.End == len(n.sentence.Leaves) {
		return edge
	}
	return n.sentence.Leaves[n.End]
}

// Leaves returns n's part of the sentence's leaves.
func (n *Node) Leaves() []*Node { return n.sentence.Leaves[n.Start:n.End] }

// Is reports whether n is not nil and has one of the categories or tags.
func (n *Node) Is(categories ...string) bool {
	return n != nil && slices.Contains(categories, n.Category)
}

// IsVerb reports whether n is a verb, and not a modal.
func (n *Node) IsVerb() bool { return n != nil && strings.HasPrefix(n.Category, "VB") }

// Child returns n's first child of one of the categories, or nil.
func (n *Node) Child(categories ...string) *Node {
	return find(n.Children, func(k *Node) bool { return k.Is(categories...) })
}

// Rest returns the siblings after n.
func (n *Node) Rest() []*Node {
	if n.Parent == nil {
		return nil
	}
	return n.Parent.Children[slices.Index(n.Parent.Children, n)+1:]
}

// All yields n and every node below it, parents first.
func (n *Node) All() iter.Seq[*Node] { return func(yield func(*Node) bool) { n.walk(yield) } }

func (n *Node) walk(yield func(*Node) bool) bool {
	return yield(n) && !slices.ContainsFunc(n.Children, func(k *Node) bool { return !k.walk(yield) })
}

func (n *Node) first() *Node     { return n.sentence.Leaves[n.Start] }
func (n *Node) final() *Node     { return n.sentence.Leaves[n.End-1] }
func (n *Node) lastChild() *Node { return n.Children[len(n.Children)-1] }
func (n *Node) isLeaf() bool     { return n.Children == nil }
func (n *Node) isNoun() bool     { return n.Is("NN", "NNS") }
func (n *Node) isName() bool     { return n.Is("NNP", "NNPS") }
func (n *Node) isQuote() bool    { return n.Is("``", "''") }
func (n *Node) isWord() bool     { return english.IsWord(n.spelling) }
func (n *Node) isMark() bool     { return n.isLeaf() && !n.isWord() }

// isInside reports whether n spans some of whole's leaves, and neither all of them nor others.
func (n *Node) isInside(whole *Node) bool {
	return whole.Start <= n.Start && n.End <= whole.End && n.End-n.Start < whole.End-whole.Start
}

// annotations returns what an earlier refinement added to n's label, from its first caret on.
func (n *Node) annotations() string {
	if n.Tree != nil {
		if i := strings.IndexByte(n.Tree.Label, '^'); i > 0 {
			return n.Tree.Label[i:]
		}
	}
	return ""
}

// isSlot reports whether a leaf is one of a grammar's slots, such as "{feature}".
func (n *Node) isSlot() bool { return len(n.spelling) > 2 && n.spelling[0] == '{' }

// written returns a leaf with the clitics that follow it.
func (n *Node) written() string {
	written := n.spelling
	for next := n.After(); next.clitic; next = next.After() {
		written += next.spelling
	}
	return written
}

// wording returns n's words, each after a space.
func (n *Node) wording() string {
	var words strings.Builder
	for _, leaf := range n.Leaves() {
		if !leaf.clitic {
			words.WriteByte(' ')
		}
		words.WriteString(leaf.spelling)
	}
	return words.String()
}

// stop returns the last leaf that is not a closing quote or bracket.
func (s *Sentence) stop() *Node {
	for _, leaf := range slices.Backward(s.Leaves) {
		if !leaf.Is("''") && leaf.Word != ")" {
			return leaf
		}
	}
	return edge
}

func find(nodes []*Node, wanted func(*Node) bool) *Node {
	if i := slices.IndexFunc(nodes, wanted); i >= 0 {
		return nodes[i]
	}
	return nil
}
