package tree

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/phraseloom/phraseloom/internal/textio"
)

// maxDepth bounds nesting, and with it the stack of any code that recurses over a tree. Treebanks
// stay under 100; this leaves room for a right-branching parse of 10,000 words.
const maxDepth = 50_000

// maxTreeSize bounds the text of one tree, so that a missing bracket cannot make a large file be
// held whole. A sentence takes some 20 bytes a word.
const maxTreeSize = 16 << 20

// Read yields the trees of a file in Penn notation, in any layout. Labels stay as they are
// written, an unlabelled root has the label "", and words are unescaped. An error, which names its
// line, is the last item.
func Read(r io.Reader) iter.Seq2[*Tree, error] {
	return func(yield func(*Tree, error) bool) {
		var cut cutter
		scanner := bufio.NewScanner(textio.NewReader(r))
		scanner.Buffer(make([]byte, 32<<10), maxTreeSize)
		scanner.Split(cut.split)
		p := parser{line: 1}
		for scanner.Scan() {
			if cut.unclosed && scanner.Err() != nil {
				break // the reader failed; the notation is not at fault
			}
			t, err := p.parse(scanner.Text(), cut.nodes)
			if t == nil && err == nil {
				continue
			}
			if !yield(t, err) || err != nil {
				return
			}
		}
		if err := scanner.Err(); err != nil {
			yield(nil, fmt.Errorf("line %d: %w", p.line, err))
		}
	}
}

// ReadAll returns the trees that [Read] yields.
func ReadAll(r io.Reader) ([]*Tree, error) {
	var trees []*Tree
	for t, err := range Read(r) {
		if err != nil {
			return nil, err
		}
		trees = append(trees, t)
	}
	return trees, nil
}

// Parse reads a text that holds exactly one tree.
func Parse(text string) (*Tree, error) {
	p := parser{line: 1}
	t, err := p.parse(text, strings.Count(text, "("))
	if t == nil && err == nil {
		err = errors.New("line 1: no tree")
	}
	return t, err
}

// A cutter cuts a stream after each bracket that closes a tree, and counts the tree's nodes so
// that the parser can allocate them at once. It leaves every fault for the parser to name.
type cutter struct {
	scanned, depth, opened int // progress through the pending piece

	nodes    int  // of the last piece
	unclosed bool // whether the last piece ended for want of input or room
}

func (c *cutter) split(data []byte, atEOF bool) (advance int, piece []byte, err error) {
	depth, opened := c.depth, c.opened
	for i := c.scanned; i < len(data); i++ {
		if b := data[i]; b == '(' {
			depth++
			opened++
		} else if b == ')' {
			if depth--; depth <= 0 {
				*c = cutter{nodes: opened}
				return i + 1, data[:i+1], nil
			}
		}
	}
	if len(data) >= maxTreeSize || atEOF && len(data) > 0 {
		*c = cutter{nodes: opened, unclosed: true}
		return len(data), data, nil
	}
	c.scanned, c.depth, c.opened = len(data), depth, opened
	return 0, nil, nil
}

// A parser turns texts that hold at most one tree into trees, and counts their lines.
type parser struct {
	line int // of text[0]
	text string
	open []opener // the nodes whose closing bracket is still to come
	done []*Tree  // their finished children
}

type opener struct {
	node     *Tree
	offset   int // of its bracket
	children int // where its children start in done
}

// isPlain holds the bytes that are part of a label or word and need no further look.
var isPlain = func() (plain [256]bool) {
	for b := '!'; b <= '~'; b++ {
		plain[b] = b != '(' && b != ')' && b != '-'
	}
	return plain
}()

// parse returns the tree in text, which has the given number of opening brackets, or nil if text is
// blank. The tree's strings share text, and its nodes share one allocation.
func (p *parser) parse(text string, brackets int) (*Tree, error) {
	p.text = text
	if len(text) >= maxTreeSize {
		return nil, p.errorAt(max(strings.IndexByte(text, '('), 0), "no tree ends within the limit of %d MiB; is a bracket missing?", maxTreeSize>>20)
	}
	nodes, links := make([]Tree, brackets), make([]*Tree, brackets)
	open, done := p.open[:0], p.done[:0]
	for i := 0; i < len(text); {
		switch text[i] {
		case ' ', '\n', '\t', '\r':
			i++
		case '(':
			switch {
			case len(open) == maxDepth:
				return nil, p.errorAt(i, "nested deeper than the limit of %d; is a bracket missing?", maxDepth)
			case len(open) == 0 && len(done) > 0:
				return nil, p.errorAt(i, "more than one tree")
			case len(open) > 0 && open[len(open)-1].node.IsLeaf():
				return nil, p.errorAt(i, "a bracket after the word %.40q, which should end its leaf", open[len(open)-1].node.Word)
			}
			open = append(open, opener{&nodes[0], i, len(done)})
			nodes = nodes[1:]
			i++
		case ')':
			if len(open) == 0 {
				return nil, p.errorAt(i, "a closing bracket too many")
			}
			top := open[len(open)-1]
			if n := copy(links, done[top.children:]); n > 0 {
				top.node.Children, links = links[:n:n], links[n:]
			} else if top.node.Label == "" && top.node.Word == "" {
				return nil, p.errorAt(i, "empty brackets")
			}
			open, done = open[:len(open)-1], append(done[:top.children], top.node)
			i++
		default:
			end, hyphens, err := p.token(i)
			if err != nil {
				return nil, err
			}
			if end == i { // white space outside ASCII
				_, size := utf8.DecodeRuneInString(text[i:])
				i += size
				continue
			}
			token := text[i:end]
			if len(open) == 0 {
				return nil, p.errorAt(i, "%.40q is outside any tree", token)
			}
			switch top := &open[len(open)-1]; {
			case top.node.IsLeaf() || len(done) > top.children:
				return nil, p.errorAt(i, "the word %.40q has no tag of its own, inside the %.40q opened on line %d", token, top.node.Label, p.lineAt(top.offset))
			case top.node.Label == "" && (i == top.offset+1 || !strings.HasPrefix(text[end:], ")")):
				if top.node.Label = token; hyphens > 1 {
					top.node.Label = unescape(token, nil)
				}
			default:
				if top.node.Word = token; hyphens > 1 {
					top.node.Word = Unescape(token)
				}
			}
			i = end
		}
	}
	if len(open) > 0 {
		return nil, p.errorAt(open[0].offset, "the tree that opens here is never closed")
	}
	p.line, p.open, p.done = p.lineAt(len(text)), open, done
	if len(done) == 0 {
		return nil, nil
	}
	return done[0], nil
}

// token finds the end of the label or word that starts at i, and counts its hyphens.
func (p *parser) token(i int) (end, hyphens int, err error) {
	text := p.text
	for i < len(text) {
		switch b := text[i]; {
		case isPlain[b]:
			i++
		case b == ' ' || b == ')' || b == '(':
			return i, hyphens, nil
		case b == '-':
			hyphens++
			i++
		default:
			r, size := utf8.DecodeRuneInString(text[i:])
			switch {
			case isSpace(r):
				return i, hyphens, nil
			case r == utf8.RuneError && size == 1, unicode.IsControl(r):
				return 0, 0, p.errorAt(i, "byte %#02x: the input is not UTF-8 text", b)
			}
			i += size
		}
	}
	return i, hyphens, nil
}

func (p *parser) lineAt(offset int) int { return p.line + strings.Count(p.text[:offset], "\n") }

func (p *parser) errorAt(offset int, format string, args ...any) error {
	return fmt.Errorf("line %d: %s", p.lineAt(offset), fmt.Sprintf(format, args...))
}
