package splice

import (
	"slices"

	"github.com/phraseloom/phraseloom/internal/wordset"
)

var (
	comparers = wordset.Of("more less rather other otherwise else sooner better worse different")

	// correlatives lists, for a word, the earlier words that it may complete.
	correlatives = map[string]wordset.Set{
		"that": wordset.Of("so such"),
		"as":   wordset.Of("as so such same"),
		"nor":  wordset.Of("neither not no never nor"),
		"or":   wordset.Of("either whether"),
		"and":  wordset.Of("both between"),
		"but":  wordset.Of("not nothing none no"),
		"to":   wordset.Of("too enough"),
		"when": wordset.Of("hardly scarcely"),
		")":    wordset.Of("("),
	}
)

// findTies pairs the leaves that need each other. Parsers often attach the second one wrongly, so
// the pairs are found from the words alone, and a doubtful pair counts.
func findTies(leaves []*node) [][2]int {
	var ties [][2]int
	var quotes []int
	for i, leaf := range leaves {
		earlier := func(wanted func(*node) bool) int {
			for j, before := range slices.Backward(leaves[:i]) {
				if wanted(before) {
					return j
				}
			}
			return -1
		}
		switch partners := correlatives[leaf.word]; {
		case leaf.cat == "``":
			quotes = append(quotes, i)
		case leaf.cat == "''" && len(quotes) > 0:
			ties, quotes = append(ties, [2]int{quotes[len(quotes)-1], i}), quotes[:len(quotes)-1]
		case leaf.cat == "''":
			ties = append(ties, [2]int{-1, i})
		case leaf.word == "than":
			ties = append(ties, [2]int{earlier(func(n *node) bool { return n.is("JJR", "RBR") || comparers.Has(n.word) }), i})
		case partners != nil && leaf.cat != "DT":
			if j := earlier(func(n *node) bool { return partners.Has(n.word) }); j >= 0 {
				ties = append(ties, [2]int{j, i})
			}
		}
	}
	for _, i := range quotes {
		ties = append(ties, [2]int{i, len(leaves)})
	}
	return ties
}

// isTied reports whether n cannot be parted from the rest of its sentence: it holds one end of a
// tie, or a contraction spans its edge.
func (n *node) isTied() bool {
	inside := func(i int) bool { return n.from <= i && i < n.to }
	return n.first().clitic || !n.isLeaf() && n.after().clitic ||
		slices.ContainsFunc(n.sentence.ties, func(tie [2]int) bool { return inside(tie[0]) != inside(tie[1]) })
}
