package imitate

// Left alone, a grammar of keyed phrases says the same few things again and again: of all the phrases
// that fit a common place, few may be long enough for a sentence yet not too long to copy. So the
// grammar is tried out, and the rules that come up too often lose weight.

import (
	"context"
	"math/rand/v2"
	"strings"

	"github.com/phraseloom/phraseloom/grammar"
	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/internal/english"
)

const (
	// A rule is noticeable if it has so many words of its own.
	noticeable = 3

	// Each round draws trialSentences of the usual lengths, of which a noticeable rule may be in
	// maxUses. It lowers a weight at most maxCut times, since the rest of the grammar reads worse.
	trialSentences, maxUses, maxCut, maxRounds = 2000, 6, 8, 4
	usualMin, usualMax                         = 8, 25
)

// discard is a word that no sentence has room for. The weight that a rule loses goes to it, and not
// to the other rules for the same symbol.
const discard = "\x00"

func length(word string) int {
	if word == discard {
		return maxLength + 1
	}
	return english.CountWords(word)
}

// evenOut returns the grammar of the rules, without their overuse.
func evenOut(ctx context.Context, rules []grammar.Rule) (*grammar.Grammar, error) {
	watched := noticeableRules(rules)
	for round := 0; ; round++ {
		g, err := grammar.New(tree.Root, rules)
		if err != nil || round == maxRounds {
			return g, err
		}
		uses, most := tryOut(ctx, g), 0
		for i, name := range watched {
			if most = max(most, uses[name]); name != "" && uses[name] > maxUses {
				kept := rules[i].Weight / min(float64(uses[name])/maxUses, maxCut)
				rules = append(rules, grammar.Rule{Left: rules[i].Left, Right: []grammar.Symbol{grammar.Word(discard)}, Weight: rules[i].Weight - kept})
				rules[i].Weight = kept
			}
		}
		if most <= 3*maxUses {
			return g, nil
		}
	}
}

// noticeableRules returns, by rule, its symbols joined by spaces, or "" if it is not noticeable.
func noticeableRules(rules []grammar.Rule) []string {
	lengths := map[string]int{} // by tag
	for _, rule := range rules {
		if rule.Right[0].IsWord {
			lengths[rule.Left] = length(rule.Right[0].Name)
		}
	}
	watched := make([]string, len(rules))
	for i, rule := range rules {
		words, names := 0, []string{rule.Left}
		for _, symbol := range rule.Right {
			words, names = words+lengths[symbol.Name], append(names, symbol.Name)
		}
		if words >= noticeable {
			watched[i] = strings.Join(names, " ")
		}
	}
	return watched
}

// tryOut draws sentences, and counts the uses of rules, named as by noticeableRules.
func tryOut(ctx context.Context, g *grammar.Grammar) map[string]int {
	sampler, err := g.Constrain(ctx, grammar.Constraints{MinLength: usualMin, MaxLength: usualMax, Length: length})
	if err != nil { // it has no sentences of those lengths to overuse, or ctx is done
		return nil
	}
	uses, rng := map[string]int{}, rand.New(rand.NewPCG(1, 1))
	var buffer grammar.TreeBuffer
	var names []string
	for range trialSentences {
		for n := range sampler.TreeInto(&buffer, rng).All() {
			names = append(names[:0], n.Label)
			for _, child := range n.Children {
				names = append(names, child.Label)
			}
			if !n.IsLeaf() {
				uses[strings.Join(names, " ")]++
			}
		}
	}
	return uses
}
