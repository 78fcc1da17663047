package markov

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/phraseloom/phraseloom/internal/textio"
)

// Options are the settings of [Learn].
type Options struct {
	// Order is the length of the n-grams: 2 for bigrams (one word of context), 3 for trigrams, up
	// to 16. Zero means 2.
	Order int

	// Progress, if set, is told how many bytes have been read. The total is 0, for unknown.
	Progress func(done, total int)
}

// maxWord is the limit of a word's length in bytes, and how much text is split at a time.
const maxWord = 32 << 10

// Learn builds a chain of words from text that has one sequence on each line, as KenLM and
// markovify's NewlineText read it. Words are separated by white space, and keep their case
// and punctuation. For prose whose lines are wrapped, split the sentences first.
//
// Learn streams the text, and gives the same chain as a [Builder] fed with the same words. If there
// are no words, the error is [ErrEmpty].
func Learn(ctx context.Context, r io.Reader, options Options) (*Chain[string], error) {
	if _, err := checkOrder(options.Order); err != nil {
		return nil, err
	}
	chunks := bufio.NewScanner(textio.NewReader(textio.WithContext(ctx, r)))
	chunks.Buffer(make([]byte, maxWord), maxWord)
	chunks.Split(scanWholeWords)
	b, line, done := NewBuilder[string](options.Order), 1, 0
	for chunks.Scan() {
		chunk, start := chunks.Bytes(), 0
		for i, c := range chunk {
			if c > ' ' {
				continue
			}
			pushWord(b, chunk[start:i])
			start = i + 1
			if c == '\n' {
				if err := b.endSequence(ctx, 1); err != nil {
					return nil, err
				}
				line++
			} else if !isSpace(rune(c)) {
				return nil, textio.AtLine(line, fmt.Errorf("control character %q: this is not text", c))
			}
		}
		pushWord(b, chunk[start:])
		if done += len(chunk); options.Progress != nil {
			options.Progress(done, 0)
		}
	}
	switch err := chunks.Err(); {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case errors.Is(err, bufio.ErrTooLong):
		return nil, textio.AtLine(line, fmt.Errorf("a word is longer than the limit of %d KiB", maxWord>>10))
	case err != nil:
		return nil, textio.AtLine(line, err)
	}
	if err := b.endSequence(ctx, 1); err != nil {
		return nil, err
	}
	return b.build(ctx)
}

// scanWholeWords is a [bufio.SplitFunc] that takes all the text up to the last word that has ended.
func scanWholeWords(data []byte, atEOF bool) (int, []byte, error) {
	if !atEOF {
		data = data[:bytes.LastIndexFunc(data, isSpace)+1]
	}
	if len(data) == 0 {
		return 0, nil, nil
	}
	return len(data), data, nil
}

// pushWord adds a word, unless it is empty, to the open sequence. It copies only a new word.
func pushWord(b *Builder[string], word []byte) {
	if len(word) == 0 {
		return
	}
	if id, ok := b.vocabulary.index[string(word)]; ok {
		b.open = append(b.open, node(id))
		return
	}
	for part := range strings.FieldsSeq(string(word)) { // it may hold white space beyond ASCII
		b.open = append(b.open, node(b.vocabulary.intern(part)))
	}
}
