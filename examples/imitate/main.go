// Imitate writes new sentences in the style of a text, one a line.
//
//	go run ./examples/imitate [-n N] [-seed S] [-min N] [-max N] [-contains WORD] [-maxcopy N] [-words FILE] [FILE...]
//
// It reads the files, which it blends, or standard input, or else a short model-written story. A
// file may be raw text, Penn trees (*.ptb, *.mrg) or a model that -save wrote (*.model).
package main

import (
	"bufio"
	"context"
	_ "embed"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/phraseloom/phraseloom/examples/internal/cli"
	"github.com/phraseloom/phraseloom/grammar/imitate"
	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/internal/modelfile"
	"github.com/phraseloom/phraseloom/internal/textio"
)

//go:embed sample.txt
var sample string

// treeMarkup is about how many times larger a text is as trees.
const treeMarkup = 4

type settings struct {
	imitate.Request
	n, paragraph int
	seed         uint64
	words, save  string
	weights      []float64
}

func (s *settings) declare(flags *flag.FlagSet) {
	flags.IntVar(&s.n, "n", 10, "the `number` of lines to write")
	flags.Uint64Var(&s.seed, "seed", 1, "the `seed` of the random numbers")
	flags.IntVar(&s.MinWords, "min", 0, "the least `number` of words in a sentence (default 5)")
	flags.IntVar(&s.MaxWords, "max", 0, "the greatest `number` of words in a sentence (default 25)")
	flags.IntVar(&s.MaxCopy, "maxcopy", 6, "the greatest `number` of words in a row to share with a source")
	flags.IntVar((*int)(&s.Fidelity), "fidelity", 0, "the `dial`, from 1 (a free grammar) to 6 (the source's own trees) (default 5)")
	flags.IntVar(&s.paragraph, "paragraph", 1, "the `number` of sentences on each line")
	flags.StringVar(&s.words, "words", "", "take the content words from this `file`")
	flags.StringVar(&s.save, "save", "", "save the model to this `file`, whose name should end in .model")
	flags.Func("contains", "a `word` that each sentence must have; may be repeated", func(words string) error {
		s.Require = append(s.Require, strings.Fields(words)...)
		return nil
	})
	flags.Func("weights", "the files' `shares` of the blend, such as 3,1 (default equal)", func(list string) error {
		for item := range strings.SplitSeq(list, ",") {
			weight, err := strconv.ParseFloat(strings.TrimSpace(item), 64)
			if err != nil {
				return fmt.Errorf("%q is not a number", item)
			}
			s.weights = append(s.weights, weight)
		}
		return nil
	})
}

func main() {
	var s settings
	s.declare(flag.CommandLine)
	cli.Main(func(ctx context.Context, out *bufio.Writer) error { return s.run(ctx, flag.Args(), out, os.Stderr) })
}

func (s *settings) run(ctx context.Context, paths []string, out, log io.Writer) error {
	if s.n < 0 || s.paragraph < 1 || s.MaxCopy < 1 {
		return errors.New("-n must not be negative, and -paragraph and -maxcopy must be at least 1")
	}
	if s.save != "" && len(paths) == 0 && !cli.Piped() {
		return errors.New("-save needs a text to learn from; to use a saved model, name it without -save")
	}
	if err := cli.CheckOutput(s.save, modelfile.Format{Kind: "imitation model"}.File(), append([]string{s.words}, paths...)...); err != nil {
		return err
	}
	model, err := s.model(ctx, paths)
	if err != nil {
		return err
	}
	fmt.Fprintln(log, model.Report())
	if s.save != "" {
		if err := model.SaveFile(s.save); err != nil {
			return err
		}
	}
	writer, err := model.NewWriter(ctx, s.Request)
	if err != nil {
		return err
	}
	left := s.n
	for line, err := range writer.Paragraphs(rand.New(rand.NewPCG(s.seed, 0)), s.paragraph) {
		if left == 0 {
			break
		}
		if err == nil {
			_, err = fmt.Fprintln(out, line)
		}
		if left--; err != nil {
			return err
		}
	}
	return nil
}

// model returns the blend of the inputs, with the words of -words.
func (s *settings) model(ctx context.Context, paths []string) (*imitate.Model, error) {
	var models []*imitate.Model
	read := func(path string) func(io.Reader) error {
		return func(r io.Reader) error {
			model, err := readModel(ctx, path, r)
			models = append(models, model)
			return err
		}
	}
	if len(paths) == 0 {
		if err := cli.EachInput(nil, sample, read("")); err != nil {
			return nil, err
		}
	}
	for _, path := range paths {
		if err := cli.ReadPath(path, read(path)); err != nil {
			return nil, err
		}
	}
	weights := s.weights
	if weights == nil {
		weights = slices.Repeat([]float64{1}, len(models))
	}
	blend, err := imitate.Blend(models, weights)
	if err != nil || s.words == "" {
		return blend, err
	}
	if err := cli.ReadPath(s.words, read(s.words)); err != nil {
		return nil, err
	}
	return blend.WithWords(models[len(models)-1]), nil
}

// readModel learns or loads a model, as the file's name says.
func readModel(ctx context.Context, path string, r io.Reader) (*imitate.Model, error) {
	switch filepath.Ext(strings.TrimSuffix(strings.ToLower(path), ".gz")) {
	case ".model":
		return imitate.Load(r)
	case ".ptb", ".mrg":
		trees, err := tree.ReadAll(textio.Limit(r, treeMarkup*imitate.MaxText>>20))
		if err != nil {
			return nil, err
		}
		return imitate.FromTrees(trees)
	}
	text, err := textio.ReadAll(textio.Limit(r, imitate.MaxText>>20))
	if err != nil {
		return nil, err
	}
	return imitate.Learn(ctx, text, imitate.Options{Progress: cli.Progress("parsing")})
}
