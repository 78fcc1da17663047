package realize

import (
	"github.com/phraseloom/phraseloom/internal/english"
	"github.com/phraseloom/phraseloom/realize/internal/lexicon"
)

// A referent is what a personal pronoun says of its subject: person, number and gender. Verbs
// agree with it. The zero value is a single thing.
type referent uint8

const (
	refIt referent = iota
	refHe
	refShe
	refOne
	refI
	refYou
	refSingularThey
	refWe
	refYouAll
	refThey
)

// A pronounCase is a column of the table of pronouns.
type pronounCase uint8

const (
	nominative  pronounCase = english.Subject
	accusative  pronounCase = english.Object
	genitive    pronounCase = english.Possessive
	independent pronounCase = english.Independent
	reflexive   pronounCase = english.Reflexive
)

// pronouns holds the forms of each referent by case. referents finds one by its subject or object
// form, as one more than its value.
var pronouns, referents = loadPronouns()

func loadPronouns() (forms [refThey + 1][reflexive + 1]string, byForm *lexicon.Table[referent]) {
	byForm = new(lexicon.Table[referent])
	for r, subject := range map[referent]string{refIt: "it", refHe: "he", refShe: "she", refI: "i", refYou: "you", refWe: "we", refThey: "they"} {
		copy(forms[r][:], english.Pronoun(subject))
		byForm.Set(forms[r][nominative], r+1)
		byForm.Set(forms[r][accusative], r+1)
	}
	forms[refYouAll] = forms[refYou]
	forms[refYouAll][reflexive] = english.Pronoun("you")[reflexive+1]
	copy(forms[refOne][:], english.NewList("pronouns/generic").All())
	forms[refSingularThey] = forms[refThey]
	forms[refI][nominative] = "I"
	byForm.Set("I", refI+1)
	return forms, byForm
}

// personalPronoun looks up a subject or object pronoun in lower case, or "I".
func personalPronoun(word string) (referent, bool) {
	r := referents.Get(word)
	return max(r, 1) - 1, r > 0
}

func (r referent) thirdSingular() bool { return r <= refOne }
func (r referent) plural() bool        { return r >= refWe }

// with returns the referent of r and other together: "you and I" are "we".
func (r referent) with(other referent) referent {
	switch {
	case r == refI || r == refWe || other == refI || other == refWe:
		return refWe
	case r == refYou || r == refYouAll || other == refYou || other == refYouAll:
		return refYouAll
	}
	return refThey
}

// thing returns the third-person referent of the given number.
func thing(plural bool) referent {
	if plural {
		return refThey
	}
	return refIt
}
