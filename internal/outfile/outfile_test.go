package outfile

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

var note = Kind{Name: "note", Mark: "NOTE"}

func text(s string, result error) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, s)
		return errors.Join(err, result)
	}
}

func TestOnlyItsOwnKindIsReplaced(t *testing.T) {
	for _, c := range []struct {
		old     string
		mode    os.FileMode
		result  error
		refusal string
	}{
		{"NOTE old", 0o600, nil, ""},
		{"", 0o600, nil, ""},
		{"a book", 0o600, nil, "is no note"},
		{"NOTE old", 0o400, nil, "read-only"},
		{"NOTE old", 0o600, io.ErrShortWrite, "short write"},
	} {
		dir := t.TempDir()
		path := filepath.Join(dir, "file")
		if err := os.WriteFile(path, []byte(c.old), c.mode); err != nil {
			t.Fatal(err)
		}
		if err := note.Check(path); (err == nil) != (c.refusal == "" || c.result != nil) {
			t.Errorf("%+v: Check gave %v", c, err)
		}
		err, want := note.Write(path, text("NOTE new", c.result)), "NOTE new"
		if c.refusal != "" {
			want = c.old
		}
		if (err == nil) != (c.refusal == "") || err != nil && !strings.Contains(err.Error(), c.refusal) {
			t.Errorf("%+v: Write gave %v", c, err)
		}
		got, _ := os.ReadFile(path)
		if entries, _ := os.ReadDir(dir); string(got) != want || len(entries) != 1 {
			t.Errorf("%+v: left %q and %d files", c, got, len(entries))
		}
	}
}

func TestCheckFindsPathsThatCannotBeWritten(t *testing.T) {
	dir := t.TempDir()
	for _, path := range []string{"", dir, filepath.Join(dir, "missing", "file")} {
		if err := note.Check(path); err == nil || strings.Contains(err.Error(), ".tmp") {
			t.Errorf("%q: got %v", path, err)
		}
	}
}
