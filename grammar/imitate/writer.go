package imitate

import (
	"context"
	"errors"
	"fmt"
	"hash/fnv"
	"iter"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/grammar"
	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/internal/english"
	"github.com/phraseloom/phraseloom/internal/weighted"
	"github.com/phraseloom/phraseloom/markov"
	"github.com/phraseloom/phraseloom/realize"
)

const (
	// A new writer tries itself out on trialDrafts drafts, and is good enough once they have given
	// enoughSentences different sentences. It would rather have fewSentences than bad ones.
	trialDrafts, enoughSentences, fewSentences = 4000, 50, 5

	// maxDrafts bounds the work for one sentence. A writer that passed its trial with a single
	// sentence has about one chance in 10^20 of needing more.
	maxDrafts = 50 * trialDrafts

	// scoredCandidates is how many sentences Request.Score chooses among.
	scoredCandidates = 8

	// maxRefusals bounds how often a scorer, or what has been said so far, may refuse one sentence.
	maxRefusals = 1000
)

// A Writer writes the sentences that one request asks for. It is immutable, and goroutines may
// share it, each with its own *rand.Rand.
type Writer struct {
	request    Request
	required   []requirement
	guard      *markov.Guard
	generators []*grammar.Generator // one for each source
	weights    []float64
}

// NewWriter prepares to write sentences, which for a book takes about a second; so keep the writer.
//
// Lengths and required words are built into the grammar, so a word that occurs once is as easy as
// any other. It goes where the source has it if that gives enough different sentences, and else in
// place of other words of its kind. If nothing meets the request, the error wraps [ErrImpossible].
func (m *Model) NewWriter(ctx context.Context, request Request) (*Writer, error) {
	request, err := request.withDefaults()
	if err != nil {
		return nil, err
	}
	for _, src := range m.sources() {
		if err := src.analyze(ctx); err != nil {
			return nil, err
		}
	}
	base := Writer{request: request}
	if base.required, err = m.requirements(request.Require); err != nil {
		return nil, err
	}
	if base.guard, err = m.guard(ctx, request.MaxCopy); err != nil {
		return nil, err
	}
	var best *Writer
	most := 0
	for _, way := range request.ways() {
		if way.reach > sameKind && most >= fewSentences { // it would give up grammar for variety
			break
		}
		w := base
		w.request.Fidelity = way.fidelity
		variety, err := w.prepare(ctx, m, way.reach)
		if err != nil {
			return nil, err
		}
		if variety > most {
			best, most = &w, variety
		}
		if most == enoughSentences {
			break
		}
	}
	if best == nil {
		return nil, base.impossible(m)
	}
	return best, nil
}

// prepare builds w's generators, and returns how many different sentences they gave in their trial.
func (w *Writer) prepare(ctx context.Context, m *Model, within reach) (variety int, err error) {
	style, err := m.style(ctx, styleKey{w.request.Fidelity, w.request.MaxCopy})
	if err != nil {
		return 0, err
	}
	for i, g := range style.grammars {
		g, places, err := admit(g, w.required, within)
		if err != nil {
			return 0, err
		}
		generator, err := grammar.NewGenerator(ctx, g, grammar.GeneratorOptions{
			Constraints: &grammar.Constraints{MinLength: w.request.MinWords, MaxLength: w.request.MaxWords, Length: length, RequireFrom: places},
			Filling:     grammar.FillWith(style.chain),
			Realizer:    realize.Realizer[*tree.Tree]{Inflected: true},
			Filters:     []grammar.Filter{w.guard, contentWordsOf(g), grammar.FilterFunc(w.meets)},
		})
		if errors.Is(err, ErrImpossible) {
			continue
		} else if err != nil {
			return 0, err
		}
		seen, rng := map[string]bool{}, rand.New(rand.NewPCG(1, 1))
		for n := 0; n < trialDrafts && len(seen) < enoughSentences && ctx.Err() == nil; n++ {
			if sentence, err := generator.Generate(rng, grammar.Request{Attempts: 1}); err == nil {
				seen[sentence.Text] = true
			}
		}
		if len(seen) > 0 {
			w.generators, w.weights = append(w.generators, generator), append(w.weights, style.weights[i])
			variety = max(variety, len(seen))
		}
	}
	return variety, ctx.Err()
}

