package main

import (
	"context"
	"math/rand/v2"

	"github.com/phraseloom/phraseloom/grammar/imitate"
	"github.com/phraseloom/phraseloom/grammar/text"
)

func init() { comparisons["imitate"] = compareImitation }

// compareImitation times sentences of 8 to 20 words, with the language model and the copy guard,
// against Tracery sampling the gum-train grammar with neither.
func compareImitation() ([]result, error) {
	_, g, err := gumGrammar()
	if err != nil {
		return nil, err
	}
	theirs, err := traceryRate(g)
	if err != nil {
		return nil, err
	}
	var results []result
	for _, book := range []string{"einstein-relativity.txt", "austen-pride-and-prejudice.txt.gz"} {
		ours, err := imitationRate("data/books/" + book)
		if err != nil {
			return nil, err
		}
		results = append(results, result{book, ours, "tracery", theirs})
	}
	return results, nil
}

func imitationRate(book string) (float64, error) {
	source, err := sharedText(book)
	if err != nil {
		return 0, err
	}
	model, err := imitate.Learn(context.Background(), source, imitate.Options{})
	if err != nil {
		return 0, err
	}
	writer, err := model.NewWriter(context.Background(), imitate.Request{MinWords: 8, MaxWords: 20})
	if err != nil {
		return 0, err
	}
	// Each round writes the same sentences, so their tokens are counted once, outside the timing.
	write := func(use func(string)) {
		rng := rand.New(rand.NewPCG(1, 2))
		for i := 0; i < 20_000 && err == nil; i++ {
			var sentence string
			sentence, err = writer.Sentence(rng)
			use(sentence)
		}
	}
	tokens := 0
	write(func(sentence string) { tokens += len(text.Tokens(sentence)) })
	ours := rate(func() int {
		write(func(string) {})
		return tokens
	})
	return ours, err
}
