// Build trains the embedded tagger, and reports how it does on held-out sentences. Run it from the
// module's root:
//
//	go run ./spec/internal/tagger/internal/build                       # write the model
//	go run ./spec/internal/tagger/internal/build -report               # only measure the embedded one
//	go run ./spec/internal/tagger/internal/build -without car,garage   # measure on a domain left out
package main

import (
	"context"
	_ "embed" // the constructions
	"flag"
	"log"
	"math/rand/v2"
	"os"
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/spec/internal/dataset"
	"github.com/phraseloom/phraseloom/spec/internal/tagger"
)

var (
	shared     = flag.String("shared", "../shared", "the `folder` that holds data/")
	without    = flag.String("without", "", "train without these `products`, measure on them, and write no model")
	onlyReport = flag.Bool("report", false, "measure the embedded model, and train nothing")
)

//go:embed constructions.txt
var constructions string

const (
	modelPath = "spec/internal/tagger/tagger.model"

	heldOutEvery = 10   // one in so many of people's reviews calibrates the model
	generated    = 3000 // sentences
	networks     = 3
	epochs       = 14 // with more, the networks overfit
)

func main() {
	log.SetFlags(0)
	flag.Parse()
	if err := run(context.Background()); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context) error {
	parts, err := readSentences()
	if err != nil {
		return err
	}
	heldOut, err := tagger.Examples(ctx, parts.heldOut)
	if err != nil {
		return err
	}
	if *onlyReport {
		report(os.Stdout, "Held out", tagger.Default(), heldOut)
		return nil
	}
	t, err := train(ctx, parts.training, heldOut)
	if err != nil {
		return err
	}
	report(os.Stdout, "Held out", t, heldOut)
	if *without == "" {
		return t.SaveFile(modelPath)
	}
	unseen, err := tagger.Examples(ctx, parts.unseen)
	if err != nil {
		return err
	}
	report(os.Stdout, "Without "+*without, t, unseen)
	return nil
}

// A split is the labelled sentences by their use. Only people's are held out or unseen.
type split struct{ training, heldOut, unseen []dataset.Sentence }

func readSentences() (parts split, err error) {
	people, err := dataset.Real(*shared)
	if err != nil {
		return parts, err
	}
	written, err := dataset.Written()
	if err != nil {
		return parts, err
	}
	extra, err := dataset.Parse(strings.NewReader(constructions))
	if err != nil {
		return parts, err
	}
	isLeftOut := func(r dataset.Review) bool {
		return r.Product != "" && slices.Contains(strings.Split(*without, ","), r.Product)
	}
	for i, review := range people {
		part := &parts.training
		if isLeftOut(review) {
			part = &parts.unseen
		} else if i%heldOutEvery == 0 {
			part = &parts.heldOut
		}
		*part = append(*part, review.Sentences...)
	}
	for _, review := range slices.Concat(slices.DeleteFunc(written, isLeftOut), extra) {
		parts.training = append(parts.training, review.Sentences...)
	}
	return parts, nil
}

func train(ctx context.Context, sentences []dataset.Sentence, heldOut []tagger.Example) (*tagger.Tagger, error) {
	log.Printf("training on %d sentences, and %d made from them", len(sentences), generated)
	rng := rand.New(rand.NewPCG(1, 1))
	examples, err := tagger.Examples(ctx, slices.Concat(sentences, generate(sentences, generated, rng)))
	if err != nil {
		return nil, err
	}
	return tagger.Train(ctx, examples, heldOut, rng, tagger.TrainOptions{
		Networks: networks, Epochs: epochs,
		Progress: func(done, total int) {
			if done%epochs == 0 {
				log.Printf("%d of %d epochs", done, total)
			}
		},
	})
}
