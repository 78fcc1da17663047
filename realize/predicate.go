package realize

import (
	"slices"

	"github.com/phraseloom/phraseloom/realize/internal/lexicon"
)

// mannerAdverb is the position of an adverb of none of the listed classes: after the object.
const mannerAdverb class = 0

// adverbs writes the adverbs that belong in a position.
func (w *writer) adverbs(l *layout, positions class) {
	if !l.parts.has(modifierRole) {
		return
	}
	for i, p := range l.parts.list {
		if p.role != modifierRole || l.moved == modifierRole && l.movedPart == i {
			continue
		}
		word := p.word
		if m, ok := p.phrase.(Modifier); ok && m.degree == positive && m.parts.roles == 0 {
			word = m.word
		}
		if position := l.adverbPosition(word); position != positions && position&positions == 0 {
			continue
		}
		if word == "never" && l.is(negated) {
			w.fail(`%q is negated twice, by Not and by "never"`, l.verb)
		}
		if p.phrase == nil {
			w.word(p.word)
		} else {
			p.phrase.write(w, asObject)
		}
	}
}

func (l *layout) adverbPosition(word string) class {
	switch c := classOf(word); {
	case c&sentenceAdverb != 0:
		return sentenceAdverb
	case c&midAdverb != 0:
		return midAdverb
	case c&timeAdverb != 0:
		return timeAdverb
	case hasEnding(word, "ly") && (l.parts.has(complementRole) || l.verb == "be"):
		return midAdverb
	}
	return mannerAdverb
}

// predicate writes the main verb and what follows it.
func (w *writer) predicate(l *layout) {
	switch {
	case l.parts.has(verbsRole):
		w.coordinatedVerbs(l)
	case l.verbs.mainIsBe:
	case l.verb == "be" && l.verbs.form != lexicon.Base && l.verbs.form <= lexicon.Past:
		w.word(finiteBe(l.verbs.subject, l.verbs.past)) // among coordinated verbs
	case l.verb == "bear" && l.is(passive) && l.tellsOfBirth():
		w.word("born")
	case l.verb == "lie" && (l.verbs.form == lexicon.Past || l.verbs.form == lexicon.PastParticiple) && !l.tellsOfPlace():
		w.word("lied")
	default:
		w.inflected(l.verb, l.verbs.form)
	}
	if l.parts.roles == 0 && l.agent == nil {
		w.unlessMoved(l, objectRole, l.object, asObject)
		return
	}
	w.objects(l)
	w.unlessMoved(l, predicateRole, l.predicate, asPredicate)
	w.adverbs(l, mannerAdverb)
	placeFirst := l.agent != nil && l.parts.has(prepRole) && is(l.verb, placing)
	if placeFirst {
		w.clausePrepositionals(l)
	}
	if l.agent != nil && (l.moved != agentRole || !w.piedPipes(l)) {
		w.word("by")
		w.unlessMoved(l, agentRole, l.agent, asObject)
	}
	if !placeFirst {
		w.clausePrepositionals(l)
	}
	w.adverbs(l, timeAdverb)
	if l.parts.has(complementRole) {
		w.complement(l)
	}
}

// tellsOfBirth tells "was born" from "was borne".
func (l *layout) tellsOfBirth() bool {
	n, _ := l.subject.(NounPhrase)
	return l.agent == nil && !l.parts.has(particleRole) && !is(n.head, burden)
}

// tellsOfPlace tells "lay on the rug" from "lied to the jury".
func (l *layout) tellsOfPlace() bool {
	return l.question == Where || slices.ContainsFunc(l.parts.list, func(p part) bool {
		if m, ok := p.phrase.(Modifier); ok && p.role == modifierRole {
			p.word = m.word
		}
		switch p.role {
		case prepRole:
			return p.word != "to" && p.word != "about" && p.word != "for"
		case modifierRole:
			return p.word == "still" || !is(p.word, midAdverb|sentenceAdverb|timeAdverb)
		}
		return p.role == particleRole || p.role == predicateRole
	})
}

func (w *writer) coordinatedVerbs(l *layout) {
	verbs := l.parts.get(verbsRole).phrase.(Coordination)
	w.coordinate(verbs, false, func(i int) {
		c, ok := verbs.items[i].(Clause)
		if !ok || c.subject != nil || c.features != 0 || c.question != 0 || c.parts.has(modalRole|frontRole|beforeRole|afterRole|parentheticalRole) {
			w.fail("an item of Verbs must be a verb with only its objects and modifiers")
			return
		}
		var item layout
		w.arrange(&item, &c)
		item.verbs = l.verbs
		w.adverbs(&item, sentenceAdverb|midAdverb)
		w.predicate(&item)
	})
}

func (w *writer) unlessMoved(l *layout, r role, p Phrase, at place) {
	if p != nil && l.moved != r {
		p.write(w, at)
	}
}

// objects writes the objects and the particle.
func (w *writer) objects(l *layout) {
	particle := l.parts.get(particleRole)
	pronoun := isPronoun(l.object)
	// The recipient follows, with a preposition, where it cannot stand before the object.
	follows := l.recipient != nil && (l.moved == recipientRole || pronoun || l.moved == objectRole && !isPronoun(l.recipient) ||
		l.is(passive) || is(l.verb, toOnly))
	if !follows {
		w.unlessMoved(l, recipientRole, l.recipient, asObject)
	}
	separates := particle.role != 0 && pronoun && !is(particle.word, inseparable)
	if particle.role != 0 && !separates {
		w.word(particle.word)
	}
	w.unlessMoved(l, objectRole, l.object, asObject)
	if separates {
		w.word(particle.word)
	}
	if follows && (l.moved != recipientRole || !w.piedPipes(l)) {
		w.word(l.recipientPreposition())
		w.unlessMoved(l, recipientRole, l.recipient, asObject)
	}
}

func (l *layout) recipientPreposition() string { return pick(is(l.verb, forVerb), "for", "to") }

func (w *writer) clausePrepositionals(l *layout) {
	for i, p := range l.parts.list {
		switch {
		case p.role != prepRole:
		case l.moved != prepRole || l.movedPart != i:
			w.prepositional(p.word, p.phrase)
		case !w.piedPipes(l):
			w.word(p.word)
		}
	}
}

func (w *writer) complement(l *layout) {
	p, subject := l.parts.get(complementRole).phrase, w.subject
	if c, ok := p.(Clause); ok && c.is(bareInfinitive) && l.is(passive) && l.verb != "let" {
		c.features ^= bareInfinitive | infinitive // "was made to laugh"
		p = c
	}
	if controller := pick(l.object != nil, l.object, l.recipient); controller != nil && l.verb != "promise" {
		if n, ok := controller.(NounPhrase); !ok || n.kind != selfKind {
			w.subject = controller // "told them to help themselves"
		}
	}
	w.clauses(p, pick(l.object == nil && is(l.verb, objectControl), controlled, embedded))
	w.subject = subject
}
