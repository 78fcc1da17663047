package text

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/phraseloom/phraseloom/internal/english"
)

// lookahead is how many tokens after a possible boundary the rules may see.
const lookahead = 8

// maxTokens ends a sentence that nothing else does, so that text without stops is not held whole. The
// longest sentences of novels have a few thousand.
const maxTokens = 10_000

// Wrapped paragraphs have lines of between these lengths, in characters.
const minWrap, maxWrap = 45, 135

// A splitter groups a lexer's tokens into sentences.
type splitter struct {
	lexer
	pending []Token // from the start of the current sentence
}

// next returns the tokens of the next sentence, or none at the end of the text.
func (s *splitter) next() []Token {
	for n := 1; ; n++ {
		for len(s.pending) < n+lookahead && s.more() {
			s.pending = s.appendChunk(s.pending)
		}
		if n < min(len(s.pending), maxTokens) && !s.ends(s.pending[:n], s.pending[n:]) {
			continue
		}
		n = min(n, len(s.pending))
		sentence := slices.Clip(s.pending[:n])
		s.pending = s.pending[n:]
		return sentence
	}
}

// ends reports whether a sentence ends between two runs of tokens, neither of them empty.
func (s *splitter) ends(before, after []Token) bool {
	last, next := before[len(before)-1], after[0]
	gap := s.src[last.End:next.Start]
	if gap != " " && gap != "" {
		breaks := max(strings.Count(gap, "\n"), strings.Count(gap, "\r"))
		if breaks > 1 || strings.Contains(gap, "\u2029") || breaks == 1 && s.endsLine(last, next) {
			return true
		}
	}
	if gap == "" && (isCloser(next.Text) || !startsWord(next.Text) && next.Text != "(") {
		return false
	}
	if isEmoticon(next.Text) || strings.Contains(",;:)]”", next.Text) || isStopToken(next.Text) {
		return false
	}
	stop := len(before) - 1
	for stop > 0 && len(before)-stop < lookahead && isCloser(before[stop].Text) {
		stop--
	}
	if closed := stop < len(before)-1; closed && gap == "" && last.Start > before[len(before)-2].End {
		return false // the quotation mark opens what follows
	}
	switch mark := before[stop].Text; {
	case isStopToken(mark):
		return endsAtStop(before, stop, after)
	case isAbbreviated(mark):
		word := firstWord(after)
		isInitial := len(word) == 1 && word != "I" && len(mark) == 2
		return !titles.HasFolded(mark[:len(mark)-1]) && isOpener(word) && !isInitial && len(before) > 1
	case isEmoticon(mark):
		return stop > 0 && (english.IsCapitalized(firstWord(after)) || isStopToken(before[stop-1].Text))
	}
	return gap != "" && endsUnmarked(before, after)
}

// endsAtStop decides the case where before[stop] is a run of ".", "!" and "?", and only closing
// quotes and brackets follow it.
func endsAtStop(before []Token, stop int, after []Token) bool {
	mark, word := before[stop].Text, firstWord(after)
	closed := stop < len(before)-1
	switch {
	case stop == 0:
		return false
	case after[0].Start == before[stop].End && domains.HasFolded(after[0].Text) && startsLower(word): // "report (2).doc"
		return false
	case stop == 1 && mark == "." && len(before[0].Text) <= 2 && isDigit(before[0].Text[0]): // a list's number
		return false
	case strings.Trim(mark, ".…") == "" && mark != ".":
		return english.IsCapitalized(word) && word != "I"
	case closed:
		return !startsLower(word) || mark == "." && openers.HasFolded(word)
	case mark != "." && startsLower(word): // "Oh! how sad"
		return stop > 2
	}
	return true
}

// endsLine reports whether the line break between two tokens is meant as more than wrapping.
func (s *splitter) endsLine(last, next Token) bool {
	if startsLower(next.Text) || last.Text == "," || isAbbreviated(last.Text) {
		return false
	}
	line := s.src[max(last.End-utf8.UTFMax*(maxWrap+1), 0):last.End]
	width := utf8.RuneCountInString(line[strings.LastIndexAny(line, "\r\n")+1:])
	return width > maxWrap || width+len(next.Text) < minWrap && !continuers.HasFolded(last.Text)
}

// firstWord returns the first token that is not an opening mark.
func firstWord(tokens []Token) string {
	for _, t := range tokens[:min(len(tokens), 3)] {
		if startsWord(t.Text) {
			return t.Text
		}
	}
	return tokens[0].Text
}

func firstRune(token string) rune {
	r, _ := utf8.DecodeRuneInString(token)
	return r
}

func startsWord(token string) bool  { return isWordRune(firstRune(token)) }
func startsLower(token string) bool { return unicode.IsLower(firstRune(token)) }
func isOpener(token string) bool    { return english.IsCapitalized(token) && openers.HasFolded(token) }
func isStopToken(token string) bool { return span(token, isStop) == len(token) }

func isCloser(token string) bool {
	return span(token, func(r rune) bool { return strings.ContainsRune(`"'”’»)]}_`, r) }) == len(token) && len(token) < 4
}

func isEmoticon(token string) bool {
	r := firstRune(token)
	return r >= 0x2600 && r != utf8.RuneError && unicode.Is(unicode.So, r) || !isWordRune(r) && slices.Contains(emoticons, token)
}
