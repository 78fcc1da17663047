package privacy

// A model of version 1 has phrases, and no sentences that show how their words were used. So every
// word that may be private there is taken to be.

import (
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/internal/english"
	"github.com/phraseloom/phraseloom/realize/morph"
)

// ScreenOfNouns returns the screen for a corpus of which it is known only how many reviews judge each noun.
func ScreenOfNouns(reviews map[string]int) *Screen {
	s := &Screen{uses: map[string]*uses{}}
	for noun, n := range reviews {
		s.uses[noun] = &uses{reviews: n}
	}
	return s
}

// AdmitsNoun reports whether a model may hold a noun that stood after "the".
func (s *Screen) AdmitsNoun(noun string) bool {
	return noun != "" && s.Admits(strings.Fields("the "+noun))
}

// Admits reports whether a model may hold the words of a phrase.
func (s *Screen) Admits(words []string) bool {
	padded := slices.Concat([]string{""}, words, []string{""})
	for i, word := range words {
		before, after, lemma := padded[i], padded[i+2], morph.Lemma(word, "NNS")
		switch {
		case word == "I", word == ".", word == ",", calendar.Has(english.Fold(word)) && before != "with" && before != "for":
		case IsShortNumber(word) && measures.Has(morph.Lemma(after, "NNS")):
		case word != english.Fold(word), !s.Knows(word), english.IsHealth(word + " " + after), streets.Has(after) && !closers.Has(word),
			(english.IsBodyPart(word) || private.Has(lemma)) && (slices.Contains(words, "my") || slices.Contains(words, "our")),
			english.IsPersonalName(word) && (before == "with" || before == "for" || after == "family" || english.IsPersonalName(after)):
			return false
		}
	}
	return true
}
