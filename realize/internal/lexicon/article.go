package lexicon

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/phraseloom/phraseloom/internal/english"
)

var (
	spelled = english.NewList("articles/spelled")
	spoken  = english.NewList("articles/spoken")
	onsets  = english.NewList("articles/onset")
)

type articles struct {
	starts  Table[string] // the article of a word that starts so; "$" ends a whole word
	longest [26][27]uint8 // the longest start, by its first two letters
}

func (a *articles) loadArticles(learned Learned) {
	add := func(article string, starts *english.List) {
		for _, start := range starts.All() {
			a.starts.Set(start, article)
			longest := a.longestStart(start)
			*longest = max(*longest, uint8(len(start)))
		}
	}
	add("a", learned("a"))
	add("an", learned("an"))
	add("a", english.NewList("articles/a"))
	add("an", english.NewList("articles/an"))
}

func (a *articles) longestStart(word string) *uint8 {
	if len(word) < 2 || !isLower(word[1]) {
		return &a.longest[word[0]-'a'][26]
	}
	return &a.longest[word[0]-'a'][word[1]-'a']
}

// TakesAn reports whether text, read aloud, opens with a vowel sound. Leading marks are not read.
func (a *articles) TakesAn(text string) bool {
	if text == "" || !isLower(text[0]) {
		at := strings.IndexFunc(text, english.InWord)
		if at < 0 {
			return strings.HasPrefix(text, "&") || strings.HasPrefix(text, "@")
		}
		if isDigit(text[at]) {
			return !HasEnding(text[:at], ".", "#", "-") && numeralTakesAn(text[at:], at == 0)
		}
		text = text[at:]
	}
	word := firstWord(text)
	if word == "" {
		first, _ := utf8.DecodeRuneInString(text)
		return strings.ContainsRune("æœøÆŒØαεηιοω", first)
	}
	lower, _ := fold(word)
	if a.spelledOut(word, lower) {
		return letterTakesAn(lower[0])
	}
	if longest := int(*a.longestStart(lower)); longest > 0 {
		if len(lower) < longest {
			if article := a.starts.Get(lower + "$"); article != "" {
				return article == "an"
			}
		}
		for n := min(longest, len(lower)); n > 1; n-- {
			if article := a.starts.Get(lower[:n]); article != "" {
				return article == "an"
			}
		}
	}
	if !isVowel(lower[0]) && vowelGroups(lower) == 0 {
		return letterTakesAn(lower[0]) // html, nth
	}
	return isVowel(lower[0])
}

// firstWord returns the Latin letters that text starts with, without their accents.
func firstWord(text string) string {
	n := 0
	for n < len(text) && (isLower(text[n]) || isUpper(text[n])) {
		n++
	}
	if n == 1 && len(text) > 3 && text[1] == '\'' && isLower(text[3]) {
		return text[:1] + firstWord(text[2:]) // l'amour, O'Neill
	}
	if n == len(text) || text[n] < utf8.RuneSelf {
		return text[:n]
	}
	const enough = 32 // bytes that decide any word
	var letters []byte
	for _, r := range norm.NFD.String(text[:min(len(text), enough)]) {
		if r < utf8.RuneSelf && unicode.IsLetter(r) {
			letters = append(letters, byte(r))
		} else if !unicode.Is(unicode.Mn, r) {
			break
		}
	}
	return string(letters)
}

func letterTakesAn(letter byte) bool { return strings.IndexByte("aefhilmnorsx", letter) >= 0 }

// spelledOut reports whether word starts with the name of a letter.
func (a *articles) spelledOut(word, lower string) bool {
	switch {
	case len(word) == 1:
		return true
	case !isUpper(word[1]):
		return false
	case isLower(word[0]): // mRNA
		return true
	}
	capitals := 2
	for capitals < len(word) && isUpper(word[capitals]) {
		capitals++
	}
	lower = lower[:capitals]
	switch {
	case spelled.Has(lower) || spoken.Has(lower):
		return spelled.Has(lower)
	case isVowel(lower[0]):
		return capitals <= 4
	case capitals <= 3:
		return capitals == 2 || !isVowel(lower[1]) || isVowel(lower[2])
	}
	return !opensWord(lower)
}

// opensWord reports whether an English word could begin as this one does: with a vowel, after
// consonants that can open a syllable.
func opensWord(word string) bool {
	n := 0
	for n < len(word) && !vowelAt(word, n) {
		n++
	}
	return n < len(word) && (n < 2 || onsets.Has(word[:n]))
}

// numeralTakesAn reports whether a numeral is read with "eight", "eleven" or "eighteen" first.
// A bare one of four digits is read in pairs, as years are.
func numeralTakesAn(text string, bare bool) bool {
	digits := 0
	for digits < len(text) && isDigit(text[digits]) {
		digits++
	}
	if strings.HasPrefix(text, "11") || strings.HasPrefix(text, "18") {
		return digits%3 == 2 || digits == 4 && (bare || text[2:4] == "00")
	}
	return text[0] == '8'
}
