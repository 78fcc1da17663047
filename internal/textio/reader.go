package textio

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/phraseloom/phraseloom"
)

var (
	errNUL      = errors.New("a NUL byte: this is binary data, or UTF-16 without a byte-order mark; save the file as UTF-8 text")
	errNotUTF8  = errors.New("not UTF-8 text; save the file as UTF-8")
	errBadUTF16 = errors.New("the UTF-16 text is cut off or damaged; save the file as UTF-8")
)

// The errors of every call that reads or writes.
var (
	ErrNilReader = errors.New("the reader is nil")
	ErrNilWriter = errors.New("the writer is nil")
)

// read is r.Read for a reader that may be nil.
func read(r io.Reader, p []byte) (int, error) {
	if r == nil {
		return 0, ErrNilReader
	}
	return r.Read(p)
}

// NewReader returns the text of r as valid UTF-8 whose lines end in LF. It decodes UTF-16 that has
// a byte-order mark, drops that mark and a terminal's colour codes, and takes CRLF and a lone CR for
// LF. At a NUL or a byte that is not text it fails with a [*phraseloom.InputError], having yielded all
// that came before.
func NewReader(r io.Reader) io.Reader {
	c := &checker{source: r, line: 1}
	return transform.NewReader(c, transform.Chain(unicode.BOMOverride(transform.Nop), withoutColours{}, c))
}

// A checker is the last stage of NewReader. It is also its source, since a decoder of UTF-16 shows
// damage only as U+FFFD, which in UTF-8 is text like any other.
type checker struct {
	transform.NopResetter
	source           io.Reader
	started, isUTF16 bool
	line             int
	afterCR          bool
}

func (c *checker) Read(p []byte) (int, error) {
	n, err := read(c.source, p)
	if n > 0 && !c.started {
		c.started, c.isUTF16 = true, p[0] == 0xFE || p[0] == 0xFF
	}
	return n, err
}

func (c *checker) Transform(dst, src []byte, atEOF bool) (nDst, nSrc int, err error) {
	if len(src) > len(dst) {
		src, atEOF, err = src[:len(dst)], false, transform.ErrShortDst
	}
	good, fault := c.textPrefix(src)
	if good < len(src) && !atEOF && !utf8.FullRune(src[good:]) {
		if fault = nil; err == nil {
			err = transform.ErrShortSrc
		}
	}
	nDst = c.copyLines(dst, src[:good])
	if c.line += bytes.Count(dst[:nDst], []byte{'\n'}); fault != nil {
		err = &phraseloom.InputError{Line: c.line, Err: fault}
	}
	return nDst, good, err
}

// textPrefix measures the part of src that is text, and says what is wrong with the rest.
func (c *checker) textPrefix(src []byte) (length int, fault error) {
	if i := bytes.IndexByte(src, 0); i >= 0 {
		src, fault = src[:i], errNUL
	}
	if !c.isUTF16 && utf8.Valid(src) {
		return len(src), fault
	}
	for length < len(src) {
		r, size := utf8.DecodeRune(src[length:])
		switch {
		case r == utf8.RuneError && size == 1 && fault == nil:
			return length, errNotUTF8
		case r == utf8.RuneError && size == 1: // with a NUL nearby, "binary" is the better guess
			return length, fault
		case r == utf8.RuneError && c.isUTF16:
			return length, errBadUTF16
		}
		length += size
	}
	return length, fault
}

// copyLines copies src to dst with LF for each line end, and returns the length of the copy.
func (c *checker) copyLines(dst, src []byte) (n int) {
	for len(src) > 0 {
		if c.afterCR && src[0] == '\n' {
			src = src[1:]
		}
		var line []byte
		line, src, c.afterCR = bytes.Cut(src, []byte{'\r'})
		if n += copy(dst[n:], line); c.afterCR {
			dst[n] = '\n'
			n++
		}
	}
	return n
}

// Limit returns a reader that fails once r has yielded more than so many mebibytes.
func Limit(r io.Reader, mebibytes int) io.Reader {
	left := int64(mebibytes) << 20
	return readFunc(func(p []byte) (int, error) {
		n, err := read(r, p)
		if left -= int64(n); left < 0 {
			return 0, fmt.Errorf("the input is larger than the limit of %d MiB", mebibytes)
		}
		return n, err
	})
}

// WithContext returns a reader that fails as soon as ctx is done, even if r is waiting for input.
// That one read of r then runs on in the background, and its bytes are dropped.
func WithContext(ctx context.Context, r io.Reader) io.Reader {
	const chunk = 64 << 10
	var unread []byte
	var readErr error
	buffer := make([]byte, chunk)
	return readFunc(func(p []byte) (int, error) {
		if err := ctx.Err(); err != nil {
			return 0, err
		}
		if len(unread) == 0 && readErr == nil {
			done := make(chan int, 1)
			go func() {
				var n int
				n, readErr = read(r, buffer)
				done <- n
			}()
			select {
			case n := <-done:
				unread = buffer[:n]
			case <-ctx.Done():
				return 0, ctx.Err()
			}
		}
		n := copy(p, unread)
		if unread = unread[n:]; len(unread) > 0 {
			return n, nil
		}
		return n, readErr
	})
}

type readFunc func(p []byte) (int, error)

func (f readFunc) Read(p []byte) (int, error) { return f(p) }
