package spec

import (
	"bufio"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/goccy/go-yaml/token"

	"github.com/phraseloom/phraseloom/internal/english"
	"github.com/phraseloom/phraseloom/internal/textio"
)

// WriteYAML validates the spec and writes it, an adjective a line, in a form that [Read] reads
// back equal.
func (s *Spec) WriteYAML(w io.Writer) error {
	if err := s.Validate(); err != nil {
		return err
	}
	if w == nil {
		return textio.ErrNilWriter
	}
	out := bufio.NewWriter(w)
	optional := func(format, value string) {
		if value != "" {
			fmt.Fprintf(out, format, value)
		}
	}
	fmt.Fprintf(out, "reviews: %d\n", s.Reviews)
	optional("product: %s\n", yamlWord(s.Product))
	fmt.Fprintln(out, "features:")
	for _, f := range s.Features {
		fmt.Fprintf(out, "  - name: %s\n    probability: %s\n", yamlWord(f.Name), yamlShare(f.Probability))
		optional("    synonyms: [%s]\n", yamlWords(f.Synonyms))
		optional("    number: %s\n", string(f.Number))
		optional("    kind: %s\n", string(f.Kind))
		optional("    category: %s\n", yamlWord(f.Category))
		if f.Several {
			fmt.Fprintln(out, "    several: true")
		}
		fmt.Fprintln(out, "    adjectives:")
		for _, a := range f.Adjectives {
			fmt.Fprintf(out, "      - {word: %s", yamlWord(a.Word))
			optional(", as: %s", string(a.As))
			fmt.Fprintf(out, ", probability: %s", yamlShare(a.Probability))
			optional(", polarity: %s", string(a.Polarity))
			if a.Negated > 0 {
				fmt.Fprintf(out, ", negated: %s", yamlShare(a.Negated))
			}
			optional(", synonyms: [%s]", yamlWords(a.Synonyms))
			fmt.Fprintln(out, "}")
		}
	}
	return out.Flush()
}

func yamlShare(p float64) string { return strconv.FormatFloat(p, 'f', -1, 64) }

func yamlWord(word string) string {
	special := func(r rune) bool { return !english.InWord(r) && r != ' ' && r != '-' }
	if word != "" && (token.IsNeedQuoted(word) || word[0] == '-' || strings.ContainsFunc(word, special)) {
		return "'" + strings.ReplaceAll(word, "'", "''") + "'"
	}
	return word
}

func yamlWords(words []string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = yamlWord(word)
	}
	return strings.Join(quoted, ", ")
}
