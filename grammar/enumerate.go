package grammar

import (
	"iter"
	"math"
	"slices"

	"github.com/phraseloom/phraseloom/grammar/tree"
)

// Enumerate yields g's trees with their log probabilities, from the most probable down. An
// ambiguous sentence comes once for each of its trees. Most grammars have no last tree, so stop when
// you have enough; the sequence ends by itself before a tree of more than 50,000 rules.
//
// Each tree costs time and memory in proportion to its size.
func (g *Grammar) Enumerate() iter.Seq2[*tree.Tree, float64] {
	return func(yield func(*tree.Tree, float64) bool) {
		e := enumerator{Grammar: g, best: g.cheapest(g.surprisal), ranks: make([][]prioritized[int32], len(g.names))}
		e.queue.push(e.best.cost[startSymbol], detour{todo: &link{value: startSymbol}})
		for len(e.queue) > 0 {
			cost, from := e.queue.pop()
			if d := e.complete(cost, from); d == nil || !yield(g.tree(new(TreeBuffer), d), -cost) {
				return
			}
		}
	}
}

func (g *Grammar) surprisal(r int32) float64 { return -math.Log(g.probs[r]) }

// An enumerator partitions the trees by where they last leave the best choice (Lawler 1972).
type enumerator struct {
	*Grammar
	best  cheapest
	ranks [][]prioritized[int32] // by nonterminal, on first use
	queue priorityQueue[detour]
}

// A detour is a leftmost derivation in progress whose next symbol takes the rule of the given rank.
// Its cost is that of its best completion.
type detour struct {
	done *link // rules, the latest first
	todo *link // nonterminals, the leftmost first
	rank int
}

// A link is a node of a list whose tail other lists share.
type link struct {
	value int32
	next  *link
}

// complete finishes a detour with the best rules, and queues the next-best detour at each step. It
// returns nil if the tree is too large.
func (e *enumerator) complete(cost float64, at detour) derivation {
	var d derivation
	for l := at.done; l != nil; l = l.next {
		d = append(d, l.value)
	}
	slices.Reverse(d)
	for at.todo != nil {
		if len(d) == maxNodes {
			return nil
		}
		n := at.todo.value
		if e.ranks[n] == nil {
			e.ranks[n] = e.ranked(n, e.best, e.surprisal)
		}
		rules := e.ranks[n][at.rank:]
		if len(rules) > 1 {
			e.queue.push(cost+(rules[1].cost-rules[0].cost), detour{at.done, at.todo, at.rank + 1})
		}
		r := rules[0].value
		d, at = append(d, r), detour{done: &link{r, at.done}, todo: at.todo.next}
		for _, child := range slices.Backward(e.rightOf(r)) {
			if child >= 0 {
				at.todo = &link{child, at.todo}
			}
		}
	}
	return d
}
