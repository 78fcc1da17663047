package report

import (
	"bufio"
	"fmt"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/phraseloom/phraseloom/spec"
)

// WriteText writes the scores as aligned tables, followed by the worst misses.
func WriteText(w io.Writer, s *spec.Scores) error {
	if err := checkArguments(w, s); err != nil {
		return err
	}
	out := bufio.NewWriter(w)
	fmt.Fprintln(out, strings.Join(summary(s), "\n"))
	fmt.Fprintf(out, "Overall: %v\n", s.Overall)
	fmt.Fprintf(out, "Distance from the specified proportions: %s (95%% interval %s)\n", figure(s.Distance.Value), interval(s.Distance))
	for _, section := range sections(s) {
		fmt.Fprintln(out)
		if section.Note != "" {
			fmt.Fprintln(out, section.Note)
		}
		writeTable(out, append([][]string{section.Head}, section.Rows...))
	}
	for i, m := range misses(s) {
		if i == 0 {
			fmt.Fprintln(out, "\nWorst misses")
		}
		fmt.Fprintf(out, "%s\n    %s\n    %s\n", printable(m.Kind), printable(m.Sentence), m.Detail)
	}
	return out.Flush()
}

// writeTable aligns the first column on the left and the others on the right.
func writeTable(w io.Writer, rows [][]string) {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], utf8.RuneCountInString(cell))
		}
	}
	for _, row := range rows {
		fmt.Fprintf(w, "%-*s", widths[0], printable(row[0]))
		for i, cell := range row[1:] {
			fmt.Fprintf(w, "  %*s", widths[i+1], cell)
		}
		fmt.Fprintln(w)
	}
}

// printable blanks the control characters that would break a table or command a terminal.
func printable(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, s)
}
