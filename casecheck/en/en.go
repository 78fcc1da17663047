// Package en finds wrong verb-case-noun combinations in English, with an embedded model.
//
// A case is "nsubj" for the subject, "obj" for the direct object, "iobj" for the indirect object,
// or a preposition. Verbs and nouns are lower-case lemmas, a phrasal verb with its particle ("give
// up"). A passive is read as its active: in "it was eaten by mice", "it" is obj and "mouse" is
// nsubj. "Be" has no triples.
package en

import (
	"context"
	_ "embed" // for the model
	"fmt"
	"io"
	"iter"

	"github.com/phraseloom/phraseloom/casecheck"
	"github.com/phraseloom/phraseloom/casecheck/internal/pipeline"
	"github.com/phraseloom/phraseloom/grammar/english"
	"github.com/phraseloom/phraseloom/grammar/parse"
)

var (
	//go:embed en.model
	modelFile []byte

	model = pipeline.Embedded(modelFile, casecheck.Load)
)

// Default returns a checker with the embedded model, which loads on the first call.
func Default() *casecheck.Checker { return &casecheck.Checker{Model: model(), Extractor: Extractor{}} }

// Language describes English to a [casecheck.Builder].
func Language() casecheck.Language { return casecheck.Language{Subject: subject, Object: object} }

// An Extractor finds the clauses of English text with the embedded parser. Its zero value is ready.
type Extractor struct{}

// Extract returns the clauses of one or more sentences. It refuses text that is not UTF-8 or is
// longer than 64 KiB.
func (Extractor) Extract(sentence string) ([]casecheck.Clause, error) {
	p, err := parseText(sentence)
	return p.clauses(), err
}

// ExtractPair is Extract for a source and its paraphrase. If they differ in one noun or verb, the
// paraphrase is given the structure of the source: a parser would rather take "comprises" in "it
// comprises of six" for a noun than see the fault.
func (Extractor) ExtractPair(source, paraphrase string) (before, after []casecheck.Clause, err error) {
	original, err := parseText(source)
	if err != nil {
		return nil, nil, fmt.Errorf("source: %w", err)
	}
	edited, err := parseText(paraphrase)
	if err != nil {
		return nil, nil, err
	}
	before = original.clauses()
	return before, edited.shapedLike(original, before).clauses(), nil
}

// Learn builds a checker from raw text, with a sentence or a paragraph on each line. It sets the
// options' Language.
func Learn(ctx context.Context, corpus io.Reader, o casecheck.Options) (*casecheck.Checker, error) {
	o.Language = Language()
	return pipeline.Learn(ctx, Extractor{}, corpus, o, func(b *casecheck.Builder, lines iter.Seq[string]) error {
		// Parsing in batches is faster than extracting one sentence at a time.
		for s, err := range english.ParseAll(ctx, lines, parse.Options{Progress: o.Progress}) {
			if err != nil {
				return err
			}
			b.Add(o.Language, Clauses(s.WithFunctionTags(), nil)...)
		}
		return nil
	})
}
