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

// LogProbIDs is [Chain.LogProb] for states that are already numbered.
// It adds the end by itself, so [End] has no place among them.
func (c *Chain[S]) LogProbIDs(sequence []ID) float64 {
	s := c.scorer()
	var buffer [64]position
	positions := append(buffer[:0], position{id: begin, ending: node(begin)})
	for _, id := range sequence {
		if id-firstState >= ID(s.ids()-firstState) {
			id = Unknown
		}
		positions = append(positions, position{id, node(id), s.prob[id]})
	}
	positions = append(positions, position{End, node(End), s.prob[End]})
	for length := 1; length < min(s.order, len(positions)); length++ {
		s.lengthen(positions[length-1:])
	}

	// The probability so far is product × e^sum, which spares most logarithms.
	const least = 1e-250 // times minProb, it is still a normal float64
	sum, product := 0.0, 1.0
	for _, p := range positions[1:] {
		if product *= clamp(float64(p.prob)); product < least {
			sum, product = sum+math.Log(product), 1
		}
	}
	return sum + math.Log(product)
}

// A position is a state of a sequence that is being scored, one length of n-gram after another.
type position struct {
	id     ID
	ending node    // the n-gram of the length so far that ends here, or root if there is none
	prob   float32 // given that much context
}

// lengthen gives each position but the first one more state of context. Unlike a series of steps,
// these lookups neither branch nor depend on one another, so they wait for memory together: that is
// several times as fast on a large chain.
func (s *scorer) lengthen(positions []position) {
	for i := len(positions) - 1; i > 0; i-- {
		p, h := &positions[i], positions[i-1].ending
		hash := hashOf(h, p.id, s.seed)
		e := s.place(hash)
		found, backedOff := -oneIf(e.hash == hash), math.Float32bits(p.prob*s.backoff[h])
		p.prob = math.Float32frombits(math.Float32bits(e.prob)&found | backedOff&^found)
		p.ending = e.next & found
	}
}

// AppendLogProbs appends the [Chain.LogProbIDs] of each sequence to dst.
func (c *Chain[S]) AppendLogProbs(dst []float64, sequences [][]ID) []float64 {
	for _, sequence := range sequences {
		dst = append(dst, c.LogProbIDs(sequence))
	}
	return dst
}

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
