package realize

import "github.com/phraseloom/phraseloom/realize/internal/lexicon"

// This file holds the rules of agreement that phrases and trees share.

// finiteBe returns the form of "be" that agrees with a subject.
func finiteBe(subject referent, past bool) string {
	switch {
	case past && (subject.thirdSingular() || subject == refI):
		return "was"
	case past:
		return "were"
	case subject.thirdSingular():
		return "is"
	case subject == refI:
		return "am"
	}
	return "are"
}

// finiteForm returns the form of any other verb that agrees with a subject.
func finiteForm(subject referent, past bool) lexicon.Form {
	switch {
	case past:
		return lexicon.Past
	case subject.thirdSingular():
		return lexicon.ThirdPerson
	}
	return lexicon.Present
}

// takesNumberOfObject reports whether "determiner head of X" has the number of X.
func takesNumberOfObject(determiner string, head class) bool {
	return head&partitive != 0 || head&pluralWithA != 0 && determiner == "a"
}

// A demand is the number that a determiner asks of its noun.
type demand uint8

const (
	anyNumber demand = iota
	wantsSingular
	wantsPlural
)

func demandOf(determiner string) demand {
	switch {
	case singularDeterminers.Has(determiner):
		return wantsSingular
	case pluralDeterminers.Has(determiner):
		return wantsPlural
	}
	return anyNumber
}

// agreeingDeterminer returns the form of a determiner that suits its noun, or "" if it must go.
func agreeingDeterminer(determiner string, plural, mass bool) string {
	if pair := pairedDeterminers.Row(determiner); pair != nil {
		return pick(plural, pair[1], pair[0])
	}
	if (determiner == "a" || determiner == "an") && (plural || mass) {
		return ""
	}
	return determiner
}

// negativeStem returns what stands before "n't" for an auxiliary, or "" if nothing can.
func negativeStem(auxiliary string, inverted bool) string {
	switch row := modalForms.Row(auxiliary); {
	case len(row) > 1 && row[0] == auxiliary:
		return row[1]
	case auxiliary == "am":
		return pick(inverted, "are", "")
	case auxiliary == "may":
		return ""
	}
	return auxiliary
}

// clitic returns the short form of an auxiliary, or "".
func clitic(auxiliary string) string {
	if row := contractions.Row(auxiliary); row != nil {
		return row[1]
	}
	return ""
}

func pick[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}
