package parse

import (
	"math"
	"slices"

	"github.com/phraseloom/phraseloom/internal/nn"
)

// The chart is a conditional random field over bracketings. A bracketing is any set of spans that
// do not cross, and its weight is e to the sum of their scores. The inside and outside passes give
// the probability of each span in O(n³) steps, with no binarization. For words i to j:
//
//	run[i,j]    = Σ any[i,k]·phrase[k+1,j]   two or more items side by side
//	phrase[i,j] = e^score[i,j]·run[i,j]      one item; for a single word, wordWeight
//	any[i,j]    = run[i,j] + phrase[i,j]
//
// The sums are kept as plain numbers, not logarithms. Each word multiplies a sum by at most
// e^(maxScore+1.4) and at least 1, so with wordWeight in the middle of that range, maxWords words
// stay between e^-670 and e^670, which a float64 holds.
const (
	maxWords   = 128
	maxScore   = 9
	minScore   = -25
	wordWeight = 0.0055
)

// A span is a run of words, ends included.
type span struct{ first, last int }

// A chart holds square tables with a cell for each span. Its memory is reused.
type chart struct {
	n                         int
	memory                    []float64
	odds, any, phrase         []float64
	anyOutside, phraseOutside []float64
}

// fill finds the probability of each span of n words, given its score.
func (c *chart) fill(scores nn.Matrix) {
	n := scores.Rows
	c.n, c.memory = n, slices.Grow(c.memory[:0], 5*n*n)[:5*n*n]
	clear(c.memory)
	for i, table := range []*[]float64{&c.odds, &c.any, &c.phrase, &c.anyOutside, &c.phraseOutside} {
		*table = c.memory[i*n*n:][:n*n]
	}
	c.inside(scores)
	c.outside()
}

// items returns, for each way to split a span, the cell of the left part and that of the right.
// The tables of phrases are transposed, so that both lists are contiguous.
func (c *chart) items(anyTable, phraseTable []float64, i, j int) (left, right []float64) {
	return anyTable[i*c.n+i:][:j-i], phraseTable[j*c.n+i+1:][:j-i]
}

func (c *chart) inside(scores nn.Matrix) {
	n := c.n
	for i := n - 1; i >= 0; i-- {
		c.any[i*n+i], c.phrase[i*n+i] = wordWeight, wordWeight
		for j := i + 1; j < n; j++ {
			left, right := c.items(c.any, c.phrase, i, j)
			var run float64
			for k := range left {
				run += left[k] * right[k]
			}
			odds := math.Exp(float64(min(max(scores.Row(i)[j], minScore), maxScore)))
			c.odds[i*n+j], c.phrase[j*n+i], c.any[i*n+j] = odds, odds*run, odds*run+run
		}
	}
}

// outside finds the derivative of the log of the total weight by each cell.
func (c *chart) outside() {
	n := c.n
	c.phraseOutside[(n-1)*n] = 1 / c.phrase[(n-1)*n]
	for i := range n {
		for j := n - 1; j > i; j-- {
			c.phraseOutside[j*n+i] += c.anyOutside[i*n+j]
			run := c.anyOutside[i*n+j] + c.odds[i*n+j]*c.phraseOutside[j*n+i]
			left, right := c.items(c.any, c.phrase, i, j)
			leftOutside, rightOutside := c.items(c.anyOutside, c.phraseOutside, i, j)
			for k := range left {
				leftOutside[k] += run * right[k]
				rightOutside[k] += run * left[k]
			}
		}
	}
}

// probability returns the probability that a span of two or more words is a phrase. That of the
// whole sentence is 1.
func (c *chart) probability(s span) float64 {
	return c.phrase[s.last*c.n+s.first] * c.phraseOutside[s.last*c.n+s.first]
}

// A guess is a span with its probability.
type guess struct {
	span
	probability float64
}

// appendLikely appends the spans that are more likely than not, parents first, and returns the
// expected number of spans too. Two spans that cross cannot both be so likely, so these form a
// tree: the one with the fewest expected errors.
func (c *chart) appendLikely(guesses []guess) (_ []guess, expected float64) {
	const likely = 0.5 + 1e-9 // beyond rounding errors
	for i := range c.n {
		for j := c.n - 1; j > i; j-- {
			p := c.probability(span{i, j})
			if expected += p; p > likely {
				guesses = append(guesses, guess{span{i, j}, p})
			}
		}
	}
	return guesses, expected
}
