package main

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/grammar/english"
	"github.com/phraseloom/phraseloom/grammar/parse"
)

func init() { comparisons["parse"] = compareParsing }

// compareParsing counts words between spaces, from raw text to trees, with the models loaded.
func compareParsing() ([]result, error) {
	dir := peerDir("spacy")
	install := "micromamba create -y -p " + dir + " -c conda-forge spacy spacy-model-en_core_web_sm"
	english.Default()
	var results []result
	for _, input := range []struct{ name, separator string }{
		{"data/reviews/raw/hotels-tripadvisor.txt.gz", "\n"},
		{"data/books/darwin-voyage-of-the-beagle.txt.gz", "\n\n"},
	} {
		source, err := sharedText(input.name)
		if err != nil {
			return nil, err
		}
		texts, words := textsToParse(source, input.separator)
		ours := rate(func() int {
			english.ParseAll(context.Background(), slices.Values(texts), parse.Options{})(func(english.Sentence, error) bool { return true })
			return words
		})
		theirs, err := peerRate(install, strings.Join(texts, "\n"), filepath.Join(dir, "bin", "python"), "peers/parse_spacy.py")
		if err != nil {
			return nil, err
		}
		results = append(results, result{filepath.Base(input.name), ours, "spaCy", theirs})
	}
	return results, nil
}

// textsToParse returns the first reviews or paragraphs of a file, each on one line.
func textsToParse(source, separator string) (texts []string, words int) {
	const enough = 40_000
	for text := range strings.SplitSeq(source, separator) {
		if fields := strings.Fields(text); len(fields) > 0 && words < enough {
			texts, words = append(texts, strings.Join(fields, " ")), words+len(fields)
		}
	}
	return texts, words
}
