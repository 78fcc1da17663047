package imitate

import (
	"github.com/phraseloom/phraseloom/grammar"
	"github.com/phraseloom/phraseloom/grammar/imitate/internal/splice"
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

var recipes = map[Fidelity]splice.Recipe{
	FreeGrammar:     {Treebank: &grammar.Options{}},
	SplitGrammar:    {Treebank: &grammar.Options{Splits: 2}},
	HeadGrammar:     {Treebank: &grammar.Options{Parents: 1, HeadCount: 3, Splits: 2}},
	PhrasesAndWords: {Phrases: true, AnyWords: true},
	Phrases:         {Phrases: true},
	SameTrees:       {AnyWords: true},
}
