package imitate

import (
	"cmp"
	"fmt"

	"github.com/phraseloom/phraseloom"
)

const (
	defaultMinWords, defaultMaxWords, defaultMaxCopy = 5, 25, 6

	// maxLength is longer than any readable sentence. Preparing a writer takes time in proportion
	// to its square.
	maxLength = 100

	// maxRequired is what package grammar allows; each further word triples the time to prepare.
	maxRequired = 6

	// maxCopyLimit is the longest run that markov's guard can watch.
	maxCopyLimit = 31
)

// ErrImpossible is the cause of an error when a model has no sentence that meets a request.
var ErrImpossible = phraseloom.ErrImpossible

// A Request says which sentences to write. Its zero value asks for 5 to 25 words.
//
// Throughout, a word is a run of letters and digits: a hyphen separates words and an apostrophe
// does not. Case and punctuation do not count.
type Request struct {
	// MinWords and MaxWords bound the length, up to 100. A bound that is zero takes its default,
	// or moves as far as the other requires.
	MinWords, MaxWords int

	// Require lists up to six words that each sentence must have. The text must use them.
	Require []string

	// MaxCopy is the most words in a row, up to 31, that a sentence may share with a source. Zero
	// means 6. Whatever it is, no sentence of a source is ever written.
	MaxCopy int

	// Fidelity sets the dial. Zero means [Phrases], or [PhrasesAndWords] where that would give too
	// few different sentences.
	Fidelity Fidelity

	// Score, if set, rates eight finished candidates for each sentence, and the highest is taken.
	// A score of -Inf refuses a candidate outright. If goroutines share the writer, they share Score.
	Score func(sentence string) float64
}

// withDefaults checks r and fills in its zero fields, but for Fidelity.
func (r Request) withDefaults() (Request, error) {
	switch {
	case min(r.MinWords, r.MaxWords) < 0:
		return r, fmt.Errorf("a length of %d words is outside the range of 1 to %d", min(r.MinWords, r.MaxWords), maxLength)
	case max(r.MinWords, r.MaxWords) > maxLength:
		return r, fmt.Errorf("a length of %d words is outside the range of 1 to %d", max(r.MinWords, r.MaxWords), maxLength)
	case r.MaxWords > 0 && r.MinWords > r.MaxWords:
		return r, fmt.Errorf("the least length, %d words, is more than the greatest, %d", r.MinWords, r.MaxWords)
	case r.MaxCopy < 0 || r.MaxCopy > maxCopyLimit:
		return r, fmt.Errorf("the longest copy is %d words; it must be from 1 to %d", r.MaxCopy, maxCopyLimit)
	case r.Fidelity < 0 || r.Fidelity > SameTrees:
		return r, fmt.Errorf("the fidelity is %d; it must be from %d to %d", r.Fidelity, FreeGrammar, SameTrees)
	case len(r.Require) > maxRequired:
		return r, fmt.Errorf("%d words are required; the limit is %d", len(r.Require), maxRequired)
	}
	r.MaxWords = cmp.Or(r.MaxWords, min(max(defaultMaxWords, r.MinWords+defaultMinWords), maxLength))
	r.MinWords = cmp.Or(r.MinWords, min(defaultMinWords, r.MaxWords))
	r.MaxCopy = cmp.Or(r.MaxCopy, defaultMaxCopy)
	return r, nil
}
