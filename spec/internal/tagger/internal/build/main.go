// Build trains the embedded tagger, and reports how it does on held-out sentences. Run it from the
// module's root.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/internal/wordnet"
	"github.com/phraseloom/phraseloom/spec/internal/dataset"
	"github.com/phraseloom/phraseloom/spec/internal/tagger"
)

var (
	shared     = flag.String("shared", "../shared", "the `folder` that holds data/")
	wordNetDir = flag.String("wordnet", wordnet.DebianDir, "the `folder` of WordNet's database")
	output     = flag.String("o", "spec/internal/tagger/tagger.model", "the model `file` to write")
	without    = flag.String("without", "", "also hold out these `products`, such as car,garage, and write no model")
	networks   = flag.Int("networks", 1, "how many networks to average")
	epochs     = flag.Int("epochs", 12, "how many passes each makes over the sentences")
	seed       = flag.Uint64("seed", 1, "the random seed")
)

// heldOutEvery is the share of people's reviews that calibrate the model, as one in so many.
const heldOutEvery = 10

func main() {
	log.SetFlags(0)
	flag.Parse()
	if err := run(context.Background()); err != nil {
		log.Fatal(err)
	}
}

// The parts of the labelled sentences.
const (
	training = iota
	heldOut
	unseenDomain
	parts
)

func readExamples(ctx context.Context) (examples [parts][]tagger.Example, err error) {
	people, err := dataset.Real(*shared)
	if err != nil {
		return examples, err
	}
	written, err := dataset.Written()
	if err != nil {
		return examples, err
	}
	var sentences [parts][]dataset.Sentence
	for i, review := range slices.Concat(people, written) {
		part, isWritten := training, i >= len(people)
		switch {
		case review.Product != "" && slices.Contains(strings.Split(*without, ","), review.Product):
			if part = unseenDomain; isWritten {
				continue
			}
		case !isWritten && i%heldOutEvery == 0:
			part = heldOut
		}
		sentences[part] = append(sentences[part], review.Sentences...)
	}
	for part := range parts {
		if examples[part], err = tagger.Examples(ctx, sentences[part]); err != nil {
			return examples, err
		}
	}
	return examples, nil
}

func run(ctx context.Context) error {
	examples, err := readExamples(ctx)
	if err != nil {
		return err
	}
	lexicon, err := buildLexicon()
	if err != nil {
		return err
	}
	t, err := tagger.Train(ctx, examples[training], examples[heldOut], lexicon, rand.New(rand.NewPCG(*seed, 0)), tagger.TrainOptions{
		Networks: *networks, Epochs: *epochs,
	})
	if err != nil {
		return err
	}
	fmt.Printf("Trained on %d sentences.\n", len(examples[training]))
	report(os.Stdout, "Held out", t, examples[heldOut])
	if *without != "" {
		report(os.Stdout, "Unseen domain", t, examples[unseenDomain])
	}
	return t.SaveFile(*output)
}
