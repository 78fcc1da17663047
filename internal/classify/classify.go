// Package classify names the source of a list of words by multinomial naive Bayes. Tests and
// measurements use it to check that generated text keeps its source's style.
package classify

import (
	"math"
	"strings"

	"github.com/phraseloom/phraseloom/internal/english"
)

// smoothing is the count added to every word of every class.
const smoothing = 0.1

// A Classifier counts the words of each class. Its zero value has no classes.
type Classifier struct {
	classes    []*class
	vocabulary map[string]bool
}

type class struct {
	name   string
	counts map[string]int
	total  int
}

// Words returns the words of text, folded, so that typography is no clue.
func Words(text string) []string { return strings.Fields(english.Spell(text)) }

// Add counts words as an example of the named class.
func (c *Classifier) Add(name string, words []string) {
	if c.vocabulary == nil {
		c.vocabulary = map[string]bool{}
	}
	k := c.class(name)
	k.total += len(words)
	for _, word := range words {
		k.counts[word]++
		c.vocabulary[word] = true
	}
}

func (c *Classifier) class(name string) *class {
	for _, k := range c.classes {
		if k.name == name {
			return k
		}
	}
	k := &class{name: name, counts: map[string]int{}}
	c.classes = append(c.classes, k)
	return k
}

// Classify returns the class that makes words most likely, or "" if there is none. All classes
// are equally likely beforehand, words that no class has are ignored, and a tie goes to the class
// that was added first.
func (c *Classifier) Classify(words []string) string {
	best, bestScore := "", math.Inf(-1)
	for _, k := range c.classes {
		score, total := 0.0, float64(k.total)+smoothing*float64(len(c.vocabulary))
		for _, word := range words {
			if c.vocabulary[word] {
				score += math.Log((float64(k.counts[word]) + smoothing) / total)
			}
		}
		if score > bestScore {
			best, bestScore = k.name, score
		}
	}
	return best
}
