package spec

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/internal/textio"
)

// A Format is a layout in which reviews are exported or imported. Its value is its name in a -format flag; see
// [flag.TextVar]. Offsets in files count code points, not bytes.
type Format string

// The formats. ASTE and SemEval cannot express an opinion that has no polarity, and refuse it.
const (
	// Text is one review a line, without labels.
	Text Format = "text"
	// JSONL is one JSON object a line, with every label.
	JSONL Format = "jsonl"
	// ASTE is one tokenized sentence a line with its triplets, as in ASTE-Data-V2. Like those
	// files, it has only the opinions whose feature is named in their own sentence, and only the
	// sentences that state one.
	ASTE Format = "aste"
	// SemEval is the XML of SemEval-2014 task 4. Each opinion gives its sentence an aspect
	// category, and an aspect term if its feature is named there.
	SemEval Format = "semeval"
	// CoNLL is a token, a tab and its tag on each line, with a blank line after each sentence. The
	// tags are B-ASP and I-ASP for features, B-OP and I-OP for opinion phrases, and O. It marks the
	// opinions that ASTE has.
	CoNLL Format = "conll"
)

var formats = []Format{Text, JSONL, ASTE, SemEval, CoNLL}

var errNilSeq = errors.New("the sequence is nil")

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

// FormatOf returns the format of a file of labelled reviews by its extension, in either case and
// before any ".gz": JSONL for .jsonl, .ndjson and .json, ASTE for .aste and .txt, and SemEval for .xml.
func FormatOf(path string) (Format, error) {
	switch filepath.Ext(strings.TrimSuffix(strings.ToLower(path), ".gz")) {
	case ".jsonl", ".ndjson", ".json":
		return JSONL, nil
	case ".aste", ".txt":
		return ASTE, nil
	case ".xml":
		return SemEval, nil
	}
	return "", fmt.Errorf("%s: the name does not tell the format of its labels; end it in .jsonl, .aste or .xml (SemEval)", path)
}

// Read yields the labelled reviews of a file, with their spans in bytes. An error is the last item,
// and is a [*phraseloom.InputError] if the file is at fault, as one with no review is. Text and
// CoNLL cannot be read.
//
// A line of JSONL needs "id", "text" and "opinions", and an opinion needs "feature".
//
// ASTE and SemEval give a review for each sentence, numbered from 0, and name each feature as the
// text does. The text of ASTE is its tokens, joined by spaces. An opinion phrase that opens with a
// negator ("was n't very clean") is Negated, and its Adjective is the bare word ("clean").
//
// SemEval, in the layout of 2014 or of 2015 and 2016, has no opinion words, so Adjective is empty.
// A "conflict" is two opinions, one positive and one negative. The layout of 2014 does not link
// categories to terms: a term gets the category of its own name, or else the sentence's only other
// one, and a category that no term accounts for is an opinion of an implied feature.
func (f Format) Read(r io.Reader) iter.Seq2[Review, error] {
	return func(yield func(Review, error) bool) {
		format := Format(fold(string(f)))
		read, readable := readers[format]
		if !readable {
			yield(Review{}, errors.New("labels cannot be read: format "+notOneOf(format, slices.Sorted(maps.Keys(readers)))))
			return
		}
		empty := true
		for review, err := range read(r) {
			if empty = false; !yield(review, err) {
				return
			}
		}
		if empty {
			yield(Review{}, textio.AtLine(1, errors.New("the file has no reviews")))
		}
	}
}

var readers = map[Format]func(io.Reader) iter.Seq2[Review, error]{JSONL: readJSONL, ASTE: readASTE, SemEval: readSemEval}
