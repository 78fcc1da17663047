package main

import (
	"fmt"
	"iter"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/phraseloom/phraseloom/grammar/parse"
	"github.com/phraseloom/phraseloom/grammar/text"
	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/internal/textio"
)

// The plain text that word vectors are learned from.
var (
	sentenceFiles = []string{
		"casecheck/en-wikipedia.txt.gz", "casecheck/en-oanc.txt.gz", "casecheck/en-tanaka.txt.gz",
		"reviews/raw/opinosis-topics.tsv.gz", "reviews/gold/uci-phones.tsv", "reviews/gold/uci-restaurants.tsv",
	}
	bookFiles = []string{
		"books/austen-pride-and-prejudice.txt.gz", "books/carroll-alice.txt", "books/darwin-voyage-of-the-beagle.txt.gz",
		"books/doyle-sherlock-holmes.txt.gz", "books/kjv-selection.txt.gz",
	}
)

func read(name string) (string, error) { return textio.ReadFile(filepath.Join(*dataDir, name)) }

func readCorpus() (corpus parse.Corpus, heldOut []*tree.Tree, err error) {
	banks := map[string][]*tree.Tree{}
	for _, name := range []string{"masc-dev", "masc-train", "gum-train", "craft-sample"} {
		source, err := read("treebank/" + name + ".ptb.gz")
		if err == nil {
			banks[name], err = tree.ReadAll(strings.NewReader(source))
		}
		if err != nil {
			return corpus, nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	unseen := newExclusion(banks["masc-dev"])
	masc, heldOut := split(banks["masc-train"])
	corpus.Trees = prepareAll(masc, unseen)
	corpus.Related = [][]*tree.Tree{prepareAll(banks["gum-train"], unseen), prepareAll(banks["craft-sample"], unseen)}
	if corpus.Tagged, err = readTagged("conllu/ewt-train.conllu.gz"); err != nil {
		return corpus, nil, err
	}
	corpus.Tagged = slices.DeleteFunc(corpus.Tagged, func(t parse.Tagged) bool { return unseen.overlaps(t.Words) })
	corpus.Plain, err = readPlain(unseen)
	return corpus, heldOut, err
}

// readTagged reads the words, Penn tags and heads of a CoNLL-U file.
func readTagged(name string) ([]parse.Tagged, error) {
	source, err := read(name)
	if err != nil {
		return nil, err
	}
	var sentences []parse.Tagged
	for block := range strings.SplitSeq(strings.TrimSpace(source), "\n\n") {
		var t parse.Tagged
		for line := range strings.Lines(block) {
			const id, form, xpos, head = 0, 1, 4, 6
			fields := strings.Split(line, "\t")
			if len(fields) <= head || strings.ContainsAny(fields[id], "#-.") {
				continue
			}
			h, err := strconv.Atoi(fields[head])
			if err != nil {
				return nil, fmt.Errorf("%s: %w", name, err)
			}
			t.Words, t.Tags, t.Heads = append(t.Words, fields[form]), append(t.Tags, markTag(fields[xpos], fields[form])), append(t.Heads, h)
		}
		sentences = append(sentences, t)
	}
	return sentences, nil
}

func readPlain(unseen exclusion) (iter.Seq[[]string], error) {
	var sources []string
	for _, name := range slices.Concat(sentenceFiles, bookFiles) {
		source, err := read(name)
		if err != nil {
			return nil, err
		}
		sources = append(sources, source)
	}
	return func(yield func([]string) bool) {
		offer := func(s text.Sentence) bool {
			words := s.Words()
			return unseen.overlaps(words) || yield(words)
		}
		for _, source := range sources[:len(sentenceFiles)] {
			for line := range strings.Lines(source) {
				// In a table, the sentence is the longest field.
				line = slices.MaxFunc(strings.Split(line, "\t"), func(a, b string) int { return len(a) - len(b) })
				if !offer(text.Sentence{Tokens: text.Tokens(line)}) {
					return
				}
			}
		}
		for _, source := range sources[len(sentenceFiles):] {
			for sentence := range text.Sentences(source) {
				if !offer(sentence) {
					return
				}
			}
		}
	}, nil
}

// An exclusion keeps the test sentences out of training, although other corpora share some of
// their documents, and split them differently. It holds each run of runLength words, and each
// shorter sentence that is too long to recur by chance.
type exclusion map[wordRun]bool

const (
	runLength   = 8
	chanceWords = 3
)

type wordRun [runLength]string

func newExclusion(trees []*tree.Tree) exclusion {
	e := exclusion{}
	for _, t := range trees {
		if t = t.Normalize(tree.NormalizeOptions{}); t != nil {
			for _, r := range runs(t.Words()) {
				e[r] = true
			}
		}
	}
	return e
}

func (e exclusion) overlaps(words []string) bool {
	return slices.ContainsFunc(runs(words), func(r wordRun) bool { return e[r] })
}

func runs(tokens []string) []wordRun {
	words := strings.FieldsFunc(strings.ToLower(strings.Join(tokens, " ")), func(r rune) bool { return !unicode.IsLetter(r) })
	if len(words) <= chanceWords {
		return nil
	}
	found := make([]wordRun, max(len(words)-runLength+1, 1))
	for i := range found {
		copy(found[i][:], words[i:])
	}
	return found
}
