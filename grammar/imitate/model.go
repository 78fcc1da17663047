package imitate

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/grammar/syntax"
	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/markov"
)

// A source is one text.
type source struct {
	written []string     // its sentences, for the copy guard
	trees   []*tree.Tree // the parses to learn from
	spare   []*tree.Tree // the others, which only add words that can be required
	report  Report

	once memo[struct{}, syntax.Text]
	text *syntax.Text // set by analyze
}

// analyze sets s.text. It takes seconds for a long text, so calls without a context leave it to
// [Model.NewWriter].
func (s *source) analyze(ctx context.Context) error {
	_, err := s.once.get(ctx, struct{}{}, func() (_ *syntax.Text, err error) {
		s.text, err = syntax.NewText(ctx, s.trees, s.spare)
		return s.text, err
	})
	return err
}

// A share is a source with its weight in a model. The weights in a list sum to 1.
type share struct {
	*source
	weight float64
}

// A Model is what has been learned from one or more texts. It is immutable, and goroutines may
// share it.
type Model struct {
	syntax []share
	words  []share // empty if the syntax keeps its own words

	styles memo[styleKey, style]
	guards memo[int, markov.Guard]
}

// newModel returns the model of a source, unless that has too few sentences to use.
func newModel(ctx context.Context, src *source) (*Model, error) {
	const sample = 1000 // trees; of most texts that is plenty, and it takes no time
	for size := sample; ; size *= 10 {
		text, err := syntax.NewText(ctx, src.trees[:min(size, len(src.trees))], nil)
		if err != nil {
			return nil, err
		}
		usable := 0
		for range text.Statements(nil) {
			if usable++; usable == minSentences {
				return &Model{syntax: []share{{src, 1}}}, nil
			}
		}
		if size >= len(src.trees) {
			return nil, fmt.Errorf("%w: it has %d usable English sentences, and at least %d are needed (%v)", ErrTooShort, usable, minSentences, src.report)
		}
	}
}

// Blend returns a mixture of models, with a weight for each. A sentence starts from one of them,
// chosen in proportion to the weights, and takes its phrases and words from all.
func Blend(models []*Model, weights []float64) (*Model, error) {
	if len(models) != len(weights) {
		return nil, fmt.Errorf("blending %d models needs as many weights, not %d", len(models), len(weights))
	}
	if i := slices.Index(models, nil); i >= 0 {
		return nil, fmt.Errorf("model %d is nil", i+1)
	}
	total := 0.0
	for i, weight := range weights {
		if total += weight; !(weight >= 0) || math.IsInf(total, 0) {
			return nil, fmt.Errorf("weight %d is %g; it must be finite and not negative", i+1, weight)
		}
	}
	if total == 0 {
		return nil, errors.New("a blend needs a model with a weight above 0")
	}
	blend := &Model{}
	borrows := slices.ContainsFunc(models, func(m *Model) bool { return len(m.words) > 0 })
	for i, m := range models {
		blend.syntax = appendScaled(blend.syntax, m.syntax, weights[i]/total)
		if borrows {
			blend.words = appendScaled(blend.words, m.vocabulary(), weights[i]/total)
		}
	}
	return blend, nil
}

func appendScaled(dst, shares []share, by float64) []share {
	for _, s := range shares {
		if s.weight *= by; s.weight > 0 {
			dst = append(dst, s)
		}
	}
	return dst
}

// WithWords returns a model with the syntax of m and the content words of other: its nouns, names,
// verbs, adjectives and adverbs. A word is replaced only by one that other uses in the same way, so
// a verb keeps its own prepositions. Set phrases, and words that other has no match for, stay.
func (m *Model) WithWords(other *Model) *Model {
	return &Model{syntax: m.syntax, words: other.vocabulary()}
}

func (m *Model) vocabulary() []share {
	if len(m.words) > 0 {
		return m.words
	}
	return m.syntax
}

// sources returns each of m's texts once.
func (m *Model) sources() []*source {
	var sources []*source
	for _, s := range slices.Concat(m.syntax, m.words) {
		if !slices.Contains(sources, s.source) {
			sources = append(sources, s.source)
		}
	}
	return sources
}

// Report says how much of m's texts was used, and why the rest was left out.
func (m *Model) Report() Report {
	var sum Report
	for _, src := range m.sources() {
		for i, count := range src.report.counts() {
			*sum.counts()[i] += *count
		}
	}
	return sum
}

func (m *Model) guard(ctx context.Context, maxCopy int) (*markov.Guard, error) {
	return m.guards.get(ctx, maxCopy, func() (*markov.Guard, error) {
		var sentences []string
		for _, src := range m.sources() {
			sentences = append(sentences, src.written...)
			for statement := range src.text.Statements(nil) { // a clause that stands alone is a sentence too
				sentences = append(sentences, strings.Join(statement.Words(), " "))
			}
		}
		return markov.NewGuard(maxCopy, slices.Values(sentences))
	})
}
