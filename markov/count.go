package markov

// Counting is by sorting, not hashing. An n-gram is a pair of (n-1)-grams, its prefix and its
// suffix, that end at neighbouring positions of the text. For each length, one counting sort groups
// the prefixes by suffix, and a second pass turns the groups into each prefix's sorted children.
// Time and memory are linear in the text, and no step waits for the one before it to reach memory.

import (
	"context"
	"slices"
)

// A corpus is the text that waits to be counted: IDs, in blocks so that growth never copies it.
// A sequence is begin, its states and End. A lone n-gram is gap and its IDs.
type corpus struct {
	blocks []block
	length int
	limit  int // the length at which to compact, if above compactAt
}

// A block is a piece of a corpus. Each position adds its weight to the n-grams that end there.
type block struct {
	ids     []node
	weights []float64 // nil if all are 1
}

const (
	gap       = root // no n-gram crosses it
	blockSize = 1 << 16
)

// compactAt is the length of corpus, 256 MB of it, from which repeated n-grams are summed early, so
// that memory follows the number of distinct n-grams and not the length of the stream.
var compactAt = 1 << 26

// room returns a last block that has space for n more positions, and that has weights or not.
func (t *corpus) room(n int, weighted bool) *block {
	if last := len(t.blocks) - 1; last >= 0 {
		if b := &t.blocks[last]; len(b.ids)+n <= blockSize && (b.weights != nil) == weighted {
			return b
		}
	}
	// Once the text is long, a block gets all its space at once and leaves no garbage.
	var b block
	if last := len(t.blocks) - 1; last >= 0 && len(t.blocks[last].ids)+n > blockSize {
		b.ids = make([]node, 0, max(n, blockSize))
	}
	if weighted {
		b.weights = []float64{}
	}
	t.blocks = append(t.blocks, b)
	return &t.blocks[len(t.blocks)-1]
}

// addSequence appends a sequence, given its states.
func (t *corpus) addSequence(ids []node, weight float64) {
	n := len(ids) + 2
	b := t.room(n, weight != 1)
	b.ids = append(b.ids, node(begin))
	b.ids = append(b.ids, ids...)
	b.ids = append(b.ids, node(End))
	if weight != 1 {
		for range n {
			b.weights = append(b.weights, weight)
		}
	}
	t.length += n
}

// rename replaces each ID with what it becomes.
func (t *corpus) rename(renamed []ID) {
	for _, b := range t.blocks {
		for i, id := range b.ids {
			b.ids[i] = node(renamed[id])
		}
	}
}

// addGram appends one n-gram. Its prefixes come to exist, but gain no weight.
func (t *corpus) addGram(gram []ID, weight float64) {
	b := t.room(len(gram)+1, true)
	b.ids = append(b.ids, gap)
	for _, id := range gram {
		b.ids, b.weights = append(b.ids, node(id)), append(b.weights, 0)
	}
	b.weights = append(b.weights, weight)
	t.length += len(gram) + 1
}

// addTrie appends the counts of from, times weight, with each ID renamed. The
// longest n-grams and those that open a sequence are enough: the others are their suffixes.
func (t *corpus) addTrie(from *trie, weight float64, renamed []ID) {
	for length := 2; length <= from.order; length++ {
		for n, gram := range from.grams(length) {
			if from.count[n] > 0 && (length == from.order || gram[0] == begin) {
				for i, id := range gram {
					gram[i] = renamed[id]
				}
				t.addGram(gram, from.count[n]*weight)
			}
		}
	}
}

// compact replaces a long corpus with its distinct n-grams. It may be called only between sequences.
func (t *corpus) compact(ctx context.Context, order, ids int) error {
	if t.length < max(t.limit, compactAt) {
		return nil
	}
	counted, err := t.count(ctx, order, ids)
	if err != nil {
		return err
	}
	t.addTrie(counted, 1, identity(ids))
	t.limit = 2 * t.length
	return nil
}

// clone returns a corpus that count may use up.
func (t *corpus) clone() corpus {
	c := corpus{blocks: slices.Clone(t.blocks), length: t.length}
	for i := range c.blocks {
		c.blocks[i].ids = slices.Clone(c.blocks[i].ids)
		c.blocks[i].weights = slices.Clip(c.blocks[i].weights)
	}
	return c
}

