package main

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

var (
	// quotedCell matches what a spreadsheet makes of a sentence that it quotes.
	quotedCell = regexp.MustCompile(`^"([^"]|"")*"$`)

	// otherSeparator matches a header, or the end of a sentence, with a comma or a semicolon and no
	// space before the next cell.
	otherSeparator = regexp.MustCompile(`(\pL{4}[.!?]|[。！？]|^"?(?i:source|paraphrase))"?[,;]"?\pL`)
)

// A table reads the lines of one input.
type table struct {
	started bool
	header  []string
}

// read returns the input on a line, which is zero for a blank line or the header.
func (t *table) read(line string) (input, error) {
	if strings.TrimSpace(line) == "" {
		return input{}, nil
	}
	cells := strings.Split(strings.TrimRight(line, "\t "), "\t")
	allQuoted := len(cells) > 1 && !slices.ContainsFunc(cells, func(cell string) bool { return !quotedCell.MatchString(cell) })
	for i, cell := range cells {
		if allQuoted || strings.Contains(cell, `""`) && quotedCell.MatchString(cell) {
			cells[i] = strings.ReplaceAll(cell[1:len(cell)-1], `""`, `"`)
		}
	}
	if !t.started {
		t.started = true
		names := strings.Split(strings.ToLower(strings.Join(cells, "\t")), "\t")
		if slices.Contains(names, "source") && slices.Contains(names, "paraphrase") {
			t.header = names
			return input{}, nil
		}
		if len(cells) == 1 && otherSeparator.MatchString(line) {
			return input{}, errors.New("this looks like a table with commas or semicolons; save it with tabs between its columns")
		}
	}
	switch {
	case t.header != nil:
		cells = append(cells, make([]string, len(t.header))...)
		in := input{strings.TrimSpace(cells[slices.Index(t.header, "source")]), cells[slices.Index(t.header, "paraphrase")]}
		if in.sentence == "" {
			return in, errors.New(`the column "paraphrase" is empty`)
		}
		return in, nil
	case len(cells) == 1:
		return input{sentence: cells[0]}, nil
	case len(cells) == 2:
		return input{strings.TrimSpace(cells[0]), cells[1]}, nil
	}
	return input{}, fmt.Errorf(`%d columns: want a sentence, or a source, a tab and a paraphrase, or a header that names "source" and "paraphrase"`, len(cells))
}
