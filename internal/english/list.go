// Package english is the one home of the module's facts about English: its lists of words and tags,
// and what counts as a word.
//
// Each file in the folder words holds lists. A list opens with a line "[name]", and its items are
// separated by white space. An underscore in an item stands for a space, and a line that starts
// with "#" is a comment. In some lists each line is a row, whose items belong together.
package english

import (
	"embed"
	"iter"
	"slices"
	"strings"
	"sync"
)

//go:embed words/*.txt
var files embed.FS

// A List is one list of a file. It is read on first use, so a package may declare many.
type List struct {
	name string
	// heads maps each item to the first item of its row.
	heads func() map[string]string
}

// NewList returns the list "file/name". Using one that does not exist is a programming error, and
// panics.
func NewList(name string) *List {
	l := &List{name: name}
	l.heads = sync.OnceValue(func() map[string]string {
		heads := map[string]string{}
		for row := range l.Rows() {
			for _, item := range row {
				if heads[item] == "" {
					heads[item] = row[0]
				}
			}
		}
		return heads
	})
	return l
}

// Has reports whether the list holds the item, exactly as it is spelled.
func (l *List) Has(item string) bool { return l.heads()[item] != "" }

// Head returns the first item of the first row that holds the item, or "".
func (l *List) Head(item string) string { return l.heads()[item] }

// Rows yields the items of each line.
func (l *List) Rows() iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		for line := range strings.Lines(l.text()) {
			row := strings.Fields(line)
			if len(row) == 0 || line[0] == '#' {
				continue
			}
			for i, item := range row {
				row[i] = strings.ReplaceAll(item, "_", " ")
			}
			if !yield(row) {
				return
			}
		}
	}
}

// All returns the items in order.
func (l *List) All() []string { return slices.Concat(slices.Collect(l.Rows())...) }

func (l *List) text() string {
	file, name, _ := strings.Cut(l.name, "/")
	data, _ := files.ReadFile("words/" + file + ".txt")
	_, text, found := strings.Cut(string(data), "\n["+name+"]\n")
	if !found {
		panic("english: there is no word list " + l.name)
	}
	text, _, _ = strings.Cut(text, "\n[")
	return text
}
