package grammar

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/phraseloom/phraseloom"
	"github.com/phraseloom/phraseloom/grammar/tree"
)

// A Span is a part of a text, in bytes.
type Span = phraseloom.Span

// A Realizer writes a tree as text. A realize.Realizer[*tree.Tree] is one. Goroutines may share it.
type Realizer interface {
	// Realize returns the text, and where each leaf is in it, in order. It neither changes nor keeps t.
	Realize(t *tree.Tree) (text string, leaves []Span, err error)
}

// A Filter says whether a finished sentence will do. A *markov.Guard is one, and so is a
// *casecheck.Checker. Goroutines may share it, and it gives the same answer every time.
type Filter interface{ Allows(text string) bool }

// FilterFunc makes a [Filter] of a function.
type FilterFunc func(text string) bool

// Allows calls f.
func (f FilterFunc) Allows(text string) bool { return f(text) }

// GeneratorOptions names what a [Generator] works with. Each part is optional.
type GeneratorOptions struct {
	// Filling chooses anew among the words of each tag that has several. Without it, each word is
	// drawn from the grammar, whatever its neighbours.
	Filling Filling

	// Realizer gets each tree without its annotations. Without it, words are joined by spaces.
	Realizer Realizer

	// Filters must all allow a sentence, or another is drawn.
	Filters []Filter

	// Constraints, if set, are met as by [Grammar.Constrain], and filling keeps to them. The grammar
	// must then have no conditions, and the same slots in every sentence.
	Constraints *Constraints
}

// A Generator writes sentences. It draws a tree with the slots that are asked for, puts the caller's
// words in them, fills the other words, realizes the tree and filters the text. It is immutable, and
// goroutines may share it, each with its own *rand.Rand.
type Generator struct {
	grammar     *Grammar
	options     GeneratorOptions
	labels      []string // by nonterminal: its name without annotations, or "" for a link of a chain
	slots       *slotTable
	conditions  *conditionTable
	classes     *classTable // nil without a filling
	constrained *Sampler    // nil without constraints
	drafts      sync.Pool   // of *sentenceDraft
}

// NewGenerator prepares to write from g, in time linear in its size unless there are constraints.
//
// Every nonterminal but the start symbol must lead to the same slots by each of its rules.
// [Options.Thread] sees to that.
func NewGenerator(ctx context.Context, g *Grammar, options GeneratorOptions) (*Generator, error) {
	if g == nil || slices.Contains(options.Filters, nil) {
		return nil, errors.New("the grammar or a filter is nil")
	}
	options.Filters = slices.Clone(options.Filters)
	gen := &Generator{grammar: g, options: options, labels: make([]string, len(g.names))}
	for n, name := range g.names {
		if !isChain(name) {
			gen.labels[n] = baseLabel(name)
		}
	}
	var err error
	if gen.slots, err = g.newSlotTable(); err != nil {
		return nil, err
	}
	if gen.conditions, err = g.newConditionTable(gen.slots); err != nil {
		return nil, err
	}
	var constraints Constraints
	if options.Constraints != nil {
		if constraints = *options.Constraints; gen.conditions.size > 0 || len(gen.slots.ofStart) > 1 {
			return nil, errors.New("constraints need a grammar with no conditions, and the same slots in every sentence")
		}
		if gen.constrained, err = g.Constrain(ctx, constraints); err != nil {
			return nil, err
		}
	}
	if options.Filling != nil {
		if err := gen.prepareClasses(constraints); err != nil {
			return nil, fmt.Errorf("preparing the filler: %w", err)
		}
	}
	return gen, ctx.Err()
}

func (g *Generator) prepareClasses(c Constraints) error {
	lengths, err := c.lengths(g.grammar.words)
	if err != nil {
		return err
	}
	required, err := g.grammar.mark(c.requirements())
	if err != nil {
		return err
	}
	fixed := make([]bool, len(lengths))
	for w := range fixed {
		fixed[w] = g.slots.nameOf[w] != plainWord || required[g.grammar.item(^symbol(w))] != 0
	}
	g.classes, err = g.grammar.newClassTable(g.options.Filling, fixed, lengths)
	return err
}

// A Value is what the caller has to say. If the grammar has a slot of its name, it fills one.
// Otherwise it writes nothing, and its traits hold for the whole sentence.
type Value struct {
	Name   string
	Text   string            // if empty, the slot's leaf is left out
	Forms  map[string]string // by tag: the text for a slot that has that tag, such as "loved" for VBD
	Tag    string            // if set, it replaces the slot's own tag for the realizer
	Traits []string          // for the grammar's conditions
}

