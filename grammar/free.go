package grammar

// A free draw spends its time waiting: on mispredicted branches, and on loads that each need the
// one before. So it runs in two loops, neither of which branches on what it draws. The first
// rewrites phrases, by steps of a fixed shape, down to a row of tags. The second draws a word for
// each tag; those draws are independent, so the processor overlaps them.
//
// Without one of the other tricks, BenchmarkGrammar/plain/text takes longer by this much: the array
// of leftmost phrases, 13%; a random stream that needs no call, 13%; the spellings of sample.go, 60%.

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/phraseloom/phraseloom/internal/weighted"
)

// Sampler returns the sampler that draws each tree with its probability under g, in constant time
// for each node.
//
// It cannot run away. Where the rule that it draws would take the tree past 50,000 nodes, it takes
// the rule that finishes soonest. That matters only if the expected length is huge or infinite (see
// [Grammar.Validate]); [Grammar.Constrain] is exact for such grammars too.
func (g *Grammar) Sampler() *Sampler { return g.sampler() }

// A freeSampler extends the grammar's symbols and rules with helpers, which have one rule each: a
// tag for each word that stands among other symbols, and a phrase for whatever of a right side does
// not fit in its step.
type freeSampler struct {
	grammar *Grammar
	tables  []aliasTable // by symbol
	steps   []step       // by rule
	words   []WordID     // by rule of a tag

	// leftmost holds each step's first phrase, or -1. The next draw waits for nothing else of a step,
	// so these lie close together, where they stay in the processor's cache.
	leftmost []symbol
}

// An aliasTable draws one of a symbol's rules, which are numbered from first on.
type aliasTable struct {
	cells []weighted.Cell
	first int
}

func (t *aliasTable) draw(random uint64) int { return t.first + weighted.Draw(t.cells, random) }

// A step is a right side in the form "some tags, then some phrases". A tag is a nonterminal whose
// every rule gives one word.
type step struct {
	tags                  [4]symbol
	phrases               [3]symbol // the leftmost last, as on the stack
	tagCount, phraseCount uint8
	growth                uint16 // how many more nodes its smallest tree has than its symbol's
}

func (g *Grammar) newSampler() *Sampler {
	f := &freeSampler{grammar: g, steps: make([]step, len(g.left)), words: make([]WordID, len(g.left))}
	c := stepCompiler{freeSampler: f, isTag: slices.Repeat([]bool{true}, len(g.names)), wordTags: map[symbol]symbol{}}
	cells := make([]weighted.Cell, 0, len(g.left))
	for n := range g.names {
		cells = weighted.Append(cells, g.probs[g.first[n]:g.first[n+1]])
		f.tables = append(f.tables, aliasTable{cells[g.first[n]:], int(g.first[n])})
	}
	for r, left := range g.left {
		c.isTag[left] = c.isTag[left] && left != startSymbol && g.isLexical(int32(r))
	}
	for r := range int32(len(g.left)) {
		left, right := g.left[r], g.rightOf(r)
		if c.isTag[left] {
			f.words[r] = WordID(^right[0])
			continue
		}
		s := c.step(right)
		s.growth = uint16(min(float64(g.nodesOf(r))+g.smallest.below(right)-g.smallest.cost[left], maxNodes))
		f.steps[r] = s
	}
	f.leftmost = slices.Repeat([]symbol{-1}, len(f.steps))
	for r, s := range f.steps {
		if s.phraseCount > 0 {
			f.leftmost[r] = s.phrases[s.phraseCount-1]
		}
	}
	return &Sampler{g, f}
}

type stepCompiler struct {
	*freeSampler
	isTag    []bool            // by nonterminal
	wordTags map[symbol]symbol // the helper for each word
}

func (c *stepCompiler) helper(s step, word WordID) symbol {
	c.tables = append(c.tables, aliasTable{weighted.Append(nil, []int{1}), len(c.steps)})
	c.steps, c.words = append(c.steps, s), append(c.words, word)
	return symbol(len(c.tables) - 1)
}

