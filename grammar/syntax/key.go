package syntax

import (
	"fmt"
	"hash/fnv"
	"strconv"

	"github.com/phraseloom/phraseloom/grammar/tree"
)

// A phraseKey is all that two phrases must share to stand for each other. A field that says
// nothing of a kind of phrase is zero.
type phraseKey struct {
	category    string
	annotations string
	ties        ties

	setting setting // of a clause, or of a verb phrase's clause
	tense   string
	subject string // what it refers to
	verbGroup

	// A noun phrase is grouped by its noun, by its government, or as a subject that is a person.
	noun       string
	lead       string // the word before it, or its sort; the preposition of an opening phrase
	government government
	nounShape
}

// ties lists what inside a phrase must suit the sentence around it.
type ties struct {
	persons string // the subject forms of its pronouns, in order
	owner   string // the subject that those may refer to
	tenses  string // of the clauses in a noun phrase

	negated, needsNegation, connective, quoted, asked bool
}

// A verbGroup says where a verb phrase stands among auxiliaries and adverbs.
type verbGroup struct {
	auxiliary, auxiliaryForm string
	ownAuxiliary             string // its head, if that is one too
	adverb                   string // just before it

	subjunctive, afterNegation, startsWithAdverb, isConjunct bool
}

// A nounShape is what shows of a noun phrase from outside.
type nounShape struct {
	determiner, follower, number string

	coordinated, long, adverbial, animate, time bool
}

// A government names the word that a noun phrase depends on, and how. It is zero if that is unsure.
type government struct {
	role        tree.Role
	preposition string
	governor    string
	frame       string // of a verb
	between     string // the tag before a preposition that does not touch its governor
	determiner  string // of a governing noun

	passive, animateSubject bool
}

func (g government) isKnown() bool { return g.governor != "" }

// A wordKey is all that two words must share to stand for each other. A closer key has more fields set.
type wordKey struct {
	shape wordShape
	use   wordUse
	level wordLevel

	referent   string // of a noun or name, or of a predicate's subject
	determiner string
	lead       string // the word that its phrase follows
	complement string // the word that follows a noun, or the frame of a verb or adjective
	compound   string // the noun before it
	follower   string
	neighbour  string // the lemma that it is used with
	number     string // the tag of that word
	like       string // the lemma that it is similar to
	government government
	role       tree.Role
	reflexive  bool

	time, owned, passive, animateSubject, animateObject, graded, proper, second, inverted, beforeClause bool
}

// A wordShape is shared by words that fit the same places, whatever they mean.
type wordShape struct {
	tag, clitics string
	length       int
}

type wordUse uint8

const (
	asName wordUse = iota
	asPerson
	asNoun
	asNumber
	asVerb
	asSpeechTag
	asAttribute
	asPredicate
	asDegree
	beforeVerb
	afterVerb
)

type wordLevel uint8

const (
	looseKind wordLevel = iota
	strictKind
	closeUse
)

// at returns k as a key of another level, for the caller to narrow.
func (k wordKey) at(level wordLevel) wordKey {
	k.level = level
	return k
}

// fingerprint names a key by its content, so that equal keys of different texts have equal names.
func fingerprint[K comparable](key K) string {
	hash := fnv.New64a()
	fmt.Fprintf(hash, "%#v", key)
	return strconv.FormatUint(hash.Sum64(), 36)
}
