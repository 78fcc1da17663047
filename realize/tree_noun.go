package realize

import (
	"strconv"
	"strings"

	"github.com/phraseloom/phraseloom/realize/internal/lexicon"
)

// mendDeterminer makes the determiner and the head of a simple noun phrase agree.
func (m *mender) mendDeterminer(phrase index) {
	first, head := m.nodes[phrase].first, m.nodes[phrase].last
	if first == head || m.nodes[head].category != commonNoun {
		return
	}
	count := none
	for c := first; c != head; c = m.nodes[c].next {
		switch n := &m.nodes[c]; n.category {
		case numeral:
			count = c
		case determiner, possessivePronoun:
			if c != first {
				return // "many a day"
			}
		case adjective, adjectivePhrase, commonNoun, adverb:
			if word := m.lower(pick(n.last == none, c, n.last)); c != first && quantities.Has(word) {
				return // "a few days"
			}
		case properNoun, verb, comma:
		default:
			return
		}
	}
	if count != none {
		m.mendCounted(phrase, count, head)
	} else if c := m.nodes[first].category; c == determiner || c == adjective {
		m.mendDetermined(phrase, first, head)
	}
}

func (m *mender) mendDetermined(phrase, det, head index) {
	word, noun := m.lower(det), &m.nodes[head]
	wants := demandOf(word)
	if wants == anyNumber && agreeingDeterminer(word, true, false) == word || word == "little" || word == "less" {
		return // nothing to agree, as with "the"
	}
	number, sure := m.numberOfNoun(head)
	if sure == unsure && (noun.form == lexicon.Plural || !isArticle(word)) {
		return // "a means", "these kind"
	}
	mass, _ := m.nounTraits(noun.word)
	switch plural := number.plural(); {
	case wants == wantsSingular && plural:
		m.setNumber(head, false)
	case wants == wantsPlural && !plural && !mass && word != "these" && word != "those":
		m.setNumber(head, true)
	case isArticle(word) && !plural:
		// "A knowledge of French" is right, and a book may well say "a deep sadness".
		modified := m.nodes[phrase].next != none && m.nodes[m.nodes[phrase].parent].category == nounPhrase
		if mass && !modified && (!m.inflected || m.nodes[det].next == head) && m.uncountable(noun.word) {
			m.rewrite(det, "")
		}
	default:
		if agreeing := agreeingDeterminer(word, plural, false); agreeing != word {
			m.rewrite(det, agreeing)
		}
	}
}

// mendCounted makes a noun agree with the number before it, where that number surely counts it.
func (m *mender) mendCounted(phrase, count, head index) {
	first, noun := m.nodes[phrase].first, &m.nodes[head]
	if m.nodes[m.nodes[count].prev].category == numeral || isArticle(m.nodes[first].word) ||
		m.nodes[m.nodes[phrase].parent].category == adjectivePhrase || m.nodes[m.nodes[phrase].next].category == commonNoun {
		return
	}
	for c := m.nodes[count].next; c != head; c = m.nodes[c].next {
		if m.nodes[c].category != adjective {
			return // "two bedroom flat"
		}
	}
	n, ok := smallNumber(m.lower(count))
	number, sure := m.numberOfNoun(head)
	if !ok || sure == unsure || noun.word != m.lower(head) {
		return
	}
	if mass, _ := m.nounTraits(noun.word); n > 1 && !number.plural() && !mass && len(noun.word) > 2 && !is(noun.word, bareAfterNumber) {
		m.setNumber(head, true)
	} else if n == 1 && number.plural() && count == first && noun.word != "people" {
		m.setNumber(head, false)
	}
	if word := m.lower(first); m.nodes[first].category == determiner && (word == "this" || word == "that") && n > 1 && !is(m.lemma(noun.word, noun.form), unit) {
		m.rewrite(first, agreeingDeterminer(word, true, false))
	}
}

// smallNumber reads a whole number below a hundred. Larger ones are often years or model numbers.
func smallNumber(word string) (int, bool) {
	if startsWithDigit(word) {
		n, err := strconv.Atoi(word)
		return n, err == nil && n < 100
	}
	for n, name := range smallNumbers {
		if word == name {
			return n, true
		}
	}
	for tens, name := range tensNames {
		if name != "" && strings.HasPrefix(word, name) {
			return 10 * tens, true
		}
	}
	return 0, false
}

func (m *mender) setNumber(noun index, plural bool) {
	n := &m.nodes[noun]
	if plural {
		n.word, n.form = m.inflect(n.word, lexicon.Plural), lexicon.Plural
	} else {
		n.word, n.form = m.lemma(n.word, lexicon.Plural), lexicon.Base
	}
}

// A certainty says how far a subject's number binds its verb.
type certainty uint8

const (
	unsure certainty = iota // either number is right: the verb's tag decides
	likely                  // it decides for a lemma, but overrules no inflected verb
	certain
)

func (m *mender) numberOfNoun(at index) (referent, certainty) {
	n := &m.nodes[at]
	tagged := n.form == lexicon.Plural
	if n.category == properNoun {
		return thing(tagged), pick(tagged || lexicon.HasEnding(n.word, "s", "ese", "ish"), unsure, certain)
	}
	mass, plural := m.nounTraits(n.word)
	switch {
	case is(n.word, collective) || tagged && mass && strings.HasSuffix(n.word, "ics"):
		return thing(tagged), unsure
	case tagged && mass && !plural:
		return refIt, certain
	case tagged == plural:
		return thing(plural), certain
	case tagged && !m.inflected && !strings.HasSuffix(n.word, "s"): // sheep
		return refThey, certain
	case plural && !m.inflected:
		return refThey, likely
	}
	return thing(tagged), unsure
}

