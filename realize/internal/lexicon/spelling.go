package lexicon

import "strings"

func isUpper(c byte) bool { return 'A' <= c && c <= 'Z' }
func isLower(c byte) bool { return 'a' <= c && c <= 'z' }
func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isVowel(c byte) bool { return c == 'a' || c == 'e' || c == 'i' || c == 'o' || c == 'u' }

func isConsonant(c byte) bool { return isLower(c) && !isVowel(c) }

// isPlain reports whether word is one word with no capitals, as most are.
func isPlain(word string) bool {
	for _, c := range []byte(word) {
		if c < 'a' {
			return false
		}
	}
	return true
}

// fold lowers the ASCII letters of s, so that offsets into s hold for the result. It also reports
// whether s has a space or a hyphen.
func fold(s string) (lower string, compound bool) {
	upper := false
	for i := range len(s) {
		if c := s[i]; c < 'a' {
			upper = upper || isUpper(c)
			compound = compound || c == ' ' || c == '-'
		}
	}
	if !upper {
		return s, compound
	}
	var b strings.Builder
	b.Grow(len(s))
	for _, c := range []byte(s) {
		if isUpper(c) {
			c += 'a' - 'A'
		}
		b.WriteByte(c)
	}
	return b.String(), compound
}

// inCapitals reports whether word has two capitals or more and no small letter.
func inCapitals(word string) bool {
	capitals := 0
	for _, c := range []byte(word) {
		if isLower(c) {
			return false
		}
		if isUpper(c) {
			capitals++
		}
	}
	return capitals > 1
}

// HasEnding reports whether a word ends in one of the endings.
func HasEnding(word string, endings ...string) bool {
	for _, ending := range endings {
		if strings.HasSuffix(word, ending) {
			return true
		}
	}
	return false
}

// vowelAt reports whether word[i] spells a vowel: "y" does after a consonant, "u" does not after "q".
func vowelAt(word string, i int) bool {
	switch c := word[i]; c {
	case 'y':
		return i > 0 && !isVowel(word[i-1])
	case 'u':
		return i == 0 || word[i-1] != 'q'
	default:
		return isVowel(c) || c == 0xC3 // the first byte of é and the like
	}
}

// vowelGroups counts the runs of vowels in word.
func vowelGroups(word string) int {
	groups, inGroup := 0, false
	for i := range len(word) {
		vowel := vowelAt(word, i)
		if vowel && !inGroup {
			groups++
		}
		inGroup = vowel
	}
	return groups
}

// syllables estimates the syllables of word from its spelling.
func syllables(word string) int {
	n, last := vowelGroups(word), len(word)-1
	if n > 1 && word[last] == 'e' && !vowelAt(word, last-1) {
		if sounded := (word[last-1] == 'l' || word[last-1] == 'r') && !vowelAt(word, last-2); !sounded {
			n--
		}
	}
	return n
}

// endsShort reports whether word ends in one vowel and one consonant that can be doubled.
func endsShort(word string) bool {
	n := len(word)
	if n < 2 || !isConsonant(word[n-1]) || !vowelAt(word, n-2) || n > 2 && vowelAt(word, n-3) {
		return false
	}
	c := word[n-1]
	return c != 'w' && c != 'x' && c != 'y' && c != 'h'
}

// endsInConsonantY reports whether the final "y" of word turns to "i" before an ending.
func endsInConsonantY(word string) bool {
	n := len(word)
	return n > 1 && word[n-1] == 'y' && (isConsonant(word[n-2]) || strings.HasSuffix(word, "quy"))
}

// addS returns the regular edit for a plural or a third person.
func addS(word string) edit {
	switch word[len(word)-1] {
	case 's', 'x', 'z':
		return edit{add: "es"}
	case 'h':
		if HasEnding(word, "sh", "ch") && !hardCh.Has(word) {
			return edit{add: "es"}
		}
	case 'y':
		if endsInConsonantY(word) {
			return edit{cut: 1, add: "ies"}
		}
	}
	return edit{add: "s"}
}

// addE returns the regular edit for an ending that starts with "e", given with an "i" before it:
// "ied", "ier" or "iest".
func addE(word, ending string, double bool) edit {
	switch {
	case word[len(word)-1] == 'e':
		return edit{add: ending[2:]}
	case endsInConsonantY(word):
		return edit{cut: 1, add: ending}
	}
	return edit{double: double, add: ending[1:]}
}
