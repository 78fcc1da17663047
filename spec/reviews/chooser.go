package reviews

import "github.com/phraseloom/phraseloom/internal/weighted"

// A chooser makes a review's decisions, at random or by asking the caller.
//
// Its random stream is restarted for each topic, such as one feature's clause, from the review's
// key and the topic alone. So a change to one opinion leaves the rest of the text as it was, which
// is what makes stress pairs minimal.
type chooser struct {
	key, state uint64
	choose     func(n int) int // if set, it replaces the random stream
	plainness  float64

	used    uint64    // the marks of the patterns chosen so far
	weights []float64 // scratch
}

// A topic is something that has a random stream of its own.
type topic uint64

const (
	reviewTopic topic = iota
	orderTopic
	sceneTopic
	groupTopic
	nounTopic
	clauseTopic
	degreeTopic
	sentenceTopic
	stressTopic
	topics
)

// mix is the finalizer of SplitMix64 (Steele, Lea and Flood 2014).
func mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

func (c *chooser) turnTo(t topic, index int) {
	c.state = mix(c.key + uint64(index)*uint64(topics) + uint64(t))
}

func (c *chooser) bits() uint64 {
	c.state += 0x9e3779b97f4a7c15
	return mix(c.state)
}

func (c *chooser) fraction() float64 { return float64(c.bits()>>11) / (1 << 53) }

// index returns one of n equally likely indices.
func (c *chooser) index(n int) int {
	switch {
	case n == 1:
		return 0
	case c.choose != nil:
		return int(uint(c.choose(n)) % uint(n))
	}
	return int(c.fraction() * float64(n))
}

// chance reports true with probability p. False must be the simpler outcome.
func (c *chooser) chance(p float64) bool {
	if c.choose != nil && p > 0 && p < 1 {
		return c.index(2) == 1
	}
	return c.fraction() < p
}

// vary is chance for a flourish, which plainness makes rarer.
func (c *chooser) vary(p float64) bool { return c.chance(p * (1 - c.plainness)) }

// among returns an index in proportion to the weights, or -1 if none is positive.
func (c *chooser) among(weights []float64) int {
	plain := c.plainness > 0 && c.fraction() < c.plainness
	if c.choose == nil && !plain {
		return weighted.Pick(weights, c.fraction())
	}
	skip := 0
	if !plain {
		positive := 0
		for _, w := range weights {
			if w > 0 {
				positive++
			}
		}
		skip = c.index(max(positive, 1))
	}
	for i, w := range weights {
		if w > 0 {
			if skip--; skip < 0 {
				return i
			}
		}
	}
	return -1
}

// quickTries is how often pick draws from the whole menu before it sifts it.
const quickTries = 6

// pick draws, by weight, one of the menu's patterns that can stand where the conditions hold and
// repeats no notable word. It returns nil if there is none.
func (c *chooser) pick(m *menu, holds condition) *pattern {
	fits := func(p *pattern) bool { return p.needs&^holds == 0 && p.marks&c.used == 0 }
	if len(m.patterns) == 0 {
		return nil
	}
	if c.choose == nil && c.plainness == 0 {
		for range quickTries {
			if p := m.patterns[weighted.Draw(m.table, c.bits())]; fits(p) {
				c.used |= p.marks
				return p
			}
		}
	}
	c.weights = append(c.weights[:0], m.weights...)
	for i, p := range m.patterns {
		if !fits(p) {
			c.weights[i] = 0
		}
	}
	i := c.among(c.weights)
	if i < 0 {
		return nil
	}
	c.used |= m.patterns[i].marks
	return m.patterns[i]
}
