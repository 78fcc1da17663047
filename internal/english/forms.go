package english

import "strings"

var (
	personalPronouns = NewList("pronouns/personal")
	archaicForms     = NewList("archaic/form")
	clitics          = NewList("tokens/clitic")
	fusedWords       = NewList("tokens/fused")
	abbreviations    = NewList("tokens/abbreviation")
	titles           = NewList("tokens/title")
)

// The columns of the table of pronouns. A row may lack the later ones.
const (
	Subject     = iota
	Object      // "me"
	Possessive  // "my"
	Independent // "mine"
	Reflexive   // "myself"; "yourselves" is in the next
)

// Pronoun returns the forms of the personal pronoun that a lower-case word is one of, or nil.
func Pronoun(word string) []string { return personalPronouns.Row(word) }

// Modern returns today's form of a lower-case word that is Early Modern, as "has" is of "hath", and
// "" for any other.
func Modern(word string) string {
	if today := archaicForms.Head(word); today != word {
		return today
	}
	return ""
}

// IsClitic reports whether a token is an apostrophe and the end of a word, as "'s" and "’LL" are.
func IsClitic(token string) bool {
	rest, ok := strings.CutPrefix(token, "'")
	if !ok {
		rest, ok = strings.CutPrefix(token, "’")
	}
	return ok && clitics.HasFolded(rest)
}

// Fuse reports whether two tokens are the halves of one word, as "gon" and "na" are.
func Fuse(first, second string) bool {
	return first != "" && second != "" && fusedWords.Head(second) == second && fusedWords.HeadFolded(first+second) == second
}

// IsAbbreviation reports whether a word keeps a full stop after it, as "Inc", "U.S" and "J" do.
func IsAbbreviation(word string) bool {
	return abbreviations.HasFolded(word) || titles.HasFolded(word) || len(word) == 1 || strings.Contains(word, ".")
}
