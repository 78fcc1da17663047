package reviews

import (
	"context"
	"fmt"
	"io"

	"github.com/phraseloom/phraseloom/spec/reviews/internal/frame"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/harvest"
)

// LearnOptions adjust [Learn]. The zero value is the default.
type LearnOptions struct {
	Layout Layout
	// Field names the column or key that holds the reviews, in any letter case; by default "text" or
	// "review". For a table with no header it is the number of the column, from 1.
	Field    string
	Progress func(done, total int) // called with the number of reviews parsed, never concurrently
}

// minScenes is how many scenes a corpus needs to do without the default model's. With fewer, most
// reviews would open with the same words.
const minScenes = 12

// Learn learns a model from raw English reviews in any [Layout], parsing them on all cores. Whatever
// construction the corpus lacks comes from the default model, so a few dozen reviews are enough,
// and a thousand give the domain its own voice. A corpus that states no opinion is an error.
func Learn(ctx context.Context, corpus io.Reader, options LearnOptions) (*Model, error) {
	reviews, err := readCorpus(ctx, corpus, options)
	if err != nil {
		return nil, err
	}
	base := Default().tables
	h := harvest.New(base, reviews)
	if err := h.Read(ctx, reviews, options.Progress); err != nil {
		return nil, err
	}
	if h.Opinions() == 0 {
		return nil, fmt.Errorf(`nothing to learn from: none of the %d reviews has an English opinion such as "the room was small"`, len(reviews))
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
