package spec

import (
	"strings"
	"sync"
	"unicode"

	"github.com/phraseloom/phraseloom/internal/english"
)

var (
	negators      = newPhrases("spec/negators")
	falseNegators = newPhrases("spec/false-negators")
	auxiliaries   = newPhrases("spec/auxiliaries")
	links         = newPhrases("spec/links")
	degreePhrases = newPhrases("spec/degree")
)

// negatorReach is how many words before its opinion word a negator may start: enough for
// "did n't seem to be very clean".
const negatorReach = 6

// Phrase returns the opinion's words in the text of its review, as ASTE marks them. That is
// PhraseSpan if it is given. Otherwise it is AdjectiveSpan, which for a negated opinion is extended
// back to a negator within six words, unless punctuation or the feature comes between.
func (o Opinion) Phrase(text string) Span {
	if given(o.PhraseSpan) {
		return o.PhraseSpan
	}
	phrase := o.AdjectiveSpan
	if !o.Negated || !phrase.Within(Span{End: len(text)}) {
		return phrase
	}
	floor := 0
	if o.FeatureSpan.Within(Span{End: phrase.Start}) {
		floor = o.FeatureSpan.End
	}
	before := text[floor:phrase.Start]
	for range negatorReach {
		var word string
		if before, word = cutLastWord(before); word == "" {
			break
		}
		if _, ok := cutNegator(text[floor+len(before) : phrase.End]); !ok {
			continue
		}
		if rest, auxiliary := cutLastWord(before); auxiliary != "" && cliticLength(word) > 0 { // "was n't"
			before = rest
		}
		phrase.Start = floor + len(before)
		break
	}
	return phrase
}

// cutLastWord parts s before the word that ends it, which is "" if a mark ends it.
func cutLastWord(s string) (before, word string) {
	s = strings.TrimRightFunc(s, unicode.IsSpace)
	before = strings.TrimRightFunc(s, func(r rune) bool { return english.InWord(r) || english.IsApostrophe(r) || r == '-' })
	if word = s[len(before):]; !english.IsWord(word) {
		return s, ""
	}
	return before, word
}

// cutNegator returns what follows the negator that starts s: "not", "far from" or "wasn't".
func cutNegator(s string) (rest string, ok bool) {
	if _, affirms := falseNegators.cut(s); affirms {
		return s, false
	}
	if rest, ok := negators.cut(s); ok {
		return rest, true
	}
	word, rest, _ := strings.Cut(s, " ")
	if n := strings.LastIndexAny(word, "nN"); n >= 0 && cliticLength(word[n:]) == len(word)-n {
		return rest, true
	}
	return s, false
}

// cutNegation is cutNegator, and also takes an auxiliary before the negator: "does not", "was n't".
func cutNegation(s string) (rest string, ok bool) {
	rest, _ = auxiliaries.cut(s)
	if rest, ok = cutNegator(rest); !ok {
		return s, false
	}
	return rest, true
}

// cutModifier returns what follows the degree word or link that starts s, if anything does.
func cutModifier(s string) (rest string, ok bool) {
	if rest, ok = cutDegree(s); ok { // first, since "a bit" starts with a link
		return rest, true
	}
	if rest, ok = links.cut(s); ok && rest != "" {
		return rest, true
	}
	return s, false
}

// cutDegree returns what follows the degree word that starts s, if anything does.
func cutDegree(s string) (rest string, ok bool) {
	if rest, ok = degreePhrases.cut(s); ok && rest != "" {
		return rest, true
	}
	return s, false
}

// phrases are the items of a word list, each of one or more words.
type phrases func() []string

func newPhrases(list string) phrases { return sync.OnceValue(english.NewList(list).All) }

// cut returns what follows the longest phrase that starts s, in any letter case, and its space.
func (p phrases) cut(s string) (rest string, ok bool) {
	longest := 0
	for _, phrase := range p() {
		n := len(phrase)
		if n > longest && n <= len(s) && (n == len(s) || s[n] == ' ') && strings.EqualFold(s[:n], phrase) {
			longest = n
		}
	}
	if longest == 0 {
		return s, false
	}
	return strings.TrimPrefix(s[longest:], " "), true
}
