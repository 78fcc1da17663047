package splice

import (
	"cmp"
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/internal/wordset"
)

var (
	auxiliaries = wordset.Of("be have do")

	// modals joins the modals that fit the same places.
	modals = map[string]string{"'ll": "will", "wo": "will", "sha": "shall", "ca": "can", "'d": "would"}

	// subordinators start a clause that lacks nothing, unlike "as" and "than".
	subordinators = wordset.Of("if when because though although while whilst after before until till since unless whenever lest")

	// reporters take a whole clause, with or without "that".
	reporters = wordset.Of(`say think believe know suppose hope fear feel find see hear tell declare observe
		remark add assure show prove suspect imagine conclude learn understand remember forget perceive
		notice admit confess assume state mean fancy presume expect sure afraid glad sorry certain
		aware evident clear obvious true probable convince persuade inform discover reply explain`)

	// settingPrepositions start a phrase that sets the scene and that no verb depends on.
	settingPrepositions = wordset.Of("in at on after during for before until without within")

	onlySubjects = wordset.Of("i he she we they thou ye")

	pointers = wordset.Of("this that these those which whom what such how so nor neither only never")
)

// subject returns the subject among a clause's children, or nil.
func (n *node) subject() *node {
	return find(n.kids, func(k *node) bool { return k.role == tree.Subject })
}

// verb returns a verb phrase's own verb, modal or "to", or nil if it only joins other phrases.
func (n *node) verb() *node {
	return find(n.kids, func(k *node) bool { return k.isVerb() || k.is("MD", "TO") })
}

func (n *node) isFinite() bool { return n.head.is("VBD", "VBZ", "VBP", "MD") }

// tense returns the time that a verb speaks of, or its form if it has no tense.
func (n *node) tense() string {
	switch {
	case n.is("VBZ", "VBP"):
		return "present"
	case n.is("MD"):
		return cmp.Or(modals[n.word], n.word)
	}
	return n.cat
}

// clause returns the clause that a verb phrase is the predicate of, past auxiliaries, or nil.
func (n *node) clause() *node {
	for n.is("VP") {
		n = n.parent
	}
	if !n.is("S", "SQ") {
		return nil
	}
	return n
}

// governingSubject returns the noun phrase that is the subject for n: that of the nearest clause
// around it that has one, or the noun that a relative clause describes. It may be nil.
func (n *node) governingSubject() *node {
	for at := n; at.parent != nil; at = at.parent {
		if subject := at.parent.subject(); subject != nil && subject != at {
			return subject
		}
		if at.parent.is("NP") && at.is("SBAR", "VP") {
			return at.parent.kids[0]
		}
	}
	return nil
}

// isPlain reports whether a clause has only scene-setting before its subject, and nothing but its
// verb phrase after. Anything else may have been moved out of the verb phrase.
func (n *node) isPlain() bool {
	vp, subject := n.kid("VP"), n.subject()
	if vp == nil || subject != nil && (!subject.is("NP") || len(subject.kids) > 1 && subject.kids[1].is("NP")) {
		return false
	}
	for _, k := range n.kids {
		switch {
		case k == vp, k == subject, k.isMark():
		case k.from > vp.from:
			return false
		case k.is("CC", "ADVP", "RB", "INTJ"):
			if first := k.first().word; pointers.Has(first) && first != "so" || first == "however" && k.to > k.from+1 {
				return false
			}
		case subject != nil && k.from > subject.from:
			return false
		case k.after().word == "," && (k.is("S") && k.first().is("VBG", "VBN", "TO") || k.is("PP") && k.head.word != "of" && k.head.word != "to"):
			// The comma shows that it was not moved.
		case k.is("PP"):
			if !settingPrepositions.Has(k.first().word) || pointers.Has(k.final().word) {
				return false
			}
		case !k.is("SBAR") || !subordinators.Has(k.first().word):
			return false
		}
	}
	return true
}

