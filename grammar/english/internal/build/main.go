// Build trains the embedded English model. From the repository's root:
//
//	go run ./grammar/english/internal/build
//
// With -holdout it sets a fortieth of MASC's training trees aside and scores the model on them,
// which is how settings are chosen.
package main

import (
	"context"
	"flag"
	"log"
	"math/rand/v2"
	"slices"

	"github.com/phraseloom/phraseloom/grammar/parse"
	"github.com/phraseloom/phraseloom/grammar/tree"
)

var (
	dataDir = flag.String("data", "../shared/data", "the `folder` of source data")
	output  = flag.String("o", "grammar/english/english.model", "the `file` to write")
	epochs  = flag.Int("epochs", 24, "passes over the treebanks")
	holdOut = flag.Bool("holdout", false, "set some training trees aside, and score the model on them")
)

func main() {
	flag.Parse()
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	corpus, heldOut, err := readCorpus()
	if err != nil {
		return err
	}
	options := parse.TrainOptions{Epochs: *epochs, Progress: func(done, total int) {
		if done%500 == 1 {
			log.Printf("step %d of %d", done, total)
		}
	}}
	parser, err := parse.Train(context.Background(), corpus, rand.New(rand.NewPCG(1, 1)), options)
	if err != nil {
		return err
	}
	if err := parser.SaveFile(*output); err != nil || !*holdOut {
		return err
	}
	var score parse.Score
	for _, gold := range heldOut {
		if gold = gold.Normalize(tree.NormalizeOptions{}); gold != nil {
			if err := score.Add(gold, parser.Parse(gold.Words()).Tree); err != nil {
				return err
			}
		}
	}
	log.Printf("held out: F1 %.2f, tagging %.2f", 100*score.F1(), 100*score.Tagging())
	return nil
}

// split sets every fortieth block of 50 trees aside, if that was asked for.
func split(trees []*tree.Tree) (kept, heldOut []*tree.Tree) {
	for i, block := range slices.Collect(slices.Chunk(trees, 50)) {
		if *holdOut && i%40 == 7 {
			heldOut = append(heldOut, block...)
		} else {
			kept = append(kept, block...)
		}
	}
	return kept, heldOut
}
