package text

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/phraseloom/phraseloom/internal/english"
)

// A lexer cuts text into chunks at white space, and each chunk into tokens. Each rule looks a
// bounded way ahead or consumes what it has scanned, which keeps the whole linear.
type lexer struct {
	src string
	pos int
}

// more skips white space and reports whether a chunk follows.
func (l *lexer) more() bool {
	l.pos += span(l.src[l.pos:], isSpace)
	return l.pos < len(l.src)
}

// appendChunk appends the tokens up to the next white space.
func (l *lexer) appendChunk(tokens []Token) []Token {
	start := l.pos
	if n := span(l.src[start:], isLetterASCII); start+n < len(l.src) && l.src[start+n] == ' ' {
		l.pos += n
		return l.appendWord(tokens, start, l.pos) // the usual case: a plain word
	}
	l.pos += span(l.src[start:], func(r rune) bool { return !isSpace(r) })
	for at := start; at < l.pos; {
		rest := l.src[at:l.pos]
		first, _ := utf8.DecodeRuneInString(rest)
		var n int
		if !isWordRune(first) {
			before, _ := utf8.DecodeLastRuneInString(l.src[start:at])
			n = markLen(rest, before)
		} else if n = addressLen(rest); n == 0 {
			if n = numberLen(rest); n == 0 {
				n = wordLen(rest)
				if strings.HasPrefix(rest[n:], ".") && keepsStop(rest[:n], l.src[at+n+1:]) {
					n++
				}
				tokens = l.appendWord(tokens, at, at+n)
				at += n
				continue
			}
		}
		tokens = append(tokens, l.token(at, at+n))
		at += n
	}
	return tokens
}

func (l *lexer) token(start, end int) Token { return Token{l.src[start:end], start, end} }

// appendWord appends a word and then up to two clitics of it, as in "should", "n't", "'ve".
func (l *lexer) appendWord(tokens []Token, start, end int) []Token {
	outer := end - cliticLen(l.src[start:end])
	if outer == end {
		return append(tokens, l.token(start, end))
	}
	inner := outer - cliticLen(l.src[start:outer])
	tokens = append(tokens, l.token(start, inner))
	if inner < outer {
		tokens = append(tokens, l.token(inner, outer))
	}
	return append(tokens, l.token(outer, end))
}

// cliticLen returns the length of the clitic that ends word, or 0.
func cliticLen(word string) int {
	stem := strings.TrimRightFunc(word, isLetterASCII)
	if stem == "" {
		if second := fused.HeadFolded(word); len(second) < len(word) {
			return len(second)
		}
		return 0
	}
	mark, size := utf8.DecodeLastRuneInString(stem)
	if !isApostrophe(mark) {
		return 0
	}
	suffix, stem := word[len(stem):], stem[:len(stem)-size]
	switch {
	case stem == "" || isDigit(stem[len(stem)-1]) && isDigit(stem[0]): // the 1990's
		return 0
	case clitics.HasFolded(suffix):
		return len(word) - len(stem)
	case strings.EqualFold(suffix, "t") && len(stem) > 1 && stem[len(stem)-1]|0x20 == 'n':
		return len(word) - len(stem) + 1
	}
	return 0
}

// wordLen returns the length of the word that starts s, with its clitics but no final full stop.
func wordLen(s string) int {
	for start, end := 0, 0; ; {
		end = start + span(s[start:], isWordRune)
		joiner, size := utf8.DecodeRuneInString(s[end:])
		after := s[end+size:]
		part, next := s[start:end], after[:span(after, isWordRune)]
		if next == "" {
			return end
		}
		var joined bool
		switch joiner {
		case '-':
			joined = boundPrefixes.HasFolded(part)
		case '.': // U.S, Ph.D, v1.2, but not "great.The"
			joined = len(next) == 1 && (len(part) == 1 || part == "Ph") && isDigit(part[0]) == isDigit(next[0]) ||
				isDigit(s[end-1]) && isDigit(next[0])
		case '&': // AT&T
			joined = len(part) <= 3 && len(next) <= 2
		case '/': // w/o, b/c
			joined = start == 0 && len(part) == 1 && len(next) == 1
		case '_':
			joined = true
		default:
			joined = isApostrophe(joiner)
		}
		if !joined {
			return end
		}
		start = end + size
	}
}

// keepsStop reports whether the full stop between word and rest belongs to the word.
func keepsStop(word, rest string) bool {
	if strings.HasPrefix(rest, "..") {
		return false
	}
	capital := isUpperASCII(word[0])
	switch {
	case titles.HasFolded(word), abbreviations.HasFolded(word), capital && nameAbbreviations.HasFolded(word):
		return true
	case len(word) == 1 && capital: // an initial
		return word != "I"
	case numberAbbreviations.HasFolded(word):
		rest = strings.TrimLeft(rest[:min(len(rest), 3)], " \r\n")
		return rest != "" && isDigit(rest[0])
	}
	return len(word) > 2 && word[len(word)-2] == '.' && isLetterASCII(rune(word[len(word)-1]))
}

// isAbbreviated reports whether token is a word that has kept its full stop.
func isAbbreviated(token string) bool {
	n := len(token)
	return n > 1 && token[n-1] == '.' && isLetterASCII(rune(token[n-2]))
}

