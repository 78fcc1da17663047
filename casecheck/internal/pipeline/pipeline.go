// Package pipeline holds what the English and Japanese packages do alike.
package pipeline

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/phraseloom/phraseloom/casecheck"
	"github.com/phraseloom/phraseloom/internal/textio"
)

// MaxText is the most text, in bytes, that is checked at once. That is many pages; comparing two
// texts takes time that grows with the square of their length.
const MaxText = 64 << 10

// Validate refuses text that an analyser would misread or take too long over.
func Validate(text string) error {
	if len(text) > MaxText {
		return fmt.Errorf("the text has %d bytes; the limit is %d, so split it into sentences", len(text), MaxText)
	}
	if !utf8.ValidString(text) {
		return errors.New("the text is not UTF-8")
	}
	if i := strings.IndexByte(text, 0); i >= 0 {
		return fmt.Errorf("byte %d is NUL: this is binary data or UTF-16, not UTF-8 text", i)
	}
	return nil
}

// Embedded returns a function that loads an embedded file once. The file is checked by tests, so a
// failure means a broken build.
func Embedded[T any](data []byte, load func(io.Reader) (T, error)) func() T {
	return sync.OnceValue(func() T {
		v, err := load(bytes.NewReader(data))
		if err != nil {
			panic("casecheck: embedded model: " + err.Error())
		}
		return v
	})
}

// Learn builds a checker from the lines of r, which count adds to a builder.
func Learn(ctx context.Context, x casecheck.Extractor, r io.Reader, o casecheck.Options,
	count func(b *casecheck.Builder, lines iter.Seq[string]) error,
) (*casecheck.Checker, error) {
	var b casecheck.Builder
	var readErr error
	err := count(&b, func(yield func(string) bool) {
		for line, err := range textio.Lines(textio.WithContext(ctx, r)) {
			if readErr = err; err != nil {
				return
			}
			if err := Validate(line.Text); err != nil {
				readErr = textio.AtLine(line.Number, err)
				return
			}
			if !yield(line.Text) {
				return
			}
		}
	})
	if err := cmp.Or(ctx.Err(), readErr, err); err != nil {
		return nil, err
	}
	m, err := b.Build(ctx, o)
	if err != nil {
		return nil, err
	}
	return &casecheck.Checker{Model: m, Extractor: x}, nil
}
