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
	// This hotel had a very convenient location and the staff were extremely helpful. Then there was the room, which was small.
	// location convenient positive {22 32}
	// staff helpful positive {71 78}
	// room small negative {115 120}
}
