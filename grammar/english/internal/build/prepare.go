package main

import (
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/grammar/tree"
)

var keepFunctions = tree.NormalizeOptions{KeepFunctionTags: true}

// prepareAll returns the trees to learn from a treebank, a third of them with curly quotes.
func prepareAll(treebank []*tree.Tree, unseen exclusion) (prepared []*tree.Tree) {
	for _, published := range treebank {
		if trees := prepare(published); len(trees) > 0 && !unseen.overlaps(trees[0].Words()) {
			prepared = append(prepared, trees...)
		}
	}
	for i, t := range prepared {
		standardizeMarks(t.Leaves(), i%3 == 0)
	}
	return prepared
}

// prepare returns the normalized trees to learn from a published one.
//
// MASC files most brackets and slashes under markup, which normalizing drops. Raw text has them,
// so such a sentence is learned twice: without them and with them.
func prepare(published *tree.Tree) []*tree.Tree {
	plain := published.Normalize(keepFunctions)
	if plain == nil {
		return nil
	}
	for node := range plain.All() {
		if slices.Contains([]string{"TITLE", "HEADING", "CAPTION", "CIT"}, node.Category()) {
			return nil // only CRAFT has these
		}
	}
	if marked := withMarks(published); len(marked.Leaves()) > len(plain.Leaves()) {
		return []*tree.Tree{plain, marked}
	}
	return []*tree.Tree{plain}
}

// withMarks normalizes a tree but keeps its slashes and its pairs of brackets. MASC hangs brackets
// anywhere, so they are put back around the words that they enclose.
func withMarks(published *tree.Tree) *tree.Tree {
	published = published.Clone()
	type pair struct{ first, last int } // the words enclosed
	var pairs []pair
	var open []int
	words := 0
	for _, leaf := range published.Leaves() {
		switch {
		case leaf.Label == "SU" && leaf.Word == "/":
			leaf.Label = "SYM"
			words++
		case leaf.Label == "CODE" && leaf.Word == "(":
			open, pairs = append(open, len(pairs)), append(pairs, pair{words, -1})
		case leaf.Label == "CODE" && leaf.Word == ")" && len(open) > 0:
			pairs[open[len(open)-1]].last, open = words-1, open[:len(open)-1]
		case leaf.Normalize(keepFunctions) != nil:
			words++
		}
	}
	root := published.Normalize(keepFunctions)
	leaves := root.Leaves()
	for _, p := range pairs {
		if p.first <= p.last {
			enclose(root, leaves[p.first], leaves[p.last])
		}
	}
	return root
}

// enclose puts brackets around the children of t, or of a phrase in it, that run from the first
// leaf to the last. A parenthetical, or the whole sentence, takes its brackets inside.
func enclose(t, first, last *tree.Tree) {
	holding := func(leaf *tree.Tree) int {
		return slices.IndexFunc(t.Children, func(child *tree.Tree) bool { return slices.Contains(child.Leaves(), leaf) })
	}
	i, j := holding(first), holding(last)
	right := t.Children[j].Leaves()
	exact := t.Children[i].Leaves()[0] == first && right[len(right)-1] == last
	child := t.Children[i]
	switch {
	case i == j && !child.IsLeaf() && (!exact || t.Label == tree.Root || child.Category() == "PRN"):
		enclose(child, first, last)
	case exact:
		t.Children = slices.Insert(slices.Insert(t.Children, j+1, tree.Leaf("-RRB-", ")")), i, tree.Leaf("-LRB-", "("))
	}
}

// markTag gives a punctuation mark its tag in the Penn Treebank, where the sources differ.
func markTag(tag, word string) string {
	switch {
	case tag == "-LSB-":
		return "-LRB-"
	case tag == "-RSB-":
		return "-RRB-"
	case tag != "," && tag != "." && tag != ":":
		return tag
	case word == ",":
		return ","
	case word == "." || strings.Trim(word, "?!") == "":
		return "."
	case strings.Trim(word, ";:-–—.…") == "":
		return ":"
	}
	return tag
}

// curlyQuotes holds the curly form of a straight quotation mark, by its tag and then its word.
var curlyQuotes = map[[2]string]string{{"``", `"`}: "“", {"''", `"`}: "”", {"``", "'"}: "‘", {"''", "'"}: "’"}

// standardizeMarks retags a sentence's punctuation, and if asked curls its quotation marks and
// apostrophes, which the treebanks seldom do. MASC's one tag for both quotation marks becomes two.
func standardizeMarks(leaves []*tree.Tree, curl bool) {
	open := map[string]bool{}
	for i, leaf := range leaves {
		leaf.Label = markTag(leaf.Label, leaf.Word)
		if leaf.Label == `"` || leaf.Label == "'" {
			mark := strings.ReplaceAll(leaf.Word, "`", "'")
			closes := i > 0 && (open[mark] || i == len(leaves)-1 || leaves[i-1].Label == "." || leaves[i+1].Label == ".")
			if leaf.Label, open[mark] = "``", !closes; closes {
				leaf.Label = "''"
			}
		}
		if !curl {
			continue
		}
		if curly, ok := curlyQuotes[[2]string{leaf.Label, leaf.Word}]; ok {
			leaf.Word = curly
		} else if leaf.Word != "''" {
			leaf.Word = strings.ReplaceAll(leaf.Word, "'", "’")
		}
	}
}
