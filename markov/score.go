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
	var buffer [1]float64
	return c.AppendLogProbs(buffer[:0], [][]ID{sequence})[0]
}

// AppendLogProbs appends the [Chain.LogProbIDs] of each sequence to dst. It is the fastest way to
// score, given more than a few sentences at a time.
func (c *Chain[S]) AppendLogProbs(dst []float64, sequences [][]ID) []float64 {
	return c.scorer().appendLogProbs(dst, sequences)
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
