package reviews

import (
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/internal/english"
	"github.com/phraseloom/phraseloom/spec"
)

// People type "Room" in a spec and mean "room", but they type "Windows" or "Dr. Lee" and mean it. A
// capital is taken for style if its word is an ordinary one, and not used as a name.

// longestAcronym tells "USB" from "ROOM".
const longestAcronym = 3

var (
	brands = english.NewList("reviews/brand")
	titles = english.NewList("tokens/title")
)

// inText returns a phrase of the spec as it is written within a sentence.
func inText(phrase string) string {
	words := strings.Fields(phrase)
	for i, word := range words {
		lower := english.Fold(word)
		isTitled := word == english.Capitalize(strings.ToLower(word)) && len(word) > 1
		isShouted := word == strings.ToUpper(word) && len(word) > longestAcronym && !isAcronym(lower)
		if (isTitled || isShouted) && english.IsOrdinary(lower) && !brands.Has(lower) && !isInName(words, i) {
			words[i] = strings.ToLower(word)
		}
	}
	return strings.Join(words, " ")
}

func isAcronym(word string) bool { return !strings.ContainsAny(word, "aeiouy") || word == "hdmi" }

// isInName reports whether the i-th word is a title or follows one, or can be a name and stands beside
// one that can be nothing else: "Dr. Brown", "Maria Green".
func isInName(words []string, i int) bool {
	isTitle := func(word string) bool { return titles.Has(strings.TrimSuffix(english.Fold(word), ".")) }
	isOnlyName := func(word string) bool {
		return english.IsPersonalName(english.Fold(word)) && !english.IsOrdinary(english.Fold(word))
	}
	return len(words) > 1 && (slices.ContainsFunc(words[:i+1], isTitle) ||
		english.IsPersonalName(english.Fold(words[i])) && slices.ContainsFunc(words, isOnlyName))
}

// kindOf guesses the kind of a feature, given as [inText] writes it. It is a name if its last word
// keeps a capital and is no acronym or common noun such as "Wi-Fi", or is a number after such a word.
func kindOf(text string) spec.Kind {
	words := strings.Fields(text)
	last := words[len(words)-1]
	if len(words) > 1 && strings.Trim(last, "0123456789.") == "" {
		last = words[len(words)-2]
	}
	if english.IsCapitalized(last) && last != strings.ToUpper(last) && (last[1:] == strings.ToLower(last[1:]) || !english.IsOrdinary(english.Fold(last))) {
		return spec.Name
	}
	return spec.Kind(english.KindOf(english.Fold(text)))
}
