package spec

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
	Adjectives  []Adjective
}

// An Adjective is one thing said of a feature.
type Adjective struct {
	Word string
	// Probability is the share of the feature's mentions that use this adjective. A feature's
	// shares must sum to 1 within 0.001, and are scaled to sum to 1 exactly.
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

// Polarity says whether an opinion is praise. The empty Polarity means that it was not given.
type Polarity string

// The polarities.
const (
	Positive Polarity = "positive"
	Negative Polarity = "negative"
	Neutral  Polarity = "neutral"
)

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
