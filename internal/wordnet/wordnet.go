// Package wordnet reads the WordNet 3 database, for the commands that build word lists.
package wordnet

import (
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/phraseloom/phraseloom/internal/textio"
)

// DebianDir is where Debian's package wordnet-base puts the database.
const DebianDir = "/usr/share/wordnet"

// A PartOfSpeech is named as WordNet's files are.
type PartOfSpeech string

// The parts of speech.
const (
	Noun      PartOfSpeech = "noun"
	Verb      PartOfSpeech = "verb"
	Adjective PartOfSpeech = "adj"
	Adverb    PartOfSpeech = "adv"
)

var partsOfSpeech = map[string]PartOfSpeech{"n": Noun, "v": Verb, "a": Adjective, "s": Adjective, "r": Adverb}

// An Entry is a lemma in lower case, or a synset's offset, with its part of speech.
type Entry struct {
	Text string
	POS  PartOfSpeech
}

// A Synset is a sense that some words share.
type Synset struct {
	Words []string             // in their own letter case
	Links map[string][]*Synset // by pointer symbol
}

// The pointer symbols of wninput(5).
const (
	Hypernym   = "@"
	InstanceOf = "@i"
	Derivation = "+"
	Pertainym  = `\`
)

// A Database is all of WordNet.
type Database struct {
	Senses    map[Entry][]*Synset // commonest first
	Irregular map[Entry][]string  // a lemma's irregular forms

	byOffset map[Entry]*Synset
}

// Read reads the database in a folder. Its format is that of wndb(5).
func Read(dir string) (*Database, error) {
	d := &Database{Senses: map[Entry][]*Synset{}, Irregular: map[Entry][]string{}, byOffset: map[Entry]*Synset{}}
	for _, pos := range []PartOfSpeech{Noun, Verb, Adjective, Adverb} {
		for name, add := range map[string]func(PartOfSpeech, string) bool{
			"data." + string(pos): d.addSynset, "index." + string(pos): d.addSenses, string(pos) + ".exc": d.addIrregular,
		} {
			text, err := textio.ReadFile(filepath.Join(dir, name))
			if err != nil {
				return nil, err
			}
			for line := range strings.Lines(text) {
				if line[0] != ' ' && !add(pos, line) { // the licence is indented
					return nil, fmt.Errorf("%s: %.40q is not a WordNet record", filepath.Join(dir, name), line)
				}
			}
		}
	}
	return d, nil
}

func (d *Database) synset(offset string, pos PartOfSpeech) *Synset {
	id := Entry{offset, pos}
	if d.byOffset[id] == nil {
		d.byOffset[id] = &Synset{Links: map[string][]*Synset{}}
	}
	return d.byOffset[id]
}

// counted cuts from fields a count, and so many groups of fields after it.
func counted(fields []string, base, group int) (items, rest []string, ok bool) {
	if len(fields) == 0 {
		return nil, nil, false
	}
	n, err := strconv.ParseUint(fields[0], base, 16)
	end := 1 + int(n)*group
	if err != nil || end > len(fields) {
		return nil, nil, false
	}
	return fields[1:end], fields[end:], true
}

func (d *Database) addSynset(pos PartOfSpeech, line string) bool {
	record, _, _ := strings.Cut(line, "|")
	f := strings.Fields(record)
	words, rest, _ := counted(f[min(3, len(f)):], 16, 2)
	pointers, _, ok := counted(rest, 10, 4)
	if !ok {
		return false
	}
	s := d.synset(f[0], pos)
	for w := range slices.Chunk(words, 2) {
		word, _, _ := strings.Cut(w[0], "(") // an adjective's position follows
		s.Words = append(s.Words, word)
	}
	for p := range slices.Chunk(pointers, 4) {
		s.Links[p[0]] = append(s.Links[p[0]], d.synset(p[1], partsOfSpeech[p[2]]))
	}
	return true
}

func (d *Database) addSenses(pos PartOfSpeech, line string) bool {
	f := strings.Fields(line)
	_, rest, ok := counted(f[min(3, len(f)):], 10, 1) // pointer symbols; then two counts
	if !ok || len(rest) < 3 {
		return false
	}
	for _, offset := range rest[2:] {
		d.Senses[Entry{f[0], pos}] = append(d.Senses[Entry{f[0], pos}], d.synset(offset, pos))
	}
	return true
}

func (d *Database) addIrregular(pos PartOfSpeech, line string) bool {
	f := strings.Fields(line)
	if len(f) < 2 {
		return false
	}
	d.Irregular[Entry{f[1], pos}] = append(d.Irregular[Entry{f[1], pos}], f[0])
	return true
}

// IsA reports whether s is one of the classes, or a kind of one.
func (s *Synset) IsA(classes []*Synset) bool {
	return slices.Contains(classes, s) || s.LeadsTo(Hypernym, classes)
}

// LeadsTo reports whether a link of the given symbol leads from s to a kind of one of the classes.
func (s *Synset) LeadsTo(symbol string, classes []*Synset) bool {
	return slices.ContainsFunc(s.Links[symbol], func(next *Synset) bool { return next.IsA(classes) })
}
