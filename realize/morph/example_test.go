package morph_test

import (
	"fmt"

	"github.com/phraseloom/phraseloom/realize/morph"
)

func ExampleInflect() {
	fmt.Println(morph.Inflect("mother-in-law", "NNS"))
	fmt.Println(morph.Inflect("overwrite", "VBN"))
	fmt.Println(morph.Inflect("reblog", "VBG"))
	fmt.Println(morph.Inflect("careful", "JJR"))
	// Output:
	// mothers-in-law
	// overwritten
	// reblogging
	// more careful
}

func ExampleLemma() {
	fmt.Println(morph.Lemma("leaves", "NNS"), morph.Lemma("leaves", "VBZ"))
	// Output: leaf leave
}

func ExampleArticle() {
	for _, text := range []string{"hour", "unicorn", "FBI agent", "NASA probe", "$8 fee"} {
		fmt.Println(morph.Article(text), text)
	}
	// Output:
	// an hour
	// a unicorn
	// an FBI agent
	// a NASA probe
	// an $8 fee
}

func ExampleCountabilityOf() {
	for _, noun := range []string{"room", "battery life", "service", "headphones"} {
		fmt.Println(noun, morph.CountabilityOf(noun), morph.IsPlural(noun))
	}
	// Output:
	// room count false
	// battery life mass false
	// service both false
	// headphones plural-only true
}

func ExampleIsGradable() {
	fmt.Println(morph.IsGradable("small"), morph.IsGradable("perfect"))
	// Output: true false
}
