package reviews

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"
	"sync"

	"github.com/phraseloom/phraseloom/spec"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/frame"
)

// Options adjust a [Generator]. The zero value is the default.
type Options struct {
	Seed uint64
	// Plainness trades variety for plainness. At 0 reviews use all that the model knows; at 1 each
	// opinion is a sentence such as "The room was small."
	Plainness float64
}

// A Generator writes the corpus of one spec. It is immutable and safe for concurrent use.
type Generator struct {
	options  Options
	plan     *spec.Plan
	features []feature

	pastShare, weShare float64
	names              []string // nouns for the product
	nameWeights        []float64
	clauses            [constructions]menu
	sentences          [2][maxClauses + 1]menu // without and with a scene, by their number of clauses
	scenes             [tellers]menu
	companions         menu

	writers sync.Pool
}

// Generator validates the spec and prepares to write its corpus. Later changes to the spec do not
// affect the result.
func (m *Model) Generator(s *spec.Spec, options Options) (*Generator, error) {
	if !(options.Plainness >= 0 && options.Plainness <= 1) {
		return nil, fmt.Errorf("plainness is %v; it must be from 0 to 1", options.Plainness)
	}
	plan, err := spec.NewPlan(s, options.Seed)
	if err != nil {
		return nil, err
	}
	if err := checkNouns(s); err != nil {
		return nil, err
	}
	g := &Generator{options: options, plan: plan}
	g.writers.New = func() any { return &writer{Generator: g} }
	c := newCompiler(m.tables, s)
	g.chooseNames(c, s.Product)
	for i := range s.Features {
		g.features = append(g.features, c.feature(&s.Features[i], s.Product))
	}
	for i, kind := range frame.Clauses {
		g.clauses[i] = c.clauses(kind, frame.Free)
	}
	for n := 1; n <= maxClauses; n++ {
		g.sentences[0][n], g.sentences[1][n] = c.sentences(n, false), c.sentences(n, true)
	}
	if !canAlways(&g.clauses[predicativeClause], affirmed) || !canAlways(&g.clauses[predicativeClause], negated) ||
		!canAlways(&g.sentences[0][1], level) {
		return nil, errors.New("the model lacks the plain frames that every learned model has")
	}
	return g, g.chooseVoices(c)
}

// checkNouns refuses two features that are one noun in different numbers, since the text could not
// show which was meant.
func checkNouns(s *spec.Spec) error {
	owners := map[string]string{}
	for i, f := range s.Features {
		for _, noun := range append([]string{f.Name}, f.Synonyms...) {
			key := pluralOf(strings.ToLower(noun))
			if owner, ok := owners[key]; ok && owner != f.Name {
				return fmt.Errorf("features[%d]: %q is a form of a noun of feature %q; merge the two features", i, noun, owner)
			}
			owners[key] = f.Name
		}
	}
	return nil
}

func newCompiler(tables frame.Tables, s *spec.Spec) *compiler {
	c := &compiler{tables: tables, banned: map[string]bool{}, adjectives: map[string]*adjective{}, capitalized: allCapitalized(s.Features)}
	for _, f := range s.Features {
		for _, noun := range append([]string{f.Name}, f.Synonyms...) {
			c.ban(noun)
		}
		for _, a := range f.Adjectives {
			for _, word := range append([]string{a.Word}, a.Synonyms...) {
				c.ban(word)
			}
		}
	}
	return c
}

// canAlways reports whether the menu has a pattern for every place where the condition holds.
func canAlways(m *menu, holds condition) bool {
	return slices.ContainsFunc(m.patterns, func(p *pattern) bool { return p.needs&^holds == 0 && p.marks == 0 })
}

// chooseNames takes the spec's noun for the product, or else the corpus's.
func (g *Generator) chooseNames(c *compiler, product string) {
	names := c.tables.Entries(frame.Name, frame.Free)
	if product != "" {
		names = []frame.Entry{{Frame: c.inText(product), Weight: 1}}
	}
	for _, name := range names {
		if !c.namesFeature(name.Frame) {
			g.names, g.nameWeights = append(g.names, name.Frame), append(g.nameWeights, name.Weight)
		}
	}
	c.hasName = len(g.names) > 0
}

// chooseVoices sets how often reviews are in each tense and person, and leaves out a person that
// has no scene to tell.
func (g *Generator) chooseVoices(c *compiler) error {
	share := func(this, other string) float64 {
		a, b := c.tables.Weight(frame.Voice, frame.Free, this), c.tables.Weight(frame.Voice, frame.Free, other)
		return (a + 1) / (a + b + 2)
	}
	g.pastShare, g.weShare = share(frame.Past, frame.Present), share(frame.Plural, frame.Singular)
	for who := range tellers {
		g.scenes[who] = c.scenes(who)
	}
	g.companions = newMenu(c.patterns(frame.Teller, frame.Free, func(p *pattern, tokens []string) bool {
		p.items = itemsOf(tokens)
		return len(tokens) > 1 && hasOnly(tokens)
	}))
	switch iCan, weCan := canAlways(&g.scenes[justI], named), canAlways(&g.scenes[we], named); {
	case !iCan && !weCan:
		return errors.New("every neutral sentence that the model knows uses a word of the spec; learn from more reviews")
	case !iCan:
		g.weShare = 1
	case !weCan:
		g.weShare = 0
	}
	return nil
}

// Len returns the number of reviews in the corpus.
func (g *Generator) Len() int { return g.plan.Len() }

// Review returns review i, where i is from 0 to Len-1. Any other i gives a review with no opinions.
func (g *Generator) Review(i int) spec.Review {
	w := g.writer(i, nil)
	defer g.writers.Put(w)
	return w.review(w.planned(), 0)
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
	w := g.writer(0, choose)
	defer g.writers.Put(w)
	var mentions []spec.Mention
	for i, f := range g.features {
		if !w.chance(f.probability) {
			continue
		}
		var possible []int
		for j, q := range f.qualities {
			if q.Probability > 0 {
				possible = append(possible, j)
			}
		}
		j := possible[w.index(len(possible))]
		mentions = append(mentions, spec.Mention{Feature: i, Adjective: j, Negated: w.chance(f.qualities[j].Negated)})
	}
	return w.review(mentions, 0)
}

// writer returns a writer for review i, which the caller must give back.
func (g *Generator) writer(i int, choose func(n int) int) *writer {
	w := g.writers.Get().(*writer)
	w.id, w.key, w.choose, w.plainness = i, mix(mix(g.options.Seed)+uint64(i)), choose, g.options.Plainness
	return w
}
