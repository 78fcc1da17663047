package grammar

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/grammar/tree"
)

// A sentenceDraft is the working memory in which a generator turns a derivation into text.
type sentenceDraft struct {
	guide
	sample draft // for a constrained draw

	nodes    []tree.Tree
	links    []*tree.Tree
	siblings []*tree.Tree // a stack of the children of the open phrases
	next     int          // the first rule that is not yet in the tree

	leaves  []*tree.Tree
	classes []class // parallel to leaves, if there is a filler
	open    []openLeaf
	filled  [maxSlotNames][]filledSlot
}

// An openLeaf is one that the filler chooses the word of.
type openLeaf struct{ leaf, step int }

// A filledSlot says which leaf holds a value, or -1 if none does.
type filledSlot struct {
	leaf   int
	parent symbol
}

// begin takes in a request, and returns the derivation to be like.
func (d *sentenceDraft) begin(rng *rand.Rand, r Request) (like derivation, err error) {
	if rng == nil || r.Attempts < 0 {
		return nil, errors.New("a request needs a *rand.Rand, and Attempts that are not negative")
	}
	d.rng, d.wanted = rng, 0
	for v := range d.values {
		d.values[v] = d.values[v][:0]
	}
	for _, b := range r.Values {
		switch {
		case b == nil || b.owner != d.Generator:
			return nil, errors.New("a value was not bound by this generator")
		case b.variable < 0:
			continue
		case b.variable < len(d.slots.names) && len(d.values[b.variable]) <= maxSlots:
			d.wanted += 1 << (8 * b.variable)
		}
		d.values[b.variable] = append(d.values[b.variable], b)
	}
	if d.slots.ofStart[d.wanted] == nil {
		return nil, fmt.Errorf("%w: no sentence has exactly the slots %q", ErrImpossible, d.wantedSlots())
	}
	if r.Like == nil {
		return nil, nil
	}
	if r.Like.owner != d.Generator || d.constrained != nil {
		return nil, errors.New("a sentence can only be like one of the same generator, and without constraints")
	}
	return r.Like.rules, nil
}

func (d *sentenceDraft) wantedSlots() (names []string) {
	for name, number := range d.slots.names {
		names = append(names, slices.Repeat([]string{name}, d.wanted.of(number))...)
	}
	slices.Sort(names)
	return names
}

// draw sets the draft's derivation, and reports whether there is one.
func (d *sentenceDraft) draw(like derivation) bool {
	if d.constrained == nil {
		return d.derive(like)
	}
	d.constrained.deriver.derive(&d.sample, d.rng, true)
	d.rules, d.kept = d.sample.rules, nil
	return true
}

// write returns the text of the derivation, and the span of each leaf.
func (d *sentenceDraft) write() (string, []Span, error) {
	root := d.layOut()
	if err := d.fill(); err != nil {
		return "", nil, fmt.Errorf("filling a sentence: %w", err)
	}
	if d.options.Realizer == nil || len(d.leaves) == 0 {
		text, spans := joinLeaves(d.leaves)
		return text, spans, nil
	}
	text, spans, err := d.options.Realizer.Realize(root)
	if err == nil && len(spans) != len(d.leaves) {
		err = fmt.Errorf("the realizer gave %d spans for %d leaves", len(spans), len(d.leaves))
	}
	return text, spans, err
}

func joinLeaves(leaves []*tree.Tree) (string, []Span) {
	var text strings.Builder
	spans := make([]Span, len(leaves))
	for i, leaf := range leaves {
		if i > 0 {
			text.WriteByte(' ')
		}
		spans[i] = Span{Start: text.Len(), End: text.Len() + len(leaf.Word)}
		text.WriteString(leaf.Word)
	}
	return text.String(), spans
}

