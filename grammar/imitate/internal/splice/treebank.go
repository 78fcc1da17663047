package splice

import (
	"slices"

	"github.com/phraseloom/phraseloom/grammar"
	"github.com/phraseloom/phraseloom/grammar/tree"
)

// treebankRules returns the refined rules of the sources' trees, and apart from them those for each
// source's sentences. The words under one refined tag make a class.
func (c *compiler) treebankRules(sources []Source) (shared []grammar.Rule, roots [][]grammar.Rule, err error) {
	type origin struct {
		source int
		leaves []*node
	}
	var trees []*tree.Tree
	var origins []origin
	for i, source := range sources {
		for _, r := range source.Text.roots {
			if slices.ContainsFunc(r.leaves(), isFragile) {
				continue
			}
			var leaves []*node
			top := tree.Phrase(tree.Root, r.export(&leaves))
			if clause := top.Children[0]; r.isCut {
				top.Children = append(top.Children, fullStop.export(&leaves))
			} else if last := len(clause.Children) - 1; r.last().isMark() { // so that only the root has a stop
				top.Children, clause.Children = append(top.Children, clause.Children[last]), clause.Children[:last]
			}
			trees, origins = append(trees, top), append(origins, origin{i, leaves})
		}
	}
	roots = make([][]grammar.Rule, len(sources))
	if len(trees) == 0 {
		return nil, roots, nil
	}
	if trees, err = grammar.Refine(trees, *c.Treebank); err != nil {
		return nil, nil, err
	}
	for i, t := range trees {
		for j, leaf := range t.Leaves() {
			source := origins[i].leaves[j]
			c.enrol(key(leaf.Label, source.shape), source, sources[origins[i].source].Weight)
		}
	}
	for i, t := range trees {
		leaves, source := origins[i].leaves, origins[i].source
		for n := range t.All() {
			rule := grammar.Rule{Left: n.Label, Weight: sources[source].Weight}
			for _, child := range n.Children {
				rule.Right = append(rule.Right, grammar.Nonterminal(child.Label))
			}
			if n.IsLeaf() {
				rule.Right, leaves = []grammar.Symbol{grammar.Word(c.wordUnder(n.Label, leaves[0]))}, leaves[1:]
			}
			if n == t {
				roots[source] = append(roots[source], rule)
			} else {
				shared = append(shared, rule)
			}
		}
	}
	return shared, roots, nil
}

// wordUnder returns the terminal for a leaf that has a refined tag.
func (c *compiler) wordUnder(label string, leaf *node) string {
	switch {
	case c.borrowed && c.classFor(leaf, false) != "":
		return c.slot(c.classFor(leaf, false))
	case leaf.isWord() && !c.borrowed:
		return c.slot(key(label, leaf.shape))
	}
	return c.fixed(leaf)
}

// isFragile reports whether a leaf has a partner that free rules could part it from.
func isFragile(leaf *node) bool {
	return leaf.isQuote() || leaf.word == "(" || leaf.word == ")" || leaf.clitic && !leaf.is("POS")
}

// export returns n as a tree, with each clitic joined to its word, and appends its leaves.
func (n *node) export(leaves *[]*node) *tree.Tree {
	if n.isLeaf() {
		*leaves = append(*leaves, n)
		if n.after().clitic {
			return tree.Leaf("PRP$", n.written()) // "Alice's" goes where "her" does
		}
		return tree.Leaf(n.cat, n.spelling)
	}
	phrase := tree.Phrase(n.cat)
	if n.last().is("POS") {
		phrase.Label = "DP"
	}
	for _, k := range n.kids {
		if slices.ContainsFunc(k.leaves(), func(leaf *node) bool { return !leaf.clitic }) {
			phrase.Children = append(phrase.Children, k.export(leaves))
		}
	}
	return phrase
}
