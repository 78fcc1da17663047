package spec

import (
	"cmp"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/internal/textio"
)

// Check reports, before anything is generated, whether the format can express all that a spec asks.
func (f Format) Check(s *Spec) error {
	if err := cmp.Or(f.UnmarshalText([]byte(f)), s.Validate()); err != nil {
		return err
	}
	for _, feature := range s.Features {
		for _, a := range feature.Adjectives {
			if a.Polarity == "" && (f == ASTE || f == SemEval) {
				return noPolarity(&Opinion{Feature: feature.Name, Adjective: a.Word})
			}
		}
	}
	return nil
}

// Write streams reviews to w in constant memory, and does its own buffering. It stops at the first
// review whose spans do not fit its text.
func (f Format) Write(w io.Writer, reviews iter.Seq[Review]) error {
	if err := f.UnmarshalText([]byte(f)); err != nil {
		return err
	}
	e, err := newExporter(w, reviews)
	if err != nil {
		return err
	}
	encode := map[Format]func(*Review) error{Text: e.text, JSONL: e.jsonl, ASTE: e.aste, SemEval: e.semEval, CoNLL: e.conll}[f]
	if f == SemEval {
		e.add(semEvalHead)
	}
	var review Review // outside the loop, so that it is allocated once
	for review = range reviews {
		if err := e.export(&review, encode); err != nil {
			return err
		}
	}
	if f == SemEval {
		e.add(semEvalFoot)
	}
	return e.flush()
}

// flushSize is how much output gathers before it is written.
const flushSize = 64 << 10

// An exporter gathers output, and holds the scratch space that the formats reuse.
type exporter struct {
	w      io.Writer
	out    []byte
	stated [][]*Opinion // by sentence
	named  []*Opinion
	tokens []Span
	marks  []mark
}

func newExporter[T Review | Pair](w io.Writer, items iter.Seq[T]) (*exporter, error) {
	switch {
	case w == nil:
		return nil, textio.ErrNilWriter
	case items == nil:
		return nil, errNilSeq
	}
	return &exporter{w: w}, nil
}

func (e *exporter) export(r *Review, encode func(*Review) error) error {
	err := r.check()
	if err == nil {
		err = encode(r)
	}
	if err != nil {
		return fmt.Errorf("review %d: %w", r.ID, err)
	}
	if len(e.out) < flushSize {
		return nil
	}
	return e.flush()
}

func (e *exporter) flush() error {
	_, err := e.w.Write(e.out)
	e.out = e.out[:0]
	return err
}

func (e *exporter) add(s string) { e.out = append(e.out, s...) }

var lineBreaks = strings.NewReplacer("\n", " ", "\r", " ")

func (e *exporter) text(r *Review) error {
	text := r.Text
	if strings.IndexByte(text, '\n') >= 0 || strings.IndexByte(text, '\r') >= 0 {
		text = lineBreaks.Replace(text)
	}
	e.add(text)
	e.add("\n")
	return nil
}

// eachSentence calls write with each sentence and the opinions stated in it, for the formats whose
// unit is the sentence. A review that marks no sentences is one sentence.
func (e *exporter) eachSentence(r *Review, write func(index int, sentence Span, opinions []*Opinion) error) error {
	sentences := r.Sentences
	if len(sentences) == 0 {
		sentences = []Span{{End: len(r.Text)}}
	}
	e.stated = slices.Grow(e.stated[:0], len(sentences))[:len(sentences)]
	stated := e.stated
	for i := range stated {
		stated[i] = stated[i][:0]
	}
	for i := range r.Opinions {
		o := &r.Opinions[i]
		at, err := sentenceOf(o, r.Text, sentences)
		if err != nil {
			return err
		}
		stated[at] = append(stated[at], o)
	}
	for i, opinions := range stated {
		slices.SortStableFunc(opinions, func(a, b *Opinion) int { return cmp.Compare(a.FeatureSpan.Start, b.FeatureSpan.Start) })
		if err := write(i, sentences[i], opinions); err != nil {
			return err
		}
	}
	return nil
}

// sentenceOf returns the index of the sentence that states an opinion.
func sentenceOf(o *Opinion, text string, sentences []Span) (int, error) {
	named, worded := o.FeatureText != "" || given(o.FeatureSpan), o.Adjective != "" || given(o.AdjectiveSpan)
	if named && isBlank(o.FeatureSpan.Of(text)) || worded && isBlank(o.AdjectiveSpan.Of(text)) {
		return 0, fmt.Errorf("%q has an empty span", o)
	}
	words := cmp.Or(o.PhraseSpan, o.AdjectiveSpan, o.FeatureSpan)
	if !given(words) && len(sentences) == 1 {
		return 0, nil
	}
	at := slices.IndexFunc(sentences, words.Within)
	if at < 0 || !given(words) || named && !slices.ContainsFunc(sentences, o.FeatureSpan.Within) {
		return 0, fmt.Errorf("%q is not within one sentence", o)
	}
	return at, nil
}

// namedIn returns the opinions whose feature is named in the sentence, valid until the next call.
func (e *exporter) namedIn(sentence Span, opinions []*Opinion) []*Opinion {
	e.named = e.named[:0]
	for _, o := range opinions {
		if given(o.FeatureSpan) && o.FeatureSpan.Within(sentence) {
			e.named = append(e.named, o)
		}
	}
	return e.named
}

func needPolarity(opinions []*Opinion) error {
	for _, o := range opinions {
		if !slices.Contains(polarities, o.Polarity) {
			return noPolarity(o)
		}
	}
	return nil
}

func noPolarity(o *Opinion) error {
	return fmt.Errorf("%q has no polarity, which this format needs: give the adjective one in the spec (positive, negative or neutral)", o)
}
