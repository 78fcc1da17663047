package privacy

// The name of a town or a district is public where many reviews use it. What tells it from a
// person's is its grammar: one stays "in Union Square", and not "in Jane".

import (
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/grammar/syntax"
	"github.com/phraseloom/phraseloom/internal/english"
)

// placeShare is how many of a name's uses, as one in so many, must be after "in".
const placeShare = 10

var titles = english.NewList("tokens/title")

// nameAround returns the bounds of the run of words with capitals that holds word i. It is empty if
// the word has none, or starts its sentence.
func nameAround(words []string, i int) (start, end int) {
	isPart := func(i int) bool {
		return i > 0 && i < len(words) && (english.IsCapitalized(words[i]) && words[i] != "I" ||
			words[i] == "'s" && i+1 < len(words) && english.IsCapitalized(words[i+1]) && english.IsCapitalized(words[i-1]))
	}
	if !isPart(i) {
		return i, i
	}
	for start = i; isPart(start - 1); {
		start--
	}
	for end = i; isPart(end); {
		end++
	}
	return start, end
}

func (s *Screen) countPlaces(words []string, review int) {
	for i := 1; i < len(words); i++ {
		start, end := nameAround(words, i)
		if start == end {
			continue
		}
		u := usesOf(s.places, strings.Join(words[start:end], " "))
		u.capital++
		// Before a noun, as in "in Jane Doe films", a person's name can follow "in" too.
		endsPhrase := end == len(words) || !english.IsWord(words[end]) || closers.Has(words[end])
		if endsPhrase && english.Fold(words[start-1]) == "in" {
			u.addReview(review)
		}
		i = end
	}
}

var closers = english.NewList("reviews/light")

// admitPlaces forgets the names that may be a person's, an address or a matter of health.
func (s *Screen) admitPlaces() {
	s.placeWords = map[string]bool{}
	for name, u := range s.places {
		words := strings.Fields(english.Fold(name))
		isBarred := func(word string) bool {
			return streets.Has(word) || titles.Has(strings.TrimSuffix(word, ".")) || english.IsHealth(word) || english.IsOffensive(word) ||
				strings.ContainsAny(word, "0123456789@./")
		}
		isOnlyNames := !slices.ContainsFunc(words, func(word string) bool { return !english.IsPersonalName(word) })
		if u.reviews < manyReviews || placeShare*u.reviews < u.capital || isOnlyNames || slices.ContainsFunc(words, isBarred) {
			delete(s.places, name)
			continue
		}
		for _, word := range words {
			s.placeWords[word] = true
		}
	}
}

// IsPlaceName reports whether a leaf is part of a name that is admitted.
func (s *Screen) IsPlaceName(leaf *syntax.Node) bool {
	if len(s.places) == 0 || !english.IsCapitalized(leaf.Tree.Word) && leaf.Word != "'s" {
		return false
	}
	top := leaf
	for top.Parent != nil {
		top = top.Parent
	}
	words := top.Tree.Words()
	start, end := nameAround(words, leaf.Start)
	return start < end && s.places[strings.Join(words[start:end], " ")] != nil
}
