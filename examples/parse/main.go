// Parse prints a tree in Penn notation for each sentence of English text, one a line.
//
//	go run ./examples/parse [-tokens] [-functions] [-confidence] [FILE...]
//
// It reads the files, or standard input, or else a short sample. Each may have 128 MiB.
package main

import (
	"bufio"
	"context"
	"flag"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/examples/internal/cli"
	"github.com/phraseloom/phraseloom/grammar/english"
	"github.com/phraseloom/phraseloom/grammar/parse"
	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/internal/textio"
)

const sample = "We arrived last night .\nThe room was small , but the view made up for it .\n"

type settings struct {
	tokens, functions, confidence bool
	progress                      func(done, total int)
}

func main() {
	var s settings
	flag.BoolVar(&s.tokens, "tokens", false, "read one sentence a line, of tokens separated by spaces, and keep them as given")
	flag.BoolVar(&s.functions, "functions", false, "add function tags, as in NP-SBJ")
	flag.BoolVar(&s.confidence, "confidence", false, "start each line with the parser's confidence and a tab")
	cli.Main(func(ctx context.Context, out *bufio.Writer) error {
		return cli.EachInput(flag.Args(), sample, func(r io.Reader) error {
			s.progress = cli.Progress("parsing")
			return s.run(ctx, r, out)
		})
	})
}

// maxInput, in MiB, bounds an input, which is read whole: some 20 million words.
const maxInput = 128

func (s settings) run(ctx context.Context, r io.Reader, out io.Writer) error {
	input, err := textio.ReadAll(textio.Limit(textio.WithContext(ctx, r), maxInput))
	if err != nil {
		return err
	}
	parseAll := s.parseText
	if s.tokens {
		parseAll = s.parseTokens
	}
	return parseAll(ctx, input, out)
}

func (s settings) parseText(ctx context.Context, input string, out io.Writer) error {
	for sentence, err := range english.ParseAll(ctx, slices.Values([]string{input}), parse.Options{Progress: s.progress}) {
		if err == nil {
			err = s.print(out, sentence.Result, (*tree.Tree).String)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// token matches up to white space, but for the no-break space that CoreNLP keeps in "3 1/2".
var token = regexp.MustCompile(`(?:\d\x{A0}\d|[^\s\pZ\x{85}\v])+`)

func (s settings) parseTokens(ctx context.Context, input string, out io.Writer) error {
	var waiting [][]string // the tokens of the lines that the parser has taken, oldest first
	sentences := func(yield func([]string) bool) {
		for line := range strings.Lines(input) {
			tokens := token.FindAllString(line, -1)
			if len(tokens) == 0 {
				continue
			}
			waiting = append(waiting, tokens)
			words := make([]string, len(tokens))
			for i := range words {
				words[i] = tree.Unescape(tokens[i])
			}
			if !yield(words) {
				return
			}
		}
	}
	for result, err := range english.Default().ParseAll(ctx, sentences, parse.Options{Progress: s.progress}) {
		if err == nil {
			err = s.print(out, result, func(t *tree.Tree) string { return withTokens(t, waiting[0]) })
			waiting = waiting[1:]
		}
		if err != nil {
			return err
		}
	}
	return nil
}

var brackets = strings.NewReplacer("(", "-LRB-", ")", "-RRB-")

// withTokens writes a tree with its words spelled as the tokens are, since evalb compares them with
// those of a treebank.
func withTokens(t *tree.Tree, tokens []string) string {
	for _, leaf := range t.Leaves() {
		leaf.Word = "@"
	}
	var text strings.Builder
	for i, between := range strings.Split(t.String(), "@") {
		if text.WriteString(between); i < len(tokens) {
			text.WriteString(brackets.Replace(tokens[i]))
		}
	}
	return strings.ReplaceAll(text.String(), `\)`, `\ )`) // as String does, for NLTK
}

func (s settings) print(out io.Writer, result parse.Result, format func(*tree.Tree) string) error {
	t, confidence := result.Tree, ""
	if s.functions {
		t = result.WithFunctionTags()
	}
	if s.confidence {
		confidence = fmt.Sprintf("%.3f\t", result.Confidence)
	}
	_, err := fmt.Fprintln(out, confidence+format(t))
	return err
}
