package markov

// Splitting text and numbering its words is most of the cost of training, so it is done in three
// tight passes over a chunk: find the words, eight bytes at a time; look each up where it most
// likely is, without a branch, so that cache misses overlap; and settle the few that remain.

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math/bits"
	"math/rand/v2"
	"slices"
	"unicode/utf8"
)

// A splitter turns text into IDs.
type splitter struct {
	text    []byte // a chunk, with room to read past its end
	held    int    // bytes at its start that the last chunk left: the beginning of a word
	line    int
	tokens  []token
	guesses []ID // by token: its ID, or zero

	pending []node // what is not yet on the tape, from a begin on
	closed  int    // how much of that is whole sequences

	short  []shortWord // open-addressed, at most half full
	shift  uint        // from a hash to a place in short
	seeds  [2]uint64   // so that no text collides by design; IDs do not depend on them
	long   map[string]ID
	arena  []byte // the words, in order of ID
	bounds []int  // where each starts in arena, and one more
}

// A shortWord holds a word of up to shortSize bytes, padded with zeros.
type shortWord struct {
	head uint64
	tail uint32
	id   ID
}

const shortSize = 12

// A token is a word, or a separator other than a space, which has length 0. Its head is zero
// unless it is a short word.
type token struct {
	head          uint64
	tail          uint32
	start, length uint16
}

// keyMasks holds, by length, the bits of a short word's head and tail.
var keyMasks = func() (masks [16]shortWord) {
	for n := 1; n <= shortSize; n++ {
		masks[n] = shortWord{head: 1<<(8*n) - 1, tail: 1<<(8*max(n-8, 0)) - 1}
	}
	return masks
}()

func newSplitter() *splitter {
	const sizeBits = 10
	return &splitter{
		text:    make([]byte, chunkSize+128),
		line:    1,
		pending: []node{node(begin)},
		short:   make([]shortWord, 1<<sizeBits),
		shift:   64 - sizeBits,
		seeds:   [2]uint64{rand.Uint64() | 1, rand.Uint64() | 1},
		long:    map[string]ID{},
		bounds:  make([]int, firstState+1),
	}
}

func (s *splitter) ids() int { return len(s.bounds) - 1 }

// states returns the words by ID. They share one allocation.
func (s *splitter) states() []string {
	all, states := string(s.arena), make([]string, s.ids())
	for id := range states {
		states[id] = all[s.bounds[id]:s.bounds[id+1]]
	}
	return states
}

// read splits what one call of r yields, and returns its size. After the last, the error is io.EOF.
func (s *splitter) read(r io.Reader) (int, error) {
	if s.held == chunkSize {
		return 0, fmt.Errorf("a word is longer than the limit of %d KiB", chunkSize>>10)
	}
	n, readErr := r.Read(s.text[s.held:chunkSize])
	size := s.held + n
	if errors.Is(readErr, io.EOF) {
		s.text[size] = '\n'
		size++
	}
	rest := s.scan(size)
	s.guess()
	if err := s.settle(); err != nil {
		return 0, err
	}
	s.held = copy(s.text, s.text[rest:size])
	return n, readErr
}

// separators returns a bit for each of 64 bytes, set if it is a space or a control character.
func separators(text *[64]byte) (mask uint64) {
	const ones, highs = 0x0101010101010101, 0x8080808080808080
	for i := 0; i < 64; i += 8 {
		x := binary.LittleEndian.Uint64(text[i:])
		low := ^((x | highs) - (' '+1)*ones) &^ x & highs
		mask = mask>>8 | low*0x0002040810204081&(0xFF<<56) // the product gathers the high bits
	}
	return mask
}

// scan finds the tokens in the first size bytes, and returns where the unfinished word starts.
func (s *splitter) scan(size int) int {
	text, start, n := s.text, 0, 0
	tokens := resized(s.tokens, size+1)
	for base := 0; base < size; base += 64 {
		mask := separators((*[64]byte)(text[base:]))
		if left := size - base; left < 64 {
			mask &= 1<<left - 1
		}
		for ; mask != 0; mask &= mask - 1 {
			end := base + bits.TrailingZeros64(mask)
			word, keep := (*[shortSize]byte)(text[start:]), &keyMasks[min(uint(end-start), 15)]
			tokens[n] = token{
				binary.LittleEndian.Uint64(word[:]) & keep.head, binary.LittleEndian.Uint32(word[8:]) & keep.tail,
				uint16(start), uint16(end - start),
			}
			n += int(oneIf(end > start))
			if text[end] != ' ' {
				tokens[n] = token{start: uint16(end)}
				n++
			}
			start = end + 1
		}
	}
	s.tokens = tokens[:n]
	return start
}

