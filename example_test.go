package phraseloom_test

import (
	"fmt"
	"log"

	"github.com/phraseloom/phraseloom/spec"
	"github.com/phraseloom/phraseloom/spec/reviews"
)

func Example() {
	s, err := spec.ReadFile("examples/reviews/hotel.yaml") // "45% say the room is small", ...
	if err != nil {
		log.Fatal(err)
	}
	g, err := reviews.Default().Generator(s, reviews.Options{Seed: 1}) // or reviews.Learn from your own
	if err != nil {
		log.Fatal(err)
	}
	review := g.Review(0) // g.All() streams the corpus
	fmt.Println(review.Text)
	for _, o := range review.Opinions {
		fmt.Println(o.Feature, o.Adjective, o.Polarity, o.AdjectiveSpan)
	}
	// Output:
	// The staff was always helpful and the location was also very convenient, but my rooms were small.
	// staff helpful positive {21 28}
	// location convenient positive {60 70}
	// room small negative {90 95}
}
