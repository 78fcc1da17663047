package splice

import (
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/internal/wordset"
)

var (
	negators = wordset.Of("not n't no never nothing none nobody neither nor hardly scarcely without")

	// needNegation lists words that are at home only after a negative, a condition or a question.
	needNegation = wordset.Of("any anything anybody anyone anywhere ever yet either longer")

	connectives = wordset.Of("therefore however thus likewise nevertheless moreover hence accordingly")

	// echoers agree in number with the subject.
	echoers = wordset.Of("together each both all alike own")

	indefinites = wordset.Of("a an another every each one")
	quantifiers = wordset.Of("no any some much little all such either neither both many few several more most enough what half")
)

// phraseKeys returns the keys under which a phrase may be replaced and may replace others, or none.
func (t *Text) phraseKeys(n *node) []string {
	if n.isLeaf() || n.parent == nil || n.isTied() {
		return nil
	}
	var keys []string
	switch n.cat {
	case "S":
		keys = t.clauseKeys(n)
	case "VP":
		keys = t.verbPhraseKeys(n)
	case "NP":
		keys = t.nounPhraseKeys(n)
	case "PP", "ADVP":
		keys = t.openerKeys(n)
	}
	if len(keys) > 0 {
		ties := t.outwardTies(n)
		for i := range keys {
			keys[i] = key(n.cat, keys[i], ties)
		}
	}
	return keys
}

// outwardTies lists what inside a phrase must suit the sentence around it: who it speaks of, and
// its negations and quotation marks.
func (t *Text) outwardTies(n *node) string {
	var ties []string
	negated, refers := false, false
	for _, leaf := range n.leaves() {
		switch being, pronoun := t.cast.being(leaf), leaf.pronoun(); {
		case pronoun != "" && (pronoun != "it" || leaf.word != "it"):
			ties, refers = append(ties, pronoun), true
		case being == male || being == female:
			ties, refers = append(ties, being), refers || leaf.isNoun()
		case connectives.Has(leaf.word):
			ties = append(ties, "so")
		case negators.Has(leaf.word):
			ties, negated = append(ties, "not"), true
		case !negated && (needNegation.Has(leaf.word) || leaf.word == "all" && leaf.before().word == "at"):
			ties = append(ties, "any")
		case leaf.isQuote():
			ties = append(ties, "quote")
		case n.cat == "NP" && leaf.isFinite():
			ties = append(ties, leaf.tense())
		}
	}
	if subject := n.governingSubject(); refers && subject != nil {
		ties = append(ties, "of "+t.kindOfSubject(subject))
	}
	if !n.is("NP") && n.after().word == "?" {
		ties = append(ties, "?")
	}
	slices.Sort(ties)
	return strings.Join(slices.Compact(ties), ",")
}

// kindOfSubject is refersTo, but with all things alike.
func (t *Text) kindOfSubject(np *node) string {
	switch referent := t.cast.refersTo(np); {
	case isAnimate(referent) || referent == "they" || referent == "it":
		return referent
	case np.head.is("NNS", "NNPS") || np.isCoordinated():
		return "things"
	}
	return "thing"
}

// endsCleanly reports whether what follows a phrase cannot be a part of it that the parser missed.
func (n *node) endsCleanly() bool {
	after := n.after()
	if !after.isMark() {
		return after.is("CC")
	}
	// A comma may lead on to the words that are spoken, a tag question, or the rest of a clause.
	next := after.after()
	leadsOn := next.capital || next.cat == "``" || next.isFinite() || next.word == "which" || next.word == "saying"
	if next.cat == "''" && after.word == "," { // the speech may go on after "said she"
		if resumed := find(n.sentence.leaves[next.to:], func(leaf *node) bool { return leaf.cat == "``" }); resumed != nil {
			return resumed.after().capital || resumed.after().is("CC", "PRP")
		}
	}
	return after.cat != "``" && (after.word != "," || !leadsOn)
}

func (t *Text) clauseKeys(n *node) []string {
	setting := n.setting()
	if setting == "" || !t.isStatement(n) || !n.endsCleanly() || n.kids[0] != n.subject() {
		return nil
	}
	verb := n.kid("VP").head
	return []string{key(setting, verb.tense(), flag(verb.word == "were", "were"), t.kindOfSubject(n.subject()))}
}

