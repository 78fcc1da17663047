package imitate_test

import (
	"context"
	"fmt"
	"log"
	"math"
	"math/rand/v2"
	"os"

	"github.com/phraseloom/phraseloom/casecheck"
	"github.com/phraseloom/phraseloom/casecheck/en"
	"github.com/phraseloom/phraseloom/grammar/imitate"
)

func Example() {
	text, err := os.ReadFile("testdata/recipes.txt")
	if err != nil {
		log.Fatal(err)
	}
	model, err := imitate.Learn(context.Background(), string(text), imitate.Options{})
	if err != nil {
		log.Fatal(err)
	}
	writer, err := model.NewWriter(context.Background(), imitate.Request{MinWords: 8, MaxWords: 12, Require: []string{"plums"}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(writer.Sentence(rand.New(rand.NewPCG(1, 2))))
	// Output: He sharpened his knife and whisked the plums in a dish. <nil>
}

func ExampleWriter_Paragraph() {
	model, err := imitate.LoadFile("testdata/story-v1.model")
	if err != nil {
		log.Fatal(err)
	}
	writer, err := model.NewWriter(context.Background(), imitate.Request{MaxWords: 9})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(writer.Paragraph(rand.New(rand.NewPCG(1, 2)), 3))
	// Output: But Martha climbed the stairs. We shall light the lamp. Her brother climbed the steps. <nil>
}

func ExampleModel_WithWords() {
	story, err := imitate.LoadFile("testdata/story-v1.model")
	if err != nil {
		log.Fatal(err)
	}
	text, err := os.ReadFile("testdata/recipes.txt")
	if err != nil {
		log.Fatal(err)
	}
	recipes, err := imitate.Learn(context.Background(), string(text), imitate.Options{})
	if err != nil {
		log.Fatal(err)
	}
	writer, err := story.WithWords(recipes).NewWriter(context.Background(), imitate.Request{MinWords: 8})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(writer.Sentence(rand.New(rand.NewPCG(1, 2))))
	// Output: The sugar broke in the smell of the afternoon. <nil>
}

// Package casecheck can choose the candidate whose verbs go best with their nouns.
func ExampleRequest_score() {
	model, err := imitate.LoadFile("testdata/story-v1.model")
	if err != nil {
		log.Fatal(err)
	}
	checker := en.Default()
	writer, err := model.NewWriter(context.Background(), imitate.Request{
		Fidelity: imitate.PhrasesAndWords,
		Score: func(sentence string) float64 {
			result, err := checker.Check(sentence)
			if err != nil || result.Verdict == casecheck.Wrong {
				return math.Inf(-1)
			}
			return -result.ErrorScore
		},
	})
	if err != nil {
		log.Fatal(err)
	}
	sentence, err := writer.Sentence(rand.New(rand.NewPCG(1, 2)))
	if err != nil {
		log.Fatal(err)
	}
	result, err := checker.Check(sentence)
	fmt.Println(result.Verdict != casecheck.Wrong, err)
	// Output: true <nil>
}
