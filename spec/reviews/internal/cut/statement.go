package cut

import (
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/grammar/syntax"
	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/internal/english"
	"github.com/phraseloom/phraseloom/spec"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/trait"
)

// A statement is the smallest part of a sentence that states some mentions and could stand alone.
type statement struct {
	span
	style       trait.Style
	mentions    []*mention
	subject, vp *syntax.Node // nil unless it is a clause with a subject
	label       string       // set once it is cut
}

const (
	maxFeatures = 3 // in one sentence
	maxBrief    = 6 // words of a statement that another may follow
)

// cutOpinions keeps the phrases of a sentence's mentions, their statements, and what is around those.
func (s *sentence) cutOpinions() {
	var statements []*statement
	for _, m := range s.mentions {
		next := s.statementOf(m)
		for len(statements) > 0 && statements[len(statements)-1].overlaps(next.span) {
			last := statements[len(statements)-1]
			if next.mentions = append(last.mentions, next.mentions...); last.covers(next.span) {
				next.style, next.subject, next.vp = last.style, last.subject, last.vp
			}
			next.span, statements = next.with(last.span), statements[:len(statements)-1]
		}
		statements = append(statements, next)
	}
	for _, st := range statements {
		s.cutStatement(st)
	}
	for _, piece := range s.pieces() {
		inside := slices.DeleteFunc(slices.Clone(statements), func(st *statement) bool { return !piece.overlaps(st.span) })
		if s.cutFrame(piece, inside) && piece == s.body() {
			break
		}
	}
}

func (s *sentence) statementOf(m *mention) *statement {
	st := &statement{span: m.extent(), style: trait.Note, mentions: []*mention{m}}
	extent, hasVerb := st.span, false
	for n := s.leaves[extent.start]; n != nil; n = n.Parent {
		vp := n.Child("VP")
		hasVerb = hasVerb || vp != nil && spanOf(n).covers(extent)
		at := slices.IndexFunc(n.Children, func(k *syntax.Node) bool { return k.Role == tree.Subject })
		if n.Is("S") && at >= 0 && vp != nil && vp.IsFinite() && n.Children[at].End <= vp.Start && spanOf(n.Children[at]).with(spanOf(vp)).covers(extent) && !s.hasGap(vp) {
			st.subject, st.vp, st.span = n.Children[at], vp, span{n.Children[at].Start, vp.End}
			if st.style = trait.Terse; s.leaves[st.start].Is("DT", "PRP", "PRP$", "EX", "CD", "PDT", "WP") {
				st.style = trait.Clause
			}
			return st
		}
	}
	if hasVerb || slices.ContainsFunc(m.claims, func(c *claim) bool { return !c.attributive }) {
		st.span = s.body()
	}
	return st
}

func (s *sentence) hasGap(vp *syntax.Node) bool {
	return slices.ContainsFunc(s.clauses, func(c syntax.Clause) bool { return c.Verb != nil && c.Verb.Parent == vp && c.Gap })
}

// body returns the leaves before the marks that end the sentence.
func (s *sentence) body() span {
	end := len(s.leaves)
	for end > 1 && !english.IsWord(s.leaves[end-1].Word) {
		end--
	}
	return span{0, end}
}

func shapeOf(mentions []*mention) (shape trait.Shape) {
	for _, m := range mentions {
		shape += trait.ShapeOf(min(len(m.claims), 2))
	}
	return shape
}

// cutStatement keeps a statement and its phrases, as far as they can be used, and sets its label.
func (s *sentence) cutStatement(st *statement) {
	m, shape := st.mentions[0], shapeOf(st.mentions)
	st.label = shape.Statement(st.style)
	if slices.ContainsFunc(st.mentions, func(m *mention) bool { return !m.isUsable() }) {
		if s.missed = true; st.vp == nil {
			st.label = "" // not even its extent is sure
		}
		return
	}
	if st.vp == nil && len(st.mentions) == 1 && st.span == m.extent() && m.claims[len(m.claims)-1].attributive {
		o, ok := s.attributed(m, true)
		if st.span, st.label = o.span, o.label; !ok {
			s.missed = true
		}
		return
	}
	if len(st.mentions) == 1 && st.subject == m.outer() && s.holdsClaims(spanOf(st.vp), m) && s.cutPredication(st) {
		return
	}
	s.cutFlat(st)
}

