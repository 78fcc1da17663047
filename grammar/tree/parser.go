package tree

import (
	"encoding/binary"
	"fmt"
	"math/bits"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/phraseloom/phraseloom"
)

// A parser turns texts that hold at most one tree into trees, and counts their lines. Its methods
// take and return offsets into text; after a fault they return the end of the text.
type parser struct {
	line int // of text[0]
	text string
	err  error

	blockSize int // how many nodes several trees may share an allocation of; 0 gives each its own

	// Counts and indices stand in for pointers, whose every write the garbage collector has to see.
	nodes                []Tree
	links                []*Tree // room for all lists of children
	usedNodes, usedLinks int
	children             []int // the children so far of every open phrase
}

// parse returns the tree in text, which has the given number of opening brackets, or nil if text is
// blank. The tree's strings share text, and its nodes share one allocation.
func (p *parser) parse(text string, brackets int) (*Tree, error) {
	p.text = text
	if len(text) >= maxTreeSize {
		p.fail(max(strings.IndexByte(text, '('), 0), "no tree ends within the limit of %d MiB; is a bracket missing?", maxTreeSize>>20)
		return nil, p.err
	}
	var root *Tree
	i := p.skipSpace(0)
	if start := i; p.at(i) == '(' {
		p.reserve(brackets)
		root = &p.nodes[p.usedNodes]
		if i = p.node(i, 1); i > len(text) {
			p.fail(start, "the tree that opens here is never closed")
		}
		i = p.skipSpace(i)
	}
	switch {
	case i >= len(text):
	case text[i] == '(':
		p.fail(i, "more than one tree")
	case text[i] == ')':
		p.fail(i, "a closing bracket too many")
	default:
		token, _ := p.token(i, asLabel)
		p.fail(i, "%.40q is outside any tree", token)
	}
	if p.err != nil {
		return nil, p.err
	}
	p.line = p.lineAt(len(text))
	return root, nil
}

// reserve makes room for a tree of so many nodes. Blocks start small, for the sake of small files.
func (p *parser) reserve(nodes int) {
	if p.usedNodes+nodes > len(p.nodes) {
		size := max(nodes, min(2*len(p.nodes), p.blockSize))
		p.nodes, p.links = make([]Tree, size), make([]*Tree, size-1)
		p.usedNodes, p.usedLinks = 0, 0
	}
}

// node reads the node that opens at start, and returns the offset after its closing bracket. That is
// past the end of the text if there is no such bracket.
func (p *parser) node(start, depth int) int {
	if depth > maxDepth {
		return p.fail(start, "nested deeper than the limit of %d; is a bracket missing?", maxDepth)
	}
	t, i := &p.nodes[p.usedNodes], 0
	p.usedNodes++
	t.Label, i = p.token(start+1, asLabel)
	if p.at(i) != '(' {
		if i = p.word(t, i); p.at(i) == ')' {
			if t.Label == "" && t.Word == "" {
				return p.fail(i, "empty brackets")
			}
			return i + 1
		}
	}
	first := len(p.children)
	for p.at(i) == '(' && !t.IsLeaf() {
		p.children = append(p.children, p.usedNodes)
		if i = p.node(i, depth+1); p.at(i) == ')' {
			break
		}
		if i+1 < len(p.text) && p.text[i:i+2] == " (" {
			i++
		} else {
			i = p.skipSpace(i)
		}
	}
	if p.at(i) != ')' {
		return p.unexpected(t, start, i)
	}
	end := p.usedLinks + len(p.children) - first
	t.Children, p.usedLinks = p.links[p.usedLinks:end:end], end
	for j, child := range p.children[first:] {
		t.Children[j] = &p.nodes[child]
	}
	p.children = p.children[:first]
	return i + 1
}

