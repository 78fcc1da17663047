// Parse prints a tree in Penn notation for each sentence of English text, one a line.
//
//	go run ./examples/parse [-tokens] [-functions] [-confidence] [FILE...]
//
// It reads the files, or standard input, or else a short sample.
package main

import (
	"bufio"
	"context"
	"flag"
	"fmt"
	"io"
	"iter"
	"strings"

	"github.com/phraseloom/phraseloom/examples/internal/cli"
	"github.com/phraseloom/phraseloom/grammar/english"
	"github.com/phraseloom/phraseloom/grammar/parse"
	"github.com/phraseloom/phraseloom/grammar/text"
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

func (s settings) run(ctx context.Context, r io.Reader, out io.Writer) error {
	input, err := textio.ReadAll(r)
	if err != nil {
		return err
	}
	for result, err := range english.Default().ParseAll(ctx, s.sentences(input), parse.Options{Progress: s.progress}) {
		if err == nil {
			_, err = fmt.Fprintln(out, s.format(result))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (s settings) sentences(input string) iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		if !s.tokens {
			for sentence := range text.Sentences(input) {
				if !yield(sentence.Words()) {
					return
				}
			}
			return
		}
		for line := range strings.FieldsFuncSeq(input, func(r rune) bool { return r == '\n' || r == '\r' }) {
			words := strings.Fields(line)
			for i, word := range words {
				words[i] = tree.Unescape(word)
			}
			if len(words) > 0 && !yield(words) {
				return
			}
		}
	}
}

func (s settings) format(result parse.Result) string {
	t := result.Tree
	if s.functions {
		t = result.WithFunctionTags()
	}
	if s.confidence {
		return fmt.Sprintf("%.3f\t%v", result.Confidence, t)
	}
	return t.String()
}
