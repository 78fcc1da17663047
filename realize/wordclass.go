package realize

import (
	_ "embed" // words.txt
	"strings"
	"sync"

	"github.com/phraseloom/phraseloom/realize/internal/lexicon"
)

//go:embed words.txt
var wordTable string

// A class is a set of the sections of words.txt.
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
	table, words := lexicon.ParseWordlist(wordTable), new(lexicon.Table[class])
	for section, c := range map[string]class{
		"partitive": partitive, "plural-with-a": pluralWithA, "plural-pronoun": pluralPronoun,
		"singular-pronoun": singularPronoun, "indefinite": indefinite, "collective": collective,
		"unit": unit, "bare-after-number": bareAfterNumber, "negative": negativeWord,
		"mandative": mandative, "saying": saying, "mid-adverb": midAdverb,
		"sentence-adverb": sentenceAdverb, "time-adverb": timeAdverb, "to-only": toOnly,
		"for-verb": forVerb, "placing": placing, "object-control": objectControl,
		"contrastive": contrastive, "masculine": masculineWord, "feminine": feminineWord,
		"person": personWord, "place": placeName, "opinion": opinionAdjective, "size": sizeAdjective,
		"condition": conditionAdjective, "age": ageAdjective, "shape": shapeAdjective,
		"color": colorAdjective, "origin": originAdjective, "material": materialAdjective,
		"purpose": purposeAdjective, "inseparable": inseparable, "burden": burden,
		"fixed-pair": fixedPair, "has-kinds": hasKinds, "place-adverb": placeAdverb,
		"selective": selectiveAdjective, "degree-adverb": degreeAdverb,
	} {
		for word := range table.Items(section) {
			words.Set(word, words.Get(word)|c)
		}
	}
	return words
})

// classOf returns the classes of a word in any letter case.
func classOf(word string) class { return classes().Get(strings.ToLower(word)) }

// is reports whether word is in any of the classes.
func is(word string, c class) bool { return classOf(word)&c != 0 }

func hasEnding(word string, endings ...string) bool {
	for _, ending := range endings {
		if strings.HasSuffix(word, ending) {
			return true
		}
	}
	return false
}