// word reads what follows t's label, if that is not a child.
func (p *parser) word(t *Tree, start int) (i int) {
	if t.Label == "" {
		if label, next := p.token(start, asLabel); p.at(next) != ')' { // a space stood before it
			t.Label, start = label, next
		}
	}
	t.Word, i = p.token(start, asWord)
	return i
}

// unexpected names what stands at i in place of t's closing bracket.
func (p *parser) unexpected(t *Tree, start, i int) int {
	if i >= len(p.text) {
		return len(p.text) + 1
	}
	if p.text[i] == '(' {
		return p.fail(i, "a bracket after the word %.40q, which should end its leaf", t.Word)
	}
	token, _ := p.token(i, asLabel)
	return p.fail(i, "the word %.40q has no tag of its own, inside the %.40q opened on line %d", token, t.Label, p.lineAt(start))
}

// token returns the label or word at start, unescaped, and the offset after any space that follows.
// Most are plain ASCII, so it looks at eight bytes at once, without which reading takes 30% longer.
func (p *parser) token(start int, kind tokenKind) (string, int) {
	text, escapes := p.text, 0 // two hyphens may be an escape, and so may one backslash
	for i := start; i+10 <= len(text); i += 8 {
		eight := binary.LittleEndian.Uint64([]byte(text[i : i+8]))
		// Each term is exact up to its first hit: bytes under "!", over "~", and either bracket.
		stops := ((eight - lowBits*'!') | (eight + lowBits) | eight | (((eight | lowBits) ^ lowBits*')') - lowBits)) & highBits
		backslashes := bytesEqual(eight, '\\')
		escapes += bits.OnesCount64((bytesEqual(eight, '-') | backslashes | backslashes>>1) & (stops - 1) &^ stops)
		if stops == 0 {
			continue
		}
		end := i + bits.TrailingZeros64(stops)/8
		if escapes < 2 && text[end] == ')' {
			return text[start:end], end
		}
		if escapes < 2 && text[end] == ' ' && text[end+1]-'!' <= '~'-'!' {
			return text[start:end], end + 1
		}
		break
	}
	end := p.tokenEnd(start, kind)
	return unescape(text[start:end], kind), p.skipSpace(end)
}

func (p *parser) tokenEnd(i int, kind tokenKind) int {
	for i < len(p.text) {
		b := p.text[i]
		if b == '(' || b == ')' || b == ' ' {
			break
		}
		if b > ' ' && b <= '~' {
			i++
			continue
		}
		r, size := utf8.DecodeRuneInString(p.text[i:])
		if isSpace(r) && (r != noBreakSpace || kind != asWord || !continuesWord(p.text[i+size:])) {
			break
		}
		if unicode.IsControl(r) {
			return p.fail(i, "the control character %U is not text", r)
		}
		i += size
	}
	return i
}

// CoreNLP keeps a no-break space inside a word, as in "3 1/2". Elsewhere it is white space.
const noBreakSpace = '\u00A0'

func continuesWord(rest string) bool {
	r, size := utf8.DecodeRuneInString(rest)
	return size > 0 && r != '(' && r != ')' && !isSpace(r)
}

func (p *parser) skipSpace(i int) int {
	for i < len(p.text) {
		if b := p.text[i]; b == ' ' || b == '\n' || b == '\t' {
			i++
		} else if r, size := utf8.DecodeRuneInString(p.text[i:]); b != '(' && isSpace(r) {
			i += size
		} else {
			break
		}
	}
	return i
}

// at returns the byte at i, or 0 past the end.
func (p *parser) at(i int) byte {
	if uint(i) < uint(len(p.text)) {
		return p.text[i]
	}
	return 0
}

func (p *parser) lineAt(offset int) int { return p.line + strings.Count(p.text[:offset], "\n") }

// fail records the first fault.
func (p *parser) fail(offset int, format string, args ...any) int {
	if p.err == nil {
		p.err = &phraseloom.InputError{Line: p.lineAt(offset), Err: fmt.Errorf(format, args...)}
	}
	return len(p.text)
}
