package realize

import (
	"strings"

	"github.com/phraseloom/phraseloom/realize/internal/lexicon"
)

// mendPronoun gives a personal pronoun the case of its place.
func (m *mender) mendPronoun(at index) {
	word := m.lower(at)
	r, ok := personalPronoun(word)
	if !ok {
		if lexicon.HasEnding(word, "self", "selves") {
			m.mendReflexive(at)
		}
		return
	}
	c, known := genitive, !m.inflected
	if m.nodes[at].category == personal {
		c, known = m.caseAt(at)
	}
	if known && !strings.EqualFold(word, pronouns[r][c]) {
		m.rewrite(at, pronouns[r][c])
	} else if word == "i" {
		m.nodes[at].word = "I"
	}
}

func (m *mender) caseAt(pronoun index) (c pronounCase, known bool) {
	phrase := pronoun
	for {
		parent := m.nodes[phrase].parent
		alone := m.nodes[phrase].prev == none && m.nodes[phrase].next == none
		if m.nodes[parent].category != nounPhrase || !alone && !m.nearConjunction(phrase) {
			break
		}
		phrase = parent
	}
	parent := m.nodes[phrase].parent
	if c := m.nodes[parent].category; m.inflected && (c == prepPhrase || c == verbPhrase) && m.mayBeSubject(phrase) {
		return nominative, false
	}
	switch m.nodes[parent].category {
	case prepPhrase:
		before := m.lower(m.nodes[phrase].prev)
		return accusative, before != "" && !comparing.Has(before)
	case verbPhrase:
		governor := m.child(parent, verb)
		lemma := m.verbLemma(governor)
		inverted := m.isFinite(governor) && m.subjectOf(governor) == none || is(lemma, saying) && m.nodes[phrase].prev == governor && m.nodes[phrase].next == none && m.inflected
		return accusative, governor != none && lemma != "be" && !inverted
	case clause, invertedClause:
		first := m.firstVerb(parent)
		if m.subjectIn(parent, first) != phrase {
			return nominative, false
		}
		if m.isFinite(first) {
			return nominative, true
		}
		outer := m.nodes[parent].parent
		return accusative, m.nodes[first].category == infinitiveTo || m.nodes[outer].category == verbPhrase && m.nodes[m.nodes[parent].prev].category == verb && !m.inflected
	}
	return nominative, false
}

// mayBeSubject reports whether what a parser took for an object stands as subjects do: apart from
// its governor, or before a verb.
func (m *mender) mayBeSubject(phrase index) bool {
	before, after := m.nodes[m.nodes[phrase].prev].category, m.leafAfter(phrase)
	if m.nodes[after].category == adverb {
		after = m.leafAfter(after)
	}
	next := m.nodes[after].category
	return before != verb && before != preposition && before != infinitiveTo || next == verb || next == modal
}

// nearConjunction reports whether a node is one of the items that a conjunction joins.
func (m *mender) nearConjunction(at index) bool {
	return m.find(at, conjunction) != none || m.nodes[m.nodes[at].prev].category == conjunction
}

// mendReflexive makes a reflexive object agree with a subject that is a personal pronoun.
func (m *mender) mendReflexive(at index) {
	phrase := m.nodes[at].parent
	governor := m.nodes[phrase].prev
	if m.nodes[governor].category != verb || m.nodes[phrase].first != m.nodes[phrase].last {
		return
	}
	for auxiliary := governor; auxiliary != none; auxiliary, _ = m.governorOf(auxiliary) {
		governor = auxiliary
	}
	subject := &m.nodes[m.subjectOf(governor)]
	r, ok := personalPronoun(m.lower(subject.first))
	if word := m.lower(at); ok && subject.first == subject.last && word != pronouns[r][reflexive] && (r != refYou || word != "yourselves") {
		m.rewrite(at, pronouns[r][reflexive])
	}
}

// mendPossessiveEnding chooses between "'s" and a bare apostrophe.
func (m *mender) mendPossessiveEnding(at index) {
	n, owner := &m.nodes[at], &m.nodes[m.nodes[at].prev]
	apostrophe, hasS := strings.CutSuffix(n.word, "s")
	if apostrophe != "'" && apostrophe != "’" || owner.category != commonNoun {
		return
	}
	if endsInS := lexicon.HasEnding(owner.word, "s", "S"); hasS && endsInS && owner.form == lexicon.Plural {
		n.word = apostrophe
	} else if !hasS && !endsInS && !m.inflected {
		n.word += "s"
	}
}
