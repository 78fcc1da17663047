// Build makes an embedded model: it counts a language's corpus, less the sentences that are
// measured on, and calibrates the result on the labelled paraphrases.
//
//	go run ./casecheck/internal/build -lang en|ja [-shared DIR] [-wordnet DIR] [-trees FILE] [-o FILE]
package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"io"
	"io/fs"
	"log"
	"os"
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/casecheck"
	"github.com/phraseloom/phraseloom/casecheck/en"
	"github.com/phraseloom/phraseloom/casecheck/internal/dataset"
	"github.com/phraseloom/phraseloom/casecheck/ja"
	"github.com/phraseloom/phraseloom/grammar/english"
	"github.com/phraseloom/phraseloom/grammar/parse"
	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/internal/outfile"
	"github.com/phraseloom/phraseloom/internal/wordnet"
)

var (
	language = flag.String("lang", "", "en or ja")
	shared   = flag.String("shared", "../shared", "the `folder` that holds data/ and cases/")
	wordNet  = flag.String("wordnet", wordnet.DebianDir, "the `folder` that holds WordNet 3")
	trees    = flag.String("trees", "", "a `file` that keeps the English parses, which take most of the time, for the next run")
	out      = flag.String("o", "", "the `file` to write, if not the embedded one")
)

func main() {
	log.SetFlags(0)
	flag.Parse()
	if err := build(context.Background(), dataset.Dir(*shared)); err != nil {
		log.Fatal(err)
	}
}

func build(ctx context.Context, data dataset.Dir) error {
	dictionary, err := data.Dictionary(*language, *wordNet)
	if err != nil {
		return err
	}
	corpus, err := data.Corpus(*language)
	if err != nil {
		return err
	}
	paraphrases, err := data.Paraphrases(*language)
	if err != nil {
		return err
	}
	// Words seen under four times are mostly misspellings and names.
	options := casecheck.Options{Dictionary: dictionary, MinCount: 4}
	var counts casecheck.Builder
	var checker casecheck.Checker
	if *language == "ja" {
		options.Language, checker.Extractor = ja.Language(), ja.Extractor{}
		err = counts.AddText(ctx, censoring{checker.Extractor}, slices.Values(corpus), options)
	} else {
		options.Language, checker.Extractor = en.Language(), en.Extractor{}
		err = eachTree(ctx, corpus, func(t *tree.Tree) { counts.Add(options.Language, censor(anonymize(en.Clauses(t, nil), dictionary))...) })
	}
	if err != nil {
		return err
	}
	if checker.Model, err = counts.Build(ctx, options); err != nil {
		return err
	}
	calibrated, err := checker.Calibrate(ctx, dataset.Labelled(paraphrases))
	if err != nil {
		return err
	}
	log.Printf("%d sentences, %d labels, threshold %.3f", len(corpus), len(calibrated.Labels()), calibrated.Threshold())
	return calibrated.SaveFile(cmp.Or(*out, "casecheck/"+*language+"/"+*language+".model"))
}

// eachTree visits the parses of the corpus, by way of the -trees file if there is one.
func eachTree(ctx context.Context, corpus []string, visit func(*tree.Tree)) error {
	parseAll := func(w io.Writer) (err error) {
		writeErr := tree.Write(w, func(yield func(*tree.Tree) bool) {
			for s, parseErr := range english.ParseAll(ctx, slices.Values(corpus), parse.Options{}) {
				if err = parseErr; err != nil {
					return
				}
				t := s.WithFunctionTags()
				if visit(t); !yield(t) {
					return
				}
			}
		})
		return errors.Join(err, writeErr)
	}
	if *trees == "" {
		return parseAll(io.Discard)
	}
	f, err := os.Open(*trees)
	if errors.Is(err, fs.ErrNotExist) {
		return outfile.Kind{Name: "file of trees", Mark: "(" + tree.Root}.Write(*trees, parseAll)
	}
	if err != nil {
		return err
	}
	defer f.Close()
	for t, err := range tree.Read(f) {
		if err != nil {
			return err
		}
		visit(t)
	}
	return nil
}

// anonymize keeps an English name only if it is a dictionary word that names no person: "Japan"
// and "Temple", but not "Smith".
func anonymize(clauses []casecheck.Clause, d *casecheck.Dictionary) []casecheck.Clause {
	for _, c := range clauses {
		for i := range c.Arguments {
			if a := &c.Arguments[i]; a.Class != "" {
				classes := d.Classes[strings.ToLower(a.Noun)]
				a.ClassOnly = a.ClassOnly || len(classes) == 0 || slices.Contains(classes, "person")
			}
		}
	}
	return clauses
}
