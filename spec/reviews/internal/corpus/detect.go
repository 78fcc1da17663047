package corpus

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/phraseloom/phraseloom/internal/textio"
)

var (
	jsonStart = regexp.MustCompile(`^\s*(\[\s*)?\{\s*["']|^\s*\[\s*".*"\s*[,\]]`)
	// tableLine matches what prose is not: a tab between words; a number or a word with no space
	// after its delimiter, first on the line; or such a number last.
	tableLine = regexp.MustCompile(`\S\t+\S|^\d+[,;|]\D|^[^\s,;|]*[,;|]\S|\D[,;|]\d+(\.\d+)?$| \| .* \| `)
)

// detect reads a text whose layout was not given. It is one review a line, unless it shows
// otherwise. Then it is read in its layout if that is certain, and refused if not.
func detect(text, field string) (rawReviews, error) {
	if jsonStart.MatchString(text) {
		return orLines(readJSON(text, field), "JSON"), nil
	}
	s := bestShape(text, field, delimiters)
	isColumn := s.err == nil && len(s.first.cells) == 1
	switch {
	case field != "" || s.hasHeader && len(s.first.cells) > 1 || isColumn && s.hasHeader && strings.Contains(text, "\n\""):
		reviews, err := s.reviews(field)
		if err != nil {
			return nil, err
		}
		return orLines(reviews, "a table"), nil
	case s.hasHeader && isFirstLine(text, s.first.line): // above plain text
		_, rest, _ := strings.Cut(strings.TrimLeft(text, " \t\n"), "\n")
		text = strings.Repeat("\n", s.first.line) + rest
	}
	sample := sampleLines(text)
	switch {
	case looksTabular(sample) || s.err == nil && s.sampled > 1 && len(s.first.cells) > 1 && looksTabular(rowStarts(s)):
		return nil, textio.AtLine(max(s.first.line, 1), fmt.Errorf(`this looks like a table (csv or tsv) with no column named "text" or "review"; `+
			`set %s to the name or number of the reviews' column, or %s to "lines" if each whole line is a review`, fieldOption, layoutOption))
	case isColumn && s.delimiter == ',' && strings.Contains("\n"+text, "\n\"") && !isName(s.first.cells[0]):
		return s.reviews("") // every quote and comma stands where CSV puts it
	case most(sample, isJSONString):
		return orLines(readJSON(text, ""), "JSON"), nil
	case most(sample, isQuoted):
		return nil, fmt.Errorf(`most lines are in quotes, as in a table of one column; set %s to "csv", or to "lines" if the quotes are text`, layoutOption)
	}
	switch w := measureWrapping(text); {
	case !w.isWrapped():
		return lines(text), nil
	case w.isParagraphs():
		return paragraphs(text, w.width), nil
	default:
		return nil, textio.AtLine(w.firstRunOn, fmt.Errorf(`the sentence runs on into the next line, as in wrapped text; `+
			`set %s to "paragraphs" if blank lines part the reviews, or to "lines" if each line is one`, layoutOption))
	}
}

// orLines adds to an error that the layout was a guess, and how to overrule it.
func orLines(reviews rawReviews, guess string) rawReviews {
	return func(yield func(rawReview, error) bool) {
		for review, err := range reviews {
			if err != nil {
				err = fmt.Errorf(`%w (the text looks like %s; if each line is a review, set %s to "lines")`, err, guess, layoutOption)
			}
			if !yield(review, err) {
				return
			}
		}
	}
}

// isFirstLine reports whether all before the line is blank.
func isFirstLine(text string, line int) bool {
	return strings.Count(text[:len(text)-len(strings.TrimLeft(text, " \t\n"))], "\n") == line-1
}

func sampleLines(text string) (sample []string) {
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); line != "" {
			if sample = append(sample, line); len(sample) == sampleRows {
				break
			}
		}
	}
	return sample
}

// rowStarts returns the lines on which a table's sampled rows start.
func rowStarts(s shape) (starts []string) {
	var numbers []int
	for r, err := range s.rows() {
		if err != nil || len(numbers) == s.sampled {
			break
		}
		numbers = append(numbers, r.line)
	}
	number := 0
	for line := range strings.Lines(s.text) {
		number++
		if _, starting := slices.BinarySearch(numbers, number); starting {
			if starts = append(starts, strings.TrimSpace(line)); len(starts) == len(numbers) {
				break
			}
		}
	}
	return starts
}

func looksTabular(lines []string) bool { return most(lines, tableLine.MatchString) }

func isQuoted(line string) bool {
	_, ok := unquote(line)
	return ok
}

func isJSONString(line string) bool { return isQuoted(line) && json.Valid([]byte(line)) }

func most(lines []string, holds func(string) bool) bool {
	count := 0
	for _, line := range lines {
		if holds(line) {
			count++
		}
	}
	return 2*count > len(lines)
}

// A wrapping counts the signs that a text's lines were broken to fit a width. A joint is where a
// line follows another with no blank one between.
type wrapping struct {
	width                     int // in characters; nine in ten of the lines before a joint fit it
	lines, paragraphs, stops  int
	joints, full              int // full: the next word would hardly have fitted
	runOn, runOnFull          int // joints inside a sentence, as far as stops and capitals show
	sentenceStarts, lowercase int // lines that surely start a sentence, and those with no capital
	firstRunOn                int // a line
}

// minRunOn is the shortest line, in characters, that counts as running on. Shorter ones are titles
// and lists.
const minRunOn = 20

func measureWrapping(text string) (w wrapping) {
	var lengths []int
	previous := ""
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); line != "" && previous != "" {
			if lengths = append(lengths, utf8.RuneCountInString(previous)); len(lengths) == sampleRows {
				break
			}
		}
		previous = line
	}
	if slices.Sort(lengths); len(lengths) > 0 {
		w.width = lengths[len(lengths)*9/10]
	}
	previous, number := "", 0
	for line := range strings.Lines(text) {
		number++
		if line = strings.TrimSpace(line); line != "" {
			w.count(previous, line, number)
		}
		previous = line
	}
	return w
}

func (w *wrapping) count(previous, line string, number int) {
	w.lines++
	if endsSentence(line) || strings.Contains(line, ". ") {
		w.stops++
	}
	if previous == "" || endsSentence(previous) {
		if w.sentenceStarts++; startsLower(line) {
			w.lowercase++
		}
	}
	if previous == "" {
		w.paragraphs++
		return
	}
	w.joints++
	full := isFull(utf8.RuneCountInString(previous), line, w.width)
	if full {
		w.full++
	}
	if endsSentence(previous) || startsTitled(line) || len(previous) < minRunOn {
		return
	}
	if w.runOn++; w.firstRunOn == 0 {
		w.firstRunOn = number - 1
	}
	if full {
		w.runOnFull++
	}
}

// isWrapped reports whether sentences often run over lines. In wrapped English four joints in five
// do; in real files of one review a line, at most one in twenty seems to. If the writers use no
// capitals, every review with no last stop seems to, so then the lines must also be of one width.
func (w wrapping) isWrapped() bool {
	punctuated, capitalized := 10*w.stops >= w.lines, 4*w.lowercase <= w.sentenceStarts
	return w.runOn > 0 && punctuated && (capitalized && 5*w.runOn >= w.joints || 2*w.runOnFull > w.joints)
}

// isParagraphs reports whether only blank lines end a wrapped text's reviews. A short line without
// one after it may end a review too.
func (w wrapping) isParagraphs() bool { return w.paragraphs > 1 && 100*w.full >= 98*w.joints }
