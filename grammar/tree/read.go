package tree

import (
	"bufio"
	"encoding/binary"
	"errors"
	"io"
	"iter"
	"math/bits"
	"strings"
	"unicode/utf8"

	"github.com/phraseloom/phraseloom/internal/textio"
)

// maxDepth bounds nesting, and with it the stack of any code that recurses over a tree. Treebanks
// stay under 100; this leaves room for a right-branching parse of 10,000 words.
const maxDepth = 50_000

// maxTreeSize bounds the text of one tree, so that a missing bracket cannot make a large file be
// held whole. A sentence takes some 20 bytes a word.
const maxTreeSize = 16 << 20

// sharedBlockSize is how many nodes [ReadAll] allocates at once: about a hundred sentences. With a
// block for each tree, it takes 20% longer.
const sharedBlockSize = 4096

// Read yields the trees of a file in Penn notation, in any layout. Labels stay as they are
// written, an unlabelled root has the label "", and words are unescaped. An error is the last item,
// and is a [*phraseloom.InputError].
func Read(r io.Reader) iter.Seq2[*Tree, error] { return read(r, 0) }

func read(r io.Reader, blockSize int) iter.Seq2[*Tree, error] {
	return func(yield func(*Tree, error) bool) {
		var cut cutter
		scanner := bufio.NewScanner(textio.NewReader(r))
		scanner.Buffer(make([]byte, 32<<10), maxTreeSize)
		scanner.Split(cut.split)
		p := parser{line: 1, blockSize: blockSize}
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
			yield(nil, textio.AtLine(p.line, err))
		}
	}
}

// ReadAll returns the trees that [Read] yields. Neighbouring trees share memory, so to keep only a
// few trees of a large file, use Read.
func ReadAll(r io.Reader) ([]*Tree, error) {
	var trees []*Tree
	for t, err := range read(r, sharedBlockSize) {
		if err != nil {
			return nil, err
		}
		trees = append(trees, t)
	}
	return trees, nil
}

// Parse reads a text that holds exactly one tree.
func Parse(text string) (*Tree, error) {
	if !utf8.ValidString(text) {
		var err error
		if text, err = textio.ReadAll(strings.NewReader(text)); err != nil {
			return nil, err
		}
	}
	p := parser{line: 1}
	t, err := p.parse(text, strings.Count(text, "("))
	if t == nil && err == nil {
		err = textio.AtLine(1, errors.New("no tree"))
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
		// Skip eight bytes at a time where the tree cannot end. Without that, reading takes 20% longer.
		for ; i+8 < len(data); i += 8 {
			eight := binary.LittleEndian.Uint64(data[i:])
			opens, closes := bits.OnesCount64(bytesEqual(eight, '(')), bits.OnesCount64(bytesEqual(eight, ')'))
			if closes >= depth {
				break
			}
			depth, opened = depth+opens-closes, opened+opens
		}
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

// The lowest and the highest bit of each of eight bytes.
const (
	lowBits  = 0x0101010101010101
	highBits = 0x8080808080808080
)

// bytesEqual sets the highest bit of each of the eight bytes that equals b, and no other bit.
func bytesEqual(eight uint64, b byte) uint64 {
	x := eight ^ lowBits*uint64(b)
	return ^((x&^highBits + ^uint64(highBits)) | x) & highBits
}
