package reviews

import (
	"cmp"
	"context"
	"fmt"
	"io"

	"github.com/phraseloom/phraseloom/internal/textio"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/corpus"
)

// A Layout is how a file holds raw reviews. In each, HTML and line breaks inside a review are read
// as a reader takes them.
//
// With the empty Layout the text is one review a line, unless it is evidently JSON, a table or
// wrapped. Then it is read as that, or refused with an error that says which option settles it.
type Layout string

// The layouts.
const (
	Lines      = Layout(corpus.Lines)      // "lines": one review a line
	Paragraphs = Layout(corpus.Paragraphs) // "paragraphs": blank lines between reviews
	CSV        = Layout(corpus.CSV)        // "csv": a table with commas, or with semicolons or tabs if they fit better
	Semicolons = Layout(corpus.Semicolons) // "semicolons": a table with semicolons
	TSV        = Layout(corpus.TSV)        // "tsv": a table with tabs
	JSONL      = Layout(corpus.JSONL)      // "jsonl": JSON objects or strings, one after another or in an array
)

// LearnFile is [Learn] for the named file, which may be compressed (".gz"); "-" is standard input.
// If options give no layout, the extension .csv, .tsv, .jsonl or .json does. Errors name the file.
func LearnFile(ctx context.Context, path string, options LearnOptions) (*Model, error) {
	f, err := textio.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	options.Layout = cmp.Or(options.Layout, Layout(corpus.LayoutOf(path)))
	model, err := Learn(ctx, f, options)
	if err != nil {
		if path == "-" {
			path = "standard input"
		}
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return model, nil
}

func readCorpus(ctx context.Context, r io.Reader, options LearnOptions) ([]string, error) {
	var reviews []string
	for review, err := range corpus.Read(ctx, r, corpus.Options{Layout: corpus.Layout(options.Layout), Field: options.Field}) {
		if err != nil {
			return nil, err
		}
		reviews = append(reviews, review)
	}
	return reviews, nil
}
