package main

import (
	"strings"

	"github.com/brianvoe/gofakeit/v7"
)

// againstGofakeit compares a rate in words a second with that of gofakeit's fixed templates.
func againstGofakeit(input string, ours float64) result {
	faker := gofakeit.New(1)
	theirs := rate(func() (words int) {
		for range 1000 {
			words += countWords(faker.Sentence())
		}
		return words
	})
	return result{input, ours, "gofakeit", theirs}
}

func countWords(sentence string) int { return strings.Count(sentence, " ") + 1 }
