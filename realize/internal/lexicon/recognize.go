package lexicon

import (
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/internal/english"
)

var (
	falseVerbEndings   = english.NewList("verbs/looks-inflected")
	falseDegreeEndings = english.NewList("adjectives/looks-inflected")
	gradedWords        = english.NewList("adjectives/graded")
	clippedParticiples = english.NewList("verbs/clipped-participle")
)

// Inflected reports whether a word that is meant to be in the given form is so already, rather
// than a lemma. A word that could be either, such as "found" for a past, counts as inflected.
func (l *Lexicon) Inflected(word string, form Form) bool {
	lower, compound := fold(word)
	if form == Plural && (len(word) == 2 || len(word) == 4) && isDigit(word[0]) && word[len(word)-1] == '0' {
		return false // a decade
	}
	if word == "" || !isLower(lower[len(lower)-1]) && !strings.HasSuffix(lower, "é") {
		return true // numerals, abbreviations, "goin'"
	}
	switch form {
	case Base, Present:
		return lower != "be" || form == Base
	case Plural:
		_, plural := l.NounTraits(word)
		return plural || isUpper(word[0]) && lower[len(lower)-1] == 's' && !strings.HasSuffix(lower, "ss")
	case Comparative, Superlative:
		if compound {
			lower = lower[:strings.IndexAny(lower, " -")]
		}
		return gradingWords.Has(lower) || gradedWords.Has(lower) || HasEnding(lower, "er", "est", "most") && !falseDegreeEndings.Has(lower)
	}
	if compound {
		start, end := l.verbHead(lower)
		lower = lower[start:end]
	}
	if len(lower) < 2 || l.auxiliaryLemma(lower) != "" {
		return true
	}
	switch form {
	case ThirdPerson:
		return lower[len(lower)-1] == 's' && !strings.HasSuffix(lower, "ss") && !falseVerbEndings.Has(lower) || Archaic(lower)
	case PresentParticiple:
		stem, ok := strings.CutSuffix(lower, "ing")
		return ok && vowelGroups(stem) > 0 && !falseVerbEndings.Has(lower) || clippedParticiples.Has(lower) ||
			strings.HasSuffix(lower, "in") && endsShort(lower) && !l.doubles(lower) && !falseVerbEndings.Has(lower) // "playin"
	}
	if falseVerbEndings.Has(lower) {
		return l.IsVariant(lower, lower, form)
	}
	if HasEnding(lower, "ed", "'d", "’d", "dst") && !HasEnding(lower, "feed", "breed", "speed", "seed") {
		return true
	}
	if lemma, ok := l.lemmas()[form][lower]; ok { // but "lay" and "run" are lemmas where their forms differ
		return l.verb.Get(lower) == nil || l.IsVariant(lemma, lower, form)
	}
	if entry := l.findVerb(lower); entry != nil && entry.past != nil {
		return l.IsVariant(lower, lower, form)
	}
	return l.baseEdit(lower, form) != edit{}
}

// Archaic reports whether a verb in lower case has the old third-person ending, as "goeth" has.
func Archaic(verb string) bool {
	return strings.HasSuffix(verb, "eth") || strings.HasSuffix(verb, "th") && english.Modern(verb) != ""
}

// IsVariant reports whether word is an accepted spelling of a verb's form. Both are in lower case.
func (l *Lexicon) IsVariant(lemma, word string, form Form) bool {
	if lemma == "" {
		return false
	}
	if entry := l.findVerb(lemma); entry != nil && entry.past != nil && (form == Past || form == PastParticiple) {
		variants := entry.past
		if form == PastParticiple {
			variants = entry.participle
		}
		rest, ok := strings.CutPrefix(word, lemma[:len(lemma)-len(entry.lemma)])
		return ok && slices.Contains(variants, rest)
	}
	return l.Inflect(lemma, form) == word
}
