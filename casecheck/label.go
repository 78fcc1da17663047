package casecheck

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/phraseloom/phraseloom/internal/textio"
)

// A Label is a known verdict on a triple.
type Label struct {
	Triple
	Wrong bool
	Kind  Kind   // of a wrong triple: WrongCase, WrongNoun, or empty if that is not known
	Fix   string // the case that mends it, if known
}

// String returns the label's columns, separated by spaces.
func (l Label) String() string { return strings.Join(strings.Fields(l.line(labelColumns)), " ") }

// labelColumns are the columns of a file that has no header.
var labelColumns = []string{"verb", "case", "noun", "label", "fix"}

// noteColumns are columns that plainly hold no verdict.
var noteColumns = []string{"id", "note", "notes", "comment", "count", "rule", "sentence", "source", "paraphrase"}

var labelNames = map[string]Label{
	"ok": {}, "bad": {Wrong: true}, "bad-case": {Wrong: true, Kind: WrongCase}, "bad-noun": {Wrong: true, Kind: WrongNoun},
}

// ReadLabels reads lines of tab-separated verb, case, noun, label and fix. The label is "ok",
// "bad", "bad-case" or "bad-noun"; without one it is "bad", so a plain list of wrong triples
// will do. The fix is optional, and "-" is none. A header line may name the columns in another
// order. It may add others, which are ignored, but if none is named "label", any that might hold
// the verdicts is an error. Blank lines and lines that start with # are skipped.
func ReadLabels(r io.Reader) ([]Label, error) {
	labels, _, err := readLabels(r)
	return labels, err
}

// readLabels also returns the columns that hold at the end of the file.
func readLabels(r io.Reader) (labels []Label, columns []string, err error) {
	columns = labelColumns
	for line, err := range textio.Lines(r) {
		if err != nil {
			return nil, nil, err
		}
		if strings.TrimSpace(line.Text) == "" || strings.HasPrefix(line.Text, "#") {
			continue
		}
		fields := strings.Split(line.Text, "\t")
		for i := range fields {
			fields[i] = unquote(strings.TrimSpace(fields[i]))
		}
		if names, ok := asHeader(fields...); ok {
			for i, name := range names {
				if slices.Contains(labelColumns, name) && slices.Contains(names[:i], name) {
					return nil, nil, line.Errorf("two columns are named %q", name)
				}
			}
			columns = names
			continue
		}
		label, err := parseLabel(columns, fields)
		if err != nil {
			return nil, nil, textio.AtLine(line.Number, err)
		}
		labels = append(labels, label)
	}
	return labels, columns, nil
}

// unquote undoes the quoting that a spreadsheet may add to a field.
func unquote(field string) string {
	if len(field) < 2 || field[0] != '"' || field[len(field)-1] != '"' {
		return field
	}
	return strings.ReplaceAll(field[1:len(field)-1], `""`, `"`)
}

// asHeader returns fields in lower case, and whether they name the three columns of a triple.
func asHeader(fields ...string) (names []string, ok bool) {
	for _, field := range fields {
		names = append(names, strings.ToLower(field))
	}
	return names, slices.Contains(names, "verb") && slices.Contains(names, "case") && slices.Contains(names, "noun")
}

func parseLabel(columns, fields []string) (Label, error) {
	if len(fields) > len(columns) && strings.Join(fields[len(columns):], "") != "" {
		return Label{}, fmt.Errorf("%d columns, but only %d are named: %s", len(fields), len(columns), strings.Join(columns, ", "))
	}
	field := func(name string) string {
		if i := slices.Index(columns, name); i >= 0 && i < len(fields) {
			return fields[i]
		}
		return ""
	}
	for i, column := range columns[:min(len(columns), len(fields))] {
		if fields[i] != "" && !slices.Contains(columns, "label") && !slices.Contains(labelColumns, column) && !slices.Contains(noteColumns, column) {
			return Label{}, fmt.Errorf(`column %d, %q, would be ignored and every triple read as bad; name it "label" if it holds the verdicts, or else "note"`, i+1, column)
		}
	}
	name := strings.ToLower(field("label"))
	if i := slices.Index(columns, "label"); i < 0 || i >= len(fields) { // an empty cell is not yet labelled
		name = "bad"
	}
	l, ok := labelNames[name]
	l.Triple = Triple{field("verb"), field("case"), field("noun")}
	if !ok {
		return l, cmp.Or(l.validate(), fmt.Errorf("unknown label %q: want ok, bad, bad-case or bad-noun", field("label")))
	}
	if fix := field("fix"); fix != "-" {
		l.Fix = fix
	}
	return l, l.validate()
}

