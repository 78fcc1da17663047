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
	// The screen was bright but the battery life was quite short.
	//    screen bright positive predicative {15 21}
	//    battery life short negative predicative {53 58}
	// The screen turned out to be quite bright, although the battery life was rather short.
	//    screen bright positive predicative {34 40}
	//    battery life short negative predicative {79 84}
	// I thought that my screen was rather dim.
	//    screen dim negative predicative {36 39}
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
	// We noticed that the lake was extremely warm and the shop was very expensive.
	// The shop seemed very expensive.
	// While the staff was not that helpful, we thought the showers were very clean.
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
	// features:
	//   - name: showers
	//     probability: 0.313
	//     adjectives:
	//       - {word: clean, probability: 0.4, polarity: positive}
	//       - {word: dirty, probability: 0.2, polarity: negative}
	//       - {word: hot, probability: 0.2}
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
	// The screen is bright.
}
