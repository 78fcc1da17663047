package reviews

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/spec"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/frame"
	"github.com/phraseloom/phraseloom/spec/reviews/internal/lexicon"
)

// draftAdjectives is how many adjectives a drafted feature keeps; the rest are a long thin tail.
const draftAdjectives = 8

// Draft returns a spec that describes the corpus the model was learned from: its most often judged
// nouns, at most the given number, each with its commonest adjectives and their shares. Only plainly
// stated opinions are counted, so the features' shares are lower bounds. An adjective whose
// polarity depends on its noun, such as "small", is given none. The default model has no corpus.
func (m *Model) Draft(features int) (*spec.Spec, error) {
	if features < 1 {
		return nil, fmt.Errorf("a draft needs at least one feature, not %d", features)
	}
	reviews := m.tables.Weight(frame.Mention, frame.Free, frame.AllReviews)
	if reviews == 0 {
		return nil, errors.New("only a model learned from a corpus can draft a spec")
	}
	s := &spec.Spec{Reviews: int(min(reviews, math.MaxInt32))}
	for _, noun := range m.tables.Entries(frame.Mention, frame.Free) {
		if len(s.Features) == features {
			break
		}
		if noun.Frame != frame.AllReviews && !lexicon.Vague.Has(noun.Frame) {
			s.Features = append(s.Features, spec.Feature{
				Name:        m.usualNumber(noun.Frame),
				Probability: max(0.001, math.Round(1000*noun.Weight/reviews)/1000),
				Adjectives:  m.draftAdjectives(noun.Frame),
			})
		}
	}
	if err := s.Validate(); err != nil {
		return nil, fmt.Errorf("the corpus has too few opinions to draft a spec: %w", err)
	}
	return s, nil
}

// usualNumber returns a noun in the plural if the corpus judges it in the plural alone.
func (m *Model) usualNumber(lemma string) string {
	if one, many := numberWeights(m.tables, lemma); many > 4*one {
		return pluralOf(lemma)
	}
	return lemma
}

func (m *Model) draftAdjectives(noun string) []spec.Adjective {
	var adjectives []spec.Adjective
	for _, e := range m.tables.Entries(frame.Opinion, noun) {
		word, negated := strings.CutPrefix(e.Frame, "not ")
		at := slices.IndexFunc(adjectives, func(a spec.Adjective) bool { return a.Word == word })
		if at < 0 {
			at, adjectives = len(adjectives), append(adjectives, spec.Adjective{Word: word, Polarity: spec.Polarity(lexicon.Polarity(word))})
		}
		adjectives[at].Probability += e.Weight
		if negated {
			adjectives[at].Negated += e.Weight
		}
	}
	slices.SortStableFunc(adjectives, func(a, b spec.Adjective) int { return cmp.Compare(b.Probability, a.Probability) })
	adjectives = adjectives[:min(len(adjectives), draftAdjectives)]
	total := 0.0
	for _, a := range adjectives {
		total += a.Probability
	}
	// Rounding the running total keeps the rounded shares summing to 1.
	sum, thousandths := 0.0, 0.0
	for i := range adjectives {
		a := &adjectives[i]
		sum += a.Probability
		next := math.Round(1000 * sum / total)
		a.Negated = math.Round(1000*a.Negated/a.Probability) / 1000
		a.Probability, thousandths = (next-thousandths)/1000, next
	}
	return adjectives
}