// setting returns how a clause hangs in its sentence: "main", the word that introduces it, or the
// word that governs it. It returns "" if the clause may have a gap that something outside fills,
// as "she bought" has in "the hat she bought".
func (n *node) setting() string {
	p := n.parent
	switch {
	case p == nil:
		return "main"
	case n.before().cat == "``" && n.subject() != nil:
		return "main"
	case p.is("S") && p.kid("VP") == nil:
		return p.setting()
	case p.is("SBAR"):
		return n.subordinateSetting()
	case n.subject() != nil || n.isFinite():
		return ""
	case p.is("VP") && p.verb() != nil && p.isComplete():
		return key(p.verb().lemma, flag(p.isPassive(), "passive"), flag(p.kid("NP") != nil, "object"), flag(n.before().isMark(), ","))
	case p.is("PP") && p.parent != nil && n.head.is("VBG"):
		return key(p.head.word, p.parent.head.lemma)
	case p.is("ADJP") && willing.Has(p.head.word):
		return p.head.word
	}
	return ""
}

// willing lists adjectives whose infinitive has no gap, unlike "easy to please".
var willing = wordset.Of("able unable glad ready anxious willing eager happy sorry afraid likely sure obliged determined inclined")

func (n *node) subordinateSetting() string {
	sbar := n.parent
	opener, host := sbar.kids[0], sbar.parent
	switch {
	case host == nil || len(sbar.kids) > 2:
		return ""
	case opener.is("WHNP") && n.subject() == nil && host.is("NP") && n.isFinite() && opener.to == opener.from+1:
		return "relative"
	case n.subject() == nil || !n.isFinite():
		return ""
	case opener != n && opener.to == opener.from+1 && subordinators.Has(opener.head.word):
		return opener.head.word
	case opener != n && opener.word != "that", !reporters.Has(host.head.lemma):
		return ""
	case host.is("VP") && host.isComplete(), host.is("ADJP") && host.parent.is("VP") && host.parent.isComplete():
		return "that"
	}
	return ""
}

// isComplete reports whether nothing has been moved out of a verb phrase.
func (n *node) isComplete() bool {
	clause := n.clause()
	switch {
	case clause == nil, n.parent.is("VP") && n.parent.verb() != nil && n.parent.kid("NP") != nil && n.parent.kid("NP").from < n.from:
		return false
	case clause.is("SQ"):
		return clause.parent == nil && clause.subject() != nil && !strings.HasPrefix(clause.first().cat, "W")
	}
	return clause.isPlain() && clause.setting() != ""
}

// auxiliary returns the verb that a verb phrase follows in its verb group, or nil.
func (n *node) auxiliary() *node {
	for at := n.parent; at.is("VP", "SQ"); at = at.parent {
		if verb := at.verb(); verb != nil {
			return verb
		}
	}
	return nil
}

func (n *node) isPassive() bool {
	aux := n.auxiliary()
	return n.head.is("VBN") && (aux == nil || aux.lemma != "have")
}

// frame lists what follows a verb or an adjective in its phrase, up to the first comma: its
// objects, particle, prepositions and kinds of clause.
func (n *node) frame() string {
	var parts []string
	for _, k := range n.rest() {
		switch {
		case k.isMark() || k.is("CC"):
			return strings.Join(parts, " ")
		case k.is("PP", "PRT"):
			parts = append(parts, k.head.word)
		case k.is("SBAR") && subordinators.Has(k.first().word), k.is("NP") && k.adverbial:
		case k.is("SBAR") && k.kids[0].is("S"):
			parts = append(parts, "that")
		case k.is("SBAR"):
			parts = append(parts, k.first().word)
		case k.is("S"):
			parts = append(parts, flag(k.subject() != nil, "NP+")+k.head.cat)
		case k.is("ADVP", "RB"):
			if !strings.HasSuffix(k.head.word, "ly") {
				parts = append(parts, k.head.word)
			}
		default:
			parts = append(parts, k.cat)
		}
	}
	return strings.Join(parts, " ")
}

