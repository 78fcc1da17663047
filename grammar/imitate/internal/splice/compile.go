package splice

import (
	"context"
	"slices"

	"github.com/phraseloom/phraseloom/grammar"
	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/markov"
)

// A Source is a text with its share of a blend.
type Source struct {
	Text   *Text
	Weight float64
}

// A Recipe says what may change in a source's sentences.
type Recipe struct {
	// Treebank, if set, asks for a grammar of the trees' own rules, refined by these options. Its
	// sentences need their agreement mended.
	Treebank *grammar.Options

	Phrases  bool // phrases with the same key stand for each other
	AnyWords bool // so do all words of a kind, and not only those with the same neighbour
}

// A Loom holds what is needed to draw sentences. It is immutable.
type Loom struct {
	Chain  *markov.Chain[string]
	Frames []Frame // one for each source that has whole sentences
}

// A Frame is a grammar whose sentences grow from those of one source, with parts from all.
type Frame struct {
	Grammar   *grammar.Grammar
	Terminals []*Terminal // by grammar.WordID
	Weight    float64
}

type compiler struct {
	*lexicon
	Recipe
	runs      map[string]*runClass
	thesaurus thesaurus
	maxCopy   int
	borrowed  bool // the words come from other texts than the syntax
}

// Compile builds the grammars of the syntax sources. Their content words come from the words
// sources, if there are any. Rules that would always copy more than maxCopy words are left out.
func Compile(ctx context.Context, syntax, words []Source, recipe Recipe, maxCopy int) (*Loom, error) {
	c := compiler{Recipe: recipe, maxCopy: maxCopy, runs: map[string]*runClass{}, borrowed: len(words) > 0}
	if c.AnyWords = c.AnyWords || c.borrowed; !c.borrowed {
		words = syntax
	}
	words = perSentence(words)
	var err error
	if c.lexicon, err = newLexicon(words); err != nil {
		return nil, err
	}
	for _, source := range words {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		c.enrolWords(source)
		if c.AnyWords {
			c.enrolRuns(source)
		}
	}
	build := c.splicedRules
	if recipe.Treebank != nil {
		build = c.treebankRules
	}
	shared, roots, err := build(perSentence(syntax))
	if err != nil {
		return nil, err
	}
	loom := &Loom{Chain: c.chain}
	for i, source := range syntax {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if len(roots[i]) == 0 {
			continue
		}
		rules, err := grammar.Trim(tree.Root, slices.Concat(roots[i], shared))
		if err != nil { // no sentence of this source can be finished
			continue
		}
		frame := Frame{Weight: source.Weight}
		if recipe.Treebank != nil || len(syntax) > 1 { // evening out a blend would undo its weights
			frame.Grammar, err = grammar.New(tree.Root, rules)
		} else {
			frame.Grammar, err = c.evenOut(ctx, rules)
		}
		if err != nil {
			return nil, err
		}
		for _, name := range frame.Grammar.Words() {
			frame.Terminals = append(frame.Terminals, c.terminals[name])
		}
		loom.Frames = append(loom.Frames, frame)
	}
	return loom, nil
}

// perSentence divides each source's weight among its sentences, so that length gives no advantage.
func perSentence(sources []Source) []Source {
	sources = slices.Clone(sources)
	for i, source := range sources {
		sources[i].Weight /= float64(max(len(source.Text.sentences), 1))
	}
	return sources
}

func (c *compiler) enrolWords(source Source) {
	for _, s := range source.Text.sentences {
		for _, leaf := range s.leaves {
			if leaf.close != "" {
				c.enrol(leaf.close, leaf, source.Weight)
			}
			for _, kind := range leaf.kinds {
				c.enrol(kind, leaf, source.Weight)
			}
			c.thesaurus.add(leaf)
		}
	}
}

// classFor returns the name of the class that replaces a leaf, or "" if it stays.
func (c *compiler) classFor(leaf *node, pinned bool) string {
	switch size := c.size(leaf.close); {
	case size > 1 && (!pinned || c.borrowed):
		return leaf.close
	case c.AnyWords:
		return c.bestKind(leaf)
	}
	return ""
}