func (t *Text) verbPhraseKeys(n *node) []string {
	subject, clause, aux := n.governingSubject(), n.clause(), n.auxiliary()
	if !n.isComplete() || !t.isSound(n) || !n.endsCleanly() || subject == nil || n.head.is("TO") ||
		n.last().isMark() || n.first().isMark() || aux != nil && !follows(aux, n.head) {
		return nil
	}
	referent := t.cast.refersTo(subject)
	if !t.isSound(clause.kid("VP")) || n.isFinite() && !agrees(subject, n.head) || referent == "there" && aux != nil {
		return nil
	}
	if !t.echoesSubject(n) {
		if !n.isFinite() && isAnimate(referent) {
			referent = "anyone"
		} else if isSingularPerson(referent) {
			referent = person
		}
	}
	form := n.head.tense()
	if aux != nil {
		form = key(n.head.cat, flag(!aux.is("MD"), aux.lemma), flag(aux.is("VBN", "VBG"), aux.cat))
	}
	setting := clause.setting()
	if setting == "that" || clause.is("SQ") {
		setting = flag(clause.is("S"), "main")
	}
	// "did not" cannot go before a second negation, nor "never" before "could".
	earlier := n.sentence.leaves[clause.from:n.from]
	negated := slices.ContainsFunc(earlier, func(leaf *node) bool { return negators.Has(leaf.word) })
	takesAuxiliary := flag(n.kid("VP") != nil && n.verb() != nil, n.head.lemma)
	if aux == nil && !n.before().is("RB") {
		takesAuxiliary = ""
	}
	return []string{key(form, referent, setting, flag(negated, "negated"), takesAuxiliary,
		flag(n.before().is("RB") && !negators.Has(n.before().word), n.before().word), flag(n.first() != n.head, "adverb"),
		flag(n.parent.verb() == nil && n.parent.is("VP") && n.parent.kids[0] != n, "and"))}
}

// echoesSubject reports whether a verb phrase shows its subject's number or gender, as "be friends"
// and "was a gentleman" do. Its pronouns are among its [Text.outwardTies].
func (t *Text) echoesSubject(vp *node) bool {
	echoes := false
	vp.walk(func(n *node) {
		echoes = echoes || echoers.Has(n.word) || n.is("NP") && (n.role == tree.Predicate || n.parent.head.lemma == "be") || n.word == "as"
	})
	return echoes
}

// determiner sorts a noun phrase by its first word.
func (n *node) determiner() string {
	switch first := n.first(); {
	case indefinites.Has(first.word):
		return "a"
	case quantifiers.Has(first.word):
		return first.word
	case first.is("CD"):
		return "number"
	case first.is("DT", "PRP$") || n.kids[0].is("NP") && n.kids[0].last().is("POS") || first.isName():
		return "the"
	case n.kids[0].is("NP"):
		return n.kids[0].determiner()
	}
	return "bare"
}

// follower sorts the leaf after n.
func (n *node) follower() string {
	switch after := n.after(); {
	case after.isMark() || after.is("CC"):
		return "."
	case after.is("IN", "TO", "RP") || strings.HasPrefix(after.cat, "W"):
		return after.word
	case after.isFinite():
		return "verb"
	default:
		return after.cat
	}
}

// government names the word that a noun phrase depends on, and how, or returns "".
func (t *Text) government(np *node) string {
	p := np.parent
	switch {
	case p == nil || np.adverbial:
		return ""
	case np.role == tree.Subject && p.is("S") && p.kid("VP") != nil:
		verb := p.kid("VP")
		for verb.kid("VP") != nil {
			verb = verb.kid("VP")
		}
		return flag(!lightVerbs.Has(verb.head.lemma) && p.kid("VP").isFinite(), key("subject", verb.head.lemma, flag(verb.isPassive(), "passive"), verb.head.frame()))
	case p.is("VP") && p.verb() != nil && (np.role == tree.Object || np.role == tree.IndirectObject):
		doer := ""
		if subject := np.governingSubject(); subject != nil {
			doer = flag(isAnimate(t.cast.refersTo(subject)), person)
		}
		return key(np.role.String(), p.verb().lemma, flag(p.isPassive(), "passive"), p.verb().frame(), doer)
	case p.is("PP") && p.parent.is("VP", "NP", "ADJP") && len(p.kids) == 2 && p.kids[0].is("IN", "TO") && !p.before().isMark():
		governor := p.parent.head
		if governor.lemma == "be" || p.parent.kid("CC") != nil || p.head.word == "than" || p.head.word == "as" {
			return ""
		}
		// Only a phrase right after its governor is surely attached to it.
		return key(p.head.word, governor.lemma, flag(p.before() != governor, p.before().cat), flag(p.parent.is("NP"), p.parent.determiner()))
	}
	return ""
}