// impossible returns the error for a request that no draft met.
func (w *Writer) impossible(m *Model) error {
	const shortText = 200 // sentences
	r, with := w.request, ""
	if len(r.Require) > 0 {
		with = fmt.Sprintf(" with %q", r.Require)
	}
	err := fmt.Errorf("%w: none of %d to %d words%s copies at most %d in a row; allow other lengths or longer copies, or lower the fidelity",
		ErrImpossible, r.MinWords, r.MaxWords, with, r.MaxCopy)
	if used := m.Report().Used; used < shortText {
		return fmt.Errorf("%w, with %d usable sentences: %w", ErrTooShort, used, err)
	}
	return err
}

// Sentence returns a new sentence. It is drawn from the grammar given the length and the required
// words, and drawn again while the copy guard refuses it or it repeats a content word. An error
// that wraps [ErrImpossible] means that Request.Score refused a thousand candidates.
func (w *Writer) Sentence(rng *rand.Rand) (string, error) {
	if rng == nil {
		return "", errNoRand
	}
	return w.best(w.generators[weighted.Pick(w.weights, rng.Float64())], rng)
}

var errNoRand = errors.New("the *rand.Rand is nil")

// best returns the candidate that the scorer likes most.
func (w *Writer) best(g *grammar.Generator, rng *rand.Rand) (string, error) {
	best, bestScore := "", math.Inf(-1)
	for n := 0; n < scoredCandidates || best == ""; n++ {
		if n == maxRefusals {
			return "", fmt.Errorf("%w: the scorer refused %d candidates", ErrImpossible, n)
		}
		sentence, err := g.Generate(rng, grammar.Request{Attempts: maxDrafts})
		if err != nil || w.request.Score == nil {
			return sentence.Text, err
		}
		if score := w.request.Score(sentence.Text); score > bestScore {
			best, bestScore = sentence.Text, score
		}
	}
	return best, nil
}

// Sentences yields sentences, and never the same words twice. When a thousand draws in a row find
// nothing new, the text is used up, and the last item is an error that wraps [ErrTooShort].
func (w *Writer) Sentences(rng *rand.Rand) iter.Seq2[string, error] { return w.Paragraphs(rng, 1) }

// Paragraph returns the given number of sentences on one line. The limit on copying also holds
// across their ends, and no sentence comes twice.
func (w *Writer) Paragraph(rng *rand.Rand, sentences int) (paragraph string, err error) {
	for paragraph, err = range w.Paragraphs(rng, sentences) {
		break
	}
	return paragraph, err
}

// Paragraphs is [Writer.Sentences] for paragraphs: no sentence comes twice in any of them.
func (w *Writer) Paragraphs(rng *rand.Rand, sentences int) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		if rng == nil {
			yield("", errNoRand)
			return
		}
		s := stream{Writer: w, rng: rng, left: slices.Clone(w.weights), seen: map[uint64]bool{}}
		for {
			paragraph, soFar := make([]string, max(sentences, 0)), w.guard.Draft()
			for i := range paragraph {
				var err error
				if paragraph[i], err = s.next(&soFar); err != nil {
					yield("", err)
					return
				}
			}
			if !yield(strings.Join(paragraph, " "), nil) {
				return
			}
		}
	}
}

// A stream remembers what a writer has said.
type stream struct {
	*Writer
	rng  *rand.Rand
	left []float64       // the weights of the generators that are not used up
	seen map[uint64]bool // hashes of the sentences' spellings
}

// next returns a new sentence that may follow the paragraph so far, and adds it to that. It stays
// with one generator for each try, or a short text would lose its share of a blend.
func (s *stream) next(soFar *markov.Draft) (string, error) {
	for slices.Max(s.left) > 0 {
		i := weighted.Pick(s.left, s.rng.Float64())
		for range maxRefusals {
			sentence, err := s.best(s.generators[i], s.rng)
			if err != nil {
				return "", err
			}
			hash := fnv.New64a()
			hash.Write([]byte(english.Spell(sentence)))
			if longer := *soFar; !s.seen[hash.Sum64()] && longer.Add(sentence) && longer.Allowed() {
				*soFar, s.seen[hash.Sum64()] = longer, true
				return sentence, nil
			}
		}
		s.left[i] = 0
	}
	return "", fmt.Errorf("%w any further: it is used up after %d different sentences; lower the fidelity, or add text", ErrTooShort, len(s.seen))
}
