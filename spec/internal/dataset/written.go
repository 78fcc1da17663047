package dataset

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/phraseloom/phraseloom/internal/english"
	"github.com/phraseloom/phraseloom/spec"
)

// maxSentence, in bytes, is several times any real sentence. Finding a pair of phrases takes time
// that can grow with its square.
const maxSentence = 2000

var (
	numbered    = regexp.MustCompile(`^(.+)#([1-9])$`)
	contraction = regexp.MustCompile(`^(?i)n['’]t`)
)

// Parse reads reviews in the written format: on each line a sentence, a TAB and labels that quote it.
func Parse(r io.Reader) ([]Review, error) { return quoted.parse(r) }

var quoted = notation{
	sentence: func(field string) (string, error) {
		if len(field) > maxSentence {
			return "", fmt.Errorf("the sentence is longer than the limit of %d bytes", maxSentence)
		}
		return field, nil
	},
	places: occurrences,
}

// Written returns the model-written reviews: those of each file in the folder written, by its name.
func Written() ([]Review, error) {
	dir, err := folder("written")
	if err != nil {
		return nil, err
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	var all []Review
	for _, entry := range entries {
		reviews, err := quoted.parseFile(filepath.Join(dir, entry.Name()))
		if err != nil {
			return nil, err
		}
		all = append(all, reviews...)
	}
	return all, nil
}

func (n notation) parseFile(path string) ([]Review, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	reviews, err := n.parse(f)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return reviews, nil
}

// folder finds one of this package's folders from any working directory in the module.
func folder(name string) (string, error) {
	dir, err := os.Getwd()
	if err != nil {
		return "", err
	}
	for {
		path := filepath.Join(dir, "spec", "internal", "dataset", name)
		if _, err := os.Stat(path); err == nil {
			return path, nil
		}
		if dir == filepath.Dir(dir) {
			return "", errors.New("the labelled reviews are in spec/internal/dataset: run this inside the module")
		}
		dir = filepath.Dir(dir)
	}
}

// occurrences returns each place where a phrase stands between word edges, or for "great#2" the second.
func occurrences(sentence, phrase string) ([]spec.Span, error) {
	words, nth := phrase, 0
	if parts := numbered.FindStringSubmatch(phrase); parts != nil {
		words, nth = parts[1], int(parts[2][0]-'0')
	}
	var places []spec.Span
	for start := range sentence {
		end := start + len(words)
		if strings.HasPrefix(sentence[start:], words) && isEdge(sentence, start) && isEdge(sentence, end) {
			places = append(places, spec.Span{Start: start, End: end})
		}
	}
	switch {
	case words == "" || len(places) < max(nth, 1):
		return nil, fmt.Errorf("%q is not in the sentence", phrase)
	case nth > 0:
		return places[nth-1 : nth], nil
	}
	return places, nil
}

// isEdge reports whether a phrase may start or end at a byte: outside a word, or before "n't".
func isEdge(sentence string, at int) bool {
	before, _ := utf8.DecodeLastRuneInString(sentence[:at])
	after, _ := utf8.DecodeRuneInString(sentence[at:])
	return !english.InWord(before) || !english.InWord(after) || contraction.MatchString(sentence[at:])
}
