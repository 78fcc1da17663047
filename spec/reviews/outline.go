package reviews

import (
	"math/rand/v2"
	"slices"

	"github.com/phraseloom/phraseloom/internal/weighted"
	"github.com/phraseloom/phraseloom/spec"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/trait"
)

// The chances of a review's shape. They were set by reading, and are the same for
// every corpus, so that each exercises all constructions.
const (
	groupedShare = 0.75 // that it gives all its praise together, and all its complaints
	joinShare    = 0.7  // that a sentence goes on to another feature
	detailShare  = 0.1  // that a feature is described before it is judged
	reasonShare  = 0.1  // or after
	pronounShare = 0.01 // that it is brought up, and judged in the next sentence by a pronoun
	splitShare   = 0.15 // that two opinions of it have a sentence each
	pairedShare  = 0.6  // that two features with the same word share it
	impliedShare = 0.4  // that it goes unnamed, where its word allows that

	maxJoined = 3
)

// A mention is a feature as one sentence speaks of it.
type mention struct {
	featureKey
	opinions []opinion
	partner  *mention // another feature with the same one word: "the food and service were great"
}

type opinion struct {
	spec.Mention
	word int32
}

// A part is one sentence of a review: a scene if it has no mention.
type part struct {
	mentions []mention
	plain    bool // it is written in the simplest way, whatever stands before it
	detail   bool // it tells a fact of its one feature, and leaves the opinions to another part
}

// An outline is a review before its sentences are drawn.
type outline struct {
	parts []part
	we    bool
	tense float64 // a sentence is in the past if this is below its feature's share of that tense
}

// chance is false for the least random number, which is the simplest choice everywhere.
func chance(rng *rand.Rand, p float64) bool { return rng.Float64() >= 1-p }

func choose(rng *rand.Rand, weights []float64) int32 {
	if len(weights) == 1 {
		return 0
	}
	return int32(weighted.Pick(weights, rng.Float64()))
}

func (g *Generator) outline(rng *rand.Rand, planned []spec.Mention) outline {
	o := outline{we: chance(rng, g.weShare), tense: rng.Float64()}
	varied := func(p float64) bool { return chance(rng, p*(1-g.plainness)) }
	mentions := g.mentions(rng, planned)
	if g.plainness == 0 {
		mentions = g.pairUp(rng, mentions)
	}
	if len(mentions) == 0 || varied(g.sceneShare) {
		o.parts = append(o.parts, part{})
	}
	open := false // the last part can take another mention
	for i, m := range mentions {
		if g.plainness > 0 && !varied(1) {
			for _, opinion := range m.opinions {
				o.parts, open = append(o.parts, part{mentions: []mention{g.plainMention(opinion.Mention)}, plain: true}), false
			}
			continue
		}
		f := &g.features[m.feature]
		hasPronoun := f.nouns[m.noun].pronoun != "" && m.partner == nil
		switch {
		case i > 0 && mentions[i-1].feature == m.feature && mentions[i-1].partner == nil && hasPronoun:
			before := o.parts[len(o.parts)-1].mentions
			before[len(before)-1].antecedent, m.reference = true, byPronoun
		case open && g.canJoin(o.parts[len(o.parts)-1].mentions, m) && varied(joinShare):
			last := &o.parts[len(o.parts)-1]
			last.mentions = append(last.mentions, m)
			continue
		case m.partner != nil:
		case g.mayGoUnnamed(m) && varied(impliedShare) && (!f.isProduct || len(mentions) > 1 || len(o.parts) > 0):
			if m.reference = byProduct; i == 0 && (g.isOwned || !f.isProduct && len(o.parts) == 0) {
				m.reference = byIt
			} else if f.isProduct || g.product == "" {
				m.reference = byNoun
			}
		case len(m.opinions) > 1 && hasPronoun && varied(splitShare):
			first := m
			first.opinions, first.antecedent, first.described = m.opinions[:1], true, true
			o.parts = append(o.parts, part{mentions: []mention{first}})
			m.opinions, m.reference = m.opinions[1:], byPronoun
		case hasPronoun && varied(pronounShare):
			detail := m
			detail.antecedent, m.reference = true, byPronoun
			o.parts = append(o.parts, part{mentions: []mention{detail}, detail: true})
		case varied(detailShare * f.known):
			o.parts = append(o.parts, part{mentions: []mention{m}, detail: true})
		case hasPronoun && varied(reasonShare*f.known):
			reason := m
			m.antecedent, reason.reference = true, byPronoun
			o.parts, open = append(o.parts, part{mentions: []mention{m}}, part{mentions: []mention{reason}, detail: true}), false
			continue
		}
		o.parts, open = append(o.parts, part{mentions: []mention{m}}), m.reference != byIt && m.reference != byProduct
	}
	return o
}

