package cut

import (
	"slices"

	"github.com/phraseloom/phraseloom/grammar/syntax"
	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/spec"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/trait"
)

// Each function here keeps one kind of phrase of a mention, if its own words allow that. It returns
// the open place that stands for the phrase either way, or false if the mention has no such phrase.

// nounPhrase keeps a definite noun phrase with no opinion in it: "our room on the third floor".
func (s *sentence) nounPhrase(m *mention) (open, bool) {
	np := m.outer()
	first, whole := s.leaves[np.Start], spanOf(np)
	isDefinite := first.Is("PRP$") || slices.Contains([]string{"the", "this", "these"}, first.Word)
	if !isDefinite || !m.endsItsPhrase() || m.base.Child("CC") != nil || np.IsTied() || s.holdsOpinion(whole) {
		return open{}, false
	}
	// After a subject, or after "of", the parser is seldom wrong about where a phrase belongs.
	if np != m.base && np.Role != tree.Subject && m.base.After().Word != "of" {
		return open{}, false
	}
	d := s.draft(trait.NounPhrase, m)
	d.refused = !s.Example && !s.identifies(m, np)
	d.claims, d.limit = nil, maxReason
	d.read(whole.indices())
	d.numberSeen = d.numberSeen || first.Word == "this" || first.Word == "these"
	d.keep()
	return open{span: whole, label: trait.NounPhrase}, true
}

// identifies reports whether the words around a noun only say where it is or whose: "our room on the
// third floor", "the price I paid". A word before it would make it another feature, or pick it from
// others that the review has not told of.
func (s *sentence) identifies(m *mention, np *syntax.Node) bool {
	switch first := s.leaves[np.Start].Word; {
	case m.target.start != np.Start+1, !ownDeterminers.Has(first) && (first != "this" || !m.isProduct):
		return false
	case np == m.base:
		return true
	}
	rest := s.leaves[m.base.End:np.End]
	switch {
	case len(rest) == 1:
		return rest[0].Word == "here" && m.kind != spec.Place
	case len(rest) == 2 && rest[0].Is("PRP"):
		return isWriter(rest[0]) && rest[1].Is("VBD")
	}
	return locating.Has(rest[0].Word) && (ownDeterminers.Has(rest[1].Word) || rest[1].Word == "this") && rest[len(rest)-1].Is("NN", "NNS") &&
		!slices.ContainsFunc(rest[2:], func(leaf *syntax.Node) bool {
			return !leaf.Is("NN", "NNS") && leaf.After().Word != "floor" || vagueNouns.Has(leaf.Lemma) && !anyProduct.Has(leaf.Lemma)
		})
}

func (s *sentence) holdsOpinion(leaves span) bool {
	return slices.Contains(s.labelled[leaves.start:leaves.end], true)
}

// adjacent returns the leaves of some claims with their words of degree, if nothing but commas,
// conjunctions and their own negators stands between them.
func (s *sentence) adjacent(claims []*claim) (span, bool) {
	if len(claims) == 0 || len(claims) > 2 || slices.ContainsFunc(claims, func(c *claim) bool { return !c.isPlainAdjective() }) {
		return span{}, false
	}
	first, last := claims[0], claims[len(claims)-1]
	if slices.ContainsFunc(claims, func(c *claim) bool { return s.leaves[c.core.start].Before().Is("RBR", "RBS", "JJR", "JJS") }) {
		return span{}, false // "the most …" needs what follows it
	}
	for i := first.core.end; first != last && i < s.degreeStart(last); i++ {
		if i != last.negator && !slices.Contains([]string{",", "and", "or"}, s.leaves[i].Word) {
			return span{}, false
		}
	}
	return span{s.degreeStart(first), last.core.end}, first.class == last.class
}

