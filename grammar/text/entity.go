package text

import (
	"html"
	"sort"
	"strings"
	"unicode/utf8"
)

// maxEntity is the length of the longest HTML entity, "&CounterClockwiseContourIntegral;".
const maxEntity = 33

// A shift says that offsets from decoded onwards lie by bytes further on in the input.
type shift struct{ decoded, by int }

type shifts []shift

// decodeEntities replaces the HTML entities in s. Only those that end in a semicolon count, so
// that "AT&T" and "?a=1&copy=2" stay as they are.
func decodeEntities(s string) (string, shifts) {
	var (
		decoded strings.Builder
		moved   shifts
		copied  int
	)
	for at := 0; ; at++ {
		skip := strings.IndexByte(s[at:], '&')
		if skip < 0 {
			break
		}
		at += skip
		name, _, closed := strings.Cut(s[at+1:min(at+maxEntity, len(s))], ";")
		if !closed || strings.Trim(name, "#"+asciiLetters+asciiDigits) != "" {
			continue
		}
		entity := s[at : at+len(name)+2]
		// UnescapeString also decodes a known prefix, as in "&notice;", and leaves the rest.
		// Entities for two characters stay too, since a token could end between them.
		if plain := html.UnescapeString(entity); utf8.RuneCountInString(plain) == 1 {
			decoded.WriteString(s[copied:at])
			decoded.WriteString(plain)
			copied = at + len(entity)
			moved = append(moved, shift{decoded.Len(), copied - decoded.Len()})
		}
	}
	if moved == nil {
		return s, nil
	}
	decoded.WriteString(s[copied:])
	return decoded.String(), moved
}

// restore turns the tokens' offsets in the decoded text into offsets in the input.
func (s shifts) restore(tokens []Token) {
	if s == nil {
		return
	}
	original := func(offset int) int {
		if n := sort.Search(len(s), func(i int) bool { return s[i].decoded > offset }); n > 0 {
			return offset + s[n-1].by
		}
		return offset
	}
	for i, t := range tokens {
		tokens[i].Start, tokens[i].End = original(t.Start), original(t.End)
	}
}
