// Package corpus reads raw reviews as people keep them, and yields each as clean text on one line.
package corpus

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"path/filepath"
	"strings"

	"github.com/phraseloom/phraseloom/internal/textio"
)

const (
	// maxCorpusMiB is some 45 million words, which take an hour to learn. A corpus is read whole,
	// since its layout may show only far into it.
	maxCorpusMiB = 256
	// maxReviewMiB is fifty times the longest real review that we have seen. More is a whole corpus
	// taken for one review.
	maxReviewMiB = 1
)

// A Layout is how a file holds its reviews. The empty Layout is told from the text.
type Layout string

// The layouts.
const (
	Lines      Layout = "lines"      // one review a line
	Paragraphs Layout = "paragraphs" // blank lines between reviews
	CSV        Layout = "csv"        // a table with commas, or with semicolons or tabs if only they fit
	Semicolons Layout = "semicolons" // a table with semicolons
	TSV        Layout = "tsv"        // a table with tabs
	JSONL      Layout = "jsonl"      // JSON objects or strings, one after another or in an array
)

// LayoutOf returns the layout that a file's extension tells, in either case and before any ".gz".
// Any other, such as ".txt", tells none.
func LayoutOf(path string) Layout {
	switch filepath.Ext(strings.TrimSuffix(strings.ToLower(path), ".gz")) {
	case ".csv":
		return CSV
	case ".tsv", ".tab":
		return TSV
	case ".jsonl", ".ndjson", ".json":
		return JSONL
	}
	return ""
}

// Options say where the reviews are in a file.
type Options struct {
	Layout Layout
	// Field names the column or key that holds them, in any letter case; by default "text" or
	// "review". For a table with no header it is the number of the column, from 1.
	Field string
}

// How a caller sets the options, for messages.
const (
	layoutOption = "the layout (-layout, or LearnOptions.Layout)"
	fieldOption  = "the field (-field, or LearnOptions.Field)"
)

// Read yields the reviews of r that have any text, without markup or line breaks. An error is the
// last item, and a corpus with no review is one.
func Read(ctx context.Context, r io.Reader, options Options) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		reviews, err := open(ctx, r, options)
		if err != nil {
			yield("", err)
			return
		}
		empty := true
		for review, err := range reviews {
			if err == nil && len(review.text) > maxReviewMiB<<20 {
				err = textio.AtLine(review.line, fmt.Errorf("a review is longer than the limit of %d MiB", maxReviewMiB))
			}
			if err == nil {
				err = ctx.Err()
			}
			if err != nil {
				yield("", err)
				return
			}
			if text := joinLines(splitLines(review.text), review.width); text != "" {
				if empty = false; !yield(text, nil) {
					return
				}
			}
		}
		if empty {
			yield("", errors.New("the corpus is empty: it has no review with any text"))
		}
	}
}

// A rawReview is a review as its file holds it.
type rawReview struct {
	line  int // where it starts
	text  string
	width int // at which its file is wrapped, or 0
}

type rawReviews = iter.Seq2[rawReview, error]

func open(ctx context.Context, r io.Reader, options Options) (rawReviews, error) {
	layout, field := Layout(strings.ToLower(string(options.Layout))), strings.TrimSpace(options.Field)
	switch layout {
	case "", CSV, Semicolons, TSV, JSONL:
	case Lines, Paragraphs:
		if field != "" {
			return nil, fmt.Errorf("the layout %q has no fields, so the field %q would have no effect", layout, field)
		}
	default:
		return nil, fmt.Errorf("the layout %.40q is not one of lines, paragraphs, csv, semicolons, tsv, jsonl", layout)
	}
	if r == nil {
		return nil, errors.New("the corpus is nil")
	}
	text, err := textio.ReadAll(textio.Limit(textio.WithContext(ctx, r), maxCorpusMiB))
	if err != nil {
		return nil, err
	}
	if isBlank(text) {
		layout = Lines
	}
	switch layout {
	case Lines:
		return lines(text), nil
	case Paragraphs:
		return paragraphs(text, measureWrapping(text).width), nil
	case CSV:
		return readTable(text, field, delimiters)
	case Semicolons:
		return readTable(text, field, ";")
	case TSV:
		return readTable(text, field, "\t")
	case JSONL:
		return readJSON(text, field), nil
	}
	return detect(text, field)
}

func lines(text string) rawReviews {
	return func(yield func(rawReview, error) bool) {
		number := 0
		for line := range strings.Lines(text) {
			if number++; !yield(rawReview{line: number, text: line}, nil) {
				return
			}
		}
	}
}

func paragraphs(text string, width int) rawReviews {
	return func(yield func(rawReview, error) bool) {
		number, first, start, end := 0, 1, 0, 0
		for line := range strings.Lines(text) {
			number++
			end += len(line)
			if isBlank(line) || end == len(text) {
				if !yield(rawReview{first, text[start:end], width}, nil) {
					return
				}
				first, start = number+1, end
			}
		}
	}
}

// findField returns the indices of the names that could be the reviews' field.
func findField(names []string, field string) (found []int) {
	for i, name := range names {
		name = strings.TrimSpace(name)
		if field != "" && strings.EqualFold(name, field) || field == "" && (strings.EqualFold(name, "text") || strings.EqualFold(name, "review")) {
			found = append(found, i)
		}
	}
	return found
}

// fieldError says that no name, or more than one, is the reviews' field. A kind is "column" or "key".
func fieldError(kind string, names []string, field string) error {
	const shown = 20
	wanted, among := `"text" or "review"`, fmt.Sprintf("%.30q", names[:min(len(names), shown)])
	if field != "" {
		wanted = fmt.Sprintf("%q", field)
	}
	count := "no " + kind + " is"
	if len(findField(names, field)) > 1 {
		count = "more than one " + kind + " is"
	}
	return fmt.Errorf("%s named %s among %s; set %s to the name of the one that holds the reviews", count, wanted, among, fieldOption)
}

func isBlank(text string) bool { return strings.TrimSpace(text) == "" }
