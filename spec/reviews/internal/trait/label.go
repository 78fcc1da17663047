package trait

import (
	"strconv"
	"strings"

	"github.com/phraseloom/phraseloom/grammar"
	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/spec"
)

// The labels of phrases. Agreement is in the conditions, since only a spec knows the number of
// its nouns, so the realizer is shown no clause.
const (
	NounPhrase     = "X^noun"      // the room on the third floor
	BareNounPhrase = "X^bare-noun" // room, as in "Room was clean"
	Scene          = sentence      // a sentence with no slot
	Detail         = sentence + "0"

	sentence   = "X^sentence^"
	verbPhrase = "X^predicate^"
	attributes = "X^attributes^"
	adjectives = "X^adjectives^"
)

// A Shape has a digit for each feature in a phrase: the number of its opinions.
type Shape string

// ShapeOf returns the shape of one feature with so many opinions.
func ShapeOf(opinions int) Shape { return Shape(strconv.Itoa(opinions)) }

// Sentence labels a whole sentence.
func (s Shape) Sentence() string { return sentence + string(s) }

// SentenceShape undoes [Shape.Sentence].
func SentenceShape(label string) (Shape, bool) {
	shape, ok := strings.CutPrefix(label, sentence)
	return Shape(shape), ok
}

// A Style says how full a statement is.
type Style string

// The styles.
const (
	Clause  Style = "clause"  // the room was clean
	Terse   Style = "terse"   // room was clean
	Resumed Style = "resumed" // it was clean, where the noun has come before
	Note    Style = "note"    // loved the pool; room very clean

	// These are noun phrases with their opinions before the noun.
	Indefinite Style = "indefinite" // a clean room; friendly staff
	Definite   Style = "definite"   // the friendly staff
	Headline   Style = "headline"   // great location
)

// Statement labels a phrase that holds features with their opinions.
func (s Shape) Statement(style Style) string { return "X^" + string(style) + "^" + string(s) }

// IsAttributed reports whether a label is that of a noun phrase with opinions in it.
func IsAttributed(label string) bool {
	return strings.HasPrefix(label, "X^"+string(Indefinite)) || strings.HasPrefix(label, "X^"+string(Definite))
}

// IsDefinite reports whether a label is that of a noun phrase with "the" or the like.
func IsDefinite(label string) bool {
	return label == NounPhrase || strings.HasPrefix(label, "X^"+string(Definite))
}

// Predication labels a subject with its verb phrase.
func (s Shape) Predication(style Style) string {
	return "X^predication^" + string(style) + "^" + string(s)
}

// VerbPhrase labels what is said of a subject: "was very clean".
func (s Shape) VerbPhrase() string { return verbPhrase + string(s) }

// Attributes labels the adjectives before a noun: "very clean".
func (s Shape) Attributes() string { return attributes + string(s) }

// Adjectives labels adjectives that stand alone: "very clean and quiet". If afterNegator, they follow
// the word that negates the first. The label ends with the construction.
func (s Shape) Adjectives(class Trait, afterNegator bool, c spec.Construction) string {
	return adjectives + string(s) + "^" + string(class) + "^" + strconv.FormatBool(afterNegator) + "^" + string(c)
}

// IsAdjectives reports whether a label comes from [Shape.Adjectives].
func IsAdjectives(label string) bool { return strings.HasPrefix(label, adjectives) }

// Slot labels an opinion's slot.
func Slot(tag string, c spec.Construction) string { return tag + "^" + string(c) }

// FeatureSlot labels a feature's.
const FeatureSlot = "NN^" + Feature

// Construction returns the construction that ends a label of [Slot] or [Shape.Adjectives].
func Construction(label string) spec.Construction {
	return spec.Construction(label[strings.LastIndexByte(label, '^')+1:])
}

// WithConstruction returns such a label with another construction.
func WithConstruction(label string, c spec.Construction) string {
	return strings.TrimSuffix(label, string(Construction(label))) + string(c)
}

// Slots counts the slots of a phrase.
type Slots struct{ Features, Opinions int }

// SlotsOf returns the slots that a leaf is, or that an open place leads to by its label.
func SlotsOf(t *tree.Tree) (slots Slots) {
	switch {
	case t.Label == FeatureSlot, t.Label == NounPhrase, t.Label == BareNounPhrase:
		return Slots{Features: 1}
	case t.Word == grammar.Slot(Opinion):
		return Slots{Opinions: 1}
	case t.IsLeaf():
		return slots
	}
	for field := range strings.SplitSeq(t.Label, "^") {
		if strings.Trim(field, "012") != "" {
			continue
		}
		for _, opinions := range field {
			slots.Features, slots.Opinions = slots.Features+1, slots.Opinions+int(opinions-'0')
		}
	}
	if IsAdjectives(t.Label) || strings.HasPrefix(t.Label, attributes) || strings.HasPrefix(t.Label, verbPhrase) || strings.Contains(t.Label, string(Resumed)) {
		slots.Features = 0
	}
	return slots
}

// Fits reports whether a fragment leads to the slots that its label promises.
func Fits(fragment *tree.Tree) bool {
	var sum Slots
	for _, child := range fragment.Children {
		slots := SlotsOf(child)
		sum.Features, sum.Opinions = sum.Features+slots.Features, sum.Opinions+slots.Opinions
	}
	return fragment.IsLeaf() || sum == SlotsOf(tree.Phrase(fragment.Label))
}
