package tree

import (
	"slices"
	"strings"
)

// A headSearch looks from one end of a phrase for the first child with any of some categories.
type headSearch struct {
	fromRight  bool
	categories []string
}

// searches turns "A|B C" into a search for A or B, then a search for C.
func searches(fromRight bool, list string) []headSearch {
	var all []headSearch
	for group := range strings.FieldsSeq(list) {
		all = append(all, headSearch{fromRight, strings.Split(group, "|")})
	}
	return all
}

func leftmost(list string) []headSearch  { return searches(false, list) }
func rightmost(list string) []headSearch { return searches(true, list) }

const verbTags = "VBD|VBZ|VBP|MD|VB|VBN|VBG|BES|HVS"

var nounHead = slices.Concat(rightmost("NN|NNS|NNP|NNPS|NX|NML|POS"), leftmost("NP|WHNP|PRP|EX"),
	rightmost("$ CD|QP JJ|JJR|JJS|ADJP|VBG|FW|ADD DT|WP|WDT"))

// headSearches follows the scheme of Collins (1999, appendix A), with the labels of newer
// treebanks. The first search that finds a child wins; if none does, the last one's end does.
var headSearches = map[string][]headSearch{
	Root:     leftmost("S|SQ|SINV|SBARQ|FRAG"),
	"":       leftmost("S|SQ|SINV|SBARQ|FRAG"),
	"S":      leftmost("VP S|SQ|SINV|SBARQ " + verbTags + "|TO ADJP UCP SBAR FRAG NP"),
	"SQ":     leftmost(verbTags + " VP SQ|S"),
	"SINV":   leftmost(verbTags + " VP S|SINV ADJP NP"),
	"SBAR":   leftmost("WHNP|WHPP|WHADVP|WHADJP IN|DT S|SQ|SINV SBAR FRAG"),
	"SBARQ":  leftmost("SQ S|SINV SBARQ FRAG"),
	"VP":     leftmost("TO|" + verbTags + " VP ADJP|JJ NN|NNS NP"),
	"NP":     nounHead,
	"NML":    nounHead,
	"NX":     nounHead,
	"NAC":    nounHead,
	"WHNP":   slices.Concat(rightmost("NN|NNS|NNP|NNPS|NML"), leftmost("WHNP WDT|WP|WP$ WHADJP|WHPP NP")),
	"ADJP":   slices.Concat(rightmost("JJ"), leftmost("ADJP"), rightmost("JJR|JJS VBN|VBG NN|NNS QP|$|CD RB|RBR|RBS|ADVP")),
	"WHADJP": rightmost("JJ|ADJP WRB"),
	"ADVP":   slices.Concat(rightmost("RB|RBR|RBS"), leftmost("ADVP"), rightmost("JJ|JJR|JJS IN|RP|TO NP|NN")),
	"WHADVP": rightmost("WRB"),
	"PP":     slices.Concat(rightmost("IN|TO"), leftmost("VBG|VBN|RP|FW PP"), rightmost("P")),
	"WHPP":   leftmost("IN|TO"),
	"PRT":    rightmost("RP"),
	"QP":     rightmost("$ CD NN|NNS"),
	"CONJP":  rightmost("CC RB IN"),
	"INTJ":   leftmost("UH INTJ"),
	"PRN":    leftmost("S|SINV|SQ|VP NP"),
	"RRC":    leftmost("VP ADJP NP PP ADVP"),
	"FRAG":   leftmost("S|SQ|SINV|SBARQ|VP NP|ADJP SBAR PP"),
	"UCP":    leftmost("NP|NML|ADJP|VP|PP|ADVP|S|SBAR|NN|NNS|NNP|JJ"),
	"IP":     rightmost("VB ADJI|ADJN NP"), // a clause in Keyaki
}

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
	for _, search := range headSearches[t.Category()] {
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
	switch t.Label {
	case ",", ".", ":", "``", "''", `"`, "-LRB-", "-RRB-", "-LSB-", "-RSB-", "HYPH", "NFP", "PU", "ID", "-NONE-", "CODE", "SU":
		return false
	}
	return true
}
