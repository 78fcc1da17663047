package spec

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"
	"unicode/utf8"
)

// A Format is a layout in which reviews are exported. Its value is its name in a -format flag; see
// [flag.TextVar]. Offsets in files count code points, not bytes.
type Format string

// The formats. ASTE and SemEval cannot express an opinion that has no polarity, and refuse it.
const (
	// Text is one review a line, without labels.
	Text Format = "text"
	// JSONL is one JSON object a line, with every label. [ReadJSONL] reads it back.
	JSONL Format = "jsonl"
	// ASTE is one tokenized sentence a line with its triplets, as in ASTE-Data-V2. Like those
	// files, it has only the sentences that state an opinion.
	ASTE Format = "aste"
	// SemEval is the XML of SemEval-2014 task 4. A feature's text is the aspect term, and its name
	// the aspect category.
	SemEval Format = "semeval"
	// CoNLL is a token, a tab and its tag on each line, with a blank line after each sentence. The
	// tags are B-ASP and I-ASP for features, B-OP and I-OP for adjectives, and O.
	CoNLL Format = "conll"
)

var formats = []Format{Text, JSONL, ASTE, SemEval, CoNLL}

// MarshalText returns the format's name.
func (f Format) MarshalText() ([]byte, error) { return []byte(f), nil }

// UnmarshalText sets the format from its name, in either case.
func (f *Format) UnmarshalText(name []byte) error {
	format := Format(fold(string(name)))
	if !slices.Contains(formats, format) {
		return errors.New("format " + notOneOf(format, formats))
	}
	*f = format
	return nil
}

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
	e := &exporter{w: w}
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
	tokens []Span
}

func (e *exporter) export(r *Review, encode func(*Review) error) error {
	err := r.checkSpans()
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

// checkSpans makes sure that every span cuts the text between characters.
func (r *Review) checkSpans() error {
	between := func(i int) bool { return i == len(r.Text) || utf8.RuneStart(r.Text[i]) }
	fits := func(s Span) bool { return s.within(Span{0, len(r.Text)}) && between(s.Start) && between(s.End) }
	end := 0
	for _, s := range r.Sentences {
		if !fits(s) || s.Start < end {
			return fmt.Errorf("sentence %v is out of order or does not fit the text", s)
		}
		end = s.End
	}
	for i := range r.Opinions {
		if o := &r.Opinions[i]; !fits(o.FeatureSpan) || !fits(o.AdjectiveSpan) {
			return fmt.Errorf("the spans of %q do not fit the text", o)
		}
	}
	return nil
}

// eachSentence calls write with each sentence and the opinions in it, for the formats whose unit is
// the sentence. A review that marks no sentences is one sentence.
func (r *Review) eachSentence(write func(index int, sentence Span, opinions []*Opinion) error) error {
	sentences := r.Sentences
	if len(sentences) == 0 {
		sentences = []Span{{0, len(r.Text)}}
	}
	left := make([]*Opinion, len(r.Opinions))
	for i := range left {
		o := &r.Opinions[i]
		if r.blank(o.FeatureSpan) || r.blank(o.AdjectiveSpan) {
			return fmt.Errorf("%q has an empty span", o)
		}
		left[i] = o
	}
	slices.SortStableFunc(left, func(a, b *Opinion) int { return cmp.Compare(a.FeatureSpan.Start, b.FeatureSpan.Start) })
	for i, s := range sentences {
		n := 0
		for n < len(left) && left[n].FeatureSpan.within(s) && left[n].AdjectiveSpan.within(s) {
			n++
		}
		if err := write(i, s, left[:n]); err != nil {
			return err
		}
		left = left[n:]
	}
	if len(left) > 0 {
		return fmt.Errorf("%q is not within one sentence", left[0])
	}
	return nil
}

func (r *Review) blank(s Span) bool { return strings.TrimSpace(s.of(r.Text)) == "" }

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
