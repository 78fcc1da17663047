package rapidgen_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/phraseloom/phraseloom/grammar"
	"github.com/phraseloom/phraseloom/grammar/rapidgen"
)

// In a test, draw from the generator inside rapid.Check:
//
//	rapid.Check(t, func(t *rapid.T) {
//		words := sentences.Draw(t, "sentence")
//		if got := Tokenize(strings.Join(words, " ")); !slices.Equal(got, words) {
//			t.Fatalf("got %q", got)
//		}
//	})
func ExampleSentences() {
	g, err := grammar.ReadNLTK(strings.NewReader(`
		S -> NP 'was' Adj | S 'but' S
		NP -> 'it' | 'the' N | NP 'by' NP
		N -> 'room' | 'pool'
		Adj -> 'clean' | 'small' | 'very' Adj`))
	if err != nil {
		log.Fatal(err)
	}
	sentences := rapidgen.Sentences(g, rapidgen.Options{MaxWords: 10})
	for seed := range 3 {
		fmt.Println(sentences.Example(seed))
	}
	// Output:
	// [the pool was very small but it was clean]
	// [the room was very clean]
	// [it was small]
}
