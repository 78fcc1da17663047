package casecheck

import (
	"cmp"
	"context"
	"fmt"
	"iter"
)

// Options control learning. The zero value of each field is a good default.
type Options struct {
	Language   Language    // without it, nothing is found missing or surplus
	Dictionary *Dictionary // optional

	Classes    int // Pos's latent classes: 128 by default, 4,096 at most
	Iterations int // of EM: 40 by default
	MinCount   int // rarer words are unknown to the model: 2 by default

	Progress func(done, total int)
}

// maxClasses is four times what the paper used on 25 million triples. Training holds eight bytes
// for each class and noun, and four for each class and slot.
const maxClasses = 4096

func (o *Options) complete() error {
	if o.Classes < 0 || o.Classes > maxClasses {
		return fmt.Errorf("%d classes: want 1 to %d, or 0 for the default", o.Classes, maxClasses)
	}
	if o.Iterations < 0 || o.MinCount < 0 {
		return fmt.Errorf("%d iterations and a minimum count of %d: neither may be negative", o.Iterations, o.MinCount)
	}
	o.Dictionary = cmp.Or(o.Dictionary, &Dictionary{})
	o.Classes, o.Iterations, o.MinCount = cmp.Or(o.Classes, 128), cmp.Or(o.Iterations, 40), cmp.Or(o.MinCount, 2)
	return nil
}

func (o *Options) report(done, total int) {
	if o.Progress != nil {
		o.Progress(done, total)
	}
}

// stepper returns a function that reports one more of total steps.
func (o *Options) stepper(total int) func() {
	done := 0
	return func() {
		done++
		o.report(done, total)
	}
}

// A Model is the default detector. It weighs counts, [Pos], word vectors, a dictionary, labelled
// triples and the source sentence. It is immutable and safe for concurrent use.
type Model struct {
	language Language
	counts   *table
	pos      *Pos
	vectors  vectors
	listed   []caseSet // by verb: the cases that the dictionary gives it

	weights   [numModes]weights
	threshold float64
	labels    *memory

	subject, object int32 // the ids of the language's cases
}

// Build learns a model from the counts. It reports passes over them. The model has general-purpose
// weights and no labels until [Checker.Calibrate] fits it to labelled sentences.
func (b *Builder) Build(ctx context.Context, o Options) (*Model, error) {
	if err := o.complete(); err != nil {
		return nil, err
	}
	t, err := b.freeze(o.MinCount, o.Dictionary)
	if err != nil {
		return nil, err
	}
	m := &Model{language: o.Language, counts: t, listed: o.Dictionary.listedCases(t)}
	step := o.stepper(o.Iterations + vectorEpochs)
	if m.pos, err = newPos(ctx, t, o, step); err != nil {
		return nil, err
	}
	if m.vectors, err = fitVectors(ctx, t, o.Dictionary, step); err != nil {
		return nil, err
	}
	m.prepare(nil)
	return m.Uncalibrated(), nil
}

// Learn builds a checker from raw sentences: [Builder.AddText], then [Builder.Build].
func Learn(ctx context.Context, x Extractor, sentences iter.Seq[string], o Options) (*Checker, error) {
	var b Builder
	if err := o.complete(); err != nil {
		return nil, err
	}
	if err := b.AddText(ctx, x, sentences, o); err != nil {
		return nil, err
	}
	m, err := b.Build(ctx, o)
	if err != nil {
		return nil, err
	}
	return &Checker{Model: m, Extractor: x}, nil
}

// prepare derives what a saved model leaves out.
func (m *Model) prepare(labels []remembered) {
	m.subject, m.object = m.counts.cases.id(m.language.Subject), m.counts.cases.id(m.language.Object)
	m.vectors.derive(m.counts)
	m.labels = m.remember(labels)
}

// Pos returns the model's PLSI part.
func (m *Model) Pos() *Pos { return m.pos }

// Threshold returns the error score from which the verdict is [Wrong].
func (m *Model) Threshold() float64 { return m.threshold }

// WithThreshold returns a model like m that flags error scores of at least threshold.
func (m *Model) WithThreshold(threshold float64) *Model {
	out := *m
	out.threshold = threshold
	return &out
}
