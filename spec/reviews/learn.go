package reviews

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/phraseloom/phraseloom/grammar/english"
	"github.com/phraseloom/phraseloom/grammar/parse"
	"github.com/phraseloom/phraseloom/markov"
	"github.com/phraseloom/phraseloom/spec"
	"github.com/phraseloom/phraseloom/spec/internal/tagger"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/cut"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/inventory"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/privacy"
)

// LearnOptions adjust [Learn]. The zero value is the default.
type LearnOptions struct {
	Layout Layout
	// Field names the column or key that holds the reviews, in any letter case; by default "text" or
	// "review". For a table with no header it is the number of the column, from 1.
	Field string

	// Labelled are reviews whose own labels are used, in place of those that learning would find.
	// With them the corpus may be nil.
	Labelled []spec.Review

	// Examples teach constructions. Each sentence's is then used with any opinion word of the same
	// sort and polarity, and any feature of the same kind. The noun "feature" stands for every kind,
	// and the neutral polarity for any. A sentence with no opinion is a way to open a review. An
	// example that cannot be used is an error.
	Examples []spec.Review

	Progress func(done, total int) // called with the number of reviews parsed, never concurrently
}

// exampleWeight makes a taught construction about as likely as the commonest of the embedded ones.
const exampleWeight = 100

// Learn learns a model from English reviews in any [Layout], on all cores. A few dozen reviews are
// enough, and a thousand give the domain its own voice. A corpus that states no opinion is an error.
//
// A word of the corpus reaches the model only if it is an ordinary one or many different reviews use
// it, and never as a person's name, an address, a contact or a detail of anyone's health.
func Learn(ctx context.Context, corpus io.Reader, options LearnOptions) (*Model, error) {
	reviews := slices.Clone(options.Labelled)
	switch {
	case corpus != nil:
		texts, err := readCorpus(ctx, corpus, options)
		if err != nil {
			return nil, err
		}
		for _, text := range texts {
			reviews = append(reviews, spec.Review{Text: text})
		}
	case len(reviews) == 0 && len(options.Examples) == 0:
		return nil, errors.New("nothing to learn from: there is no corpus, labelled review or example")
	}
	texts := make([]string, len(reviews))
	for i, r := range reviews {
		texts[i] = r.Text
	}
	cutter := cut.Cutter{Inventory: inventory.New(), Screen: privacy.NewScreen(texts)}
	if err := learnExamples(ctx, &cutter, options.Examples); err != nil {
		return nil, err
	}
	if len(reviews) > 0 {
		if err := learnReviews(ctx, &cutter, reviews, options); err != nil {
			return nil, err
		}
	}
	return &Model{cutter.Inventory}, nil
}

func learnReviews(ctx context.Context, cutter *cut.Cutter, reviews []spec.Review, options LearnOptions) error {
	var stretches []string
	done := 0
	for sentences, err := range tagged(ctx, reviews) {
		if err == nil && done < len(options.Labelled) {
			err = relabel(sentences, reviews[done], false)
		}
		if err != nil {
			return err
		}
		cutter.Review(sentences, cut.Source{Weight: 1})
		stretches = cutter.AppendStretches(stretches, sentences)
		if done++; options.Progress != nil {
			options.Progress(done, len(reviews))
		}
	}
	if len(cutter.Nouns) == 0 {
		return fmt.Errorf(`nothing to learn from: none of the %d reviews has an English opinion such as "the room was small"`, len(reviews))
	}
	cutter.Finish()
	var err error
	cutter.Guard, err = markov.NewRunGuard(cut.MaxCopy, slices.Values(stretches))
	return err
}

func learnExamples(ctx context.Context, cutter *cut.Cutter, examples []spec.Review) error {
	i := 0
	for sentences, err := range tagged(ctx, examples) {
		if err == nil {
			err = relabel(sentences, examples[i], true)
		}
		if err != nil {
			return err
		}
		if unused := cutter.Review(sentences, cut.Source{Weight: exampleWeight, Example: true}); len(unused) > 0 {
			return fmt.Errorf("the example %q cannot be used: it must be a statement in ordinary words, with up to three common nouns as features, "+
				"each with one or two opinion words of one polarity", examples[i].Text[unused[0].Start:unused[0].End])
		}
		i++
	}
	return nil
}

// tagBatch is how many sentences are tagged at once, on all cores.
const tagBatch = 512

// tagged yields the sentences of each review, parsed and tagged. An error is the last item.
func tagged(ctx context.Context, reviews []spec.Review) iter.Seq2[[]cut.Sentence, error] {
	texts := func(yield func(string) bool) {
		for _, r := range reviews {
			if !yield(r.Text) {
				return
			}
		}
	}
	return func(yield func([]cut.Sentence, error) bool) {
		var batch []cut.Sentence
		next := 0 // the review to yield
		flush := func(until int) bool {
			tag(batch)
			for ; next < until; next++ {
				n := 0
				for ; n < len(batch) && batch[n].Source == next; n++ {
					batch[n].Position = n
				}
				if !yield(batch[:n:n], nil) {
					return false
				}
				batch = batch[n:]
			}
			return true
		}
		for sentence, err := range english.ParseAll(ctx, texts, parse.Options{}) {
			if err != nil {
				yield(nil, err)
				return
			}
			if len(batch) >= tagBatch && sentence.Source > batch[len(batch)-1].Source && !flush(sentence.Source) {
				return
			}
			batch = append(batch, cut.Sentence{Sentence: sentence})
		}
		flush(len(reviews))
	}
}

func tag(sentences []cut.Sentence) {
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := range sentences {
		group.Go(func() error {
			sentences[i].Labels = tagger.Default().Tag(sentences[i].Sentence)
			return nil
		})
	}
	_ = group.Wait() // nothing in it fails
}
