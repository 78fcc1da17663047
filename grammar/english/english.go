// Package english parses raw English text with an embedded model.
//
// Trees use the tags and categories of the Penn Treebank. The model loads on first use.
package english

import (
	"context"
	_ "embed"
	"errors"
	"iter"
	"slices"
	"strings"
	"sync"

	"github.com/phraseloom/phraseloom/grammar/parse"
	"github.com/phraseloom/phraseloom/grammar/text"
	"github.com/phraseloom/phraseloom/grammar/tree"
)

//go:embed english.model
var model string

var load = sync.OnceValue(func() *parse.Parser {
	p, err := parse.Load(strings.NewReader(model))
	if err != nil {
		panic("english: the embedded model is damaged: " + err.Error())
	}
	return p
})

// Default returns the English parser, for sentences that are already split as package text
// splits them.
func Default() *parse.Parser { return load() }

// A Sentence is a sentence of a text with its parse. The tree has a leaf for each token.
type Sentence struct {
	text.Sentence
	parse.Result
	Source int // the index of the text that it is from
}

// tagBySpacing settles what the parser cannot see: whether "-" is a hyphen or a dash, and whether a
// straight quotation mark opens or closes.
func (s Sentence) tagBySpacing() {
	var leaves []*tree.Tree
	for i := 1; i < len(s.Tokens)-1; i++ {
		mark := s.Tokens[i]
		if mark.Text != "-" && mark.Text != `"` {
			continue
		}
		if leaves == nil {
			leaves = s.Tree.Leaves()
		}
		left, right := s.Tokens[i-1].End == mark.Start, s.Tokens[i+1].Start == mark.End
		switch leaf := leaves[i]; {
		case mark.Text == "-" && left && right && leaf.Label == ":":
			leaf.Label = "HYPH"
		case mark.Text == "-" && !left && !right && leaf.Label == "HYPH":
			leaf.Label = ":"
		case mark.Text == `"` && left && !right:
			leaf.Label = "''"
		case mark.Text == `"` && !left && right:
			leaf.Label = "``"
		}
	}
}

// Parse splits a text into sentences and parses them on all cores.
func Parse(s string) []Sentence {
	var sentences []Sentence
	for sentence, err := range ParseAll(context.Background(), slices.Values([]string{s}), parse.Options{}) {
		if err == nil { // always, since only cancelling gives an error
			sentences = append(sentences, sentence)
		}
	}
	return sentences
}

// ParseAll splits each text into sentences, parses them on all cores, and yields them in order.
// If ctx is cancelled, its error is the last item. Progress counts sentences.
//
// It reads texts a few thousand words a core ahead, on the caller's goroutine.
func ParseAll(ctx context.Context, texts iter.Seq[string], options parse.Options) iter.Seq2[Sentence, error] {
	return func(yield func(Sentence, error) bool) {
		if texts == nil {
			yield(Sentence{}, errors.New("the texts are nil"))
			return
		}
		var waiting []Sentence // handed to the parser, oldest first
		words := func(yield func([]string) bool) {
			source := 0
			for s := range texts {
				if ctx.Err() != nil { // the parser cannot notice while texts are blank
					return
				}
				for sentence := range text.Sentences(s) {
					waiting = append(waiting, Sentence{Sentence: sentence, Source: source})
					if !yield(sentence.Words()) {
						return
					}
				}
				source++
			}
		}
		for result, err := range Default().ParseAll(ctx, words, options) {
			var sentence Sentence
			if err == nil {
				sentence, waiting = waiting[0], waiting[1:]
				sentence.Result = result
				sentence.tagBySpacing()
			}
			if !yield(sentence, err) {
				return
			}
		}
	}
}
