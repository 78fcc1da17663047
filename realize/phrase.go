package realize

import (
	"iter"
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
	roles  role // of the whole list, if this is its first part
	word   string
	phrase Phrase
	next   *part
}

// parts is an immutable list of parts, in the order in which they were given. It is one pointer
// wide because phrases are copied and boxed far more often than they gain a part.
type parts struct{ first *part }

func (p parts) all() iter.Seq[*part] {
	return func(yield func(*part) bool) {
		for at := p.first; at != nil && yield(at); {
			at = at.next
		}
	}
}

// edited returns a copy of p without the parts of one role, and with extra if that has a role.
func (p parts) edited(drop role, extra part) parts {
	size := 1
	for range p.all() {
		size++
	}
	list := make([]part, 0, size)
	for at := range p.all() {
		if at.role != drop {
			list = append(list, part{role: at.role, word: at.word, phrase: at.phrase})
		}
	}
	if extra.role != 0 {
		list = append(list, extra)
	}
	for i := range list {
		list[0].roles |= list[i].role
		if i > 0 {
			list[i-1].next = &list[i]
		}
	}
	if len(list) == 0 {
		return parts{}
	}
	return parts{&list[0]}
}

func (p parts) with(r role, word string, phrase Phrase) parts {
	if p.first == nil {
		return parts{&part{role: r, roles: r, word: word, phrase: phrase}}
	}
	return p.edited(0, part{role: r, word: word, phrase: phrase})
}

func (p parts) without(r role) parts { return p.edited(r, part{}) }

// set is like with, for a role that a phrase has only once.
func (p parts) set(r role, word string, phrase Phrase) parts {
	if p.has(r) {
		p = p.without(r)
	}
	return p.with(r, word, phrase)
}

func (p parts) empty() bool { return p.first == nil }

func (p parts) has(r role) bool { return p.first != nil && p.first.roles&r != 0 }

// noPart stands in for a part that is absent. Nothing may change it.
var noPart part

// get returns the first part with the role, or an empty part.
func (p parts) get(r role) *part {
	for at := p.first; at != nil; at = at.next {
		if at.role == r {
			return at
		}
	}
	return &noPart
}

func (p parts) contains(wanted func(*part) bool) bool {
	for at := range p.all() {
		if wanted(at) {
			return true
		}
	}
	return false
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
