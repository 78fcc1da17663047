package realize

import (
	"slices"
	"time"
)

// A Phrase is a [NounPhrase], a [Modifier], a [Coordination], a [Clause] or a [Text].
//
// Phrases are immutable values. Each method returns a changed copy, so a phrase can be reused
// in many sentences and shared among goroutines. A mistake in building one is reported when it is
// realized.
type Phrase interface {
	write(w *writer, at place)
}

// A place is what a phrase needs to know of its surroundings.
type place struct {
	pronounCase pronounCase
	asPredicate bool // after "be" and the like
}

var (
	asSubject   = place{pronounCase: nominative}
	asObject    = place{pronounCase: accusative}
	asOwner     = place{pronounCase: genitive}
	asPredicate = place{pronounCase: accusative, asPredicate: true}
)

// A role is the job that a part does in its phrase. Roles are bits, so they also serve as sets.
type role uint32

const (
	// In noun phrases.
	headRole role = 1 << iota
	countRole
	ordinalRole
	compoundRole
	ownerRole
	appositiveRole
	relativeRole
	nonrestrictiveRole
	// In clauses.
	verbsRole
	modalRole
	particleRole
	recipientRole
	predicateRole
	complementRole
	frontRole
	parentheticalRole
	beforeRole
	afterRole
	// In both.
	modifierRole
	prepRole
)

// A part is an optional piece of a phrase: a word, a phrase, or a word that introduces a phrase.
type part struct {
	role   role
	word   string
	phrase Phrase
}

// parts is an immutable list of parts, in the order in which they were given.
type parts struct {
	list  []part
	roles role
}

func (p parts) with(r role, word string, phrase Phrase) parts {
	return parts{append(slices.Clip(p.list), part{r, word, phrase}), p.roles | r}
}

func (p parts) without(r role) parts {
	if p.roles&r == 0 {
		return p
	}
	return parts{slices.DeleteFunc(slices.Clone(p.list), func(p part) bool { return p.role&r != 0 }), p.roles &^ r}
}

// set is like with, for a role that a phrase has only once.
func (p parts) set(r role, word string, phrase Phrase) parts {
	return p.without(r).with(r, word, phrase)
}

func (p *parts) has(r role) bool { return p.roles&r != 0 }

// get returns the first part with the role, or the zero part.
func (p *parts) get(r role) part {
	if p.has(r) {
		for i := range p.list {
			if p.list[i].role == r {
				return p.list[i]
			}
		}
	}
	return part{}
}

// Text is a phrase that is written as it is. As a subject it is singular.
type Text string

func (t Text) write(w *writer, at place) {
	w.word(string(t))
	if at.pronounCase == genitive {
		w.possessiveEnding(false)
	}
}

// Date returns the day of t, written as in "March 9, 2031".
func Date(t time.Time) Phrase { return date(t.Format("January 2, 2006")) }

type date string

func (d date) write(w *writer, at place) {
	Text(d).write(w, at)
	w.commaDue = at.pronounCase != genitive // the comma before the year is one of a pair
}

// Number returns n as a phrase, written as in "1,250.5".
func Number(n float64) NounPhrase { return NounPhrase{kind: numberKind}.Count(n) }

// A number is the value of a count or an ordinal.
type number float64

func (n number) write(w *writer, _ place) { w.word(cardinal(float64(n), false)) }

// Prep returns a prepositional phrase, for use as a predicate, an opening or an item of a
// coordination.
func Prep(preposition string, object Phrase) Phrase { return prepositional{preposition, object} }

type prepositional struct {
	preposition string
	object      Phrase
}

func (p prepositional) write(w *writer, _ place) { w.prepositional(p.preposition, p.object) }

// A Modifier is an adjective or an adverb, with its degree.
type Modifier struct {
	word   string
	degree degree
	adverb bool
	quoted bool
	parts  parts
}

type degree uint8

const (
	positive degree = iota
	comparative
	superlative
	conflictingDegrees
)

// Adjective returns an adjective, given in its plain form.
func Adjective(word string) Modifier { return Modifier{word: word} }

// Adverb returns an adverb, given in its plain form.
func Adverb(word string) Modifier { return Modifier{word: word, adverb: true} }

// Comparative gives "wider" or "more careful".
func (m Modifier) Comparative() Modifier { m.degree |= comparative; return m }

// Superlative gives "widest" or "most careful".
func (m Modifier) Superlative() Modifier { m.degree |= superlative; return m }

// Than compares: "wider than the lake".
func (m Modifier) Than(standard Phrase) Modifier { return m.Comparative().Prep("than", standard) }

// Adverb adds an adverb: "unusually hard", "hard enough". "How" turns the clause into a question.
func (m Modifier) Adverb(word string) Modifier {
	m.parts = m.parts.with(modifierRole, word, nil)
	return m
}

// Prep adds a prepositional phrase: "proud of her".
func (m Modifier) Prep(preposition string, object Phrase) Modifier {
	m.parts = m.parts.with(prepRole, preposition, object)
	return m
}

// Complement adds a clause: "eager to leave", "sure that it works".
func (m Modifier) Complement(c Clause) Modifier {
	m.parts = m.parts.set(complementRole, "", c)
	return m
}

// Quoted puts the word in quotation marks.
func (m Modifier) Quoted() Modifier { m.quoted = true; return m }