// count returns the n-grams of the corpus, which it uses up.
func (t *corpus) count(ctx context.Context, order, ids int) (*trie, error) {
	c := counter{trie: newTrie(order, ids), blocks: t.blocks, grouped: make([]node, t.length)}
	if slices.ContainsFunc(t.blocks, func(b block) bool { return b.weights != nil }) {
		c.weights = make([]float64, t.length)
	}
	*t = corpus{}
	for length := 2; length <= order; length++ {
		passes := []func(){c.sizeGroups, c.group, c.sizeChildren, c.fillChildren, c.relabel}
		if length == order { // what the collector may have sooner lowers the peak of memory
			passes = []func(){c.sizeGroups, c.group, func() { c.blocks = nil }, c.sizeChildren, c.fillChildren}
		}
		c.lo, c.hi = c.openLevel()
		for _, pass := range passes {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			pass()
		}
	}
	for n := c.level[2]; n < c.level[3]; n++ {
		c.count[c.suffix[n]] += c.count[n]
	}
	return c.trie, nil
}

// A counter adds levels to a trie. Each position of its blocks holds the longest n-gram so far
// that ends there, or gap.
type counter struct {
	*trie
	blocks []block
	lo, hi node // the range of those n-grams

	cursor  []uint32  // by suffix: a place in its group
	grouped []node    // each position's prefix, grouped by suffix
	weights []float64 // parallel to grouped; nil if all are 1
}

// joins reports whether the n-grams at two neighbouring positions make a longer one.
func joins(prefix, suffix node) bool { return prefix != gap && suffix != gap && suffix != node(begin) }

func (c *counter) sizeGroups() {
	cursor, prefix := make([]uint32, c.hi+1), gap
	for _, b := range c.blocks {
		for _, suffix := range b.ids {
			if joins(prefix, suffix) {
				cursor[suffix+1]++
			}
			prefix = suffix
		}
	}
	for i := c.lo; i < c.hi; i++ {
		cursor[i+1] += cursor[i]
	}
	c.cursor = cursor
}

// group leaves each cursor at the end of its group.
func (c *counter) group() {
	cursor, grouped, prefix := c.cursor, c.grouped, gap
	for _, b := range c.blocks {
		for i, suffix := range b.ids {
			if joins(prefix, suffix) {
				at := cursor[suffix]
				cursor[suffix]++
				grouped[at] = prefix
				if b.weights != nil {
					c.weights[at] = b.weights[i]
				} else if c.weights != nil {
					c.weights[at] = 1
				}
			}
			prefix = suffix
		}
	}
}

// sizeChildren makes room for the new level, and points c.first just before each first child. Here
// and in fillChildren, c.last is borrowed for the latest suffix that each prefix has met.
func (c *counter) sizeChildren() {
	children, latest, start := c.first, c.last, uint32(0)
	for suffix := c.lo; suffix < c.hi; suffix++ {
		for _, prefix := range c.grouped[start:c.cursor[suffix]] {
			children[prefix] += oneIf(latest[prefix] != ID(suffix))
			latest[prefix] = ID(suffix)
		}
		start = c.cursor[suffix]
	}
	total := c.hi
	for h := c.lo; h < c.hi; h++ {
		total, children[h], latest[h] = total+children[h], total-1, 0
	}
	c.suffix, c.count = extended(c.suffix, total), extended(c.count, total)
}

// fillChildren counts the new n-grams, and replaces each grouped prefix with its n-gram.
func (c *counter) fillChildren() {
	child, latest, grouped, suffixes, count, at := c.first, c.last, c.grouped, c.suffix, c.count, uint32(0)
	for suffix := c.lo; suffix < c.hi; suffix++ {
		for end := c.cursor[suffix]; at < end; at++ {
			prefix := grouped[at]
			n := child[prefix] + oneIf(latest[prefix] != ID(suffix))
			child[prefix], latest[prefix], grouped[at], suffixes[n] = n, ID(suffix), n, suffix
			if c.weights == nil {
				count[n]++
			} else {
				count[n] += c.weights[at]
			}
		}
	}
	next := c.hi
	for h := c.lo; h < c.hi; h++ { // from each last child to each first
		next, c.first[h] = child[h]+1, next
	}
	c.closeLevel()
}

// relabel writes the new n-grams to their positions, by retracing group.
func (c *counter) relabel() {
	starts, prefix := append([]uint32{0}, c.cursor...), gap
	for _, b := range c.blocks {
		for i, suffix := range b.ids {
			b.ids[i] = gap
			if joins(prefix, suffix) {
				b.ids[i] = c.grouped[starts[suffix]]
				starts[suffix]++
			}
			prefix = suffix
		}
	}
}
