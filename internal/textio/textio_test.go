package textio

import (
	"bytes"
	"compress/gzip"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestLinesAsSaved(t *testing.T) {
	want := []Line{{1, "a"}, {2, ""}, {3, "é"}}
	for _, saved := range []string{"a\n\né", "a\r\ré\r", "\ufeffa\r\n\r\né\r\n", "\xff\xfea\x00\n\x00\n\x00\xe9\x00"} {
		var got []Line
		for line, err := range Lines(strings.NewReader(saved)) {
			if err != nil {
				t.Fatal(err)
			}
			got = append(got, line)
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%q: %s", saved, diff)
		}
	}
}

func TestLongLineIsRefused(t *testing.T) {
	var last error
	for _, err := range Lines(strings.NewReader("a\n" + strings.Repeat("b", MaxLine+1))) {
		last = err
	}
	if last == nil || !strings.Contains(last.Error(), "line 2: longer") {
		t.Errorf("got %v", last)
	}
}

func TestTruncatedGzipYieldsOnlyWholeLines(t *testing.T) {
	const text = "first\nsecond\nthird\n"
	var zipped bytes.Buffer
	w, _ := gzip.NewWriterLevel(&zipped, gzip.NoCompression)
	if _, err := w.Write([]byte(text)); errors.Join(err, w.Close()) != nil {
		t.Fatal("cannot compress")
	}
	path := filepath.Join(t.TempDir(), "cut.gz")
	for size := range zipped.Len() {
		if err := os.WriteFile(path, zipped.Bytes()[:size], 0o600); err != nil {
			t.Fatal(err)
		}
		f, last := Open(path)
		if last == nil {
			for line, err := range Lines(f) {
				if last = err; err == nil && !strings.Contains(text, line.Text+"\n") {
					t.Errorf("%d bytes: got the partial line %q", size, line.Text)
				}
			}
			_ = f.Close()
		}
		if last == nil || !strings.Contains(last.Error(), "gzip file") {
			t.Errorf("%d bytes: got %v", size, last)
		}
	}
}
