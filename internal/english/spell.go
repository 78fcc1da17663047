package english

import "strings"

// Spell returns the [Words] of text, folded, each between spaces. One text holds another's words in
// a row if its spelling contains the other's.
func Spell(text string) string {
	var spelled strings.Builder
	spelled.Grow(len(text) + 2)
	spelled.WriteByte(' ')
	for word := range Words(Fold(text)) {
		spelled.WriteString(word)
		spelled.WriteByte(' ')
	}
	return spelled.String()
}
