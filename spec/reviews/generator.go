package reviews

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/grammar"
	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/internal/english"
	"github.com/phraseloom/phraseloom/markov"
	"github.com/phraseloom/phraseloom/realize"
	"github.com/phraseloom/phraseloom/spec"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/trait"
)

// Options adjust a [Generator]. The zero value is the default.
type Options struct {
	Seed uint64
	// Plainness trades variety for plainness. At 0 reviews use all that the model knows; at 1 each
	// opinion is a sentence such as "The room was small."
	Plainness float64
}

// A Generator writes the corpus of one spec. It is safe for concurrent use.
type Generator struct {
	plan      *spec.Plan
	plainness float64
	product   string
	features  []feature

	isOwned             bool // the product is a thing or a work, which "it" is taken for
	weShare, sceneShare float64

	sentences *grammar.Generator
	guard     *markov.Guard // nil if the model has no corpus
	notices   map[string]*notice

	settings      *bindings[setting]
	featureValues *bindings[featureKey]
	opinionValues *bindings[opinionKey]
}

// Generator validates the spec and prepares to write its corpus. Later changes to the spec do not
// affect the result.
func (m *Model) Generator(s *spec.Spec, options Options) (*Generator, error) {
	if !(options.Plainness >= 0 && options.Plainness <= 1) {
		return nil, fmt.Errorf("plainness is %v; it must be from 0 to 1", options.Plainness)
	}
	plan, err := spec.NewPlan(s, options.Seed)
	if err == nil {
		err = checkNouns(s)
	}
	if err != nil {
		return nil, err
	}
	if strings.HasPrefix(s.Product, "{") { // which a grammar would take for a slot
		return nil, fmt.Errorf("product: %q is not a noun; remove its braces", s.Product)
	}
	g := &Generator{plan: plan, plainness: options.Plainness, product: cmp.Or(inText(s.Product), productOf(m.own)), guard: m.own.Guard}
	w := wording{m.own, g.product}
	for _, f := range s.Features {
		g.features = append(g.features, w.feature(f))
	}
	kind := trait.ProductKind(english.Fold(g.product))
	g.isOwned = g.product != "" && (kind == spec.Thing || kind == trait.Work)
	// Those who review a place mostly went there together.
	g.weShare = m.own.Writers.Share(min(w.pastShare(), 0.5))
	if err := g.induce(m); err != nil {
		return nil, fmt.Errorf("the model's grammar: %w", err)
	}
	return g, g.checkOpinions()
}

// induce makes the generator of sentences, from the fragments that can serve the spec.
func (g *Generator) induce(m *Model) error {
	s := newSelector(g.product, g.features)
	s.add(embedded(), false)
	s.add(m.own, true)
	rules, err := grammar.InduceFragments(s.fragments())
	if err != nil {
		return err
	}
	chain, err := chainOf(embedded(), m.own)
	if err != nil {
		return err
	}
	g.sentences, err = grammar.NewGenerator(context.Background(), rules, grammar.GeneratorOptions{
		Filling: grammar.FillWith(chain), Realizer: realize.Realizer[*tree.Tree]{Inflected: true},
	})
	if err != nil {
		return err
	}
	g.settings = newBindings(g.sentences, setting.value)
	g.featureValues, g.opinionValues = newBindings(g.sentences, g.featureValue), newBindings(g.sentences, g.opinionValue)
	g.notices = noticesOf(s.picked, s.nouns, slices.Collect(maps.Keys(s.opinions)))

	// With few scenes or details to tell, most reviews do without, or they would all be alike.
	const mostOften, enoughScenes, enoughDetails = 0.5, 80, 10
	g.sceneShare = mostOften * min(s.countByNoun(trait.Scene)[""]/enoughScenes, 1)
	details := s.countByNoun(trait.Detail)
	for i := range g.features {
		f := &g.features[i]
		for _, n := range f.nouns {
			f.known = min(f.known+details[n.trait]/enoughDetails, 1)
		}
	}
	return nil
}

// checkOpinions makes sure that every opinion of the spec, and a review with none, can be written plainly.
func (g *Generator) checkOpinions() error {
	if len(g.write(0, simplest, outline{parts: []part{{plain: true}}}, nil).written) == 0 {
		return errors.New("every neutral sentence that the model knows uses an opinion word of the spec")
	}
	for i, f := range g.features {
		for j, q := range f.qualities {
			for _, negated := range []bool{false, true} {
				m := g.plainMention(spec.Mention{Feature: i, Adjective: j, Negated: negated})
				if negated && q.Negated == 0 {
					continue
				}
				if len(g.write(0, simplest, outline{parts: []part{{mentions: []mention{m}, plain: true}}}, nil).written) == 0 {
					return fmt.Errorf("features[%d].adjectives[%d]: the model knows no way to say %q", i, j, g.plan.Opinion(m.opinions[0].Mention))
				}
			}
		}
	}
	return nil
}

// Len returns the number of reviews in the corpus.
func (g *Generator) Len() int { return g.plan.Len() }

// Review returns review i, where i is from 0 to Len-1. Any other i gives a review with no opinions.
func (g *Generator) Review(i int) spec.Review { return g.page(i).review }

func (g *Generator) page(i int) *page {
	var buffer [16]spec.Mention
	rng := g.plan.Rand(i)
	planned := g.plan.AppendMentions(buffer[:0], i)
	for attempt := 1; ; attempt++ {
		if p := g.write(i, rng, g.outline(rng, planned), nil); !p.copies || attempt == attempts {
			return p
		}
	}
}

// All yields the corpus in order. Memory does not grow with its length.
func (g *Generator) All() iter.Seq[spec.Review] {
	return func(yield func(spec.Review) bool) {
		for i := range g.Len() {
			if !yield(g.Review(i)) {
				return
			}
		}
	}
}

// Compose writes one review in which the caller makes every decision, from the opinions that it
// states to its last degree word. choose returns a number from 0 to n-1, and 0 is always the
// simplest option, so a property-based test that records the choices can shrink a failing review.
// Only opinions with a share in the spec occur, but the shares themselves have no effect.
func (g *Generator) Compose(choose func(n int) int) spec.Review {
	source := choices(choose)
	happens := func(share float64) bool { return share == 1 || share > 0 && source.pick(2) == 1 }
	var planned []spec.Mention
	for i, f := range g.features {
		if !happens(f.probability) {
			continue
		}
		var possible []int
		for j, q := range f.qualities {
			if q.Probability > 0 {
				possible = append(possible, j)
			}
		}
		j := possible[source.pick(len(possible))]
		planned = append(planned, spec.Mention{Feature: i, Adjective: j, Negated: happens(f.qualities[j].Negated)})
	}
	rng := rand.New(source)
	return g.write(0, rng, g.outline(rng, planned), nil).review
}

// choices is a source of random numbers that asks a function for each.
type choices func(n int) int

func (c choices) pick(n int) int { return min(max(c(n), 0), n-1) }

// Uint64 returns bits that rand.Rand.Float64 reads as one of a thousand even steps from 0. That is
// fine enough to reach nearly every rule.
func (c choices) Uint64() uint64 {
	const bits, fraction = 10, 53
	return uint64(c.pick(1<<bits)) << (fraction - bits)
}