// numberLen returns the length of the number, time, date or telephone number that starts s. It
// returns 0 if there is none, or if it only starts a word such as "3rd" or "1990's".
func numberLen(s string) int {
	digits := func(at int) int { return span(s[at:], func(r rune) bool { return '0' <= r && r <= '9' }) }
	end := digits(0)
	if end == 0 {
		return 0
	}
	plain := end
	for group := end; end+1 < len(s); end += 1 + group {
		previous := group
		group = digits(end + 1)
		third := end+group+2 < len(s) && s[end+group+1] == s[end] && isDigit(s[end+group+2])
		var joined bool
		switch s[end] {
		case '.', ':', '/':
			joined = true
		case ',':
			joined = group == 3
		case '-': // 555-0100, 77002-7361 and 2001-05-04, but not the range 3-4
			joined = third || (previous == 3 || previous == 5) && group == 4 || end > plain && s[end-previous-1] == '-'
		}
		if group == 0 || !joined {
			break
		}
	}
	if end == plain && !units.HasFolded(s[end:end+span(s[end:], isWordRune)]) && wordLen(s) > end {
		return 0
	}
	return end
}

// maxAddress bounds the search for the "@" or the domain that shows an address to be one.
const maxAddress = 80

// addressLen returns the length of the URL, e-mail address, host or file name that starts s, or 0.
func addressLen(s string) int {
	name := s[:span(s[:min(len(s), maxAddress)], func(r rune) bool {
		return isWordRune(r) || r == '.' || r == '-' || r == '_' || r == '+' || r == '@'
	})]
	name, _, _ = strings.Cut(name, "..")
	name = strings.TrimRight(name, ".-_+@")
	rest := s[len(name):]
	dot := strings.LastIndexByte(name, '.')
	host := dot > 0 && domains.HasFolded(name[dot+1:]) || len(name) > 4 && strings.EqualFold(name[:4], "www.")
	switch {
	case strings.HasPrefix(rest, "://"), name == "mailto" && strings.HasPrefix(rest, ":"),
		host && strings.HasPrefix(rest, "/"):
		url := s[:span(s, func(r rune) bool { return !strings.ContainsRune(`<>"“”[]`, r) })]
		trailing := ".,;:!?'’)"
		if strings.Contains(url, "(") {
			trailing = strings.TrimSuffix(trailing, ")")
		}
		return len(strings.TrimRight(url, trailing))
	case host, strings.Contains(name, "@"):
		return len(name)
	}
	return 0
}

// markLen returns the length of the punctuation, symbol or emoji that starts s. The character before
// it is [utf8.RuneError] at the start of a chunk.
func markLen(s string, before rune) int {
	afterWord := isWordRune(before)
	first, size := utf8.DecodeRuneInString(s)
	word := s[size : size+span(s[size:], isWordRune)]
	if strings.ContainsRune(":;=^-<", first) {
		for _, face := range emoticons {
			if rest, ok := strings.CutPrefix(s, face); ok && span(rest, isWordRune) == 0 && !strings.HasPrefix(rest, "/") {
				return len(face)
			}
		}
	}
	switch {
	case !afterWord && (first == '\'' || first == '’') &&
		(elisions.HasFolded(word) || clitics.HasFolded(word) && word[0] >= 'a' || isShortYear(word)):
		return size + len(word)
	case !afterWord && (first == '@' || first == '#') && word != "" && !isDigit(word[0]):
		return size + wordLen(s[size:])
	case !afterWord && first == '.' && word != "" && (strings.Trim(word, asciiDigits) == "" || before == utf8.RuneError && domains.Has(word)):
		return size + len(word)
	case (first == '-' || first == '−') && (before == utf8.RuneError || before == '(') && numberLen(s[size:]) > 0: // a minus sign
		return size + numberLen(s[size:])
	case isStop(first):
		return span(s, isStop)
	case strings.ContainsRune("-=*_+~<>#$'`—", first):
		return span(s, func(r rune) bool { return r == first })
	case unicode.Is(unicode.So, first):
		return emojiLen(s)
	}
	return size
}

func isShortYear(word string) bool {
	word = strings.TrimSuffix(word, "s")
	return len(word) == 2 && isDigit(word[0]) && isDigit(word[1])
}

// emojiLen returns the length of a symbol with its modifiers and whatever is joined to it.
func emojiLen(s string) int {
	const joiner = '\u200d'
	isFlagHalf := func(r rune) bool { return 0x1F1E6 <= r && r <= 0x1F1FF }
	previous, end := utf8.DecodeRuneInString(s)
	for n := 1; end < len(s); n++ {
		r, size := utf8.DecodeRuneInString(s[end:])
		skinTone := 0x1F3FB <= r && r <= 0x1F3FF
		joined := previous == joiner && unicode.IsSymbol(r) || n == 1 && isFlagHalf(previous) && isFlagHalf(r)
		if !skinTone && !joined && !unicode.In(r, unicode.M, unicode.Cf) {
			break
		}
		previous, end = r, end+size
	}
	return end
}

// span returns the length of the longest prefix of s whose runes all satisfy in.
func span(s string, in func(rune) bool) int {
	for i, r := range s {
		if !in(r) {
			return i
		}
	}
	return len(s)
}

func isSpace(r rune) bool {
	if r < utf8.RuneSelf {
		return r <= ' ' || r == 0x7f
	}
	return unicode.IsSpace(r) || unicode.IsControl(r) || r == '\ufeff' || r == '\u200b'
}

func isWordRune(r rune) bool { return english.InWord(r) || r == '\u00ad' } // a soft hyphen

func isLetterASCII(r rune) bool { return 'a' <= r|0x20 && r|0x20 <= 'z' }
func isUpperASCII(b byte) bool  { return 'A' <= b && b <= 'Z' }
func isDigit(b byte) bool       { return '0' <= b && b <= '9' }
func isApostrophe(r rune) bool  { return r == '\'' || r == '’' || r == '`' || r == '´' }
func isStop(r rune) bool        { return r == '.' || r == '!' || r == '?' || r == '…' }
