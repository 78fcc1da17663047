package realize

import (
	"strings"

	"github.com/phraseloom/phraseloom/realize/internal/lexicon"
)

// A nounNumber is the number of a noun phrase's own head.
type nounNumber struct {
	plural  bool
	inflect bool // the head is not yet written as a plural
	mass    bool
}

func (w *writer) numberOf(n *NounPhrase) nounNumber {
	var mass, written bool
	switch n.kind {
	case commonKind:
		mass, written = w.nounTraits(n.head)
	case groupKind:
		return nounNumber{plural: w.referentOf(n.parts.get(headRole).phrase).plural()}
	}
	plural, wants := n.flags&isPlural != 0, anyNumber
	if n.determiner != "" && n.determiner != "the" {
		wants = demandOf(n.determiner)
	}
	if n.parts.has(countRole) {
		count := float64(n.parts.get(countRole).phrase.(number))
		wants = pick(count == 1 || count == -1, wantsSingular, wantsPlural)
		if mass && w.uncountable(n.head) {
			w.fail("%q is a mass noun and cannot be counted", n.head)
		}
	} else if wants == wantsPlural && mass && agreeingDeterminer(n.determiner, false, true) != n.determiner {
		wants = anyNumber // "much water"
	}
	if wants == wantsSingular && (plural || written) {
		w.fail("%q is plural, but its determiner or count is singular", n.head)
	}
	plural = (plural || wants == wantsPlural) && (!mass || !w.uncountable(n.head))
	return nounNumber{plural || written, plural && !written && n.kind <= nameKind, mass && !plural}
}

// referentOf returns the person and number that a verb takes from a phrase.
func (w *writer) referentOf(p Phrase) referent {
	switch p := p.(type) {
	case NounPhrase:
		return w.referentOfNoun(&p)
	case Coordination:
		return w.referentOfCoordination(p, false)
	}
	return refIt
}

func (w *writer) referentOfNoun(n *NounPhrase) referent {
	switch {
	case n.kind == commonKind && n.determiner == "the" && n.flags == 0 && n.parts.empty():
		_, plural := w.nounTraits(n.head)
		return thing(plural)
	case n.flags&standsAlone != 0:
		return refIt
	case n.kind == pronounKind:
		return n.personal()
	case n.kind == gapKind:
		return w.antecedentTraits().agreement
	case n.kind == selfKind:
		return w.subjectReferent()
	case n.kind == groupKind && demandOf(n.determiner) == wantsSingular:
		return refIt
	case n.flags&asPronoun != 0:
		return w.pronounFor(n)
	case n.kind == commonKind && n.head == "one" && n.determiner == "" && n.parts.empty() && n.flags == 0:
		return refOne
	case n.kind == commonKind && (n.determiner == "" || n.determiner == "a" || n.parts.has(prepRole)):
		c := classOf(lastWord(n.head))
		if of := n.parts.get(prepRole); of.word == "of" && takesNumberOfObject(n.determiner, c) {
			return thing(w.referentOf(of.phrase).plural())
		}
		if c&pluralPronoun != 0 || pluralAlone.Has(n.head) {
			return refThey
		}
	}
	return thing(w.numberOf(n).plural)
}

// personal returns the referent of a personal pronoun.
func (n *NounPhrase) personal() referent {
	switch {
	case n.flags&isPlural != 0:
		return n.referent.with(n.referent)
	case n.referent == refThey && n.gender == Epicene:
		return refSingularThey
	}
	return n.referent
}

// pronounOf returns the referent of the pronoun that can stand for a phrase.
func (w *writer) pronounOf(p Phrase) referent {
	switch p := p.(type) {
	case NounPhrase:
		if p.kind == gapKind {
			return w.antecedentTraits().pronoun
		}
		if r := w.referentOfNoun(&p); r != refIt || p.kind == pronounKind {
			return r
		}
		return w.pronounFor(&p)
	case Coordination:
		if p.conjunction != "and" && len(p.items) > 0 {
			return w.pronounOf(p.items[len(p.items)-1])
		}
	}
	return w.referentOf(p)
}

func (w *writer) pronounFor(n *NounPhrase) referent {
	switch {
	case n.kind == pronounKind:
		return n.personal()
	case n.kind == groupKind:
		return w.pronounOf(n.parts.get(headRole).phrase)
	case w.numberOf(n).plural:
		return refThey
	}
	return [...]referent{Neuter: refIt, Masculine: refHe, Feminine: refShe, Epicene: refSingularThey}[w.genderOf(n)]
}

