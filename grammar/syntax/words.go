package syntax

import "github.com/phraseloom/phraseloom/internal/english"

var (
	phraseCategories = english.NewList("syntax/phrase")
	adverbialTags    = english.NewList("syntax/adverbial")
	clitics          = english.NewList("syntax/clitic")
	bareClitics      = english.NewList("syntax/bare-clitic")

	auxiliaries           = english.NewList("syntax/auxiliary")
	modals                = english.NewList("syntax/modal")
	lightVerbs            = english.NewList("syntax/light-verb")
	reporters             = english.NewList("syntax/reporter")
	speechVerbs           = english.NewList("syntax/speech-verb")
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

	pronouns     = english.NewList("pronouns/personal")
	pointers     = english.NewList("syntax/pointer")
	speakers     = english.NewList("syntax/speaker")
	onlySubjects = english.NewList("syntax/only-subject")
	negators     = english.NewList("syntax/negator")
	needNegation = english.NewList("syntax/needs-negation")
	echoes       = english.NewList("syntax/echo")
	indefinites  = english.NewList("syntax/indefinite-determiner")
	quantifiers  = english.NewList("syntax/quantifier")

	vagueNouns      = english.NewList("syntax/vague-noun")
	timeNouns       = english.NewList("syntax/time-noun")
	maleNouns       = english.NewList("syntax/male")
	femaleNouns     = english.NewList("syntax/female")
	personNouns     = english.NewList("syntax/person")
	vagueAdjectives = english.NewList("syntax/vague-adjective")
	focusAdverbs    = english.NewList("syntax/focus-adverb")
	spareAdverbs    = english.NewList("syntax/spare-adverb")
)

// Judges reports whether a word, in any form and letter case, can pass a verdict, as "loved",
// "awful" and "small" can.
func Judges(word string) bool { return english.Judges(english.Fold(word)) }
