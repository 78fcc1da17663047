package prose

import (
	"strings"

	"github.com/phraseloom/phraseloom/realize/morph"
)

var archaic = map[string]string{
	"thou": "you", "thee": "you", "ye": "you", "thy": "your", "thine": "your", "thyself": "yourself",
	"hath": "has", "hast": "have", "hadst": "had", "doth": "does", "doeth": "does", "dost": "do", "didst": "did",
	"shalt": "shall", "wilt": "will", "canst": "can", "mayest": "may", "wouldest": "would", "wouldst": "would",
	"shouldest": "should", "shouldst": "should", "couldst": "could", "wast": "were", "wert": "were",
	"saith": "says", "spake": "spoke", "begat": "fathered", "sware": "swore", "smote": "struck",
	"shew": "show", "shewed": "showed", "shewn": "shown", "unto": "to", "whoso": "whoever",
	"whosoever": "whoever", "whatsoever": "whatever", "wherefore": "therefore", "yea": "yes", "lo": "oh",
}

// Modernize returns today's form of an Early Modern English word, and any other word unchanged.
// The verb forms that go with "thou" are recognised only near it.
func Modernize(word string, nearThou bool) string {
	lower := strings.ToLower(word)
	if today, ok := archaic[lower]; ok {
		return today
	}
	if word != lower { // Elizabeth, Nazareth
		return word
	}
	if stem, ok := strings.CutSuffix(word, "eth"); ok && len(stem) > 1 && word != "teeth" && !strings.HasSuffix(stem, "ti") {
		return morph.Inflect(morph.Lemma(stem+"ed", "VBD"), "VBZ")
	}
	if nearThou && word == "art" {
		return "are"
	}
	if stem, ok := strings.CutSuffix(word, "est"); ok && nearThou && len(stem) > 1 {
		return morph.Lemma(stem+"ed", "VBD")
	}
	return word
}
