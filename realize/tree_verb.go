package realize

import (
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/internal/english"
	"github.com/phraseloom/phraseloom/realize/internal/lexicon"
)

func (m *mender) isFinite(at index) bool {
	n := &m.nodes[at]
	return n.category == modal || n.category == verb && lexicon.Present <= n.form && n.form <= lexicon.Past
}

// verbLemma returns the lemma of a verb in lower case, or "" for any other node.
func (m *mender) verbLemma(at index) string {
	n := &m.nodes[at]
	if n.category != verb {
		return ""
	}
	word := m.lower(at)
	if n.lemma {
		return word
	}
	if word == "'s" || word == "’s" {
		return pick(m.cliticIsHave(at), "have", "be")
	}
	return m.lemma(word, n.form)
}

// cliticIsHave reports whether "'s" stands for "has": before "been", "got", or a participle with an object.
func (m *mender) cliticIsHave(at index) bool {
	phrase := m.find(at, verbPhrase)
	next := m.firstVerb(phrase)
	word := m.lower(next)
	return m.nodes[next].form == lexicon.PastParticiple &&
		(word == "been" || word == "be" || word == "got" || m.child(phrase, nounPhrase) != none)
}

// firstVerb returns the first verb, modal or "to" of a clause or verb phrase.
func (m *mender) firstVerb(phrase index) index {
	for c := range m.siblings(m.nodes[phrase].first) {
		switch m.nodes[c].category {
		case verb, modal, infinitiveTo:
			return c
		case verbPhrase:
			return m.firstVerb(c)
		}
	}
	return none
}

// governorOf returns the auxiliary, modal or "to" that a verb depends on, or else the clause that
// the verb heads.
func (m *mender) governorOf(at index) (auxiliary, sentence index) {
	for phrase := m.nodes[at].parent; phrase != none; at, phrase = phrase, m.nodes[phrase].parent {
		category := m.nodes[phrase].category
		if m.nodes[at].category == verbPhrase && category != clause {
			for c, steps := m.nodes[at].prev, 0; c != none && steps < reach; c, steps = m.nodes[c].prev, steps+1 {
				switch m.nodes[c].category {
				case verb, modal, infinitiveTo:
					if joined := m.nodes[m.nodes[at].prev].category; joined == conjunction || joined == comma && m.nodes[c].next == m.nodes[at].prev {
						return none, none
					}
					return c, none
				}
			}
		}
		if category != verbPhrase {
			return none, pick(category == clause || category == invertedClause, phrase, none)
		}
	}
	return none, none
}

// subjectOf returns the subject of a finite verb.
func (m *mender) subjectOf(at index) index {
	_, sentence := m.governorOf(at)
	return m.subjectIn(sentence, at)
}

// subjectIn returns the subject among the children of a clause, given its verb.
func (m *mender) subjectIn(sentence, itsVerb index) index {
	inverted, subject := m.nodes[sentence].category == invertedClause, none
	for c := range m.siblings(m.nodes[sentence].first) {
		switch n := &m.nodes[c]; {
		case n.function == subjectFunction:
			return c
		case n.function == adjunctFunction:
		case inverted:
			if n.category == nounPhrase && c > itsVerb && subject == none {
				subject = c
			}
		case c > itsVerb && itsVerb != none:
		case n.category == nounPhrase:
			if subject == none || n.first != n.last || !is(m.nodes[n.first].word, timeAdverb) { // "kids today"
				subject = c
			}
		case (n.category == clause || n.category == subordinate) && subject == none && m.nodes[n.next].category == verbPhrase:
			subject = c
		}
	}
	return subject
}

