// Package ja finds wrong verb-case-noun combinations in Japanese, with an embedded model.
//
// Cases are the particles が, を, に, で, と, から, へ, より and まで. Verbs are in dictionary form, a
// サ変 verb with its する. A noun is the last word of its compound, with any suffix. A noun marked
// only by は or も, and the arguments of passives and causatives, keep the particle that is written
// and are judged in the role that fits best.
//
// Morphemes are those of kagome with the IPA dictionary, which loads on first use.
package ja

import (
	"context"
	_ "embed" // for the models
	"io"
	"iter"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/phraseloom/phraseloom/casecheck"
	"github.com/phraseloom/phraseloom/casecheck/internal/pipeline"
	"github.com/phraseloom/phraseloom/casecheck/ja/internal/analysis"
)

var (
	//go:embed ja.model
	modelFile []byte
	//go:embed attach.model
	attachFile []byte

	model      = pipeline.Embedded(modelFile, casecheck.Load)
	attachment = pipeline.Embedded(attachFile, analysis.Load)
)

// Default returns a checker with the embedded model, which loads on the first call.
func Default() *casecheck.Checker { return &casecheck.Checker{Model: model(), Extractor: Extractor{}} }

// Language describes Japanese to a [casecheck.Builder].
func Language() casecheck.Language {
	return casecheck.Language{Subject: "が", Object: "を", FreeArguments: true}
}

// An Extractor finds the clauses of Japanese text. Its zero value is ready.
type Extractor struct{}

// Extract returns the clauses of one or more sentences. It refuses text that is not UTF-8 or is
// longer than 64 KiB.
func (Extractor) Extract(sentence string) ([]casecheck.Clause, error) {
	if err := pipeline.Validate(sentence); err != nil {
		return nil, err
	}
	if !strings.Contains(sentence, "\u3099") && !strings.Contains(sentence, "\u309a") {
		return attachment().Extract(sentence), nil
	}
	// Some systems store が as か and a voicing mark. Compose those, and keep spans true to the text.
	var composed []byte
	var offsets []int // in sentence, of each byte of composed
	var segments norm.Iter
	for segments.InitString(norm.NFC, sentence); !segments.Done(); {
		start := segments.Pos()
		for _, b := range segments.Next() {
			composed, offsets = append(composed, b), append(offsets, start)
		}
	}
	offsets = append(offsets, len(sentence))
	restore := func(s *casecheck.Span) { s.Start, s.End = offsets[s.Start], offsets[s.End] }
	clauses := attachment().Extract(string(composed))
	for i := range clauses {
		restore(&clauses[i].VerbSpan)
		for k := range clauses[i].Arguments {
			restore(&clauses[i].Arguments[k].CaseSpan)
			restore(&clauses[i].Arguments[k].NounSpan)
		}
	}
	return clauses, nil
}

// Learn builds a checker from raw text, with a sentence or a paragraph on each line. It sets the
// options' Language.
func Learn(ctx context.Context, corpus io.Reader, o casecheck.Options) (*casecheck.Checker, error) {
	o.Language = Language()
	return pipeline.Learn(ctx, Extractor{}, corpus, o, func(b *casecheck.Builder, lines iter.Seq[string]) error {
		return b.AddText(ctx, Extractor{}, lines, o)
	})
}
