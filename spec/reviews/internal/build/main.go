// Build rebuilds the files that package reviews embeds. Run it from the module's root:
//
//	go run ./spec/reviews/internal/build              # the default model
//	go run ./spec/reviews/internal/build -polar       # the polar words, which learning reads
//	go run ./spec/reviews/internal/build -list FILE   # print a model's frames
package main

import (
	"context"
	_ "embed"
	"flag"
	"fmt"
	"io"
	"log"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/phraseloom/phraseloom/internal/modelfile"
	"github.com/phraseloom/phraseloom/internal/textio"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/frame"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/harvest"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/lexicon"
)

// written holds model-written reviews, in which every frame suits any product.
//
//go:embed reviews.txt
var written string

// public lists the corpora whose licences allow a shipped model, and the column of their text.
var public = []struct {
	name   string
	column int
}{
	{"reviews/raw/ewt-local-business.txt.gz", 0},
	{"reviews/raw/opinosis-topics.tsv.gz", 1},
	{"reviews/gold/uci-phones.tsv", 0},
	{"reviews/gold/uci-restaurants.tsv", 0},
}

// polarStrength is the mean VADER rating, out of 4, from which a word is taken to judge. Weaker
// words are mostly plain ones such as "well" and "want".
const polarStrength = 1.2

var (
	shared = flag.String("shared", "../shared", "the `folder` that holds data/")
	polar  = flag.Bool("polar", false, "build the list of polar words instead")
	list   = flag.String("list", "", "print the frames of the model in this `file`, and build nothing")
)

func main() {
	log.SetFlags(0)
	flag.Parse()
	step := buildDefault
	switch {
	case *polar:
		step = buildPolar
	case *list != "":
		step = listFrames
	}
	if err := step(); err != nil {
		log.Fatal(err)
	}
}

func readRows(name string) ([][]string, error) {
	text, err := textio.ReadFile(filepath.Join(*shared, "data", name))
	var rows [][]string
	for line := range strings.Lines(text) {
		rows = append(rows, strings.Split(strings.TrimSpace(line), "\t"))
	}
	return rows, err
}

func buildPolar() error {
	rows, err := readRows("lexicon/vader-lexicon.tsv.gz")
	if err != nil {
		return err
	}
	positive := map[string]bool{}
	for _, row := range rows {
		rating, err := strconv.ParseFloat(row[1], 64)
		if err != nil {
			return err
		}
		if math.Abs(rating) >= polarStrength {
			positive[row[0]] = rating > 0
		}
	}
	return modelfile.Format{Kind: "polar words"}.File().Write("spec/reviews/internal/lexicon/polar.model", func(w io.Writer) error {
		return lexicon.WritePolar(w, positive)
	})
}

// buildDefault takes free frames and scenes from the written reviews. The public ones weigh those
// frames, and add what is bound to a noun or an adjective; their scenes belong to their own domains.
func buildDefault() error {
	h := harvest.NewVouched()
	if err := h.Read(context.Background(), strings.Split(strings.TrimSpace(written), "\n"), nil); err != nil {
		return err
	}
	tables := frame.Tables{}
	tables.Merge(h.Tables(), func(key frame.Key, _ frame.Entry) bool {
		return !slices.Contains([]frame.Kind{frame.Opinion, frame.Mention, frame.Form, frame.Article, frame.Agreement}, key.Kind)
	})

	var reviews []string
	for _, corpus := range public {
		rows, err := readRows(corpus.name)
		if err != nil {
			return err
		}
		for _, row := range rows {
			reviews = append(reviews, row[min(corpus.column, len(row)-1)])
		}
	}
	h = harvest.New(tables, reviews)
	if err := h.Read(context.Background(), reviews, nil); err != nil {
		return err
	}
	tables.Merge(h.Tables(), suitsAnyDomain)
	if err := addGradables(tables); err != nil {
		return err
	}
	return frame.Format.File().Write("spec/reviews/default.model", func(w io.Writer) error { return frame.Format.Write(w, tables.Encode) })
}

// addGradables finds the words that take "very" in general text, since a spec's adjectives can be any.
func addGradables(tables frame.Tables) error {
	const (
		minCount = 2
		minShare = 0.005 // of a word's uses; "the very end" is rarer than that
	)
	all, afterVery := map[string]float64{}, map[string]float64{}
	for _, name := range []string{"en-oanc", "en-tanaka", "en-wikipedia"} {
		text, err := textio.ReadFile(filepath.Join(*shared, "data", "casecheck", name+".txt.gz"))
		if err != nil {
			return err
		}
		previous := ""
		for word := range strings.FieldsSeq(text) {
			word = strings.TrimRight(word, ".,;")
			if all[word]++; previous == "very" {
				afterVery[word]++
			}
			previous = word
		}
	}
	for word, count := range afterVery {
		scale, _ := lexicon.Adjective(word)
		plain := strings.Trim(word, "abcdefghijklmnopqrstuvwxyz") == ""
		if count >= minCount && count >= minShare*all[word] && scale == lexicon.Unknown && plain {
			tables.Add(frame.Degree, word, "very", 1)
		}
	}
	return nil
}

func suitsAnyDomain(key frame.Key, e frame.Entry) bool {
	switch key.Kind {
	case frame.Story, frame.Teller, frame.Setting, frame.Name, frame.Voice, frame.Opinion, frame.Mention:
		return false
	case frame.Form:
		return len(strings.Fields(e.Frame)) == 2
	case frame.Sentence:
		return !strings.Contains(e.Frame, "during")
	}
	return e.Weight >= 2 // so that no one writer's words are kept
}

func listFrames() error {
	tables, err := modelfile.LoadFile(*list, func(r io.Reader) (frame.Tables, error) {
		tables := frame.Tables{}
		return tables, frame.Format.Read(r, tables.Decode)
	})
	for _, key := range tables.Keys() {
		for _, e := range tables.Entries(key.Kind, key.Binding) {
			fmt.Printf("%s\t%s\t%g\t%s\n", key.Kind, key.Binding, e.Weight, e.Frame)
		}
	}
	return err
}
