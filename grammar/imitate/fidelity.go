package imitate

import (
	"github.com/phraseloom/phraseloom/grammar"
)

// Fidelity is the dial that sets how closely the trees of new sentences follow the source's. The
// lowest settings give the newest wording, and [Phrases] the best grammar.
type Fidelity int

// The settings of the dial, from 1 to 6.
const (
	// FreeGrammar is the plain probabilistic grammar of the source's trees.
	FreeGrammar Fidelity = iota + 1

	// SplitGrammar is that grammar after two passes of rule splitting.
	SplitGrammar

	// HeadGrammar also splits each rule by its parent and its head word.
	HeadGrammar

	// PhrasesAndWords is like Phrases, and also replaces each content word with any that has the
	// same grammar.
	PhrasesAndWords

	// Phrases replaces whole phrases and single words with others that the source uses in the same
	// kind of place, beside the same governing word. It reads best, and is the default.
	Phrases

	// SameTrees keeps each tree of the source as it is, and replaces only its content words.
	SameTrees
)

// refinements holds the options of the settings that use the trees' own rules.
var refinements = map[Fidelity]grammar.Options{
	SplitGrammar: {Splits: 2},
	HeadGrammar:  {Parents: 1, HeadCount: 3, Splits: 2},
}

// usesKeys reports whether f goes by the keys of package syntax.
func (f Fidelity) usesKeys() bool { return f >= PhrasesAndWords }
