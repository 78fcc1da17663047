package grammar

import (
	"maps"
	"math"
	"slices"

	"github.com/phraseloom/phraseloom/grammar/tree"
)

// TreeLogProb returns the log probability that the symbol at t's root grows into t, or -Inf if it
// cannot. A label without annotations stands for all of its annotated forms, so a plain tree is
// scored under a refined grammar by the sum over every way to refine it. To score just one
// derivation, give the tree as the grammar wrote it.
func (g *Grammar) TreeLogProb(t *tree.Tree) float64 {
	if t.Check() == nil {
		if root, ok := g.index().names[t.Label]; ok {
			if logProb, ok := g.scoreNode(t)[root]; ok {
				return logProb
			}
		}
	}
	return math.Inf(-1)
}

// logScores holds the log probability with which each of some items derives a part of a tree.
type logScores map[item]float64

func (s logScores) add(i item, logProb float64) {
	if old, ok := s[i]; ok {
		logProb = max(old, logProb) + math.Log1p(math.Exp(-math.Abs(old-logProb)))
	}
	s[i] = logProb
}

func (g *Grammar) scoreWord(word string) logScores {
	if w, ok := g.index().words[word]; ok {
		return logScores{g.item(w): 0}
	}
	return nil
}

func (g *Grammar) scoreNode(t *tree.Tree) logScores {
	var bodies logScores
	switch {
	case t.IsLeaf() && t.Label == "":
		return g.scoreWord(t.Word)
	case t.IsLeaf():
		bodies = g.scoreWord(t.Word)
	case len(t.Children) == 0:
		bodies = logScores{g.network().empty: 0}
	default:
		bodies = g.scoreChildren(t.Children)
	}
	return g.applyRules(bodies, func(name string) bool { return standsFor(t.Label, name) })
}

// scoreChildren scores the right sides that derive the children. Such a side has a symbol for each
// child, or for the first few and then the link of a chain that derives the rest.
func (g *Grammar) scoreChildren(children []*tree.Tree) logScores {
	scores, chains := make([]logScores, len(children)), make([]logScores, len(children))
	for i, child := range children {
		scores[i] = g.scoreNode(child)
	}
	for start := len(children) - 1; ; start-- {
		if start > 0 && !g.index().hasChains {
			continue
		}
		bodies, prefixes := logScores{}, scores[start]
		for next := start + 1; next < len(children) && len(prefixes) > 0; next++ {
			maps.Copy(bodies, g.extend(prefixes, chains[next]))
			prefixes = g.extend(prefixes, scores[next])
		}
		for i, logProb := range prefixes {
			bodies.add(i, logProb)
		}
		if start == 0 {
			return bodies
		}
		chains[start] = g.applyRules(bodies, isChain)
	}
}

// extend scores the pairs of an item on the left and one on the right.
func (g *Grammar) extend(left, right logScores) logScores {
	pairs := logScores{}
	if len(right) == 0 {
		return pairs
	}
	for i, leftScore := range left {
		for _, j := range g.network().asLeft.of(i) {
			if rightScore, ok := right[j.other]; ok {
				pairs[j.pair] = leftScore + rightScore
			}
		}
	}
	return pairs
}

// applyRules scores the wanted nonterminals from the scores of right sides.
func (g *Grammar) applyRules(bodies logScores, wanted func(name string) bool) logScores {
	scores := logScores{}
	for _, body := range slices.Sorted(maps.Keys(bodies)) { // a fixed order of summation
		for _, r := range g.network().asBody.of(body) {
			if left := g.left[r]; wanted(g.names[left]) {
				scores.add(left, bodies[body]-g.surprisal(r))
			}
		}
	}
	return scores
}
