package imitate

import (
	"fmt"
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/grammar"
	"github.com/phraseloom/phraseloom/grammar/syntax"
	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/internal/english"
)

// A reach says how far from its own places in the source a required word may be put.
type reach int

const (
	ownPlaces reach = iota // where the grammar already has it
	sameKind               // in place of a word with the same grammar
	samePlace              // in place of a word with the same tag, beside the same tags
	sameTag                // in place of a word with the same tag
	anyNoun                // in place of a noun, as if it were mentioned and not used
)

// leastLikeness is what each reach beyond ownPlaces asks of the word that gives up its place.
var leastLikeness = [...]syntax.Likeness{sameKind: syntax.SameKind, samePlace: syntax.SamePlace, sameTag: syntax.SameTag, anyNoun: syntax.SameTag}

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
	spelled string // as english.Spell writes it
	uses    []*tree.Tree
}

func (m *Model) requirements(words []string) ([]requirement, error) {
	var required []requirement
	for _, word := range words {
		r := requirement{spelled: english.Spell(word)}
		if english.CountWords(word) == 0 {
			return nil, fmt.Errorf("the required word %q has no letter or digit", word)
		}
		for _, src := range m.sources() {
			r.uses = append(r.uses, src.text.Uses(word)...)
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

// useFor returns the index of the use that may stand under a tag with the given words, or -1.
func (r requirement) useFor(class grammar.WordClass, within reach) int {
	return slices.IndexFunc(r.uses, func(use *tree.Tree) bool {
		return within != ownPlaces && syntax.Compare(use.Label, class.Symbol) >= leastLikeness[within] ||
			within == anyNoun && class.Tag == "NN" ||
			class.Tag == use.Category() && slices.Contains(class.Words, use.Word)
	})
}

// standIn is the share of a tag's weight that goes to a required word. It is the same for every tag,
// so it cancels among the places for the word, and it is too small to bring the word up twice.
const standIn = 1e-6

// admit returns g with a rule for each required word under each tag within reach, and for each word
// the symbols that those rules lead to.
func admit(g *grammar.Grammar, required []requirement, within reach) (*grammar.Grammar, [][]grammar.Symbol, error) {
	if len(required) == 0 {
		return g, nil, nil
	}
	var rules []grammar.Rule
	var classes []grammar.WordClass
	for rule := range g.Rules() {
		if rules = append(rules, rule); !rule.Right[0].IsWord || rule.Right[0].Name == discard {
			continue
		}
		if len(classes) == 0 || classes[len(classes)-1].Symbol != rule.Left {
			tag, _, _ := strings.Cut(rule.Left, "^")
			classes = append(classes, grammar.WordClass{Symbol: rule.Left, Tag: tag})
		}
		class := &classes[len(classes)-1]
		class.Words, class.Weight = append(class.Words, rule.Right[0].Name), class.Weight+rule.Weight
	}
	symbols := make([][]grammar.Symbol, len(required))
	for i, r := range required {
		for u, use := range r.uses {
			name := fmt.Sprintf("%s^required%d.%d", use.Category(), i, u)
			symbols[i] = append(symbols[i], grammar.Nonterminal(name))
			rules = append(rules, grammar.Rule{Left: name, Right: []grammar.Symbol{grammar.Word(use.Word)}, Weight: 1})
		}
		for _, class := range classes {
			if u := r.useFor(class, within); u >= 0 {
				rules = append(rules, grammar.Rule{Left: class.Symbol, Right: symbols[i][u : u+1], Weight: standIn * class.Weight})
			}
		}
	}
	g, err := grammar.New(tree.Root, rules)
	return g, symbols, err
}
