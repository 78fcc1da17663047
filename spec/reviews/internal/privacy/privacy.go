// Package privacy decides which words of a corpus may reach a model.
//
// A word may only if it is an ordinary word of English, written without a capital, or if many
// different reviews use it as they would a common noun. It never may if it is used as a person's
// name, is part of an address or a contact, tells of anyone's health, or is offensive. Since the rule
// is about single words and their neighbours, it holds whatever is then learned from them.
package privacy

import (
	"slices"
	"strings"
	"unicode"

	"github.com/phraseloom/phraseloom/grammar/syntax"
	"github.com/phraseloom/phraseloom/grammar/text"
	"github.com/phraseloom/phraseloom/internal/english"
	"github.com/phraseloom/phraseloom/realize/morph"
)

const (
	// manyReviews is how many different reviews must use a word that is not ordinary. A few planted
	// or repeated lines stay below it.
	manyReviews = 8

	// longestNumber is in digits. It leaves out house, room, phone and card numbers, and years.
	longestNumber = 2

	// Shorter runs of capitals may be a person's initials, and longer ones a name unless they are common.
	shortestAcronym, longestAcronym = 3, 5
)

var (
	calendar = english.NewList("reviews/calendar")
	measures = english.NewList("reviews/measure")
	private  = english.NewList("reviews/private")
	streets  = english.NewList("reviews/street")
)

// A Screen knows how a corpus uses its words. Its zero value admits ordinary words only.
type Screen struct {
	uses       map[string]*uses
	placeWords map[string]bool  // of the places that are admitted, in lower case
	places     map[string]*uses // by a run of words with capitals; reviews counts those that have it after "in"
}

type uses struct {
	reviews        int // that have it after "the" or "a", where no person's name stands
	lastReview     int
	small, capital int
	named          int // with a capital, and not first in its sentence
}

// NewScreen counts the words of a corpus. Reviews with the same text count once.
func NewScreen(reviews []string) *Screen {
	s, seen := &Screen{uses: map[string]*uses{}, places: map[string]*uses{}}, map[string]bool{}
	for i, review := range reviews {
		if seen[review] {
			continue
		}
		seen[review] = true
		for sentence := range text.Sentences(review) {
			words := sentence.Words()
			s.countWords(words, i)
			s.countPlaces(words, i)
		}
	}
	s.admitPlaces()
	return s
}

func usesOf(all map[string]*uses, key string) *uses {
	if all[key] == nil {
		all[strings.Clone(key)] = &uses{lastReview: -1}
	}
	return all[key]
}

func (u *uses) addReview(review int) {
	if u.lastReview != review {
		u.reviews, u.lastReview = u.reviews+1, review
	}
}

func (s *Screen) countWords(words []string, review int) {
	for i, word := range words {
		u := usesOf(s.uses, english.Fold(word))
		if i > 0 && slices.Contains([]string{"the", "a", "an"}, english.Fold(words[i-1])) {
			u.addReview(review)
		}
		if english.IsCapitalized(word) {
			u.capital++
			u.named += min(i, 1)
		} else {
			u.small++
		}
	}
}

// Spelling returns a leaf's word as a model may hold it, or "" if it may not. A mark is returned as it is.
func (s *Screen) Spelling(leaf *syntax.Node) string {
	written, word := leaf.Tree.Word, english.Fold(leaf.Tree.Word)
	switch {
	case !english.IsWord(word):
		return written
	case word == "i":
		return "I"
	case strings.ContainsFunc(word, unicode.IsDigit):
		return admitIf(isSmallNumber(leaf), word)
	case calendar.Has(word) && leaf.Before().Is("IN", "DT", "JJ", "HYPH") && (english.IsCapitalized(written) || word != "may"):
		return english.Capitalize(word)
	case s.IsPlaceName(leaf):
		return written
	case !s.Knows(word) || tellsOfHealth(leaf) || namesStreet(leaf):
		return ""
	case s.isAcronym(written):
		return written
	case s.isMostlyName(word), english.IsCapitalized(written) && (leaf.Before().Word != "" || leaf.Is("NNP", "NNPS") && !s.isMostlySmall(word)):
		return ""
	}
	return admitIf(!standsAsName(leaf), word)
}

