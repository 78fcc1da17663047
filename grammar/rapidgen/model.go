package rapidgen

import (
	"github.com/phraseloom/phraseloom/grammar"
	"github.com/phraseloom/phraseloom/grammar/tree"
)

// start is the number of the start symbol.
const start = 0

// A model is a grammar with numbered symbols: its nonterminals, then its words.
type model struct {
	names []string // by symbol
	rules [][]rule // by nonterminal, shortest first
	// places lists, by symbol, where it stands in rules. ways has only the best place for each parent.
	places, ways [][]place
}

type rule struct {
	left   int
	right  []int
	length int // the fewest words that it can lead to
	detour int // how many more that is than for its symbol's first rule
}

// A place is a position on a rule's right side.
type place struct {
	*rule
	position int
}

func newModel(g *grammar.Grammar) *model {
	nonterminals := g.Nonterminals()
	m := &model{names: append(nonterminals, g.Words()...), rules: make([][]rule, len(nonterminals))}
	m.places, m.ways = make([][]place, len(m.names)), make([][]place, len(m.names))
	numbers := map[grammar.Symbol]int{}
	for s, name := range m.names {
		numbers[grammar.Symbol{Name: name, IsWord: m.isWord(s)}] = s
	}
	for n, name := range nonterminals {
		alternatives, lengths := g.Alternatives(name)
		m.rules[n] = make([]rule, len(alternatives))
		for i, alternative := range alternatives {
			r := &m.rules[n][i]
			*r = rule{left: n, length: lengths[i], detour: lengths[i] - lengths[0]}
			for position, symbol := range alternative.Right {
				s := numbers[symbol]
				r.right, m.places[s] = append(r.right, s), append(m.places[s], place{r, position})
				if ways := m.ways[s]; len(ways) == 0 || ways[len(ways)-1].left != n {
					m.ways[s] = append(ways, place{r, position})
				}
			}
		}
	}
	return m
}

func (m *model) isWord(s int) bool { return s >= len(m.rules) }

// length returns the fewest words that a symbol can lead to.
func (m *model) length(s int) int {
	if m.isWord(s) {
		return 1
	}
	return m.rules[s][0].length
}

// apply returns the node of a rule whose i-th nonterminal child holds kept(i).
func (m *model) apply(r *rule, kept func(i int) remains) *tree.Tree {
	if len(r.right) == 1 && m.isWord(r.right[0]) {
		return tree.Leaf(m.names[r.left], m.names[r.right[0]])
	}
	node := tree.Phrase(m.names[r.left])
	for i, s := range r.right {
		if m.isWord(s) {
			node.Children = append(node.Children, tree.Leaf("", m.names[s]))
		} else {
			node.Children = append(node.Children, m.fill(s, kept(i)))
		}
	}
	return node
}
