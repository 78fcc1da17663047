package tagger

import (
	"context"
	"slices"

	"github.com/phraseloom/phraseloom/grammar/english"
	"github.com/phraseloom/phraseloom/grammar/parse"
	"github.com/phraseloom/phraseloom/grammar/text"
	"github.com/phraseloom/phraseloom/spec"
	"github.com/phraseloom/phraseloom/spec/internal/dataset"
)

// An Example is a parsed sentence with its labels, as a perfect [Result] would give them.
type Example struct {
	english.Sentence
	Opinions            []Opinion // with no confidence
	Judging, Unasserted []bool
}

// Examples parses labelled sentences. A label that covers part of a token is widened to all of it.
func Examples(ctx context.Context, sentences []dataset.Sentence) ([]Example, error) {
	var examples []Example
	var words [][]string
	for _, s := range sentences {
		if e := newExample(s); len(e.Tokens) > 0 {
			examples, words = append(examples, e), append(words, e.Words())
		}
	}
	i := 0
	for result, err := range english.Default().ParseAll(ctx, slices.Values(words), parse.Options{}) {
		if err != nil {
			return nil, err
		}
		examples[i].Result = result
		i++
	}
	return examples, nil
}

func newExample(s dataset.Sentence) Example {
	tokens := text.Tokens(s.Text)
	e := Example{Judging: make([]bool, len(tokens)), Unasserted: make([]bool, len(tokens))}
	e.Sentence.Sentence = text.Sentence{End: len(s.Text), Tokens: tokens}
	mark := func(marks []bool, span spec.Span) {
		r := TokensOf(tokens, span)
		for i := r.Start; i < r.End; i++ {
			marks[i] = true
		}
	}
	for _, o := range s.Opinions {
		mark(e.Judging, o.Phrase)
		opinion := Opinion{Target: TokensOf(tokens, o.Target), TargetKind: o.TargetKind, Phrase: TokensOf(tokens, o.Phrase), Polarity: o.Polarity}
		if !opinion.Target.Overlaps(opinion.Phrase) && !slices.Contains(e.Opinions, opinion) {
			e.Opinions = append(e.Opinions, opinion)
		}
	}
	for _, span := range s.Implied {
		mark(e.Judging, span)
	}
	for _, d := range s.Distractors {
		mark(e.Judging, d.Span)
		mark(e.Unasserted, d.Span)
	}
	return e
}

// TokensOf returns the tokens that a span touches.
func TokensOf(tokens []text.Token, span spec.Span) (r Range) {
	for i, t := range tokens {
		if t.End <= span.Start {
			r.Start = i + 1
		}
		if t.Start < span.End {
			r.End = i + 1
		}
	}
	return r
}
