package reviews

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/phraseloom/phraseloom/internal/textio"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/frame"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/harvest"
)

// LearnOptions adjust [Learn]. The zero value is the default.
type LearnOptions struct {
	Progress func(done, total int) // called with the number of reviews parsed, never concurrently
}

// minScenes is how many scenes a corpus needs to do without the default model's. With fewer, most
// reviews would open with the same words.
const minScenes = 12

// Learn learns a model from raw English reviews, one a line, parsing them on all cores. Whatever
// construction the corpus lacks comes from the default model, so a few dozen reviews are enough,
// and a thousand give the domain its own voice. A corpus that states no opinion is an error.
func Learn(ctx context.Context, corpus io.Reader, options LearnOptions) (*Model, error) {
	reviews, err := readCorpus(corpus)
	if err != nil {
		return nil, err
	}
	base := Default().tables
	h := harvest.New(base, reviews)
	if err := h.Read(ctx, reviews, options.Progress); err != nil {
		return nil, err
	}
	if h.Opinions() == 0 {
		return nil, fmt.Errorf(`nothing to learn from: none of the %d lines has an English opinion such as "the room was small"`, len(reviews))
	}
	tables := h.Tables()
	fewScenes := countScenes(tables) < minScenes
	own := map[frame.Key]bool{}
	for key := range tables {
		own[key] = true
	}
	tables.Merge(base, func(key frame.Key, _ frame.Entry) bool {
		switch key.Kind {
		case frame.Story, frame.Teller, frame.Voice:
			return fewScenes
		case frame.Setting:
			return fewScenes || harvest.IsShared(key.Binding)
		case frame.Form, frame.Article, frame.Agreement: // the corpus knows best how its own nouns are used
			return !own[key]
		}
		return true
	})
	return &Model{tables}, nil
}

// countScenes counts the sightings of scenes in the past tense that can be told in full.
func countScenes(tables frame.Tables) (count float64) {
	c := compiler{tables: tables, hasName: true}
	for _, p := range c.scenes(anyone).patterns {
		if p.needs&present == 0 {
			count += p.sightings
		}
	}
	return count
}

func readCorpus(corpus io.Reader) ([]string, error) {
	var reviews []string
	for line, err := range textio.Lines(corpus) {
		if err != nil {
			return nil, err
		}
		if strings.ContainsRune(line.Text, 0) {
			return nil, fmt.Errorf("line %d: a NUL byte: this is binary data, not text", line.Number)
		}
		if strings.TrimSpace(line.Text) != "" {
			reviews = append(reviews, line.Text)
		}
	}
	if len(reviews) == 0 {
		return nil, errors.New("the corpus is empty: it needs one raw review a line")
	}
	return reviews, nil
}
