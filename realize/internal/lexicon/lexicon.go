// Package lexicon is the word knowledge behind realize and morph: spelling rules, and tables of their
// exceptions from the lists of package english.
package lexicon

import (
	"iter"
	"strings"
	"sync"

	"github.com/phraseloom/phraseloom/internal/english"
)

// A Lexicon inflects and lemmatizes words. It is immutable.
type Lexicon struct {
	verbs
	nouns
	adjectives
	articles
	lemmas func() *lemmas // built on first use, since writing phrases needs none
}

// Learned finds the lists that the build command writes, by name.
type Learned func(name string) *english.List

// Default returns the lexicon of the built-in lists.
var Default = sync.OnceValue(func() *Lexicon {
	return New(func(name string) *english.List { return english.NewList("learned/" + name) })
})

// New returns a lexicon with the given learned lists.
func New(learned Learned) *Lexicon {
	l := new(Lexicon)
	l.loadVerbs(learned)
	l.loadNouns(learned)
	l.loadAdjectives()
	l.loadArticles(learned)
	l.lemmas = sync.OnceValue(func() *lemmas { return l.loadLemmas(learned) })
	return l
}

// irregulars yields the rows of a list: a lemma, and two forms with their variants.
func irregulars(list *english.List) iter.Seq2[string, [2][]string] {
	return func(yield func(string, [2][]string) bool) {
		for row := range list.Rows() {
			if !yield(row[0], [2][]string{strings.Split(row[1], "/"), strings.Split(row[2], "/")}) {
				return
			}
		}
	}
}

// A Form is an inflection.
type Form uint8

// The forms, with their Penn tags.
const (
	Base              Form = iota
	Plural                 // NNS, NNPS
	Present                // VBP
	ThirdPerson            // VBZ
	Past                   // VBD
	PastParticiple         // VBN
	PresentParticiple      // VBG
	Comparative            // JJR, RBR
	Superlative            // JJS, RBS
)

// FormOf returns the form that a Penn tag stands for.
func FormOf(tag string) Form {
	switch tag {
	case "NNS", "NNPS":
		return Plural
	case "VBP":
		return Present
	case "VBZ":
		return ThirdPerson
	case "VBD":
		return Past
	case "VBN":
		return PastParticiple
	case "VBG":
		return PresentParticiple
	case "JJR", "RBR":
		return Comparative
	case "JJS", "RBS":
		return Superlative
	}
	return Base
}

// Inflect returns a form of lemma.
func (l *Lexicon) Inflect(lemma string, form Form) string {
	var room [48]byte
	if out := l.Append(room[:0], lemma, form); string(out) != lemma {
		return string(out)
	}
	return lemma
}

// Append appends a form of lemma to dst.
func (l *Lexicon) Append(dst []byte, lemma string, form Form) []byte {
	if lemma == "" || form == Base {
		return append(dst, lemma...)
	}
	switch form {
	case Plural:
		return l.appendPlural(dst, lemma)
	case Comparative, Superlative:
		return l.appendDegree(dst, lemma, form)
	}
	return l.appendVerb(dst, lemma, form)
}

// An edit turns one form of a word into another.
type edit struct {
	cut    int  // bytes to drop from the end
	double bool // repeat the last letter
	add    string
}

// applyPlain appends the edited form of a word in lower case.
func (e edit) applyPlain(dst []byte, word string) []byte {
	dst = append(dst, word[:len(word)-e.cut]...)
	if e.double {
		dst = append(dst, word[len(word)-1])
	}
	return append(dst, e.add...)
}

// apply appends the edited word, in the letter case of the original. An ending that is only added
// stays in lower case after a short word in capitals, which is taken for an acronym.
func (e edit) apply(dst []byte, word string) []byte {
	start := len(dst)
	dst = e.applyPlain(dst, word)
	if !isUpper(word[0]) || e.add == "" {
		return dst
	}
	if (e.cut > 0 || e.double || len(word) > 3 && e.add != "s" && e.add != "es") && inCapitals(word) {
		return append(dst[:start], strings.ToUpper(string(dst[start:]))...)
	}
	if isLower(dst[start]) {
		dst[start] -= 'a' - 'A'
	}
	return dst
}

// replace returns the edit that turns the ending old into form.
func replace(old, form string) edit {
	same := 0
	for same < len(old) && same < len(form) && old[same] == form[same] {
		same++
	}
	return edit{cut: len(old) - same, add: form[same:]}
}
