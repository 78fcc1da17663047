package syntax

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/internal/english"
)

const (
	// loosePenalty lowers a fragment's weight for each join in it that keeps grammar but risks
	// sense: a word that is merely similar, or a second predicate that knows nothing of the first.
	loosePenalty = 0.4

	// A short sentence fits any length and says little of the style, and one with few wordings
	// repeats itself. So a sentence has its full weight only from fullSize parts and ampleVariety
	// wordings.
	fullSize, ampleVariety = 10, 30
)

// An Annotation labels phrases and words with their keys, and cuts the trees there. It is a
// grammar.Annotator. In its zero value, phrases with the same key stand for each other, and so do
// words that the text uses beside the same word. A realizer must still set capitals and "a" or "an".
type Annotation struct {
	AnyWords  bool // any word of a kind stands for another
	SameTrees bool // phrases stay as they are

	// MaxCopy, if positive, is the most words in a row that a fragment may keep of its source. In a
	// longer run a word is dropped or opened to others, or else the fragment is left out.
	MaxCopy int

	// Donor, if set, gives the nouns, names, verbs, adjectives and adverbs. It implies AnyWords.
	Donor *Text

	// Text, if set, is the analysis of the trees, which is then not made again.
	Text *Text
}

// Annotate yields the fragments of the trees, with their weights. A fragment is flat: it has an open
// place for each phrase or word that can be replaced, and leaves for the rest.
func (a Annotation) Annotate(trees []*tree.Tree) iter.Seq2[*tree.Tree, float64] {
	return func(yield func(*tree.Tree, float64) bool) {
		c := cutter{Annotation: a, labeller: newLabeller(), yield: yield, opened: map[string]bool{}}
		if c.Text == nil {
			c.Text, _ = NewText(context.Background(), trees, nil) // which is never cancelled
		}
		c.words = cmp.Or(c.Donor, c.Text)
		if c.AnyWords = c.AnyWords || c.Donor != nil; c.AnyWords {
			c.findRuns()
		}
		for _, s := range c.Text.sentences {
			for n := range s.Top.All() {
				c.cutPhrase(n)
			}
		}
		for _, r := range c.Text.roots {
			c.cut(fragment{label: tree.Root, whole: r.Node, needsStop: r.isCut})
		}
	}
}

// A cutter makes the fragments of one text.
type cutter struct {
	Annotation
	labeller
	words     *Text // whose classes fill the open places
	runs      map[runKey]*runClass
	thesaurus *thesaurus      // made on first use
	opened    map[string]bool // the labels of the classes whose members have been yielded

	yield   func(*tree.Tree, float64) bool
	stopped bool
}

func (c *cutter) emit(t *tree.Tree, weight float64) { c.stopped = c.stopped || !c.yield(t, weight) }

// A fragment is what is being made of one phrase under one label.
type fragment struct {
	label     string
	whole     *Node
	pinned    *Node // a leaf that the label speaks of, and that must stay
	needsStop bool

	children []*tree.Tree // nil for a word that is dropped
	weight   float64
	variety  float64 // about how many wordings it has
}

// replaces reports whether others may stand for n. With AnyWords, the words of a noun phrase are
// replaced along with their neighbours instead.
func (c *cutter) replaces(n *Node) bool { return !c.SameTrees && (!c.AnyWords || !n.Is("NP")) }

func (c *cutter) cutPhrase(n *Node) {
	for _, class := range n.phrases {
		if class.wordings > 1 && c.replaces(n) {
			f := fragment{label: class.label, whole: n}
			if class.byNoun {
				f.pinned = n.Head
			}
			c.cut(f)
		}
	}
}

// cut yields a fragment, and a second one without its asides if it has any.
func (c *cutter) cut(f fragment) {
	if c.stopped {
		return
	}
	parts := c.appendParts(nil, f.whole, &f)
	c.finish(f, parts)
	bare := slices.DeleteFunc(slices.Clone(parts), func(part *Node) bool {
		for ; part.isInside(f.whole); part = part.Parent {
			if part.isAside {
				return true
			}
		}
		return false
	})
	if !c.SameTrees && len(bare) < len(parts) {
		c.finish(f, bare)
	}
}

