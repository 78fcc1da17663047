package reviews_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/phraseloom/phraseloom/spec"
	"github.com/phraseloom/phraseloom/spec/reviews"
)

func phoneSpec() *spec.Spec {
	s, err := spec.Read(strings.NewReader(`
reviews: 3
product: phone
features:
  - name: screen
    probability: 100%
    adjectives:
      - {word: bright, probability: 2/3, polarity: positive}
      - {word: dim, probability: 1/3, polarity: negative}
  - name: battery life
    probability: 2/3
    adjectives:
      - {word: short, probability: 1, polarity: negative}`))
	if err != nil {
		log.Fatal(err)
	}
	return s
}

func Example() {
	g, err := reviews.Default().Generator(phoneSpec(), reviews.Options{Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	for review := range g.All() {
		fmt.Println(review.Text)
		for _, o := range review.Opinions {
			fmt.Println("  ", o.Feature, o.Adjective, o.Polarity, o.Construction, o.AdjectiveSpan)
		}
	}
	// Output:
	// The battery life is short, but the screen is bright.
	//    battery life short negative predicative {20 25}
	//    screen bright positive predicative {45 51}
	// I use this phone every day. It offers a bright screen! Battery life is short.
	//    screen bright positive attributive {40 46}
	//    battery life short negative predicative {71 76}
	// So far the screen is a little dim.
	//    screen dim negative predicative {30 33}
}

func ExampleLearn() {
	corpus, err := os.Open("testdata/campsite.txt") // one raw review a line
	if err != nil {
		log.Fatal(err)
	}
	defer corpus.Close()
	model, err := reviews.Learn(context.Background(), corpus, reviews.LearnOptions{})
	if err != nil {
		log.Fatal(err)
	}
	s, err := model.Draft(5)
	if err != nil {
		log.Fatal(err)
	}
	g, err := model.Generator(s, reviews.Options{Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	for i := range 3 {
		fmt.Println(g.Review(i).Text)
	}
	// Output:
	// The lake was clean and the pitches were spacious.
	// Absolutely spotless showers.
	// The staff were friendly and the showers here were always very clean.
}

func ExampleLearn_examples() {
	var examples []spec.Review
	for example, err := range spec.ASTE.Read(strings.NewReader("Hats off for the clean feature .####[([5], [4], 'POS')]")) {
		if err != nil {
			log.Fatal(err)
		}
		examples = append(examples, example)
	}
	model, err := reviews.Learn(context.Background(), nil, reviews.LearnOptions{Examples: examples})
	if err != nil {
		log.Fatal(err)
	}
	s := phoneSpec()
	s.Reviews = 100
	g, err := model.Generator(s, reviews.Options{Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	for review := range g.All() {
		if strings.HasPrefix(review.Text, "Hats off") {
			fmt.Println(review.Sentences[0].Of(review.Text))
			break
		}
	}
	// Output: Hats off for the bright screen.
}

func ExampleModel_Draft() {
	model, err := reviews.LoadFile("testdata/campsite-v1.model")
	if err != nil {
		log.Fatal(err)
	}
	s, err := model.Draft(1)
	if err != nil {
		log.Fatal(err)
	}
	if err := s.WriteYAML(os.Stdout); err != nil {
		log.Fatal(err)
	}
	// Output:
	// reviews: 16
	// product: campsite
	// features:
	//   - name: showers
	//     probability: 0.371
	//     adjectives:
	//       - {word: clean, probability: 0.4, polarity: positive}
	//       - {word: dirty, probability: 0.2, polarity: negative}
	//       - {word: hot, probability: 0.2, polarity: positive}
	//       - {word: spotless, probability: 0.2, polarity: positive}
}

func ExampleGenerator_Pairs() {
	g, err := reviews.Default().Generator(phoneSpec(), reviews.Options{Seed: 1, Plainness: 1})
	if err != nil {
		log.Fatal(err)
	}
	for pair := range g.Pairs() {
		if pair.Original.ID == 0 {
			fmt.Printf("%s (%s): %s -> %s\n", pair.Kind, pair.Target, pair.Original.Text, pair.Changed.Text)
		}
	}
	// Output:
	// flip-target (screen): The screen was bright. The battery life was short. -> The screen was dim. The battery life was short.
	// negate (screen): The screen was bright. The battery life was short. -> The screen was not bright. The battery life was short.
}

func ExampleGenerator_Compose() {
	g, err := reviews.Default().Generator(phoneSpec(), reviews.Options{})
	if err != nil {
		log.Fatal(err)
	}
	simplest := g.Compose(func(int) int { return 0 })
	fmt.Println(simplest.Text)
	// Output:
	// The screen was bright.
}
