package spec

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/phraseloom/phraseloom"
)

// A Review is a text with its labels.
type Review struct {
	ID        int
	Text      string
	Sentences []Span // in order, and not overlapping
	Opinions  []Opinion
}

// A Span is a part of a review's text, in bytes.
type Span = phraseloom.Span

// An Opinion says that a feature has, or lacks, a quality. Its words lie within one sentence. Two
// opinions may share a feature's span ("clean and quiet rooms") or a word's ("great food and wine").
type Opinion struct {
	Feature      string   // the feature's name in the spec
	Category     string   // the feature's category; empty means Feature
	Adjective    string   // the opinion word in the spec, whatever its part of speech; SemEval's labels have none
	Polarity     Polarity // after negation: "not clean" is Negative
	Negated      bool
	Construction Construction
	Confidence   float64 // an extractor's, from 0 to 1; 0 means that none is given

	// FeatureText is the feature as the text has it, perhaps inflected or a synonym. Where a pronoun
	// stands for it, it is the antecedent, which may be in an earlier sentence. A feature that is
	// only implied has no text and the zero Span.
	FeatureText string
	FeatureSpan Span

	AdjectiveText string
	AdjectiveSpan Span
	// PhraseSpan is the opinion's words as ASTE marks them, negation included: "not very clean".
	// The zero Span stands for AdjectiveSpan; see [Opinion.Phrase].
	PhraseSpan Span
}

// String returns what the opinion says, such as "room: not clean".
func (o Opinion) String() string {
	switch {
	case o.Adjective == "":
		return o.Feature
	case o.Negated:
		return o.Feature + ": not " + o.Adjective
	}
	return o.Feature + ": " + o.Adjective
}

// check makes sure that every span cuts the text between characters, and that labels are in range.
func (r *Review) check() error {
	between := func(i int) bool { return i == len(r.Text) || utf8.RuneStart(r.Text[i]) }
	fits := func(s Span) bool { return s.Within(Span{End: len(r.Text)}) && between(s.Start) && between(s.End) }
	end := 0
	for _, s := range r.Sentences {
		if !fits(s) || s.Start < end {
			return fmt.Errorf("sentence %v is out of order or does not fit the text", s)
		}
		end = s.End
	}
	for i := range r.Opinions {
		switch o := &r.Opinions[i]; {
		case !fits(o.FeatureSpan) || !fits(o.AdjectiveSpan) || !fits(o.PhraseSpan):
			return fmt.Errorf("the spans of %q do not fit the text", o)
		case given(o.PhraseSpan) && given(o.AdjectiveSpan) && !o.AdjectiveSpan.Within(o.PhraseSpan):
			return fmt.Errorf("the phrase of %q does not hold its opinion word", o)
		case !(o.Confidence >= 0 && o.Confidence <= 1):
			return fmt.Errorf("the confidence of %q must be from 0 to 1, not %v", o, o.Confidence)
		}
	}
	return nil
}

func given(s Span) bool { return s != Span{} }

func isBlank(text string) bool { return strings.TrimSpace(text) == "" }

// Construction is the grammatical link between a feature and its opinion word.
type Construction string

// The constructions.
const (
	Predicative Construction = "predicative" // the room was small
	Attributive Construction = "attributive" // we had a small room
	Relative    Construction = "relative"    // the room, which was small
	Complement  Construction = "complement"  // we found the room small
	Verbal      Construction = "verbal"      // we loved the pool; the screen froze
	Nominal     Construction = "nominal"     // check-in was a breeze; no complaints about the bed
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
