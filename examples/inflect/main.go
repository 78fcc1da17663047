// Inflect prints a form of each English word that it reads.
//
//	printf 'mouse\tNNS\nundergo\tVBD\nhour\tA\n' | go run ./examples/inflect
//
// Each line of the named files, or of standard input, holds a lemma, a tab and a Penn tag. The tag
// A asks for the indefinite article. Further columns, blank lines and a header row are skipped.
// With -lemma, the words are inflected already and their lemmas are printed.
package main

import (
	"bufio"
	"context"
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/examples/internal/cli"
	"github.com/phraseloom/phraseloom/internal/textio"
	"github.com/phraseloom/phraseloom/realize/morph"
)

const sample = "mother-in-law\tNNS\nundergo\tVBD\npicnic\tVBG\ncareful\tJJR\nhour\tA\n"

var tags = strings.Fields("NN NNS NNP NNPS VB VBP VBZ VBD VBN VBG JJ JJR JJS RB RBR RBS A")

func main() {
	lemmatize := flag.Bool("lemma", false, "print the lemma of each inflected word")
	cli.Main(func(ctx context.Context, out *bufio.Writer) error {
		return cli.EachInput(flag.Args(), sample, func(in io.Reader) error { return inflect(out, textio.WithContext(ctx, in), *lemmatize) })
	})
}

func inflect(out io.Writer, in io.Reader, lemmatize bool) error {
	for line, err := range textio.Lines(in) {
		if err != nil {
			return err
		}
		word, rest, _ := strings.Cut(line.Text, "\t")
		tag, _, _ := strings.Cut(rest, "\t")
		word, tag = strings.TrimSpace(word), strings.ToUpper(strings.TrimSpace(tag))
		var form string
		switch {
		case strings.TrimSpace(line.Text) == "", tag == "TAG" && (strings.EqualFold(word, "lemma") || strings.EqualFold(word, "word")):
			continue
		case tag == "TAG":
			return line.Errorf("the first column is %.40q, but must be lemma or word", word)
		case word == "" || tag == "":
			return line.Errorf("want a word, a tab and a tag, but found %.40q", line.Text)
		case !slices.Contains(tags, tag):
			return line.Errorf("unknown tag %.20q; the tags are %s", tag, strings.Join(tags, " "))
		case tag == "A":
			form = morph.Article(word)
		case lemmatize:
			form = morph.Lemma(word, tag)
		default:
			form = morph.Inflect(word, tag)
		}
		if _, err := fmt.Fprintln(out, form); err != nil {
			return err
		}
	}
	return nil
}
