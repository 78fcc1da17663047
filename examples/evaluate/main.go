// Evaluate scores an opinion extractor's predictions against a labelled corpus.
//
//	go run ./examples/reviews -format jsonl > gold.jsonl
//	go run ./examples/evaluate -gold gold.jsonl -predicted predicted.jsonl -html report.html
//
// The predictions may also be piped in. With neither file it scores a naive extractor on a corpus
// that it generates.
package main

import (
	"bufio"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"

	"github.com/phraseloom/phraseloom/examples/internal/cli"
	"github.com/phraseloom/phraseloom/internal/outfile"
	"github.com/phraseloom/phraseloom/internal/textio"
	"github.com/phraseloom/phraseloom/spec"
	"github.com/phraseloom/phraseloom/spec/report"
)

var page = outfile.Kind{Name: "extractor report", Mark: "<title>Opinion extractor report</title>"}

type options struct{ gold, predicted, html string }

func main() {
	var o options
	flag.StringVar(&o.gold, "gold", "", "the labelled reviews or stress pairs, a JSON Lines `file`")
	flag.StringVar(&o.predicted, "predicted", "", "the extractor's opinions, a JSON Lines `file` (default: standard input)")
	flag.StringVar(&o.html, "html", "", "also write a report with plots to this `file`")
	cli.Main(func(ctx context.Context, out *bufio.Writer) error {
		if flag.NArg() > 0 {
			return fmt.Errorf("unexpected argument %q; name the files with -gold and -predicted", flag.Arg(0))
		}
		if o.gold != "" && o.predicted == "" && cli.Piped() {
			o.predicted = "-"
		}
		return o.run(ctx, out)
	})
}

func (o options) run(ctx context.Context, out io.Writer) error {
	if err := cli.CheckOutput(o.html, page, o.gold, o.predicted); err != nil {
		return err
	}
	scores, err := o.score(ctx)
	if err != nil {
		return err
	}
	if o.html != "" {
		if err := page.Write(o.html, func(w io.Writer) error { return report.WriteHTML(w, scores) }); err != nil {
			return err
		}
	}
	return report.WriteText(out, scores)
}

func (o options) score(ctx context.Context) (*spec.Scores, error) {
	switch {
	case o.gold == "" && o.predicted == "":
		fmt.Fprintln(os.Stderr, "No files given, so this scores a naive extractor on a generated corpus; see -help.")
		return scoreDemo(ctx)
	case o.gold == "" || o.predicted == "":
		return nil, errors.New("give both -gold and -predicted")
	case o.gold == "-" && o.predicted == "-":
		return nil, errors.New("only one of -gold and -predicted can be standard input")
	}
	gold, err := textio.Open(o.gold)
	if err != nil {
		return nil, err
	}
	defer gold.Close()
	predicted, err := textio.Open(o.predicted)
	if err != nil {
		return nil, err
	}
	defer predicted.Close()
	return spec.ScorePredictions(ctx, gold, predicted, spec.ScoreOptions{Progress: cli.Progress("scoring")})
}
