package syntax

import (
	"slices"
	"sync"
)

// partnersOf lists, for a word, the earlier words that it may complete.
var partnersOf = sync.OnceValue(func() map[string][]string {
	partners := map[string][]string{}
	for row := range correlatives.Rows() {
		partners[row[0]] = row[1:]
	}
	return partners
})

// findTies pairs the leaves that need each other. Parsers often attach the second one wrongly, so
// the pairs are found from the words alone, and a doubtful pair counts.
func findTies(leaves []*Node) [][2]int {
	var ties [][2]int
	var quotes []int
	for i, leaf := range leaves {
		earlier := func(wanted func(*Node) bool) int {
			for j, before := range slices.Backward(leaves[:i]) {
				if wanted(before) {
					return j
				}
			}
			return -1
		}
		switch partners := partnersOf()[leaf.Word]; {
		case leaf.Category == "``":
			quotes = append(quotes, i)
		case leaf.Category == "''" && len(quotes) > 0:
			ties, quotes = append(ties, [2]int{quotes[len(quotes)-1], i}), quotes[:len(quotes)-1]
		case leaf.Category == "''":
			ties = append(ties, [2]int{-1, i})
		case leaf.Word == "than":
			ties = append(ties, [2]int{earlier(func(n *Node) bool { return n.Is("JJR", "RBR") || comparers.Has(n.Word) }), i})
		case partners != nil && leaf.Category != "DT":
			if j := earlier(func(n *Node) bool { return slices.Contains(partners, n.Word) }); j >= 0 {
				ties = append(ties, [2]int{j, i})
			}
		}
	}
	for _, i := range quotes {
		ties = append(ties, [2]int{i, len(leaves)})
	}
	return ties
}

// IsTied reports whether n cannot be parted from the rest of its sentence: it holds half of a pair
// such as "so … that" or two quotation marks, or a contraction spans its edge.
func (n *Node) IsTied() bool {
	inside := func(i int) bool { return n.Start <= i && i < n.End }
	return n.first().clitic || !n.isLeaf() && n.After().clitic ||
		slices.ContainsFunc(n.sentence.ties, func(tie [2]int) bool { return inside(tie[0]) != inside(tie[1]) })
}
