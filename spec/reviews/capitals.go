package reviews

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/phraseloom/phraseloom/spec"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/frame"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/lexicon"
)

// People type "Room" in a spec and mean "room", but they type "Bluetooth" and mean it. A capital is
// taken for style if the word is a known common one, or if every feature in the spec has one.

// longestAcronym tells "HDMI" from "BREAKFAST".
const longestAcronym = 4

func startsWithCapital(word string) bool {
	first, _ := utf8.DecodeRuneInString(word)
	return unicode.IsUpper(first)
}

func allCapitalized(features []spec.Feature) bool {
	for _, f := range features {
		if !startsWithCapital(f.Name) {
			return false
		}
	}
	return len(features) > 1
}

// inText returns a phrase of the spec as it is written within a sentence.
func (c *compiler) inText(phrase string) string {
	words := strings.Fields(phrase)
	for i, word := range words {
		lower := strings.ToLower(word)
		_, size := utf8.DecodeRuneInString(word)
		titled := word[size:] == strings.ToLower(word[size:]) && len(word) > size
		shouted := word == strings.ToUpper(word) && !strings.ContainsAny(word, "0123456789")
		if known := c.isCommon(lower); titled && (known || c.capitalized) ||
			shouted && (known && len(word) >= longestAcronym || c.capitalized && len(word) > longestAcronym) {
			words[i] = lower
		}
	}
	return strings.Join(words, " ")
}

func (c *compiler) isCommon(word string) bool {
	for _, form := range []string{word, singularOf(word)} {
		if c.tables[frame.Key{Kind: frame.Form, Binding: form}] != nil || c.tables[frame.Key{Kind: frame.Degree, Binding: form}] != nil {
			return true
		}
	}
	return lexicon.Knows(word)
}
