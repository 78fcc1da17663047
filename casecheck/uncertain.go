package casecheck

import (
	"context"
	"fmt"
)

// A Pair is a sentence, with the correct sentence that it paraphrases if there is one.
type Pair struct{ Sentence, Source string }

// SelectSentences does selective sampling for [Checker.Calibrate]. It returns the indices of up to n
// sentences of pool that are most worth labelling next, best first: those whose odds are most even,
// and whose new noun, or else verb and case, few labels have. Label a batch, calibrate with all the
// labels so far, and ask the result about the rest of the pool. It takes O(n × len(pool)) time.
//
// [Select] seeks errors instead, which suits [Neg] and [Model.WithLabels] but shows Calibrate too
// few correct examples.
func (c *Checker) SelectSentences(ctx context.Context, pool []Pair, n int) ([]int, error) {
	if err := c.Err(); err != nil {
		return nil, err
	}
	questions := make([]question, len(pool))
	for i, p := range pool {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		before, after, err := c.extractPair(p.Source, p.Sentence)
		if err != nil {
			return nil, fmt.Errorf("sentence %d: %w", i+1, err)
		}
		questions[i] = c.question(c.compare(before, after, editedSpan(p.Source, p.Sentence)).items)
	}
	covered := map[Triple]float64{}
	for _, l := range c.labels.all {
		covered[topic(l.counted, l.source)]++
	}
	var selected []int
	for len(selected) < min(n, len(pool)) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		best, most := 0, -1.0
		for i, q := range questions {
			if worth := q.variance / (1 + covered[q.topic]); !q.asked && worth > most {
				best, most = i, worth
			}
		}
		questions[best].asked = true
		covered[questions[best].topic]++
		selected = append(selected, best)
	}
	return selected, nil
}

// A question is what a label on a sentence would settle.
type question struct {
	topic    Triple
	variance float64 // of the answer; 0 if nothing can be judged, since then nothing is learned
	asked    bool
}

// question asks about the worst of a sentence's items.
func (m *Model) question(items []item) (q question) {
	var worst float64
	for i := range items {
		if f := m.find(&items[i]); f.Backoff != UnknownVerb && f.ErrorScore > worst {
			var source Triple
			if items[i].source != nil {
				source = items[i].source.Triple
			}
			worst, q = f.ErrorScore, question{topic: topic(f.Counted, source), variance: f.ErrorScore * (1 - f.ErrorScore)}
		}
	}
	return q
}

// topic keeps the part of t that a label teaches about: the noun if a paraphrase brought it in, or
// else the verb and case.
func topic(t, source Triple) Triple {
	if source.Noun != "" && source.Noun != t.Noun {
		return Triple{Noun: t.Noun}
	}
	return Triple{Verb: t.Verb, Case: t.Case}
}
