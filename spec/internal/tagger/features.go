package tagger

import (
	"math/bits"
	"strconv"
	"strings"
	"unicode"

	"github.com/phraseloom/phraseloom/internal/english"
)

// A feature is known to the model only by its key. The saved model depends on all of this file.

// A key is the 32-bit FNV-1a hash of a feature's name and values.
type key uint32

func newKey(name string, values ...string) key { return key(2166136261).with(name).with(values...) }

func (k key) with(values ...string) key {
	const prime = 16777619
	for _, value := range values {
		for i := range len(value) {
			k = (k ^ key(value[i])) * prime
		}
		k *= prime // a NUL ends each value
	}
	return k
}

// wordFeatures describes a word. Its lemma comes first.
func (s *sentence) wordFeatures(i int) []key {
	w := &s.words[i]
	opinion := strconv.Itoa(english.Polarity(w.folded)) + strconv.FormatBool(english.Judges(w.folded))
	return []key{
		newKey("lemma", w.lemma),
		newKey("suffix", w.folded[max(len(w.folded)-3, 0):]),
		newKey("prefix", w.folded[:min(len(w.folded), 2)]),
		newKey("shape", shape(w.text)),
		newKey("tag", w.tag),
		newKey("relation", w.relation, strconv.FormatBool(w.conjunct)),
		newKey("opinion", opinion),
		newKey("opinion", opinion, w.wordClass()),
	}
}

func shape(word string) string {
	switch {
	case strings.ContainsFunc(word, unicode.IsDigit):
		return "0"
	case !english.IsWord(word):
		return "."
	case !english.IsCapitalized(word):
		return "x"
	case len(word) > 1 && !strings.ContainsFunc(word, unicode.IsLower):
		return "XX"
	}
	return "Xx"
}

// extentFeatures describes a range as the whole target or phrase around its anchor.
func (s *sentence) extentFeatures(r Range, anchor int) []key {
	first, last := &s.words[r.Start], &s.words[r.End-1]
	before, after := s.at(r.Start-1), s.at(r.End)
	left, right := strconv.Itoa(min(anchor-r.Start, 4)), strconv.Itoa(min(r.End-1-anchor, 4))
	classes, orphans := newKey("classes"), 0
	for i := r.Start; i < r.End; i++ {
		w := &s.words[i]
		classes = classes.with(w.wordClass())
		if w.parent < r.Start || w.parent >= r.End {
			orphans++
		}
	}
	return []key{
		classes,
		newKey("left", left),
		newKey("right", right),
		newKey("phrase", s.phrases[r]),
		newKey("orphans", strconv.Itoa(min(orphans, 3))),
		newKey("start", before.tag, first.wordClass()),
		newKey("end", last.wordClass(), after.tag),
		newKey("before", before.relation, strconv.FormatBool(r.has(before.parent))),
		newKey("after", after.relation, strconv.FormatBool(r.has(after.parent))),
	}
}

var nowhere = word{parent: -1}

func (s *sentence) at(i int) *word {
	if i < 0 || i >= len(s.words) {
		return &nowhere
	}
	return &s.words[i]
}

// maxPath is the most steps of a path through the tree that are told apart.
const maxPath = 6

// linkFeatures describes the way from a phrase's anchor to a target's.
func (s *sentence) linkFeatures(phrase, target int) []key {
	if phrase == target {
		return []key{newKey("no target"), newKey("no target", s.words[phrase].relation)}
	}
	side := strconv.FormatBool(phrase < target)
	keys := append(make([]key, 0, 2*maxPath+8), newKey("distance", side, strconv.Itoa(bits.Len(uint(distance(phrase, target))))))
	keys = append(keys, s.between(min(phrase, target), max(phrase, target)).with(side))

	// A conjunct stands where its parent does, so the whole path leaves out such steps.
	up, down, steps := newKey("up"), newKey("down"), 0
	for from, to := phrase, target; from != to; {
		if steps >= maxPath {
			return append(keys, newKey("far"))
		}
		at, path, direction := &from, &up, "up"
		if s.words[to].depth > s.words[from].depth {
			at, path, direction = &to, &down, "down"
		}
		w := &s.words[*at]
		keys = append(keys, newKey("step", direction, w.relation, strconv.FormatBool(w.conjunct)))
		if w.marker != "" {
			keys = append(keys, newKey("marker", direction, w.marker))
		}
		if !w.conjunct || w.relation[0] == 'S' {
			*path = path.with(w.relation)
			steps++
		}
		if *at = w.parent; *at != phrase && *at != target {
			keys = append(keys, newKey("through", s.words[*at].tag))
		}
	}
	return append(keys, up, down, up*31+down, newKey("steps", strconv.Itoa(steps)))
}

// between counts the nouns, verbs and breaks that part two words.
func (s *sentence) between(first, last int) key {
	var nouns, verbs, breaks int
	for _, w := range s.words[first+1 : last] {
		switch {
		case w.wordClass() == "N" || w.tag == "PRP":
			nouns++
		case w.wordClass() == "V":
			verbs++
		case w.tag == "CC" || w.tag == "," || w.tag == ":" || w.tag == ".":
			breaks++
		}
	}
	return newKey("between", strconv.Itoa(min(nouns, 2)), strconv.Itoa(min(verbs, 2)), strconv.Itoa(min(breaks, 2)))
}

func distance(a, b int) int { return max(a-b, b-a) }
