package english

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"
)

// InWord reports whether a character can be part of a word: a letter, a mark or a digit.
func InWord(r rune) bool {
	if r < utf8.RuneSelf {
		return 'a' <= r|0x20 && r|0x20 <= 'z' || '0' <= r && r <= '9'
	}
	return unicode.In(r, unicode.L, unicode.N, unicode.M)
}

// IsWord reports whether a token is a word or a number, and not a mark.
func IsWord(token string) bool { return strings.ContainsFunc(token, InWord) }

// Fold returns the form in which words are compared: in lower case, with straight apostrophes.
func Fold(word string) string { return strings.ReplaceAll(strings.ToLower(word), "’", "'") }

// IsCapitalized reports whether a word starts with a capital.
func IsCapitalized(word string) bool {
	r, _ := utf8.DecodeRuneInString(word)
	return unicode.IsUpper(r)
}

// Capitalize gives a word's first letter a capital.
func Capitalize(word string) string {
	first, size := utf8.DecodeRuneInString(word)
	if unicode.IsLower(first) {
		return string(unicode.ToTitle(first)) + word[size:]
	}
	return word
}

// Words yields the words of text as a reader counts them: those that [CutWord] finds in its [Plain]
// form.
func Words(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, word, rest := CutWord(Plain(text)); word != "" && yield(word); {
			_, word, rest = CutWord(rest)
		}
	}
}

// CountWords returns the number of [Words] in text.
func CountWords(text string) int {
	n := 0
	for range Words(text) {
		n++
	}
	return n
}

// CutWord cuts plain text around its first word, which is "" if there is none.
//
// A word is a run of letters and digits, with any apostrophes inside it; a hyphen separates words.
// In a script that has no spaces, only a dictionary could find words, so each piece that no word
// can end inside counts as one: a Chinese character, a syllable of hiragana, a Thai consonant with
// its vowels. A run of katakana is one word.
func CutWord(plain string) (before, word, after string) {
	start := 0
	for start < len(plain) && plain[start] < utf8.RuneSelf && !inASCIIWord[plain[start]] {
		start++
	}
	end := start
	for end < len(plain) && inASCIIWord[plain[end]] {
		end++
	}
	if end < len(plain) && (plain[end] >= utf8.RuneSelf || IsApostrophe(rune(plain[end]))) {
		start, end = findWord(plain)
	}
	return plain[:start], plain[start:end], plain[end:]
}

var inASCIIWord = func() (bytes [256]bool) {
	for b := range utf8.RuneSelf {
		bytes[b] = InWord(rune(b))
	}
	return bytes
}()

// IsApostrophe reports whether a character is an apostrophe, or is often typed for one.
func IsApostrophe(r rune) bool { return r == '\'' || r == '’' || r == '‘' || r == '`' }

func findWord(plain string) (start, end int) {
	if start = strings.IndexFunc(plain, InWord); start < 0 {
		return len(plain), len(plain)
	}
	last, size := utf8.DecodeRuneInString(plain[start:])
	for end = start + size; ; end += size {
		var r rune
		if r, size = utf8.DecodeRuneInString(plain[end:]); IsApostrophe(r) {
			next, nextSize := utf8.DecodeRuneInString(plain[end+size:])
			r, size = next, size+nextSize
		}
		switch {
		case !InWord(r):
			return start, end
		case r >= utf8.RuneSelf && (unicode.IsMark(r) || strings.ContainsRune(trailing, r)):
		case joins(last, r):
			last = r
		default:
			return start, end
		}
	}
}

// trailing holds the letters that belong to the one before them: the vowels that follow a Thai or Lao
// consonant, and small kana and the mark of a long vowel.
const trailing = "ะาๅະາゃゅょぁぃぅぇぉー"

// unspaced lists the scripts that put no spaces between words.
var unspaced = []*unicode.RangeTable{
	unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar,
}

// joins reports whether two neighbouring letters are in one word.
func joins(a, b rune) bool {
	const firstUnspaced = 'ก'
	switch {
	case max(a, b) < firstUnspaced:
		return true
	case unicode.Is(unicode.Logical_Order_Exception, a): // a vowel that is written before its consonant
		return true
	case unicode.Is(unicode.Katakana, a):
		return unicode.Is(unicode.Katakana, b)
	}
	return !unicode.In(a, unspaced...) && !unicode.In(b, unspaced...)
}
