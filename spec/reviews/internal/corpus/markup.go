package corpus

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
	"golang.org/x/text/unicode/norm"
)

// A line is a part of a review between breaks, with single spaces.
type line struct {
	text   string
	length int  // as written, in characters
	parted bool // a blank line or the edge of a block comes before it
}

var (
	entity = regexp.MustCompile(`&(?:amp;)*#?[0-9A-Za-z]+;?`)
	// escapedBreak is "\n" as two characters, which some exports write. In "C:\new" it is text.
	escapedBreak = regexp.MustCompile(`([\s.!?])(?:(?:\\r)?\\n)+|(?:(?:\\r)?\\n)+([^a-z]|$)`)
	// styling is a terminal's colour code, or Markdown's bold around words.
	styling  = regexp.MustCompile(`\x1b\[[\d;]*m|\B\*\*(\pL[^*\n]*)\*\*`)
	lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\v", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n\n")
)

// splitLines returns the lines of a review as a reader sees them, without markup.
func splitLines(text string) (lines []line) {
	if strings.Contains(text, `\n`) {
		text = escapedBreak.ReplaceAllStringFunc(text, strings.NewReplacer(`\r`, "", `\n`, "\n").Replace)
	}
	if strings.Contains(text, "&") {
		text = entity.ReplaceAllStringFunc(text, decodeEntity) // first, since tags are often escaped
	}
	if strings.Contains(text, "\x1b") || strings.Contains(text, "**") {
		text = styling.ReplaceAllString(text, "$1")
	}
	parted := false
	for written := range strings.SplitSeq(stripTags(lineEnds.Replace(norm.NFC.String(text))), "\n") {
		if shown := strings.Join(strings.Fields(strings.Map(visible, written)), " "); shown == "" {
			parted = true
		} else {
			lines = append(lines, line{shown, utf8.RuneCountInString(written), parted})
			parted = false
		}
	}
	return lines
}

// decodeEntity decodes a whole entity, however often it was escaped. A browser would also decode
// the start of "bed&notes".
func decodeEntity(written string) string {
	name := written[1:]
	for strings.HasPrefix(name, "amp;") && name != "amp;" {
		name = name[len("amp;"):]
	}
	decoded := html.UnescapeString("&" + name)
	closed := strings.HasSuffix(name, ";") && !strings.HasSuffix(decoded, ";")
	if closed || name[0] == '#' || slices.Contains([]string{"amp", "quot", "lt", "gt", "nbsp"}, name) {
		return decoded
	}
	return "&" + name
}

func visible(r rune) rune {
	switch {
	case unicode.IsControl(r):
		return ' '
	case r == '\uFEFF' || r == '\u200B' || r == '\u00AD': // a byte-order mark, a zero-width space, a soft hyphen
		return -1
	}
	return r
}

// stripTags puts for each HTML tag the breaks that it makes. Each "<" is judged apart, so that one
// which is text ("x<y") cannot hide what follows it.
func stripTags(text string) string {
	if !strings.Contains(text, "<") {
		return text
	}
	pieces := strings.Split(text, "<")
	var out strings.Builder
	out.WriteString(pieces[0])
	for i, piece := range pieces[1:] {
		token, after, ok := cutTag("<" + piece)
		isCode := token.Type == html.StartTagToken && (token.DataAtom == atom.Script || token.DataAtom == atom.Style)
		switch {
		case !ok:
			out.WriteString("<" + piece)
		case isCode && i+2 < len(pieces) && strings.HasPrefix(strings.ToLower(pieces[i+2]), "/"+token.Data):
		case token.DataAtom == atom.Br:
			out.WriteString("\n" + strings.TrimPrefix(strings.TrimLeft(after, " "), "\n")) // PHP's nl2br keeps the line end too
		case slices.Contains(blocks, token.DataAtom):
			out.WriteString("\n\n" + after)
		default:
			out.WriteString(after)
		}
	}
	return out.String()
}

var blocks = []atom.Atom{
	atom.P, atom.Div, atom.Hr, atom.Li, atom.Ul, atom.Ol, atom.Dl, atom.Dt, atom.Dd, atom.Blockquote, atom.Pre, atom.Section, atom.Article,
	atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6, atom.Title, atom.Table, atom.Tr, atom.Td, atom.Th,
}

// cutTag reads the tag or comment that starts s. What only looks like one is text: "<3", "<sigh>",
// "<a night in Paris>".
func cutTag(s string) (token html.Token, after string, ok bool) {
	if !strings.Contains(s, ">") {
		return token, s, false
	}
	tokenizer := html.NewTokenizer(strings.NewReader(s))
	kind := tokenizer.Next()
	after, token = s[len(tokenizer.Raw()):], tokenizer.Token()
	switch kind {
	case html.CommentToken:
		return token, after, strings.HasPrefix(s, "<!--") && strings.HasSuffix(s[:len(s)-len(after)], ">")
	case html.StartTagToken, html.SelfClosingTagToken, html.EndTagToken, html.DoctypeToken:
		if len(token.Attr) > 0 {
			return token, after, slices.ContainsFunc(token.Attr, func(a html.Attribute) bool { return a.Val != "" })
		}
		return token, after, token.DataAtom != 0 || kind != html.StartTagToken || strings.HasPrefix(token.Data, "o:") // Word's
	}
	return token, s, false
}
