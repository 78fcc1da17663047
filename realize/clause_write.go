package realize

// A setting is how a clause stands to what is around it.
type setting uint8

const (
	mainClause   setting = iota
	afterNor             // a main clause that inverts
	embedded             // it needs "that", "whether" or "for"
	controlled           // like embedded, but a non-finite verb's subject is a plain object
	introduced           // a conjunction stands before it
	restrictive          // a relative clause
	supplemental         // a relative clause between commas
	sameSubject          // a main clause whose subject is written already
)

// A layout is a clause with its phrases in their surface roles.
type layout struct {
	Clause
	subject, object, recipient, predicate, agent Phrase

	moved     role  // what was moved to the front, if anything
	movedPart *part // which part, if that is an adverb or a preposition's object
	movedItem Phrase
	adverbs   class // the positions that hold adverbs
	verbs     verbGroup
}

// Roles that only a layout has.
const (
	subjectRole = prepRole << (iota + 1)
	objectRole
	agentRole
)

func (c Clause) write(w *writer, at place) {
	if c.is(quotedSpeech) {
		w.speech(c)
		return
	}
	if at == asSubject {
		c.features &^= omitThat
	}
	w.clause(&c, embedded)
}

// arrange completes a layout that has its clause, with the subject and object of the active voice.
func (w *writer) arrange(l *layout) {
	c := &l.Clause
	for p := range c.parts.all() {
		switch {
		case p.role&(recipientRole|predicateRole|complementRole) != 0 && p.phrase == nil:
			w.fail("%q has a nil phrase", c.verb)
		case p.role == recipientRole:
			l.recipient = p.phrase
		case p.role == predicateRole:
			l.predicate = p.phrase
		}
	}
	if !c.is(passive) {
		return
	}
	l.agent = c.subject
	if c.is(recipientPassive) {
		l.subject, l.recipient = l.recipient, nil
	} else {
		l.subject, l.object = l.object, nil
	}
	switch {
	case c.verb == "be":
		w.fail(`"be" has no passive`)
	case l.subject != nil || c.is(nonFinite|imperative):
	case c.parts.has(complementRole) && !c.is(recipientPassive):
		l.subject = Pronoun("it") // "It was said that …"
	}
}

func (w *writer) clause(c *Clause, s setting) {
	if c.features > negated || c.question != 0 || c.is(past) && c.is(future) {
		if w.check(c); w.err != nil {
			return
		}
	}
	var l layout // a literal would be built aside and copied
	l.Clause, l.subject, l.object = *c, c.subject, c.object
	if c.is(passive) || c.parts.has(recipientRole|predicateRole|complementRole) {
		w.arrange(&l)
	}
	if c.parts.has(modifierRole) {
		l.findAdverbs()
	}
	relative := s == restrictive || s == supplemental
	if relative && l.subject == nil && !c.is(nonFinite) {
		l.subject = Gap()
	}
	if l.subject == nil && !c.is(nonFinite|imperative) {
		w.fail(pick(c.is(passive), "the passive %q has no object to make its subject", "%q has no subject"), c.verb)
		return
	}
	outer := w.subject
	if l.subject != nil {
		w.subject = l.subject
	} else if c.is(imperative) {
		w.subject = Pronoun("you")
	}
	if !relative && c.parts.has(frontRole|beforeRole) {
		w.openings(c)
	}
	inverted := w.opener(&l, s)
	w.planVerbs(&l.verbs, c, w.agreement(&l, inverted), inverted)
	if c.is(moods &^ counterfactual) {
		w.tenselessSubject(&l, s)
	} else {
		w.subjectAndOperator(&l, inverted, s == sameSubject)
	}
	w.predicate(&l)
	if relative {
		w.openings(c) // there is no room for them in front
	}
	if c.parts.has(afterRole) {
		w.subordinates(c, afterRole)
	}
	if c.question == Tag {
		w.tag(&l, s)
	}
	w.subject = outer
}

func (w *writer) openings(c *Clause) {
	for p := range c.parts.all() {
		if p.role == frontRole {
			if front, ok := p.phrase.(Clause); ok {
				w.clause(&front, introduced)
			} else {
				w.phrase(p.phrase, asObject)
			}
			w.commaDue = true
		}
	}
	w.subordinates(c, beforeRole)
}

