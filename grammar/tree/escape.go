package tree

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A tokenKind says which escapes a token has. Labels have only those by number, since -LRB- is a
// tag in its own right.
type tokenKind bool

const (
	asLabel tokenKind = false
	asWord  tokenKind = true
)

// A namedEscape stands between hyphens for a character, as LRB does in -LRB-.
type namedEscape struct {
	name string
	char byte
}

var bracketNames = []namedEscape{{"LRB", '('}, {"RRB", ')'}, {"LSB", '['}, {"RSB", ']'}, {"LCB", '{'}, {"RCB", '}'}}

func (k tokenKind) names() []namedEscape {
	if k == asWord {
		return bracketNames
	}
	return nil
}

// The Penn Treebank puts a backslash before a slash or an asterisk in a word.
var withoutBackslashes = strings.NewReplacer(`\/`, "/", `\*`, "*")

func opensBackslashEscape(s string) bool {
	return strings.HasPrefix(s, `\/`) || strings.HasPrefix(s, `\*`)
}

const byteOrderMark = '\uFEFF'

// isSpace includes the byte-order mark, which is found between the trees of joined files.
func isSpace(r rune) bool { return unicode.IsSpace(r) || r == byteOrderMark }

func appendEscaped(dst []byte, s string, kind tokenKind) []byte {
	for len(s) > 0 {
		r, size := utf8.DecodeRuneInString(s)
		switch {
		case r == '(' && kind == asWord:
			dst = append(dst, "-LRB-"...)
		case r == ')' && kind == asWord:
			dst = append(dst, "-RRB-"...)
		case r == utf8.RuneError && size == 1:
			dst = fmt.Appendf(dst, "-0x%02X-", s[0])
		case r == '(' || r == ')' || isSpace(r) || unicode.IsControl(r) || r == '-' && opensEscape(s[1:], kind.names()),
			kind == asWord && opensBackslashEscape(s):
			dst = fmt.Appendf(dst, "-U+%04X-", r)
		default:
			dst = append(dst, s[:size]...)
		}
		s = s[size:]
	}
	return dst
}

// opensEscape reports whether a hyphen before s could be read as the start of an escape. It does
// not look for the closing hyphen, which the escape of the next character might supply.
func opensEscape(s string, names []namedEscape) bool {
	for _, e := range names {
		if strings.HasPrefix(s, e.name) {
			return true
		}
	}
	return strings.HasPrefix(s, "U+") || strings.HasPrefix(s, "0x") && len(s) >= 4 && isHighByte(s[2:4])
}

func isHighByte(hex string) bool {
	b, err := strconv.ParseUint(hex, 16, 8)
	return err == nil && b >= utf8.RuneSelf
}

// Unescape returns the word that a token of Penn notation stands for, such as ":)" for ":-RRB-".
// It undoes the escapes of [Tree.String], and -LSB-, -RSB-, -LCB-, -RCB-, \/ and \* too.
func Unescape(token string) string { return unescape(token, asWord) }

func unescape(s string, kind tokenKind) string {
	if kind == asWord && strings.Contains(s, `\`) {
		s = withoutBackslashes.Replace(s)
	}
	var out []byte
	copied := 0
	for open := strings.IndexByte(s, '-'); open >= 0; {
		length := strings.IndexByte(s[open+1:], '-')
		if length < 0 {
			break
		}
		end := open + 1 + length
		if char, ok := escaped(s[open+1:end], kind.names()); ok {
			out = append(append(out, s[copied:open]...), char...)
			copied = end + 1
			if length = strings.IndexByte(s[copied:], '-'); length < 0 {
				break
			}
			end = copied + length
		}
		open = end
	}
	if out == nil {
		return s
	}
	return string(append(out, s[copied:]...))
}

// escaped returns the character that name, between hyphens, stands for.
func escaped(name string, names []namedEscape) (char string, ok bool) {
	for _, e := range names {
		if name == e.name {
			return string(rune(e.char)), true
		}
	}
	isByte := len(name) == 4 && name[:2] == "0x" && isHighByte(name[2:])
	if isRune := len(name) == 6 && name[:2] == "U+"; !isByte && !isRune {
		return "", false
	}
	code, err := strconv.ParseUint(name[2:], 16, 16)
	if isByte {
		return string([]byte{byte(code)}), true
	}
	return string(rune(code)), err == nil
}
