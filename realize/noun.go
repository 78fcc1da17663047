package realize

import "strings"

// A NounPhrase is a noun, a name or a pronoun, with what goes around it.
type NounPhrase struct {
	head       string
	determiner string
	parts      parts
	kind       nounKind
	referent   referent // of a personal pronoun
	gender     Gender
	flags      nounFlags
}

type nounKind uint8

const (
	commonKind nounKind = iota
	nameKind
	pronounKind
	groupKind
	numberKind
	thereKind
	selfKind
	gapKind
	whoKind
	whatKind
	notAPronoun
)

type nounFlags uint8

const (
	isPlural nounFlags = 1 << iota
	inWords
	asPronoun
	standsAlone
	isQuoted
)

// Noun returns a common noun with no determiner. It may be of several words, or plural already.
func Noun(noun string) NounPhrase { return NounPhrase{head: noun} }

// The returns a noun with "the".
func The(noun string) NounPhrase { return NounPhrase{head: noun, determiner: "the"} }

// A returns a noun with "a" or "an", which is dropped before a plural or a mass noun.
func A(noun string) NounPhrase { return NounPhrase{head: noun, determiner: "a"} }

// Name returns a proper name. It is singular whatever its ending.
func Name(name string) NounPhrase { return NounPhrase{head: name, kind: nameKind} }

// Pronoun returns a personal pronoun: I, you, he, she, it, we, they or one, given as subject or
// object. It takes the case of its place.
func Pronoun(word string) NounPhrase {
	r, ok := personalPronoun(word)
	if !ok {
		r, ok = personalPronoun(strings.ToLower(word))
	}
	if !ok && word == "one" {
		r, ok = refOne, true
	}
	return NounPhrase{head: word, kind: pick(ok, pronounKind, notAPronoun), referent: r}
}

// Nouns makes coordinated nouns share a determiner and modifiers: "the chipped cups and saucers".
func Nouns(c Coordination) NounPhrase {
	return NounPhrase{kind: groupKind, parts: parts{}.with(headRole, "", c)}
}

// There is the subject of "there is". The verb agrees with the predicate.
func There() NounPhrase { return NounPhrase{head: "there", kind: thereKind} }

// Self is the reflexive pronoun for the subject of its clause.
func Self() NounPhrase { return NounPhrase{kind: selfKind} }

// Gap marks the place that the noun takes in its own relative clause: subject, object, object of
// a preposition, or owner. See [NounPhrase.Relative].
func Gap() NounPhrase { return NounPhrase{kind: gapKind} }

// Who asks for a person. Put it where the answer would stand, and its clause becomes a question.
// As an owner it is "whose".
func Who() NounPhrase { return NounPhrase{head: "who", kind: whoKind} }

// What asks for a thing, as [Who] does for a person.
func What() NounPhrase { return NounPhrase{head: "what", kind: whatKind} }

// Determiner sets the word before the noun, such as "this", "every", "no" or "our". It is made
// to agree ("those shelves", "much time"), and one such as "several" makes the noun plural.
// "Which", "what", "whose", "how many" and "how much" turn the clause into a question.
func (n NounPhrase) Determiner(word string) NounPhrase { n.determiner = word; return n }

// Plural makes the phrase plural. A mass noun with no plural stays as it is.
func (n NounPhrase) Plural() NounPhrase { n.flags |= isPlural; return n }

// Count puts a number before the noun, which agrees with it: "1 inch", "1.5 miles".
func (n NounPhrase) Count(count float64) NounPhrase {
	n.parts = n.parts.set(countRole, "", number(count))
	return n
}

// Ordinal puts a rank before the noun: "the 112th floor".
func (n NounPhrase) Ordinal(rank int) NounPhrase {
	n.parts = n.parts.set(ordinalRole, "", number(rank))
	return n
}

// InWords spells out the count and the rank.
func (n NounPhrase) InWords() NounPhrase { n.flags |= inWords; return n }

// Adjective adds adjectives. All of a noun's adjectives are put in their natural order.
func (n NounPhrase) Adjective(words ...string) NounPhrase {
	for _, word := range words {
		n.parts = n.parts.with(modifierRole, word, nil)
	}
	return n
}

// Modifier adds an adjective that is more than a word: a [Modifier], or a coordination of them.
func (n NounPhrase) Modifier(adjective Phrase) NounPhrase {
	n.parts = n.parts.with(modifierRole, "", adjective)
	return n
}

// Compound adds a noun-like word just before the noun: "an MRI scan".
func (n NounPhrase) Compound(word string) NounPhrase {
	n.parts = n.parts.with(compoundRole, word, nil)
	return n
}

// Prep adds a prepositional phrase: "the box of nails".
func (n NounPhrase) Prep(preposition string, object Phrase) NounPhrase {
	n.parts = n.parts.with(prepRole, preposition, object)
	return n
}

// Owner sets the possessor: "the plumber's tools", or with a determiner other than "the", "a
// friend of hers".
func (n NounPhrase) Owner(owner Phrase) NounPhrase {
	n.parts = n.parts.set(ownerRole, "", owner)
	return n
}

// Appositive adds a second description between commas: "Dana, an architect,".
func (n NounPhrase) Appositive(p Phrase) NounPhrase {
	n.parts = n.parts.with(appositiveRole, "", p)
	return n
}

// Relative adds a clause that says which one is meant. The clause holds a [Gap]; a finite one
// that lacks a subject has the gap there.
func (n NounPhrase) Relative(c Clause) NounPhrase {
	n.parts = n.parts.with(relativeRole, "", c)
	return n
}

// Nonrestrictive is like [NounPhrase.Relative], for a clause that only adds a fact. It stands
// between commas.
func (n NounPhrase) Nonrestrictive(c Clause) NounPhrase {
	n.parts = n.parts.with(nonrestrictiveRole, "", c)
	return n
}

// Complement adds a clause that gives the noun's content: "the fact that it works", "a plan to leave".
func (n NounPhrase) Complement(c Clause) NounPhrase {
	n.parts = n.parts.set(complementRole, "", c)
	return n
}

// Gender sets the gender, for pronouns and relative clauses.
func (n NounPhrase) Gender(g Gender) NounPhrase { n.gender = g; return n }

// AsPronoun replaces the phrase with its pronoun. A person of unknown gender is "they".
func (n NounPhrase) AsPronoun() NounPhrase { n.flags |= asPronoun; return n }

// Possessive gives the possessive that stands alone: "hers", "Ann's".
func (n NounPhrase) Possessive() NounPhrase { n.flags |= standsAlone; return n }

// Quoted puts the noun in quotation marks.
func (n NounPhrase) Quoted() NounPhrase { n.flags |= isQuoted; return n }
