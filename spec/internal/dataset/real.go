package dataset

import (
	"fmt"
	"path"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/phraseloom/phraseloom/internal/textio"
	"github.com/phraseloom/phraseloom/spec"
)

// sources are the files whose licences allow a shipped model. Each has a file in the folder offsets.
var sources = []string{
	"raw/ewt-local-business.txt.gz",
	"raw/opinosis-topics.tsv.gz",
	"gold/uci-phones.tsv",
	"gold/uci-restaurants.tsv",
}

// Real returns people's reviews with our labels. Their text is read from data/reviews in the folder
// shared.
func Real(shared string) ([]Review, error) {
	dir, err := folder("offsets")
	if err != nil {
		return nil, err
	}
	var all []Review
	for _, source := range sources {
		text, err := textio.ReadFile(filepath.Join(shared, "data", "reviews", source))
		if err != nil {
			return nil, err
		}
		name, _, _ := strings.Cut(path.Base(source), ".")
		reviews, err := offsetsInto(text).parseFile(filepath.Join(dir, name+".txt"))
		if err != nil {
			return nil, err
		}
		all = append(all, reviews...)
	}
	return all, nil
}

// offsetsInto is the notation in which a sentence is "LINE:START-END" of a text, and a phrase is
// "START-END" of the sentence.
func offsetsInto(text string) notation {
	lines := strings.Split(text, "\n")
	return notation{
		sentence: func(field string) (string, error) {
			number, offsets, _ := strings.Cut(field, ":")
			n, err := strconv.Atoi(number)
			if err != nil || n < 1 || n > len(lines) {
				return "", fmt.Errorf("the source has no line %q", number)
			}
			span, err := parseSpan(lines[n-1], offsets)
			return lines[n-1][span.Start:span.End], err
		},
		places: func(sentence, offsets string) ([]spec.Span, error) {
			span, err := parseSpan(sentence, offsets)
			return []spec.Span{span}, err
		},
	}
}

// parseSpan also checks the span's edges, which shows up a source that has changed.
func parseSpan(text, offsets string) (spec.Span, error) {
	var s spec.Span
	_, err := fmt.Sscanf(offsets, "%d-%d", &s.Start, &s.End)
	if err != nil || s.Start < 0 || s.Start >= s.End || s.End > len(text) || !isEdge(text, s.Start) || !isEdge(text, s.End) {
		return spec.Span{}, fmt.Errorf("%q is not a run of words in the source", offsets)
	}
	return s, nil
}
