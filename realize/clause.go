package realize

import "strings"

// A Clause is a verb with its subject, objects and the rest. Roles are given as in the active
// voice. The default is a statement in the present tense.
//
// A clause is also a [Phrase], so it can be a subject ("That he left surprised us") or the object
// of a preposition ("after leaving").
type Clause struct {
	verb            string
	subject, object Phrase
	parts           parts
	features        features
	question        Question
}

type features uint32

const (
	past features = 1 << iota
	future
	perfect
	progressive
	passive
	recipientPassive
	negated
	imperative
	infinitive
	bareInfinitive
	gerund
	subjunctive
	counterfactual
	exclaimed
	omitThat
	quotedSpeech

	moods     = imperative | infinitive | bareInfinitive | gerund | subjunctive | counterfactual
	nonFinite = infinitive | bareInfinitive | gerund
)

// Verb returns a clause with the verb, given in its base form; "is" and "has" serve too. It may be
// of several words, as "take care of" is. A last word that can only be a particle, as in "give up",
// is taken as one.
func Verb(verb string) Clause {
	switch verb {
	case "am", "is", "are":
		verb = "be"
	case "has":
		verb = "have"
	}
	if space := strings.IndexByte(verb, ' '); space >= 0 && onlyParticles.Has(verb[space+1:]) {
		return Clause{verb: verb[:space]}.Particle(verb[space+1:])
	}
	return Clause{verb: verb}
}

// Verbs returns a clause whose verbs share its subject, auxiliaries and object: "have washed and
// dried the plates". Each item is a clause with no subject or tense, which may have its own
// object and modifiers.
func Verbs(c Coordination) Clause { return Clause{}.add(verbsRole, "", c) }

func (c Clause) add(r role, word string, p Phrase) Clause {
	c.parts = c.parts.with(r, word, p)
	return c
}

func (c Clause) set(r role, word string, p Phrase) Clause {
	c.parts = c.parts.set(r, word, p)
	return c
}

func (c *Clause) is(f features) bool { return c.features&f != 0 }

// Subject sets the subject. In the passive it follows "by", and may be left out.
func (c Clause) Subject(p Phrase) Clause { c.subject = p; return c }

// Object sets the direct object.
func (c Clause) Object(p Phrase) Clause { c.object = p; return c }

// IndirectObject sets the recipient: "gave her a medal", "gave it to her".
func (c Clause) IndirectObject(p Phrase) Clause { return c.set(recipientRole, "", p) }

// Predicate sets what describes the subject or the object: "is full", "made her captain".
func (c Clause) Predicate(p Phrase) Clause { return c.set(predicateRole, "", p) }

// Particle sets the particle of a phrasal verb: "turned off the light", "turned it off".
func (c Clause) Particle(word string) Clause { return c.set(particleRole, word, nil) }

// Prep adds a prepositional phrase.
func (c Clause) Prep(preposition string, object Phrase) Clause {
	return c.add(prepRole, preposition, object)
}

// Adverb adds an adverb, which is placed by its kind: "has never failed", "left early".
func (c Clause) Adverb(word string) Clause { return c.add(modifierRole, word, nil) }

// Modifier adds an adverb that is more than a word, or any other phrase that follows the object.
func (c Clause) Modifier(adverb Phrase) Clause { return c.add(modifierRole, "", adverb) }

// Front adds an opening phrase, with a comma after it.
func (c Clause) Front(p Phrase) Clause { return c.add(frontRole, "", p) }

// Parenthetical adds an aside between commas, after the first auxiliary or else the subject.
func (c Clause) Parenthetical(p Phrase) Clause { return c.add(parentheticalRole, "", p) }

// Complement sets a clause, or coordinated clauses, that the verb takes: "thinks that it works",
// "hopes to win", "asked where he lived".
func (c Clause) Complement(clause Phrase) Clause { return c.set(complementRole, "", clause) }

// Subordinate adds a clause after this one: "because the road had flooded".
func (c Clause) Subordinate(conjunction string, clause Phrase) Clause {
	return c.add(afterRole, conjunction, clause)
}

// FrontSubordinate adds a clause before this one: "When the bell rings, …".
func (c Clause) FrontSubordinate(conjunction string, clause Phrase) Clause {
	return c.add(beforeRole, conjunction, clause)
}

// Past sets the past tense.
func (c Clause) Past() Clause { c.features |= past; return c }

// Future sets the future, with "will".
func (c Clause) Future() Clause { c.features |= future; return c }

// Perfect adds "have".
func (c Clause) Perfect() Clause { c.features |= perfect; return c }

// Progressive adds "be" with -ing.
func (c Clause) Progressive() Clause { c.features |= progressive; return c }

// Modal sets can, could, may, might, must, shall, should, will, would, "ought to", "have to",
// need, "need to", "used to", "had better", "be able to" or "be going to". A modal keeps its meaning
// in every tense: "must" in the past is "had to", and "can" in the future is "will be able to".
func (c Clause) Modal(word string) Clause { return c.set(modalRole, word, nil) }

// Passive makes the object the subject.
func (c Clause) Passive() Clause { c.features |= passive; return c }

// IndirectPassive makes the indirect object the subject: "She was given a medal".
func (c Clause) IndirectPassive() Clause { c.features |= passive | recipientPassive; return c }

// Not negates the clause.
func (c Clause) Not() Clause { c.features |= negated; return c }

// Imperative gives a command: "Close the hatch". With the subject "we" it is "Let us …".
func (c Clause) Imperative() Clause { c.features |= imperative; return c }

// Infinitive gives "to leave", or with a subject "for him to leave".
func (c Clause) Infinitive() Clause { c.features |= infinitive; return c }

// BareInfinitive gives the infinitive without "to", as in "made her laugh".
func (c Clause) BareInfinitive() Clause { c.features |= bareInfinitive; return c }

// Gerund gives "leaving", or with a subject "his leaving".
func (c Clause) Gerund() Clause { c.features |= gerund; return c }

// Subjunctive gives the form of "insisted that he be present".
func (c Clause) Subjunctive() Clause { c.features |= subjunctive; return c }

// Counterfactual gives the form of "if I were rich", and with Past, of "if I had been rich".
func (c Clause) Counterfactual() Clause { c.features |= counterfactual; return c }

// Exclaim ends the sentence with "!".
func (c Clause) Exclaim() Clause { c.features |= exclaimed; return c }

// OmitThat leaves out the "that" before a complement, or a relative clause with a subject of its own.
func (c Clause) OmitThat() Clause { c.features |= omitThat; return c }

// Quoted makes a complement direct speech: She said, "We won."
func (c Clause) Quoted() Clause { c.features |= quotedSpeech; return c }

// A Question is a kind of question that asks about a whole clause. To ask about one phrase, put
// [Who] or [What] in its place, or give it a determiner such as "which".
type Question uint8

// The kinds of question.
const (
	YesNo Question = iota + 1 // "Did they leave?"
	Tag                       // "They left, didn't they?"
	When
	Where
	Why
	How
)

var questionWords = [...]string{When: "when", Where: "where", Why: "why", How: "how"}

// Ask makes the clause a question. Inside another clause it is an indirect one.
func (c Clause) Ask(q Question) Clause { c.question = q; return c }
