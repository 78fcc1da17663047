package realize

import (
	"strings"
	"sync"

	"github.com/phraseloom/phraseloom/internal/english"
	"github.com/phraseloom/phraseloom/realize/internal/lexicon"
)

// A class is a set of word lists, which one look-up finds together.
type class uint64

const (
	partitive class = 1 << iota
	pluralWithA
	pluralPronoun
	singularPronoun
	indefinite
	collective
	unit
	fixedPair
	hasKinds
	bareAfterNumber
	negativeWord
	mandative
	saying
	midAdverb
	sentenceAdverb
	degreeAdverb
	placeAdverb
	timeAdverb
	mannerAdverb // any other adverb; it follows the object
	toOnly
	forVerb
	placing
	objectControl
	contrastive
	inseparable
	burden
	masculineWord
	feminineWord
	personWord
	placeName

	// The classes of adjective, in the order in which they stand before a noun.
	selectiveAdjective
	opinionAdjective
	sizeAdjective
	conditionAdjective
	ageAdjective
	shapeAdjective
	colorAdjective
	originAdjective
	materialAdjective
	purposeAdjective
)

var classes = sync.OnceValue(func() *lexicon.Table[class] {
	words := new(lexicon.Table[class])
	for name, c := range map[string]class{
		"nouns/partitive": partitive, "nouns/plural-with-a": pluralWithA, "pronouns/plural": pluralPronoun,
		"pronouns/singular": singularPronoun, "pronouns/indefinite": indefinite, "nouns/collective": collective,
		"nouns/unit": unit, "nouns/has-kinds": hasKinds, "nouns/fixed-pair": fixedPair,
		"nouns/bare-after-number": bareAfterNumber, "clauses/negative": negativeWord, "clauses/scant": negativeWord,
		"clauses/mandative": mandative, "verbs/saying": saying, "adverbs/middle": midAdverb,
		"adverbs/degree": degreeAdverb, "adverbs/sentence": sentenceAdverb, "adverbs/place": placeAdverb,
		"adverbs/time": timeAdverb, "verbs/to-only": toOnly, "verbs/takes-for": forVerb,
		"verbs/placing": placing, "verbs/object-control": objectControl, "clauses/contrastive": contrastive,
		"verbs/inseparable": inseparable, "nouns/burden": burden, "order/selective": selectiveAdjective,
		"order/opinion": opinionAdjective, "order/size": sizeAdjective, "order/condition": conditionAdjective,
		"order/age": ageAdjective, "order/shape": shapeAdjective, "order/color": colorAdjective,
		"order/origin": originAdjective, "order/material": materialAdjective, "order/purpose": purposeAdjective,
		"people/masculine": masculineWord, "people/masculine-name": masculineWord,
		"people/feminine": feminineWord, "people/feminine-name": feminineWord, "people/person": personWord,
		"people/not-a-person": placeName, "nouns/day": placeName,
	} {
		for _, word := range english.NewList(name).All() {
			words.Set(word, words.Get(word)|c)
		}
	}
	return words
})

// The lists that one rule asks about.
var (
	singularDeterminers = english.NewList("determiners/singular")
	pluralDeterminers   = english.NewList("determiners/plural")
	distributives       = english.NewList("determiners/distributive")
	quantities          = english.NewList("determiners/quantity")
	askingDeterminers   = english.NewList("determiners/asking")
	pairedDeterminers   = english.NewList("determiners/paired")
	modalForms          = english.NewList("verbs/modal")
	contractions        = english.NewList("verbs/contracted")
	pluralAlone         = english.NewList("pronouns/plural-alone")
	loosePartitives     = english.NewList("nouns/loose-partitive")
	invoked             = english.NewList("nouns/invoked")
	personEndings       = english.NewList("people/person-ending")
	thingEndings        = english.NewList("people/thing-ending")
	placeEndings        = english.NewList("people/place-ending")
	amountAdjectives    = english.NewList("adjectives/amount")
	eitherArticle       = english.NewList("articles/either")
	onlyParticles       = english.NewList("verbs/only-particle")
	subjectControl      = english.NewList("verbs/subject-control")
	bareInPassive       = english.NewList("verbs/bare-in-passive")
	afterLied           = english.NewList("verbs/lied")
	conditionals        = english.NewList("clauses/conditional")
	wishing             = english.NewList("clauses/wishing")
	unrealModals        = english.NewList("clauses/unreal")
	comparing           = english.NewList("clauses/comparing")
	oldVerbs            = english.NewList("archaic/verb")
	adverbialTags       = english.NewList("tags/adverbial")
	brackets            = english.NewList("tokens/bracket")
	afterDash           = english.NewList("tokens/after-dash")
	beforeDash          = english.NewList("tokens/before-dash")
	beforeNumber        = english.NewList("tokens/before-number")
	elisions            = english.NewList("tokens/elision")
)

// classOf returns the classes of a word in any letter case.
func classOf(word string) class { return classes().Get(strings.ToLower(word)) }

// is reports whether word is in any of the classes.
func is(word string, c class) bool { return classOf(word)&c != 0 }
