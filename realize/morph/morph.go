// Package morph inflects English words, finds their lemmas, chooses between "a" and "an", and
// knows which nouns can be counted and which adjectives graded.
//
// It works by spelling rules and tables of their exceptions, so it also handles words that it has
// never met, compounds ("runner-up"), prefixed irregulars ("overwrite") and acronyms. Spelling is
// American; British forms are understood. Letter case is kept. Every function is safe for
// concurrent use.
package morph

import (
	"strings"

	"github.com/phraseloom/phraseloom/realize/internal/lexicon"
)

// Inflect returns the form of lemma that a Penn tag names:
//
//	NNS, NNPS  plural           VBD  past                 JJR, RBR  comparative
//	VBZ        third person     VBN  past participle      JJS, RBS  superlative
//	VBP        other present    VBG  present participle
//
// Any other tag leaves the lemma as it is. Degree may take two words, as in "more careful". A noun
// that has no plural ("luggage") or is one already ("stairs") is its own plural. For "be", VBD
// gives "was" and VBP "are".
func Inflect(lemma, tag string) string {
	return lexicon.Default().Inflect(lemma, lexicon.FormOf(tag))
}

// Lemma returns the dictionary form of a word that has the given Penn tag. It undoes [Inflect],
// and also knows variants such as "learnt", "'re" and "hath". A word whose tag is not inflected,
// or that does not look inflected, comes back as it is.
func Lemma(word, tag string) string {
	return lexicon.Default().Lemma(word, lexicon.FormOf(tag), strings.HasPrefix(tag, "RB"))
}

// Article returns "a" or "an", whichever goes before the following text when it is read aloud:
// "an hour", "a unicorn", "an FBI agent", "an $8 fee". Quotation marks and brackets are skipped.
func Article(following string) string {
	if lexicon.Default().TakesAn(following) {
		return "an"
	}
	return "a"
}

// Countability says how a noun goes with number.
type Countability uint8

// The classes of noun.
const (
	Count      = Countability(lexicon.Count)      // "a room", "two rooms"
	Mass       = Countability(lexicon.Mass)       // "luggage", "staff": ordinarily no "a" and no plural
	Both       = Countability(lexicon.Both)       // "good service" and "a service"
	PluralOnly = Countability(lexicon.PluralOnly) // "scissors", "stairs", "police": ordinarily no singular
)

// String returns "count", "mass", "both" or "plural-only".
func (c Countability) String() string {
	if c > PluralOnly {
		return "invalid"
	}
	return [...]string{"count", "mass", "both", "plural-only"}[c]
}

// CountabilityOf returns the class of a noun as written. A noun of several words goes by its head.
// An ordinary plural is Count, and so is an unknown noun unless its ending says otherwise.
func CountabilityOf(noun string) Countability {
	class, _ := lexicon.Default().NounTraits(noun)
	return Countability(class)
}

// IsPlural reports whether a noun, as written, takes a plural verb: "rooms", "children", "police"
// and "points of view" do; "news", "lens" and "sheep" (which may be either) do not.
func IsPlural(noun string) bool {
	_, plural := lexicon.Default().NounTraits(noun)
	return plural
}

// IsGradable reports whether an adjective goes with words of degree such as "very", "a bit" and
// "too". Extremes ("perfect", "huge"), absolutes ("free", "broken") and verdicts of bare
// sufficiency ("okay") do not. An unknown adjective does.
func IsGradable(adjective string) bool {
	return lexicon.Default().Gradable(adjective)
}
