package reviews

import (
	"cmp"
	"math"
	"slices"

	"github.com/phraseloom/phraseloom/internal/weighted"
)

// A condition is a set of facts about a place in a review. A pattern can stand only where all that
// it needs holds.
type condition uint32

const (
	// Of the review.
	past condition = 1 << iota
	present
	named // the product has a noun

	// Of an opinion's place among the others.
	opening     // it is the first, and more follow
	continuing  // it is not the first
	closing     // it is the last of several
	summing     // no opinion follows its sentence
	adding      // it has the polarity of the one before
	contrasting // it has the opposite polarity
	itIsProduct // "it" cannot be taken for an earlier feature, or the product has a noun

	// Of an opinion.
	affirmed
	negated
	subjective  // the adjective is a matter of opinion: one can find a room small, but not free
	attributive // it can stand before its noun
	gradable
	indefinite // the feature's form without "the" is known
	part       // the product can be said to have the feature
	plainNoun  // it cannot be read as a participle, as in "found the acting convincing"
	subject    // the feature is the subject of its clause
	predicate  // the adjective is not before its noun

	// Of a sentence.
	alone         // it has one clause
	impersonal    // its clauses are plain opinions, so it may add "I think"
	lasting       // a clause says what the product has, or how it always is
	trailable     // words can follow its last clause, as they cannot follow ", which was small"
	level         // no two neighbouring opinions are opposed
	turnsFirst    // the first opinion is opposed to all that follow
	turnsLast     // the last is opposed to the two before
	event         // its scene tells of one past use of the product
	firsthand     // its scene can be when the writer formed an opinion
	inTense       // its scene and its clauses can be joined by "and" with no jolt of tense
	gerund        // its scene can follow "after"
	sharedSubject // its first clause can share the subject of its scene

	discourse = opening | continuing | closing | adding | contrasting
)

func when(holds bool, c condition) condition {
	if holds {
		return c
	}
	return 0
}

// A pattern is a frame made ready for writing.
type pattern struct {
	items     []item
	needs     condition
	marks     uint64    // a hashed set of its notable words, which a review does not repeat
	gives     condition // what it lets the sentence around it rely on
	sightings float64
	size      int    // in tokens
	article   string // of a degree word: "a" or "an"

	// Other ways to write it, where it has them.
	subjectless []item // "found the room small", after "We stayed here and"
	again       []item // "the pool dirty", after "We found the room small and"
	asGerund    []item // "staying here in June"
}

// An item is a run of words, or a slot.
type item struct {
	slot  slot
	words *[voices]string // for a run of words
	menu  *menu           // for fillerSlot
}

type slot uint8

const (
	wordsSlot slot = iota
	featureSlot
	aFeatureSlot
	adjectiveSlot
	aPairSlot
	thePairSlot
	nounSlot
	whichSlot
	thatSlot
	productSlot
	itSlot
	clauseSlot
	sceneSlot
	gerundSlot
	fillerSlot
)

// A voice selects the forms of pronouns and verbs.
type voice uint8

const (
	pastVoice   voice = 1 << iota // verbs are in the past tense
	weVoice                       // the writer is "we"
	pluralVoice                   // the feature is plural
	voices      = 1 << iota
)

// A menu is a weighted choice of patterns, the plainest first.
type menu struct {
	patterns []*pattern
	weights  []float64
	table    []weighted.Cell
}

// newMenu weighs each pattern by the square root of its sightings. Real text spends most of its
// sentences on a few frames, and the root keeps their order while giving the others a hearing.
func newMenu(patterns []*pattern) menu {
	slices.SortStableFunc(patterns, func(a, b *pattern) int { return cmp.Compare(a.size, b.size) })
	m := menu{patterns: patterns}
	for _, p := range patterns {
		m.weights = append(m.weights, math.Sqrt(p.sightings))
	}
	m.table = weighted.Append(nil, m.weights)
	return m
}