// cutFlat keeps a statement of any other form, up to the last place where it could end.
func (s *sentence) cutFlat(st *statement) {
	var opens []open
	var named []int // the mentions that have a noun phrase
	hasAdjectives, needed := false, 0
	for i, m := range st.mentions {
		if o, ok := s.attributed(m, st.vp == nil); ok {
			opens = append(opens, o)
		} else if o, ok := s.nounPhrase(m); ok {
			opens, named = append(opens, o), append(named, i)
		}
		if o, ok := s.adjectives(m); ok {
			opens, hasAdjectives = append(opens, o), true
		}
		needed = max(needed, m.extent().end)
	}
	for _, o := range opens {
		needed = max(needed, o.end)
	}
	ends := []int{st.end}
	if st.vp != nil && st.vp.End == st.end && !s.Example {
		ends = endings(st.vp)
	}
	for _, end := range ends {
		if end < needed {
			return
		}
		d := s.draft(st.label, st.mentions...)
		d.opens = opens
		for _, i := range named {
			d.needOf(i, trait.SubjectOnly, false)
			d.needOf(i, trait.Implied, false)
		}
		d.read(span{st.start, end}.indices())
		d.wordBound = d.wordBound || d.topical && (hasAdjectives || s.isCausal(span{st.start, end}))
		d.refused = d.refused || !s.Example && !s.isSound(st, d.topical)
		if d.topical {
			d.lengthy = d.lengthy || s.Example && end-st.start > maxBrief
			d.needOf(0, trait.Pronoun, false)
			d.needOf(0, trait.Antecedent, false) // "it" could be another noun
		}
		if st.subject != nil && (st.subject.Head.Word == "it" || st.subject.Head.Word == "they") && mainVerb(st.vp).Lemma != "be" {
			d.needOf(0, trait.Leading, true) // after another clause, the pronoun would stand for its subject
		}
		for i, m := range st.mentions {
			if d.topical && s.Example && !m.isProduct && m.claims[0].As == "" {
				d.needOf(i, trait.IsProduct, false)
			}
		}
		isPicked := func(o open) bool { return s.leaves[o.start].Word == "the" && o.claims != nil && o.start > st.start }
		if st.vp != nil && mainVerb(st.vp).Lemma == "be" && slices.ContainsFunc(opens, isPicked) {
			d.wordBound, d.graded = true, true // "the perfect place to", and not "the great place to"
		}
		if d.link(); d.keep() {
			return
		}
	}
}

// isSound reports whether a statement is of a form that reads well wherever it stands.
func (s *sentence) isSound(st *statement, topical bool) bool {
	isPredicate := func(c *claim) bool { return c.class == trait.Quality && !c.attributive }
	switch first := s.leaves[0]; {
	case first.Is("MD") && isWriter(first.After()): // a question
		return false
	case s.Confidence < sureParse, s.Confidence < sureFragment && len(st.mentions) > 1:
		return false
	case st.vp == nil && slices.ContainsFunc(st.mentions, func(m *mention) bool { return slices.ContainsFunc(m.claims, isPredicate) }):
		return false // "room nice"
	case st.vp != nil && st.subject.Head.Is("NNS") && (st.vp.Head.Is("VBZ") || st.vp.Head.Word == "was"):
		return false
	case !topical:
		return st.style != trait.Terse
	case st.vp == nil:
		return s.Confidence >= sureFragment && first.Is("JJ", "RB", "VBD", "MD", "DT") &&
			!slices.ContainsFunc(s.leaves[1:], func(leaf *syntax.Node) bool { return leaf.IsFinite() })
	}
	verb, subject := mainVerb(st.vp), st.subject.Head
	isFeature := slices.ContainsFunc(st.mentions, func(m *mention) bool { return m.target.has(subject.Start) })
	switch {
	case !st.vp.Parent.IsStatement() || !st.vp.EndsCleanly() || !stating.Has(verb.Lemma) && !s.labelled[verb.Start]:
		return false
	case subject.Word == "they":
		return slices.Contains([]string{"have", "serve", "offer", "provide", "supply"}, verb.Lemma)
	case subject.Word == "this" && verb.Lemma == "be":
		return st.mentions[0].isProduct
	case subject.Word == "it" && verb.Lemma == "be":
		return st.mentions[0].kind != spec.Person && !st.mentions[0].plural
	case subject.Is("NN", "NNS"):
		return isFeature || subject.Word == "everything" || st.style == trait.Clause && (!vagueNouns.Has(subject.Lemma) || anyProduct.Has(subject.Lemma))
	}
	return isWriter(st.subject) || subject.Word == "it" || subject.Word == "this" || subject.Word == "there"
}

func (s *sentence) isCausal(leaves span) bool {
	return slices.ContainsFunc(s.leaves[leaves.start:leaves.end], func(leaf *syntax.Node) bool { return causal.Has(leaf.Word) })
}

// cutPredication keeps a statement whose subject is the feature, and reports whether it is one.
func (s *sentence) cutPredication(st *statement) bool {
	m := st.mentions[0]
	subject, ok := open{span: m.target, label: trait.BareNounPhrase}, spanOf(st.subject) == m.target
	if !ok {
		if subject, ok = s.nounPhrase(m); !ok {
			return false
		}
	}
	shape := shapeOf(st.mentions)
	inner := s.draft(shape.Predication(st.style), m)
	inner.opens = []open{subject, s.verbPhrase(m, st.vp)}
	inner.read(st.indices())
	inner.refused = inner.refused || len(inner.children) > len(inner.opens) // "the room also was" suits few verbs
	if st.style == trait.Terse && !s.Example {                              // "room was clean" is common, and "character is annoying" is not
		inner.needOf(0, trait.Noun(strings.ToLower(m.noun)), true)
		inner.needOf(0, trait.IsProduct, false)
	}
	inner.keep()

	outer := s.draft(st.label, m)
	outer.addOpen(inner.label)
	outer.keep()
	return true
}
