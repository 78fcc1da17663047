package parse

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/grammar/tree"
)

// A Corpus is what [Train] learns from. Only Trees is required.
type Corpus struct {
	// Trees is the treebank. Train normalizes the trees itself, so they may be as published.
	Trees []*tree.Tree

	// Related is further treebanks in the same language. The parser learns from them, but where
	// their conventions differ it follows those of Trees.
	Related [][]*tree.Tree

	// Tagged is further sentences, with the treebank's tags but no phrases.
	Tagged []Tagged

	// Plain is unlabelled sentences, read once. Millions of words of it teach the parser about
	// words that the treebank lacks.
	Plain iter.Seq[[]string]
}

// A Tagged sentence has a tag for each word, and perhaps its dependencies.
type Tagged struct {
	Words, Tags []string

	// Heads is nil, or holds for each word the one that it depends on, as CoNLL-U does: counting
	// from 1, with 0 for none. Learning to predict them improves the phrases too.
	Heads []int
}

// An example is a training sentence of at most maxWords words.
type example struct {
	source  int // 0 for Trees, then one for each related treebank, and one for Tagged
	words   []string
	labels  [][wordChoices]string // for each word; only the tag unless the example has a tree
	hasTree bool
	phrases []phrase // of two or more words
	heads   []int    // or nil; a word with no head in the example is its own
}

type phrase struct {
	span
	labels [phraseChoices]string
}

func (c Corpus) examples(ctx context.Context) ([]example, error) {
	var examples []example
	for source, trees := range append([][]*tree.Tree{c.Trees}, c.Related...) {
		for i, t := range trees {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			if err := t.Check(); err != nil {
				return nil, fmt.Errorf("treebank %d, tree %d: %w", source+1, i+1, err)
			}
			if t = t.Normalize(tree.NormalizeOptions{KeepFunctionTags: true}); t != nil {
				examples = appendTree(examples, source, t.Children)
			}
		}
		if len(examples) == 0 {
			return nil, errors.New("there is no tree with words to learn from")
		}
	}
	for i, sentence := range c.Tagged {
		if err := sentence.check(); err != nil {
			return nil, fmt.Errorf("tagged sentence %d: %w", i+1, err)
		}
		examples = appendTagged(examples, len(c.Related)+1, sentence)
	}
	return examples, nil
}

// appendTree adds the example whose root has the given children. If that is too long, it adds
// the largest phrases that are not.
func appendTree(examples []example, source int, children []*tree.Tree) []example {
	e := example{source: source, hasTree: true}
	e.add(tree.Phrase("", children...))
	if len(e.words) <= maxWords {
		return append(examples, e)
	}
	for len(children) == 1 {
		children = children[0].Children
	}
	for _, child := range children {
		if !child.IsLeaf() {
			examples = appendTree(examples, source, []*tree.Tree{child})
		}
	}
	return examples
}

// maxChain bounds a chain of phrases over the same words. Treebanks have up to five.
const maxChain = 16

// add adds t's words and phrases. An unlabelled node is left out of its chain.
func (e *example) add(t *tree.Tree) {
	var chain []string
	var functions string
	for ; !t.IsLeaf(); t = t.Children[0] {
		if t.Label != "" && len(chain) < maxChain {
			if chain = append(chain, t.Category()); len(chain) == 1 {
				functions = strings.TrimPrefix(t.Label, t.Category())
			}
		}
		if len(t.Children) > 1 {
			break
		}
	}
	first, joined := len(e.words), strings.Join(chain, chainSeparator)
	if t.IsLeaf() {
		e.words, e.labels = append(e.words, t.Word), append(e.labels, [...]string{joined, functions, t.Label})
		return
	}
	for _, child := range t.Children {
		e.add(child)
	}
	e.phrases = append(e.phrases, phrase{span{first, len(e.words) - 1}, [...]string{joined, functions}})
}

func (t Tagged) check() error {
	if len(t.Tags) != len(t.Words) {
		return fmt.Errorf("%d tags for %d words", len(t.Tags), len(t.Words))
	}
	if t.Heads != nil && len(t.Heads) != len(t.Words) {
		return fmt.Errorf("%d heads for %d words", len(t.Heads), len(t.Words))
	}
	for i, head := range t.Heads {
		if head < 0 || head > len(t.Words) {
			return fmt.Errorf("word %d has head %d, which is not a word", i+1, head)
		}
	}
	return nil
}

func appendTagged(examples []example, source int, t Tagged) []example {
	start := 0
	for _, words := range cutUp(t.Words) {
		e := example{source: source, words: words, labels: make([][wordChoices]string, len(words))}
		for i := range words {
			e.labels[i][tagChoice] = t.Tags[start+i]
			if t.Heads != nil {
				head := t.Heads[start+i] - 1 - start
				if head < 0 || head >= len(words) {
					head = i
				}
				e.heads = append(e.heads, head)
			}
		}
		examples, start = append(examples, e), start+len(words)
	}
	return examples
}

const (
	// maxLabels bounds the labels of one choice. Treebanks have a few hundred.
	maxLabels = 4096

	// A label seen less than once in this many words is taken for a slip, and is never chosen.
	rareLabel = 100_000
)

// inventories returns the labels of each choice. Only trees count, since the parser writes their
// labels.
func inventories(examples []example) (words, phrases [][]string) {
	var wordCounts [wordChoices]map[string]int
	var phraseCounts [phraseChoices]map[string]int
	total := 0
	for _, e := range examples {
		if !e.hasTree {
			continue
		}
		total += len(e.words)
		for _, labels := range e.labels {
			count(wordCounts[:], labels[:])
		}
		for _, p := range e.phrases {
			count(phraseCounts[:], p.labels[:])
		}
	}
	for _, counts := range wordCounts {
		words = append(words, commonLabels(counts, total/rareLabel))
	}
	for _, counts := range phraseCounts {
		phrases = append(phrases, commonLabels(counts, total/rareLabel))
	}
	return words, phrases
}

func count(counts []map[string]int, labels []string) {
	for choice, label := range labels {
		if counts[choice] == nil {
			counts[choice] = map[string]int{}
		}
		counts[choice][label]++
	}
}

// commonLabels returns at least one label, commonest first.
func commonLabels(counts map[string]int, minCount int) []string {
	labels := slices.SortedFunc(maps.Keys(counts), func(a, b string) int {
		return cmp.Or(cmp.Compare(counts[b], counts[a]), cmp.Compare(a, b))
	})
	if len(labels) == 0 {
		return []string{""}
	}
	n := 1
	for n < min(len(labels), maxLabels) && counts[labels[n]] >= minCount {
		n++
	}
	return labels[:n]
}