func (m *mender) mendVerb(at index) {
	n := &m.nodes[at]
	if n.form == lexicon.Past && !m.inflected && n.word == "lay" && m.nodes[n.next].category == nounPhrase {
		n.lemma = true // not the past of "lie", which has no object
	}
	switch auxiliary, sentence := m.governorOf(at); {
	case n.lemma && n.form == lexicon.PastParticiple && m.shortParticiple(at, auxiliary) != "":
		n.word, n.lemma = m.shortParticiple(at, auxiliary), false
	case auxiliary != none:
		m.setForm(at, m.formAfter(auxiliary, at))
	case m.isFinite(at):
		m.mendFinite(at, sentence)
		m.mendNegative(at)
	default:
		m.setForm(at, n.form)
	}
}

// shortParticiple returns "born" or "got" where "borne" or "gotten" would mean something else.
func (m *mender) shortParticiple(at, auxiliary index) string {
	switch after := m.leafAfter(at); m.nodes[at].word {
	case "bear":
		carried := m.verbLemma(auxiliary) == "have" || m.lower(after) == "by" || m.lower(after) == "out"
		return pick(carried, "", "born")
	case "get":
		owns := m.nodes[after].category == infinitiveTo || m.nodes[m.nodes[at].next].category == nounPhrase
		return pick(owns && m.nodes[auxiliary].form != lexicon.Past && m.nodes[auxiliary].form != lexicon.Base, "got", "")
	}
	return ""
}

// formAfter returns the form that a verb needs after an auxiliary.
func (m *mender) formAfter(auxiliary, at index) lexicon.Form {
	form := m.nodes[at].form
	if first := m.firstVerb(m.nodes[at].parent); first != at && m.nodes[first].form != form {
		return form // not parallel to the verb before it
	}
	if m.inflected && !m.follows(at, auxiliary) {
		return form // a parser may have put a second predicate under the first one's auxiliary
	}
	if m.nodes[auxiliary].category != verb {
		if english.IsClitic(m.nodes[auxiliary].word) && form == lexicon.PastParticiple {
			return form // "'d" is "had"
		}
		return lexicon.Base
	}
	if form == lexicon.PastParticiple && m.nodes[auxiliary].word[0]|0x20 != 'd' {
		return form
	}
	switch m.verbLemma(auxiliary) {
	case "do":
		return lexicon.Base
	case "have":
		if !english.IsClitic(m.nodes[auxiliary].word) || form != lexicon.Base && form != lexicon.PresentParticiple {
			return lexicon.PastParticiple
		}
	case "be":
		switch {
		case form == lexicon.Past:
			return lexicon.PastParticiple
		case form <= lexicon.ThirdPerson && !m.inflected && !english.IsClitic(m.nodes[auxiliary].word) && m.isSimple(m.subjectOf(auxiliary)): // not "all I do is wait"
			passive := m.lower(m.firstLeaf(m.nodes[at].next)) == "by"
			return pick(passive, lexicon.PastParticiple, lexicon.PresentParticiple)
		}
	}
	return form
}

// follows reports whether a verb comes close after its auxiliary, with no conjunction or comma between.
func (m *mender) follows(at, auxiliary index) bool {
	return at-auxiliary < reach && !slices.ContainsFunc(m.nodes[auxiliary:at], func(n node) bool {
		return n.category == conjunction || n.category == comma
	})
}

// isSimple reports whether a subject is a noun phrase that holds no other phrase.
func (m *mender) isSimple(subject index) bool {
	return m.nodes[subject].category == nounPhrase && m.nodes[m.nodes[subject].last].first == none
}

// setForm puts a verb in a form.
func (m *mender) setForm(at index, form lexicon.Form) {
	n := &m.nodes[at]
	if !n.lemma && form == n.form || !startsWithWord(n.word) {
		return
	}
	lemma, word := m.verbLemma(at), m.lower(at)
	// A word may be right for its place and only wrongly tagged.
	right := !n.lemma && form > lexicon.Present && (m.builtIn.IsVariant(lemma, word, form) ||
		n.form <= lexicon.Present && lemma == word && m.isInflected(word, form) && m.lemma(word, form) != word && lemma != "be" ||
		form == lexicon.PastParticiple && strings.HasSuffix(word, "ed"))
	switch {
	case n.lemma:
		n.word = m.inflect(n.word, form)
	case !right:
		m.rewrite(at, m.inflect(lemma, form))
	}
	n.form, n.lemma = form, false
}

