package cut

// A fact is what a review tells of a noun with no opinion word: "had a sofa and a desk", "brought us
// cookies". Many are praise or blame all the same, so a fact is bound to the polarity of the opinions
// around it, and told only beside such an opinion of its noun. It then adds a reason, and no verdict.

import (
	"cmp"
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/grammar/syntax"
	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/spec"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/trait"
)

// minFact is the fewest words that tell anything: "had a sofa".
const minFact = 3

// cutNouns keeps the noun phrases and the facts of the nouns that a sentence does not judge, and the
// facts of those that it does.
func (s *sentence) cutNouns() {
	for n := range s.tree.Top.All() {
		if m := s.neutralMention(n); m != nil && n.End-n.Start > m.target.end-m.target.start+1 {
			s.nounPhrase(m)
		}
		if !n.IsStatement() || !s.isAsserted(n) {
			continue
		}
		subject := subjectOf(n.Child("VP"))
		if m, polarity := s.topicOf(subject); m != nil && s.MaxRun == 0 {
			for _, vp := range conjuncts(n.Child("VP")) {
				s.cutFact(m, polarity, vp)
			}
		}
	}
}

// isAsserted reports whether a clause is its sentence, or one of those that it joins, and no question.
func (s *sentence) isAsserted(clause *syntax.Node) bool {
	return s.leaves[len(s.leaves)-1].Word != "?" && (clause.Parent == nil || clause.Parent.Parent == nil && clause.Parent.Child("VP") == nil)
}

// neutralMention returns the noun that a definite noun phrase is about, if nothing judges it here.
func (s *sentence) neutralMention(np *syntax.Node) *mention {
	if !np.Is("NP") || !np.Head.Is("NN", "NNS") || !s.leaves[np.Start].Is("DT", "PRP$") || np.Head.Start == np.Start {
		return nil
	}
	target := spanOf(np.Head)
	for target.start > np.Start+1 && s.leaves[target.start-1].Is("NN", "NNS") {
		target.start--
	}
	m := s.newMention(target)
	isJudged := func(other *mention) bool { return other.target.overlaps(target) }
	if m.noun == "" || m.outer() != np || !m.endsItsPhrase() || vagueNouns.Has(np.Head.Lemma) || slices.ContainsFunc(s.mentions, isJudged) {
		return nil
	}
	return m
}

// topicOf returns the noun that a subject stands for, or nil, and the polarity that the review takes
// towards it there, or "" if that is not clear.
func (s *sentence) topicOf(subject *syntax.Node) (*mention, spec.Polarity) {
	polarityOf := func(m *mention) spec.Polarity {
		if m.hasOnePolarity() && !slices.ContainsFunc(s.leaves, func(leaf *syntax.Node) bool { return contrasting.Has(leaf.Word) }) {
			return m.claims[0].polarity
		}
		return ""
	}
	last := s.topic // the subject that was judged last
	for _, m := range s.mentions {
		switch {
		case m.noun == "" || m.target.start > subject.End:
		case m.outer() == subject:
			return m, polarityOf(m)
		case s.isSubjectOfTensedVerb(m):
			last = m
		}
	}
	if word := subject.Head.Word; last != nil && subject.End-subject.Start == 1 {
		// After any other noun, "it" is as often the product.
		isSure := last.isProduct || last.kind == spec.Place && s.topic != last
		if word == "it" && isSure && !last.plural || word == "they" && (last.kind == spec.Person || last.plural && isSure) {
			return last, polarityOf(last)
		}
	}
	m := s.neutralMention(subject)
	if m == nil || !s.identifies(m, subject) {
		return nil, ""
	}
	return m, s.mood
}

// cutFact keeps as much of a verb phrase as it can: as a sentence about its noun, and as a second
// predicate after an opinion.
func (s *sentence) cutFact(m *mention, polarity spec.Polarity, vp *syntax.Node) {
	for _, end := range endings(vp) {
		words := span{vp.Start, end}
		if end-vp.Start < minFact || !s.isFact(m, vp, end) {
			continue
		}
		isNeutral := slices.Max(s.Labels.Judging[vp.Start:end]) <= neutralWord
		if !isNeutral && trait.Sign(polarity) == trait.Unsigned {
			continue
		}
		d := s.draft(trait.Detail, m)
		d.claims, d.limit, d.topical = nil, maxReason, true
		d.addOpen(trait.NounPhrase)
		d.read(words.indices())
		d.children = append(d.children, tree.Leaf(".", "."))
		if !isNeutral {
			d.needOf(0, trait.Sign(polarity), true)
		}
		if slices.ContainsFunc(s.leaves[words.start:end], func(leaf *syntax.Node) bool { return leaf.Is("NN", "NNS") }) {
			d.needOf(0, trait.Antecedent, false) // "it" could be the other noun
		}
		if d.keep() {
			s.keepReason(m, polarity, words)
			return
		}
	}
}

// keepReason keeps a fact in one verb phrase with an opinion: after it, or if it only says where the
// noun is, before it.
func (s *sentence) keepReason(m *mention, polarity spec.Polarity, words span) {
	first := s.leaves[words.start]
	if first.Is("RB") || strings.HasPrefix(first.Word, "'") {
		return
	}
	be := tree.Leaf("VBZ", "is")
	if first.Is("VBD") {
		be = tree.Leaf("VBD", "was")
	}
	for _, shape := range []trait.Shape{"1", "2"} {
		d := s.draftOf(shape.VerbPhrase(), m, nil)
		d.limit, d.topical, d.lengthy = maxReason, true, true
		d.read(words.indices())
		opinion := []*tree.Tree{be, tree.Phrase(shape.Adjectives(trait.Quality, false, spec.Predicative))}
		joint := []*tree.Tree{tree.Leaf(otherTag, "and")}
		if first.Lemma == "be" && !m.isProduct {
			opinion[0] = tree.Leaf(otherTag, first.Word)
			d.children = slices.Concat(d.children, joint, opinion)
		} else {
			if shape == "2" {
				joint = slices.Insert(joint, 0, tree.Leaf(",", ","))
			}
			d.children = slices.Concat(opinion, joint, d.children)
		}
		d.needOf(0, trait.Sign(cmp.Or(polarity, spec.Positive)), true) // a complaint would need the fact to be its reason
		d.needOf(0, trait.Quality, true)
		d.needOf(0, trait.Negated, false)
		d.keep()
	}
}
