package parse

import (
	"context"
	"errors"
	"iter"
	"runtime"
	"sync"
)

// Options adjusts [Parser.ParseAll].
type Options struct {
	// Progress, if set, is told how many sentences are done. The total is 0 until the last call.
	Progress func(done, total int)
}

// groupWords is how many words a goroutine takes at a time: enough to sort into batches of like
// length, and about a tenth of a second's work.
const groupWords = 8 * batchWords

// ParseAll parses sentences on all cores, and yields their results in order, each as
// [Parser.Parse] would give it. If ctx is cancelled, its error is the last item.
//
// It reads a few thousand words a core ahead, on the caller's goroutine. It copies each sentence,
// so the caller may reuse the slice.
func (p *Parser) ParseAll(ctx context.Context, sentences iter.Seq[[]string], options Options) iter.Seq2[Result, error] {
	return func(yield func(Result, error) bool) {
		if sentences == nil {
			yield(Result{}, errors.New("the sentences are nil"))
			return
		}
		ctx, cancel := context.WithCancel(ctx)
		s := stream{parser: p, yield: yield, progress: options.Progress}
		if s.progress == nil {
			s.progress = func(int, int) {}
		}
		defer s.workers.Wait()
		defer cancel()
		s.run(ctx, sentences)
	}
}

type stream struct {
	parser   *Parser
	yield    func(Result, error) bool
	progress func(done, total int)
	workers  sync.WaitGroup
	pending  []chan []Result // oldest first
	done     int
}

func (s *stream) run(ctx context.Context, sentences iter.Seq[[]string]) {
	var group [][]string
	words, cores := 0, runtime.GOMAXPROCS(0)
	for sentence := range sentences {
		if !s.alive(ctx) {
			return
		}
		group = append(group, append([]string(nil), sentence...))
		if words += max(len(sentence), 1); words >= groupWords {
			s.start(ctx, group)
			if group, words = nil, 0; !s.drain(ctx, cores) {
				return
			}
		}
	}
	s.start(ctx, group)
	if s.drain(ctx, 0) {
		s.progress(s.done, s.done)
	}
}

func (s *stream) start(ctx context.Context, group [][]string) {
	results := make(chan []Result, 1)
	s.pending = append(s.pending, results)
	s.workers.Go(func() { results <- s.parser.parseGroup(ctx, group) })
}

// drain yields results until only keep groups are pending, and reports whether to go on.
func (s *stream) drain(ctx context.Context, keep int) bool {
	for ; len(s.pending) > keep; s.pending = s.pending[1:] {
		results := <-s.pending[0]
		if !s.alive(ctx) {
			return false
		}
		for _, result := range results {
			if !s.alive(ctx) || !s.yield(result, nil) {
				return false
			}
		}
		s.done += len(results)
		s.progress(s.done, 0)
	}
	return true
}

// alive yields ctx's error if it has one, and otherwise reports true.
func (s *stream) alive(ctx context.Context) bool {
	err := ctx.Err()
	if err != nil {
		s.yield(Result{}, err)
	}
	return err == nil
}
