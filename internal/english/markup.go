package english

import (
	"html"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// An entity may have been escaped again, as in "&amp;rsquo;".
var entity = regexp.MustCompile(`&(?:amp;)*#?\w+;`)

// tagEnd takes only attributes of which one has a value, so "a <b and c> d" stays text.
const tagEnd = `(?:\s[^<>=]*=[^<>]*)?\s*/?>`

// markup lists what a reader does not read as words, in the order in which it is taken out. A
// pattern is tried only on text that has its mark.
var markup = []struct {
	mark        byte
	pattern     *regexp.Regexp
	replacement string
}{
	{'<', regexp.MustCompile(`(?i)</?(?:br|p|div|h[1-6r]|[oud]l|li|d[dt]|t[rdh]|table|title|blockquote|pre|section)` + tagEnd), "\n"},
	{'<', regexp.MustCompile(`(?is)<!--.*?-->|<sup\b[^<>]*>\d+</sup>|</?[a-z][a-z0-9]*` + tagEnd), ""},
	{0x1b, regexp.MustCompile(`\x1b\[[\d;:]*[mK]`), ""}, // a terminal's colours
	// The target of a link, and marks such as [12], [3, 4], [^1] and [Pg 7].
	{'[', regexp.MustCompile(`\]\([^()\s]*[./#][^()\s]*\)`), "]"},
	{'[', regexp.MustCompile(`(?i)\[ ?(?:(?:\^|(?:note|pg|page|p\.) )?\d+(?:[,–-] ?\d+)*|citation needed) ?\]`), " "},
	{'[', regexp.MustCompile(`([.,;:])\[[A-Za-z]\]`), "$1"},
	// Emphasis, which may cover a part of a word: "_any_body".
	{'_', regexp.MustCompile(`\b_+([^_]+)_+|_([^_\s]+)_\b`), "$1$2"},
	{'*', regexp.MustCompile(`\*+(\pL+)\*+`), "$1"},
}

// mayBeMarkup holds the bytes without which a text is plain.
var mayBeMarkup = func() (bytes [256]bool) {
	for b := range bytes {
		bytes[b] = b >= utf8.RuneSelf || b == '&'
	}
	for _, m := range markup {
		bytes[m.mark] = true
	}
	return bytes
}()

// Plain returns text as a reader sees it. HTML entities are decoded, and a tag that ends a block is
// a line break. Other tags, footnote marks, emphasis and invisible characters are left out.
// Ligatures and full-width forms become the letters that they stand for (Unicode's NFKC).
func Plain(text string) string {
	for i := range len(text) {
		if mayBeMarkup[text[i]] {
			return stripMarkup(text)
		}
	}
	return text
}

func stripMarkup(text string) string {
	if strings.Contains(text, "&") {
		text = entity.ReplaceAllStringFunc(text, func(e string) string {
			for strings.HasPrefix(e, "&amp;") && e != "&amp;" {
				e = "&" + e[len("&amp;"):]
			}
			return html.UnescapeString(e)
		})
	}
	text = norm.NFKC.String(strings.Map(visible, text))
	for _, m := range markup {
		if strings.IndexByte(text, m.mark) >= 0 {
			text = m.pattern.ReplaceAllString(text, m.replacement)
		}
	}
	return text
}

// visible drops the characters that do not show, and keeps NFKC from making letters or digits of
// those that are no part of a word.
func visible(r rune) rune {
	switch {
	case r < utf8.RuneSelf:
		return r
	case r == 'ʼ' || r == '´':
		return '\''
	case strings.ContainsRune("⁰¹²³⁴⁵⁶⁷⁸⁹™℠", r):
		return ' '
	case unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point):
		return -1
	}
	return r
}