// appendParts appends the largest phrases below n that can be replaced, and the leaves between them.
func (c *cutter) appendParts(parts []*Node, n *Node, f *fragment) []*Node {
	for _, k := range n.Children {
		class := k.bestClass()
		isOpen := class != nil && c.replaces(k) && k.isInside(f.whole) && (k.Head != f.pinned || class.byNoun)
		switch {
		case k.clitic:
		case k.isLeaf(), isOpen && !f.needsCapital(k.first()):
			parts = append(parts, k)
		default:
			parts = c.appendParts(parts, k, f)
		}
	}
	return parts
}

// needsCapital reports whether a leaf starts a speech inside the fragment, where no realizer would
// give it back its capital.
func (f *fragment) needsCapital(leaf *Node) bool {
	opensSentence := f.label == tree.Root && leaf.Start == f.whole.Start+1 && leaf.Before().isMark()
	return leaf.capital && leaf.Start > f.whole.Start && !opensSentence
}

// finish gives a fragment the children for its parts and yields it, unless it would always copy too much.
func (c *cutter) finish(f fragment, parts []*Node) {
	f.weight, f.variety = 1, 1
	var kept []keptWord // the source's own words, since the last change
	predicates := 0
	for len(parts) > 0 {
		part := parts[0]
		child, used := c.open(&f, parts)
		keeps := child == nil
		if keeps {
			kept = append(kept, keptWord{part, len(f.children), part == f.pinned || f.needsCapital(part)})
			child, used = c.keep(&f, part), 1
		}
		f.children, parts = append(f.children, child), parts[used:]
		if part.Is("S", "VP") {
			if predicates++; predicates > 1 {
				f.weight *= loosePenalty
			}
		}
		if !keeps || len(parts) == 0 || parts[0].Start > part.End && !part.After().clitic {
			c.interrupt(&f, kept)
			kept = nil
		}
	}
	f.children = slices.DeleteFunc(f.children, func(child *tree.Tree) bool { return child == nil })
	if f.needsStop {
		f.children = append(f.children, tree.Leaf(".^=.", "."))
	}
	if f.label == tree.Root {
		f.weight *= min(float64(len(f.children))/fullSize, 1) * min(f.variety/ampleVariety, 1)
	}
	if f.weight > 0 && len(f.children) > 0 {
		c.emit(tree.Phrase(f.label, f.children...), f.weight)
	}
}

func (c *cutter) keep(f *fragment, leaf *Node) *tree.Tree {
	if f.needsCapital(leaf) {
		return c.fixed(leaf, english.Capitalize(leaf.written()))
	}
	return c.fixed(leaf, leaf.written())
}

// open returns the open place for the first parts, and how many it stands for, or nil if the first stays.
func (c *cutter) open(f *fragment, parts []*Node) (*tree.Tree, int) {
	part := parts[0]
	switch {
	case !part.isLeaf():
		f.variety *= float64(part.bestClass().wordings)
		return tree.Phrase(part.bestClass().label), 1
	case f.needsCapital(part):
		return nil, 0
	}
	if run, length := c.openRun(f, parts); run != nil {
		return run, length
	}
	var class *wordClass
	switch {
	case part == f.pinned:
	case c.AnyWords:
		class = c.words.classFor(part)
	case part.close.size() > 1:
		class = part.close
	}
	if class == nil {
		return nil, 0
	}
	return c.openClass(f, class), 1
}

// openClass returns an open place for a class, whose members it yields the first time.
func (c *cutter) openClass(f *fragment, class *wordClass) *tree.Tree {
	label := c.class(class)
	if !c.opened[label] {
		c.opened[label] = true
		for _, m := range class.members {
			c.emit(tree.Leaf(label, m.leaf.written()), float64(m.uses))
		}
	}
	f.variety *= float64(class.size())
	return tree.Phrase(label)
}
