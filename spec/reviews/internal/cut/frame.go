package cut

import (
	"slices"

	"github.com/phraseloom/phraseloom/grammar/syntax"
	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/trait"
)

// cutFrame keeps what a sentence has around its statements: "I must say that … , but … ."
func (s *sentence) cutFrame(piece span, statements []*statement) bool {
	var mentions []*mention
	for _, st := range statements {
		mentions = append(mentions, st.mentions...)
	}
	if len(mentions) == 0 || len(mentions) > maxFeatures || slices.ContainsFunc(mentions, func(m *mention) bool { return !m.hasOnePolarity() }) ||
		slices.ContainsFunc(statements, func(st *statement) bool { return st.label == "" || !piece.covers(st.span) }) {
		s.missed = true
		return false
	}
	d := s.draft(shapeOf(mentions).Sentence(), mentions...)
	for i, st := range statements {
		d.opens = append(d.opens, open{span: st.span, label: st.label})
		isJoined := i == 0 || st.start > statements[i-1].end && (st.vp == nil && statements[i-1].vp == nil || s.joins(span{statements[i-1].end, piece.end}, statements))
		isLate := st.start > piece.start && (st.label == shapeOf(st.mentions).Statement(trait.Note) || st.style == trait.Terse && (i == 0 || statements[0].style == trait.Clause))
		d.refused = d.refused || !isJoined || isLate // a sentence that starts in full goes on so
	}
	d.read(piece.indices())
	d.addStop()
	if d.refused = d.refused || d.wordBound && !d.topical; d.topical {
		isUnusable := func(m *mention) bool { return !m.isUsable() }
		d.refused = d.refused || slices.ContainsFunc(mentions, isUnusable) || !s.Example && !s.setsTheScene(piece, statements)
		last := statements[len(statements)-1]
		d.lengthy = last.vp != nil && last.end < piece.end
		d.wordBound = d.wordBound || d.lengthy || last.end < piece.end && s.leaves[last.end].Word == "for" ||
			slices.ContainsFunc(d.children, func(child *tree.Tree) bool { return causal.Has(child.Word) })
		for i := range mentions {
			d.needOf(i, trait.Pronoun, false)
		}
		if s.Example {
			d.need(mentions[0].claims[0].class.Of(trait.Opinion, 0, true))
		}
	}
	if !d.wordBound {
		d.claims = nil // so that it suits one opinion or two
	}
	d.link()
	return d.keep()
}

// joins reports whether some leaves have a conjunction or a semicolon outside the statements. Without
// one, clauses only run on.
func (s *sentence) joins(leaves span, statements []*statement) bool {
	return slices.ContainsFunc(s.leaves[leaves.start:leaves.end], func(leaf *syntax.Node) bool {
		isInside := slices.ContainsFunc(statements, func(st *statement) bool { return st.has(leaf.Start) })
		return !isInside && (leaf.Is("CC", "IN") || leaf.Word == ";")
	}) || conceding.Has(s.leaves[0].Word)
}

// setsTheScene reports whether all that a sentence adds to its statements is a time, a place or a
// deed before them, or a phrase after a headline. Other additions mostly lean on the sentence before.
func (s *sentence) setsTheScene(piece span, statements []*statement) bool {
	first, last := statements[0], statements[len(statements)-1]
	for i := first.end; i < last.start; i++ {
		if !slices.ContainsFunc(statements, func(st *statement) bool { return st.has(i) }) && !s.leaves[i].Is("CC", ",") && s.leaves[i].Word != "with" {
			return false
		}
	}
	if tail := (span{last.end, piece.end}); tail.start < tail.end {
		next := s.leaves[tail.start]
		if last.vp != nil {
			return first.start == piece.start && s.isExplanation(tail)
		}
		return first.start == piece.start && next.Is("IN") && spanOf(next.Parent) == tail &&
			s.isConcrete(tail) && (next.Word != "for" || !next.After().Is("DT") || next.After().Word == "the")
	}
	if first.start == piece.start {
		return true
	}
	lead := s.leaves[piece.start]
	for lead.Parent != nil && lead.Parent.End <= first.start {
		lead = lead.Parent
	}
	word, joint := s.leaves[piece.start].Word, s.words(span{min(lead.End, first.start), first.start})
	switch {
	case first.style != trait.Clause || lead.Start != piece.start || !s.isConcrete(spanOf(lead)):
		return false
	case lead.Is("S"):
		return (joint == "and" || joint == ", and") && s.isDeed(lead)
	case joint != "" && joint != ",":
		return false
	case lead.Is("SBAR"):
		return (word == "when" || word == "after") && lead.Child("S") != nil && lead.Child("S").IsStatement()
	}
	return lead.Is("PP") && leading.Has(word) && !linkingNouns.Has(s.leaves[lead.End-1].Lemma) && s.leaves[lead.End-1].Is("NN", "NNS")
}

// isExplanation reports whether some leaves are a conjunction and one whole clause about the writer or the reader.
func (s *sentence) isExplanation(leaves span) bool {
	joint := s.leaves[leaves.start]
	if joint.Word == "," {
		joint = joint.After()
	}
	for n := joint.After(); n != nil && n.Start == joint.End; n = n.Parent {
		if first := s.leaves[n.Start]; n.IsStatement() && n.End >= leaves.end {
			return explaining.Has(joint.Word) && (isWriter(first) || first.Word == "you" || first.Word == "there")
		}
	}
	return false
}

// addStop ends a sentence with one mark. A question is refused.
func (d *draft) addStop() {
	stop := "."
	for _, leaf := range d.leaves[d.body().end:] {
		switch leaf.Word[0] {
		case '!':
			stop = "!"
		case '?', ':', ',', '"', ')':
			d.refused = true
		}
	}
	d.children = append(d.children, tree.Leaf(".", stop))
}
