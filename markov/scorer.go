package markov

// N-grams are found by a perfect hash, after Pibiri and Trani, "PTHash" (2021). A key's hash names
// a small bucket, and each bucket has a pilot: a number, found by trial, that sends its keys to
// entries which no others use. So a search reads just one entry.

import (
	"math"
	"math/rand/v2"
	"slices"
)

// A scorer finds the n-grams longer than unigrams.
type scorer struct {
	*trie
	*estimate
	seed    uint64 // odd, and random so that no model collides by design; no result depends on it
	pilots  []uint16
	entries []entry
}

type entry struct {
	hash uint64 // of the n-gram; zero if the entry is free
	prob float32
	next node // the context after the n-gram
}

// hashOf is one to one, since the seed is odd, and so never zero.
func hashOf(h node, id ID, seed uint64) uint64 { return (uint64(h)<<32 | uint64(id)) * seed }

// newScorer makes buckets of three keys and leaves a fifth of the entries free, at which a bucket
// takes about fifteen trials.
func newScorer(t *trie, e *estimate) *scorer {
	n := len(t.count) - t.ids()
	s := &scorer{trie: t, estimate: e, pilots: make([]uint16, n/3+1), entries: make([]entry, n+n/4+16)}
	for found := false; !found; found = s.findPilots() {
		s.seed = rand.Uint64() | 1
	}
	for n, hash := range s.hashes {
		*s.place(hash) = entry{hash, e.prob[n], t.after(n)}
	}
	return s
}

func (s *scorer) hashes(yield func(node, uint64) bool) {
	for h := root + 1; h < s.contexts(); h++ {
		for n := s.first[h]; n < s.first[h+1]; n++ {
			if !yield(n, hashOf(h, s.lastID(n), s.seed)) {
				return
			}
		}
	}
}

func steer(hash uint64, pilot uint16, n int) uint64 {
	return scaled((hash^uint64(pilot)*0x9E3779B97F4A7C15)*0xBF58476D1CE4E5B9, n)
}

// place returns the one entry that can hold a hash.
func (s *scorer) place(hash uint64) *entry {
	return &s.entries[steer(hash, s.pilots[scaled(hash, len(s.pilots))], len(s.entries))]
}

// findPilots settles the buckets from the largest down. It fails only by very bad luck with the seed.
func (s *scorer) findPilots() bool {
	bounds := make([]uint32, len(s.pilots)+1)
	for _, hash := range s.hashes {
		bounds[scaled(hash, len(s.pilots))]++
	}
	largest := slices.Max(bounds)
	for b := range s.pilots {
		bounds[b+1] += bounds[b]
	}
	hashes := make([]uint64, bounds[len(s.pilots)])
	for _, hash := range s.hashes {
		bound := &bounds[scaled(hash, len(s.pilots))]
		*bound--
		hashes[*bound] = hash
	}
	taken := make([]bool, len(s.entries))
	for size := largest; size > 0; size-- {
		for b := range s.pilots {
			if bounds[b+1]-bounds[b] != size {
				continue
			}
			for s.pilots[b] = 0; !claim(taken, hashes[bounds[b]:bounds[b+1]], s.pilots[b]); s.pilots[b]++ {
				if s.pilots[b] == math.MaxUint16 {
					return false
				}
			}
		}
	}
	return true
}

// claim takes the entries to which a pilot sends the hashes, if all are free.
func claim(taken []bool, hashes []uint64, pilot uint16) bool {
	clashes := uint32(0)
	for _, hash := range hashes {
		clashes += oneIf(taken[steer(hash, pilot, len(taken))])
	}
	if clashes > 0 {
		return false
	}
	for i, hash := range hashes {
		at := steer(hash, pilot, len(taken))
		if taken[at] { // by another of the hashes
			for _, earlier := range hashes[:i] {
				taken[steer(earlier, pilot, len(taken))] = false
			}
			return false
		}
		taken[at] = true
	}
	return true
}

// find returns the entry of the n-gram that extends h by id, or nil.
func (s *scorer) find(h node, id ID) *entry {
	hash := hashOf(h, id, s.seed)
	if e := s.place(hash); e.hash == hash {
		return e
	}
	return nil
}

// clamp keeps a probability in range, whatever back-off weights have multiplied it.
func clamp(p float64) float64 {
	if p >= minProb && p <= 1 { // faster than min and max, which mind NaN
		return p
	}
	return min(max(p, minProb), 1)
}

// step returns the probability of id in context h, and the context after it.
func (s *scorer) step(h node, id ID) (float64, node) {
	p := 1.0
	for ; h != root; h = s.suffix[h] {
		if e := s.find(h, id); e != nil {
			return clamp(p * float64(e.prob)), e.next
		}
		p *= float64(s.backoff[h])
	}
	return clamp(p * float64(s.prob[id])), node(id)
}
