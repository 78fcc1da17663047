package syntax

import (
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/grammar/tree"
)

// determiner sorts a noun phrase by its first word.
func (n *Node) determiner() string {
	switch first := n.first(); {
	case quantifiers.Has(first.Word):
		return first.Word
	case indefinites.Has(first.Word):
		return "a"
	case first.Is("CD"):
		return "number"
	case first.Is("DT", "PRP$") || n.Children[0].Is("NP") && n.Children[0].lastChild().Is("POS") || first.isName():
		return "the"
	case n.Children[0].Is("NP"):
		return n.Children[0].determiner()
	}
	return "bare"
}

// follower sorts the leaf after n.
func (n *Node) follower() string {
	switch after := n.After(); {
	case after.isMark() || after.Is("CC"):
		return "."
	case after.Is("IN", "TO", "RP") || strings.HasPrefix(after.Category, "W"):
		return after.Word
	case after.IsFinite():
		return "verb"
	default:
		return after.Category
	}
}

func (t *Text) government(np *Node) government {
	p := np.Parent
	switch {
	case p == nil || np.adverbial:
	case np.Role == tree.Subject && p.Is("S") && p.Child("VP") != nil:
		vp := p.Child("VP")
		for vp.Child("VP") != nil {
			vp = vp.Child("VP")
		}
		if !lightVerbs.Has(vp.Head.Lemma) && p.Child("VP").IsFinite() {
			return government{role: np.Role, governor: vp.Head.Lemma, passive: vp.isPassive(), frame: vp.Head.frame()}
		}
	case p.Is("VP") && p.verb() != nil && (np.Role == tree.Object || np.Role == tree.IndirectObject):
		subject := np.governingSubject()
		return government{
			role: np.Role, governor: p.verb().Lemma, passive: p.isPassive(), frame: p.verb().frame(),
			animateSubject: subject != nil && isAnimate(t.cast.refersTo(subject)),
		}
	case p.Is("PP") && p.Parent.Is("VP", "NP", "ADJP") && len(p.Children) == 2 && p.Children[0].Is("IN", "TO") && !p.Before().isMark():
		governor := p.Parent.Head
		if governor.Lemma == "be" || p.Parent.Child("CC") != nil || comparing.Has(p.Head.Word) {
			break
		}
		g := government{preposition: p.Head.Word, governor: governor.Lemma}
		if p.Before() != governor { // only a phrase right after its governor is surely attached to it
			g.between = p.Before().Category
		}
		if p.Parent.Is("NP") {
			g.determiner = p.Parent.determiner()
		}
		return g
	}
	return government{}
}

func (t *Text) nounPhraseKeys(n *Node) []phraseKey {
	head := n.Head
	if n.first().isMark() || n.final().isMark() || n.lastChild().Is("POS") || !n.isWellFormed() {
		return nil
	}
	referent := t.cast.refersTo(n)
	asSubject, isSubject := phraseKey{subject: referent}, n.Role == tree.Subject && n.After().IsFinite()
	isBareName := head.isName() && len(n.Children) <= 2 && (n.first() == head || n.first().Word == "the")
	switch {
	case isSubject && (head.pronoun() != "" && (head.Word == male || head.Word == female) || isBareName && isSingularPerson(referent)):
		return []phraseKey{asSubject}
	case !head.isNoun() || head.isOddlyTagged() || t.isFixed(head): // a name alone is replaced as a word
		return nil
	}
	shape := nounShape{determiner: n.determiner(), follower: n.follower(), coordinated: n.IsCoordinated(), long: head != n.final()}
	byNoun := phraseKey{noun: head.Word, lead: n.lead(), nounShape: shape}
	byNoun.adverbial = n.adverbial
	if isSubject && (referent == male || referent == female) && n.first().Is("PRP$") {
		return []phraseKey{byNoun, asSubject}
	}
	byGovernor := phraseKey{government: t.government(n), nounShape: shape}
	if !byGovernor.government.isKnown() || n.Parent.Is("NP") || vagueNouns.Has(head.Lemma) {
		return []phraseKey{byNoun}
	}
	byGovernor.number, byGovernor.animate, byGovernor.time = head.Category, isAnimate(referent), timeNouns.Has(head.Lemma)
	return []phraseKey{byNoun, byGovernor}
}

// lead sorts a noun phrase by what it follows.
func (n *Node) lead() string {
	switch before := n.Before(); {
	case before.Is("IN", "TO") || before.IsVerb() && lightVerbs.Has(before.Lemma):
		return before.Lemma
	case n.Role == tree.Subject:
		return n.Role.String()
	case before.IsVerb():
		return "verb"
	default:
		return before.Category
	}
}

// isWellFormed reports whether a noun phrase has a shape that parsers seldom get wrong.
func (n *Node) isWellFormed() bool {
	if before := n.Before(); before.Is("DT", "PRP$", "JJ", "POS", "CD", "PDT") {
		return false
	}
	if !n.Children[0].Is("NP") || n.Children[0].lastChild().Is("POS") {
		return n.lastChild() == n.Head && !n.After().isNoun() && !n.After().isName() &&
			!slices.ContainsFunc(n.Children[1:], func(k *Node) bool { return k.Is("DT", "PRP$", "PRP", "IN") && n.Children[0].Category != "PDT" })
	}
	switch second := n.lastChild(); {
	case len(n.Children) == 2 && second.Is("PP"):
		return (second.Head.Word == "of" || n.Role == tree.Subject) && second.lastChild().Is("NP") && n.Children[0].isWellFormed() && second.lastChild().isWellFormed()
	case len(n.Children) == 2 && second.Is("SBAR"):
		return second.Children[0].Is("WHNP", "WHPP") && (n.EndsCleanly() || n.Role == tree.Subject && n.After().IsFinite())
	}
	return false
}
