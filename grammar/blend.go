package grammar

import (
	"errors"
	"fmt"
	"math"
)

// Blend returns a mixture of grammars that have the same start symbol. A rule's probability is the
// weighted mean of its probabilities in the grammars that define its left side, so one sentence can
// draw on all of them. To pool counts instead, so that a larger corpus weighs more, use [Builder.Merge].
func Blend(grammars []*Grammar, weights []float64) (*Grammar, error) {
	if len(grammars) != len(weights) {
		return nil, fmt.Errorf("%d weights for %d grammars", len(weights), len(grammars))
	}
	var rules []Rule
	for i, g := range grammars {
		switch {
		case !(weights[i] >= 0) || math.IsInf(weights[i], 1):
			return nil, fmt.Errorf("grammar %d has weight %v, which must be finite and not negative", i+1, weights[i])
		case g == nil:
			return nil, fmt.Errorf("grammar %d is nil", i+1)
		case g.Start() != grammars[0].Start():
			return nil, fmt.Errorf("grammar %d starts from %s, but the first from %s", i+1, g.Start(), grammars[0].Start())
		case weights[i] == 0:
			continue
		}
		for rule, probability := range g.Rules() {
			rule.Weight = weights[i] * probability
			rules = append(rules, rule)
		}
	}
	if rules == nil {
		return nil, errors.New("no grammar has a positive weight")
	}
	return New(grammars[0].Start(), rules)
}
