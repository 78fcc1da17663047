// Build writes the embedded review model, from the examples beside it and the labelled reviews of
// package dataset. Run it from the module's root.
//
//	go run ./spec/reviews/internal/build [-shared DIR]
//	go run ./spec/reviews/internal/build -list FILE    # print a model's fragments
package main

import (
	"bufio"
	"context"
	_ "embed"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"regexp"
	"strings"

	"github.com/phraseloom/phraseloom/internal/english"
	"github.com/phraseloom/phraseloom/internal/modelfile"
	"github.com/phraseloom/phraseloom/spec/internal/dataset"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/cut"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/inventory"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/privacy"
)

//go:embed examples.txt
var examples string

const (
	// exampleWeight counts an example as a few sightings.
	exampleWeight = 3

	// realRun is the most words in a row that are kept of people's sentences, so that none can be recovered.
	realRun = 4
)

var (
	shared = flag.String("shared", "../shared", "the `folder` that holds data/")
	list   = flag.String("list", "", "print the fragments of the model in this `file`")
)

func main() {
	log.SetFlags(0)
	flag.Parse()
	run := build
	if *list != "" {
		run = printFragments
	}
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func build() error {
	taught, exampleErr := dataset.Parse(strings.NewReader(expand(examples)))
	written, writtenErr := dataset.Written()
	people, peopleErr := dataset.Real(*shared)
	if err := errors.Join(exampleErr, writtenErr, peopleErr); err != nil {
		return err
	}
	// The zero screen admits ordinary words only. The examples come first, and the plainest first
	// among them, since a generator takes the first fragment that fits for the simplest.
	cutter := cut.Cutter{Inventory: inventory.New(), Screen: &privacy.Screen{}}
	err := errors.Join(
		learn(&cutter, taught, cut.Source{Weight: exampleWeight, Example: true}),
		learn(&cutter, written, cut.Source{Weight: 1}),
		learn(&cutter, people, cut.Source{Weight: 1, MaxRun: realRun}))
	if err != nil {
		return err
	}
	cutter.Finish()
	for _, noun := range cutter.Nouns { // only their verbs' tenses are read, and polarities that depend on the noun
		for word, use := range noun.Words {
			if use.Past == (inventory.Split{}) && (word.As != "" || english.Polarity(word.Lemma) != 0) {
				delete(noun.Words, word)
			}
		}
	}
	clear(cutter.Products)
	return inventory.Format.File().Write("spec/reviews/default.model", func(w io.Writer) error { return inventory.Format.Write(w, cutter.Encode) })
}

func learn(cutter *cut.Cutter, reviews []dataset.Review, source cut.Source) error {
	var errs []error
	for _, review := range reviews {
		sentences, err := cut.Labelled(context.Background(), review.Sentences)
		if err != nil {
			return err
		}
		source.Product, source.Anonymous = review.Product, review.Product == "" && !source.Example
		for _, s := range cutter.Review(sentences, source) {
			if source.Example {
				errs = append(errs, fmt.Errorf("an example cannot be used: %v", s.Tree))
			}
		}
	}
	return errors.Join(errs...)
}

var variants = regexp.MustCompile(`\{([^{}]*)\}`)

// expand writes a line with "{a|b}" in it twice: with the first of each such choice, and with the second.
func expand(text string) string {
	var out strings.Builder
	for line := range strings.Lines(text) {
		n := 1
		for _, choice := range variants.FindAllString(line, -1) {
			n = max(n, 1+strings.Count(choice, "|"))
		}
		for i := range n {
			out.WriteString(variants.ReplaceAllStringFunc(line, func(choice string) string {
				options := strings.Split(strings.Trim(choice, "{}"), "|")
				return options[i%len(options)]
			}))
		}
	}
	return out.String()
}

func printFragments() error {
	inv, err := modelfile.LoadFile(*list, func(r io.Reader) (inv *inventory.Inventory, err error) {
		err = inventory.Format.Read(r, func(d *modelfile.Decoder) { inv = inventory.Decode(d) })
		return inv, err
	})
	if err != nil {
		return err
	}
	out := bufio.NewWriter(os.Stdout)
	for _, f := range inv.Fragments {
		parts := []string{f.Word}
		for _, child := range f.Children {
			if child.IsLeaf() {
				parts = append(parts, child.Word)
			} else {
				parts = append(parts, "["+child.Label+"]")
			}
		}
		fmt.Fprintf(out, "%s\t%g\t%s\n", f.Label, f.Count, strings.TrimSpace(strings.Join(parts, " ")))
	}
	return out.Flush()
}
