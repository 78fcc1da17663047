// Package parse is a trainable constituency parser: it tags words and groups them into phrases.
//
// [Train] learns a [Parser] from a treebank in any language. For English there is no need: package
// english has a trained one, and takes raw text.
//
// A small recurrent network reads the sentence and scores every run of words as a phrase. A chart
// turns the scores into probabilities, from which come both the tree and its confidence.
package parse

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"sync"

	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/internal/nn"
	"github.com/phraseloom/phraseloom/internal/wordvec"
)

// A Parser is a trained model. It never changes, and goroutines may share it.
type Parser struct {
	features embeddings // learned from the treebank
	vectors  embeddings // learned from plain text
	network
	lender
}

// lender shares the vectors with the opinion tagger.
type lender = wordvec.Lender

func newParser() *Parser {
	p := new(Parser)
	p.lender = wordvec.NewLender(func(word string) []float32 {
		if row, ok := p.vectors.rows[wordKey(fold(word))]; ok {
			return p.vectors.Row(int(row))
		}
		return nil
	})
	return p
}

// A Result is a parsed sentence.
type Result struct {
	// Tree is labelled ROOT, and its leaves are the words as they were given. Labels have no
	// function tags. For heads, subjects and objects, see package tree.
	Tree *tree.Tree

	// Confidence, from 0 to 1, is the parser's own estimate of the share of the tree's phrases that
	// are right, times that of its tags.
	Confidence float64

	functions []function
}

// A function is the function tags of a phrase, such as "-LOC-PRD".
type function struct {
	phrase *tree.Tree
	tags   string
}

// WithFunctionTags returns a copy of the tree whose phrases carry the function tags that the
// treebank would give them, such as NP-SBJ, ADJP-PRD, or NP-TMP for "last night".
func (r Result) WithFunctionTags() *tree.Tree {
	tags := make(map[*tree.Tree]string, len(r.functions))
	for _, f := range r.functions {
		tags[f.phrase] = f.tags
	}
	tagged := r.Tree.Clone()
	var label func(original, clone *tree.Tree)
	label = func(original, clone *tree.Tree) {
		clone.Label += tags[original]
		for i, child := range original.Children {
			label(child, clone.Children[i])
		}
	}
	label(r.Tree, tagged)
	return tagged
}

// Parse parses one sentence, whose words are split as the treebank's were; "" is no word. For
// many sentences [Parser.ParseAll] is faster, even on one core, and gives the same results.
//
// A sentence of more than 128 words is cut into pieces, at punctuation if there is any, so time is
// linear in its length; its confidence is then at most one half. No words give a bare ROOT with
// confidence 0.
func (p *Parser) Parse(words []string) Result {
	return p.parseGroup(context.Background(), [][]string{slices.Clone(words)})[0]
}

// batchWords is how many words go through the network together: enough to share the cost of
// fetching the weights, and few enough to stay in cache.
const batchWords = 512

// A piece is a sentence, or part of a long one.
type piece struct {
	words  []string
	result *Result
}

// A workspace is the memory that parsing reuses.
type workspace struct {
	graph nn.Graph
	chart chart
}

var workspaces = sync.Pool{New: func() any { return new(workspace) }}

// parseGroup parses sentences, which it may change, in batches of like length. It returns nil if ctx
// is cancelled.
func (p *Parser) parseGroup(ctx context.Context, sentences [][]string) []Result {
	var pieces []piece
	parts := make([][]Result, len(sentences))
	for s, sentence := range sentences {
		cut := cutUp(slices.DeleteFunc(sentence, func(word string) bool { return word == "" }))
		parts[s] = make([]Result, len(cut))
		for i, words := range cut {
			pieces = append(pieces, piece{words, &parts[s][i]})
		}
	}
	slices.SortFunc(pieces, func(a, b piece) int { return cmp.Compare(len(b.words), len(a.words)) })
	w := workspaces.Get().(*workspace)
	defer workspaces.Put(w)
	for _, batch := range batches(pieces, batchWords, func(p piece) int { return len(p.words) }) {
		if ctx.Err() != nil {
			return nil
		}
		p.parseBatch(w, batch)
	}
	results := make([]Result, len(sentences))
	for s := range results {
		results[s] = join(parts[s])
	}
	return results
}

// batches cuts items into runs of about size words.
func batches[T any](items []T, size int, words func(T) int) (runs [][]T) {
	start, total := 0, 0
	for i, item := range items {
		if total += words(item); total >= size || i == len(items)-1 {
			runs, start, total = append(runs, items[start:i+1]), i+1, 0
		}
	}
	return runs
}

// breaks lists the marks after which a long sentence is cut, best first.
var breaks = []string{".!?。！？", ";；", ":：", ",、，"}

// cutUp cuts a sentence into pieces of at most maxWords words.
func cutUp(words []string) (pieces [][]string) {
	for len(words) > 0 {
		n := firstPiece(words)
		pieces, words = append(pieces, words[:n]), words[n:]
	}
	return pieces
}

func firstPiece(words []string) int {
	if len(words) <= maxWords {
		return len(words)
	}
	for _, marks := range breaks {
		for n := maxWords; n > maxWords/4; n-- {
			if strings.Contains(marks, words[n-1]) {
				return n
			}
		}
	}
	return maxWords / 2
}

// join puts the pieces of a sentence side by side in a phrase that is labelled like the first.
func join(parts []Result) Result {
	switch len(parts) {
	case 0:
		return Result{Tree: tree.Phrase(tree.Root)}
	case 1:
		return parts[0]
	}
	whole := Result{Tree: tree.Phrase(tree.Root), Confidence: 1}
	for _, part := range parts {
		whole.Tree.Children = append(whole.Tree.Children, part.Tree.Children...)
		whole.Confidence = min(whole.Confidence, part.Confidence/2)
		whole.functions = append(whole.functions, part.functions...)
	}
	if first := whole.Tree.Children[0]; len(first.Children) > 0 {
		whole.Tree.Children = []*tree.Tree{tree.Phrase(first.Label, whole.Tree.Children...)}
	}
	return whole
}