// layOut returns the derivation's tree, with the values in their slots and without annotations,
// conditions or empty phrases.
func (d *sentenceDraft) layOut() *tree.Tree {
	size := 0
	for _, r := range d.rules {
		size += 1 + len(d.grammar.rightOf(r))
	}
	// With this room reserved, no append moves a node.
	d.nodes, d.links = slices.Grow(d.nodes[:0], size), slices.Grow(d.links[:0], size)
	d.siblings, d.leaves, d.classes, d.open, d.next = d.siblings[:0], d.leaves[:0], d.classes[:0], d.open[:0], 0
	for name := range d.filled {
		d.filled[name] = d.filled[name][:0]
	}
	if d.addSubtree(); len(d.siblings) == 0 {
		return nil
	}
	return d.siblings[0]
}

func (d *sentenceDraft) addSubtree() {
	step := d.next
	d.next++
	r := d.rules[step]
	left, right := d.grammar.left[r], d.grammar.rightOf(r)
	if d.grammar.isLexical(r) {
		d.addWord(left, d.labels[left], ^right[0], step)
		return
	}
	start := len(d.siblings)
	for _, child := range right {
		if child >= 0 {
			d.addSubtree()
		} else {
			d.addWord(left, "", ^child, step)
		}
	}
	if children := d.siblings[start:]; len(children) > 0 && (d.labels[left] != "" || step == 0) {
		d.links = append(d.links, children...)
		d.siblings = d.siblings[:start]
		d.addNode(d.labels[left], "").Children = d.links[len(d.links)-len(children):]
	}
}

func (d *sentenceDraft) addNode(label, word string) *tree.Tree {
	d.nodes = append(d.nodes, tree.Tree{Label: label, Word: word})
	node := &d.nodes[len(d.nodes)-1]
	d.siblings = append(d.siblings, node)
	return node
}

func (d *sentenceDraft) addWord(parent symbol, tag string, w int32, step int) {
	word := form{text: d.grammar.words[w]}
	switch name := d.slots.nameOf[w]; {
	case name == conditionWord:
		return
	case name != plainWord:
		b, place := d.values[name][len(d.filled[name])], filledSlot{len(d.leaves), parent}
		if word = b.forms[tag]; word.text == "" {
			word = b.text
		}
		if tag = cmp.Or(b.tag, tag); word.text == "" {
			place.leaf = -1
		}
		if d.filled[name] = append(d.filled[name], place); place.leaf < 0 {
			return
		}
	case d.Generator.classes != nil:
		word.class = d.Generator.classes.single[w]
		if open := d.Generator.classes.open[d.rules[step]]; open != nil && (d.kept == nil || !d.kept[step]) {
			word.class, d.open = open.class, append(d.open, openLeaf{len(d.leaves), step})
		}
	}
	d.leaves, d.classes = append(d.leaves, d.addNode(tag, word.text)), append(d.classes, word.class)
}

// fill has the filler choose the open words, and records them in the derivation.
func (d *sentenceDraft) fill() error {
	if len(d.open) == 0 {
		return nil
	}
	words, err := d.options.Filling.fill(d.rng, d.classes)
	if err != nil {
		return err
	}
	for _, o := range d.open {
		r, ok := d.Generator.classes.open[d.rules[o.step]].rules[words[o.leaf]]
		if !ok {
			return fmt.Errorf("the filler gave %q, which is not in its class", words[o.leaf])
		}
		d.rules[o.step], d.leaves[o.leaf].Word = r, words[o.leaf]
	}
	return nil
}

func (d *sentenceDraft) sentence(text string, leaves []Span, values []*Binding) Sentence {
	s := Sentence{Text: text, Places: make([]Place, len(values)), owner: d.Generator, rules: slices.Clone(d.rules)}
	var seen [maxSlotNames]int
	for i, b := range values {
		if b.variable < 0 || b.variable >= len(d.slots.names) {
			continue
		}
		slot := d.filled[b.variable][seen[b.variable]]
		seen[b.variable]++
		if s.Places[i].Symbol = d.grammar.names[slot.parent]; slot.leaf >= 0 {
			s.Places[i].Span = leaves[slot.leaf]
		}
	}
	return s
}
