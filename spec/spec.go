package spec

import "errors"

// A Spec says how many reviews a corpus has and what they say.
type Spec struct {
	Reviews  int
	Product  string // optional: a singular noun for the thing reviewed, such as "hotel"
	Features []Feature
}

// A Feature is something that reviews have opinions of. A review mentions it at most once,
// independently of the other features.
type Feature struct {
	Name        string
	Probability float64  // the share of reviews that mention it; features need not sum to 1
	Synonyms    []string // other nouns for it in the text; labels always give Name
	Number      Number
	Kind        Kind
	Category    string // for scoring by category; empty means Name
	// Several lets a mention state two opinions ("clean and quiet"). The adjectives' shares may then
	// sum to more than 1, up to [Feature.MaxSum], and the surplus is the share of such mentions.
	Several    bool
	Adjectives []Adjective
}

// An Adjective is one thing said of a feature. Its word may also be a verb or a noun.
type Adjective struct {
	Word string
	As   PartOfSpeech
	// Probability is the share of the feature's mentions that use this adjective. Unless the feature
	// has Several, its shares must sum to 1 within 0.001, and are scaled to sum to 1 exactly.
	Probability float64
	Polarity    Polarity // of the word when it is not negated
	Negated     float64  // the share of this adjective's mentions that negate it
	Synonyms    []string // other words for it in the text; labels always give Word
}

// Number says how a feature's noun is counted. The empty Number leaves that to the generator.
type Number string

// The kinds of noun.
const (
	Count    Number = "count"    // the room is, the rooms are, a room
	Mass     Number = "mass"     // the food is; never "a food" or "foods"
	Plural   Number = "plural"   // the headphones are
	Singular Number = "singular" // the pool is, a pool; never "pools"
)

// Kind says what sort of thing a feature is. The empty Kind leaves that to the generator.
type Kind string

// The kinds of feature.
const (
	Thing   Kind = "thing"   // the bed, the battery
	Person  Kind = "person"  // the waiter, the staff
	Place   Kind = "place"   // the lobby, the neighbourhood
	Event   Kind = "event"   // check-in, the tour
	Service Kind = "service" // delivery, housekeeping
	Name    Kind = "name"    // Dr. Lee, Bluetooth
)

// PartOfSpeech says how an opinion word is used. The empty PartOfSpeech is an adjective.
type PartOfSpeech string

// The parts of speech other than the adjective.
const (
	AsVerb PartOfSpeech = "verb" // love, recommend, freeze
	AsNoun PartOfSpeech = "noun" // breeze, bargain, complaint
)

// Polarity says whether an opinion is praise. The empty Polarity means that it was not given.
type Polarity string

// The polarities.
const (
	Positive Polarity = "positive"
	Negative Polarity = "negative"
	Neutral  Polarity = "neutral"
)

// parsePolarity reads a polarity in either case, in full or as ASTE shortens it. It may be empty.
func parsePolarity(text string) (Polarity, error) {
	folded := fold(text)
	for _, p := range polarities {
		if folded == string(p) || folded == string(p[:3]) {
			return p, nil
		}
	}
	if folded != "" {
		return "", errors.New("polarity " + notOneOf(Polarity(text), polarities))
	}
	return "", nil
}

// Opposite returns the polarity after negation: Positive and Negative swap, and the others stay.
func (p Polarity) Opposite() Polarity {
	switch p {
	case Positive:
		return Negative
	case Negative:
		return Positive
	}
	return p
}