// numberOf returns the person and number of a subject.
func (m *mender) numberOf(at index) (referent, certainty) {
	n := &m.nodes[at]
	switch n.category {
	case commonNoun, properNoun:
		return m.numberOfNoun(at)
	case personal:
		r, ok := personalPronoun(m.lower(at))
		return r, pick(ok, certain, unsure)
	case determiner, adjective, numeral:
		word := m.lower(at)
		if c := classOf(word); c&(pluralPronoun|singularPronoun) != 0 {
			return thing(c&pluralPronoun != 0), pick(word == "either" || word == "neither" || m.nodes[n.prev].category == numeral, likely, certain)
		}
		return thing(n.category != determiner), unsure
	case clause, subordinate:
		return refIt, pick(m.child(at, conjunction) == none, likely, unsure)
	case nounPhrase, whNounPhrase:
		if conj := m.find(m.nodes[n.first].next, conjunction); conj != none && m.joinsNouns(conj) {
			return m.numberOfCoordination(at, conj)
		}
		return m.numberOfHead(at)
	}
	return refIt, unsure
}

// joinsNouns reports whether a conjunction joins the heads of its phrase, not their modifiers.
func (m *mender) joinsNouns(conj index) bool {
	before := m.nodes[conj].prev
	if m.nodes[before].category == comma {
		before = m.nodes[before].prev
	}
	c := m.nodes[before].category
	return c == nounPhrase || c == commonNoun || c == properNoun || c == personal
}

func (m *mender) numberOfCoordination(phrase, conj index) (referent, certainty) {
	n := &m.nodes[phrase]
	last := n.last
	for m.nodes[last].prev != conj && (m.nodes[last].category == comma || m.nodes[last].category == other) && last != conj {
		last = m.nodes[last].prev
	}
	nearest, sure := m.numberOf(last)
	switch opener := m.lower(m.firstLeaf(phrase)); {
	case m.lower(conj) != "and":
		return nearest, min(sure, pick(m.lower(conj) == "or" || m.lower(conj) == "nor", certain, unsure))
	case distributives.Has(opener) || opener == "no":
		return nearest, min(sure, likely)
	case m.nodes[last].category == nounPhrase || m.nodes[last].category == personal || nearest.plural():
		return refThey, certain
	case m.nodes[conj].next != last: // "the food and drink menu"
		return nearest, unsure
	}
	// The two may name one thing: "bed and breakfast", "my friend and mentor", "the Food and Drug Act".
	first := m.nodes[conj].prev
	one := is(m.nodes[first].word+" and "+m.nodes[last].word, fixedPair) || m.nodes[n.first].category == possessivePronoun && is(m.nodes[first].word, personWord) ||
		m.nodes[last].category == properNoun && first != n.first
	return thing(!one), pick(one, unsure, certain)
}

func (m *mender) numberOfHead(phrase index) (referent, certainty) {
	head := m.headOf(phrase)
	number, sure := m.numberOf(head)
	word := head
	for m.nodes[word].first != none {
		word = m.headOf(word)
	}
	if of := m.find(head, prepPhrase); of != none && m.lower(m.nodes[of].first) == "of" {
		if takesNumberOfObject(m.lower(m.firstLeaf(phrase)), classOf(m.nodes[word].word)) {
			object, sure := m.numberOf(m.child(of, nounPhrase))
			loose := is(m.nodes[word].word, collective) && m.lower(word) != "number" || loosePartitives.Has(m.lower(word))
			return thing(object.plural()), min(sure, pick(loose, likely, certain))
		}
	}
	if n := &m.nodes[word]; head == word && n.category == commonNoun {
		counted := m.child(phrase, numeral) != none || m.child(phrase, quantifierPhrase) != none
		if is(n.word, partitive) || counted && (n.form != lexicon.Plural || is(m.lemma(n.word, n.form), unit)) {
			sure = min(sure, pick(n.form == lexicon.Plural, likely, unsure))
		}
	}
	if m.nodes[phrase].function == adjunctFunction || m.nodes[head].category == nounPhrase && m.find(m.nodes[head].next, nounPhrase) != none {
		sure = min(sure, likely) // a title, an apposition or a list
	}
	return number, sure
}

// headOf returns the child that gives a noun phrase its number.
func (m *mender) headOf(phrase index) index {
	head, fallback := none, none
	for c := range m.siblings(m.nodes[phrase].first) {
		switch n := &m.nodes[c]; n.category {
		case commonNoun, properNoun, personal:
			head = c
		case nounPhrase, whNounPhrase:
			if head == none && m.nodes[n.last].category != possessiveEnding && m.find(c, commonNoun) == none {
				return c
			}
		case determiner, adjective, numeral:
			if m.nodes[head].category != personal || n.category != determiner { // "we all"
				fallback = c
			}
		case prepPhrase, subordinate, comma:
			if head != none {
				return head
			}
		}
	}
	return pick(head != none, head, fallback)
}
