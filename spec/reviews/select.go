package reviews

import (
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/grammar"
	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/internal/english"
	"github.com/phraseloom/phraseloom/spec"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/inventory"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/trait"
)

// A selector picks the fragments that can serve one spec.
type selector struct {
	product  string
	subject  map[trait.Trait]bool // the product's traits
	possible map[trait.Trait]bool // those that some feature or opinion may have
	nouns    []string
	opinions map[string]bool // the spec's opinion words, which may stand only in slots

	picked []pick
}

// A pick is a fragment as the grammar will have it, with what decides its weight.
type pick struct {
	*tree.Tree
	count float64
	owned bool        // it is the corpus's, and not the embedded model's
	noun  trait.Trait // that it is bound to, or "" if it is free

	wordBound   bool // to an opinion word, or to those with no polarity of their own
	telling     bool // it has a word that a reader would notice
	attributive bool // it is a statement with an opinion before its noun

	ofProduct         bool // it suits only some products
	compares, negated bool
}

func newSelector(product string, features []feature) *selector {
	s := &selector{product: product, nouns: []string{product}}
	s.subject, s.possible, s.opinions = map[trait.Trait]bool{}, map[trait.Trait]bool{}, map[string]bool{}
	if product := english.Fold(product); product != "" {
		s.subject[trait.Product(product)], s.subject[trait.Kind(trait.ProductKind(product))] = true, true
	}
	for _, f := range features {
		s.possible[trait.Kind(f.kind)] = true
		for i, n := range f.nouns {
			s.possible[n.trait], s.nouns = f.nounWeights[i] > 0, append(s.nouns, n.text)
		}
		for _, q := range f.qualities {
			for _, w := range q.words {
				for _, t := range w.traits {
					s.possible[t] = true
				}
				for _, form := range w.forms {
					s.opinions[form] = !lightWords.Has(form)
				}
			}
		}
	}
	return s
}

// add picks from an inventory. If that names its product by another noun, the spec's takes its place.
func (s *selector) add(inv *inventory.Inventory, owned bool) {
	ownProduct := productOf(inv)
	for _, f := range inv.Fragments {
		if !s.allows(f.Tree) {
			continue
		}
		p := pick{Tree: &tree.Tree{Label: f.Label, Word: f.Word}, count: f.Count, owned: owned}
		for i, child := range f.Children {
			namesOwn := i > 0 && child.Word == ownProduct && f.Children[i-1].Word == "this" && ownProduct != ""
			if namesOwn || child.Word == trait.ProductWord {
				p.Children = append(p.Children, fixed(child.Label, s.product))
			} else {
				p.add(child)
			}
		}
		if trait.IsDefinite(f.Label) && !p.telling || p.attributive && p.noun == "" { // nor does a book "have a great read"
			p.Children = append(p.Children, trait.SeldomDefinite.Leaf(trait.Feature, 0, false))
		}
		s.picked = append(s.picked, p)
	}
}

func (s *selector) allows(fragment *tree.Tree) bool {
	return !s.opinions[fragment.Word] && !slices.ContainsFunc(fragment.Children, func(child *tree.Tree) bool {
		if child.Label != "" {
			return s.opinions[child.Word] && !strings.HasPrefix(child.Word, "{") || child.Word == trait.ProductWord && s.product == ""
		}
		c, _ := grammar.ParseCondition(child.Word)
		t := trait.Trait(c.Trait)
		if c.Name != trait.Subject {
			return !c.Not && !s.possible[t] && t.IsLexical()
		}
		// A product that is only called so may be any thing, as long as the phrase does not say which.
		noun, isNoun := t.Noun()
		mayBe := s.product == "product" && isNoun && trait.ProductKind(noun) == spec.Thing &&
			fragment.Label != trait.Scene && !slices.Contains(fragment.Words(), noun)
		return !s.subject[t] && !mayBe
	})
}

func (p *pick) add(child *tree.Tree) {
	c, isSpecial := grammar.ParseCondition(child.Word)
	t := trait.Trait(c.Trait)
	switch _, namesNoun := t.Noun(); {
	case c.Name == trait.Subject:
		p.ofProduct = true
		return
	case namesNoun:
		p.noun = t
	case t == trait.Form("JJR"), t == trait.Form("JJS"):
		p.compares = true
	case t == trait.Negated:
		p.negated = p.negated || !c.Not
	case t.NamesWord(), t == trait.Dependent:
		p.wordBound = true
	case trait.IsAttributed(child.Label):
		_, isSentence := trait.SentenceShape(p.Label)
		p.attributive = !isSentence
	case child.IsLeaf() && !isSpecial:
		p.telling = p.telling || !lightWords.Has(english.Fold(child.Word)) && english.IsWord(child.Word)
		child = fixed(child.Label, child.Word)
	}
	p.Children = append(p.Children, child)
}

// fixed returns a leaf whose label allows only its word, so that the chain leaves it alone.
func fixed(tag, word string) *tree.Tree { return tree.Leaf(tag+"^="+word, word) }

// countByNoun counts the picks with a label by the noun that they are bound to.
func (s *selector) countByNoun(label string) map[trait.Trait]float64 {
	counts := map[trait.Trait]float64{}
	for _, p := range s.picked {
		if p.Label == label {
			counts[p.noun]++
		}
	}
	return counts
}
