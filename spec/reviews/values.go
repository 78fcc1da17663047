package reviews

import (
	"sync"

	"github.com/phraseloom/phraseloom/grammar"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/trait"
)

// A reference is how a mention names its feature.
type reference uint8

const (
	byNoun reference = iota
	byPronoun
	byIt      // the feature is implied, or is the product, and "it" is the product
	byProduct // the feature is implied, and the product is named
)

// A sharedKey is all that decides the traits which a feature and its opinions both have.
type sharedKey struct {
	feature, noun int32
	reference     reference
	sign          trait.Trait
	after         trait.Trait // AfterSame, AfterOpposite or ""

	described, roomy, paired bool
}

// A featureKey is all that decides the value of a feature's slot.
type featureKey struct {
	sharedKey
	double, antecedent, leading, indefinite bool
}

// An opinionKey is all that decides the value of an opinion's slot.
type opinionKey struct {
	of            sharedKey
	quality, word int32
	negated       bool
}

// A setting is what holds for a whole sentence.
type setting struct{ past, we, opening, last, circumstances bool }

// A bindings binds each value the first time that it is needed. Its size is bounded by the spec's.
type bindings[K comparable] struct {
	generator *grammar.Generator
	value     func(K) grammar.Value

	mu    sync.RWMutex
	bound map[K]*grammar.Binding
}

func newBindings[K comparable](g *grammar.Generator, value func(K) grammar.Value) *bindings[K] {
	return &bindings[K]{generator: g, value: value, bound: map[K]*grammar.Binding{}}
}

// of returns nil if the grammar has no slot for the value, which any request then reports.
func (b *bindings[K]) of(key K) *grammar.Binding {
	b.mu.RLock()
	binding := b.bound[key]
	b.mu.RUnlock()
	if binding == nil {
		binding, _ = b.generator.Bind(b.value(key))
		b.mu.Lock()
		defer b.mu.Unlock()
		b.bound[key] = binding
	}
	return binding
}

// A traits collects those of a value.
type traits []string

func (ts *traits) add(t trait.Trait, holds bool) {
	if holds && t != "" {
		*ts = append(*ts, string(t))
	}
}

func (s setting) value() grammar.Value {
	var ts traits
	ts.add(trait.Past, s.past)
	ts.add(trait.We, s.we)
	ts.add(trait.Opening, s.opening)
	ts.add(trait.Last, s.last)
	ts.add(trait.Circumstances, s.circumstances)
	return grammar.Value{Name: trait.Setting, Traits: ts}
}

// sharedTraits returns those that a feature and its opinions both have. A feature that has been
// described loses its noun, so that no other phrase of its own can contradict that.
func (g *Generator) sharedTraits(k sharedKey) (ts traits) {
	f := &g.features[k.feature]
	n := f.nouns[k.noun]
	isNamed := (k.reference == byNoun || k.reference == byPronoun) && !k.paired
	ts.add(n.trait, isNamed && !k.described)
	ts.add(trait.Kind(f.kind), isNamed)
	ts.add(trait.IsProduct, f.isProduct)
	ts.add(trait.Plural, k.paired || isNamed && n.plural || k.reference == byPronoun && n.pronoun == "they")
	ts.add(trait.Collective, isNamed && k.reference == byNoun && n.collective)
	ts.add(trait.Common, k.reference == byNoun && n.tag != "NNP")
	ts.add(trait.Name, k.reference == byNoun && n.tag == "NNP")
	ts.add(trait.Pronoun, k.reference == byPronoun || k.reference == byIt)
	ts.add(trait.Implied, k.reference == byProduct)
	ts.add(trait.Roomy, k.roomy)
	ts.add(k.sign, true)
	ts.add(k.after, true)
	return ts
}

func (g *Generator) featureValue(k featureKey) grammar.Value {
	n, ts := g.features[k.feature].nouns[k.noun], g.sharedTraits(k.sharedKey)
	v := grammar.Value{Name: trait.Feature}
	switch k.reference {
	case byNoun:
		v.Text, v.Tag = n.text, n.tag
		ts.add(n.article, true)
	case byPronoun:
		v.Text, v.Tag = n.pronoun, "PRP"
	case byIt:
		v.Text, v.Tag = "it", "PRP"
	}
	ts.add(trait.Double, k.double)
	ts.add(trait.Antecedent, k.antecedent)
	ts.add(trait.SubjectOnly, v.Text == "they" || v.Text == "it" && !g.features[k.feature].isProduct)
	ts.add(trait.Leading, k.leading)
	ts.add(trait.SeldomDefinite, k.indefinite)
	v.Traits = ts
	return v
}

// pairValue returns the value of a feature and its partner. It is not kept, since there are too many.
func (g *Generator) pairValue(m mention) *grammar.Binding {
	first, second := g.nounOf(m), g.nounOf(*m.partner)
	ts := g.sharedTraits(m.sharedKey)
	ts.add(trait.Bare, first.article == trait.Bare && second.article == trait.Bare)
	binding, _ := g.sentences.Bind(grammar.Value{Name: trait.Feature, Text: first.text + pairJoint + second.text, Tag: "NNS", Traits: ts})
	return binding
}

const pairJoint = " and "

func (g *Generator) nounOf(m mention) *noun { return &g.features[m.feature].nouns[m.noun] }

func (g *Generator) opinionValue(k opinionKey) grammar.Value {
	w, ts := g.features[k.of.feature].qualities[k.quality].words[k.word], g.sharedTraits(k.of)
	for _, t := range w.traits {
		ts.add(t, true)
	}
	ts.add(trait.Negated, k.negated)
	return grammar.Value{Name: trait.Opinion, Forms: w.forms, Traits: ts}
}
