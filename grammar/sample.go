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

	text []byte // the words joined, if asked for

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
	d.text = s.grammar.spell(d.text, d.words)
	return append(dst, d.text[:max(len(d.text)-1, 0)]...)
}

// A spelling holds a word and a space, in a size that one instruction copies. Its last byte is their
// length, or 0 if they do not fit. With plain appends, a free draw of text takes 60% longer.
type spelling [spellingSize]byte

const spellingSize = 16

func (g *Grammar) newSpellings() []spelling {
	spellings := make([]spelling, len(g.words))
	for w, word := range g.words {
		if len(word)+1 < spellingSize {
			spellings[w][spellingSize-1] = byte(copy(spellings[w][:], word+" "))
		}
	}
	return spellings
}

// spell overwrites buf with the words, and a space after each.
func (g *Grammar) spell(buf []byte, words []WordID) []byte {
	spellings, text := g.spellings(), buf[:0]
	for _, w := range words {
		s, n := &spellings[w], len(text)
		if length := int(s[spellingSize-1]); length > 0 && cap(text)-n >= spellingSize {
			*(*spelling)(text[n : n+spellingSize]) = *s
			text = text[:n+length]
		} else {
			text = append(append(text, g.words[w]...), ' ')
		}
	}
	return text
}
