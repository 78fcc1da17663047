package spec

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"maps"
	"slices"

	"github.com/phraseloom/phraseloom/internal/textio"
)

// ScorePredictions is [Score] for an extractor that has already run. Gold is a file that
// [JSONL] or [WritePairs] wrote. Each line of predicted is like
//
//	{"id": 0, "opinions": [{"feature": "room", "adjective": "clean", "negated": true, "polarity": "negative"}]}
//
// where "negated" is false if absent, and "polarity" is optional. Other keys are passed over, but
// one that stands in for those two, such as "negation" or "sentiment", is an error. So is a repeated
// or unknown id, and a "text" that is not the gold's. The lines may come in any order, and are kept
// in memory only until their review is reached. A review with no line counts in [Scores.Unanswered].
func ScorePredictions(ctx context.Context, gold, predicted io.Reader, options ScoreOptions) (*Scores, error) {
	next, stop := iter.Pull2(uniqueRecords(ctx, "predictions", predicted, (*record).parsePrediction))
	defer stop()
	answers := predictions{next: next, early: map[int]record{}}
	s := newScorer(options)
	unanswered := 0
	var original record // the first half of a pair, until the second comes
	var originalRight bool
	for review, err := range uniqueRecords(ctx, "gold", gold, (*record).parseGold) {
		if err != nil {
			return nil, err
		}
		answer, found, err := answers.take(review.ID)
		if err != nil {
			return nil, err
		}
		if !found {
			unanswered++
		}
		if answer.Text != "" && answer.Text != review.Text && fold(answer.Text) != fold(review.Text) {
			return nil, answer.errorf("predictions", "the text of review %d is %.60q, but in the gold it is %.60q; "+
				"were these predictions made from another corpus?", review.ID, answer.Text, review.Text)
		}
		if err := review.checkScorable(review.stress != "", review.target); err != nil {
			return nil, review.errorf("gold", "%w", err)
		}
		right := s.add(&review.Review, answer.Opinions, review.target)
		switch {
		case original.stress == "":
			original, originalRight = review, right
		case review.stress == original.stress && review.ID == original.ID+1 && original.ID%2 == 0:
			s.addPair(review.stress, originalRight, right)
			original = record{}
		default:
			return nil, halfPair(original)
		}
	}
	if original.stress != "" {
		return nil, halfPair(original)
	}
	if err := answers.noneLeft(); err != nil {
		return nil, err
	}
	scores, err := s.scores()
	if err == nil {
		scores.Unanswered = unanswered
	}
	return scores, err
}

func halfPair(r record) error {
	return r.errorf("gold", "review %d is half of a stress pair, but the other half is not beside it", r.ID)
}

// errorf returns an error at the record's line of the named file.
func (r *record) errorf(file, format string, args ...any) error {
	return fmt.Errorf("%s: %w", file, textio.AtLine(r.line, fmt.Errorf(format, args...)))
}

// uniqueRecords yields the records of a file, which must have some, and no id twice.
func uniqueRecords(ctx context.Context, name string, r io.Reader, parse func(*record, textio.Line) error) iter.Seq2[record, error] {
	return func(yield func(record, error) bool) {
		seen := map[int]uint64{} // a bit for each id, in words of 64
		for rec, err := range readRecords(textio.WithContext(ctx, r), parse) {
			word, bit := rec.ID>>6, uint64(1)<<(rec.ID&63)
			if err != nil {
				err = fmt.Errorf("%s: %w", name, err)
			} else if seen[word]&bit != 0 {
				err = rec.errorf(name, "id %d appears twice", rec.ID)
			}
			seen[word] |= bit
			if err = cmp.Or(ctx.Err(), err); !yield(rec, err) || err != nil {
				return
			}
		}
		if len(seen) == 0 {
			yield(record{}, errors.New(name+": the file is empty"))
		}
	}
}

// predictions finds records by id in a stream.
type predictions struct {
	next  func() (record, error, bool)
	early map[int]record // read, but not yet asked for
}

func (p *predictions) take(id int) (record, bool, error) {
	if r, ok := p.early[id]; ok {
		delete(p.early, id)
		return r, true, nil
	}
	for {
		r, err, ok := p.next()
		if !ok || err != nil || r.ID == id {
			return r, ok, err
		}
		p.early[r.ID] = r
	}
}

func (p *predictions) noneLeft() error {
	r, err, ok := p.next()
	if ok && err == nil {
		p.early[r.ID] = r
	}
	if err != nil || len(p.early) == 0 {
		return err
	}
	first := slices.MinFunc(slices.Collect(maps.Values(p.early)), func(a, b record) int { return a.line - b.line })
	return first.errorf("predictions", "no gold review has id %d", first.ID)
}
