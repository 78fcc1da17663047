package syntax

import (
	"strings"

	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/internal/english"
	"github.com/phraseloom/phraseloom/realize/morph"
)

func (n *Node) shape() wordShape {
	written := n.written()
	return wordShape{n.Category, english.Fold(written[len(n.spelling):]), english.CountWords(written)}
}

// wordKeys returns the keys of a leaf, the closest first, or none if it must stay.
func (t *Text) wordKeys(leaf *Node) []wordKey {
	if leaf.Parent == nil || !leaf.isWord() || leaf.isSlot() || leaf.clitic || leaf.IsTied() || leaf.isOddlyTagged() ||
		leaf.Before().Is("HYPH") || leaf.After().Is("HYPH") || !leaf.isName() && t.isFixed(leaf) {
		return nil
	}
	var keys []wordKey
	switch {
	case leaf.isName():
		keys = t.nameKeys(leaf)
	case leaf.isNoun():
		keys = t.nounKeys(leaf)
	case leaf.IsVerb():
		keys = t.verbKeys(leaf)
	case leaf.Is("JJ", "JJR", "JJS") && !vagueAdjectives.Has(leaf.Word):
		keys = t.adjectiveKeys(leaf)
	case leaf.Is("RB") && strings.HasSuffix(leaf.Word, "ly") && !focusAdverbs.Has(leaf.Word):
		keys = adverbKeys(leaf)
	case leaf.Is("CD") && leaf.Word != "one" && leaf.Word != "1" && leaf.After().Is("NNS") && leaf.Parent.Children[0] == leaf && !leaf.Before().Is("CC", "CD"):
		keys = []wordKey{{use: asNumber, level: closeUse, neighbour: leaf.After().Word}, {use: asNumber}}
	}
	for i := range keys {
		keys[i].shape = leaf.shape()
	}
	return keys
}

func (t *Text) nameKeys(leaf *Node) []wordKey {
	np, before := leaf.Parent, leaf.Before()
	if !np.Is("NP") || np.Head != leaf && !leaf.After().Is("POS") || !english.IsCapitalized(leaf.spelling) || len(leaf.spelling) == 1 ||
		leaf.After().Word == "of" || leaf.capital || leaf.isTitle() || before.Is("CC") && before.Before().isTitle() {
		return nil
	}
	kind := wordKey{use: asPerson, referent: t.cast.being(leaf)}
	if np.first() != leaf {
		kind.determiner = before.Word
	}
	if kind.referent != "" {
		return []wordKey{kind.at(closeUse), kind}
	}
	if kind.use = asName; before.Is("IN", "TO") {
		kind.lead = before.Word
	}
	near := kind.at(closeUse)
	if near.government = t.government(np); !near.government.isKnown() {
		return []wordKey{kind}
	}
	return []wordKey{near, kind}
}

// isTitle reports whether a leaf is a title without its name, as in "Mr. and Mrs. Bennet".
func (n *Node) isTitle() bool { return n.isName() && strings.HasSuffix(n.Word, ".") }

func (t *Text) nounKeys(leaf *Node) []wordKey {
	np, before, after := leaf.Parent, leaf.Before(), leaf.After()
	if !np.Is("NP") || vagueNouns.Has(leaf.Lemma) || vagueNouns.Has(leaf.Word) || len(leaf.Word) < 3 || english.IsCapitalized(leaf.spelling) ||
		np.adverbial || np.Child("CC") != nil || after.isNoun() || after.isName() ||
		np.lastChild() != leaf && !after.Is("POS") || morph.IsPlural(leaf.Word) != leaf.Is("NNS") {
		return nil
	}
	outer := np
	if np.Parent.Is("NP") && np.Parent.Children[0] == np {
		outer = np.Parent
	}
	kind := wordKey{use: asNoun, determiner: np.determiner(), referent: t.cast.being(leaf), time: timeNouns.Has(leaf.Lemma)}
	if after.Word == "of" || after.Word == "that" || after.Is("TO") || outer != np && after.Is("IN") {
		kind.complement = after.Word
	}
	if before.isNoun() || before.isName() || before.Is("VBG") && before.Parent == np {
		kind.compound = before.Word
	}
	lead := ""
	if np.Before().Is("IN", "TO") {
		lead = np.Before().Word
	}
	if kind.determiner == "bare" && leaf.Is("NN") { // "in haste", "take care": the word before is part of it
		if np.Before().IsVerb() && lightVerbs.Has(np.Before().Lemma) {
			lead = np.Before().Lemma
		}
		kind.lead = lead
	}
	strict, near := kind.at(strictKind), kind.at(closeUse)
	strict.lead, strict.role, strict.owned = lead, outer.Role, np.first().Is("PRP$")
	near.government, near.follower, near.owned = t.government(np), np.follower(), strict.owned
	if !near.government.isKnown() || np.End-np.Start > 2 || outer != np {
		return []wordKey{strict, kind}
	}
	return []wordKey{near, strict, kind}
}

