package splice

import (
	"strings"

	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/internal/wordset"
	"github.com/phraseloom/phraseloom/realize/morph"
)

var (
	// lightVerbs take their meaning from what follows them, so they stay.
	lightVerbs = wordset.Of("be have do make take give get let go come put seem become use ought need dare")

	// vagueNouns are nearly function words, or live in set phrases.
	vagueNouns = wordset.Of(`something nothing anything everything somebody nobody anybody everybody someone
		anyone everyone none one other way deal lot sort kind course sake rest part bit number matter
		means spite order fact case regard respect account o'clock half length side front midst behalf
		thereof today tomorrow yesterday to-day to-morrow to-night tonight whole plenty couple`)

	timeNouns = wordset.Of("time moment instant minute hour day night morning evening afternoon week fortnight month year century")

	// vagueAdjectives count, order or compare, and do not describe.
	vagueAdjectives = wordset.Of(`other same such many few own last next first second third more less most
		least much several only whole little very former latter certain able due enough half sure
		worth like various following else no`)

	sentenceAdverbs = wordset.Of(`only really nearly hardly scarcely merely early probably certainly possibly
		likely exactly especially particularly namely consequently accordingly actually verily`)
)

// wordKeys holds the keys of a word that others may replace.
type wordKeys struct {
	// close is shared by words that the text uses with the same neighbouring word. It may be "".
	close string

	// kinds are shared by words with the same grammar, the strictest first.
	kinds []string

	// company lists the content words that it is used with.
	company []string
}

// markWord gives a leaf its shape, and its keys unless it must stay. All words of a class have one
// shape, so that any of them fits its place.
func (t *Text) markWord(leaf *node) {
	written := leaf.written()
	leaf.shape = key(leaf.cat, fold(written[len(leaf.spelling):]), strings.Repeat("+", CountWords(written)))
	if leaf.parent == nil || !leaf.isWord() || leaf.clitic || leaf.isTied() || t.isOddlyTagged(leaf) ||
		leaf.before().cat == "HYPH" || leaf.after().cat == "HYPH" || !leaf.isName() && t.isFixed(leaf) {
		return
	}
	var keys wordKeys
	switch {
	case leaf.isName():
		keys = t.nameKeys(leaf)
	case leaf.isNoun():
		keys = t.nounKeys(leaf)
	case leaf.isVerb():
		keys = t.verbKeys(leaf)
	case leaf.is("JJ", "JJR", "JJS"):
		keys = t.adjectiveKeys(leaf)
	case leaf.is("RB"):
		keys = adverbKeys(leaf)
	case leaf.is("CD") && leaf.word != "one" && leaf.word != "1" && leaf.after().is("NNS") && leaf.parent.kids[0] == leaf && !leaf.before().is("CC", "CD"):
		keys = wordKeys{close: leaf.after().word, kinds: []string{"count"}}
	}
	if keys.close != "" {
		keys.close = key("close", leaf.shape, keys.close)
	}
	for i, kind := range keys.kinds {
		keys.kinds[i] = key(leaf.shape, kind)
	}
	keys.company = t.company(leaf)
	leaf.wordKeys = keys
}

// written returns a leaf with the clitics that follow it.
func (n *node) written() string {
	written := n.spelling
	for next := n.after(); next.clitic; next = next.after() {
		written += next.spelling
	}
	return written
}

func (t *Text) nameKeys(leaf *node) wordKeys {
	np, before := leaf.parent, leaf.before()
	if !np.is("NP") || np.head != leaf && !leaf.after().is("POS") || !isCapitalized(leaf.spelling) || len(leaf.spelling) == 1 ||
		leaf.after().word == "of" || leaf.capital || isTitle(leaf) || before.is("CC") && isTitle(before.before()) {
		return wordKeys{}
	}
	lead := flag(np.first() != leaf, before.word)
	if referent := t.cast.being(leaf); referent != "" {
		kind := key(referent, lead)
		return wordKeys{close: kind, kinds: []string{kind}}
	}
	kind := key("name", lead, flag(before.is("IN", "TO"), before.word))
	return wordKeys{close: flag(t.government(np) != "", key(kind, t.government(np))), kinds: []string{kind}}
}

// isTitle reports whether a leaf is a title without its name, as in "Mr. and Mrs. Bennet".
func isTitle(leaf *node) bool { return leaf.isName() && strings.HasSuffix(leaf.word, ".") }

func (t *Text) nounKeys(leaf *node) wordKeys {
	np := leaf.parent
	if !np.is("NP") || vagueNouns.Has(leaf.lemma) || vagueNouns.Has(leaf.word) || len(leaf.word) < 3 || isCapitalized(leaf.spelling) ||
		np.adverbial || np.kid("CC") != nil || leaf.after().isNoun() || leaf.after().isName() {
		return wordKeys{}
	}
	if np.last() != leaf && !leaf.after().is("POS") || morph.IsPlural(leaf.word) != leaf.is("NNS") {
		return wordKeys{}
	}
	outer, complement := np, ""
	if np.parent.is("NP") && np.parent.kids[0] == np {
		outer = np.parent
	}
	if after := leaf.after(); after.word == "of" || after.word == "that" || after.is("TO") || outer != np && after.is("IN") {
		complement = after.word
	}
	determiner, lead := np.determiner(), flag(np.before().is("IN", "TO"), np.before().word)
	kind := key(determiner, t.cast.being(leaf), flag(timeNouns.Has(leaf.lemma), "time"), complement)
	if before := leaf.before(); before.isNoun() || before.isName() || before.is("VBG") && before.parent == np { // a compound
		kind = key(kind, before.word)
	}
	if determiner == "bare" && leaf.is("NN") { // "in haste", "take care": the word before is part of it
		if lead == "" && np.before().isVerb() && lightVerbs.Has(np.before().lemma) {
			lead = np.before().lemma
		}
		kind = key(kind, lead)
	}
	keys := wordKeys{kinds: []string{key(kind, lead, outer.role.String(), flag(np.first().is("PRP$"), "own")), kind}}
	if government := t.government(np); government != "" && np.to-np.from <= 2 && outer == np {
		keys.close = key(kind, government, flag(np.first().is("PRP$"), "own"), np.follower())
	}
	return keys
}

