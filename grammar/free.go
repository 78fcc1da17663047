package grammar

import (
	"math/rand/v2"
	"slices"

	"github.com/phraseloom/phraseloom/internal/weighted"
)

// Sampler returns the sampler that draws each tree with its probability under g, in constant time
// for each node.
//
// It cannot run away. Where the rule that it draws would take the tree past 50,000 nodes, it takes
// the rule that finishes soonest. That matters only if the expected length is huge or infinite (see
// [Grammar.Validate]); [Grammar.Constrain] is exact for such grammars too.
func (g *Grammar) Sampler() *Sampler { return g.sampler() }

type freeSampler struct {
	*Grammar
	cells []weighted.Cell // by rule: the alias tables of all nonterminals
	steps []step          // by rule
}

// A step is what choosing a rule does to a draft.
type step struct {
	growth int32 // how many more nodes its smallest tree has than its symbol's
}

func (g *Grammar) newSampler() *Sampler {
	f := &freeSampler{Grammar: g, steps: make([]step, len(g.left))}
	for n := range g.names {
		f.cells = weighted.Append(f.cells, g.probs[g.first[n]:g.first[n+1]])
	}
	for r := range int32(len(g.left)) {
		size := float64(g.nodesOf(r)) + g.smallest.below(g.rightOf(r))
		f.steps[r].growth = int32(min(size-g.smallest.cost[g.left[r]], maxNodes))
	}
	return &Sampler{g, f.derive}
}

func (f *freeSampler) derive(d *draft, rng *rand.Rand) {
	rules, words, stack := d.rules[:0], d.words[:0], append(d.symbols[:0], startSymbol)
	room := maxNodes - int32(f.smallest.cost[startSymbol])
	for len(stack) > 0 {
		n := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if n < 0 {
			words = append(words, WordID(^n))
			continue
		}
		r := f.first[n] + int32(weighted.Draw(f.cells[f.first[n]:f.first[n+1]], rng.Uint64()))
		if f.steps[r].growth > room {
			r = f.smallest.rule[n]
		}
		room -= f.steps[r].growth
		rules = append(rules, r)
		for _, child := range slices.Backward(f.rightOf(r)) {
			stack = append(stack, child)
		}
	}
	d.rules, d.words, d.symbols = rules, words, stack
}
