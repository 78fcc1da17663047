package grammar

import (
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/phraseloom/phraseloom/grammar/tree"
)

// A Sampler draws sentences from a grammar. Goroutines may share it, each with its own *rand.Rand.
// From equal states of that generator, all of its methods draw the same sentence.
type Sampler struct {
	grammar *Grammar
	deriver deriver
}

// A deriver draws a sentence into a draft. It need not set the draft's rules unless asked to.
type deriver interface {
	derive(d *draft, rng *rand.Rand, withRules bool)
}

// A draft is the working memory of one draw, and then its result.
type draft struct {
	rules derivation
	words []WordID

	text []byte

	// For a free draw.
	phrases []symbol // still to be rewritten, the leftmost last
	steps   []int32  // the rules taken for phrases
	tags    []symbol // the tags that they gave, and then the rules taken for those

	goals []goal // for a constrained draw: still to be derived, the leftmost last
}

var drafts = sync.Pool{New: func() any { return new(draft) }}

// draw returns a draft that the caller must put back in the pool.
func (s *Sampler) draw(rng *rand.Rand, withRules bool) *draft {
	d := drafts.Get().(*draft)
	s.deriver.derive(d, rng, withRules)
	return d
}

// Tree draws a tree.
func (s *Sampler) Tree(rng *rand.Rand) *tree.Tree { return s.TreeInto(new(TreeBuffer), rng) }

// TreeInto draws a tree into buf, overwriting the tree that buf held.
func (s *Sampler) TreeInto(buf *TreeBuffer, rng *rand.Rand) *tree.Tree {
	d := s.draw(rng, true)
	defer drafts.Put(d)
	return s.grammar.tree(buf, d.rules)
}

// AppendWords draws a sentence and appends its words to dst.
func (s *Sampler) AppendWords(dst []string, rng *rand.Rand) []string {
	d := s.draw(rng, false)
	defer drafts.Put(d)
	dst = slices.Grow(dst, len(d.words))
	for _, w := range d.words {
		dst = append(dst, s.grammar.words[w])
	}
	return dst
}

// AppendWordIDs draws a sentence and appends the numbers of its words to dst.
func (s *Sampler) AppendWordIDs(dst []WordID, rng *rand.Rand) []WordID {
	d := s.draw(rng, false)
	defer drafts.Put(d)
	return append(dst, d.words...)
}

// AppendText draws a sentence and appends its words to dst, with a space between each two.
func (s *Sampler) AppendText(dst []byte, rng *rand.Rand) []byte {
	d := s.draw(rng, false)
	defer drafts.Put(d)
	d.text = s.grammar.spelling().appendAll(d.text[:0], d.words)
	return append(dst, d.text[:max(len(d.text)-1, 0)]...)
}

// shortWord is a size of word, with its space, that few exceed and that one instruction copies.
const shortWord = 16

// A spelling holds each word with a space after it.
type spelling struct {
	text   []byte  // with shortWord bytes to spare at its end
	starts []int32 // by word, and then the end of the last
}

func (g *Grammar) newSpelling() *spelling {
	s := &spelling{starts: []int32{0}}
	for _, word := range g.words {
		s.text = append(append(s.text, word...), ' ')
		s.starts = append(s.starts, int32(len(s.text)))
	}
	s.text = append(s.text, make([]byte, shortWord)...)
	return s
}

// appendAll may write to dst's spare capacity beyond what it appends.
func (s *spelling) appendAll(dst []byte, words []WordID) []byte {
	for _, w := range words {
		start, end, n := int(s.starts[w]), int(s.starts[w+1]), len(dst)
		if end-start > shortWord || cap(dst)-n < shortWord {
			dst = append(dst, s.text[start:end]...)
			continue
		}
		chunk := [shortWord]byte(s.text[start:])
		*(*[shortWord]byte)(dst[n : n+shortWord]) = chunk
		dst = dst[:n+end-start]
	}
	return dst
}
