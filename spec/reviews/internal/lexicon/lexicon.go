// Package lexicon holds the word classes that the review generator cannot learn from counts.
package lexicon

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
)

//go:embed words.txt
var source string

// A Class is the heading of a list in words.txt.
type Class string

// The classes that are used by name. words.txt explains each.
const (
	Blunt             Class = "blunt"
	Predicative       Class = "predicative"
	Placing           Class = "placing"
	DegreeNegated     Class = "degree negated"
	DegreeBound       Class = "degree bound"
	DegreeExcess      Class = "degree excess"
	DegreeAttributive Class = "degree attributive"
	Negator           Class = "negator"
	Hypothesis        Class = "hypothesis"
	Linking           Class = "linking"
	LinkingAdverb     Class = "linking adverb"
	Giving            Class = "giving"
	Choosing          Class = "scene of choosing"
	Owning            Class = "scene of owning"
	Social            Class = "scene in company"
	Companion         Class = "companion"
	Using             Class = "scene of using"
	Visiting          Class = "scene of visiting"
	SceneAdverb       Class = "scene adverb"
	ScenePreposition  Class = "scene preposition"
	LoadedNoun        Class = "loaded noun"
	NotProduct        Class = "not product"
	AnyProduct        Class = "any product"
	NotAPart          Class = "not a part"
	Vague             Class = "vague"
	TimeNoun          Class = "time noun"
	Person            Class = "person"
	Collective        Class = "collective"
	Opening           Class = "opening"
	Continuing        Class = "continuing"
	Adding            Class = "adding"
	Contrasting       Class = "contrasting"
	Conceding         Class = "conceding"
	Summing           Class = "summing"
	Closing           Class = "closing"
	Light             Class = "light"
)

// classesOf lists the classes of each lower-case word or phrase.
var classesOf = sync.OnceValue(func() map[string][]Class {
	classes := map[string][]Class{}
	var class Class
	for line := range strings.Lines(source) {
		switch line = strings.TrimSpace(line); {
		case line == "" || line[0] == '#':
		case line[0] == '[':
			class = Class(strings.Trim(line, "[]"))
		default:
			for word := range strings.SplitSeq(line, ", ") {
				classes[word] = append(classes[word], class)
			}
		}
	}
	return classes
})

// Has reports whether the lower-case word or phrase is in the class.
func (c Class) Has(word string) bool {
	return slices.Contains(classesOf()[word], c)
}

// Knows reports whether the lower-case word is in any class.
func Knows(word string) bool { return classesOf()[word] != nil }

// A Scale says which degree words suit an adjective.
type Scale string

// The scales.
const (
	Gradable Scale = "gradable" // very small
	Extreme  Scale = "extreme"  // absolutely tiny
	Ungraded Scale = "ungraded" // broken
	Unknown  Scale = "unknown"
)

// Adjective returns an adjective's scale, and "positive" or "negative" if it always is one.
func Adjective(word string) (scale Scale, polarity string) {
	for _, class := range classesOf()[word] {
		name, polarity, _ := strings.Cut(string(class), " ")
		if scale := Scale(name); scale == Gradable || scale == Extreme || scale == Ungraded {
			return scale, polarity
		}
	}
	return Unknown, ""
}

// IsDegree reports whether the phrase is a degree word of any class.
func IsDegree(phrase string) bool {
	for _, class := range classesOf()[phrase] {
		if strings.HasPrefix(string(class), "degree ") {
			return true
		}
	}
	return false
}

// Suits reports whether the degree word suits every adjective of the scale and polarity.
func Suits(degree string, scale Scale, polarity string) bool {
	class := Class("degree " + scale)
	return class.Has(degree) || (class + " " + Class(polarity)).Has(degree)
}