func (w *writer) subordinates(c *Clause, r role) {
	for p := range c.parts.all() {
		if p.role == r {
			w.commaDue = w.commaDue || r == afterRole && is(p.word, contrastive)
			w.word(p.word)
			w.clauses(p.phrase, introduced)
			w.commaDue = w.commaDue || r == beforeRole
		}
	}
}

// clauses writes a clause, or coordinated ones, in a setting.
func (w *writer) clauses(p Phrase, s setting) {
	switch p := p.(type) {
	case Clause:
		if p.is(quotedSpeech) {
			w.speech(p)
		} else {
			w.clause(&p, s)
		}
	case Coordination:
		whole := len(p.items) > 0 && isFiniteClause(p.items[0])
		if whole && p.opener != "" && p.opener != "either" {
			w.fail("%q cannot join whole clauses", p.opener)
		}
		w.coordinate(p, whole && s == mainClause, func(i int) {
			w.clauses(p.items[i], pick(s == mainClause && i > 0 && p.conjunction == "nor", afterNor, s))
		})
	case sharedSubject:
		p.writeIn(w, s)
	case sharedObject:
		p.writeIn(w, s)
	default:
		w.phrase(p, pick(s == mainClause, asSubject, asObject))
	}
}

func isFiniteClause(p Phrase) bool {
	switch p := p.(type) {
	case Clause:
		return !p.is(nonFinite)
	case sharedSubject, sharedObject:
		return true
	}
	return false
}

// agreement returns what the finite verb agrees with.
func (w *writer) agreement(l *layout, inverted bool) referent {
	showsNumber := l.verb == "be" || l.is(passive|progressive) || l.parts.has(modalRole|verbsRole)
	if l.question != Tag && (l.is(future) && !l.parts.has(modalRole) || l.is(past) && !showsNumber) {
		return refIt // any subject has the same verb
	}
	switch subject := l.subject.(type) {
	case Coordination:
		return w.referentOfCoordination(subject, inverted)
	case NounPhrase:
		switch {
		case subject.kind == thereKind:
			existing := pick(l.predicate != nil, l.predicate, l.object)
			if inner, ok := l.parts.get(complementRole).phrase.(Clause); ok && existing == nil {
				existing = inner.parts.get(predicateRole).phrase // "there seem to be problems"
			}
			if c, ok := existing.(Coordination); ok {
				return thing(w.referentOfCoordination(c, true).plural())
			}
			return thing(w.referentOf(existing).plural())
		case l.verb == "be" && (subject.kind == whoKind || subject.kind == whatKind):
			return thing(w.referentOf(l.predicate).plural())
		case l.verb == "be" && subject.parts.has(countRole) && subject.determiner == "" && is(subject.head, unit) && w.judgesAmount(l.predicate):
			return refIt
		}
		return w.referentOfNoun(&subject)
	}
	return refIt
}

// judgesAmount reports whether a predicate takes its subject as one sum: "enough", "a long way".
func (w *writer) judgesAmount(predicate Phrase) bool {
	switch p := predicate.(type) {
	case NounPhrase:
		return !w.referentOfNoun(&p).plural()
	case Modifier:
		return amountAdjectives.Has(p.word) || p.parts.has(modifierRole)
	}
	return false
}

// subjectReferent returns the pronoun for the subject of the clause being written.
func (w *writer) subjectReferent() referent {
	if n, ok := w.subject.(NounPhrase); ok && n.kind == selfKind {
		return refOne
	}
	if w.subject == nil {
		return refOne
	}
	subject := w.subject
	w.subject = nil // a Self inside the subject must not ask again
	r := w.pronounOf(subject)
	w.subject = subject
	return r
}

// subjectAndOperator writes a finite clause up to its operator and "not".
func (w *writer) subjectAndOperator(l *layout, inverted, subjectWritten bool) {
	g := &l.verbs
	operator, not := g.operator, g.negated
	if not && w.style.Contract {
		if short := negativeContraction(operator, inverted); short != "" {
			operator, not = short, false
		}
	}
	if inverted {
		w.operator(operator, w.style.Contract && l.fronts() && (!g.mainIsBe || !isPronoun(l.subject)) && (operator == "is" || operator == "has"))
	}
	if l.moved != subjectRole && !subjectWritten {
		w.phrase(l.subject, asSubject)
	}
	// "Probably" stands before a negative: "is probably not", but "probably does not". A stressed
	// "be" follows all its adverbs: "she often is".
	var early class
	if g.negated && !inverted && (!not || operator == "can" || operator[0] == 'd') {
		early = sentenceAdverb
	} else if l.adverbs != 0 && !inverted && !g.negated && l.stranded() {
		early = sentenceAdverb | midAdverb
	}
	if early != 0 || operator == "" {
		w.parentheticals(l)
		w.adverbs(l, early)
	}
	switch {
	case inverted || operator == "":
	case operator == "can" && not:
		w.word("cannot")
		not = false
	default:
		w.operator(operator, w.style.Contract && !subjectWritten && hostsClitic(l.subject, operator) && (not || !l.stranded()))
	}
	if early == 0 && operator != "" {
		w.parentheticals(l)
	}
	w.adverbs(l, sentenceAdverb&^early)
	if not {
		w.word("not")
	}
	w.middleVerbs(l, midAdverb&^early)
}

