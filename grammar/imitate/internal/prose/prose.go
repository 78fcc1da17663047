// Package prose prepares raw text for the parser. It tells running prose from headings, footnotes
// and formulas, cuts long sentences at semicolons, and balances each piece's quotation marks.
package prose

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/phraseloom/phraseloom/grammar/text"
	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/internal/english"
)

// A Kind says what a sentence of the text is.
type Kind uint8

// The kinds.
const (
	Prose Kind = iota
	Heading
	Footnote
	Formula
	Fragment // it breaks off, or its brackets do not balance
)

const (
	// longSentence is the number of tokens from which a sentence is cut at semicolons and colons.
	// The pieces parse better, and an error spoils only one of them.
	longSentence = 24

	// maxPiece is the number of tokens at which a piece is cut anyhow. That is no real sentence, but
	// its words still count.
	maxPiece = 140

	// maxHeading is the most tokens that a heading has.
	maxHeading = 16

	// maxWrap is more bytes than a line of a wrapped paragraph has.
	maxWrap = 200
)

// A Sentence is a sentence of the text, in one or more pieces to parse.
type Sentence struct {
	Kind   Kind
	Text   string // as written
	Pieces []Piece
}

// Read returns the sentences of a text, which is UTF-8 with LF.
func Read(raw string) []Sentence {
	all := slices.Collect(text.Sentences(raw))
	stopped := 0
	for _, s := range all {
		if endsWith(s.Words(), ".!?…") {
			stopped++
		}
	}
	needsStop := 2*stopped > len(all) // lyrics and chat do without
	spaced := strings.Contains(raw, "\n\n")

	var sentences []Sentence
	inNote, end := false, 0
	for _, s := range all {
		gap, written := raw[end:s.Start], raw[s.Start:s.End]
		breaks := strings.Count(gap, "\n")
		if end == 0 || breaks > 1 || breaks == 1 && (!spaced || !strings.Contains(raw[max(end-maxWrap, 0):end], "\n")) {
			inNote = noteStart.MatchString(written)
		}
		end = s.End
		tokens := clean(raw, s.Tokens)
		if len(tokens) == 0 {
			continue
		}
		kind := Footnote
		if !inNote {
			kind = kindOf(written, Piece(tokens).words(), needsStop)
		}
		pieces := cut(tokens)
		if kind == Prose && slices.ContainsFunc(pieces, func(p Piece) bool { return len(p) >= maxPiece }) {
			kind = Fragment
		}
		sentences = append(sentences, Sentence{kind, written, pieces})
	}
	return sentences
}

var (
	noteStart       = regexp.MustCompile(`^(\[(\^?\w{1,3}\]|(?i:footnote|note|illustration))|[*†‡]+[ )]|[¹²³⁴⁵⁶⁷⁸⁹])`)
	headingStart    = regexp.MustCompile(`^(#+ |(?i:chapter|book|part|section|act|scene|appendix|volume) +([0-9]+|[IVXLC]+)\b *([.:—-]|$))`)
	numberedFormula = regexp.MustCompile(`\([0-9]{1,2}[a-z]?\)`)
	formulaToken    = regexp.MustCompile(`^(\pL[0-9]+|(?i:eqs?|figs?|pp?|vols?|cf)\.)$|[=+^<>{}\[\]\\|~@_*#\x{FFFD}\p{Sm}]|://|\.\pL{3}`)
)

func kindOf(written string, words []string, needsStop bool) Kind {
	stopped := endsWith(words, ".!?…;")
	switch {
	case headingStart.MatchString(written), isShouted(written) && !endsWith(words, "!?"),
		len(words) <= maxHeading && !endsWith(words, ".!?…;:,-—") && needsStop:
		return Heading
	case slices.ContainsFunc(words, func(w string) bool { return !isPlain(w) && formulaToken.MatchString(w) }),
		numberedFormula.MatchString(written):
		return Formula
	case !balances(words, "(", ")"), needsStop && !stopped && !endsWith(words, ":,"):
		return Fragment
	}
	return Prose
}

func isPlain(word string) bool {
	return !strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsLetter(r) })
}

func isShouted(s string) bool {
	return !strings.ContainsFunc(s, unicode.IsLower) && strings.ContainsFunc(s, unicode.IsUpper)
}

// endsWith reports whether the last token, but for closing quotes and brackets, is made of marks.
func endsWith(words []string, marks string) bool {
	for _, word := range slices.Backward(words) {
		if strings.Trim(word, `"'”’)_`) != "" {
			return strings.Trim(word, marks) == ""
		}
	}
	return false
}

func balances(items []string, opener, closer string) bool {
	depth := 0
	for _, item := range items {
		switch item {
		case opener:
			depth++
		case closer:
			if depth--; depth < 0 {
				return false
			}
		}
	}
	return depth == 0
}

// clean drops italics' underscores and references to footnotes, makes one token of a hyphenated
// word, and marks which way each quotation mark faces.
func clean(raw string, tokens []text.Token) []token {
	var out []token
	singles, doubles := 0, 0 // open quotations
	for i := 0; i < len(tokens); i++ {
		t := tokens[i]
		touchesLast := i > 0 && tokens[i-1].End == t.Start
		touchesNext := i+1 < len(tokens) && tokens[i+1].Start == t.End
		switch {
		case strings.Trim(t.Text, "_*†‡") == "" && (touchesLast || touchesNext || i == 0 || i == len(tokens)-1):
		case t.Text == "[" && i+2 < len(tokens) && tokens[i+2].Text == "]" && len(tokens[i+1].Text) <= 3 &&
			(!touchesLast || len(tokens[i-1].Text) > 1 || !english.IsWord(tokens[i-1].Text)): // not the subscript in E[0]
			i += 2
		case t.Text == "-" && touchesLast && len(out) > 0 && english.IsWord(tokens[i-1].Text) && i+1 < len(tokens) &&
			english.IsWord(tokens[i+1].Text) && (touchesNext || raw[t.End] == '\n'):
			i++
			out[len(out)-1].text += "-" + tokens[i].Text
		case strings.Contains(`"“”`, t.Text):
			out = append(out, token{t.Text, face(tokens, i, &doubles)})
		case strings.Contains(`'‘’`, t.Text):
			if singles == 0 && touchesLast && english.IsWord(tokens[i-1].Text) { // dogs', goin'
				out = append(out, token{text: t.Text})
			} else {
				out = append(out, token{t.Text, face(tokens, i, &singles)})
			}
		default:
			out = append(out, token{text: t.Text})
		}
	}
	return out
}

// Prepare returns the kind of a treebank's sentence, and tags its quotation marks by the way they
// face, since not every treebank does.
func Prepare(t *tree.Tree) Kind {
	var tags []string
	open := false
	for _, leaf := range t.Leaves() {
		switch {
		case leaf.Word == "“" || leaf.Word == "``" || leaf.Label == opening || leaf.Label == `"` && leaf.Word != "”" && !open:
			leaf.Label, open = opening, true
		case leaf.Label == closing || leaf.Label == `"`:
			leaf.Label, open = closing, false
		}
		tags = append(tags, leaf.Label)
	}
	words := t.Words()
	if !balances(tags, opening, closing) {
		return Fragment
	}
	return kindOf(strings.Join(words, " "), words, true)
}
