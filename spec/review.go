package spec

// A Review is a text with its labels.
type Review struct {
	ID        int
	Text      string
	Sentences []Span    // in order, and not overlapping
	Opinions  []Opinion // each within one sentence
}

// A Span is the part of a review's text from byte Start up to, but not including, byte End.
type Span struct{ Start, End int }

func (s Span) of(text string) string { return text[s.Start:s.End] }

func (s Span) within(outer Span) bool {
	return outer.Start <= s.Start && s.Start <= s.End && s.End <= outer.End
}

// An Opinion says that a feature has, or lacks, a quality.
type Opinion struct {
	Feature      string   // the feature's name in the spec
	Adjective    string   // the adjective's word in the spec
	Polarity     Polarity // after negation: "not clean" is Negative
	Negated      bool
	Construction Construction

	FeatureText   string // as the text has it, perhaps inflected or a synonym
	FeatureSpan   Span
	AdjectiveText string
	AdjectiveSpan Span
}

// String returns what the opinion says, such as "room: not clean".
func (o Opinion) String() string {
	if o.Negated {
		return o.Feature + ": not " + o.Adjective
	}
	return o.Feature + ": " + o.Adjective
}

// Construction is the grammatical link between a feature and its adjective.
type Construction string

// The constructions.
const (
	Predicative Construction = "predicative" // the room was small
	Attributive Construction = "attributive" // we had a small room
	Relative    Construction = "relative"    // the room, which was small
	Complement  Construction = "complement"  // we found the room small
)

// A Pair is a stress test: two reviews that differ by one change with a known effect on the
// opinion of the target feature. Both are fully labelled.
type Pair struct {
	Kind              PairKind
	Original, Changed Review
	Target            string // the name of the feature whose opinion is scored
}

// PairKind names the change that a [Pair] makes.
type PairKind string

// The changes. FlipTarget and Negate change the target's opinion; the others must leave it alone.
const (
	FlipTarget  PairKind = "flip-target"  // the target gets an adjective of the opposite polarity
	FlipOther   PairKind = "flip-other"   // another feature does
	AddOpposing PairKind = "add-opposing" // a feature is added, with the polarity opposite to the target's
	Negate      PairKind = "negate"       // the target's adjective is negated
)
