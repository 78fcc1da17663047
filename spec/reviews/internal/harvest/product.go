package harvest

import (
	"strings"
	"unicode"

	"github.com/phraseloom/phraseloom/spec/reviews/internal/lexicon"
)

// productNouns finds what the reviews call the thing that they review, by how often "this" points
// at each noun. A corpus of mixed products has no one name: "this camera" and "this cable" each
// fall short of the share that a name needs, and only words such as "product" are kept.
func productNouns(reviews []string) map[string]int {
	const (
		nameShare    = 0.2
		genericShare = 0.015
		minCount     = 3
	)
	afterThis, afterThe := map[string]int{}, map[string]int{}
	for _, review := range reviews {
		previous := ""
		for word := range strings.FieldsFuncSeq(strings.ToLower(review), func(r rune) bool { return !unicode.IsLetter(r) }) {
			switch previous {
			case "this":
				afterThis[word]++
			case "the":
				afterThe[word]++
			}
			previous = word
		}
	}
	total := 0
	for word, count := range afterThis {
		// Only a noun follows "the" about as readily as it follows "this".
		if afterThe[word]*10 < count || lexicon.NotProduct.Has(word) || lexicon.Judges(word) || !plainWord.MatchString(word) {
			delete(afterThis, word)
		} else {
			total += count
		}
	}
	for word, count := range afterThis {
		share := float64(count) / float64(total)
		if count < minCount || share < nameShare && (share < genericShare || !lexicon.AnyProduct.Has(word)) {
			delete(afterThis, word)
		}
	}
	return afterThis
}
