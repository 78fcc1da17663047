// Package dataset reads the model-labelled reviews from which the opinion tagger and the default
// review model are built. README.md defines the labels and the two formats.
//
// Nothing is embedded: [Written] and [Real] read the module's tree, so they serve only build commands
// and tests.
package dataset

import "github.com/phraseloom/phraseloom/spec"

// A Review is the labelled sentences of one text, in order. A real one may lack some of its
// sentences, and from a file of single sentences it has only one.
type Review struct {
	Product   string // the noun for the thing reviewed, or "" if it is not known
	Sentences []Sentence
}

// A Sentence is a text with its labels, whose spans count bytes of Text.
type Sentence struct {
	Text        string
	Opinions    []Opinion
	Implied     []spec.Span // verdicts with no opinion word: "waited 40 minutes"
	Distractors []Distractor
}

// An Opinion is a verdict that the writer asserts.
type Opinion struct {
	Target     spec.Span // zero if the kind is NoTarget
	TargetKind TargetKind
	Phrase     spec.Span // with its negation: "n't very good"
	Polarity   spec.Polarity
}

// TargetKind says what an opinion is about.
type TargetKind uint8

// The kinds of target.
const (
	Aspect   TargetKind = iota // a part, attribute or service: "battery life"
	Product                    // the thing reviewed as a whole, named by a noun: "hotel"
	NoTarget                   // a pronoun, or nothing
)

// A Distractor is a stretch whose judging words are not the writer's verdict on this product.
type Distractor struct {
	Kind string // wish, if, expect, question, hearsay, other or former
	Span spec.Span
}
