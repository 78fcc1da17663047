package casecheck

import (
	"fmt"

	"github.com/phraseloom/phraseloom"
)

// A Triple says that a verb takes a noun in a case. Verbs and nouns are dictionary forms. A case
// is a particle, a preposition or the name of a position, such as "obj".
type Triple struct{ Verb, Case, Noun string }

// String returns the triple as "<verb, case, noun>".
func (t Triple) String() string { return fmt.Sprintf("<%s, %s, %s>", t.Verb, t.Case, t.Noun) }

// A Span is a range of bytes in a sentence. End is exclusive.
type Span = phraseloom.Span

// A Clause is one use of a verb, with its arguments in the order of the text.
type Clause struct {
	Verb      string
	VerbSpan  Span
	Arguments []Argument

	// Complement is set if the verb also takes something other than a noun, such as a clause.
	Complement bool
	// Open is set if an argument may rightly stand elsewhere, as in a relative clause.
	Open bool
	// Fixed is set if the verb is only part of a function word, as in について. Such a clause is
	// neither counted nor judged.
	Fixed bool
}

// An Argument is a noun that depends on a verb.
type Argument struct {
	Case     string
	Noun     string // empty if the case marks nothing, as in "They fled from."
	CaseSpan Span   // empty if only position shows the case
	NounSpan Span

	// Roles lists the cases that Case may stand for in a plain active clause, likeliest first, if
	// a topic marker or the verb's voice hides that. The argument is judged in the role that fits
	// best, and is not counted.
	Roles []string
	// Class stands in for Noun where Noun is rare: the last part of a compound, or a kind of word
	// such as "<person>".
	Class string
	// ClassOnly is set for names and numbers: models hold their Class, never the word itself.
	ClassOnly bool
	// Doubt is the probability that the noun is not an argument of this verb.
	Doubt float64
}

// An Extractor finds the clauses of a raw sentence. It must be safe for concurrent use.
type Extractor interface {
	Extract(sentence string) ([]Clause, error)
}

// A PairExtractor is an [Extractor] that can use a correct source sentence to analyse its
// paraphrase, whose faults might otherwise mislead it. A [Checker] prefers it for paraphrases.
type PairExtractor interface {
	ExtractPair(source, paraphrase string) (before, after []Clause, err error)
}

// A Lexicon is an [Extractor] that can read labels as people type them. See [Checker.WithLabels].
type Lexicon interface {
	// Cases lists the language's usual cases. A label may also have any other that the model knows.
	Cases() []string
	// VerbForms and NounForms return the forms in which Extract might give a word, however it is
	// inflected or capitalized, the likeliest first. They return none for a word that is in no triple.
	VerbForms(typed string) []string
	NounForms(typed string) []string
}

// A Language holds the little that models need to know about a language's cases.
type Language struct {
	Subject, Object string // the cases of the subject and the direct object

	// FreeArguments is set if, as in Japanese, the subject is marked like any other argument and
	// any argument may go unsaid. Then the subject's case may be suggested as a fix, and an
	// argument is missing only if the source sentence had it.
	FreeArguments bool
}
