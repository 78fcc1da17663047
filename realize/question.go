package realize

// This file holds what stands before a clause's subject: question words, relative pronouns and
// "that"; and the tag that follows a clause.

// isWh reports whether a phrase asks a question.
func isWh(p Phrase) bool {
	switch p := p.(type) {
	case NounPhrase:
		return askingDeterminers.Has(p.determiner) || p.kind == whoKind || p.kind == whatKind ||
			p.parts.has(ownerRole) && isWh(p.parts.get(ownerRole).phrase)
	case Modifier:
		return p.parts.get(modifierRole).word == "how"
	}
	return false
}

// holdsGap reports whether a phrase is the gap, or a noun phrase that moves with it: "whose
// barn", "some of which".
func holdsGap(p Phrase) bool {
	n, ok := p.(NounPhrase)
	return ok && (n.kind == gapKind || n.parts.contains(func(p *part) bool {
		return p.role&(ownerRole|prepRole) != 0 && holdsGap(p.phrase)
	}))
}

func isGap(p Phrase) bool {
	n, ok := p.(NounPhrase)
	return ok && n.kind == gapKind
}

// move marks the first phrase that is wanted as moved to the front.
func (l *layout) move(wanted func(Phrase) bool) bool {
	switch {
	case wanted(l.subject):
		l.moved, l.movedItem = subjectRole, l.subject
	case l.object != nil && wanted(l.object):
		l.moved, l.movedItem = objectRole, l.object
	case l.agent != nil && wanted(l.agent):
		l.moved, l.movedItem = agentRole, l.agent
	}
	for p := range l.parts.all() {
		if l.moved == 0 && p.role&(recipientRole|predicateRole|prepRole|modifierRole) != 0 && wanted(p.phrase) && (p.role != recipientRole || l.recipient != nil) {
			l.moved, l.movedItem, l.movedPart = p.role, p.phrase, p
		}
	}
	return l.moved != 0
}

// fronts reports whether a lone question word opens the clause.
func (l *layout) fronts() bool {
	n, ok := l.movedItem.(NounPhrase)
	return l.question >= When || ok && (n.kind == whoKind || n.kind == whatKind) && n.parts.empty()
}

// piedPipes reports whether the preposition went to the front with its object. It does in a
// relative clause, and stays behind in a question.
func (w *writer) piedPipes(l *layout) bool { return holdsGap(l.movedItem) && !l.is(omitThat) }

// opener writes what stands before the subject, and reports whether the operator does too.
func (w *writer) opener(l *layout, s setting) (inverted bool) {
	if s == restrictive || s == supplemental {
		w.relativePronoun(l, s == restrictive)
		return false
	}
	direct := s == mainClause || s == afterNor
	asks := l.move(isWh)
	switch {
	case s == sameSubject:
		return false
	case asks && (l.question != 0 || l.is(moods&^infinitive)):
		w.fail("%q has a question word, which its other features rule out", l.verb)
	case (asks || l.question != 0) && s == introduced:
		w.fail("the subordinate clause %q cannot be a question", l.verb)
	case asks:
		w.phrase(l.movedItem, asSubject)
	case l.question >= When:
		w.word(questionWords[l.question])
	case l.question == YesNo:
		if !direct || l.is(infinitive) {
			w.word("whether")
		}
	default:
		if (s == embedded || s == controlled) && !l.is(nonFinite|omitThat) && !isGap(l.subject) {
			w.word("that")
		}
		if direct {
			w.endMark = pick(l.question == Tag, byte('?'), pick(l.is(exclaimed), '!', w.endMark))
		}
		return s == afterNor
	}
	if direct {
		w.endMark = pick(l.is(exclaimed), byte('!'), '?')
	}
	return direct && l.moved != subjectRole && !l.is(infinitive)
}

// An antecedent is the noun that the relative clause being written is about.
type antecedent struct {
	noun     NounPhrase
	present  bool // a relative clause is being written
	fronting bool // its relative pronoun is being written
	gaps     int  // how many of its gaps were met
}

// traits are what a Gap takes over from its antecedent.
type traits struct {
	agreement, pronoun referent
	gender             Gender
}