// adjectives keeps a mention's adjectives that stand after a verb: "very clean and quiet".
func (s *sentence) adjectives(m *mention) (open, bool) {
	claims := slices.DeleteFunc(slices.Clone(m.claims), func(c *claim) bool { return c.attributive || c.As != "" })
	words, ok := s.adjacent(claims)
	if !ok {
		return open{}, false
	}
	last := s.leaves[words.end-1]
	before, phrase := s.leaves[words.start].Before(), last.Parent
	if before.Is("DT", "PRP$", "JJ", "RBR", "RBS", "WRB") || before.Word == "as" || last.After().Is("NN", "NNS", "JJ", "HYPH") ||
		gradableDegrees.Has(before.Word) || before.Word == "," && before.Before().Is("RB") || last.After().Word == "enough" {
		return open{}, false
	}
	d := s.draftOf(trait.ShapeOf(len(claims)).Adjectives(claims[0].class, claims[0].negator >= 0, spec.Predicative), m, claims)
	if tail := (span{words.end, phrase.End}); phrase.Is("ADJP") && tail.start < tail.end && !tail.overlaps(m.target) && !last.After().Is(",", "CC") {
		words.end, d.wordBound, d.limit = phrase.End, true, maxReason // "easy to use"
	}
	degree := s.words(span{words.start, claims[0].core.start})
	if degree == "so" && (last.After().Is("IN", "PRP") || last.After().Word == "that") || (excesses.Has(degree) || degree == "sufficiently") && last.After().Is("TO", "IN") {
		return open{}, false // "so small that", "too small for"
	}
	d.refused = len(claims) == 2 && !slices.ContainsFunc(s.leaves[words.start:words.end], func(leaf *syntax.Node) bool { return leaf.Is("CC") })
	d.read(words.indices())
	d.keep()
	return open{words, trait.WithConstruction(d.label, s.construction(claims[0], m)), claims}, true
}

// attributed keeps a noun phrase with opinions before its noun, and those alone too: "a very clean room".
func (s *sentence) attributed(m *mention, isHeadline bool) (open, bool) {
	claims := slices.DeleteFunc(slices.Clone(m.claims), func(c *claim) bool { return !c.attributive })
	words, ok := s.adjacent(claims)
	if !ok || !m.endsItsPhrase() || claims[0].negator >= 0 || claims[0].class != trait.Quality || words.end != m.target.start {
		return open{}, false
	}
	whole, style := span{words.start, m.target.end}, trait.Indefinite
	switch before := s.leaves[words.start].Before(); {
	case before.Word == "a" || before.Word == "an":
		whole.start--
	case before.Word == "the":
		whole.start, style = whole.start-1, trait.Definite
	case m.base.Start < words.start && (m.base.Child("CC", ",") == nil || s.leaves[m.base.Start].Is("DT", "PRP$") || !before.Is("CC", ",")):
		return open{}, false
	case isHeadline:
		style = trait.Headline
	}
	shape := trait.ShapeOf(len(claims))
	inner := s.draftOf(shape.Attributes(), m, claims)
	inner.read(words.indices())
	inner.keep()

	d := s.draft(shape.Statement(style), m)
	d.claims, d.opens = claims, []open{{words, inner.label, claims}}
	d.read(whole.indices())
	if style == trait.Indefinite {
		d.needOf(0, trait.Article, whole.start < words.start)
		d.needOf(0, trait.Bare, whole.start == words.start)
	}
	d.keep()
	return open{whole, d.label, claims}, true
}

// verbPhrase keeps what is said of a mention that is a subject: "was very clean when we arrived".
// Of several joined verb phrases, it also keeps the one that has the opinions.
func (s *sentence) verbPhrase(m *mention, vp *syntax.Node) open {
	label := trait.ShapeOf(len(m.claims)).VerbPhrase()
	var opens []open
	if o, ok := s.adjectives(m); ok && m.claims[0].class == trait.Quality {
		opens = append(opens, o)
	}
	phrase := vp
	if at := slices.IndexFunc(conjuncts(vp), func(k *syntax.Node) bool { return s.holdsClaims(spanOf(k), m) }); at >= 0 && !s.Example {
		phrase = conjuncts(vp)[at] // the others are facts
	}
	for _, end := range endings(phrase) {
		words := span{phrase.Start, end}
		if !s.holdsClaims(words, m) || len(opens) > 0 && opens[0].end > end {
			break
		}
		d := s.draftOf(label, m, m.claims)
		d.opens, d.agrees, d.limit = opens, true, maxReason
		isStutter := func(leaf *syntax.Node) bool {
			return leaf.Start > words.start && leaf.Word == s.leaves[words.start].Word
		}
		d.refused = s.leaves[end-1].Before().Is(":", "HYPH") && !s.labelled[end-1] || slices.ContainsFunc(s.leaves[words.start:m.claims[0].core.start], isStutter)
		d.read(words.indices())
		if d.wordBound = d.wordBound || d.topical; d.keep() {
			break
		}
	}
	return open{span: spanOf(vp), label: label}
}

func (s *sentence) holdsClaims(leaves span, m *mention) bool {
	return !slices.ContainsFunc(m.claims, func(c *claim) bool { return !leaves.covers(c.core) || c.negator >= 0 && !leaves.has(c.negator) })
}
