// Package trait is the vocabulary in which a learned phrase says what it needs, and the generator says
// what it has. Saved models hold these names.
package trait

import (
	"strings"

	"github.com/phraseloom/phraseloom/grammar"
	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/internal/english"
	"github.com/phraseloom/phraseloom/spec"
)

// A Trait is something that is true of a value.
type Trait string

// The values that a sentence is written from. The first two fill slots.
const (
	Feature = spec.FeatureSlot
	Opinion = spec.OpinionSlot
	Setting = "setting" // where the sentence stands in its review
	Subject = "subject" // the product; known before any sentence is written
)

// ProductWord stands for the product's noun in a phrase.
const ProductWord = "<product>"

// Traits of a feature, which its opinions have too.
const (
	Plural     Trait = "plural"
	Collective Trait = "collective" // its verb may be of either number
	IsProduct  Trait = "product"    // it is the thing reviewed as a whole
	Common     Trait = "common"     // it is written as a noun that takes "the"
	Name       Trait = "name"
	Pronoun    Trait = "pronoun"
	Implied    Trait = "implied" // it is not written
	Roomy      Trait = "roomy"   // it ends a sentence that has room for more

	Positive Trait = "positive"
	Negative Trait = "negative"
	Unsigned Trait = "unsigned" // neutral, or of no known polarity

	// How its polarity stands to that of the feature before it in the review.
	AfterSame     Trait = "after-same"
	AfterOpposite Trait = "after-opposite"
)

// Traits of a feature alone.
const (
	Article        Trait = "article"         // after an adjective it takes "a"
	Bare           Trait = "bare"            // after an adjective it takes no determiner
	Double         Trait = "double"          // it has two opinions
	Antecedent     Trait = "antecedent"      // a pronoun in the next sentence will stand for it
	SubjectOnly    Trait = "subject-only"    // as "they" is, and "it" unless that is the product
	Leading        Trait = "leading"         // it is the first of its sentence
	SeldomDefinite Trait = "seldom-definite" // people say "a great read", and not "the read"
)

// Traits of an opinion alone.
const (
	Negated     Trait = "negated"
	Gradable    Trait = "gradable"  // "very small"
	Extreme     Trait = "extreme"   // "absolutely tiny"
	Dependent   Trait = "dependent" // its polarity depends on the noun
	Attributive Trait = "attributive"
	General     Trait = "general" // it gives a verdict and no reason
)

// Traits of a setting.
const (
	Past          Trait = "past"
	We            Trait = "we"
	Opening       Trait = "opening"
	Last          Trait = "last"
	Circumstances Trait = "circumstances" // it may say who came, when and why
)

const nounPrefix, wordPrefix = "noun:", "word:"

// Noun is the trait of a feature that is written so, in lower case.
func Noun(form string) Trait { return Trait(nounPrefix + form) }

// Kind is the trait of a feature, or of a product, of that kind.
func Kind(kind spec.Kind) Trait { return Trait("kind:" + kind) }

// Form is the trait of an opinion word that has a form for the tag.
func Form(tag string) Trait { return Trait("form:" + tag) }

// Word is the trait of one opinion word.
func Word(lemma string, as spec.PartOfSpeech) Trait {
	return Trait(wordPrefix + lemma + "/" + string(as))
}

// Sign is the trait of a polarity.
func Sign(p spec.Polarity) Trait {
	switch p {
	case spec.Positive:
		return Positive
	case spec.Negative:
		return Negative
	}
	return Unsigned
}

// Noun undoes the function [Noun].
func (t Trait) Noun() (form string, ok bool) { return strings.CutPrefix(string(t), nounPrefix) }

// IsLexical reports whether t depends on a spec's words alone: on a noun, a word, a kind, a form or a class.
func (t Trait) IsLexical() bool { return strings.Contains(string(t), ":") }

// NamesWord reports whether t comes from [Word].
func (t Trait) NamesWord() bool { return strings.HasPrefix(string(t), wordPrefix) }

// Of returns the condition that the index-th value of a name has t, or lacks it.
func (t Trait) Of(name string, index int, has bool) grammar.Condition {
	return grammar.Condition{Name: name, Index: index, Trait: string(t), Not: !has}
}

// Leaf returns that condition as a fragment holds it.
func (t Trait) Leaf(name string, index int, has bool) *tree.Tree {
	return tree.Leaf("", t.Of(name, index, has).String())
}

// Work is the kind of a product that is watched, read, heard or played.
const Work spec.Kind = "work"

var (
	products = english.NewList("reviews/product")
	works    = english.NewList("reviews/work")
)

// ProductKind returns the kind of a product's noun.
func ProductKind(noun string) spec.Kind {
	if works.Has(lastWord(noun)) {
		return Work
	}
	return spec.Kind(english.KindOf(noun))
}

// Product is the trait of a subject that the noun, or another for the same product, names.
func Product(noun string) Trait {
	if usual := products.Head(lastWord(noun)); usual != "" {
		return Noun(usual)
	}
	return Noun(lastWord(noun))
}

func lastWord(phrase string) string { return phrase[strings.LastIndexByte(phrase, ' ')+1:] }
