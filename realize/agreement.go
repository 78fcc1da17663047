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
	switch determiner {
	case "a", "an":
		if plural || mass {
			return ""
		}
	case "this", "these":
		return pick(plural, "these", "this")
	case "that", "those":
		return pick(plural, "those", "that")
	case "much", "many":
		return pick(plural, "many", "much")
	case "how much", "how many":
		return pick(plural, "how many", "how much")
	case "little", "few":
		return pick(plural, "few", "little")
	case "a little", "a few":
		return pick(plural, "a few", "a little")
	case "less", "fewer":
		return pick(plural, "fewer", "less")
	}
	return determiner
}

// negativeStem returns what stands before "n't" for an auxiliary, or "" if nothing can.
func negativeStem(auxiliary string, inverted bool) string {
	switch auxiliary {
	case "will":
		return "wo"
	case "can":
		return "ca"
	case "shall":
		return "sha"
	case "am":
		return pick(inverted, "are", "")
	case "may":
		return ""
	}
	return auxiliary
}

// clitic returns the short form of an auxiliary, or "".
func clitic(auxiliary string) string {
	switch auxiliary {
	case "am":
		return "'m"
	case "is", "has":
		return "'s"
	case "are":
		return "'re"
	case "have":
		return "'ve"
	case "had", "would":
		return "'d"
	case "will":
		return "'ll"
	}
	return ""
}

func pick[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}