// genderOf returns the gender that was set, or else the one that the words suggest.
func (w *writer) genderOf(n *NounPhrase) Gender {
	if n.gender > Epicene {
		w.fail("%q has an unknown gender", n.head)
		return Neuter
	}
	if n.gender != 0 {
		return n.gender
	}
	if own := w.ownWord(n.head); own != nil && own.Gender != 0 {
		return own.Gender
	}
	last := lastWord(n.head)
	switch n.kind {
	case pronounKind:
		return pick(n.referent == refIt, Neuter, Epicene)
	case whoKind:
		return Epicene
	case gapKind:
		return w.antecedentTraits().gender
	case groupKind:
		return pick(w.isPerson(n.parts.get(headRole).phrase), Epicene, Neuter)
	case nameKind:
		first, _, _ := strings.Cut(n.head, " ")
		if is(last, placeName) || placeEndings.Ending(last) != "" && first == last || len(last) > 1 && last == strings.ToUpper(last) {
			return Neuter
		}
		return genderOfClass(classOf(first) | personWord)
	}
	if _, plural := w.nounTraits(last); plural {
		last = w.lemma(last, lexicon.Plural)
	}
	c := classOf(n.head) | classOf(last)
	if of := n.parts.get(prepRole); of.word == "of" && (c&(partitive|singularPronoun|pluralPronoun) != 0) && w.isPerson(of.phrase) {
		return Epicene
	}
	switch {
	case lexicon.HasEnding(last, "woman", "girl"):
		c |= feminineWord
	case lexicon.HasEnding(last, "man") && lexicon.HasEnding(w.inflect(last, lexicon.Plural), "men"):
		c |= masculineWord
	case len(last) > 5 && personEndings.Ending(last) != "" && thingEndings.Ending(last) == "":
		c |= personWord
	}
	return genderOfClass(c)
}

func lastWord(text string) string { return text[strings.LastIndexByte(text, ' ')+1:] }

func genderOfClass(c class) Gender {
	switch {
	case c&feminineWord != 0:
		return Feminine
	case c&masculineWord != 0:
		return Masculine
	}
	return pick(c&personWord != 0, Epicene, Neuter)
}

func (w *writer) isPerson(p Phrase) bool {
	switch p := p.(type) {
	case NounPhrase:
		return w.genderOf(&p) != Neuter
	case Coordination:
		return len(p.items) > 0 && w.isPerson(p.items[len(p.items)-1])
	}
	return false
}

func (n NounPhrase) write(w *writer, at place) { w.noun(&n, at) }

func (w *writer) noun(n *NounPhrase, at place) {
	if n.kind <= nameKind && n.parts.empty() && n.flags == 0 && at.pronounCase <= accusative && (n.determiner == "the" || n.determiner == "") {
		if n.determiner != "" { // the commonest phrases have nothing to agree or to look up
			w.the()
		}
		w.word(n.head)
		return
	}
	if n.flags&standsAlone != 0 {
		at.pronounCase = independent
	}
	switch {
	case n.kind == notAPronoun:
		w.fail("%q is not a personal pronoun", n.head)
	case (n.kind == thereKind || n.kind == selfKind || n.kind == gapKind) && (n.determiner != "" || !n.parts.empty() || n.flags&^standsAlone != 0):
		w.fail("There, Self and Gap take no determiner, number or modifier")
	case n.kind == gapKind:
		w.gap(at)
	case n.kind == selfKind && at.pronounCase == nominative:
		w.fail("Self cannot be a subject")
	case n.kind == selfKind:
		w.word(pronouns[w.subjectReferent()][pick(at.pronounCase == accusative, reflexive, at.pronounCase)])
	case n.flags&asPronoun != 0:
		w.word(pronouns[w.pronounFor(n)][at.pronounCase])
	case n.kind == pronounKind:
		if n.determiner != "" || n.flags&isQuoted != 0 || n.parts.has(countRole|ordinalRole|modifierRole|compoundRole|ownerRole) {
			w.fail("the pronoun %q cannot take a determiner, quotation marks or a modifier before it", n.head)
		}
		w.word(pronouns[n.personal()][at.pronounCase])
		n.writeTail(w)
	case n.kind == whoKind && (at.pronounCase == genitive || at.pronounCase == independent):
		w.word("whose")
	default:
		plural := n.writeNoun(w, at)
		if at.pronounCase == genitive || at.pronounCase == independent {
			if last := lastWord(n.head); last != n.head && n.determiner == "the" && !plural {
				_, plural = w.nounTraits(last) // "the United States'"
			}
			w.possessiveEnding(plural)
		}
	}
}

