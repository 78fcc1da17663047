package splice

import (
	"cmp"
	"context"
	"math/rand/v2"

	"github.com/phraseloom/phraseloom/grammar"
	"github.com/phraseloom/phraseloom/grammar/tree"
)

// Left alone, a spliced grammar says the same few things again and again: of all the phrases that
// fit a common place, few may be long enough for a sentence yet not too long to copy. So the
// grammar is tried out, and the rules that come up too often lose weight.
const (
	// ampleVariety is the number of wordings from which a sentence's rule starts with its full weight.
	ampleVariety = 30

	// A rule is noticeable if it has so many words of its own.
	noticeable = 3

	// Each round draws trialSentences of the usual lengths, of which a noticeable rule may be in
	// maxUses. It lowers a weight at most maxCut times, since the rest of the grammar reads worse.
	trialSentences, maxUses, maxCut, maxRounds = 2000, 6, 8, 4
	usualMin, usualMax                         = 8, 25
)

// discard names a terminal that no sentence has room for. The weight that a rule loses goes to it,
// and not to the other rules for the same symbol.
const discard = "discard"

// evenOut returns the grammar of the rules, without their overuse. It changes their weights.
func (c *compiler) evenOut(ctx context.Context, rules []grammar.Rule) (*grammar.Grammar, error) {
	c.terminal(discard, func() *Terminal { return &Terminal{Length: 1 << 10} })
	indices := map[string][]int{} // of the noticeable rules, by what they say
	for i, rule := range rules {
		words, names := 0, []string{rule.Left}
		for _, symbol := range rule.Right {
			if names = append(names, symbol.Name); symbol.IsWord {
				words += c.terminals[symbol.Name].Length
			}
		}
		if words >= noticeable {
			indices[key(names...)] = append(indices[key(names...)], i)
		}
	}
	for round := 0; ; round++ {
		g, err := grammar.New(tree.Root, rules)
		if err != nil || round == maxRounds {
			return g, err
		}
		uses, most := c.tryOut(ctx, g, indices), 0
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		for i := range rules {
			if most = max(most, uses[i]); uses[i] > maxUses {
				kept := rules[i].Weight / min(float64(uses[i])/maxUses, maxCut)
				rules = append(rules, grammar.Rule{Left: rules[i].Left, Right: []grammar.Symbol{grammar.Word(discard)}, Weight: rules[i].Weight - kept})
				rules[i].Weight = kept
			}
		}
		if most <= 3*maxUses {
			return g, nil
		}
	}
}

// tryOut draws sentences, and counts the uses of the given rules by index.
func (c *compiler) tryOut(ctx context.Context, g *grammar.Grammar, indices map[string][]int) map[int]int {
	sampler, err := g.Constrain(ctx, grammar.Constraints{
		MinLength: usualMin, MaxLength: usualMax, Length: func(name string) int { return c.terminals[name].Length },
	})
	if err != nil { // it has no sentences of those lengths to overuse, or ctx is done
		return nil
	}
	uses, rng := map[int]int{}, rand.New(rand.NewPCG(1, 1))
	var buffer grammar.TreeBuffer
	var names []string
	for range trialSentences {
		for n := range sampler.TreeInto(&buffer, rng).All() {
			names = append(names[:0], n.Label)
			for _, child := range n.Children {
				names = append(names, cmp.Or(child.Label, child.Word))
			}
			for _, i := range indices[key(names...)] {
				uses[i]++
			}
		}
	}
	return uses
}

// variety estimates how many wordings a rule has, from those of its symbols.
func (s *splicer) variety(rule grammar.Rule) float64 {
	variety := 1.0
	for _, symbol := range rule.Right {
		switch {
		case symbol.IsWord:
			variety *= float64(max(len(s.terminals[symbol.Name].Words), 1))
		case s.runs[symbol.Name] != nil:
			variety *= float64(len(s.runs[symbol.Name].members))
		default:
			variety *= float64(len(s.wordings[symbol.Name]))
		}
	}
	return variety
}