// mendFinite makes a finite verb agree with its subject.
func (m *mender) mendFinite(at, sentence index) {
	n := &m.nodes[at]
	word, past := m.lower(at), n.form == lexicon.Past
	isBe := word == "be" || word == "was" || word == "were" || !past && m.verbLemma(at) == "be"
	if past && !isBe {
		if !strings.HasSuffix(word, "est") || m.lower(m.firstLeaf(m.subjectIn(sentence, at))) != "thou" {
			m.setForm(at, n.form)
		}
		return
	}
	subject, sure := m.agreementOf(at, sentence)
	if sure == unsure && !past && n.lemma {
		subject = pick(n.form == lexicon.ThirdPerson, refIt, pick(subject == refI, refI, refThey))
	}
	if past && n.lemma && m.isCounterfactual(sentence) {
		subject = refThey // "were"
	}
	if !n.lemma && (sure != certain || isOldOrDialect(word)) || m.maybeSubjunctive(at, sentence, subject) {
		return
	}
	switch {
	case english.IsClitic(word):
		full := pick(isBe, finiteBe(subject, false), m.inflect("have", finiteForm(subject, false)))
		if short := clitic(full); !strings.HasSuffix(word, short[1:]) {
			afterPronoun := m.nodes[m.leafBefore(at)].category == personal
			apostrophe := strings.TrimRight(word, "smrevdl")
			n.word = pick(afterPronoun, apostrophe+short[1:], full)
		}
	case isBe:
		if form := finiteBe(subject, past); form != word {
			m.rewrite(at, form)
		}
		n.lemma = false
	case m.inflected && m.isInflected(word, lexicon.Past) && m.inflect(word, lexicon.Past) != word:
		// a past that a parser took for a present, as in "he rent his clothes"
	default:
		m.setForm(at, finiteForm(subject, false))
	}
}

func isOldOrDialect(verb string) bool {
	return lexicon.Archaic(verb) || english.Modern(verb) != "" || oldVerbs.Has(verb) || len(verb) == 1 || lexicon.HasEnding(verb, "'", "’")
}

// agreementOf returns what a finite verb agrees with.
func (m *mender) agreementOf(at, sentence index) (referent, certainty) {
	subject := m.subjectIn(sentence, at)
	if subject == none {
		return m.antecedentOf(sentence, at)
	}
	if first := m.firstLeaf(subject); m.nodes[first].category == existential || m.lower(first) == "there" {
		return m.numberAfterThere(at, subject)
	}
	number, sure := m.numberOf(subject)
	if before := m.leafBefore(at); m.inflected && m.nodes[m.leafBefore(before)].category == comma {
		if r, ok := personalPronoun(m.lower(before)); ok && r != number {
			return r, likely // "Behold, I have", parsed as one subject
		}
	}
	if s := &m.nodes[subject]; s.function != subjectFunction && m.nodes[s.next].category == comma && m.nodes[s.prev].category != comma {
		sure = min(sure, likely) // perhaps one who is addressed
	}
	return number, sure
}

// numberAfterThere returns the number of the noun phrase that follows "there is".
func (m *mender) numberAfterThere(at, there index) (referent, certainty) {
	phrase := m.find(pick(there > at, m.nodes[there].next, at), nounPhrase)
	for inner := m.find(at, verbPhrase); phrase == none && inner != none; inner = m.child(inner, verbPhrase) {
		phrase = m.child(inner, nounPhrase)
	}
	if m.child(phrase, conjunction) != none {
		first, _ := m.numberOf(m.child(phrase, nounPhrase))
		return thing(first.plural()), unsure
	}
	number, sure := m.numberOf(phrase)
	return thing(number.plural()), min(sure, pick(english.IsClitic(m.nodes[at].word), likely, certain))
}