// byHead starts the keys that group noun phrases by their own noun.
const byHead = "head"

func (t *Text) nounPhraseKeys(n *node) []string {
	head, p := n.head, n.parent
	if n.first().isMark() || n.final().isMark() || n.last().is("POS") || !t.isWellFormed(n) {
		return nil
	}
	referent, isInner := t.cast.refersTo(n), p.is("NP")
	shape := key(n.determiner(), n.follower(), flag(n.isCoordinated(), "and"), flag(head != n.final(), "long"))
	switch {
	case head.pronoun() != "":
		if n.role == tree.Subject && (head.word == male || head.word == female) && n.after().isFinite() {
			return []string{key("subject", referent)}
		}
		return nil
	case head.isName():
		if !isSingularPerson(referent) || len(n.kids) > 2 || n.first() != head && n.first().word != "the" {
			return nil
		}
		if n.role == tree.Subject && n.after().isFinite() {
			return []string{key("subject", referent)}
		}
		return nil // a name alone is replaced as a word
	case !head.isNoun() || t.isOddlyTagged(head) || t.isFixed(head):
		return nil
	}
	lead := n.before().cat
	if n.before().is("IN", "TO") || n.before().isVerb() && lightVerbs.Has(n.before().lemma) {
		lead = n.before().lemma
	} else if n.role == tree.Subject {
		lead = "subject"
	} else if n.before().isVerb() {
		lead = "verb"
	}
	keys := []string{key(byHead, head.word, lead, shape, flag(n.adverbial, "adverbial"))}
	if n.role == tree.Subject && n.after().isFinite() && (referent == male || referent == female) && n.first().is("PRP$") {
		keys = append(keys, key("subject", referent))
	} else if government := t.government(n); government != "" && !isInner && !vagueNouns.Has(head.lemma) {
		keys = append(keys, key(government, head.cat, flag(isAnimate(referent), person), flag(timeNouns.Has(head.lemma), "time"), shape))
	}
	return keys
}

// isWellFormed reports whether a noun phrase has a shape that parsers seldom get wrong.
func (t *Text) isWellFormed(np *node) bool {
	if before := np.before(); before.is("DT", "PRP$", "JJ", "POS", "CD", "PDT") {
		return false
	}
	if !np.kids[0].is("NP") || np.kids[0].last().is("POS") {
		return np.last() == np.head && !np.after().isNoun() && !np.after().isName() &&
			!slices.ContainsFunc(np.kids[1:], func(k *node) bool { return k.is("DT", "PRP$", "PRP", "IN") && np.kids[0].cat != "PDT" })
	}
	switch second := np.last(); {
	case len(np.kids) == 2 && second.is("PP"):
		return (second.head.word == "of" || np.role == tree.Subject) && second.last().is("NP") && t.isWellFormed(np.kids[0]) && t.isWellFormed(second.last())
	case len(np.kids) == 2 && second.is("SBAR"):
		return second.kids[0].is("WHNP", "WHPP") && (np.endsCleanly() || np.role == tree.Subject && np.after().isFinite())
	}
	return false
}

// openerKeys gives a key to a phrase that sets the scene before a comma and a subject.
func (t *Text) openerKeys(n *node) []string {
	clause := n.parent
	if !n.is("PP") || clause.parent != nil || clause.kids[0] != n || !t.isStatement(clause) || !n.last().is("NP") ||
		!t.isWellFormed(n.last()) || clause.subject().from > n.to+1 {
		return nil
	}
	return []string{key(n.head.word, clause.kid("VP").head.tense(), flag(timeNouns.Has(n.last().head.lemma), "time"), flag(n.after().isMark(), ","))}
}
