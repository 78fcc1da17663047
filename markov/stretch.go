package markov

import (
	"math"
	"sync"
)

// A stretch scores a stream of sequences, each between begin and End, some hundreds of positions at
// a time. It looks up every length of n-gram at every position, since a branch to skip one would
// cost more, and its loops are short, so that many reads of memory are under way at once.
type stretch struct {
	ids     [stretchSize]ID
	endings [stretchSize]node // the n-gram of the length so far that ends here, or root
	probs   [stretchSize]float32
	hashes  [stretchSize]uint64
	pilots  [stretchSize]uint16
	places  [stretchSize]uint32
	found   [stretchSize]entry
	from, n int // the positions before from only repeat the context that the last stretch left

	scorer *scorer
	// The sequence so far has the probability product × e^sum, which spares most logarithms.
	sum, product float64
}

const stretchSize = 256 // so that a byte is a valid index

var stretches = sync.Pool{New: func() any { return new(stretch) }}

func (s *scorer) appendLogProbs(dst []float64, sequences [][]ID) []float64 {
	st := stretches.Get().(*stretch)
	st.scorer, st.from, st.n, st.sum, st.product = s, 0, 0, 0, 1
	states := ID(s.ids() - firstState)
	for _, ids := range sequences {
		dst = st.mark(dst, begin)
		for len(ids) > 0 {
			added := st.ids[st.n:][:copy(st.ids[st.n:], ids)]
			for i, id := range added {
				if oneIf(id != Unknown)&oneIf(id-firstState >= states) != 0 {
					added[i] = Unknown
				}
			}
			if ids, st.n = ids[len(added):], st.n+len(added); st.n == stretchSize {
				dst = st.flush(dst)
			}
		}
		dst = st.mark(dst, End)
	}
	dst = st.flush(dst)
	st.scorer = nil
	stretches.Put(st)
	return dst
}

func (st *stretch) mark(dst []float64, boundary ID) []float64 {
	st.ids[st.n] = boundary
	if st.n++; st.n == stretchSize {
		return st.flush(dst)
	}
	return dst
}

// flush scores the positions, and appends the score of each sequence that ends among them.
func (st *stretch) flush(dst []float64) []float64 {
	ids, unigrams, order := st.ids[:st.n], st.scorer.prob, st.scorer.order
	for i, id := range ids {
		st.endings[i], st.probs[i] = node(id), unigrams[id]
	}
	for length := 1; length < order; length++ {
		st.aim(length)
		st.lengthen(length)
	}
	for i := st.from; i < len(ids); {
		if i = st.multiply(i); i == len(ids) {
			break
		}
		if ids[i] != begin {
			st.sum, st.product = st.sum+math.Log(st.product*clamp(float64(st.probs[i]))), 1
		}
		if ids[i] == End {
			dst, st.sum = append(dst, st.sum), 0
		}
		i++
	}
	st.n = copy(ids, ids[max(st.n-order+1, 0):])
	st.from = st.n
	return dst
}

// aim prepares to look for the next longer n-gram at each position from the given one on, and backs
// off in case there is none.
func (st *stretch) aim(from int) {
	pilots, backoffs, seed := st.scorer.pilots, st.scorer.backoff, st.scorer.seed
	for i, n := from, st.n; i < n; i++ {
		at, h := uint8(i), st.endings[uint8(i-1)]
		hash := hashOf(h, st.ids[at], seed)
		st.hashes[at], st.pilots[at] = hash, pilots[scaled(hash, len(pilots))]
		st.probs[at] *= backoffs[h]
	}
}

// lengthen takes the n-grams that aim looked for, where they exist.
func (st *stretch) lengthen(from int) {
	entries := st.scorer.entries
	for i, n := from, st.n; i < n; i++ {
		st.places[uint8(i)] = uint32(steer(st.hashes[uint8(i)], st.pilots[uint8(i)], len(entries)))
	}
	for i, n := from, st.n; i < n; i++ {
		st.found[uint8(i)] = entries[st.places[uint8(i)]]
	}
	for i, n := from, st.n; i < n; i++ {
		at := uint8(i)
		e := &st.found[at]
		hit, backedOff := -oneIf(e.hash == st.hashes[at]), math.Float32bits(st.probs[at])
		st.probs[at] = math.Float32frombits(backedOff ^ (backedOff^math.Float32bits(e.prob))&hit)
		st.endings[at] = e.next & hit
	}
}

// multiply takes positions into the product, from i up to the first that needs more than that: a
// boundary, or one that is out of range or would put the product so.
func (st *stretch) multiply(i int) int {
	product := st.product
	for n := st.n; i < n; i++ {
		p := float64(st.probs[uint8(i)])
		if st.ids[uint8(i)]|1 == End || p < minProb || p > 1 || product < 1e-200 { // begin|1 is End too
			break
		}
		product *= p
	}
	st.product = product
	return i
}