func admitIf(ok bool, word string) string {
	if ok {
		return word
	}
	return ""
}

// Knows reports whether some use of a lower-case word may be admitted.
func (s *Screen) Knows(word string) bool {
	if english.IsOrdinary(word) || calendar.Has(word) || s.placeWords[word] {
		return true
	}
	u := s.uses[word]
	isPlainWord := !strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsLetter(r) && r != '-' })
	return u != nil && u.reviews >= manyReviews && isPlainWord &&
		!english.IsPersonalName(word) && !english.IsHealth(word) && !english.IsOffensive(word)
}

func (s *Screen) isMostlySmall(word string) bool {
	u := s.uses[word]
	return u != nil && u.small > u.capital
}

// isMostlyName reports whether a word nearly always has a capital within a sentence.
func (s *Screen) isMostlyName(word string) bool {
	u := s.uses[word]
	return u != nil && u.named >= manyReviews && u.named > 2*u.small && len(word) >= longestAcronym
}

// isAcronym reports whether a word is written as "DVD" is, and is not merely shouted.
func (s *Screen) isAcronym(written string) bool {
	letters, word := strings.TrimSuffix(written, "s"), strings.ToLower(written)
	if letters != strings.ToUpper(letters) || len(letters) > longestAcronym || s.isMostlySmall(word) || english.IsPersonalName(word) {
		return false
	}
	u := s.uses[word]
	return letters == "TV" || u != nil && (len(letters) == shortestAcronym || len(letters) > shortestAcronym && u.capital >= manyReviews)
}

// IsShortNumber reports whether some use of a word with digits may be admitted.
func IsShortNumber(word string) bool {
	digits := strings.TrimRight(word, "stndrh")
	return len(digits) <= longestNumber && strings.Trim(digits, "0123456789") == ""
}

// isSmallNumber reports whether a leaf is like the number in "3 nights" or "the 12th floor".
func isSmallNumber(leaf *syntax.Node) bool {
	next := leaf.After()
	if next.Is("HYPH") {
		next = next.After()
	}
	return IsShortNumber(leaf.Word) && measures.Has(morph.Lemma(next.Word, "NNS"))
}

// tellsOfHealth reports whether an ordinary word does so beside its neighbours: "heart attack", "my bad knee".
func tellsOfHealth(leaf *syntax.Node) bool {
	if english.IsHealth(leaf.Before().Word+" "+leaf.Word) || english.IsHealth(leaf.Word+" "+leaf.After().Word) {
		return true
	}
	return (english.IsBodyPart(leaf.Word) || private.Has(leaf.Lemma)) && opener(leaf).Is("PRP$")
}

// opener returns the leaf before a noun and its modifiers.
func opener(noun *syntax.Node) *syntax.Node {
	at := noun.Before()
	for at.Is("NN", "NNS", "NNP", "JJ", "JJR", "JJS", "VBN", "VBG", "HYPH") {
		at = at.Before()
	}
	return at
}

// namesStreet reports whether a leaf is part of a name such as "elm street".
func namesStreet(leaf *syntax.Node) bool {
	return streets.Has(leaf.After().Word) && !leaf.Is("DT", "IN", "TO", "PRP$", "PRP", "CC")
}

// standsAsName reports whether a word that can be a name, such as "bill", may be one here: it has no
// determiner, or is followed by another such word or by "family".
func standsAsName(leaf *syntax.Node) bool {
	if !leaf.Is("NN", "NNP", "NNPS", "FW") || !english.IsPersonalName(leaf.Word) {
		return false
	}
	next := leaf.After()
	return !opener(leaf).Is("DT", "PRP$", "POS", "CD", "RB") && !leaf.Before().Is("JJ") ||
		next.Word == "family" || next.Is("NN", "NNP") && english.IsPersonalName(next.Word)
}