// mentions gives the planned opinions their words, and puts them in the order that they are written in.
func (g *Generator) mentions(rng *rand.Rand, planned []spec.Mention) []mention {
	mentions, opinions := make([]mention, 0, len(planned)), make([]opinion, len(planned))
	var echoes []mention // second opinions that say what the first does, which no one would join by "and"
	for i, p := range planned {
		f := &g.features[p.Feature]
		opinions[i] = opinion{p, choose(rng, f.qualities[p.Adjective].wordWeights)}
		if i == 0 || planned[i-1].Feature != p.Feature {
			mentions = append(mentions, mention{featureKey: featureKey{sharedKey: sharedKey{feature: int32(p.Feature), noun: choose(rng, f.nounWeights)}}, opinions: opinions[i : i+1]})
			continue
		}
		first, second := g.wordOf(opinions[i-1]), g.wordOf(opinions[i])
		if chance(rng, 0.5) && first.sense != general || second.sense == general { // a verdict comes before its reason
			opinions[i-1], opinions[i] = opinions[i], opinions[i-1]
		}
		if m := &mentions[len(mentions)-1]; first.sense == second.sense {
			echoes = append(echoes, mention{featureKey: m.featureKey, opinions: opinions[i : i+1]})
		} else {
			m.opinions = opinions[i-1 : i+1]
		}
	}
	if g.plainness == 1 {
		return append(mentions, echoes...)
	}
	for i := range mentions {
		j := i + int(rng.Float64()*float64(len(mentions)-i))
		mentions[i], mentions[j] = mentions[j], mentions[i]
	}
	if len(mentions) > 2 && chance(rng, groupedShare) {
		first := g.sign(mentions[0])
		sortBy(mentions, func(m mention) bool { return g.sign(m) == first })
	}
	comesFirst := !chance(rng, 0.5) // a verdict on the whole opens a review or closes it
	sortBy(mentions, func(m mention) bool { return g.features[m.feature].isProduct == comesFirst })
	for _, echo := range echoes { // as far as can be from the first opinion
		if at := slices.IndexFunc(mentions, func(m mention) bool { return m.feature == echo.feature }); 2*at < len(mentions) {
			mentions = append(mentions, echo)
		} else {
			mentions = slices.Insert(mentions, 0, echo)
		}
	}
	return mentions
}

// pairUp makes some mentions the partners of earlier ones.
func (g *Generator) pairUp(rng *rand.Rand, mentions []mention) []mention {
	canPair := func(m mention) bool {
		f := &g.features[m.feature]
		return len(m.opinions) == 1 && !m.opinions[0].Negated && !f.isProduct && f.kind != spec.Name &&
			!g.nounOf(m).seldomDefinite && g.wordOf(m.opinions[0]).isShared
	}
	for i := 0; i < len(mentions); i++ {
		first := mentions[i]
		if !canPair(first) {
			continue
		}
		at := slices.IndexFunc(mentions[i+1:], func(m mention) bool {
			return g.wordOf(m.opinions[0]).lemma == g.wordOf(first.opinions[0]).lemma && m.feature != first.feature && canPair(m) && g.sign(m) == g.sign(first)
		})
		if at >= 0 && chance(rng, pairedShare) {
			partner := mentions[i+1+at]
			mentions[i].partner, mentions = &partner, slices.Delete(mentions, i+1+at, i+2+at)
		}
	}
	return mentions
}

func (g *Generator) wordOf(o opinion) *word {
	return &g.features[o.Feature].qualities[o.Adjective].words[o.word]
}

// canJoin reports whether a sentence can go on to a mention and still read as one thought.
func (g *Generator) canJoin(sentence []mention, next mention) bool {
	isVerdict := func(m mention) bool {
		return g.features[m.feature].isProduct && g.wordOf(m.opinions[0]).forms["VB"] != ""
	}
	opinions := len(next.opinions)
	for _, m := range sentence {
		opinions += len(m.opinions)
		isRepeated := func(o opinion) bool { return g.wordOf(o).lemma == g.wordOf(next.opinions[0]).lemma }
		if m.feature == next.feature || isVerdict(m) || slices.ContainsFunc(m.opinions, isRepeated) {
			return false
		}
	}
	return len(sentence) < maxJoined && opinions <= maxJoined+1 && !isVerdict(next)
}

// sortBy moves the mentions that are early to the front, and keeps their order otherwise.
func sortBy(mentions []mention, early func(mention) bool) {
	rank := func(m mention) int {
		if early(m) {
			return 0
		}
		return 1
	}
	slices.SortStableFunc(mentions, func(a, b mention) int { return rank(a) - rank(b) })
}

func (g *Generator) plainMention(m spec.Mention) mention {
	return mention{featureKey: featureKey{sharedKey: sharedKey{feature: int32(m.Feature)}}, opinions: []opinion{{Mention: m}}}
}

func (g *Generator) sign(m mention) trait.Trait {
	return trait.Sign(g.plan.Opinion(m.opinions[0].Mention).Polarity)
}

// mayGoUnnamed reports whether a reader would know a mention's feature without its noun.
func (g *Generator) mayGoUnnamed(m mention) bool {
	f := &g.features[m.feature]
	return f.isProduct && !f.nouns[m.noun].plural ||
		!slices.ContainsFunc(m.opinions, func(o opinion) bool { return !g.wordOf(o).implies })
}
