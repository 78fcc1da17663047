package realize

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/phraseloom/phraseloom"
	"github.com/phraseloom/phraseloom/internal/english"
	"github.com/phraseloom/phraseloom/realize/internal/lexicon"
)

// Detokenize joins Penn-style tokens into running text. It closes up punctuation, contractions
// ("do n't"), split hyphens and currency signs, pairs straight quotation marks, and turns Penn's
// own marks for quotes and brackets into plain ones. It changes no word, and adds no capital or period.
func Detokenize(tokens []string) string {
	j, size := joiner{tokens: make([]token, 0, len(tokens))}, len(tokens)
	for _, text := range tokens {
		if size += len(text); text != "" {
			j.tokens = append(j.tokens, token{text, untagged})
		}
	}
	j.text = make([]byte, 0, size)
	for range j.tokens {
		j.writeNext()
	}
	return string(j.text)
}

// A Span is the place of a word in a text.
type Span = phraseloom.Span

// A token is a word or a mark, and is not empty.
type token struct {
	text string
	tag  category
}

// A joiner writes tokens with the spaces that belong between them.
type joiner struct {
	tokens     []token
	at         int // the token being written
	text       []byte
	previous   string
	glued      bool // the next token follows without a space
	openDouble bool
	openSingle bool
}

// Sides on which a token touches its neighbor.
const (
	left = 1 << iota
	right
)

// peek returns the token that stands so far from the one being written, or "".
func (j *joiner) peek(offset int) string {
	if i := j.at + offset; i >= 0 && i < len(j.tokens) {
		return j.tokens[i].text
	}
	return ""
}

func (j *joiner) writeNext() Span {
	token, tag, next := j.tokens[j.at].text, j.tokens[j.at].tag, j.peek(1)
	if token == "." && endsInAbbreviation(j.previous) {
		j.at++
		return j.end()
	}
	sides := 0
	if isASCIILetter(token[0]) {
		if len(token) <= 5 && j.completesWord(token, tag, next) {
			sides = left
		}
	} else {
		token, sides = j.mark(token, tag, next)
	}
	if len(j.text) > 0 && !j.glued && sides&left == 0 {
		j.text = append(j.text, ' ')
	}
	j.text = append(j.text, token...)
	j.previous, j.glued = token, sides&right != 0
	if n := len(token); token[n-1] == '-' && n > 1 && isASCIILetter(token[n-2]) {
		j.glued = next != "and" && next != "or" && next != "to" // "anti- war", but "pre- and post-war"
	}
	j.at++
	return Span{Start: len(j.text) - len(token), End: len(j.text)}
}

// end returns the empty span at the end of the text.
func (j *joiner) end() Span { return Span{Start: len(j.text), End: len(j.text)} }

func endsInAbbreviation(token string) bool {
	n := len(token)
	return n > 1 && token[n-1] == '.' && isASCIILetter(token[n-2])
}

// completesWord reports whether a token of letters is the second half of a word that was split.
func (j *joiner) completesWord(token string, tag category, next string) bool {
	switch token {
	case "n't", "n’t", "N'T", "N’T", "nt":
		return true
	case "is", "was": // "'t is"
		stem, ok := cutApostrophe(j.previous)
		return ok && elisions.HasFolded(stem+token)
	}
	if english.Fuse(j.previous, token) {
		return next != "only" // "can not only"
	}
	return tag == possessiveEnding
}

