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

// Words yields the words of text as a reader counts them. A word is a run of letters and digits,
// with any apostrophes inside it; a hyphen separates words.
func Words(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for word, rest := nextWord(text); word != "" && yield(word); {
			word, rest = nextWord(rest)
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

func nextWord(text string) (word, rest string) {
	start := strings.IndexFunc(text, InWord)
	if start < 0 {
		return "", ""
	}
	for i, r := range text[start:] {
		if end := start + i; !InWord(r) {
			if r != '\'' && r != '’' {
				return text[start:end], text[end:]
			}
			if next, _ := utf8.DecodeRuneInString(text[end+utf8.RuneLen(r):]); !InWord(next) {
				return text[start:end], text[end:]
			}
		}
	}
	return text[start:], ""
}
