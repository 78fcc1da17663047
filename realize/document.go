package realize

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// A Block is a paragraph, a list or a heading of a document.
type Block struct {
	kind  blockKind
	items []Phrase
}

type blockKind uint8

const (
	paragraphBlock blockKind = iota
	bulletBlock
	numberedBlock
	headingBlock
)

// Paragraph returns a paragraph with one sentence for each phrase.
func Paragraph(sentences ...Phrase) Block { return Block{paragraphBlock, slices.Clone(sentences)} }

// List returns a bulleted list. A clause becomes a sentence, and any other phrase stays a fragment.
func List(items ...Phrase) Block { return Block{bulletBlock, slices.Clone(items)} }

// NumberedList is like [List], with numbers from 1.
func NumberedList(items ...Phrase) Block { return Block{numberedBlock, slices.Clone(items)} }

// Heading returns a heading, which has a capital but no end mark.
func Heading(title Phrase) Block { return Block{headingBlock, []Phrase{title}} }

// A Format is a notation for documents.
type Format uint8

// The formats. In Markdown and HTML every word is escaped, so that it stays text.
const (
	PlainText Format = iota
	Markdown
	HTML
)

// Document realizes blocks in the zero [Style].
func Document(format Format, blocks ...Block) (string, error) {
	return Style{}.Document(format, blocks...)
}

// Document realizes blocks in a format, with no line break at the end. HTML is a fragment for the
// body of a page, one block a line.
func (s Style) Document(format Format, blocks ...Block) (string, error) {
	if format > HTML {
		return "", fmt.Errorf("unknown format %d", format)
	}
	texts := make([]string, len(blocks))
	for i, block := range blocks {
		if len(block.items) == 0 {
			return "", fmt.Errorf("block %d is empty", i+1)
		}
		items := make([]string, len(block.items))
		for j, p := range block.items {
			text, err := s.item(block.kind, p)
			if err != nil {
				return "", fmt.Errorf("%w (block %d, item %d)", err, i+1, j+1)
			}
			items[j] = format.escape(text)
		}
		texts[i] = format.block(block.kind, items)
	}
	return strings.Join(texts, pick(format == HTML, "\n", "\n\n")), nil
}

func (s Style) item(kind blockKind, p Phrase) (string, error) {
	first := p
	if c, ok := p.(Coordination); ok && len(c.items) > 0 {
		first = c.items[0]
	}
	if kind == paragraphBlock || kind != headingBlock && isFiniteClause(first) {
		return s.Sentence(p)
	}
	text, err := s.Fragment(p)
	return pick(kind == headingBlock, capitalized(text), text), err
}

var (
	htmlEscaper = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")

	// markdownSyntax matches what CommonMark would read as markup: an inline mark, an entity, or
	// the opening or the end of a block.
	markdownSyntax = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile("[\\\\`*_\\[\\]<>~|]|&#?\\w+;|^[-+=#]|#$|^\\d+[.)](?: |$)")
	})
)

func (f Format) escape(text string) string {
	switch f {
	case HTML:
		return htmlEscaper.Replace(text)
	case Markdown:
		oneLine := strings.Join(strings.Fields(text), " ")
		return markdownSyntax().ReplaceAllStringFunc(oneLine, func(markup string) string {
			rest := strings.TrimLeft(markup, "0123456789")
			return markup[:len(markup)-len(rest)] + `\` + rest
		})
	}
	return text
}

func (f Format) block(kind blockKind, items []string) string {
	if f == HTML {
		tag := [...]string{paragraphBlock: "p", bulletBlock: "ul", numberedBlock: "ol", headingBlock: "h2"}[kind]
		if kind == bulletBlock || kind == numberedBlock {
			return "<" + tag + "><li>" + strings.Join(items, "</li><li>") + "</li></" + tag + ">"
		}
		return "<" + tag + ">" + strings.Join(items, " ") + "</" + tag + ">"
	}
	switch kind {
	case paragraphBlock:
		return strings.Join(items, " ")
	case headingBlock:
		return pick(f == Markdown, "## ", "") + items[0]
	}
	for i, item := range items {
		items[i] = pick(kind == bulletBlock, "- ", strconv.Itoa(i+1)+". ") + item
	}
	return strings.Join(items, "\n")
}