func (t *Text) verbKeys(leaf *node) wordKeys {
	vp := leaf.parent
	if !vp.is("VP") || vp.verb() != leaf || vp.kid("VP", "CC") != nil || lightVerbs.Has(leaf.lemma) {
		return wordKeys{}
	}
	if isSpeechTag(leaf) {
		kind := key("speech", flag(leaf.before().isQuote(), "inverted"))
		return wordKeys{close: kind, kinds: []string{kind}}
	}
	subject, aux := vp.governingSubject(), vp.auxiliary()
	if !t.isSound(vp) || !vp.isComplete() && !vp.isPassive() || aux != nil && !follows(aux, leaf) {
		return wordKeys{}
	}
	doer := ""
	if subject != nil {
		referent := t.cast.refersTo(subject)
		doer = key(flag(isAnimate(referent), person), flag(referent == "thou" && leaf.isFinite() || referent == "it", referent))
	}
	kind := key(flag(vp.isPassive(), "passive"), leaf.frame(), flag(leaf.frame() == "", leaf.follower()), doer)
	object := vp.kid("NP")
	if pp := vp.kid("PP"); object == nil && pp != nil {
		object = pp.kid("NP")
	}
	if object == nil || object.head.is("PRP") && !strings.Contains(object.head.word, "sel") {
		kind = key(kind, flag(object != nil && object.head.word != "it", person))
		return wordKeys{kinds: []string{kind}}
	}
	kind = key(kind, flag(isAnimate(t.cast.refersTo(object)), person)+flag(object.head.is("PRP"), "self"))
	return wordKeys{kinds: []string{key(kind, object.head.lemma), kind}}
}

// isSpeechTag reports whether a verb is like that of "said Alice" or "she cried" after a quotation.
func isSpeechTag(leaf *node) bool {
	if !speechVerbs.Has(leaf.lemma) || leaf.lemma == "ask" || leaf.lemma == "inquire" || leaf.lemma == "think" {
		return false
	}
	if leaf.before().cat == "''" {
		return !leaf.after().is("IN", "TO")
	}
	return leaf.before() != edge && leaf.before().before().cat == "''" && leaf.after().isMark()
}

func (t *Text) adjectiveKeys(leaf *node) wordKeys {
	p, noun := leaf.parent, leaf.after()
	if vagueAdjectives.Has(leaf.word) {
		return wordKeys{}
	}
	graded := flag(leaf.before().is("RB", "RBR", "RBS") && !negators.Has(leaf.before().word), "graded")
	if np := noun.parent; noun.isNoun() && np.is("NP") && np.from <= leaf.from {
		if vagueNouns.Has(noun.lemma) {
			return wordKeys{}
		}
		kind := key("attribute", graded, flag(isCapitalized(leaf.spelling), "proper"))
		sort := key(flag(t.cast.being(noun) != "", person), flag(timeNouns.Has(noun.lemma), "time"), noun.cat, np.determiner())
		return wordKeys{close: key(kind, noun.word, np.determiner(), flag(leaf.before().is("JJ"), "second")), kinds: []string{key(kind, sort), kind}}
	}
	subject := p.governingSubject()
	if !p.is("ADJP") || p.role != tree.Predicate || p.head != leaf || subject == nil {
		return wordKeys{}
	}
	referent := t.cast.refersTo(subject)
	if isAnimate(referent) {
		referent = person
	}
	kind := key("predicate", graded, leaf.frame(), leaf.follower(), flag(p.parent.kid("S", "SBAR") != nil, "clause"), flag(referent == person || referent == "it", referent))
	if leaf.follower() != "." {
		return wordKeys{kinds: []string{kind}}
	}
	return wordKeys{close: key(kind, referent, p.parent.head.lemma), kinds: []string{kind}}
}

func adverbKeys(leaf *node) wordKeys {
	if !strings.HasSuffix(leaf.word, "ly") || sentenceAdverbs.Has(leaf.word) {
		return wordKeys{}
	}
	switch before, after := leaf.before(), leaf.after(); {
	case after.is("JJ"):
		return wordKeys{close: key("degree", after.word), kinds: []string{"degree"}}
	case after.isVerb() && !auxiliaries.Has(after.lemma):
		return wordKeys{close: key("before", after.lemma, flag(after.is("VBN"), "VBN")), kinds: []string{key("before", after.cat)}}
	case before.isVerb() && !auxiliaries.Has(before.lemma):
		return wordKeys{close: key("after", before.lemma, leaf.follower()), kinds: []string{"after"}}
	}
	return wordKeys{}
}
