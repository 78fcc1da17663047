package reviews

import (
	"iter"
	"slices"

	"github.com/phraseloom/phraseloom/spec"
)

// Pairs yields stress pairs for [spec.ScorePairs]: each review with one opinion as its target,
// beside a copy with one change and otherwise, as far as grammar allows, the same words.
//
// A review gives a pair of each kind that the spec allows. Flipping needs a feature with both a
// positive and a negative adjective, and adding needs a feature that the review leaves out.
func (g *Generator) Pairs() iter.Seq[spec.Pair] {
	return func(yield func(spec.Pair) bool) {
		for i := range g.Len() {
			for _, pair := range g.pairs(i) {
				if !yield(pair) {
					return
				}
			}
		}
	}
}

func (g *Generator) pairs(i int) []spec.Pair {
	w := g.writer(i, nil)
	defer g.writers.Put(w)
	mentions := w.planned()
	if len(mentions) == 0 {
		return nil
	}
	original := w.review(mentions, 0)
	w.turnTo(stressTopic, 0)
	at, offset := w.index(len(mentions)), w.index(len(g.features))
	target := mentions[at]

	var pairs []spec.Pair
	change := func(kind spec.PairKind, place int, to spec.Mention) {
		changed := slices.Clone(mentions)
		if place == len(mentions) {
			changed = append(changed, to)
		}
		changed[place] = to
		pairs = append(pairs, spec.Pair{
			Kind: kind, Target: g.features[target.Feature].name,
			Original: original, Changed: w.review(changed, len(changed)-len(mentions)),
		})
	}
	if flipped, ok := w.opposing(target, w.polarity(target)); ok {
		change(spec.FlipTarget, at, flipped)
	}
	for step := 1; step < len(mentions); step++ {
		other := (at + step) % len(mentions)
		if flipped, ok := w.opposing(mentions[other], w.polarity(mentions[other])); ok {
			change(spec.FlipOther, other, flipped)
			break
		}
	}
	for step := range g.features {
		f := (offset + step) % len(g.features)
		if slices.ContainsFunc(mentions, func(m spec.Mention) bool { return m.Feature == f }) {
			continue
		}
		if added, ok := w.opposing(spec.Mention{Feature: f}, w.polarity(target)); ok {
			change(spec.AddOpposing, len(mentions), added)
			break
		}
	}
	if !target.Negated {
		change(spec.Negate, at, spec.Mention{Feature: target.Feature, Adjective: target.Adjective, Negated: true})
	}
	return pairs
}

// opposing returns m with an adjective that makes it oppose the polarity, if its feature has one.
func (w *writer) opposing(m spec.Mention, polarity spec.Polarity) (spec.Mention, bool) {
	w.turnTo(stressTopic, 1+m.Feature)
	n := len(w.features[m.Feature].qualities)
	first := w.index(n)
	for step := range n {
		if m.Adjective = (first + step) % n; opposed(polarity, w.polarity(m)) {
			return m, true
		}
	}
	return m, false
}
