package corpus

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/phraseloom/phraseloom/internal/textio"
)

const (
	delimiters = ",;\t"
	maxTitles  = 5    // rows of one cell above a header: a title, a date, Excel's "sep=;"
	sampleRows = 1000 // enough to tell which delimiter fits
)

// A table is a text cut at one delimiter.
type table struct {
	text      string
	delimiter rune
}

type row struct {
	line  int
	cells []string
}

// rows yields the rows that are not blank. An error is the last item.
func (t table) rows() iter.Seq2[row, error] {
	if t.delimiter == '\t' && t.isOneRowALine() {
		return t.tabbedLines()
	}
	return func(yield func(row, error) bool) {
		r := csv.NewReader(strings.NewReader(t.text))
		r.Comma, r.FieldsPerRecord = t.delimiter, -1
		r.TrimLeadingSpace = t.delimiter != '\t' // it would take empty cells for space
		for {
			cells, err := r.Read()
			if errors.Is(err, io.EOF) {
				return
			}
			if bad, ok := errors.AsType[*csv.ParseError](err); ok {
				err = textio.AtLine(bad.StartLine, fmt.Errorf("not valid CSV: %w; put the whole cell in quotes, and double those inside it", bad.Err))
			}
			if err != nil {
				yield(row{}, err)
				return
			}
			if line, _ := r.FieldPos(0); filled(cells) > 0 && !yield(row{line, cells}, nil) {
				return
			}
		}
	}
}

// isOneRowALine reports whether, below any titles, every line has the same number of tabs.
func (t table) isOneRowALine() bool {
	tabs := 0
	for line := range strings.Lines(t.text) {
		switch n := strings.Count(line, "\t"); {
		case isBlank(line):
		case tabs == 0:
			tabs = n
		case n != tabs:
			return false
		}
	}
	return tabs > 0
}

// tabbedLines reads the kind of TSV that has no quoting, in which a quote that opens a review must
// not swallow the rows after it. A cell that a spreadsheet has quoted whole is still unquoted.
func (t table) tabbedLines() iter.Seq2[row, error] {
	return func(yield func(row, error) bool) {
		number := 0
		for line := range strings.Lines(t.text) {
			number++
			cells := strings.Split(strings.TrimSuffix(line, "\n"), "\t")
			for i, cell := range cells {
				if inside, ok := unquote(cell); ok && !strings.Contains(strings.ReplaceAll(inside, `""`, ""), `"`) {
					cells[i] = strings.ReplaceAll(inside, `""`, `"`)
				}
			}
			if filled(cells) > 0 && !yield(row{number, cells}, nil) {
				return
			}
		}
	}
}

func unquote(s string) (inside string, ok bool) {
	inside, opens := strings.CutPrefix(s, `"`)
	inside, closes := strings.CutSuffix(inside, `"`)
	return inside, opens && closes
}

func filled(cells []string) (n int) {
	for _, cell := range cells {
		if !isBlank(cell) {
			n++
		}
	}
	return n
}

// A shape is what the first rows of a table show.
type shape struct {
	table
	first     row   // the header, or else the first row
	hasHeader bool  // that names the field
	sampled   int   // rows that agree, from first on
	err       error // why they are no table
}

func (t table) shape(field string) shape {
	s := shape{table: t}
	var sample []row
	for r, err := range t.rows() {
		if s.err = err; err != nil || len(sample) == sampleRows {
			break
		}
		sample = append(sample, r)
	}
	for i, r := range sample[:min(len(sample), maxTitles+1)] {
		if s.hasHeader = len(findField(r.cells, field)) > 0 && !isNumber(field); s.hasHeader {
			sample = sample[i:]
		}
		if s.hasHeader || filled(r.cells) > 1 {
			break
		}
	}
	for i, r := range sample {
		if i == 0 {
			s.first = r
		}
		if err := s.checkWidth(r); err != nil {
			s.err = err
			break
		}
		s.sampled++
	}
	return s
}

func (s *shape) checkWidth(r row) error {
	if want := len(s.first.cells); len(r.cells) < want || filled(r.cells[want:]) > 0 {
		return textio.AtLine(r.line, fmt.Errorf("the number of cells is %d, but on line %d it is %d; put in quotes each cell that holds a %q or a line break",
			len(r.cells), s.first.line, want, s.delimiter))
	}
	return nil
}

// bestShape cuts a text at the delimiter that fits it best. A header that names the field counts
// most, then rows that agree, then more columns.
func bestShape(text, field, delimiters string) shape {
	var best shape
	rank := func(s shape) []int {
		rank := []int{0, 0, 0}
		if s.hasHeader {
			rank[0] = 1
		}
		if s.err == nil && (s.hasHeader || len(s.first.cells) > 1) {
			rank[1], rank[2] = 1, len(s.first.cells)
		}
		return rank
	}
	for i, delimiter := range delimiters {
		if s := (table{text, delimiter}).shape(field); i == 0 || slices.Compare(rank(s), rank(best)) > 0 {
			best = s
		}
	}
	return best
}

func readTable(text, field, delimiters string) (rawReviews, error) {
	return bestShape(text, field, delimiters).reviews(field)
}

func (s shape) reviews(field string) (rawReviews, error) {
	column, err := s.column(field)
	if err != nil {
		return nil, err
	}
	headerName := field
	if isNumber(field) {
		headerName = ""
	}
	return func(yield func(rawReview, error) bool) {
		for r, err := range s.rows() {
			if err == nil && r.line < s.first.line {
				continue // a title
			}
			if err == nil {
				err = s.checkWidth(r)
			}
			if err != nil {
				yield(rawReview{}, err)
				return
			}
			isHeader := len(findField(r.cells[column:column+1], headerName)) > 0 // files that were joined repeat it
			if !isHeader && !yield(rawReview{line: r.line, text: r.cells[column]}, nil) {
				return
			}
		}
	}, nil
}

// column returns the index of the column that holds the reviews.
func (s shape) column(field string) (int, error) {
	names := s.first.cells
	found := findField(names, field)
	number, _ := strconv.Atoi(field)
	switch {
	case s.hasHeader && len(found) == 1:
		return found[0], nil
	case s.hasHeader:
		return 0, textio.AtLine(s.first.line, fieldError("column", names, field))
	case len(names) == 0:
		return 0, s.err // if there is none, there are no rows either
	case number >= 1 && number <= len(names):
		return number - 1, nil
	case isNumber(field):
		return 0, textio.AtLine(s.first.line, fmt.Errorf("there is no column %s: the columns are numbered from 1 to %d", field, len(names)))
	case field == "" && len(names) == 1 && !isName(names[0]):
		return 0, nil
	}
	return 0, textio.AtLine(s.first.line, fmt.Errorf("%w, or to its number if the table has no header", fieldError("column", names, field)))
}

func isNumber(field string) bool {
	_, err := strconv.Atoi(field)
	return err == nil
}

// isName reports whether a cell could head a column.
func isName(cell string) bool { return len(strings.Fields(cell)) <= 3 && !endsSentence(cell) }
