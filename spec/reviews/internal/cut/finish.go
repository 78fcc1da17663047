package cut

import (
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/grammar"
	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/internal/english"
	"github.com/phraseloom/phraseloom/realize"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/inventory"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/privacy"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/trait"
)

// minPlain is how often a plain fragment must be seen, unless it is bound to its opinion word.
const minPlain = 3

func (d *draft) countPlain(bare *tree.Tree) {
	if d.plain == nil {
		d.plain = map[string]float64{}
	}
	if d.plain[bare.String()] += d.Weight; d.wordBound {
		d.plain[bare.String()]++
	}
}

// Finish drops the plain fragments that were seldom seen, and those bound to a noun which nothing
// judges, and so no spec is likely to name.
func (c *Cutter) Finish() {
	isCondition := func(child *tree.Tree) bool { return child.Label == "" }
	needsUnjudged := func(child *tree.Tree) bool {
		condition, _ := grammar.ParseCondition(child.Word)
		noun, ok := trait.Trait(condition.Trait).Noun()
		return ok && condition.Name != trait.Subject && c.Nouns[inventory.Key(noun)] == nil
	}
	c.Keep(func(f inventory.Fragment) bool {
		seen, isPlain := c.plain[tree.Phrase(f.Label, slices.DeleteFunc(slices.Clone(f.Children), isCondition)...).String()]
		return (!isPlain || seen >= minPlain) && !slices.ContainsFunc(f.Children, needsUnjudged)
	})
}

// AppendStretches appends the text of a review for the copy guard, cut wherever it has a word that no
// model may hold. So a saved guard cannot confirm a guess at one.
func (c *Cutter) AppendStretches(stretches []string, sentences []Sentence) []string {
	var tokens []string
	flush := func() {
		if len(tokens) > MaxCopy {
			stretches = append(stretches, realize.Detokenize(tokens))
		}
		tokens = tokens[:0]
	}
	for _, s := range sentences {
		for _, token := range s.Tokens {
			word := english.Fold(token.Text)
			if english.IsWord(word) && !c.Screen.Knows(word) && !privacy.IsShortNumber(word) {
				flush()
			} else {
				tokens = append(tokens, strings.Clone(token.Text))
			}
		}
	}
	flush()
	return stretches
}
