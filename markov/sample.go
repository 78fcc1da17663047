package markov

import (
	"fmt"
	"iter"
	"math"
	"math/rand/v2"
	"slices"
)

// Sample draws a sequence. Each state follows its context with the frequency that was counted, so
// every n-gram of a sample was seen. A sequence that reaches 100,000 states is cut there.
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

// Samples yields independent sequences without end, from the distribution of [Chain.Sample] and
// several times as fast. It draws ahead of what it has yielded. The caller may keep the slices.
func (c *Chain[S]) Samples(rng *rand.Rand) iter.Seq[[]S] {
	return func(yield func([]S) bool) {
		for b := (batch{walker: c.walker()}); ; {
			b.next(rng)
			states := c.statesOf(b.ids)
			for i, end := range b.bounds[1:] {
				if !yield(states[b.bounds[i]:end:end]) {
					return
				}
			}
		}
	}
}

// Sentences is [Chain.Samples] with each sequence's words joined by spaces. It is the fastest way
// to text.
func Sentences(c *Chain[string], rng *rand.Rand) iter.Seq[string] {
	return func(yield func(string) bool) {
		j := joiner{words: c.states, spellings: c.spelling()}
		for b := (batch{walker: c.walker()}); ; {
			b.next(rng)
			text := j.join(b.ids)
			for i, end := range b.bounds[1:] {
				from, to := j.starts[b.bounds[i]], j.starts[end]
				if !yield(text[from:max(from, to-1)]) {
					return
				}
			}
		}
	}
}

// A spelling is a short word and a space, of a fixed size that is copied in one instruction. Its
// last byte is their length, or zero if they do not fit.
type spelling [16]byte

func spell(words []string) []spelling {
	spellings := make([]spelling, len(words))
	for id, word := range words {
		if s := &spellings[id]; len(word)+1 < len(s) {
			s[copy(s[:], word)], s[len(s)-1] = ' ', byte(len(word)+1)
		}
	}
	return spellings
}

// A joiner turns IDs into text.
type joiner struct {
	words     []string
	spellings []spelling
	text      []byte
	starts    []int // where each word starts in the text, and one more
}

// joinRun is how many words are joined at a time: few enough that their spellings stay in the
// first-level cache.
const joinRun = 256

// join returns the words, each followed by a space.
func (j *joiner) join(ids []ID) string {
	j.text, j.starts = j.text[:0], resized(j.starts, len(ids)+1)
	var room [joinRun]spelling
	for from := 0; from < len(ids); from += joinRun {
		run := ids[from:min(from+joinRun, len(ids))]
		fetched, spellings := room[:len(run)], j.spellings
		for i, id := range run { // a loop of its own, so that the loads overlap
			fetched[i] = spellings[id]
		}
		j.write(run, fetched, j.starts[from:])
	}
	j.starts[len(ids)] = len(j.text)
	return string(j.text)
}

// write appends words to the text, given their spellings, and notes where each starts.
func (j *joiner) write(ids []ID, spellings []spelling, starts []int) {
	text := j.text
	for i := 0; i < len(ids); i++ {
		text = slices.Grow(text, len(spelling{})*(len(ids)-i))
		copied, end := copyShort(text[:cap(text)], len(text), spellings[i:], starts[i:])
		if i, text = i+copied, text[:end]; i < len(ids) {
			starts[i], text = end, append(append(text, j.words[ids[i]]...), ' ')
		}
	}
	j.text = text
}

// copyShort writes spellings to text[at:], up to the first that did not fit, and returns their number
// and where they end. In a function of its own with no call, the loop keeps to registers.
//
//go:noinline
func copyShort(text []byte, at int, spellings []spelling, starts []int) (copied, end int) {
	starts = starts[:len(spellings)]
	for i := range spellings {
		s := &spellings[i]
		length := int(s[len(s)-1])
		if length == 0 {
			return i, at
		}
		*(*spelling)(text[at : at+len(s)]) = *s
		starts[i], at = at, at+length
	}
	return len(spellings), at
}

// minTemperature keeps the powers of probabilities within the range of a float64.
const minTemperature = 0.05

// WithTemperature returns a chain with the same counts that draws in proportion to each
// probability raised to the power 1/temperature. Below 1 it prefers the usual, and above 1 the
// rare. The lowest temperature is 0.05; the limit at zero is [Chain.Best] or [Chain.BestFill].
// Scores do not change.
func (c *Chain[S]) WithTemperature(temperature float64) (*Chain[S], error) {
	if !validTemperature(temperature) {
		return nil, fmt.Errorf("temperature %v is not a finite number of at least %v", temperature, minTemperature)
	}
	tempered := *c
	tempered.model = c.at(temperature)
	return &tempered, nil
}

func validTemperature(t float64) bool { return t >= minTemperature && t <= math.MaxFloat64 }
