package english

import (
	_ "embed" // the built lists
	"strings"
)

var (
	//go:embed words/built/opinions.txt
	opinionsFile string
	//go:embed words/built/kinds.txt
	kindsFile string
)

var (
	positiveWords = List{name: "positive", file: &opinionsFile}
	negativeWords = List{name: "negative", file: &opinionsFile}
	varyingWords  = List{name: "varying", file: &opinionsFile}

	kinds = [...]List{
		{name: "person", file: &kindsFile},
		{name: "place", file: &kindsFile},
		{name: "event", file: &kindsFile},
		{name: "service", file: &kindsFile},
		{name: "thing", file: &kindsFile},
	}
)

// linkers follow the head of a noun of several words, as in "bill of lading".
var linkers = NewList("nouns/linker")

// Polarity returns the usual sign of a lower-case opinion word in any inflected form: 1 or -1. It is
// 0 for a word that does not judge, and for one whose sign depends on the noun, as with "small".
func Polarity(word string) int {
	switch {
	case positiveWords.Has(word):
		return 1
	case negativeWords.Has(word), IsOffensive(word):
		return -1
	}
	return 0
}

// Judges reports whether a lower-case word, in any inflected form, can pass a verdict. Those with a
// [Polarity] can, and so can "small", "cheap" and "loud".
func Judges(word string) bool { return varyingWords.Has(word) || Polarity(word) != 0 }

// KindOf returns "thing", "person", "place", "event" or "service" for what a review is about. A noun
// of several words goes by its head, and an unknown one is a thing.
func KindOf(noun string) string {
	words := strings.Fields(withoutClitic(Fold(noun)))
	for i := 1; i < len(words)-1; i++ {
		if linkers.Has(words[i]) && listedKind(words[i-1:i+1]) == "" { // but "check in desk"
			words = words[:i]
		}
	}
	for i := range words {
		if kind := listedKind(words[i:]); kind != "" {
			return kind
		}
	}
	return "thing"
}

func listedKind(words []string) string {
	noun := strings.Join(words, " ")
	for i := range kinds {
		if kinds[i].Has(noun) {
			return kinds[i].name
		}
	}
	return ""
}
