package realize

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
	nominative pronounCase = iota
	accusative
	genitive    // "my"
	independent // "mine"
	reflexive
)

var pronouns = [...][5]string{
	refIt:           {"it", "it", "its", "its", "itself"},
	refHe:           {"he", "him", "his", "his", "himself"},
	refShe:          {"she", "her", "her", "hers", "herself"},
	refOne:          {"one", "one", "one's", "one's", "oneself"},
	refI:            {"I", "me", "my", "mine", "myself"},
	refYou:          {"you", "you", "your", "yours", "yourself"},
	refSingularThey: {"they", "them", "their", "theirs", "themselves"},
	refWe:           {"we", "us", "our", "ours", "ourselves"},
	refYouAll:       {"you", "you", "your", "yours", "yourselves"},
	refThey:         {"they", "them", "their", "theirs", "themselves"},
}

// personalPronoun looks up a subject or object pronoun in lower case, or "I".
func personalPronoun(word string) (referent, bool) {
	switch word {
	case "it":
		return refIt, true
	case "he", "him":
		return refHe, true
	case "she", "her":
		return refShe, true
	case "I", "i", "me":
		return refI, true
	case "you":
		return refYou, true
	case "we", "us":
		return refWe, true
	case "they", "them":
		return refThey, true
	}
	return refIt, false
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
