package markov

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"io"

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

// chunkSize is how much text is split at a time, and so the limit of a word's length.
const chunkSize = 32 << 10

// Learn builds a chain of words from text that has one sequence on each line, as KenLM and
// markovify's NewlineText read it. Words are separated by ASCII white space, and keep their case
// and punctuation. For prose whose lines are wrapped, split the sentences first.
//
// Learn streams the text. It is several times as fast as a [Builder] fed with the same words, and
// gives the same chain. If there are no words, the error is [ErrEmpty].
func Learn(ctx context.Context, r io.Reader, options Options) (*Chain[string], error) {
	order, err := checkOrder(options.Order)
	if err != nil {
		return nil, err
	}
	var t tape
	s, done := newSplitter(), 0
	r = textio.NewReader(bufio.NewReaderSize(r, chunkSize))
	for more := true; more; {
		if err := cmp.Or(ctx.Err(), t.compact(ctx, order, s.ids())); err != nil {
			return nil, err
		}
		n, err := s.read(r)
		if more = !errors.Is(err, io.EOF); more && err != nil {
			return nil, textio.AtLine(s.line, err)
		}
		s.flush(&t)
		if done += n; options.Progress != nil {
			options.Progress(done, 0)
		}
	}
	return build(ctx, &t, order, s.states())
}
