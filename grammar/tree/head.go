package tree

import (
	"slices"
	"strings"
	"sync"

	"github.com/phraseloom/phraseloom/internal/english"
)

// A headSearch looks from one end of a phrase for the first child with any of some categories.
type headSearch struct {
	fromRight  bool
	categories []string
}

var (
	headRules    = english.NewList("tags/head")
	unspokenTags = english.NewList("tags/unspoken")
)

var headSearches = sync.OnceValue(func() map[string][]headSearch {
	byCategory := map[string][]headSearch{}
	for row := range headRules.Rows() {
		var searches []headSearch
		for _, search := range row[1:] {
			categories, fromRight := strings.CutPrefix(search, "<")
			searches = append(searches, headSearch{fromRight, strings.Split(categories, "|")})
		}
		for category := range strings.SplitSeq(row[0], "|") {
			byCategory[category] = searches
		}
	}
	byCategory[""] = byCategory[Root]
	return byCategory
})

// Head returns the index of the child that heads t, or -1 if t has no children.
//
// Heads are syntactic, after Collins (1999): the first verb of a verb phrase, though it be an
// auxiliary; the preposition; the last noun. Of coordinated parts the first is the head. For a
// category that the Penn Treebank lacks it is the last child. Punctuation and empty elements are
// heads only where there is nothing else.
func (t *Tree) Head() int {
	if len(t.Children) < 2 {
		return len(t.Children) - 1
	}
	fromRight := true
	for _, search := range headSearches()[t.Category()] {
		fromRight = search.fromRight
		found := t.find(fromRight, func(child *Tree) bool {
			return slices.Contains(search.categories, child.Category()) && child.isSpoken()
		})
		if found >= 0 {
			return t.firstConjunct(found)
		}
	}
	return max(t.find(fromRight, (*Tree).isSpoken), 0)
}

// HeadLeaf follows [Tree.Head] down from t to a node without children.
func (t *Tree) HeadLeaf() *Tree {
	for len(t.Children) > 0 {
		t = t.Children[t.Head()]
	}
	return t
}

func (t *Tree) find(fromRight bool, match func(*Tree) bool) int {
	if !fromRight {
		return slices.IndexFunc(t.Children, match)
	}
	for i, child := range slices.Backward(t.Children) {
		if match(child) {
			return i
		}
	}
	return -1
}

// firstConjunct moves from the last part of a list such as "cats, dogs and mice" to the first.
func (t *Tree) firstConjunct(head int) int {
	kind := func(i int) string { // NN and NNS coordinate, as do JJ and JJR
		category := t.Children[i].Category()
		return category[:min(2, len(category))]
	}
	coordinated := false
	for i := head - 1; i >= 0; i-- {
		switch label := t.Children[i].Category(); {
		case label == "CC" || label == "CONJP":
			coordinated = true
		case label == ",":
		case coordinated && i < head-1 && kind(i) == kind(head):
			head = i
		default:
			return head
		}
	}
	return head
}

// isSpoken reports whether t is more than punctuation, markup or an empty element.
func (t *Tree) isSpoken() bool {
	if len(t.Children) == 1 {
		t = t.Children[0]
	}
	return !unspokenTags.Has(t.Label)
}
