// Package textio turns users' files into UTF-8 text and lines. It is the one place that checks
// encodings, NUL bytes and line ends.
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

	"github.com/phraseloom/phraseloom"
)

// MaxLine is the longest line that [Lines] yields, in bytes: room for a long book on one line.
const MaxLine = 16 << 20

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

// ReadAll returns the whole text of r, by way of [NewReader].
func ReadAll(r io.Reader) (string, error) {
	var text strings.Builder
	if _, err := io.Copy(&text, NewReader(r)); err != nil {
		return "", err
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

// A Line is a line of text without its end.
type Line struct {
	Number int // from 1
	Text   string
}

// Errorf returns a [*phraseloom.InputError] for the line.
func (l Line) Errorf(format string, args ...any) error {
	return &phraseloom.InputError{Line: l.Number, Err: fmt.Errorf(format, args...)}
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
		err := scanner.Err()
		if errors.Is(err, bufio.ErrTooLong) {
			err = fmt.Errorf("longer than the limit of %d MiB", MaxLine>>20)
		}
		if err != nil {
			yield(Line{}, AtLine(number, err))
		}
	}
}

// AtLine gives an error its line, unless it has one.
func AtLine(line int, err error) error {
	if _, placed := errors.AsType[*phraseloom.InputError](err); placed {
		return err
	}
	return &phraseloom.InputError{Line: line, Err: err}
}