func (t *Text) verbKeys(leaf *Node) []wordKey {
	vp := leaf.Parent
	if !vp.Is("VP") || vp.verb() != leaf || vp.Child("VP", "CC") != nil || lightVerbs.Has(leaf.Lemma) {
		return nil
	}
	if leaf.isSpeechTag() {
		kind := wordKey{use: asSpeechTag, inverted: leaf.Before().isQuote()}
		return []wordKey{kind.at(closeUse), kind}
	}
	if aux := vp.auxiliary(); !vp.isSound() || !vp.isComplete() && !vp.isPassive() || aux != nil && !follows(aux, leaf) {
		return nil
	}
	kind := wordKey{use: asVerb, passive: vp.isPassive(), complement: leaf.frame()}
	if kind.complement == "" {
		kind.follower = leaf.follower()
	}
	if subject := vp.governingSubject(); subject != nil {
		referent := t.cast.refersTo(subject)
		if kind.animateSubject = isAnimate(referent); referent == "thou" && leaf.IsFinite() || referent == "it" {
			kind.referent = referent
		}
	}
	object := vp.Child("NP")
	if pp := vp.Child("PP"); object == nil && pp != nil {
		object = pp.Child("NP")
	}
	if object == nil || object.Head.Is("PRP") && !object.Head.isReflexive() {
		kind.animateObject = object != nil && object.Head.Word != "it"
		return []wordKey{kind}
	}
	kind.animateObject, kind.reflexive = isAnimate(t.cast.refersTo(object)), object.Head.Is("PRP")
	strict := kind.at(strictKind)
	strict.neighbour = object.Head.Lemma
	return []wordKey{strict, kind}
}

func (n *Node) isReflexive() bool {
	return strings.HasSuffix(n.Word, "self") || strings.HasSuffix(n.Word, "selves")
}

// isSpeechTag reports whether a verb is like that of "said Alice" or "she cried" after a quotation.
func (n *Node) isSpeechTag() bool {
	if !speechVerbs.Has(n.Lemma) || particularSpeechVerbs.Has(n.Lemma) {
		return false
	}
	if n.Before().Is("''") {
		return !n.After().Is("IN", "TO")
	}
	return n.Before().Before().Is("''") && n.After().isMark()
}

func (t *Text) adjectiveKeys(leaf *Node) []wordKey {
	p, noun := leaf.Parent, leaf.After()
	graded := leaf.Before().Is("RB", "RBR", "RBS") && !negators.Has(leaf.Before().Word)
	if np := noun.Parent; noun.isNoun() && np.Is("NP") && np.Start <= leaf.Start {
		if vagueNouns.Has(noun.Lemma) {
			return nil
		}
		kind := wordKey{use: asAttribute, graded: graded, proper: english.IsCapitalized(leaf.spelling)}
		strict, near := kind.at(strictKind), kind.at(closeUse)
		strict.animateObject, strict.time = t.cast.being(noun) != "", timeNouns.Has(noun.Lemma)
		strict.number, strict.determiner = noun.Category, np.determiner()
		near.neighbour, near.determiner, near.second = noun.Word, np.determiner(), leaf.Before().Is("JJ")
		return []wordKey{near, strict, kind}
	}
	subject := p.governingSubject()
	if !p.Is("ADJP") || p.Role != tree.Predicate || p.Head != leaf || subject == nil {
		return nil
	}
	referent := t.cast.refersTo(subject)
	if isAnimate(referent) {
		referent = person
	}
	kind := wordKey{use: asPredicate, graded: graded, complement: leaf.frame(), follower: leaf.follower(), beforeClause: p.Parent.Child("S", "SBAR") != nil}
	if referent == person || referent == "it" {
		kind.referent = referent
	}
	if kind.follower != "." {
		return []wordKey{kind}
	}
	near := kind.at(closeUse)
	near.referent, near.neighbour = referent, p.Parent.Head.Lemma
	return []wordKey{near, kind}
}

func adverbKeys(leaf *Node) []wordKey {
	switch before, after := leaf.Before(), leaf.After(); {
	case after.Is("JJ"):
		return []wordKey{{use: asDegree, level: closeUse, neighbour: after.Word}, {use: asDegree}}
	case after.IsVerb() && !auxiliaries.Has(after.Lemma):
		return []wordKey{{use: beforeVerb, level: closeUse, neighbour: after.Lemma, passive: after.Is("VBN")}, {use: beforeVerb, number: after.Category}}
	case before.IsVerb() && !auxiliaries.Has(before.Lemma):
		return []wordKey{{use: afterVerb, level: closeUse, neighbour: before.Lemma, follower: leaf.follower()}, {use: afterVerb}}
	}
	return nil
}
