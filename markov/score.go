package markov

import (
	"iter"
	"math"
)

// A History is what a chain remembers of a sequence so far: its longest ending that the chain
// knows. Equal histories score every continuation alike, so one can key a cache or a beam. The
// zero History knows nothing, and scores the next state by itself.
type History uint32

// Begin returns the history at the start of a sequence.
func (c *Chain[S]) Begin() History { return History(begin) }

// Step returns the natural logarithm of the smoothed probability that id comes next, and the
// history after it. The ID [End] scores the end of the sequence.
func (c *Chain[S]) Step(h History, id ID) (logProb float64, next History) {
	if node(h) >= c.contexts() {
		h = History(root)
	}
	p, to := c.scorer().step(node(h), c.known(id))
	return math.Log(p), History(to)
}

// LogProb returns the natural logarithm of the smoothed probability of a whole sequence, from its
// start to its end. It is always finite.
func (c *Chain[S]) LogProb(sequence []S) float64 {
	var buffer [64]ID
	return c.LogProbIDs(c.appendIDs(buffer[:0], sequence))
}

// LogProbIDs is [Chain.LogProb] for states that are already numbered. It is the fastest way to score.
func (c *Chain[S]) LogProbIDs(sequence []ID) float64 { return c.scorer().logProb(sequence) }

// Perplexity returns the perplexity of the sequences, for each state and each end of a sequence,
// and how many states were unknown. Those are left out of the figure, which would otherwise reward
// a small vocabulary. With no sequence, the perplexity is NaN.
func (c *Chain[S]) Perplexity(sequences iter.Seq[[]S]) (perplexity float64, unknown int) {
	var ids []ID
	sum, scored := 0.0, 0
	for sequence := range sequences {
		ids = append(c.appendIDs(ids[:0], sequence), End)
		h := c.Begin()
		for _, id := range ids {
			var logProb float64
			if logProb, h = c.Step(h, id); id == Unknown {
				unknown++
			} else {
				sum, scored = sum+logProb, scored+1
			}
		}
	}
	return math.Exp(-sum / float64(scored)), unknown
}

// A scorer finds n-grams by hashing. Each context has its own half-empty table, at twice the place
// of its children, so that a frequent context's n-grams lie together in the cache.
type scorer struct {
	*trie
	*estimate
	entries []entry
}

type entry struct {
	id   ID // zero if the entry is free
	prob float32
	next node // the context after the n-gram
}

func newScorer(t *trie, e *estimate) *scorer {
	s := &scorer{t, e, make([]entry, 2*(len(t.count)-t.ids()))}
	for h := root + 1; h < t.contexts(); h++ {
		table := s.table(h)
		for n := t.first[h]; n < t.first[h+1]; n++ {
			id := t.last[t.suffix[n]]
			*probe(table, id) = entry{id, e.prob[n], t.after(n)}
		}
	}
	return s
}

// table returns the hash table of a context other than the root.
func (s *scorer) table(h node) []entry {
	base := s.first[1]
	return s.entries[2*(s.first[h]-base) : 2*(s.first[h+1]-base)]
}

// home returns the place in a table at which the search for id starts.
func home(id ID, size int) int { return int(uint64(uint32(id)*0x9E3779B1) * uint64(size) >> 32) }

// probe returns the entry for id, or the free one in which it belongs. The table must not be empty.
func probe(table []entry, id ID) *entry {
	for i := home(id, len(table)); ; {
		if e := &table[i]; e.id == id || e.id == 0 {
			return e
		}
		if i++; i == len(table) {
			i = 0
		}
	}
}

// step returns the probability of id in context h, and the context after it.
func (s *scorer) step(h node, id ID) (float64, node) {
	p := 1.0
	for ; h != root; h = s.suffix[h] {
		if table := s.table(h); len(table) > 0 {
			if e := probe(table, id); e.id != 0 {
				return p * float64(e.prob), e.next
			}
		}
		p = max(p*float64(s.backoff[h]), minProb)
	}
	return p * float64(s.prob[id]), node(id)
}

// logProb multiplies probabilities, and takes a logarithm only when the product gets small.
func (s *scorer) logProb(ids []ID) float64 {
	sum, product, h := 0.0, 1.0, node(begin)
	for _, id := range ids {
		var p float64
		p, h = s.step(h, s.known(id))
		if product *= p; product < 1e-200 || product > 1 {
			sum, product = sum+math.Log(product), 1
		}
	}
	p, _ := s.step(h, End)
	return sum + math.Log(product*p)
}