func (w *writer) antecedentTraits() traits {
	a := w.antecedent
	w.antecedent = antecedent{} // a Gap inside the noun must not ask again
	t := traits{w.referentOfNoun(&a.noun), w.pronounFor(&a.noun), w.genderOf(&a.noun)}
	w.antecedent = a
	return t
}

func (w *writer) aboutPerson() bool { return w.antecedentTraits().gender != Neuter }

func (w *writer) relative(noun NounPhrase, c Clause, restricts bool) {
	outer := w.antecedent
	w.antecedent = antecedent{noun: noun, present: true}
	if !restricts {
		c.features &^= omitThat
	}
	if c.question != 0 || c.is(imperative) {
		w.fail("the relative clause %q cannot be a question or a command", c.verb)
	}
	w.clause(&c, pick(restricts, restrictive, supplemental))
	if w.antecedent.gaps == 0 && !c.is(nonFinite) {
		w.fail("the relative clause %q has no Gap", c.verb)
	}
	w.antecedent = outer
}

func (w *writer) relativePronoun(l *layout, restricts bool) {
	a := &w.antecedent
	found := l.move(holdsGap)
	if found && l.moved&(prepRole|agentRole|recipientRole) != 0 && w.piedPipes(l) {
		switch l.moved {
		case prepRole:
			w.word(l.movedPart.word)
		case agentRole:
			w.word("by")
		default:
			w.word(l.recipientPreposition())
		}
	} else if !found || isGap(l.movedItem) { // if not found, the gap lies in a clause further down
		if found {
			a.gaps++
		}
		switch isSubject := l.moved == subjectRole; {
		case l.is(nonFinite) || l.is(omitThat) && !isSubject:
		case isSubject && w.aboutPerson():
			w.word("who")
		case restricts:
			w.word("that")
		default:
			w.word(pick(w.aboutPerson() && l.moved != predicateRole, "whom", "which"))
		}
		return
	}
	a.fronting = true
	w.phrase(l.movedItem, asObject)
	w.antecedent.fronting = false
}

// gap writes a Gap: a relative pronoun at the front of its clause, and elsewhere nothing.
func (w *writer) gap(at place) {
	a := &w.antecedent
	a.gaps++
	switch {
	case !a.present:
		w.fail("a Gap stands outside a relative clause")
	case a.fronting:
		w.word(pick(at == asOwner, "whose", pick(w.aboutPerson(), "whom", "which")))
	case at == asOwner:
		w.word(pronouns[w.antecedentTraits().pronoun][genitive])
	}
}

// tag writes the tag of a tag question.
func (w *writer) tag(l *layout, s setting) {
	if s != mainClause {
		w.fail("the tag question %q cannot stand inside another clause", l.verb)
	}
	w.commaDue = true
	r := w.subjectReferent()
	if l.is(imperative) {
		w.word(pick(r == refWe, "shall we", "will you"))
		return
	}
	pronoun := pronouns[r][nominative]
	if n, ok := l.subject.(NounPhrase); ok && n.kind == thereKind {
		r, pronoun = l.verbs.subject, "there"
	}
	var g verbGroup
	w.planVerbs(&g, &l.Clause, r, true)
	if g.operator == "" {
		w.fail("%q cannot take a tag in this form", l.verb)
	}
	switch short := negativeContraction(g.operator, true); {
	case l.isNegative():
		w.word(g.operator + " " + pronoun)
	case short != "":
		w.word(short + " " + pronoun)
	default:
		w.word(g.operator + " " + pronoun + " not")
	}
}

// isNegative reports whether a clause is negative in meaning, by "not" or by another word.
func (l *layout) isNegative() bool {
	negative := func(p Phrase) bool {
		switch p := p.(type) {
		case NounPhrase:
			return is(p.head, negativeWord) || is(p.determiner, negativeWord)
		case Modifier:
			return p.adverb && is(p.word, negativeWord)
		case Coordination:
			return p.opener == "neither"
		}
		return false
	}
	return l.is(negated) || negative(l.subject) || negative(l.object) || l.parts.contains(func(p *part) bool {
		return p.role == modifierRole && is(p.word, negativeWord) || p.role&(modifierRole|predicateRole|verbsRole) != 0 && negative(p.phrase)
	})
}
