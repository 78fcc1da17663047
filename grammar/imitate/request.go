package imitate

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/phraseloom/phraseloom/grammar"
	"github.com/phraseloom/phraseloom/grammar/imitate/internal/splice"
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
var ErrImpossible = errors.New("no sentence meets the request")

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

// A reach says how far from its own places in the source a required word may be put.
type reach int

const (
	ownPlaces reach = iota // where the grammar already has it
	sameKind               // in place of a word with the same grammar
	samePlace              // in place of a word with the same tag, beside the same tags
	sameTag                // in place of a word with the same tag
	anyNoun                // in place of a noun, as if it were mentioned and not used
)

// A way is one way to meet a request.
type way struct {
	fidelity Fidelity
	reach    reach
}

// ways returns the ways to try, those that read best first.
func (r Request) ways() []way {
	fidelities, reaches := []Fidelity{r.Fidelity}, [][]reach{{ownPlaces}}
	if r.Fidelity == 0 {
		fidelities = []Fidelity{Phrases, PhrasesAndWords}
	}
	if len(r.Require) > 0 {
		reaches = [][]reach{{ownPlaces, sameKind}, {samePlace, sameTag, anyNoun}}
	}
	var ways []way
	for _, group := range reaches {
		for _, fidelity := range fidelities {
			for _, reach := range group {
				ways = append(ways, way{fidelity, reach})
			}
		}
	}
	return ways
}

// A requirement is a word that each sentence must have.
type requirement struct {
	spelled string // as splice.Spell writes it
	uses    []*splice.Word
}

func (m *Model) requirements(words []string) ([]requirement, error) {
	var required []requirement
	for _, word := range words {
		r := requirement{spelled: splice.Spell(word)}
		if splice.CountWords(word) == 0 {
			return nil, fmt.Errorf("the required word %q has no letter or digit", word)
		}
		for _, src := range m.sources() {
			r.uses = append(r.uses, src.text.Uses(r.spelled)...)
		}
		if len(r.uses) == 0 {
			return nil, fmt.Errorf("%w: the text does not have the word %q", ErrImpossible, word)
		}
		if !slices.ContainsFunc(required, func(other requirement) bool { return other.spelled == r.spelled }) {
			required = append(required, r)
		}
	}
	return required, nil
}

// wordFor returns the form of the required word that may stand at a terminal, or nil.
func (r requirement) wordFor(t *splice.Terminal, within reach) *splice.Word {
	if len(t.Words) == 0 {
		return nil
	}
	usual := t.Words[0]
	fits := func(use *splice.Word) bool {
		switch {
		case within >= sameKind && use.Kind != "" && use.Kind == usual.Kind,
			within >= samePlace && use.Place == usual.Place,
			within >= sameTag && use.Shape == usual.Shape,
			within >= anyNoun && usual.Tag == "NN" && t.Length == splice.CountWords(use.Text):
			return true
		}
		return slices.ContainsFunc(t.Words, func(w *splice.Word) bool { return w.Text == use.Text && w.Tag == use.Tag })
	}
	if i := slices.IndexFunc(r.uses, fits); i >= 0 {
		return r.uses[i]
	}
	return nil
}

// A strand draws trees of one frame under a request's constraints.
type strand struct {
	splice.Frame
	sampler  *grammar.Sampler
	standIns [][]*splice.Word // for each requirement, by terminal: the word to put there, or nil
	indexOf  map[string]grammar.WordID
}

func newStrand(ctx context.Context, frame splice.Frame, r Request, required []requirement, within reach) (*strand, error) {
	names := frame.Grammar.Words()
	s := &strand{Frame: frame, indexOf: make(map[string]grammar.WordID, len(names))}
	for id, name := range names {
		s.indexOf[name] = grammar.WordID(id)
	}
	constraints := grammar.Constraints{
		MinLength: r.MinWords, MaxLength: r.MaxWords,
		Length: func(name string) int { return frame.Terminals[s.indexOf[name]].Length },
	}
	for _, need := range required {
		standIns := make([]*splice.Word, len(names))
		var places []grammar.Symbol
		for id, terminal := range frame.Terminals {
			if standIns[id] = need.wordFor(terminal, within); standIns[id] != nil {
				places = append(places, grammar.Word(names[id]))
			}
		}
		if len(places) == 0 {
			return nil, grammar.ErrImpossible
		}
		s.standIns, constraints.RequireFrom = append(s.standIns, standIns), append(constraints.RequireFrom, places)
	}
	var err error
	s.sampler, err = frame.Grammar.Constrain(ctx, constraints)
	return s, err
}
