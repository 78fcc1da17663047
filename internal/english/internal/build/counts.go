package main

import (
	"regexp"
	"strings"

	"github.com/phraseloom/phraseloom/internal/english"
)

// corpora lists the texts whose licences allow a shipped list. Everyday text counts for more.
var corpora = []struct {
	name   string
	weight int
}{
	{"casecheck/en-wikipedia.txt.gz", 1},
	{"casecheck/en-oanc.txt.gz", 1},
	{"casecheck/en-tanaka.txt.gz", 3},
	{"treebank/masc-train.ptb.gz", 3},
	{"reviews/raw/ewt-local-business.txt.gz", 5},
	{"reviews/raw/opinosis-topics.tsv.gz", 5},
	{"reviews/gold/uci-phones.tsv", 5},
	{"reviews/gold/uci-restaurants.tsv", 5},
}

type counts struct {
	weighted map[string]int     // of each word as written
	pairs    map[[2]string]bool // two capitalized words that stand alone, as a full name does, in lower case
}

var capitalizedPair = regexp.MustCompile(`(?m)(?:^|[a-z,] )(\p{Lu}\p{Ll}{2,}) (\p{Lu}\p{Ll}{2,})(?:[,.]| [a-z(])`)

func countWords() counts {
	c := counts{map[string]int{}, map[[2]string]bool{}}
	for _, corpus := range corpora {
		text := read(*dataDir, corpus.name)
		for word := range english.Words(text) {
			c.weighted[word] += corpus.weight
		}
		if !strings.Contains(corpus.name, "wikipedia") { // whose people are public
			continue
		}
		for _, m := range capitalizedPair.FindAllStringSubmatch(text, -1) {
			c.pairs[[2]string{english.Fold(m[1]), english.Fold(m[2])}] = true
		}
	}
	return c
}