// writeNoun writes a phrase that is no pronoun, and reports whether it is plural.
func (n *NounPhrase) writeNoun(w *writer, at place) bool {
	num := w.numberOf(n)
	ownerFirst := n.parts.has(ownerRole) && (n.determiner == "" || n.determiner == "the")
	if ownerFirst {
		w.phrase(n.parts.get(ownerRole).phrase, asOwner)
	} else {
		n.writeDeterminer(w, num)
	}
	if n.parts.has(ordinalRole | countRole) {
		n.writeNumbers(w)
	}
	adjectivesFollow := n.parts.has(modifierRole) && n.determiner == "" && is(n.head, indefinite)
	if n.parts.has(modifierRole) && !adjectivesFollow {
		w.adjectives(n.parts, num.mass)
	}
	for p := range n.parts.all() {
		if p.role == compoundRole {
			w.word(p.word)
		}
	}
	n.writeHead(w, num, at)
	if adjectivesFollow {
		w.adjectives(n.parts, num.mass)
	}
	if n.parts.has(ownerRole) && !ownerFirst {
		w.word("of")
		w.phrase(n.parts.get(ownerRole).phrase, place{pronounCase: independent})
	}
	n.writeTail(w)
	return num.plural
}

func (n *NounPhrase) writeDeterminer(w *writer, num nounNumber) {
	word := n.determiner
	if word == "the" {
		w.the()
	} else if word == "a" || word == "an" {
		if n.kind == groupKind { // "a cup and saucer"
			items := n.parts.get(headRole).phrase.(Coordination).items
			num.plural = len(items) > 0 && w.referentOf(items[0]).plural()
		}
		switch {
		case n.hasSuperlative():
			w.word("the")
		case num.mass && !n.parts.empty() && is(n.head, hasKinds):
			w.article()
		case !n.parts.has(countRole) && agreeingDeterminer(word, num.plural, num.mass) != "":
			w.article()
		}
	} else if word != "" {
		w.word(agreeingDeterminer(word, num.plural, num.mass))
	}
}

func (n *NounPhrase) hasSuperlative() bool {
	for p := range n.parts.all() {
		if m, ok := p.phrase.(Modifier); ok && p.role == modifierRole && m.degree == superlative {
			return true
		}
	}
	return false
}

func (n *NounPhrase) writeNumbers(w *writer) {
	for _, r := range [...]role{ordinalRole, countRole} {
		value, ok := n.parts.get(r).phrase.(number)
		switch {
		case !ok:
		case !validNumber(float64(value)) || r == ordinalRole && value < 0:
			w.fail("the number %v is out of range", value)
		case r == ordinalRole:
			w.word(ordinal(float64(value), n.flags&inWords != 0))
		default:
			w.word(cardinal(float64(value), n.flags&inWords != 0))
		}
	}
}

func (n *NounPhrase) writeHead(w *writer, num nounNumber, at place) {
	if n.flags&isQuoted != 0 {
		w.openQuote()
	}
	switch {
	case n.kind == numberKind:
	case n.kind == groupKind:
		group := n.parts.get(headRole).phrase
		if n.flags&isPlural != 0 {
			group = pluralized(group)
		}
		w.phrase(group, pick(at == asSubject, asSubject, asObject))
	case num.inflect:
		w.inflected(n.head, lexicon.Plural)
	default:
		w.word(n.head)
	}
	if n.flags&isQuoted != 0 {
		w.closeQuote()
	}
}

// writeTail writes what follows the head: first what narrows it, then what stands between commas.
func (n *NounPhrase) writeTail(w *writer) {
	if !n.parts.empty() {
		n.writeTailParts(w)
	}
}

func (n *NounPhrase) writeTailParts(w *writer) {
	w.adjectiveTails(n.parts)
	w.prepositionals(n.parts)
	for _, r := range [...]role{complementRole, relativeRole, appositiveRole, nonrestrictiveRole} {
		if !n.parts.has(r) {
			continue
		}
		again := false
		for p := range n.parts.all() {
			if p.role != r {
				continue
			}
			if again && r != appositiveRole {
				w.commaDue = false
				w.word("and")
			} else if r == appositiveRole || r == nonrestrictiveRole {
				w.commaDue = true
			}
			if again = true; r == relativeRole || r == nonrestrictiveRole {
				w.relative(*n, p.phrase.(Clause), r == relativeRole)
			} else {
				w.phrase(p.phrase, asObject)
			}
			w.commaDue = w.commaDue || r == appositiveRole || r == nonrestrictiveRole
		}
	}
}

// pluralized returns a phrase with each of its common nouns in the plural.
func pluralized(p Phrase) Phrase {
	switch p := p.(type) {
	case NounPhrase:
		if p.kind == commonKind && !p.parts.has(countRole) && demandOf(p.determiner) != wantsSingular {
			return p.Plural()
		}
	case Coordination:
		items := make([]Phrase, len(p.items))
		for i, item := range p.items {
			items[i] = pluralized(item)
		}
		p.items = items
		return p
	}
	return p
}
