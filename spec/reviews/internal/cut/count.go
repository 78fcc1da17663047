package cut

import (
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/grammar/syntax"
	"github.com/phraseloom/phraseloom/realize/morph"
	"github.com/phraseloom/phraseloom/spec"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/inventory"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/trait"
)

// count records how a sentence uses its words, given the nouns that its review has judged so far.
func (s *sentence) count(judged map[*inventory.Noun]bool) {
	isWe := slices.ContainsFunc(s.leaves, func(leaf *syntax.Node) bool { return writers.Has(leaf.Word) })
	if isWe || slices.ContainsFunc(s.leaves, func(leaf *syntax.Node) bool { return leaf.Word == "i" }) {
		s.Writers.Add(isWe)
	}
	for _, leaf := range s.leaves {
		if leaf.Is("NN") && leaf.Before().Word == "this" && !leaf.After().Is("NN", "NNS") && !timeNouns.Has(leaf.Word) && s.Screen.Spelling(leaf) != "" {
			s.Products[s.Screen.Spelling(leaf)]++
		}
	}
	for _, m := range s.mentions {
		if m.noun == "" {
			continue
		}
		singular := m.noun
		if m.plural && morph.CountabilityOf(m.noun) != morph.PluralOnly {
			singular = morph.Lemma(m.noun, "NNS")
		}
		noun := s.Noun(singular)
		if !judged[noun] {
			judged[noun] = true
			noun.Reviews++
		}
		if m.isProduct && !m.plural {
			s.Products[strings.ToLower(m.noun)]++
		}
		s.countMention(m, noun)
	}
}

func (s *sentence) countMention(m *mention, noun *inventory.Noun) {
	noun.Plural.Add(m.plural)
	first := s.leaves[m.base.Start]
	noun.Definite.Add(first.Word == "the" || first.Word == "this" || first.Is("PRP$") || s.isSubjectOfTensedVerb(m))
	if len(m.claims) > 1 && m.hasOnePolarity() {
		noun.Doubles++
	}
	st := s.statementOf(m)
	if st.vp != nil {
		noun.Past.Add(st.vp.Head.Is("VBD"))
		s.Past.Add(st.vp.Head.Is("VBD"))
	}
	if m.claims[0].attributive && !m.plural && st.vp != nil && m.base.Start > st.start {
		if first.Word == "a" || first.Word == "an" || first.Is("JJ", "RB") {
			noun.Article.Add(first.Is("DT"))
		}
	}
	for _, c := range m.claims {
		if c.Lemma == "" {
			continue
		}
		use, polarity := noun.Use(c.Word), c.polarity
		if use.Count++; c.negator >= 0 {
			use.Negated, polarity = use.Negated+1, polarity.Opposite()
		}
		use.Vote(polarity, c.confidence)
		if c.sure && s.fitsItsClass(c, m, st) {
			use.Sure++
		}
		if c.As == spec.AsVerb && s.leaves[c.core.start].Is("VBD", "VBZ", "VBP") {
			use.Past.Add(c.tag == "VBD")
		}
	}
}

// fitsItsClass reports whether a claim is made as the generator would make it of a word that it knows
// only the class of.
func (s *sentence) fitsItsClass(c *claim, m *mention, st *statement) bool {
	after := s.leaves[c.core.end-1].After()
	isSubject, ends := st.subject == m.outer(), after.Is(".", ",", "CC", ":") || after.Word == ""
	switch c.class {
	case trait.Quality:
		return c.attributive && c.tag == "JJ" || isSubject && c.tag == "JJ" && !after.Is("NN", "NNS") && s.followsCopula(c)
	case trait.Behaviour:
		return isSubject && (ends || after.Is("IN") && c.core.end-c.core.start > 1)
	case trait.Verdict, trait.Substance:
		return isSubject && ends && s.followsCopula(c)
	}
	return true
}

func (s *sentence) followsCopula(c *claim) bool {
	return slices.ContainsFunc(s.clauses, func(clause syntax.Clause) bool {
		isPredicate := clause.Predicate != nil && spanOf(clause.Predicate).covers(c.core) && clause.Verb != nil && clause.Verb.Lemma == "be"
		return isPredicate || clause.Passive && c.core.has(clause.Verb.Start)
	})
}
