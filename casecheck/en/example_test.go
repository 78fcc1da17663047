package en_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/phraseloom/phraseloom/casecheck"
	"github.com/phraseloom/phraseloom/casecheck/en"
	"github.com/phraseloom/phraseloom/grammar/tree"
)

func Example() {
	const paraphrase = "They obey with the rules."
	result, err := en.Default().CheckParaphrase("They comply with the rules.", paraphrase)
	if err != nil {
		log.Fatal(err)
	}
	for _, f := range result.Findings {
		if f.Verdict == casecheck.Wrong {
			fmt.Printf("%v: wrong %s %q; try %s\n", f.Triple, f.Kind, paraphrase[f.CaseSpan.Start:f.CaseSpan.End], f.Fix)
		}
	}
	// Output: <obey, with, rule>: wrong case "with"; try obj
}

func ExampleDefault() {
	checker := en.Default()
	fmt.Println(checker.CheckTriple(casecheck.Triple{Verb: "drink", Case: "obj", Noun: "tea"}).Verdict)
	fmt.Println(checker.CheckTriple(casecheck.Triple{Verb: "drink", Case: "obj", Noun: "theory"}).Verdict)
	fmt.Println(checker.Suggest(casecheck.Triple{Verb: "depend", Case: "of", Noun: "weather"})[0])
	// Output:
	// ok
	// wrong
	// on
}

func Example_labels() {
	labels, err := casecheck.ReadLabels(strings.NewReader("Drinks\tobj\tTea\tbad\n"))
	if err != nil {
		log.Fatal(err)
	}
	checker := en.Default().WithLabels(labels...)
	fmt.Println(checker.Allows("She drank the tea."), checker.Allows("She drank the water."), checker.Err())
	// Output: false true <nil>
}

func ExampleClauses() {
	t, err := tree.Parse("(S (NP (NNS Plans)) (VP (VBD were) (VP (VBN given) (PRT (RP up)))))")
	if err != nil {
		log.Fatal(err)
	}
	c := en.Clauses(t, nil)[0]
	fmt.Println(c.Verb, c.Arguments[0].Case, c.Arguments[0].Noun)
	// Output: give up obj plan
}

func ExampleLearn() {
	corpus := strings.Repeat("We listen to music.\nWe hear the music.\n", 200)
	checker, err := en.Learn(context.Background(), strings.NewReader(corpus), casecheck.Options{Classes: 2})
	if err != nil {
		log.Fatal(err)
	}
	result, err := checker.Check("We hear to the music.")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Verdict, result.Findings[1].Fix)
	// Output: wrong obj
}

// The sentence to label first is the one that the checker is least sure of.
func Example_selectSentences() {
	pool := []casecheck.Pair{{Sentence: "She read the book."}, {Sentence: "They talked politics."}, {Sentence: "She listened the radio."}}
	next, err := en.Default().SelectSentences(context.Background(), pool, 1)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(pool[next[0]].Sentence)
	// Output: They talked politics.
}