// operator writes an operator, in its short form if that is wanted and there is one.
func (w *writer) operator(operator string, contract bool) {
	if contract && !w.commaDue && clitic(operator) != "" {
		w.text = append(w.text, clitic(operator)...)
	} else {
		w.word(operator)
	}
}

// hostsClitic reports whether a subject takes the short form of an operator in writing.
func hostsClitic(subject Phrase, operator string) bool {
	n, ok := subject.(NounPhrase)
	switch {
	case !ok || !n.parts.empty() || n.flags&standsAlone != 0 || n.referent == refOne:
		return false
	case n.head == "it" || n.head == "that" || n.kind == thereKind || n.kind == whoKind || n.kind == whatKind:
		return operator == "is" || operator == "has" || operator == "will" && n.kind != whatKind
	}
	return isPronoun(n)
}

// stranded reports whether the clause ends in a finite "be", which is then stressed.
func (l *layout) stranded() bool {
	return l.verbs.mainIsBe && (l.predicate == nil || l.moved == predicateRole) && (l.object == nil || l.moved == objectRole) &&
		!l.parts.has(prepRole|complementRole) && !l.parts.contains(func(p *part) bool {
		return p.role == modifierRole && !is(p.plainWord(), midAdverb|sentenceAdverb)
	})
}

// middleVerbs writes the adverbs and auxiliaries between the operator and the main verb.
func (w *writer) middleVerbs(l *layout, adverbs class) {
	w.adverbs(l, adverbs)
	for _, word := range l.verbs.rest[:l.verbs.n] {
		w.word(word)
	}
}

// tenselessSubject writes a command, a subjunctive or a non-finite clause up to its main verb.
func (w *writer) tenselessSubject(l *layout, s setting) {
	not := l.verbs.negated
	subject := pick(l.moved == subjectRole || s == sameSubject, nil, l.subject)
	switch {
	case l.is(imperative):
		if s != mainClause && s != sameSubject {
			w.fail("the imperative %q cannot stand inside another clause", l.verb)
		}
		w.adverbs(l, sentenceAdverb) // "please do not"
		r := w.subjectReferent()
		if subject != nil && r != refYou && r != refYouAll {
			if r == refWe && isPronoun(subject) && w.style.Contract {
				w.word("let's")
			} else {
				w.word("let")
				w.phrase(subject, asObject)
			}
		} else if not {
			w.word(pick(w.style.Contract, "don't", "do not"))
			not = false
		}
	case subject == nil:
	case l.is(subjunctive):
		w.phrase(subject, asSubject)
	case l.is(gerund):
		n, ok := subject.(NounPhrase)
		w.phrase(subject, pick(s == controlled || ok && n.kind == thereKind, asObject, asOwner))
	default:
		if l.is(infinitive) && s != controlled {
			w.word("for")
		}
		w.phrase(subject, asObject)
	}
	w.parentheticals(l)
	w.adverbs(l, pick(l.is(imperative), 0, sentenceAdverb))
	if not {
		w.word("not")
	}
	if l.is(infinitive) {
		w.adverbs(l, midAdverb)
		w.word("to")
	}
	w.middleVerbs(l, pick(l.is(infinitive), 0, midAdverb))
}

func (w *writer) parentheticals(l *layout) {
	if l.parts.has(parentheticalRole) {
		w.writeParentheticals(l)
	}
}

func (w *writer) writeParentheticals(l *layout) {
	for p := range l.parts.all() {
		if p.role == parentheticalRole {
			w.commaDue = true
			w.clauses(p.phrase, introduced)
			w.commaDue = true
		}
	}
}
