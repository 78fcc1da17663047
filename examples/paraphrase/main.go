// Paraphrase finds wrong verb-case-noun combinations in sentences or paraphrases.
//
//	go run ./examples/paraphrase [-lang en|ja] [-negatives FILE] [-label] [FILE...]
//
// Each line of input is a sentence, or a source sentence, a tab and its paraphrase. A header may
// name the columns "source" and "paraphrase" among others. Each line of output is a JSON object. With
// -label it first asks about the triples that are most worth labelling, and adds each answer to the
// -negatives file at once.
package main

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/casecheck"
	"github.com/phraseloom/phraseloom/casecheck/en"
	"github.com/phraseloom/phraseloom/casecheck/ja"
	"github.com/phraseloom/phraseloom/examples/internal/cli"
	"github.com/phraseloom/phraseloom/internal/outfile"
	"github.com/phraseloom/phraseloom/internal/textio"
)

var languages = map[string]struct {
	checker func() *casecheck.Checker
	sample  string
}{
	"en": {en.Default, "They obey the rules.\nThey comply with the rules.\tThey obey with the rules.\nShe won the prize.\tShe beat the prize.\n"},
	"ja": {ja.Default, "基盤を固める。\n写真を撮る。\t写真を飲む。\nチームプレーに徹する。\tチームプレーに貫く。\n"},
}

type options struct {
	language, negatives string
	label               bool
	paths               []string
}

// readsStdin reports whether the sentences come from standard input.
func (o options) readsStdin() bool {
	return slices.Contains(o.paths, "-") || len(o.paths) == 0 && cli.Piped()
}

func main() {
	var o options
	flag.StringVar(&o.language, "lang", "en", "the `language`: en or ja")
	flag.StringVar(&o.negatives, "negatives", "", "a `file` of labels: lines of verb, case, noun and optionally ok or bad, separated by tabs")
	flag.BoolVar(&o.label, "label", false, "ask about the most useful triples, and add the answers to the -negatives file")
	cli.Main(func(ctx context.Context, out *bufio.Writer) error {
		o.paths = flag.Args()
		return run(ctx, out, o)
	})
}

func run(ctx context.Context, out *bufio.Writer, o options) error {
	language, ok := languages[strings.ToLower(o.language)]
	if !ok {
		return fmt.Errorf("unknown language %q: want en or ja", o.language)
	}
	checker, err := withNegatives(ctx, language.checker(), o)
	if err != nil {
		return err
	}

	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	write := func(in input, result casecheck.Result) error {
		if err := encoder.Encode(newReport(in, result)); err != nil {
			return err
		}
		return out.Flush() // a program at the other end of a pipe may be waiting
	}
	if !o.label {
		return cli.EachInput(o.paths, language.sample, func(r io.Reader) error { return checkLines(ctx, checker, r, write) })
	}

	s := session{checker: checker, path: o.negatives}
	err = cli.EachInput(o.paths, language.sample, func(r io.Reader) error { return checkLines(ctx, checker, r, s.add) })
	if err != nil {
		return err
	}
	if err := s.askAtTerminal(ctx, o.readsStdin()); err != nil {
		return err
	}
	for _, in := range s.inputs {
		result, err := in.check(s.checker)
		if err != nil {
			return err
		}
		if err := write(in, result); err != nil {
			return err
		}
	}
	return nil
}

// withNegatives gives the checker the labels of the -negatives file. If answers are to be added to
// that file, it makes sure first that they can be.
func withNegatives(ctx context.Context, checker *casecheck.Checker, o options) (*casecheck.Checker, error) {
	switch {
	case o.label && (o.negatives == "" || o.negatives == "-"):
		return nil, errors.New("-label needs -negatives FILE to keep the answers in")
	case o.negatives == "":
		return checker, nil
	case o.negatives == "-" && o.readsStdin():
		return nil, errors.New("the labels and the sentences cannot both come from standard input")
	case o.label:
		// A labels file has no mark: AppendLabel knows one by reading it.
		if err := cli.CheckOutput(o.negatives, outfile.Kind{Name: "labels file"}, o.paths...); err != nil {
			return nil, err
		}
		if err := casecheck.AppendLabel(o.negatives); err != nil {
			return nil, err
		}
	}
	err := cli.ReadPath(o.negatives, func(r io.Reader) error {
		labels, err := casecheck.ReadLabels(textio.WithContext(ctx, r))
		checker = checker.WithLabels(labels...)
		return cmp.Or(err, checker.Err())
	})
	return checker, err
}

// An input is a sentence, with its source if it has one.
type input struct{ source, sentence string }

func (in input) check(c *casecheck.Checker) (casecheck.Result, error) {
	if in.source == "" {
		return c.Check(in.sentence)
	}
	return c.CheckParaphrase(in.source, in.sentence)
}

// checkLines hands use the result for each line of r but for blank ones and a header.
func checkLines(ctx context.Context, c *casecheck.Checker, r io.Reader, use func(input, casecheck.Result) error) error {
	var t table
	for line, err := range textio.Lines(textio.WithContext(ctx, r)) {
		if err != nil {
			return err
		}
		in, err := t.read(line.Text)
		if err != nil {
			return textio.AtLine(line.Number, err)
		}
		if in == (input{}) {
			continue
		}
		result, err := in.check(c)
		if err != nil {
			return textio.AtLine(line.Number, err)
		}
		if err := use(in, result); err != nil {
			return err
		}
	}
	return nil
}
