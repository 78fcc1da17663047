package cut

import (
	"slices"

	"github.com/phraseloom/phraseloom/grammar/syntax"
	"github.com/phraseloom/phraseloom/realize/morph"
	"github.com/phraseloom/phraseloom/spec"
)

// Most clauses with no opinion make sense only in their own review. A report is one that needs no
// other: a plain verb, and things that it names in full.

func mainVerb(vp *syntax.Node) *syntax.Node {
	for vp.Child("VP") != nil {
		vp = vp.Child("VP")
	}
	return vp.Head
}

// isConcrete reports whether some leaves name things in full, and end where a phrase can.
func (s *sentence) isConcrete(leaves span) bool {
	for _, leaf := range s.leaves[leaves.start:leaves.end] {
		next := leaf.After()
		switch {
		case pointing.Has(leaf.Word) && leaf.Word != "this" && leaf.Word != "there", leaf.Word == "you", leaf.Word == "few" && leaf.Before().Word != "a",
			leaf.Is("NN", "NNS") && vagueNouns.Has(leaf.Lemma) && !timeNouns.Has(leaf.Lemma) && !anyProduct.Has(leaf.Lemma),
			leaf.Is("IN") && next.Is("NN") && next.End == leaves.end && morph.CountabilityOf(next.Word) == morph.Count && !circumstance.Has(next.Word),
			leaf.Is("NNS") && timeNouns.Has(leaf.Lemma) && next.Start < leaves.end && next.Is("NN", "JJ") && next.Word != "last",
			leaf.Is("IN") && next.Is("IN") && next.Word != "of" && leaf.Word != "for",
			leaf.Is("CD") && (leaf.Before().Word == "the" || next.Is("NN") && next.End == leaves.end && leaf.Word != "1"):
			return false
		}
	}
	last := s.leaves[leaves.end-1]
	isCutShort := timeNouns.Has(last.Lemma) && slices.Contains([]string{"before", "after", "ago", "prior", "back"}, last.After().Word)
	return !isCutShort && (last.Is("NN", "NNS", "NNP", "RP") || last.Word == "ago" || last.Word == "arrived")
}

// isFact reports whether a verb phrase, up to an end, tells what a noun has, where it is, or what a
// person did for the writer.
func (s *sentence) isFact(m *mention, vp *syntax.Node, end int) bool {
	verb, leaves := mainVerb(vp), s.leaves[vp.Start:end]
	isClause := func(leaf *syntax.Node) bool {
		return leaf.Start > verb.Start && (leaf.IsFinite() || leaf.Is("TO") && leaf.Parent.Is("VP"))
	}
	isNumberOfPronoun := !m.plural && (vp.Head.Is("VBP") || vp.Head.Word == "were")
	if !vp.IsFinite() || vp.Head.Is("MD") || vp.Head.Lemma == "do" || verb.Is("VBG") || verb.End >= end || isNumberOfPronoun ||
		slices.ContainsFunc(leaves, isClause) || !s.isConcrete(span{vp.Start, end}) {
		return false
	}
	next := verb.After()
	for next.Is("RB") {
		next = next.After()
	}
	switch {
	case verb.Lemma == "be":
		return locating.Has(next.Word) && next.Word != "of" && next.After().Is("DT", "IN", "TO", "NNP")
	case vp.Head.Lemma == "be" || verb.Before().Word == "been":
		return placing.Has(verb.Word)
	case m.kind == spec.Person:
		return slices.ContainsFunc(leaves, func(leaf *syntax.Node) bool { return leaf.Word == "me" || leaf.Word == "my" || writers.Has(leaf.Word) })
	}
	return having.Has(verb.Lemma)
}

// isDeed reports whether a clause tells what the writer did.
func (s *sentence) isDeed(clause *syntax.Node) bool {
	if !clause.IsStatement() {
		return false
	}
	if subject := subjectOf(clause.Child("VP")); !isWriter(subject) || !s.leaves[subject.Start].Is("PRP", "PRP$", "DT") {
		return false
	}
	vp := conjuncts(clause.Child("VP"))[0]
	verb := mainVerb(vp)
	return doing.Has(verb.Lemma) && vp.Head.Lemma != "do" && !vp.Head.Is("MD") && verb.Word != "going" && (!verb.Is("VBP") || verb.Word == "use")
}
