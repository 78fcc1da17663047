package grammar

import (
	"cmp"
	"container/heap"
	"math"
	"slices"
)

// cheapest holds, by nonterminal, the least cost of a derivation and the rule that it starts with:
// +Inf and -1 if there is none. Following the rules always ends.
type cheapest struct {
	cost []float64
	rule []int32
}

// cheapest runs Knuth's generalisation of Dijkstra's algorithm (1977). A derivation costs the sum of
// its rules' costs, which must not be negative; +Inf forbids a rule.
func (s *ruleSet) cheapest(ruleCost func(r int32) float64) cheapest {
	best := cheapest{slices.Repeat([]float64{math.Inf(1)}, len(s.names)), renumbering(len(s.names))}
	costs, waiting := make([]float64, len(s.left)), make([]int32, len(s.left))
	var queue priorityQueue[symbol]
	offer := func(r int32) {
		if left := s.left[r]; costs[r] < best.cost[left] {
			best.cost[left], best.rule[left] = costs[r], r
			queue.push(costs[r], left)
		}
	}
	for r := range int32(len(s.left)) {
		costs[r], waiting[r] = ruleCost(r), int32(len(s.rightOf(r))-s.wordsOf(r))
		if waiting[r] == 0 {
			offer(r)
		}
	}
	uses := group(len(s.names), func(add func(key, r int32)) {
		for r := range int32(len(s.left)) {
			for _, child := range s.rightOf(r) {
				if child >= 0 {
					add(child, r)
				}
			}
		}
	})
	for len(queue) > 0 {
		cost, n := queue.pop()
		if cost > best.cost[n] {
			continue
		}
		for _, r := range uses.of(n) {
			if !math.IsInf(costs[r], 1) {
				costs[r] = min(costs[r]+cost, math.MaxFloat64)
			}
			if waiting[r]--; waiting[r] == 0 {
				offer(r)
			}
		}
	}
	return best
}

// below returns the cost of the cheapest derivations of the nonterminals in right.
func (c cheapest) below(right []symbol) float64 {
	total := 0.0
	for _, child := range right {
		if child >= 0 {
			total += c.cost[child]
		}
	}
	return total
}

// ranked returns the rules for n from the cheapest up. The first is the one that best holds, so that
// always taking the first ends.
func (g *Grammar) ranked(n symbol, best cheapest, ruleCost func(r int32) float64) []prioritized[int32] {
	var rules []prioritized[int32]
	for r := g.first[n]; r < g.first[n+1]; r++ {
		if r != best.rule[n] {
			rules = append(rules, prioritized[int32]{max(ruleCost(r)+best.below(g.rightOf(r)), best.cost[n]), r})
		}
	}
	slices.SortStableFunc(rules, func(a, b prioritized[int32]) int { return cmp.Compare(a.cost, b.cost) })
	return slices.Insert(rules, 0, prioritized[int32]{best.cost[n], best.rule[n]})
}

// lengthCost orders derivations by their words, then by their rules. All the rules of a tree within
// maxNodes cost less than one word.
func (g *Grammar) lengthCost(r int32) float64 { return float64(g.wordsOf(r)) + 0x1p-20 }

func (g *Grammar) findShortest() cheapest { return g.cheapest(g.lengthCost) }

// Alternatives returns the rules for a nonterminal, with the fewest words that each can lead to,
// shortest first. Always taking the first rule gives a shortest sentence. It is the seam for
// generators that make their own choices, such as those of package rapidgen.
func (g *Grammar) Alternatives(nonterminal string) (rules []Rule, lengths []int) {
	n, ok := g.index().names[nonterminal]
	if !ok {
		return nil, nil
	}
	for _, r := range g.ranked(n, g.shortest(), g.lengthCost) {
		rules, lengths = append(rules, g.rule(r.value, g.weights[r.value])), append(lengths, int(min(r.cost, math.MaxInt32)))
	}
	return rules, lengths
}

type prioritized[V any] struct {
	cost  float64
	value V
}

// A priorityQueue yields the value of least cost first.
type priorityQueue[V any] []prioritized[V]

func (q *priorityQueue[V]) push(cost float64, value V) {
	*q = append(*q, prioritized[V]{cost, value})
	heap.Fix(q, len(*q)-1)
}

func (q *priorityQueue[V]) pop() (cost float64, value V) {
	top := (*q)[0]
	heap.Pop(q)
	return top.cost, top.value
}

// These serve container/heap. Values pass through push and pop instead, so that none is boxed.

func (q *priorityQueue[V]) Len() int           { return len(*q) }
func (q *priorityQueue[V]) Less(i, j int) bool { return (*q)[i].cost < (*q)[j].cost }
func (q *priorityQueue[V]) Swap(i, j int)      { (*q)[i], (*q)[j] = (*q)[j], (*q)[i] }
func (q *priorityQueue[V]) Push(any)           {}
func (q *priorityQueue[V]) Pop() any           { *q = (*q)[:len(*q)-1]; return nil }
