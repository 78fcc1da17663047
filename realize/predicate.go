package realize

import (
	"github.com/phraseloom/phraseloom/realize/internal/lexicon"
)

func (l *layout) findAdverbs() {
	for p := range l.parts.all() {
		if p.role == modifierRole {
			l.adverbs |= l.adverbPosition(p.plainWord())
		}
	}
}

// adverbs writes the adverbs that belong in some positions.
func (w *writer) adverbs(l *layout, positions class) {
	if l.adverbs&positions != 0 {
		w.writeAdverbs(l, positions)
	}
}

func (w *writer) writeAdverbs(l *layout, positions class) {
	for p := range l.parts.all() {
		if p.role != modifierRole || l.moved == modifierRole && l.movedPart == p {
			continue
		}
		word := p.plainWord()
		if l.adverbs&^positions != 0 && l.adverbPosition(word)&positions == 0 {
			continue
		}
		if word == "never" && l.is(negated) {
			w.fail(`%q is negated twice, by Not and by "never"`, l.verb)
		}
		if p.phrase == nil {
			w.word(p.word)
		} else {
			w.phrase(p.phrase, asObject)
		}
	}
}

// plainWord returns the word of a modifier that is no more than one, or else "".
func (p *part) plainWord() string {
	if m, ok := p.phrase.(Modifier); ok && m.degree == positive && m.parts.empty() {
		return m.word
	}
	return p.word
}

func (l *layout) adverbPosition(word string) class {
	switch c := classOf(word); {
	case c&sentenceAdverb != 0:
		return sentenceAdverb
	case c&midAdverb != 0:
		return midAdverb
	case c&placeAdverb != 0:
		return placeAdverb
	case c&timeAdverb != 0:
		return timeAdverb
	case c&degreeAdverb != 0, lexicon.HasEnding(word, "ly") && (l.parts.has(complementRole) || l.verb == "be" || l.is(passive)):
		return degreeAdverb
	}
	return mannerAdverb
}

// predicate writes the main verb and what follows it.
func (w *writer) predicate(l *layout) {
	w.adverbs(l, degreeAdverb)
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
	if l.recipient != nil || l.parts.has(particleRole) {
		w.objects(l)
	} else {
		w.unlessMoved(l, objectRole, l.object, asObject)
	}
	if l.parts.empty() && l.agent == nil {
		return
	}
	w.unlessMoved(l, predicateRole, l.predicate, asPredicate)
	w.adverbs(l, mannerAdverb)
	w.adverbs(l, placeAdverb)
	placeFirst := l.agent != nil && l.parts.has(prepRole) && is(l.verb, placing)
	if placeFirst {
		w.clausePrepositionals(l)
	}
	if l.agent != nil && (l.moved != agentRole || !w.piedPipes(l)) {
		w.word("by")
		w.unlessMoved(l, agentRole, l.agent, asObject)
	}
	if !placeFirst && l.parts.has(prepRole) {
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
	return l.question == Where || l.parts.contains(func(p *part) bool {
		switch p.role {
		case prepRole:
			return !afterLied.Has(p.word)
		case modifierRole:
			return p.plainWord() == "still" || !is(p.plainWord(), midAdverb|sentenceAdverb|timeAdverb)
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
		if c.verb == "be" && l.verbs.operator != "" && l.verbs.operator[0] == 'd' {
			w.fail(`"be" cannot share a negation or a question with other verbs`)
		}
		item := layout{Clause: c, object: c.object, verbs: l.verbs}
		w.arrange(&item)
		item.findAdverbs()
		w.adverbs(&item, sentenceAdverb|midAdverb)
		w.predicate(&item)
	})
}

func (w *writer) unlessMoved(l *layout, r role, p Phrase, at place) {
	if p != nil && l.moved != r {
		w.phrase(p, at)
	}
}

// objects writes the objects of a clause that has a recipient or a particle, and the particle.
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
	for p := range l.parts.all() {
		switch {
		case p.role != prepRole:
		case l.moved != prepRole || l.movedPart != p:
			w.prepositional(p.word, p.phrase)
		case !w.piedPipes(l):
			w.word(p.word)
		}
	}
}

func (w *writer) complement(l *layout) {
	p, subject := l.parts.get(complementRole).phrase, w.subject
	if c, ok := p.(Clause); ok && c.is(bareInfinitive) && l.is(passive) && !bareInPassive.Has(l.verb) {
		c.features ^= bareInfinitive | infinitive // "was made to laugh"
		p = c
	}
	if controller := pick(l.object != nil, l.object, l.recipient); controller != nil && !subjectControl.Has(l.verb) {
		if n, ok := controller.(NounPhrase); !ok || n.kind != selfKind {
			w.subject = controller // "told them to help themselves"
		}
	}
	w.clauses(p, pick(l.object == nil && is(l.verb, objectControl), controlled, embedded))
	w.subject = subject
}
