package english

import (
	_ "embed" // the built lists
	"hash/fnv"
	"io"
	"slices"
	"strconv"
	"strings"
)

var (
	//go:embed words/built/ordinary.txt
	ordinaryFile string
	//go:embed words/built/health.txt
	healthFile string
	//go:embed words/built/names.txt
	namesFile string
)

// These are literals, so that the linker drops a file that a program never asks about.
var (
	ordinaryWords = List{name: "ordinary", file: &ordinaryFile}
	healthWords   = List{name: "health", file: &healthFile}
	bodyParts     = List{name: "body", file: &healthFile}
	personalNames = List{name: "name", file: &namesFile}
)

var (
	medicalEndings    = NewList("health/ending")
	medicalLookalikes = NewList("health/lookalike")
	offensiveWords    = NewList("offensive/word")
	offensiveStems    = NewList("offensive/stem")
)

// IsOrdinary reports whether a lower-case word, in any inflected form, is a common word of general
// English. A contraction, and a word with hyphens, is ordinary if all its parts are. Numbers, words
// that are only names, and those of [IsHealth] and [IsOffensive] are not.
func IsOrdinary(word string) bool {
	if IsHealth(word) {
		return false
	}
	if ordinaryWords.Has(word) { // which holds nothing offensive
		return true
	}
	isRare := func(part string) bool { return !ordinaryWords.Has(part) }
	return !slices.ContainsFunc(parts(word), isRare) && !IsOffensive(word)
}

// IsHealth reports whether a lower-case word, or a part of it, names a disease, symptom, injury,
// disability, drug, treatment, medical device or state such as pregnancy. A word whose usual sense is
// another, such as "cold", does not. A few phrases are known too, such as "heart attack".
func IsHealth(word string) bool {
	return healthWords.Has(word) || slices.ContainsFunc(parts(word), func(part string) bool {
		return healthWords.Has(part) || hasMedicalEnding(part) || hasMedicalEnding(singular(part))
	})
}

func hasMedicalEnding(word string) bool {
	return medicalEndings.Ending(word) != "" && !medicalLookalikes.Has(word)
}

// singular undoes a regular plural in -s or -ies.
func singular(word string) string {
	if stem, ok := strings.CutSuffix(word, "ies"); ok {
		return stem + "y"
	}
	return strings.TrimSuffix(word, "s")
}

// IsBodyPart reports whether a lower-case word names a part of the body.
func IsBodyPart(word string) bool { return bodyParts.Has(withoutClitic(word)) }

// IsOffensive reports whether a lower-case word is, or has in it, a slur or an obscenity.
func IsOffensive(word string) bool {
	const shortest, longest = 4, 6 // of the stems
	for start := range len(word) {
		for end := start + shortest; end <= min(start+longest, len(word)); end++ {
			if offensiveStems.Has(Hash(word[start:end])) {
				return true
			}
		}
	}
	isListed := func(part string) bool { return offensiveWords.Has(Hash(part)) }
	return isListed(word) || slices.ContainsFunc(parts(word), isListed)
}

// Hash returns the form in which a word stands in the offensive lists.
func Hash(word string) string {
	h := fnv.New64a()
	_, _ = io.WriteString(h, word) // a hash never fails
	return strconv.FormatUint(h.Sum64(), 36)
}

// IsPersonalName reports whether a lower-case word is a given name or a common surname, even if it is
// an ordinary word too, as "bill" is. A possessive counts, and so does a plural that is no ordinary
// word: "the Patels", but not "prices".
func IsPersonalName(word string) bool {
	isOther := func(part string) bool {
		return !personalNames.Has(part) && (ordinaryWords.Has(part) || !personalNames.Has(strings.TrimSuffix(part, "s")))
	}
	return !strings.HasSuffix(word, "n't") && !slices.ContainsFunc(parts(word), isOther)
}

// parts splits a word at its hyphens, and drops its clitic.
func parts(word string) []string {
	return strings.Split(strings.ReplaceAll(withoutClitic(word), " ", "-"), "-")
}

// withoutClitic returns "do" for "don't", and "guests" for "guests'".
func withoutClitic(word string) string {
	word = strings.ReplaceAll(word, "’", "'")
	if stem, ok := strings.CutSuffix(word, "n't"); ok {
		return stem
	}
	if at := strings.LastIndexByte(word, '\''); at > 0 && (at == len(word)-1 || clitics.Has(word[at+1:])) {
		return word[:at]
	}
	return word
}
