package main

import (
	"log"
	"slices"
	"strconv"
	"strings"

	"github.com/phraseloom/phraseloom/internal/wordnet"
)

type (
	partOfSpeech = wordnet.PartOfSpeech
	entry        = wordnet.Entry
	synset       = wordnet.Synset
)

const noun, verb, adjective = wordnet.Noun, wordnet.Verb, wordnet.Adjective

func readWordNet() *wordnet.Database {
	db, err := wordnet.Read(*wordNetDir)
	if err != nil {
		log.Fatal(err)
	}
	return db
}

// named returns the senses of nouns written as "medicine.2"; with no number, the first is meant.
func (b builder) named(names string) (senses []*synset) {
	for name := range strings.FieldsSeq(names) {
		lemma, sense, numbered := strings.Cut(name, ".")
		if !numbered {
			sense = "1"
		}
		n, err := strconv.Atoi(sense)
		if err != nil {
			log.Fatal(err)
		}
		senses = append(senses, b.Senses[entry{Text: lemma, POS: noun}][n-1])
	}
	return senses
}

// commonSense returns the first sense in which an entry is written in lower case, or nil.
func (b builder) commonSense(e entry) *synset {
	for _, s := range b.Senses[e] {
		if slices.Contains(s.Words, e.Text) {
			return s
		}
	}
	return nil
}
