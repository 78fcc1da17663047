package prose

import (
	"regexp"
	"strings"
)

var (
	// The lines that Project Gutenberg puts before and after a book, in the forms that it has used.
	bookStart = regexp.MustCompile(`(?im)^\*+ ?(START OF (THE |THIS )?PROJECT GUTENBERG|END\*? ?THE SMALL PRINT)`)
	bookEnd   = regexp.MustCompile(`(?im)^(\*+ ?)?END OF (THE |THIS )?PROJECT GUTENBERG`)

	credit    = regexp.MustCompile(`(?i)^\s*(produced by|e-?text prepared by|transcribed from|this e-?(book|text) was (produced|prepared))`)
	blankLine = regexp.MustCompile(`\n[ \t]*\n\s*`)
)

// SplitLicence parts the books in a text from Project Gutenberg's headers, credits and licences. Of
// what lies before the start of a book or after its end, that is all from the first paragraph which
// names the project to the last.
func SplitLicence(raw string) (books, licence string) {
	if !bookStart.MatchString(raw) && !bookEnd.MatchString(raw) {
		return raw, ""
	}
	paragraphs := blankLine.Split(raw, -1)
	leftOut := make([]bool, len(paragraphs))
	first, outside := -1, bookStart.MatchString(raw)
	for i, p := range paragraphs {
		outside = outside || bookEnd.MatchString(p)
		if outside && (strings.Contains(strings.ToLower(p), "gutenberg") || bookStart.MatchString(p)) {
			if first < 0 {
				first = i
			}
			for ; first <= i; first++ {
				leftOut[first] = true
			}
		}
		if bookStart.MatchString(p) {
			if first, outside = -1, false; i+1 < len(paragraphs) {
				leftOut[i+1] = credit.MatchString(paragraphs[i+1])
			}
		}
	}
	var parts [2]strings.Builder
	for i, p := range paragraphs {
		part := &parts[0]
		if leftOut[i] {
			part = &parts[1]
		}
		part.WriteString(p + "\n\n")
	}
	return parts[0].String(), parts[1].String()
}
