package opinions_test

import (
	"context"
	"fmt"
	"log"

	"github.com/phraseloom/phraseloom/spec/opinions"
)

func Example() {
	const review = "We loved the roof terrace, but the beds weren't very comfortable. Great hotel. It is overpriced, though."
	found, err := opinions.Default().Extract(context.Background(), review)
	if err != nil {
		log.Fatal(err)
	}
	for _, o := range found {
		fmt.Printf("%v, %s, from %q\n", o, o.Polarity, o.PhraseSpan.Of(review))
	}
	// Output:
	// roof terrace: love, positive, from "loved"
	// bed: not comfortable, negative, from "n't very comfortable"
	// hotel: great, positive, from "Great"
	// (unnamed): overpriced, negative, from "overpriced"
}

func ExampleExtractor() {
	extractor := opinions.Extractor{MinConfidence: 0.7, AspectsOnly: true}
	found, err := extractor.Extract(context.Background(), "Great laptop. The screen is bright and sharp.")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(found)
	// Output: [screen: bright screen: sharp]
}
