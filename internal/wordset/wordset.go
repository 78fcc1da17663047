// Package wordset holds the short lists of words that rules look things up in.
package wordset

import "strings"

// A Set holds words, exactly as they are spelled.
type Set map[string]bool

// Of returns the set of the words in a list separated by white space.
func Of(words string) Set {
	s := Set{}
	for word := range strings.FieldsSeq(words) {
		s[word] = true
	}
	return s
}

// Has reports whether s holds word.
func (s Set) Has(word string) bool { return s[word] }
