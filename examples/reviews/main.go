// Reviews writes a labelled corpus of reviews that says exactly what a spec says.
//
//	go run ./examples/reviews
//	go run ./examples/reviews -spec hotel.yaml -corpus reviews.txt -format jsonl
//	go run ./examples/reviews -corpus reviews.txt -save hotel.model -draft 8 > hotel.yaml
//	go run ./examples/reviews -labelled train.aste -spec restaurant.yaml
//
// With no spec it describes a hotel, and with no corpus or model it uses the embedded model.
package main

import (
	"bufio"
	"context"
	_ "embed"
	"errors"
	"flag"
	"fmt"
	"io"
	"strings"

	"github.com/phraseloom/phraseloom/examples/internal/cli"
	"github.com/phraseloom/phraseloom/internal/modelfile"
	"github.com/phraseloom/phraseloom/spec"
	"github.com/phraseloom/phraseloom/spec/reviews"
)

//go:embed hotel.yaml
var sampleSpec string

var (
	specPath     = flag.String("spec", "", "the spec `file`, YAML or JSON; - is standard input (default: a sample hotel)")
	corpusPath   = flag.String("corpus", "", "learn from this `file` of raw reviews: text, CSV or JSON Lines; - is standard input")
	labelledPath = flag.String("labelled", "", "learn from this `file` of labelled reviews: JSON Lines, ASTE or SemEval")
	examplesPath = flag.String("examples", "", "learn a construction from each labelled sentence in this `file`")
	layout       = flag.String("layout", "", "the corpus's `layout`: lines, paragraphs, csv, semicolons, tsv or jsonl (default: by its extension, else its text)")
	field        = flag.String("field", "", "the `name` of the corpus's column or key of reviews, or the column's number if there is no header (default: text or review)")
	modelPath    = flag.String("model", "", "use the model in this `file` instead of learning one")
	savePath     = flag.String("save", "", "save the model to this `file`")
	count        = flag.Int("n", 0, "write this many reviews (default: as many as the spec says)")
	seed         = flag.Uint64("seed", 1, "the same seed gives the same corpus")
	plainness    = flag.Float64("plainness", 0, "from 0, the most varied, to 1, one plain sentence an opinion")
	draft        = flag.Int("draft", 0, "write a spec of the corpus's `N` most judged features, and no reviews")
	pairs        = flag.Bool("pairs", false, "write stress pairs as JSON Lines, for examples/evaluate")
	format       = spec.Text
)

func main() {
	flag.TextVar(&format, "format", format, "the output's `format`: text, jsonl, aste, semeval or conll")
	cli.Main(run)
}

func run(ctx context.Context, out *bufio.Writer) error {
	given := map[string]bool{}
	flag.Visit(func(f *flag.Flag) { given[f.Name] = true })
	switch {
	case flag.NArg() > 0:
		return fmt.Errorf("unexpected argument %q; name files with -spec and -corpus", flag.Arg(0))
	case learns() && given["model"]:
		return errors.New("give -model or something to learn from, not both")
	case (given["layout"] || given["field"]) && *corpusPath == "":
		return errors.New("-layout and -field describe a -corpus; for the layout of the output, give -format")
	case *pairs && given["format"] && format != spec.JSONL:
		return errors.New("-pairs writes only JSON Lines")
	case given["save"] && !learns() && !given["model"]:
		return errors.New("-save needs -corpus to learn from; to use a saved model, give -model")
	}
	if err := cli.CheckOutput(*savePath, modelfile.Format{Kind: "review model"}.File(), *specPath, *corpusPath, *labelledPath, *examplesPath, *modelPath); err != nil {
		return err
	}
	s, err := readSpec() // before learning, which takes seconds
	if err != nil {
		return err
	}
	if given["n"] {
		s.Reviews = *count
		if err := s.Validate(); err != nil {
			return fmt.Errorf("-n: %w", err)
		}
	}
	if err := format.Check(s); err != nil {
		return err
	}
	model, err := getModel(ctx)
	if err != nil {
		return err
	}
	if given["draft"] {
		if s, err = model.Draft(*draft); err != nil {
			return err
		}
		return s.WriteYAML(out)
	}
	g, err := model.Generator(s, reviews.Options{Seed: *seed, Plainness: *plainness})
	if err != nil {
		return err
	}
	if *pairs {
		return spec.WritePairs(out, g.Pairs())
	}
	return format.Write(out, g.All())
}

func readSpec() (s *spec.Spec, err error) {
	if *specPath == "" {
		return spec.Read(strings.NewReader(sampleSpec))
	}
	err = cli.ReadPath(*specPath, func(r io.Reader) (err error) {
		s, err = spec.Read(r)
		return err
	})
	return s, err
}

func getModel(ctx context.Context) (model *reviews.Model, err error) {
	switch {
	case learns():
		model, err = learn(ctx)
	case *modelPath != "":
		model, err = reviews.LoadFile(*modelPath)
	default:
		model = reviews.Default()
	}
	if err == nil && *savePath != "" {
		err = model.SaveFile(*savePath)
	}
	return model, err
}

func learns() bool { return *corpusPath != "" || *labelledPath != "" || *examplesPath != "" }

func learn(ctx context.Context) (*reviews.Model, error) {
	labelled, labelledErr := readLabelled(*labelledPath)
	examples, examplesErr := readLabelled(*examplesPath)
	if err := errors.Join(labelledErr, examplesErr); err != nil {
		return nil, err
	}
	options := reviews.LearnOptions{Layout: reviews.Layout(*layout), Field: *field, Labelled: labelled, Examples: examples, Progress: cli.Progress("learning")}
	if *corpusPath == "" {
		return reviews.Learn(ctx, nil, options)
	}
	return reviews.LearnFile(ctx, *corpusPath, options)
}

func readLabelled(path string) (labelled []spec.Review, err error) {
	if path == "" {
		return nil, nil
	}
	format, err := spec.FormatOf(path)
	if err != nil {
		return nil, err
	}
	err = cli.ReadPath(path, func(r io.Reader) error {
		for review, err := range format.Read(r) {
			if err != nil {
				return err
			}
			labelled = append(labelled, review)
		}
		return nil
	})
	return labelled, err
}
