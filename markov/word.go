package markov

import (
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// A Word is a hash of a word as a [Guard] sees it: a run of letters, marks and digits, whatever
// their case and Unicode composition. An apostrophe, straight or curly, is skipped, so "don't" is
// one word. Anything else, the hyphen included, separates words.
type Word uint64

// AppendWords appends the words of text to dst.
func AppendWords(dst []Word, text string) []Word {
	const empty, prime = 0xCBF29CE484222325, 0x100000001B3 // FNV-1a, over code points
	hash, previous := uint64(empty), rune(separator)
	for _, r := range norm.NFC.String(text) {
		if r < utf8.RuneSelf {
			r = asciiFolds[r]
		} else {
			r = fold(r)
		}
		if r > 0 {
			hash = (hash ^ uint64(r)) * prime
		} else if hash != empty && (r == separator || previous == apostrophe) { // two are a quotation mark
			dst, hash = append(dst, Word(mix(hash))), empty
		}
		previous = r
	}
	if hash != empty {
		dst = append(dst, Word(mix(hash)))
	}
	return dst
}

// What fold makes of characters that are no part of a word.
const (
	apostrophe = 0
	separator  = -1
)

// fold returns the character that stands for r in a word.
func fold(r rune) rune {
	switch {
	case r == '\'' || r == '’' || r == 'ʼ':
		return apostrophe
	case unicode.IsLetter(r) || unicode.IsNumber(r) || unicode.IsMark(r):
		return unicode.ToLower(unicode.ToUpper(r))
	}
	return separator
}

var asciiFolds = func() (folds [utf8.RuneSelf]rune) {
	for r := range folds {
		folds[r] = fold(rune(r))
	}
	return folds
}()
