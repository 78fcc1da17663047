// Package english is the one home of the module's facts about English: its lists of words and tags,
// and what counts as a word.
//
// Each file in the folder words holds lists. A list opens with a line "[name]", and its items are
// separated by white space. An underscore in an item stands for a space, and a line that starts
// with "#" is a comment. In some lists each line is a row, whose items belong together. A line
// "+file/name" stands for all the rows of another list.
//
// The lists in words/built are large, and are linked only into programs that use them. The command
// internal/build writes them from public data and from the lists in words/source.
package english

import (
	"embed"
	"iter"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"
)

//go:embed words/*.txt
var files embed.FS

// texts holds each file that has been read, by name.
var texts sync.Map

// A List is one list of a file. It is read on first use, so a package may declare many.
type List struct {
	name string
	file *string // nil for a file in words

	once sync.Once
	// lengths has, for each first byte, a bit for the length of each item that starts so. It spares
	// most words the map.
	lengths [32]uint32
	rows    [][]string
	rowOf   map[string]int32 // the first row that holds each item
}

// NewList returns the list "file/name". Using one that does not exist is a programming error, and
// panics.
func NewList(name string) *List { return &List{name: name} }

// ListIn returns the list of that name in the text of a file, for the commands that build lists.
func ListIn(text, name string) *List { return &List{name: name, file: &text} }

// Has reports whether the list holds the item, exactly as it is spelled.
func (l *List) Has(item string) bool { return l.Row(item) != nil }

// Row returns the first row that holds the item, or nil. The caller must not change it.
func (l *List) Row(item string) []string {
	l.once.Do(l.index)
	if item == "" || l.lengths[item[0]%32]&(1<<(len(item)%32)) == 0 {
		return nil
	}
	if i, ok := l.rowOf[item]; ok {
		return l.rows[i]
	}
	return nil
}

// Head returns the first item of the item's [List.Row], or "".
func (l *List) Head(item string) string {
	if row := l.Row(item); row != nil {
		return row[0]
	}
	return ""
}

// HasFolded is like [List.Has] for a word in any letter case.
func (l *List) HasFolded(word string) bool { return l.HeadFolded(word) != "" }

// HeadFolded is like [List.Head] for a word in any letter case.
func (l *List) HeadFolded(word string) string {
	for _, c := range []byte(word) {
		if c-'A' < 26 || c >= utf8.RuneSelf {
			return l.Head(Fold(word))
		}
	}
	return l.Head(word)
}

// Ending returns the longest item that word ends in, or "".
func (l *List) Ending(word string) string {
	for at := max(len(word)-maxEnding, 0); at < len(word); at++ {
		if l.Has(word[at:]) {
			return word[at:]
		}
	}
	return ""
}

// maxEnding is the length in bytes that no ending exceeds.
const maxEnding = 12

func (l *List) index() {
	const bytesPerItem = 8
	l.rows, l.rowOf = slices.Collect(l.Rows()), make(map[string]int32, len(l.text())/bytesPerItem)
	for i, row := range slices.Backward(l.rows) {
		for _, item := range row {
			l.rowOf[item] = int32(i)
			l.lengths[item[0]%32] |= 1 << (len(item) % 32)
		}
	}
}

// Rows yields the items of each line.
func (l *List) Rows() iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		for line := range strings.Lines(l.text()) {
			row := strings.Fields(line)
			if len(row) == 0 || line[0] == '#' {
				continue
			}
			if other, ok := strings.CutPrefix(row[0], "+"); ok && strings.Contains(other, "/") {
				for row := range NewList(other).Rows() {
					if !yield(row) {
						return
					}
				}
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
	text, name := l.source()
	_, text, found := strings.Cut(text, "\n["+name+"]\n")
	if !found {
		panic("english: there is no word list " + l.name)
	}
	text, _, _ = strings.Cut(text, "\n[")
	return text
}

// source returns the text of the list's file, and the list's name there.
func (l *List) source() (text, name string) {
	if l.file != nil {
		return *l.file, l.name
	}
	file, name, _ := strings.Cut(l.name, "/")
	read, ok := texts.Load(file)
	if !ok {
		data, _ := files.ReadFile("words/" + file + ".txt") // a missing file has no lists
		read, _ = texts.LoadOrStore(file, string(data))
	}
	return read.(string), name
}

// FormatList returns the text of a list that holds the items, in order and without repeats.
func FormatList(name, comment string, items []string) string {
	const width = 100
	var text strings.Builder
	text.WriteString("\n[" + name + "]\n# " + comment)
	column := width
	for _, item := range slices.Compact(slices.Sorted(slices.Values(items))) {
		separator := " "
		if column += len(item) + 1; column > width {
			separator, column = "\n", len(item)
		}
		text.WriteString(separator + strings.ReplaceAll(item, " ", "_"))
	}
	return text.String() + "\n"
}
