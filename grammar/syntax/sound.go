package syntax

import (
	"slices"
	"strings"
)

// isSound reports whether a verb phrase looks rightly parsed and whole: its verb group is one that
// English has, and no verb or preposition in it is left without the object that it usually takes.
func (n *Node) isSound() bool {
	verb, inner := n.verb(), n.Child("VP")
	if last := n.final(); last.Is("IN", "TO", "DT", "CC", "PRP$", "MD") && !pointers.Has(last.Word) ||
		last.IsVerb() && last.Lemma != "do" && auxiliaries.Has(last.Lemma) {
		return false
	}
	if object := n.Child("NP"); object != nil && (inner != nil && object.Start < inner.Start || object.first().isOnlySubject()) {
		return false // "will he bring", "have you executed"
	}
	switch {
	case verb == nil:
		return inner != nil && n.Child("CC", "CONJP") != nil && !slices.ContainsFunc(n.Children, func(k *Node) bool {
			if !k.Is("VP") {
				return !k.isLeaf() && !k.Is("ADVP", "CONJP")
			}
			return k.Head.tense() != inner.Head.tense() || !k.isSound()
		})
	case n.Child("CC") != nil && !n.Child("CC").After().IsVerb():
		return false
	case inner != nil:
		return follows(verb, inner.Head) && inner.isSound()
	case !verb.IsVerb() || verb.After().Word == ":" || verb.isOddlyTagged():
		return false
	case n.isPassive():
		return true
	case speechVerbs.Has(verb.Lemma) && verb.After().Word == ",":
		next := verb.After().After()
		return next.isQuote() || next.capital // and not "he remarked, smiling"
	case needComplement.Has(verb.Lemma):
		return n.Child("NP", "S", "SBAR") != nil || verb.After().Word == "so"
	case auxiliaries.Has(verb.Lemma) || reporters.Has(verb.Lemma) || speechVerbs.Has(verb.Lemma):
		return n.Child("NP", "ADJP", "PP", "S", "SBAR") != nil
	}
	if n.sentence.text == nil {
		return true
	}
	uses := n.sentence.text.verbs[verb.Lemma]
	if verb.After().Parent.Is("NP") && !verb.After().Parent.adverbial && n.Child("NP") != nil {
		return 8*uses.transitive > uses.all // or else the "object" is an inverted subject
	}
	return n.Child("NP", "S", "SBAR", "ADJP") != nil || 4*uses.transitive <= 3*uses.all && (uses.all-uses.transitive > 1 || n.Child("PP", "PRT") != nil)
}

// follows reports whether a verb has the form that its auxiliary calls for.
func follows(auxiliary, verb *Node) bool {
	switch {
	case auxiliary.Is("MD", "TO") || auxiliary.Lemma == "do":
		return verb.Is("VB", "TO")
	case auxiliary.Lemma == "have":
		return verb.Is("VBN")
	}
	return verb.Is("VBN", "VBG")
}

// IsStatement reports whether n is a clause with a subject and a tensed verb that could stand alone,
// and whose parse looks right.
func (n *Node) IsStatement() bool {
	if !n.Is("S") || n.subject() == nil || !n.isPlain() {
		return false
	}
	vp, subject := n.Child("VP"), n.subject()
	return vp.IsFinite() && vp.isSound() && !strings.HasPrefix(subject.first().Category, "W") && agrees(subject, vp.Head)
}

// agrees reports whether a subject and its verb agree, as far as their heads show.
func agrees(subject, verb *Node) bool {
	head := subject.Head
	if p := head.pronoun(); p != "" {
		return p == strings.ToLower(head.spelling)
	}
	switch {
	case subject.IsCoordinated():
		return true
	case head.Is("NNS", "NNPS"):
		return verb.Category != "VBZ" && verb.Word != "was"
	case head.Is("NN", "NNP"):
		return verb.Category != "VBP" && verb.Word != "were"
	}
	return head.Is("EX", "DT", "CD")
}

// isSentence reports whether n is a statement, a question, an order, or several of them.
func (n *Node) isSentence() bool {
	switch vp := n.Child("VP"); {
	case n.Is("SQ", "SBARQ"):
		return n.sentence.stop().Word == "?"
	case n.Is("SINV"):
		return vp != nil && n.Child("``") != nil
	case !n.Is("S"):
		return false
	case vp == nil:
		first := n.Child("S", "SINV", "SQ", "SBARQ")
		return first != nil && first.isSentence()
	case n.subject() == nil:
		return vp.Head.Is("VB") && n.isPlain()
	default:
		return vp.IsFinite()
	}
}
