// Build trains the weights that attach Japanese nouns to verbs, on four fifths of the Wikipedia
// Annotated Corpus, and reports extraction F1 on the rest.
//
//	go run ./casecheck/ja/internal/build [-shared DIR] [-o FILE]
package main

import (
	"flag"
	"fmt"
	"log"

	"github.com/phraseloom/phraseloom/casecheck/internal/dataset"
	"github.com/phraseloom/phraseloom/casecheck/ja/internal/analysis"
)

func main() {
	log.SetFlags(0)
	shared := flag.String("shared", "../shared", "the `folder` that holds data/")
	out := flag.String("o", "casecheck/ja/attach.model", "the `file` to write")
	flag.Parse()
	train, heldOut, err := dataset.Dir(*shared).WAC()
	if err != nil {
		log.Fatal(err)
	}
	weights := analysis.Train(train)
	if err := weights.SaveFile(*out); err != nil {
		log.Fatal(err)
	}
	precision, recall, f1 := weights.Measure(heldOut)
	fmt.Printf("%d held-out sentences: precision %.1f, recall %.1f, F1 %.1f\n", len(heldOut), 100*precision, 100*recall, 100*f1)
}
