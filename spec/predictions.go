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
)

// ScorePredictions is [Score] for an extractor that has already run. Gold is a file that
// [JSONL] or [WritePairs] wrote. Each line of predicted is like
//
//	{"id": 0, "opinions": [{"feature": "room", "adjective": "clean", "negated": true}]}
//
// where "negated" is false if absent and other keys are ignored. The lines may come in any order,
// and are kept in memory only until their review is reached. A review with no line counts in
// [Scores.Unanswered]; a repeated or unknown id is an error.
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
	return fmt.Errorf("gold: line %d: review %d is half of a stress pair, but the other half is not beside it", r.line, r.ID)
}

// uniqueRecords yields the records of a file, which must have some, and no id twice.
func uniqueRecords(ctx context.Context, name string, r io.Reader, parse func(*record, string) error) iter.Seq2[record, error] {
	return func(yield func(record, error) bool) {
		seen := map[int]uint64{} // a bit for each id, in words of 64
		for rec, err := range readRecords(r, parse) {
			word, bit := rec.ID>>6, uint64(1)<<(rec.ID&63)
			if err == nil && seen[word]&bit != 0 {
				err = fmt.Errorf("line %d: id %d appears twice", rec.line, rec.ID)
			}
			if err != nil {
				err = fmt.Errorf("%s: %w", name, err)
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
	return fmt.Errorf("predictions: line %d: no gold review has id %d", first.line, first.ID)
}