func (l Label) validate() error {
	if l.Verb == "" || l.Case == "" || l.Noun == "" {
		return errors.New("want a verb, a case and a noun, separated by tabs")
	}
	for _, word := range []string{l.Verb, l.Case, l.Noun, l.Fix} {
		if !utf8.ValidString(word) {
			return fmt.Errorf("%q is not UTF-8 text", word)
		}
		if strings.ContainsFunc(word, unicode.IsControl) || word != unquote(strings.TrimSpace(word)) {
			return fmt.Errorf("%q holds a control character, or has spaces or quotes around it", word)
		}
	}
	switch _, header := asHeader(l.Verb, l.Case, l.Noun, l.Fix); {
	case header:
		return fmt.Errorf("%v would be read as a header", l.Triple)
	case strings.HasPrefix(l.Verb, "#"):
		return fmt.Errorf("the verb %q would be read as a comment", l.Verb)
	case !l.Wrong && (l.Kind != "" || l.Fix != ""):
		return errors.New("a triple that is ok has no fault and no fix")
	case l.Kind != "" && l.Kind != WrongCase && l.Kind != WrongNoun:
		return fmt.Errorf("a label's kind is case or noun, not %q", l.Kind)
	}
	return nil
}

// line formats l under the given columns.
func (l Label) line(columns []string) string {
	name := "ok"
	if l.Wrong {
		name = strings.TrimSuffix("bad-"+string(l.Kind), "-")
	}
	values := map[string]string{"verb": l.Verb, "case": l.Case, "noun": l.Noun, "label": name, "fix": l.Fix}
	fields := make([]string, len(columns))
	for i, column := range columns {
		fields[i] = cmp.Or(values[column], "-")
	}
	return strings.Join(fields, "\t") + "\n"
}

// AppendLabel adds a line for each label to the labels file at path, creating it if need be, and syncs it to disk,
// so that an interrupted session loses nothing. After an error the file is as it was. With no
// labels it only finds out whether it could add some.
func AppendLabel(path string, labels ...Label) (err error) {
	if strings.EqualFold(filepath.Ext(path), ".gz") {
		return fmt.Errorf("%s: labels cannot be added to a compressed file", path)
	}
	f, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o666)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, f.Close()) }()
	if info, err := f.Stat(); err != nil || !info.Mode().IsRegular() {
		return cmp.Or(err, fmt.Errorf("%s is not a regular file", path))
	}
	old, err := io.ReadAll(f)
	if err != nil {
		return err
	}
	text, err := textToAppend(old, labels)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	if len(labels) == 0 {
		return nil
	}
	if _, err := f.WriteString(text); err != nil { // half a line could read as another label
		return errors.Join(err, os.Truncate(path, int64(len(old))))
	}
	return f.Sync()
}

// textToAppend returns the lines for labels, to suit the file that they are to follow.
func textToAppend(old []byte, labels []Label) (string, error) {
	_, columns, err := readLabels(bytes.NewReader(old))
	if err != nil {
		return "", err
	}
	if !utf8.Valid(old) {
		return "", errors.New("labels cannot be added to UTF-16 text; save the file as UTF-8")
	}
	var text string
	if len(old) > 0 && old[len(old)-1] != '\n' {
		text = "\n"
	}
	if len(old) == 0 || !slices.Contains(columns, "label") || !slices.Contains(columns, "fix") {
		text, columns = text+strings.Join(labelColumns, "\t")+"\n", labelColumns
	}
	var lines strings.Builder
	for i, l := range labels {
		if err := l.validate(); err != nil {
			return "", fmt.Errorf("label %d: %w", i+1, err)
		}
		lines.WriteString(l.line(columns))
	}
	return text + lines.String(), nil
}