// mark returns the text of a token that starts with no letter, and the sides that it touches.
func (j *joiner) mark(token string, tag category, next string) (string, int) {
	if tag == untagged && len(token) == len("-LRB-") && brackets.Has(token) {
		token = brackets.Head(token)
	}
	switch token {
	case ",", ";", "%", ")", "]", "}", "»", "…", "°", "™", "®":
		return token, left
	case ":":
		if startsWithDigit(next) && len(next) == 2 && startsWithDigit(j.previous) {
			return token, left | right // 10:30
		}
		return token, left
	case "(", "[", "{", "«", "¿", "¡":
		return token, right
	case "$", "£", "€", "¥", "#":
		if startsWithDigit(j.previous) && !startsWithDigit(next) && token != "#" || j.afterLetter() && token == "#" && !startsWithDigit(next) {
			return token, left // 5€, C#
		}
		return token, right
	case "++":
		return token, pick(j.afterLetter(), left, 0)
	case "-", "‐", "–":
		between := startsWithDigit(j.previous) && startsWithDigit(next)
		if tag == hyphen || between || tag == untagged && token != "–" && j.joinsWords(next) {
			return token, left | right
		}
		return token, pick(token == "-" && startsWithDigit(next) && beforeNumber.HasFolded(j.previous), right, 0)
	case "/", "—":
		return token, left | right
	case "``", "“":
		j.openDouble = true
		return pick(token == "``", `"`, token), right
	case "''", "”":
		j.openDouble = false
		return pick(token == "''", `"`, token), left
	case `"`:
		if !j.openDouble && j.marksLength(token, tag) {
			return token, left
		}
		j.openDouble = j.opens(j.openDouble, tag, next)
		return token, pick(j.openDouble, right, left)
	case "`", "‘":
		j.openSingle = true
		return pick(token == "`", "'", token), right
	case "'", "’":
		if tag == possessiveEnding || tag == untagged && !j.openSingle && lexicon.HasEnding(j.previous, "s", "S", "in") ||
			!j.openSingle && j.marksLength(token, tag) {
			return token, left
		}
		j.openSingle = token == "'" && j.opens(j.openSingle, tag, next)
		return token, pick(j.openSingle, right, left)
	}
	if strings.Trim(token, ".!?") == "" || english.IsClitic(token) {
		return token, left
	}
	return token, 0
}

// afterLetter reports whether the last token is one capital, as in "C++".
func (j *joiner) afterLetter() bool {
	return len(j.previous) == 1 && j.previous[0]-'A' < 26 && j.previous != "I"
}

// joinsWords guesses whether an untagged "-" is a hyphen, and not a dash or a minus sign.
func (j *joiner) joinsWords(next string) bool {
	switch {
	case !endsInWord(j.previous) || !startsWithWord(next):
		return false
	case j.peek(-2) == "-" || j.peek(2) == "-": // state-of-the-art
		return true
	case startsWithDigit(next):
		return !beforeNumber.HasFolded(j.previous)
	}
	return !afterDash.HasFolded(next) && !beforeDash.HasFolded(j.previous)
}

// marksLength reports whether a straight quotation mark after a number stands for inches or feet:
// the later ones, less those after numbers, pair off without it.
func (j *joiner) marksLength(mark string, tag category) bool {
	if !startsWithDigit(j.previous) {
		return false
	}
	later := 0
	for i := 1; i < reach; i++ {
		if j.peek(i) == mark && !startsWithDigit(j.peek(i-1)) {
			later++
		}
	}
	return tag == closingQuote || later%2 == 0
}

// opens reports whether a straight quotation mark opens a quotation.
func (j *joiner) opens(open bool, tag category, next string) bool {
	switch {
	case len(j.text) == 0:
		return true
	case open || next == "":
		return false
	}
	return tag != closingQuote && next != "," && next != "."
}

func cutApostrophe(token string) (rest string, found bool) {
	if rest, ok := strings.CutPrefix(token, "'"); ok {
		return rest, true
	}
	return strings.CutPrefix(token, "’")
}

func isASCIILetter(c byte) bool { return (c|0x20)-'a' < 26 }

func startsWithDigit(token string) bool { return token != "" && token[0]-'0' < 10 }

func startsWithWord(token string) bool {
	first, _ := utf8.DecodeRuneInString(token)
	return english.InWord(first)
}

func endsInWord(token string) bool {
	last, _ := utf8.DecodeLastRuneInString(token)
	return english.InWord(last)
}

// initialCapital returns the first letter of a word that opens a sentence, and its capital. They
// are the same for a word with capitals of its own ("eBay") and for an address.
func initialCapital[T string | []byte](text T) (letter, capital rune) {
	if len(text) == 0 {
		return 0, 0
	}
	letter, size := rune(text[0]), 1
	if letter >= utf8.RuneSelf {
		letter, size = utf8.DecodeRuneInString(string(text[:min(len(text), utf8.UTFMax)]))
	}
	for i := size; i < len(text) && text[i] != ' ' && text[i] != '-'; i++ {
		c := text[i]
		if c-'A' < 26 || c == '@' || c == ':' && i+1 < len(text) && text[i+1] == '/' || c == '.' && i == 3 && string(text[:3]) == "www" {
			return letter, letter
		}
	}
	if 'a' <= letter && letter <= 'z' {
		return letter, letter - 'a' + 'A'
	}
	return letter, unicode.ToTitle(letter)
}

// capitalized returns a word as it is written at the start of a sentence.
func capitalized(word string) string {
	if letter, capital := initialCapital(word); letter != capital {
		return string(capital) + word[utf8.RuneLen(letter):]
	}
	return word
}
