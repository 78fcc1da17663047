package imitate

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math"
	"math/rand/v2"
	"strings"

	"github.com/phraseloom/phraseloom/grammar"
	"github.com/phraseloom/phraseloom/grammar/imitate/internal/splice"
	"github.com/phraseloom/phraseloom/internal/weighted"
	"github.com/phraseloom/phraseloom/markov"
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

	// maxRefusals bounds how often a scorer, or a paragraph so far, may refuse one sentence.
	maxRefusals = 1000
)

// A Writer writes the sentences that one request asks for. It is immutable, and goroutines may
// share it, each with its own *rand.Rand.
type Writer struct {
	request  Request
	required []requirement
	guard    *markov.Guard
	chain    *markov.Chain[string]
	strands  []*strand
	weights  []float64 // of the strands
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

// prepare builds w's strands, and returns how many different sentences they gave in their trial.
func (w *Writer) prepare(ctx context.Context, m *Model, within reach) (variety int, err error) {
	loom, err := m.loom(ctx, w.request.Fidelity, w.request.MaxCopy)
	if err != nil {
		return 0, err
	}
	w.chain = loom.Chain
	for _, frame := range loom.Frames {
		s, err := newStrand(ctx, frame, w.request, w.required, within)
		if errors.Is(err, grammar.ErrImpossible) {
			continue
		} else if err != nil {
			return 0, err
		}
		seen, d, rng := map[string]bool{}, &draft{}, rand.New(rand.NewPCG(1, 1))
		for i := 0; i < trialDrafts && len(seen) < enoughSentences && ctx.Err() == nil; i++ {
			if sentence, ok := d.write(w, s, rng); ok {
				seen[sentence] = true
			}
		}
		if len(seen) > 0 {
			w.strands, w.weights = append(w.strands, s), append(w.weights, frame.Weight)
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

// Fidelity returns the setting of the dial that w uses.
func (w *Writer) Fidelity() Fidelity { return w.request.Fidelity }

// Sentence returns a new sentence. It is drawn from the grammar given the length and the required
// words, and drawn again while the copy guard refuses it or it repeats a content word. An error,
// which wraps [ErrImpossible], means that Request.Score refused a thousand candidates.
func (w *Writer) Sentence(rng *rand.Rand) (string, error) { return w.best(w.strand(rng), rng) }

func (w *Writer) strand(rng *rand.Rand) *strand {
	return w.strands[weighted.Pick(w.weights, rng.Float64())]
}

// best returns the candidate that the scorer likes most.
func (w *Writer) best(s *strand, rng *rand.Rand) (string, error) {
	if w.request.Score == nil {
		return w.candidate(s, rng)
	}
	best, bestScore := "", math.Inf(-1)
	for n := 0; n < scoredCandidates || best == ""; n++ {
		if n == maxRefusals {
			return "", fmt.Errorf("%w: the scorer refused %d candidates", ErrImpossible, n)
		}
		sentence, err := w.candidate(s, rng)
		if err != nil {
			return "", err
		}
		if score := w.request.Score(sentence); score > bestScore {
			best, bestScore = sentence, score
		}
	}
	return best, nil
}

func (w *Writer) candidate(s *strand, rng *rand.Rand) (string, error) {
	d := drafts.Get().(*draft)
	defer drafts.Put(d)
	for range maxDrafts {
		if sentence, ok := d.write(w, s, rng); ok {
			return sentence, nil
		}
	}
	return "", fmt.Errorf("%w: %d drafts in a row copied the source", ErrImpossible, maxDrafts)
}

// Sentences yields sentences without end, and never the same words twice, until twenty draws in
// a row find nothing new or a quarter of a million have gone by; then it starts afresh. An error is
// the last item.
func (w *Writer) Sentences(rng *rand.Rand) iter.Seq2[string, error] {
	const patience, memory = 20, 1 << 18
	return func(yield func(string, error) bool) {
		seen := map[string]bool{}
		for {
			s := w.strand(rng) // kept for each try, or a short text would lose its share of a blend
			sentence, err := w.best(s, rng)
			spelled := splice.Spell(sentence)
			for tries := 1; err == nil && seen[spelled] && tries < patience; tries++ {
				sentence, err = w.best(s, rng)
				spelled = splice.Spell(sentence)
			}
			if seen[spelled] || len(seen) == memory {
				clear(seen)
			}
			seen[spelled] = true
			if !yield(sentence, err) || err != nil {
				return
			}
		}
	}
}

// Paragraph returns the given number of sentences on one line. The limit on copying also holds
// across their ends, and no sentence comes twice.
func (w *Writer) Paragraph(rng *rand.Rand, sentences int) (string, error) {
	var paragraph []string
	seen, soFar := map[string]bool{}, w.guard.Draft()
	for refused := 0; len(paragraph) < sentences; {
		sentence, err := w.Sentence(rng)
		if err != nil {
			return "", err
		}
		if longer := soFar; !seen[sentence] && longer.Add(sentence) && longer.Allowed() {
			paragraph, soFar, seen[sentence], refused = append(paragraph, sentence), longer, true, 0
		} else if refused++; refused == maxRefusals {
			return "", fmt.Errorf("%w: it gives only %d different sentences", ErrTooShort, len(paragraph))
		}
	}
	return strings.Join(paragraph, " "), nil
}
