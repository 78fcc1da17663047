package realize_test

import (
	"fmt"
	"log"

	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/realize"
)

func Example() {
	tear := realize.Verb("tear").Subject(realize.The("storm")).Object(realize.The("sail").Plural())
	for _, c := range []realize.Clause{
		tear,
		tear.Past().Passive(),
		tear.Modal("might").Perfect().Not(),
		tear.Past().Ask(realize.Tag),
		tear.Past().Object(realize.Noun("sail").Determiner("how many")),
		tear.Past().Future(),
	} {
		text, err := realize.Sentence(c)
		if err != nil {
			text = err.Error()
		}
		fmt.Println(text)
	}
	// Output:
	// The storm tears the sails.
	// The sails were torn by the storm.
	// The storm might not have torn the sails.
	// The storm tore the sails, didn't it?
	// How many sails did the storm tear?
	// "tear" is both past and future
}

func ExampleFragment() {
	fmt.Println(realize.Fragment(realize.A("barn").Adjective("red", "old", "enormous")))
	fmt.Println(realize.Fragment(realize.Noun("goose").Count(21).InWords().Owner(realize.The("child").Plural())))
	// Output:
	// an enormous old red barn <nil>
	// the children's twenty-one geese <nil>
}

func ExampleNounPhrase_Relative() {
	keeps := realize.Verb("keep").Subject(realize.Pronoun("she")).Object(realize.Noun("stamps"))
	drawer := realize.The("drawer").Relative(keeps.Prep("in", realize.Gap()))
	fmt.Println(realize.Sentence(realize.Verb("stick").Subject(drawer)))
	// Output: The drawer in which she keeps stamps sticks. <nil>
}

func ExampleAggregate() {
	is := func(noun, adjective string) realize.Clause {
		return realize.Verb("be").Subject(realize.The(noun)).Predicate(realize.Adjective(adjective)).Past()
	}
	fmt.Println(realize.Sentence(realize.Aggregate(is("room", "small"), is("pool", "small"), is("lobby", "grand"))))
	// Output: The room and the pool were small, and the lobby was grand. <nil>
}

func ExampleStyle() {
	words, err := realize.NewLexicon(realize.Word{Lemma: "box", Plural: "boxen"})
	if err != nil {
		log.Fatal(err)
	}
	style := realize.Style{Contract: true, Lexicon: words}
	fmt.Println(style.Sentence(realize.Verb("boot").Subject(realize.The("box").Plural()).Future().Not()))
	// Output: The boxen won't boot. <nil>
}

func ExampleDocument() {
	text, err := realize.Document(realize.Markdown,
		realize.Heading(realize.Noun("potato").Plural().Adjective("boiled")),
		realize.NumberedList(
			realize.Verb("peel").Object(realize.The("potato").Plural()).Imperative(),
			realize.Verb("boil").Object(realize.Pronoun("they")).Imperative()))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(text)
	// Output:
	// ## Boiled potatoes
	//
	// 1. Peel the potatoes.
	// 2. Boil them.
}

func ExampleTree() {
	root, err := tree.Parse("(S (NP (DT this) (NNS room)) (VP (VBZ have) (NP (DT a) (JJ awful) (NN view))) (. .))")
	if err != nil {
		log.Fatal(err)
	}
	out, err := realize.Tree(root, realize.TreeOptions{})
	if err != nil {
		log.Fatal(err)
	}
	noun := out.Spans[1]
	fmt.Println(out.Text)
	fmt.Println(noun, out.Text[noun.Start:noun.End])
	// Output:
	// These rooms have an awful view.
	// {6 11} rooms
}

func ExampleDetokenize() {
	fmt.Println(realize.Detokenize([]string{"``", "It", "is", "n't", "$", "5", ",", "''", "he", "said", "."}))
	// Output: "It isn't $5," he said.
}