// antecedentOf returns the number of what a clause with no subject of its own is about.
func (m *mender) antecedentOf(sentence, at index) (referent, certainty) {
	outer := m.nodes[sentence].parent
	wh := m.child(outer, whNounPhrase)
	if wh == none {
		return refIt, unsure
	}
	if m.nodes[wh].first != m.nodes[wh].last { // "which rooms", "whose barn"
		return m.numberOf(wh)
	}
	owner := m.nodes[outer].parent
	noun := m.child(owner, nounPhrase)
	if m.nodes[owner].category != nounPhrase || noun == none || noun > at {
		return refIt, unsure
	}
	// The clause may belong to another noun than the tree says, or to a whole clause.
	number, sure := m.numberOf(noun)
	direct := m.nodes[noun].next == outer && m.isSimple(noun) && m.nodes[m.nodes[owner].parent].category != prepPhrase
	return number, min(sure, pick(direct, certain, likely))
}

// maybeSubjunctive reports whether a verb that does not agree with its subject may be right.
func (m *mender) maybeSubjunctive(at, sentence index, subject referent) bool {
	n, word := &m.nodes[at], m.lower(at)
	switch {
	case word == "be" && m.inflected:
		return true
	case word != "were" && (n.form != lexicon.Present || !subject.thirdSingular() || word == "are" || word == "am"):
		return false
	case m.nodes[sentence].category == invertedClause:
		return word == "were" && m.nodes[m.nodes[sentence].last].word != "?" && m.nodes[m.nodes[sentence].parent].category != whQuestion
	}
	if who := m.lower(m.firstLeaf(m.subjectIn(sentence, at))); !n.lemma && invoked.Has(who) {
		return true // "God bless", "heaven forbid"
	}
	outer := m.nodes[sentence].parent
	for m.nodes[outer].category == clause {
		outer = m.nodes[outer].parent
	}
	if m.nodes[outer].category != subordinate {
		return false
	}
	switch opener := m.lower(m.firstLeaf(outer)); {
	case opener == "lest":
		return true
	case conditionals.Has(opener):
		return word == "were" || m.inflected
	}
	trigger := m.firstLeaf(m.nodes[m.nodes[outer].parent].first)
	if before := m.nodes[outer].prev; m.nodes[before].category == adjectivePhrase {
		trigger = m.nodes[before].last
	}
	lemma := pick(m.nodes[trigger].category == verb, m.verbLemma(trigger), m.lower(trigger))
	if word == "were" {
		return wishing.Has(lemma)
	}
	return is(lemma, mandative)
}

// isCounterfactual reports whether a clause follows "as if", or is the condition of a "would".
func (m *mender) isCounterfactual(sentence index) bool {
	outer := m.nodes[sentence].parent
	switch m.lower(m.nodes[sentence].prev) {
	case "if", "though":
		if m.lower(m.nodes[outer].first) == "as" {
			return true
		}
	default:
		return false
	}
	main := m.nodes[outer].parent
	for m.nodes[main].category == verbPhrase {
		main = m.nodes[main].parent
	}
	return m.lower(m.nodes[outer].first) == "if" && unrealModals.Has(m.lower(m.firstVerb(main)))
}

// mendNegative fits an auxiliary to a following "n't", or restores it if none follows.
func (m *mender) mendNegative(at index) {
	next, word := m.leafAfter(at), m.lower(at)
	if negative := m.lower(next); negative != "n't" && negative != "n’t" && negative != "nt" {
		for _, full := range [...]string{"will", "can", "shall"} {
			if m.nodes[at].category == modal && word == negativeStem(full, false) {
				m.rewrite(at, full)
			}
		}
		return
	}
	stem := negativeStem(word, m.nodes[m.nodes[at].parent].category == invertedClause)
	if stem == "" || english.IsClitic(word) {
		m.nodes[next].word = "not"
	} else if stem != word {
		m.rewrite(at, stem)
	}
}
