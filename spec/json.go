package spec

import (
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

// maxJSONDepth bounds the nesting of a value that is passed over.
const maxJSONDepth = 100

// A jsonLine reads the values of one line by their expected types, without copying them. With
// encoding/json, decoding took most of the time of scoring. A null reads as the zero value, and so
// does everything after the first fault.
type jsonLine struct {
	text string
	at   int
	key  string // the last one read, for errors
	err  error
}

func (j *jsonLine) fail(expected string) {
	if j.err != nil {
		return
	}
	found := "the end of the line"
	if j.at < len(j.text) {
		found = fmt.Sprintf("%#.16q", j.text[j.at:])
	}
	j.err = fmt.Errorf("column %d: expected %s, found %s", utf8.RuneCountInString(j.text[:j.at])+1, expected, found)
	j.at = len(j.text)
}

func (j *jsonLine) failValue(expected string) { j.fail(fmt.Sprintf("%s for %.40q", expected, j.key)) }

// peek returns the next byte that is not white space, or 0 at the end.
func (j *jsonLine) peek() byte {
	for ; j.at < len(j.text); j.at++ {
		if b := j.text[j.at]; b > ' ' || b != ' ' && b != '\t' && b != '\r' {
			return b
		}
	}
	return 0
}

// take consumes b if it comes next.
func (j *jsonLine) take(b byte) bool {
	if j.peek() != b {
		return false
	}
	j.at++
	return true
}

func (j *jsonLine) takeWord(word string) bool {
	if j.peek() != word[0] || !strings.HasPrefix(j.text[j.at:], word) {
		return false
	}
	j.at += len(word)
	return true
}

// whole reads a line that is one object.
func (j *jsonLine) whole(member func(key string)) {
	if j.peek() == '{' {
		j.object(member)
	}
	if j.peek(); j.at < len(j.text) {
		j.fail("one JSON object a line")
	}
}

// object calls member, which must read or skip the value, with each key in lower case.
func (j *jsonLine) object(member func(key string)) {
	j.items('{', '}', "an object", func() {
		if j.peek() != '"' {
			j.fail("a key in double quotes")
		}
		if j.key = j.string(); !j.take(':') {
			j.fail("a colon")
		}
		member(strings.ToLower(j.key))
	})
}

func (j *jsonLine) list(item func()) { j.items('[', ']', "a list", item) }

func (j *jsonLine) items(opener, closer byte, kind string, item func()) {
	if !j.take(opener) {
		if !j.takeWord("null") {
			j.failValue(kind)
		}
		return
	}
	if j.take(closer) {
		return
	}
	for item(); j.take(','); {
		item()
	}
	if !j.take(closer) {
		j.fail("a comma or " + string(closer))
	}
}

func (j *jsonLine) string() string {
	if j.peek() != '"' {
		if !j.takeWord("null") {
			j.failValue("a string")
		}
		return ""
	}
	text, plain := j.text[j.at:], true
	for i := 1; i < len(text); i++ {
		switch b := text[i]; {
		case special[b] == 0:
		case b == '\\':
			plain = false
			i++
		case b != '"':
			plain = plain && b >= ' '
		case plain:
			j.at += i + 1
			return text[1:i]
		default:
			return j.unescape(text[:i+1])
		}
	}
	j.fail("a string that ends on its line")
	return ""
}

func (j *jsonLine) unescape(quoted string) (s string) {
	if json.Unmarshal([]byte(quoted), &s) != nil {
		j.fail("a string with valid escapes and no control characters")
		return ""
	}
	j.at += len(quoted)
	return s
}

func (j *jsonLine) bool() bool {
	value := j.takeWord("true")
	if !value && !j.takeWord("false") && !j.takeWord("null") {
		j.failValue("true or false")
	}
	return value
}

// int also reads 3.0 and "3", which is what data frames and CSV readers make of 3.
func (j *jsonLine) int() int {
	word := j.bareWord()
	n, err := strconv.Atoi(strings.TrimSuffix(strings.Trim(word, `"`), ".0"))
	if err != nil {
		j.failValue("a whole number")
		return 0
	}
	j.at += len(word)
	return n
}

// bareWord returns what comes before the next delimiter, without consuming it.
func (j *jsonLine) bareWord() string {
	j.peek()
	rest := j.text[j.at:]
	for i := range len(rest) {
		if b := rest[i]; b <= ' ' || b == ',' || b == ']' || b == '}' {
			return rest[:i]
		}
	}
	return rest
}

// skip passes over a value of any type. NaN and Infinity, which Python writes, count as numbers.
func (j *jsonLine) skip(depth int) {
	switch b := j.peek(); {
	case depth > maxJSONDepth:
		j.fail(fmt.Sprintf("nesting within the limit of %d", maxJSONDepth))
	case b == '{':
		j.object(func(string) { j.skip(depth + 1) })
	case b == '[':
		j.list(func() { j.skip(depth + 1) })
	case b == '"':
		j.string()
	case j.takeWord("null") || j.takeWord("true") || j.takeWord("false"):
	default:
		word := j.bareWord()
		if _, err := strconv.ParseFloat(word, 64); errors.Is(err, strconv.ErrSyntax) {
			j.failValue("a value")
			return
		}
		j.at += len(word)
	}
}
