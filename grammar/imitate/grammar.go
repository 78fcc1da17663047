package imitate

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/grammar"
	"github.com/phraseloom/phraseloom/grammar/syntax"
	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/markov"
)

// A style is what a model's sentences are drawn from, at one fidelity and one limit on copying.
type style struct {
	chain *markov.Chain[string]

	// Each source with whole sentences has a grammar, whose phrases and words come from all.
	grammars []*grammar.Grammar
	weights  []float64
}

type styleKey struct {
	fidelity Fidelity
	maxCopy  int
}

func (m *Model) style(ctx context.Context, key styleKey) (*style, error) {
	return m.styles.get(ctx, key, func() (*style, error) { return m.newStyle(ctx, key) })
}

func (m *Model) newStyle(ctx context.Context, key styleKey) (*style, error) {
	var words markov.Builder[string]
	for _, src := range m.vocabulary() {
		for sentence := range src.text.Sentences() {
			words.Add(sentence)
		}
	}
	chain, err := words.Build()
	if err != nil {
		return nil, errors.Join(ErrTooShort, err)
	}
	s := &style{chain: chain}
	sentences, parts, err := m.rules(ctx, key)
	if err != nil {
		return nil, err
	}
	for i, src := range m.syntax {
		if len(sentences[i]) == 0 {
			continue
		}
		rules := slices.Concat(sentences[i], parts)
		var g *grammar.Grammar
		if key.fidelity.usesKeys() && len(m.syntax) == 1 { // evening out a blend would undo its weights
			g, err = evenOut(ctx, rules)
		} else if rules, err = grammar.Trim(tree.Root, rules); err == nil {
			g, err = grammar.New(tree.Root, rules)
		}
		if err = errors.Join(err, ctx.Err()); err != nil {
			return nil, err
		}
		s.grammars, s.weights = append(s.grammars, g), append(s.weights, src.weight)
	}
	return s, nil
}

// rules returns the rules for each source's sentences, and those for the parts of all. A source's
// weight is divided among its sentences, so that length gives no advantage.
func (m *Model) rules(ctx context.Context, key styleKey) (sentences [][]grammar.Rule, parts []grammar.Rule, err error) {
	donors := m.words
	if len(donors) == 0 {
		donors = []share{{&source{}, 1}}
	}
	sentences = make([][]grammar.Rule, len(m.syntax))
	for i, src := range m.syntax {
		for _, donor := range donors {
			if err := ctx.Err(); err != nil {
				return nil, nil, err
			}
			g, err := src.induce(key, donor.text)
			if errors.Is(err, ErrImpossible) {
				continue
			} else if err != nil {
				return nil, nil, err
			}
			for rule := range g.Rules() {
				if rule.Weight *= src.weight * donor.weight / float64(len(src.trees)); rule.Left == tree.Root {
					sentences[i] = append(sentences[i], rule)
				} else {
					parts = append(parts, rule)
				}
			}
		}
	}
	return sentences, parts, nil
}

// induce returns the grammar of one source, with the words of donor if that is not nil.
func (s *source) induce(key styleKey, donor *syntax.Text) (*grammar.Grammar, error) {
	trees, options := s.trees, refinements[key.fidelity]
	if key.fidelity.usesKeys() {
		options.Annotator = syntax.Annotation{
			AnyWords: key.fidelity != Phrases, SameTrees: key.fidelity == SameTrees,
			MaxCopy: key.maxCopy, Donor: donor, Text: s.text,
		}
	} else {
		trees = slices.DeleteFunc(slices.Collect(s.text.Statements(donor)), hasPairs)
	}
	if len(trees) == 0 {
		return nil, ErrImpossible
	}
	return grammar.Induce(trees, options)
}

// hasPairs reports whether a tree has quotation marks, brackets or a contraction, whose halves a
// plain grammar could part.
func hasPairs(t *tree.Tree) bool {
	return slices.ContainsFunc(t.Leaves(), func(leaf *tree.Tree) bool {
		return leaf.Label != "PRP$" && (strings.ContainsAny(leaf.Word, `()'’"“”‘`+"`") || leaf.Word == "cannot")
	})
}