// isSound reports whether a verb phrase looks rightly parsed and whole: its verb group is one that
// English has, and no verb or preposition in it is left without the object that it usually takes.
func (t *Text) isSound(vp *node) bool {
	verb, inner := vp.verb(), vp.kid("VP")
	if last := vp.final(); last.is("IN", "TO", "DT", "CC", "PRP$", "MD") && !pointers.Has(last.word) ||
		last.isVerb() && last.lemma != "do" && auxiliaries.Has(last.lemma) {
		return false
	}
	if object := vp.kid("NP"); object != nil && (inner != nil && object.from < inner.from || onlySubjects.Has(strings.ToLower(object.first().spelling))) {
		return false // "will he bring", "have you executed"
	}
	switch {
	case verb == nil:
		return inner != nil && vp.kid("CC", "CONJP") != nil && !slices.ContainsFunc(vp.kids, func(k *node) bool {
			if !k.is("VP") {
				return !k.isLeaf() && !k.is("ADVP", "CONJP")
			}
			return k.head.tense() != inner.head.tense() || !t.isSound(k)
		})
	case vp.kid("CC") != nil && !vp.kid("CC").after().isVerb():
		return false
	case inner != nil:
		return follows(verb, inner.head) && t.isSound(inner)
	case !verb.isVerb() || verb.after().word == ":" || t.isOddlyTagged(verb):
		return false
	case vp.isPassive():
		return true
	case speechVerbs.Has(verb.lemma) && verb.after().word == ",":
		next := verb.after().after()
		return next.isQuote() || next.capital // and not "he remarked, smiling"
	case verb.lemma == "say":
		return vp.kid("NP", "S", "SBAR") != nil || verb.after().word == "so"
	case auxiliaries.Has(verb.lemma) || reporters.Has(verb.lemma) || speechVerbs.Has(verb.lemma):
		return vp.kid("NP", "ADJP", "PP", "S", "SBAR") != nil
	}
	uses := t.verbs[verb.lemma]
	if verb.after().parent.is("NP") && !verb.after().parent.adverbial && vp.kid("NP") != nil {
		return 8*uses.transitive > uses.all // or else the "object" is an inverted subject
	}
	return vp.kid("NP", "S", "SBAR", "ADJP") != nil || 4*uses.transitive <= 3*uses.all && (uses.all-uses.transitive > 1 || vp.kid("PP", "PRT") != nil)
}

// follows reports whether a verb has the form that its auxiliary calls for.
func follows(auxiliary, verb *node) bool {
	switch {
	case auxiliary.is("MD", "TO") || auxiliary.lemma == "do":
		return verb.is("VB", "TO")
	case auxiliary.lemma == "have":
		return verb.is("VBN")
	}
	return verb.is("VBN", "VBG")
}

// isStatement reports whether n is a clause with a subject and a tensed verb that could stand alone.
func (t *Text) isStatement(n *node) bool {
	if !n.is("S") || n.subject() == nil || !n.isPlain() {
		return false
	}
	vp, subject := n.kid("VP"), n.subject()
	return vp.isFinite() && t.isSound(vp) && !strings.HasPrefix(subject.first().cat, "W") && agrees(subject, vp.head)
}

// agrees reports whether a subject and its verb agree, as far as their heads show.
func agrees(subject, verb *node) bool {
	head := subject.head
	if p := head.pronoun(); p != "" {
		return p == strings.ToLower(head.spelling)
	}
	switch {
	case subject.isCoordinated():
		return true
	case head.is("NNS", "NNPS"):
		return verb.cat != "VBZ" && verb.word != "was"
	case head.is("NN", "NNP"):
		return verb.cat != "VBP" && verb.word != "were"
	}
	return head.is("EX", "DT", "CD")
}

// isSentence reports whether n is a statement, a question, an order, or several of them.
func (t *Text) isSentence(n *node) bool {
	switch vp := n.kid("VP"); {
	case n.is("SQ", "SBARQ"):
		return n.sentence.stop().word == "?"
	case n.is("SINV"):
		return vp != nil && n.kid("``") != nil
	case !n.is("S"):
		return false
	case vp == nil:
		first := n.kid("S", "SINV", "SQ", "SBARQ")
		return first != nil && t.isSentence(first)
	case n.subject() == nil:
		return vp.head.is("VB") && n.isPlain()
	default:
		return vp.isFinite()
	}
}

// stop returns the last leaf that is not a closing quote or bracket.
func (s *sentence) stop() *node {
	for _, leaf := range slices.Backward(s.leaves) {
		if leaf.cat != "''" && leaf.word != ")" {
			return leaf
		}
	}
	return edge
}
