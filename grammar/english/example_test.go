package english_test

import (
	"context"
	"fmt"
	"log"
	"slices"

	"github.com/phraseloom/phraseloom/grammar/english"
	"github.com/phraseloom/phraseloom/grammar/parse"
	"github.com/phraseloom/phraseloom/grammar/tree"
)

func ExampleParse() {
	for _, sentence := range english.Parse("The pool was large. We didn't swim.") {
		fmt.Println(sentence.Start, sentence.End, sentence.Tree)
	}
	// Output:
	// 0 19 (ROOT (S (NP (DT The) (NN pool)) (VP (VBD was) (ADJP (JJ large))) (. .)))
	// 20 35 (ROOT (S (NP (PRP We)) (VP (VBD did) (RB n't) (VP (VB swim))) (. .)))
}

// Function tags tell "last night" from an object.
func ExampleParse_roles() {
	sentence := english.Parse("The friendly staff gave us a map last night.")[0]
	for phrase := range sentence.WithFunctionTags().All() {
		for i, role := range phrase.Roles() {
			if role != tree.NoRole {
				fmt.Printf("%v: %s\n", role, phrase.Children[i].HeadLeaf().Word)
			}
		}
	}
	// Output:
	// subject: staff
	// indirect object: us
	// object: map
}

func ExampleParseAll() {
	reviews := []string{"The bed was soft.", "of soft the ; was bed if", "We loved the view."}
	for sentence, err := range english.ParseAll(context.Background(), slices.Values(reviews), parse.Options{}) {
		if err != nil {
			log.Fatal(err)
		}
		if sentence.Confidence >= 0.9 {
			fmt.Println(sentence.Source, sentence.Tree)
		}
	}
	// Output:
	// 0 (ROOT (S (NP (DT The) (NN bed)) (VP (VBD was) (ADJP (JJ soft))) (. .)))
	// 2 (ROOT (S (NP (PRP We)) (VP (VBD loved) (NP (DT the) (NN view))) (. .)))
}

func ExampleDefault() {
	fmt.Println(english.Default().Parse([]string{"She", "reads", "books"}).Tree)
	// Output:
	// (ROOT (S (NP (PRP She)) (VP (VBZ reads) (NP (NNS books)))))
}
