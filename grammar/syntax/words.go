package syntax

import "github.com/phraseloom/phraseloom/internal/english"

var (
	phraseCategories = english.NewList("tags/phrase")
	adverbialTags    = english.NewList("tags/adverbial")
	bareClitics      = english.NewList("tokens/clitic")

	auxiliaries           = english.NewList("syntax/auxiliary")
	modals                = english.NewList("verbs/modal")
	lightVerbs            = english.NewList("syntax/light-verb")
	reporters             = english.NewList("syntax/reporter")
	speechVerbs           = english.NewList("verbs/saying")
	particularSpeechVerbs = english.NewList("syntax/particular-speech-verb")
	needComplement        = english.NewList("syntax/needs-complement")
	willing               = english.NewList("syntax/willing")

	subordinators       = english.NewList("syntax/subordinator")
	factives            = english.NewList("syntax/factive")
	comparing           = english.NewList("syntax/comparing")
	settingPrepositions = english.NewList("syntax/setting-preposition")
	asideOpeners        = english.NewList("syntax/aside-opener")
	connectives         = english.NewList("syntax/connective")
	comparers           = english.NewList("syntax/comparer")
	correlatives        = english.NewList("syntax/correlative")

	pointers     = english.NewList("syntax/pointer")
	speakers     = english.NewList("pronouns/speaker")
	negators     = english.NewList("syntax/negator")
	needNegation = english.NewList("syntax/needs-negation")
	echoes       = english.NewList("syntax/echo")
	indefinites  = english.NewList("syntax/indefinite-determiner")
	quantifiers  = english.NewList("determiners/quantifier")

	vagueNouns      = english.NewList("syntax/vague-noun")
	timeNouns       = english.NewList("nouns/time")
	maleNouns       = english.NewList("people/masculine")
	maleTitles      = english.NewList("people/masculine-title")
	femaleNouns     = english.NewList("people/feminine")
	personNouns     = english.NewList("people/person")
	vagueAdjectives = english.NewList("syntax/vague-adjective")
	focusAdverbs    = english.NewList("syntax/focus-adverb")
	spareAdverbs    = english.NewList("syntax/spare-adverb")
)

// Judges reports whether a word, in any form and letter case, can pass a verdict, as "loved",
// "awful" and "small" can.
func Judges(word string) bool { return english.Judges(english.Fold(word)) }
