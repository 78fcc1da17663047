package markov

import (
	"fmt"
	"iter"
	"math"
	"math/rand/v2"
	"strings"
)

// Sample draws a sequence. Each state follows its context with the frequency that was counted, so
// every n-gram of a sample was seen; a chain from [ReadARPA] follows its probabilities instead. A
// sequence that reaches 100,000 states is cut there.
func (c *Chain[S]) Sample(rng *rand.Rand) []S { return c.Continue(rng, nil) }

// Continue draws the rest of a sequence that opens with prefix, which the result leaves out. Any
// prefix will do: where its end was never seen, the chain backs off to the longest part that was.
func (c *Chain[S]) Continue(rng *rand.Rand, prefix []S) []S {
	h := node(begin)
	for _, state := range prefix {
		h = c.advance(h, c.ID(state))
	}
	w := c.walker()
	if w.spots[h].size == 0 {
		w = c.fullWalker()
	}
	var buffer [128]ID
	return c.statesOf(w.walk(buffer[:0], h, maxLength-1, rng))
}

// Samples yields the results of [Chain.Sample] without end.
func (c *Chain[S]) Samples(rng *rand.Rand) iter.Seq[[]S] {
	return func(yield func([]S) bool) {
		for more := true; more; {
			more = yield(c.Sample(rng))
		}
	}
}

// Sentences is [Chain.Samples] with each sequence's words joined by spaces.
func Sentences(c *Chain[string], rng *rand.Rand) iter.Seq[string] {
	return func(yield func(string) bool) {
		c.Samples(rng)(func(words []string) bool { return yield(strings.Join(words, " ")) })
	}
}

// minTemperature keeps the powers of probabilities within the range of a float64.
const minTemperature = 0.05

// WithTemperature returns a chain with the same counts that draws in proportion to each
// probability raised to the power 1/temperature. Below 1 it prefers the usual, and above 1 the
// rare. The lowest temperature is 0.05; the limit at zero is [Chain.Best] or [Chain.BestFill].
// Scores do not change.
func (c *Chain[S]) WithTemperature(temperature float64) (*Chain[S], error) {
	if err := c.check(); err != nil {
		return nil, err
	}
	if !validTemperature(temperature) {
		return nil, fmt.Errorf("temperature %v is not a finite number of at least %v", temperature, minTemperature)
	}
	tempered := *c
	tempered.model = c.at(temperature)
	return &tempered, nil
}

func validTemperature(t float64) bool { return t >= minTemperature && t <= math.MaxFloat64 }