// step compiles a right side from its end, and hands what it has to a helper whenever that is full.
func (c *stepCompiler) step(right []symbol) step {
	var s step
	for _, child := range slices.Backward(right) {
		isTag := child < 0 || c.isTag[child]
		if int(s.tagCount) == len(s.tags) || !isTag && (s.tagCount > 0 || int(s.phraseCount) == len(s.phrases)) {
			s = step{phrases: [3]symbol{c.helper(s, 0)}, phraseCount: 1}
		}
		if !isTag {
			s.phrases[s.phraseCount] = child
			s.phraseCount++
			continue
		}
		if child < 0 {
			if _, ok := c.wordTags[child]; !ok {
				c.wordTags[child] = c.helper(step{}, WordID(^child))
			}
			child = c.wordTags[child]
		}
		copy(s.tags[1:], s.tags[:])
		s.tags[0] = child
		s.tagCount++
	}
	return s
}

// A stream is Wang Yi's wyrand generator, of four instructions. The caller's generator seeds one for
// each loop, which then makes no call through an interface.
type stream uint64

func (s stream) next() (stream, uint64) {
	s += 0xA0761D6478BD642F
	high, low := bits.Mul64(uint64(s), uint64(s)^0xE7037ED1A0B428DB)
	return s, high ^ low
}

func (f *freeSampler) derive(d *draft, rng *rand.Rand, withRules bool) {
	f.drawPhrases(d, stream(rng.Uint64()))
	f.drawWords(d, stream(rng.Uint64()))
	if withRules {
		f.listRules(d)
	}
}

// drawPhrases sets the draft's steps and tags.
func (f *freeSampler) drawPhrases(d *draft, source stream) {
	// The stack has a spare symbol at its bottom, and n is a copy of its top.
	steps, tags, stack := d.steps[:0], d.tags[:0], append(d.phrases[:0], startSymbol, startSymbol)
	room := maxNodes - int(f.grammar.smallest.cost[startSymbol])
	for n := symbol(startSymbol); len(stack) > 1; {
		var random uint64
		source, random = source.next()
		top := len(stack) - 1
		r := f.tables[n].draw(random)
		if int(f.steps[r].growth) > room {
			r = int(f.grammar.smallest.rule[n])
		}
		s, next := &f.steps[r], f.leftmost[r]
		n = next ^ (next^stack[top-1])&(next>>31) // next, or the phrase below if there is none
		room -= int(s.growth)
		steps = append(steps, int32(r))
		// Writing all and keeping some is faster than a loop of unpredictable length.
		tags = append(tags, s.tags[0], s.tags[1], s.tags[2], s.tags[3])[:len(tags)+int(s.tagCount)]
		stack = append(stack[:top], s.phrases[0], s.phrases[1], s.phrases[2])[:top+int(s.phraseCount)]
	}
	d.steps, d.tags, d.phrases = steps, tags, stack
}

// drawWords sets the draft's words, and replaces each of its tags with the rule that it took.
func (f *freeSampler) drawWords(d *draft, source stream) {
	tables, wordOf, tags := f.tables, f.words, d.tags
	words := slices.Grow(d.words[:0], len(tags))[:len(tags)]
	for i, tag := range tags {
		var random uint64
		source, random = source.next()
		r := tables[tag].draw(random)
		tags[i], words[i] = int32(r), wordOf[r]
	}
	d.words = words
}

// listRules sets the draft's rules from its steps and its tags' rules, without those of helpers.
func (f *freeSampler) listRules(d *draft) {
	rules, tags := d.rules[:0], d.tags
	for _, r := range d.steps {
		n := f.steps[r].tagCount
		rules, tags = append(append(rules, r), tags[:n]...), tags[n:]
	}
	d.rules = slices.DeleteFunc(rules, func(r int32) bool { return int(r) >= len(f.grammar.left) })
}
