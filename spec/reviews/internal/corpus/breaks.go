package corpus

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/phraseloom/phraseloom/internal/english"
)

// This file decides what a line break inside a review means. Where the line was only wrapped it is
// a space. Where it ends a title, an item of a list or a sentence with no stop, it is a stop.

var (
	unfinished = english.NewList("spec/unfinished")
	continuing = english.NewList("spec/continuing")
	openers    = english.NewList("spec/openers")

	bullet = regexp.MustCompile(`^(?:[-*+–] |[•·▪●◦] ?)`)
)

// maxItem is the longest line, in characters, that is taken for an item of a list with no bullets.
const maxItem = 40

// joinLines puts a review on one line. Width is that of its file, or 0 to go by the review alone.
func joinLines(lines []line, width int) string {
	if len(lines) == 0 {
		return ""
	}
	if width == 0 {
		width = ownWidth(lines)
	}
	var out strings.Builder
	first, isList := lines[0].text, false
	for i, next := range lines[1:] {
		last, text := lines[i], next.text
		wrapped := width > 0 && !next.parted && isFull(last.length, text, width)
		isItem := bullet.MatchString(text) && !wrapped
		if isItem {
			text, isList = bullet.ReplaceAllString(text, ""), true
		}
		switch {
		case !isItem && !next.parted && breaksAtHyphen(last.text) && (wrapped || startsLower(text)):
		case endsInMark(last.text), !isItem && !next.parted && (wrapped || runsOn(lines, i)):
			out.WriteString(" ")
		default:
			out.WriteString(". ")
			if word := firstWord(text); word == strings.ToLower(word) { // not "iPod"
				text = english.Capitalize(text)
			}
		}
		out.WriteString(text)
	}
	if isList {
		first = bullet.ReplaceAllString(first, "")
	}
	return strings.TrimSpace(first + out.String())
}

// ownWidth returns the width of a review's longest line if a sentence runs over a full one, or 0.
func ownWidth(lines []line) int {
	width := 0
	for _, l := range lines {
		width = max(width, l.length)
	}
	for i, next := range lines[1:] {
		if !next.parted && !endsSentence(lines[i].text) && runsOn(lines, i) && isFull(lines[i].length, next.text, width) {
			return width
		}
	}
	return 0
}

// runsOn reports whether the words show that the sentence of line i goes on in the next.
func runsOn(lines []line, i int) bool {
	last, next := lines[i].text, lines[i+1].text
	ending := english.Fold(last[strings.LastIndexByte(last, ' ')+1:])
	switch word := firstWord(next); {
	case startsTitled(next) && openers.HasFolded(word):
		return false
	case unfinished.Has(ending) || strings.HasSuffix(ending, "n't") || continuing.Has(word):
		return true
	case !startsLower(next):
		return false
	}
	// A small letter shows nothing in a list of short items, or from a writer who uses no capitals.
	isItem := func(text string) bool { return len(text) <= maxItem && !endsSentence(text) }
	startsSentence := i == 0 || lines[i].parted || endsSentence(lines[i-1].text)
	if startsSentence && startsLower(last) && openers.Has(firstWord(next)) {
		return false
	}
	return !isItem(last) || !isItem(next)
}

// isFull reports whether the first word of next would hardly have fitted on a line of the length.
// The margin allows for text that was wrapped by hand, or in a proportional font.
func isFull(length int, next string, width int) bool {
	return 5*(length+1+utf8.RuneCountInString(firstWord(next))) > 4*width
}

func firstWord(text string) string {
	word, _, _ := strings.Cut(text, " ")
	return word
}

// lastMark returns the last character of text before any closing quotes and brackets.
func lastMark(text string) rune {
	r, _ := utf8.DecodeLastRuneInString(strings.TrimRight(text, ` "')]”’`))
	return r
}

func endsSentence(text string) bool { return strings.ContainsRune(".!?…。", lastMark(text)) }

// endsInMark reports whether text ends in a mark after which a stop would be wrong.
func endsInMark(text string) bool {
	return endsSentence(text) || strings.ContainsRune(",;:-–—&/(", lastMark(text))
}

func breaksAtHyphen(text string) bool {
	before, ok := strings.CutSuffix(text, "-")
	r, _ := utf8.DecodeLastRuneInString(before)
	return ok && english.InWord(r)
}

func startsLower(text string) bool {
	r, _ := utf8.DecodeRuneInString(text)
	return unicode.IsLower(r)
}

// startsTitled reports whether text starts with a capital and is not all in capitals.
func startsTitled(text string) bool {
	return english.IsCapitalized(text) && strings.ContainsFunc(text, unicode.IsLower)
}
