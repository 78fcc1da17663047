package imitate

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/phraseloom/phraseloom/grammar/english"
	"github.com/phraseloom/phraseloom/grammar/imitate/internal/prose"
	"github.com/phraseloom/phraseloom/grammar/parse"
	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/internal/textio"
	"github.com/phraseloom/phraseloom/realize"
)

// MaxText is the most bytes that [Learn] takes: some twenty novels.
const MaxText = 16 << 20

const (
	// defaultConfidence keeps about two parses in three of a novel.
	defaultConfidence = 0.8

	// minSentences is the fewest sentences that leave anything to recombine.
	minSentences = 10

	// maxTokens bounds a sentence to learn from. Real ones have under 200 tokens, and some of the
	// analysis takes time in proportion to the square of this.
	maxTokens = 300

	// maxDepth bounds a tree's depth. A sentence of maxTokens that branches only to the right,
	// as English does, stays within it.
	maxDepth = 2 * maxTokens
)

// ErrTooShort is the cause of an error when a text has too little in it to write anything new.
var ErrTooShort = errors.New("the text is too short to imitate")

// Options adjusts [Learn].
type Options struct {
	// MinConfidence is the parser's confidence, up to 1, below which a sentence is left out as
	// doubtful. Zero means 0.8.
	MinConfidence float64

	// Progress, if set, is told how much has been parsed.
	Progress func(done, total int)
}

// A Report counts the sentences of a model's texts by what became of them. Only the used ones shape
// the grammar, but the copy guard knows them all, and a word from any of them can be required.
type Report struct {
	Used      int // whole or in part
	Headings  int
	Footnotes int
	Formulas  int // sentences with symbols, addresses, or references to figures
	Doubtful  int // fragments, and sentences that the parser was unsure of
	Licences  int // Project Gutenberg's header, credits and licence, whose words are not known at all
}

// String returns the counts as a line of text.
func (r Report) String() string {
	all := r.Used + r.Headings + r.Footnotes + r.Formulas + r.Doubtful + r.Licences
	return fmt.Sprintf("used %d of %d sentences; left out %d as headings, %d as footnotes, %d as formulas, %d as doubtful and %d as licences",
		r.Used, all, r.Headings, r.Footnotes, r.Formulas, r.Doubtful, r.Licences)
}

func (r *Report) counts() []*int {
	return []*int{&r.Used, &r.Headings, &r.Footnotes, &r.Formulas, &r.Doubtful, &r.Licences}
}

func (r *Report) add(kind prose.Kind, used bool) {
	switch {
	case used:
		r.Used++
	case kind == prose.Heading:
		r.Headings++
	case kind == prose.Footnote:
		r.Footnotes++
	case kind == prose.Formula:
		r.Formulas++
	default:
		r.Doubtful++
	}
}

// Learn parses a raw English text on all cores and returns its model. Lines may be wrapped.
func Learn(ctx context.Context, text string, options Options) (*Model, error) {
	minConfidence := options.MinConfidence
	if minConfidence == 0 {
		minConfidence = defaultConfidence
	} else if !(minConfidence > 0 && minConfidence <= 1) {
		return nil, fmt.Errorf("MinConfidence is %g; it must be from 0 to 1", minConfidence)
	}
	text, err := textio.ReadAll(textio.Limit(strings.NewReader(text), MaxText>>20))
	if err != nil {
		return nil, err
	}
	text, licence := prose.SplitLicence(text)
	sentences := prose.Read(text)
	results, err := parsePieces(ctx, sentences, options.Progress)
	if err != nil {
		return nil, err
	}
	src := &source{report: Report{Licences: len(prose.Read(licence))}}
	for _, s := range sentences {
		used := false
		for _, piece := range s.Pieces {
			parsed, confidence := results[0].WithFunctionTags(), results[0].Confidence
			results = results[1:]
			piece.Restore(parsed)
			switch {
			case checkTree(parsed) != nil:
			case s.Kind == prose.Prose && confidence >= minConfidence:
				src.trees, used = append(src.trees, parsed), true
			default:
				src.spare = append(src.spare, parsed)
			}
		}
		src.written = append(src.written, s.Text)
		src.report.add(s.Kind, used)
	}
	return newModel(ctx, src)
}

func parsePieces(ctx context.Context, sentences []prose.Sentence, progress func(done, total int)) ([]parse.Result, error) {
	total := 0
	for _, s := range sentences {
		total += len(s.Pieces)
	}
	pieces := func(yield func([]string) bool) {
		for _, s := range sentences {
			for _, piece := range s.Pieces {
				if !yield(piece.ParserWords()) {
					return
				}
			}
		}
	}
	results := make([]parse.Result, 0, total)
	for result, err := range english.Default().ParseAll(ctx, pieces, parse.Options{}) {
		if err != nil {
			return nil, err
		}
		if results = append(results, result); progress != nil {
			progress(len(results), total)
		}
	}
	return results, nil
}

// FromTrees returns the model of a text that is already parsed, in the manner of the Penn
// Treebank. The trees may be as published, with traces and function tags, and are not changed.
func FromTrees(trees []*tree.Tree) (*Model, error) {
	src := &source{}
	for i, t := range trees {
		if t == nil {
			continue
		}
		if err := t.Check(); err != nil {
			return nil, fmt.Errorf("tree %d: %w", i+1, err)
		}
		if t = t.Normalize(tree.NormalizeOptions{KeepFunctionTags: true}); t == nil {
			continue
		}
		if err := checkTree(t); err != nil {
			return nil, fmt.Errorf("tree %d: %w", i+1, err)
		}
		src.written = append(src.written, realize.Detokenize(t.Words()))
		kind := prose.Prepare(t)
		if src.report.add(kind, kind == prose.Prose); kind == prose.Prose {
			src.trees = append(src.trees, t)
		} else {
			src.spare = append(src.spare, t)
		}
	}
	return newModel(context.Background(), src)
}

// checkTree refuses a tree that is too large, or that has a phrase without words.
func checkTree(t *tree.Tree) error {
	tokens := 0
	var check func(n *tree.Tree, depth int) error
	check = func(n *tree.Tree, depth int) error {
		if len(n.Children) == 0 {
			if tokens++; strings.TrimSpace(n.Word) == "" {
				return errors.New("a phrase has no words")
			}
		}
		if tokens > maxTokens || depth > maxDepth {
			return fmt.Errorf("larger than the limit of %d tokens and %d levels", maxTokens, maxDepth)
		}
		for _, child := range n.Children {
			if err := check(child, depth+1); err != nil {
				return err
			}
		}
		return nil
	}
	return check(t, 0)
}
