// Package dataset reads the corpora, dictionaries and labelled sets that the embedded models are
// built from and measured on.
package dataset

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/phraseloom/phraseloom/internal/textio"
)

// A Dir is the folder that holds data/ and cases/.
type Dir string

// Lines returns the lines of a file.
func (d Dir) Lines(name string) ([]string, error) {
	text, err := textio.ReadFile(filepath.Join(string(d), filepath.FromSlash(name)))
	if err != nil {
		return nil, err
	}
	return strings.Split(strings.TrimSuffix(text, "\n"), "\n"), nil
}

// A Row maps a table's column names to one line's values.
type Row map[string]string

// Table returns the rows of a tab-separated file with a header.
func (d Dir) Table(name string) ([]Row, error) {
	lines, err := d.Lines(name)
	if err != nil {
		return nil, err
	}
	header := strings.Split(lines[0], "\t")
	rows := make([]Row, len(lines)-1)
	for i, line := range lines[1:] {
		values := strings.Split(line, "\t")
		if len(values) != len(header) {
			return nil, fmt.Errorf("%s: line %d: %d columns, want %d", name, i+2, len(values), len(header))
		}
		rows[i] = Row{}
		for k, column := range header {
			rows[i][column] = values[k]
		}
	}
	return rows, nil
}
