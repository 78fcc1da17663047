package reviews

import (
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/phraseloom/phraseloom/spec"
)

// Pairs yields stress pairs for [spec.ScorePairs]: each review with one opinion as its target,
// beside a copy with one change and otherwise, as far as grammar allows, the same words.
//
// A review gives a pair of each kind that the spec allows. Flipping needs a feature with both a
// positive and a negative adjective, and adding needs a feature that the review leaves out. A
// feature that has two opinions in a review, or shares its word with another, is not changed.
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

func (g *Generator) pairs(i int) (pairs []spec.Pair) {
	planned, original := g.plan.AppendMentions(nil, i), g.page(i)
	mentions := func(feature int) int {
		return len(slices.DeleteFunc(slices.Clone(planned), func(m spec.Mention) bool { return m.Feature != feature }))
	}
	singles := slices.DeleteFunc(slices.Clone(planned), func(m spec.Mention) bool { return mentions(m.Feature) > 1 || original.isPaired(m.Feature) })
	if len(singles) == 0 {
		return nil
	}
	rng := original.rng
	rng.Shuffle(len(singles), func(a, b int) { singles[a], singles[b] = singles[b], singles[a] })
	target := singles[0]
	change := func(kind spec.PairKind, to spec.Mention) {
		if changed := original.with(to); len(changed.Opinions) >= len(planned) {
			pairs = append(pairs, spec.Pair{Kind: kind, Target: g.plan.Opinion(target).Feature, Original: original.review, Changed: changed})
		}
	}
	if flipped, ok := g.opposing(rng, target, target); ok {
		change(spec.FlipTarget, flipped)
	}
	for _, other := range singles[1:] {
		if flipped, ok := g.opposing(rng, other, other); ok {
			change(spec.FlipOther, flipped)
			break
		}
	}
	for _, f := range rng.Perm(len(g.features)) {
		if added, ok := g.opposing(rng, spec.Mention{Feature: f}, target); ok && mentions(f) == 0 {
			change(spec.AddOpposing, added)
			break
		}
	}
	if q := g.features[target.Feature].qualities[target.Adjective]; !target.Negated && q.isNegatable() {
		change(spec.Negate, spec.Mention{Feature: target.Feature, Adjective: target.Adjective, Negated: true})
	}
	return pairs
}

func (p *page) isPaired(feature int) bool {
	return slices.ContainsFunc(p.written, func(w written) bool {
		return slices.ContainsFunc(w.mentions, func(m mention) bool {
			return m.partner != nil && (int(m.feature) == feature || int(m.partner.feature) == feature)
		})
	})
}

// opposing returns m with an adjective that makes it oppose another opinion, if its feature has one.
func (g *Generator) opposing(rng *rand.Rand, m, other spec.Mention) (spec.Mention, bool) {
	polarity, qualities := g.plan.Opinion(other).Polarity, g.features[m.Feature].qualities
	for _, m.Adjective = range rng.Perm(len(qualities)) {
		if opposite := polarity.Opposite(); opposite != polarity && g.plan.Opinion(m).Polarity == opposite && (!m.Negated || qualities[m.Adjective].isNegatable()) {
			return m, true
		}
	}
	return m, false
}

// with returns p's review with another opinion of a feature. If it has none, that is added at the end.
func (p *page) with(changed spec.Mention) spec.Review {
	o, found := p.outline, false
	o.parts = nil
	for _, w := range p.written {
		w.mentions = slices.Clone(w.mentions)
		for i, m := range w.mentions {
			if m.opinions[0].Feature == changed.Feature {
				word := m.opinions[0].word
				if m.opinions[0].Adjective != changed.Adjective {
					word = 0
				}
				w.mentions[i].opinions, found = []opinion{{changed, word}}, true
			}
		}
		o.parts = append(o.parts, w.part)
	}
	if !found {
		o.parts = append(o.parts, part{mentions: []mention{p.plainMention(changed)}, plain: p.plainness == 1})
	}
	return p.write(p.review.ID, p.rng, o, p.written).review
}
