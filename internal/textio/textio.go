// Package textio turns users' files into UTF-8 text and lines.
package textio

import (
	"bufio"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxLine is the longest line that [Lines] yields, in bytes: room for a long book on one line.
const MaxLine = 16 << 20

// NewReader drops a byte-order mark and decodes UTF-16 that has one. Other bytes pass unchanged.
func NewReader(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}

// Open opens a file, decompressing it if its name ends in ".gz". The path "-" is standard input.
func Open(path string) (io.ReadCloser, error) {
	if path == "-" {
		return io.NopCloser(os.Stdin), nil
	}
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	if !strings.EqualFold(filepath.Ext(path), ".gz") {
		return f, nil
	}
	unzipped, err := gzip.NewReader(f)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, errors.Join(err, f.Close()))
	}
	return struct {
		io.Reader
		io.Closer
	}{unzipped, f}, nil
}

// ReadFile returns the whole text of a file, by way of [Open] and [NewReader].
func ReadFile(path string) (string, error) {
	f, err := Open(path)
	if err != nil {
		return "", err
	}
	defer f.Close()
	var text strings.Builder
	if _, err := io.Copy(&text, NewReader(f)); err != nil {
		return "", fmt.Errorf("%s: %w", path, err)
	}
	return text.String(), nil
}

// A Line is a line of text without its LF or CRLF.
type Line struct {
	Number int // from 1
	Text   string
}

// Lines yields the lines of r, blank ones too, by way of [NewReader]. An error is the last item.
func Lines(r io.Reader) iter.Seq2[Line, error] {
	return func(yield func(Line, error) bool) {
		scanner := bufio.NewScanner(NewReader(r))
		scanner.Buffer(make([]byte, 64<<10), MaxLine)
		number := 1
		for ; scanner.Scan(); number++ {
			if !yield(Line{number, scanner.Text()}, nil) {
				return
			}
		}
		switch err := scanner.Err(); {
		case errors.Is(err, bufio.ErrTooLong):
			yield(Line{}, fmt.Errorf("line %d: longer than the limit of %d MiB", number, MaxLine>>20))
		case err != nil:
			yield(Line{}, fmt.Errorf("line %d: %w", number, err))
		}
	}
}