func (s *splitter) home(head uint64, tail uint32) uint64 {
	hi, lo := bits.Mul64(head^s.seeds[0], uint64(tail)^s.seeds[1])
	return (hi ^ lo) * 0x9E3779B97F4A7C15 >> (s.shift & 63)
}

func (s *splitter) guess() {
	guesses, short := resized(s.guesses, len(s.tokens)), s.short
	for i, t := range s.tokens {
		w := &short[s.home(t.head, t.tail)]
		guesses[i] = w.id & ID(-oneIf(w.head^t.head|uint64(w.tail^t.tail) == 0))
	}
	s.guesses = guesses
}

// settle appends the tokens to s.pending, and numbers the new words.
func (s *splitter) settle() (err error) {
	pending := s.pending
	for i, id := range s.guesses {
		if id == 0 {
			t := &s.tokens[i]
			if t.length == 0 {
				if pending, err = s.separate(pending, s.text[t.start]); err != nil {
					return err
				}
				continue
			}
			if id = s.intern(t); id == 0 {
				return errors.New("the text is not UTF-8")
			}
		}
		pending = append(pending, node(id))
	}
	s.pending = pending
	return nil
}

// separate acts on a control character: the end of a line ends a sequence that has begun.
func (s *splitter) separate(pending []node, c byte) ([]node, error) {
	switch c {
	case '\n':
		s.line++
		fallthrough
	case '\r':
		if len(pending) > s.closed+1 {
			pending = append(pending, node(End), node(begin))
			s.closed = len(pending) - 1
		}
	case '\t', '\v', '\f':
	default:
		return nil, fmt.Errorf("control character %q: this is not text", c)
	}
	return pending, nil
}

// flush moves the whole sequences to the tape.
func (s *splitter) flush(t *tape) {
	if s.closed > 0 {
		t.addBlock(block{ids: slices.Clone(s.pending[:s.closed])})
		s.pending, s.closed = append(s.pending[:0], s.pending[s.closed:]...), 0
	}
}

// intern returns the ID of a word, or zero if it is new and not UTF-8.
func (s *splitter) intern(t *token) ID {
	word := s.text[t.start:][:t.length]
	if t.head == 0 {
		id, ok := s.long[string(word)]
		if !ok {
			id = s.number(word)
			s.long[string(word)] = id
		}
		return id
	}
	w := s.find(t.head, t.tail)
	if w.id != 0 {
		return w.id
	}
	id := s.number(word)
	if *w = (shortWord{t.head, t.tail, id}); 2*s.ids() > len(s.short) {
		s.grow()
	}
	return id
}

// number gives a new word the next ID, or zero if it is not UTF-8.
func (s *splitter) number(word []byte) ID {
	if !utf8.Valid(word) {
		return 0
	}
	if len(s.bounds) == cap(s.bounds) { // append grows by less, and leaves more garbage
		s.arena, s.bounds = slices.Grow(s.arena, len(s.arena)+len(s.arena)/4), slices.Grow(s.bounds, len(s.bounds))
	}
	s.arena = append(s.arena, word...)
	s.bounds = append(s.bounds, len(s.arena))
	return ID(s.ids() - 1)
}

// find returns the place that holds a short word, or the free one in which it belongs.
func (s *splitter) find(head uint64, tail uint32) *shortWord {
	for i := s.home(head, tail); ; i = (i + 1) & uint64(len(s.short)-1) {
		if w := &s.short[i]; w.head == head && w.tail == tail || w.id == 0 {
			return w
		}
	}
}

func (s *splitter) grow() {
	old := s.short
	s.short, s.shift = make([]shortWord, 2*len(old)), s.shift-1
	for _, w := range old {
		if w.id != 0 {
			*s.find(w.head, w.tail) = w
		}
	}
}