// A Binding is a [Value] that one generator has prepared. It serves any number of requests.
type Binding struct {
	owner    *Generator
	variable int // or -1 if the grammar never names it
	tag      string
	text     form
	forms    map[string]form
	permits  []ruleBits // by the index of a condition
}

type form struct {
	text  string
	class class
}

// Bind prepares a value, in time linear in the grammar's conditions.
func (g *Generator) Bind(v Value) (*Binding, error) {
	b := &Binding{owner: g, variable: -1, tag: v.Tag}
	if number, ok := g.conditions.numbers[v.Name]; ok {
		b.variable, b.permits = number, g.conditions.permitted(number, v.Traits)
	}
	if _, isSlot := g.slots.names[v.Name]; !isSlot && v.Text != "" {
		return nil, fmt.Errorf("%w: the grammar has no slot %s", ErrImpossible, Slot(v.Name))
	}
	var errs []error
	prepare := func(text string) form {
		if g.classes == nil || text == "" {
			return form{text: text}
		}
		c, err := g.options.Filling.class([]string{text}, []float64{1})
		errs = append(errs, err)
		return form{text, c}
	}
	if b.text = prepare(v.Text); v.Forms != nil {
		b.forms = map[string]form{}
	}
	for tag, text := range v.Forms {
		b.forms[tag] = prepare(text)
	}
	return b, errors.Join(errs...)
}

// defaultAttempts leaves a filter that allows one sentence in a hundred about one failure in 20,000.
const defaultAttempts = 1000

// A Request says what one sentence must hold.
type Request struct {
	// Values fill the slots. The sentence has exactly one slot for each, and those of one name stand
	// in the order given.
	Values []*Binding

	// Like, if set, is an earlier sentence of the same generator. The new one keeps as much of its
	// tree and words as the values and filters permit, which makes a minimal pair.
	Like *Sentence

	// Filter is one more filter, for this sentence alone.
	Filter Filter

	// Attempts is how many sentences the filters may refuse before the request fails. Zero means 1,000.
	Attempts int
}

// A Sentence is a text, with the place of each value of its request.
type Sentence struct {
	Text   string
	Places []Place // parallel to Request.Values

	owner *Generator
	rules derivation
}

// A Place says where a value was written. For one that wrote nothing, the span is empty.
type Place struct {
	Span
	Symbol string // the nonterminal above its slot, with its annotations
}

// Generate writes a sentence. Each rule is drawn in proportion to its weight among those that can
// lead to the request's slots and whose conditions hold, so only a filter makes it start again. If
// there is no such tree, or the filters allow none, the error wraps [ErrImpossible].
func (g *Generator) Generate(rng *rand.Rand, r Request) (Sentence, error) {
	d, _ := g.drafts.Get().(*sentenceDraft)
	if d == nil {
		d = &sentenceDraft{guide: guide{Generator: g, values: make([][]*Binding, len(g.conditions.variables))}}
	}
	defer g.drafts.Put(d)
	like, err := d.begin(rng, r)
	if err != nil {
		return Sentence{}, err
	}
	attempts := cmp.Or(r.Attempts, defaultAttempts)
	for range attempts {
		if !d.draw(like) {
			if d.ranOut() {
				continue
			}
			return Sentence{}, fmt.Errorf("%w: every tree with those slots has a condition that the values fail", ErrImpossible)
		}
		text, leaves, err := d.write()
		if err != nil {
			return Sentence{}, err
		}
		if g.allows(text) && (r.Filter == nil || r.Filter.Allows(text)) {
			return d.sentence(text, leaves, r.Values), nil
		}
		like = nil
	}
	return Sentence{}, fmt.Errorf("%w: %d sentences in a row were refused by a filter, or grew past %d nodes", ErrImpossible, attempts, maxNodes)
}

func (g *Generator) allows(text string) bool {
	return !slices.ContainsFunc(g.options.Filters, func(f Filter) bool { return !f.Allows(text) })
}

// Write is [Generator.Generate] for the usual case: a text for each slot, by name. It returns each
// slot's span under the same name. With it, a generator is a spec.Writer.
func (g *Generator) Write(rng *rand.Rand, slots map[string]string) (text string, spans map[string]Span, err error) {
	names := slices.Sorted(maps.Keys(slots))
	values := make([]*Binding, len(names))
	for i, name := range names {
		if values[i], err = g.Bind(Value{Name: name, Text: slots[name]}); err != nil {
			return "", nil, err
		}
	}
	s, err := g.Generate(rng, Request{Values: values})
	if err != nil {
		return "", nil, err
	}
	spans = map[string]Span{}
	for i, name := range names {
		spans[name] = s.Places[i].Span
	}
	return s.Text, spans, nil
}
