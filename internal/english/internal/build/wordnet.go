package main

import (
	"log"
	"slices"
	"strconv"
	"strings"
)

// A partOfSpeech is named as WordNet's files are.
type partOfSpeech string

const (
	noun      partOfSpeech = "noun"
	verb      partOfSpeech = "verb"
	adjective partOfSpeech = "adj"
	adverb    partOfSpeech = "adv"
)

var partsOfSpeech = map[string]partOfSpeech{"n": noun, "v": verb, "a": adjective, "s": adjective, "r": adverb}

// An entry is a lemma in lower case, or a synset's offset, with its part of speech.
type entry struct {
	text string
	pos  partOfSpeech
}

// A synset is a sense that some words share.
type synset struct {
	words []string             // in their own letter case
	links map[string][]*synset // by pointer symbol
}

// The pointer symbols of wninput(5).
const (
	hypernym   = "@"
	instanceOf = "@i"
	derivation = "+"
	pertainym  = `\`
)

type wordNet struct {
	senses    map[entry][]*synset // commonest first
	irregular map[entry][]string
}

// readWordNet reads the database, whose format wndb(5) gives.
func readWordNet() *wordNet {
	w, synsets := &wordNet{map[entry][]*synset{}, map[entry][]string{}}, map[entry]*synset{}
	at := func(offset string, pos partOfSpeech) *synset {
		key := entry{offset, pos}
		if synsets[key] == nil {
			synsets[key] = &synset{links: map[string][]*synset{}}
		}
		return synsets[key]
	}
	for _, pos := range []partOfSpeech{noun, verb, adjective, adverb} {
		for _, f := range records("data." + string(pos)) {
			s, words := at(f[0], pos), number(f[3], 16)
			for i := range words {
				word, _, _ := strings.Cut(f[4+2*i], "(") // an adjective's position follows
				s.words = append(s.words, word)
			}
			pointers := f[5+2*words:][:4*number(f[4+2*words], 10)]
			for p := range slices.Chunk(pointers, 4) {
				s.links[p[0]] = append(s.links[p[0]], at(p[1], partsOfSpeech[p[2]]))
			}
		}
		for _, f := range records("index." + string(pos)) {
			for _, offset := range f[len(f)-number(f[2], 10):] {
				w.senses[entry{f[0], pos}] = append(w.senses[entry{f[0], pos}], at(offset, pos))
			}
		}
		for _, f := range records(string(pos) + ".exc") {
			w.irregular[entry{f[1], pos}] = append(w.irregular[entry{f[1], pos}], f[0])
		}
	}
	return w
}

func records(file string) (rows [][]string) {
	for line := range strings.Lines(read(*wordNetDir, file)) {
		if line[0] != ' ' { // the licence is indented
			rows = append(rows, strings.Fields(line))
		}
	}
	return rows
}

func number(text string, base int) int {
	n, err := strconv.ParseInt(text, base, 0)
	if err != nil {
		log.Fatal(err)
	}
	return int(n)
}

// named returns the senses of nouns written as "medicine.2"; with no number, the first is meant.
func (w *wordNet) named(names string) (senses []*synset) {
	for name := range strings.FieldsSeq(names) {
		lemma, sense, numbered := strings.Cut(name, ".")
		if !numbered {
			sense = "1"
		}
		senses = append(senses, w.senses[entry{lemma, noun}][number(sense, 10)-1])
	}
	return senses
}

// isA reports whether s is one of the classes, or a kind of one.
func (s *synset) isA(classes []*synset) bool {
	return slices.Contains(classes, s) || s.leadsTo(hypernym, classes)
}

// leadsTo reports whether a link of the given symbol leads from s to a kind of one of the classes.
func (s *synset) leadsTo(symbol string, classes []*synset) bool {
	return slices.ContainsFunc(s.links[symbol], func(next *synset) bool { return next.isA(classes) })
}

// commonSense returns the first sense in which an entry is written in lower case, or nil.
func (w *wordNet) commonSense(e entry) *synset {
	for _, s := range w.senses[e] {
		if slices.Contains(s.words, e.text) {
			return s
		}
	}
	return nil
}
