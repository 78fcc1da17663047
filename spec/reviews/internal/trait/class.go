package trait

import (
	"strings"

	"github.com/phraseloom/phraseloom/internal/english"
	"github.com/phraseloom/phraseloom/realize/morph"
	"github.com/phraseloom/phraseloom/spec"
)

// The classes of opinion word. Words of one class take the same constructions.
const (
	Quality    Trait = "class:quality"    // the pool was CLEAN
	Feeling    Trait = "class:feeling"    // we were IMPRESSED with the pool
	Liking     Trait = "class:liking"     // we LOVED the pool
	Commending Trait = "class:commending" // we would RECOMMEND the pool
	Advising   Trait = "class:advising"   // TRY the soup
	Affecting  Trait = "class:affecting"  // the pool IMPRESSED us
	Behaviour  Trait = "class:behaviour"  // the screen FROZE
	Verdict    Trait = "class:verdict"    // the pool was a JOKE
	Substance  Trait = "class:substance"  // the pool was RUBBISH
	Trouble    Trait = "class:trouble"    // we had PROBLEMS with the pool
	Grievance  Trait = "class:grievance"  // no COMPLAINTS about the pool
	Quantity   Trait = "class:quantity"   // there was a LACK of towels
	Plenty     Trait = "class:plenty"     // there were PLENTY of towels
)

type listedClass struct {
	as    spec.PartOfSpeech
	words *english.List
	class Trait
}

var (
	listedClasses = []listedClass{
		{"", english.NewList("reviews/feeling"), Feeling},
		{spec.AsVerb, english.NewList("reviews/liking"), Liking},
		{spec.AsVerb, english.NewList("reviews/commending"), Commending},
		{spec.AsVerb, english.NewList("reviews/advising"), Advising},
		{spec.AsVerb, english.NewList("reviews/affecting"), Affecting},
		{spec.AsNoun, english.NewList("reviews/trouble"), Trouble},
		{spec.AsNoun, english.NewList("reviews/grievance"), Grievance},
		{spec.AsNoun, english.NewList("reviews/quantity"), Quantity},
		{spec.AsNoun, english.NewList("reviews/plenty"), Plenty},
	}
	feelingsOrManners = english.NewList("reviews/feeling-or-manner")
	ungraded          = english.NewList("reviews/ungraded")
	extremes          = english.NewList("reviews/extreme")
	generalWords      = english.NewList("reviews/general")
	predicatesOnly    = english.NewList("reviews/predicate-only")
)

// Class returns the class of a lower-case opinion word, as it is said of a feature of some kind.
func Class(lemma string, as spec.PartOfSpeech, of spec.Kind) Trait {
	for _, listed := range listedClasses {
		if listed.as == as && listed.words.Has(lemma) {
			return listed.class
		}
	}
	switch {
	case as == spec.AsVerb:
		return Behaviour
	case as == spec.AsNoun && morph.CountabilityOf(lemma) == morph.Mass:
		return Substance
	case as == spec.AsNoun:
		return Verdict
	case feelingsOrManners.Has(lemma) && of != spec.Person:
		return Feeling
	}
	return Quality
}

// Measures reports whether the words of a class say how much there is of a feature.
func Measures(class Trait) bool { return class == Quantity || class == Plenty }

// Grade returns Gradable, Extreme or "" for a lower-case adjective. One of several words takes a
// word of degree only if it is like "easy to use" or "well made".
func Grade(adjective string) Trait {
	first, rest, several := strings.Cut(adjective, " ")
	switch {
	case several && first != "well" && !strings.HasPrefix(rest, "to "), ungraded.Has(first):
		return ""
	case first == "well" && several:
		return Gradable
	case extremes.Has(first) || !morph.IsGradable(first):
		return Extreme
	}
	return Gradable
}

// IsGeneral reports whether a lower-case adjective is like "great" and "awful".
func IsGeneral(adjective string) bool { return generalWords.Has(adjective) }

// StandsBeforeNoun reports whether a lower-case adjective may.
func StandsBeforeNoun(adjective string) bool {
	return !strings.Contains(adjective, " ") && !predicatesOnly.Has(adjective)
}

// Verb returns a verb as it agrees with a feature that has the trait Plural, in a setting with Past.
func Verb(lemma string, past, plural bool) string {
	switch {
	case past && plural && lemma == "be":
		return "were"
	case past:
		return morph.Inflect(lemma, "VBD")
	case plural:
		return morph.Inflect(lemma, "VBP")
	}
	return morph.Inflect(lemma, "VBZ")
}
