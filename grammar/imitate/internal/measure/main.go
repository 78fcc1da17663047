// Measure prints the figures of package imitate on the books of the shared data, by tools/judge.
//
//	go run ./grammar/imitate/internal/measure [-shared DIR] [-cache DIR] [-plot FILE.svg]
//
// With -plot it measures every setting of the dial and draws them; without, it measures the
// default setting on each book, alone and merged with the next.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/phraseloom/phraseloom/grammar/imitate"
	"github.com/phraseloom/phraseloom/grammar/text"
	"github.com/phraseloom/phraseloom/internal/chart"
	"github.com/phraseloom/phraseloom/internal/classify"
	"github.com/phraseloom/phraseloom/internal/english"
	"github.com/phraseloom/phraseloom/internal/textio"
)

const minWords, maxWords = 8, 20

var (
	shared = flag.String("shared", "../shared", "the `folder` that holds data/ and tools/")
	cache  = flag.String("cache", "", "a `folder` to keep the books' models in")
	plot   = flag.String("plot", "", "measure the dial, and draw it in this SVG `file`")
	count  = flag.Int("n", 400, "the `number` of sentences for each figure")
	seed   = flag.Uint64("seed", 1, "the `seed` of the random numbers")
)

type book struct {
	name, path, text string
	model            *imitate.Model
}

type verdict struct {
	Linked, Distinct float64
	MeanWords        float64 `json:"mean_words"`
	LongestCopy      int     `json:"longest_copy"`
}

func main() {
	log.SetFlags(0)
	flag.Parse()
	books, err := readBooks()
	if err == nil && *plot != "" {
		err = measureDial(books)
	} else if err == nil {
		err = measureBooks(books)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func readBooks() ([]book, error) {
	paths, err := filepath.Glob(filepath.Join(*shared, "data", "books", "*.txt*"))
	if len(paths) == 0 {
		return nil, errors.Join(fmt.Errorf("no books under %s", *shared), err)
	}
	var books []book
	for _, path := range paths {
		b := book{path: path}
		b.name, _, _ = strings.Cut(filepath.Base(path), "-")
		if b.text, err = textio.ReadFile(path); err != nil {
			return nil, err
		}
		saved := filepath.Join(*cache, b.name+".model")
		if b.model, err = imitate.LoadFile(saved); err != nil || *cache == "" {
			if b.model, err = imitate.Learn(context.Background(), b.text, imitate.Options{}); err == nil && *cache != "" {
				err = b.model.SaveFile(saved)
			}
		}
		if err != nil {
			return nil, err
		}
		books = append(books, b)
	}
	return books, nil
}

func measureBooks(books []book) error {
	var styles classify.Classifier
	for _, b := range books {
		styles.Add(b.name, classify.Words(b.text))
	}
	fmt.Println("book\town linked\tlinked\tdistinct\tlongest copy\tmean words\tnamed\twords from\tlinked\tdistinct\tlongest copy\tblend linked")
	for i, b := range books {
		other := books[(i+1)%len(books)]
		own, err := judge(ownSentences(b.text))
		if err != nil {
			return err
		}
		sentences, alone, err := try(b.model, 0, b.path)
		if err != nil {
			return err
		}
		_, merged, err := try(b.model.WithWords(other.model), 0, b.path, other.path)
		if err != nil {
			return err
		}
		blend, err := imitate.Blend([]*imitate.Model{b.model, other.model}, []float64{1, 1})
		if err != nil {
			return err
		}
		_, blended, err := try(blend, 0)
		if err != nil {
			return err
		}
		named := 0.0
		for _, sentence := range sentences {
			if styles.Classify(classify.Words(sentence)) == b.name {
				named += 1 / float64(len(sentences))
			}
		}
		fmt.Printf("%s\t%.2f\t%.2f\t%.3f\t%d\t%.1f\t%.2f\t%s\t%.2f\t%.3f\t%d\t%.2f\n", b.name, own.Linked, alone.Linked, alone.Distinct,
			alone.LongestCopy, alone.MeanWords, named, other.name, merged.Linked, merged.Distinct, merged.LongestCopy, blended.Linked)
	}
	return nil
}

func measureDial(books []book) error {
	linked, novel := chart.Line{Name: "grammatical (linked)"}, chart.Line{Name: "new (runs of three words)"}
	fmt.Println("fidelity\tlinked\tnew runs of three words")
	for fidelity := imitate.FreeGrammar; fidelity <= imitate.SameTrees; fidelity++ {
		var meanLinked, meanNovel float64
		for _, b := range books {
			sentences, v, err := try(b.model, fidelity)
			if err != nil {
				return err
			}
			meanLinked += v.Linked / float64(len(books))
			meanNovel += novelty(sentences, b.text) / float64(len(books))
		}
		fmt.Printf("%d\t%.2f\t%.2f\n", fidelity, meanLinked, meanNovel)
		linked.X, linked.Y = append(linked.X, float64(fidelity)), append(linked.Y, meanLinked)
		novel.X, novel.Y = linked.X, append(novel.Y, meanNovel)
	}
	lines := chart.Lines{Title: "The fidelity dial", XLabel: "fidelity", YLabel: "share, mean of the books", Series: []chart.Line{linked, novel}}
	return chart.File.Write(*plot, lines.WriteSVG)
}

// try writes sentences and judges them, for copying too if sources are given.
func try(m *imitate.Model, fidelity imitate.Fidelity, sources ...string) ([]string, verdict, error) {
	w, err := m.NewWriter(context.Background(), imitate.Request{MinWords: minWords, MaxWords: maxWords, Fidelity: fidelity})
	if err != nil {
		return nil, verdict{}, err
	}
	var sentences []string
	for sentence, err := range w.Sentences(rand.New(rand.NewPCG(*seed, 0))) {
		if err != nil {
			return nil, verdict{}, err
		}
		if sentences = append(sentences, sentence); len(sentences) == *count {
			break
		}
	}
	v, err := judge(sentences, sources...)
	return sentences, v, err
}

func judge(sentences []string, sources ...string) (verdict, error) {
	cmd := exec.Command(filepath.Join(*shared, "tools", "judge"), append([]string{"sentences", "/dev/stdin"}, sources...)...)
	cmd.Stdin = strings.NewReader(strings.Join(sentences, "\n"))
	var v verdict
	out, err := cmd.Output()
	if err != nil {
		return v, fmt.Errorf("tools/judge, which needs Debian's python3-link-grammar: %w", err)
	}
	return v, json.Unmarshal(out, &v)
}

// ownSentences returns a text's sentences of the measured lengths, as written but for italics.
func ownSentences(raw string) []string {
	var sentences []string
	for s := range text.Sentences(raw) {
		sentence := strings.Join(strings.Fields(strings.ReplaceAll(raw[s.Start:s.End], "_", "")), " ")
		if n := english.CountWords(sentence); minWords <= n && n <= maxWords {
			sentences = append(sentences, sentence)
		}
	}
	return sentences
}

// novelty returns the share of the sentences' runs of three words that the source lacks.
func novelty(sentences []string, source string) float64 {
	runs := func(s string) (runs [][3]string) {
		for words := strings.Fields(english.Spell(s)); len(words) >= 3; words = words[1:] {
			runs = append(runs, [3]string(words))
		}
		return runs
	}
	known := map[[3]string]bool{}
	for _, run := range runs(source) {
		known[run] = true
	}
	var fresh, all float64
	for _, sentence := range sentences {
		for _, run := range runs(sentence) {
			if all++; !known[run] {
				fresh++
			}
		}
	}
	return fresh / all
}
