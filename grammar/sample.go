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
	derive  func(*draft, *rand.Rand)
}

// A draft is the working memory of one draw, and then its result.
type draft struct {
	rules derivation
	words []WordID

	symbols []symbol // still to be rewritten by a free draw, the leftmost last
	goals   []goal   // the same for a constrained draw
}

var drafts = sync.Pool{New: func() any { return new(draft) }}

// draw returns a draft that the caller must put back in the pool.
func (s *Sampler) draw(rng *rand.Rand) *draft {
	d := drafts.Get().(*draft)
	s.derive(d, rng)
	return d
}

// Tree draws a tree.
func (s *Sampler) Tree(rng *rand.Rand) *tree.Tree { return s.TreeInto(new(TreeBuffer), rng) }

// TreeInto draws a tree into buf, overwriting the tree that buf held.
func (s *Sampler) TreeInto(buf *TreeBuffer, rng *rand.Rand) *tree.Tree {
	d := s.draw(rng)
	defer drafts.Put(d)
	return s.grammar.tree(buf, d.rules)
}

// AppendWords draws a sentence and appends its words to dst.
func (s *Sampler) AppendWords(dst []string, rng *rand.Rand) []string {
	d := s.draw(rng)
	defer drafts.Put(d)
	dst = slices.Grow(dst, len(d.words))
	for _, w := range d.words {
		dst = append(dst, s.grammar.words[w])
	}
	return dst
}

// AppendWordIDs draws a sentence and appends the numbers of its words to dst.
func (s *Sampler) AppendWordIDs(dst []WordID, rng *rand.Rand) []WordID {
	d := s.draw(rng)
	defer drafts.Put(d)
	return append(dst, d.words...)
}

// AppendText draws a sentence and appends its words to dst, with a space between each two.
func (s *Sampler) AppendText(dst []byte, rng *rand.Rand) []byte {
	d := s.draw(rng)
	defer drafts.Put(d)
	for i, w := range d.words {
		if i > 0 {
			dst = append(dst, ' ')
		}
		dst = append(dst, s.grammar.words[w]...)
	}
	return dst
}
