package text_test

import (
	"fmt"

	"github.com/phraseloom/phraseloom/grammar/text"
)

func ExampleSentences() {
	for s := range text.Sentences("Dr. Gray didn't stay.The B&amp;B was full :(") {
		fmt.Printf("%d-%d %q\n", s.Start, s.End, s.Words())
	}
	// Output:
	// 0-21 ["Dr." "Gray" "did" "n't" "stay" "."]
	// 21-44 ["The" "B&B" "was" "full" ":("]
}

func ExampleTokens() {
	fmt.Println(text.Tokens("It's well-lit."))
	// Output: [{It 0 2} {'s 2 4} {well 5 9} {- 9 10} {lit 10 13} {. 13 14}]
}
