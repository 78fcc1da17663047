package markov

import (
	"iter"
	"slices"
)

// A node is the number of an n-gram in a trie.
type node = uint32

// root is the empty n-gram.
const root node = 0

// A trie holds n-grams in flat slices. Nodes are numbered by length, then by prefix, then by last
// ID, so a unigram's node is its ID and a node's children end where the next node's begin. Every
// prefix and every suffix of an n-gram is in the trie.
//
// An n-gram shorter than the order is a context: it can have children.
type trie struct {
	order int
	level []node // level[k] is the first k-gram; level[order+1] is the number of nodes

	first []node // by context, and one more: the first child
	last  []ID   // by context: its last ID

	suffix []node    // by node: the n-gram without its first ID
	count  []float64 // by node: how often it ended at a counted position
}

// newTrie returns a trie of unigrams, to which order-1 levels are still to be added.
func newTrie(order, ids int) *trie {
	return &trie{
		order:  order,
		level:  []node{root, 1, node(ids)},
		first:  []node{1},
		last:   []ID{0},
		suffix: make([]node, ids),
		count:  make([]float64, ids),
	}
}

// openLevel makes contexts of the longest n-grams so far, and returns their range. Their entries in
// t.first and t.last are zero. The caller sets t.first, adds their children and calls closeLevel.
func (t *trie) openLevel() (lo, hi node) {
	lo, hi = t.level[len(t.level)-2], t.level[len(t.level)-1]
	t.first, t.last = extended(t.first[:lo], hi+1), extended(t.last, hi)
	return lo, hi
}

func (t *trie) closeLevel() {
	lo, hi, total := t.level[len(t.level)-2], t.level[len(t.level)-1], node(len(t.suffix))
	for h := lo; h < hi; h++ {
		t.last[h] = t.lastID(h)
	}
	t.first[hi], t.level = total, append(t.level, total)
}

// ids returns the number of IDs, the reserved ones included.
func (t *trie) ids() int { return int(t.level[2]) }

// contexts returns the number of contexts, which are the first nodes.
func (t *trie) contexts() node { return node(len(t.last)) }

// known returns id, or Unknown if it is neither a state's nor End.
func (t *trie) known(id ID) ID {
	if id < End || node(id) >= t.level[2] {
		return Unknown
	}
	return id
}

// lastID returns the ID that an n-gram ends with.
func (t *trie) lastID(n node) ID {
	if n < t.level[2] {
		return ID(n)
	}
	return t.last[t.suffix[n]]
}

// after returns the context that a sequence is in once it ends with n.
func (t *trie) after(n node) node {
	if n < t.contexts() {
		return n
	}
	return t.suffix[n]
}

// child returns the n-gram that extends context h by id, in logarithmic time.
func (t *trie) child(h node, id ID) (node, bool) {
	if h == root {
		return node(id), true
	}
	// Siblings are sorted by suffix, because their suffixes are siblings too.
	lo := t.first[h]
	i, ok := slices.BinarySearchFunc(t.suffix[lo:t.first[h+1]], id, func(s node, id ID) int {
		return int(t.last[s]) - int(id)
	})
	return lo + node(i), ok
}

// advance returns the longest context that ends a sequence which was in h and went on with id.
func (t *trie) advance(h node, id ID) node {
	for ; ; h = t.suffix[h] {
		if n, ok := t.child(h, id); ok {
			return t.after(n)
		}
	}
}

// leadsOn reports whether anything was counted after context h.
func (t *trie) leadsOn(h node) bool {
	for _, count := range t.count[t.first[h]:t.first[h+1]] {
		if count > 0 {
			return true
		}
	}
	return false
}

// source returns the context whose children a walk draws from in h: h, unless it is a dead end.
func (t *trie) source(h node) node {
	for !t.leadsOn(h) {
		h = t.suffix[h]
	}
	return h
}

// grams yields the n-grams of one length in order of node. It reuses the slice.
func (t *trie) grams(length int) iter.Seq2[node, []ID] {
	return func(yield func(node, []ID) bool) {
		prefixes, gram := slices.Clone(t.level[:length+1]), make([]ID, length)
		for n := t.level[length]; n < t.level[length+1]; n++ {
			prefixes[length] = n
			for k := length; k > 0; k-- {
				gram[k-1] = t.lastID(prefixes[k])
				for t.first[prefixes[k-1]+1] <= prefixes[k] {
					prefixes[k-1]++
				}
			}
			if !yield(n, gram) {
				return
			}
		}
	}
}

// maxCount bounds a count, so that sums of counts are finite however chains are blended.
const maxCount = 1e100

// usable reports whether the unigrams, the last resort of any walk, can be drawn from.
func (t *trie) usable() bool {
	most := slices.Max(t.count[End:t.ids()])
	return most > 0 && most <= maxCount
}
