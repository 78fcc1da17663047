package lexicon

import (
	"maps"
	"strings"

	"github.com/phraseloom/phraseloom/internal/english"
)

var (
	irregularAdjectives = english.NewList("adjectives/irregular")
	takesEr             = english.NewList("adjectives/takes-er")
	takesMore           = english.NewList("adjectives/takes-more")
	adjectivesInLy      = english.NewList("adjectives/adjective-in-ly")
	comparesFirst       = english.NewList("adjectives/compares-first")
	ungradable          = english.NewList("adjectives/ungradable")
	gradingWords        = english.NewList("adjectives/grading")
)

type adjectives struct {
	degrees map[string][2][]string // irregular comparatives and superlatives
}

func (a *adjectives) loadAdjectives() { a.degrees = maps.Collect(irregulars(irregularAdjectives)) }

// Gradable reports whether an adjective goes with words of degree.
func (a *adjectives) Gradable(adjective string) bool {
	lower, _ := fold(adjective)
	return lower != "" && !ungradable.Has(lower) && !strings.HasPrefix(lower, "non-")
}

// inflects reports whether a simple word takes -er and -est rather than "more" and "most".
func (a *adjectives) inflects(word string) bool {
	switch {
	case takesEr.Has(word) || adjectivesInLy.Has(word):
		return true
	case takesMore.Has(word) || !isLower(word[len(word)-1]):
		return false
	case word[len(word)-1] == 'y' && syllables(word) == 2:
		return !HasEnding(word, "ly", "ay", "oy")
	}
	return syllables(word) == 1 && (len(word) < 5 || !strings.HasSuffix(word, "ing"))
}

// degreeEdit returns the edit that inflects a simple word for degree, even if "more" is usual.
func (a *adjectives) degreeEdit(word string, form Form) edit {
	if forms, ok := a.degrees[word]; ok {
		return replace(word, forms[form-Comparative][0])
	}
	ending := [...]string{"ier", "iest"}[form-Comparative]
	if strings.HasSuffix(word, "ey") && len(word) > 3 {
		return edit{cut: 2, add: ending} // pricier
	}
	return addE(word, ending, endsShort(word) && vowelGroups(word) == 1)
}

func (a *adjectives) appendDegree(dst []byte, lemma string, form Form) []byte {
	word, compound := fold(lemma)
	if compound {
		word = word[:strings.IndexAny(word, " -")]
	}
	_, irregular := a.degrees[word]
	if compound && comparesFirst.Has(word) && HasEnding(lemma, "ing", "ed", "n", "t", "d", "e", "off") ||
		!compound && (irregular || a.inflects(word)) {
		return append(a.degreeEdit(word, form).apply(dst, lemma[:len(word)]), lemma[len(word):]...)
	}
	if gradingWords.Has(word) {
		return append(dst, lemma...)
	}
	return append(append(dst, [...]string{"more ", "most "}[form-Comparative]...), lemma...)
}
