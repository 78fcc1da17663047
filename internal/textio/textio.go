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
		return nil, fmt.Errorf("%s: not a whole gzip file: %w", path, errors.Join(err, f.Close()))
	}
	return gzipFile{unzipped, f}, nil
}

type gzipFile struct {
	unzipped io.Reader
	io.Closer
}

func (g gzipFile) Read(p []byte) (int, error) {
	n, err := g.unzipped.Read(p)
	if errors.Is(err, io.ErrUnexpectedEOF) {
		err = fmt.Errorf("the gzip file is truncated: %w", err)
	}
	return n, err
}

// ReadAll returns the whole text of r, by way of [NewReader]. It refuses binary data.
func ReadAll(r io.Reader) (string, error) {
	var text strings.Builder
	if _, err := io.Copy(&text, NewReader(r)); err != nil {
		return "", err
	}
	if before, _, found := strings.Cut(text.String(), "\x00"); found {
		return "", fmt.Errorf("line %d: a NUL byte: this is binary data, or UTF-16 without a byte-order mark", 1+strings.Count(before, "\n"))
	}
	return text.String(), nil
}

// ReadFile returns the whole text of a file, by way of [Open] and [ReadAll].
func ReadFile(path string) (string, error) {
	f, err := Open(path)
	if err != nil {
		return "", err
	}
	defer f.Close()
	text, err := ReadAll(f)
	if err != nil {
		return "", fmt.Errorf("%s: %w", path, err)
	}
	return text, nil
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
		scanner.Split(func(data []byte, atEOF bool) (int, []byte, error) {
			return bufio.ScanLines(data, atEOF && scanner.Err() == nil) // what a failed read cut short is no line
		})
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
