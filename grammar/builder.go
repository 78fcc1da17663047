package grammar

import (
	"errors"
	"fmt"
	"iter"
	"slices"

	"github.com/phraseloom/phraseloom/grammar/tree"
)

// Induce returns the grammar whose rule probabilities are their relative frequencies in trees.
// Labels are taken as they stand, so pass a published treebank through [tree.Tree.Normalize] first.
func Induce(trees []*tree.Tree, options Options) (*Grammar, error) {
	b, err := builderOf(trees)
	if err != nil {
		return nil, err
	}
	return b.Build(options)
}

func builderOf(trees []*tree.Tree) (*Builder, error) {
	b := new(Builder)
	for i, t := range trees {
		if i == len(trees)/8 { // enough to estimate the whole, which spares a tenth of the time in copying
			b.nodes = slices.Grow(b.nodes, 8*len(b.nodes))
		}
		if err := b.Add(t); err != nil {
			return nil, fmt.Errorf("tree %d: %w", i+1, err)
		}
	}
	return b, nil
}

// A Builder counts the rules of trees. It keeps four bytes for each node, so that splitting can
// look at all shards together. The zero value is ready; each goroutine needs its own.
type Builder struct {
	table
	nodes    []int32 // the derivations of all trees
	treeEnds []int   // where each ends in nodes
	scratch  []symbol

	openPlaces bool // a phrase without children is no rule; see [Annotator]
}

// Add counts the rules of t. A nil tree, which is what a tree without words normalizes to, adds
// nothing; nor does one that Add refuses.
func (b *Builder) Add(t *tree.Tree) error {
	if t == nil {
		return nil
	}
	if err := t.Check(); err != nil {
		return err
	}
	size := len(b.nodes)
	b.nodes, b.scratch = roomy(b.nodes), b.scratch[:0]
	if err := b.addNode(t, b.nonterminal(t.Label)); err != nil {
		b.nodes = b.nodes[:size]
		return err
	}
	b.treeEnds = append(roomy(b.treeEnds), len(b.nodes))
	return nil
}

func (b *Builder) addNode(t *tree.Tree, left symbol) error {
	switch {
	case t.Label == "":
		return errors.New("a phrase has no label: normalize the tree first")
	case t.IsLeaf() && len(t.Children) > 0:
		return fmt.Errorf("%s has both a word and children", t.Label)
	case t.IsLeaf():
		b.nodes = append(b.nodes, b.add(left, []symbol{b.word(t.Word)}))
		return nil
	case b.openPlaces && len(t.Children) == 0:
		return nil
	}
	start := len(b.scratch)
	for _, child := range t.Children {
		if child.Label == "" && child.IsLeaf() {
			b.scratch = append(b.scratch, b.word(child.Word))
		} else {
			b.scratch = append(b.scratch, b.nonterminal(child.Label))
		}
	}
	b.nodes = append(b.nodes, b.add(left, b.scratch[start:]))
	for i, child := range t.Children {
		if s := b.scratch[start+i]; s >= 0 {
			if err := b.addNode(child, s); err != nil {
				return err
			}
		}
	}
	b.scratch = b.scratch[:start]
	return nil
}

// Merge adds the trees that other has counted, as if they had been added to b.
func (b *Builder) Merge(other *Builder) {
	rules := make([]int32, len(other.left))
	for r := range rules {
		b.scratch = b.scratch[:0]
		for _, child := range other.rightOf(int32(r)) {
			b.scratch = append(b.scratch, b.intern(other.symbol(child)))
		}
		rules[r] = b.add(b.intern(other.symbol(other.left[r])), b.scratch)
	}
	for _, end := range other.treeEnds {
		b.treeEnds = append(b.treeEnds, len(b.nodes)+end)
	}
	for _, r := range other.nodes {
		b.nodes = append(b.nodes, rules[r])
	}
}

// Build returns the grammar of the trees so far, and leaves b as it was. The start symbol is the
// label of the trees' roots. If those differ it is [tree.Root], which gets a rule for each other one.
func (b *Builder) Build(options Options) (*Grammar, error) {
	if len(b.treeEnds) == 0 {
		return nil, errors.New("there are no trees to learn a grammar from")
	}
	b, err := b.rooted().refined(options)
	if err != nil {
		return nil, err
	}
	if options.Annotator != nil {
		return fromFragments(options.Annotator.Annotate(b.trees()), options.MinCount)
	}
	start, counts := b.left[b.nodes[0]], b.counts()
	if options.MinCount > 1 && !b.prune(start, counts, options.MinCount) {
		return nil, fmt.Errorf("no sentence is left once rules seen fewer than %d times are pruned: lower MinCount", options.MinCount)
	}
	return compile(&b.ruleSet, start, counts)
}

// rooted returns b if its trees have one root label, or else a copy with [tree.Root] above them.
func (b *Builder) rooted() *Builder {
	differs := func(end int) bool { return end < len(b.nodes) && b.left[b.nodes[end]] != b.left[b.nodes[0]] }
	if !slices.ContainsFunc(b.treeEnds, differs) {
		return b
	}
	c := new(Builder)
	c.Merge(b)
	root := c.nonterminal(tree.Root)
	var nodes []int32
	var ends []int
	for d := range c.derivations() {
		if top := c.left[d[0]]; top != root {
			nodes = append(nodes, c.add(root, []symbol{top}))
		}
		nodes = append(nodes, d...)
		ends = append(ends, len(nodes))
	}
	c.nodes, c.treeEnds = nodes, ends
	return c
}

func (b *Builder) counts() []float64 {
	counts := make([]float64, len(b.left))
	for _, r := range b.nodes {
		counts[r]++
	}
	return counts
}

func (b *Builder) trees() []*tree.Tree {
	var trees []*tree.Tree
	for d := range b.derivations() {
		trees = append(trees, b.tree(new(TreeBuffer), d))
	}
	return trees
}

func (b *Builder) derivations() iter.Seq[derivation] {
	return func(yield func(derivation) bool) {
		start := 0
		for _, end := range b.treeEnds {
			if !yield(b.nodes[start:end]) {
				return
			}
			start = end
		}
	}
}
