package casecheck

import (
	"context"
	"fmt"
	"math"
	"slices"
)

// A LabelledSentence is a sentence whose verdict is known. If it is wrong, its Label names the
// triple at fault.
type LabelledSentence struct {
	Sentence string
	Source   string // the correct sentence that it paraphrases, if any
	Label    Label
}

const (
	// falseAlarms is the share of correct sentences that a calibrated threshold flags. It leaves
	// room for new text to stay under one in twenty.
	falseAlarms = 0.04
	// minCorrect is how many correct sentences it takes to find that share: four lie above it.
	minCorrect = 100
	// minThreshold serves where the model doubts hardly any correct sentence.
	minThreshold = 0.05

	// priorPrecision is how firmly fitted weights are held to the general-purpose ones. Each label
	// that earlier weights were fitted to holds the new ones to them by labelPrecision more, about
	// the information that one observation gives a logistic regression.
	priorPrecision = 4
	labelPrecision = 0.25

	// minShare is the least share of the sentences that each verdict must have for their mix to say
	// how common errors are.
	minShare = 0.1
)

// Calibrate returns a checker whose weights are fitted to the sentences, and which holds their
// labels as evidence about similar triples. Given a hundred correct sentences or more, sources
// included, it also sets the threshold so that 4% of them are flagged when checked alone. What
// was learned from the corpus is shared with c, not retrained.
//
// The weights start from those of c, and move as far as the new labels outweigh its earlier ones.
// Sentences that nearly all have one verdict do not change how common errors are taken to be.
// It is an error if a wrong sentence names no triple, if the sentences teach nothing, or if their
// labels seem to be swapped.
func (c *Checker) Calibrate(ctx context.Context, sentences []LabelledSentence) (*Checker, error) {
	if err := c.Err(); err != nil {
		return nil, err
	}
	set := newTrainingSet(c.labels.all)
	for i, s := range sentences {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if err := set.add(c, s); err != nil {
			return nil, fmt.Errorf("sentence %d: %w", i+1, err)
		}
	}
	if err := set.check(c.Model); err != nil {
		return nil, err
	}
	m := *c.Model
	for mode, examples := range set.examples {
		m.weights[mode].fitCorpus(&m, examples, set.prior(mode))
	}
	m.labels = m.remember(set.labels)
	for mode, examples := range set.examples {
		m.weights[mode].fitLabels(&m, examples, set.prior(mode))
	}
	if set.setsThreshold() {
		m.fitThreshold(set.correct)
	}
	return c.with(&m), nil
}

func (w *weights) fitCorpus(m *Model, examples []example, p prior) {
	var cases, nouns []observation
	for _, e := range examples {
		f := m.features(&e.query, e.source)
		wrongCase := e.label.Wrong && e.label.Kind != WrongNoun
		if e.label.Wrong && e.label.Kind == "" {
			score := m.corpusScore(&e.query, e.source)
			wrongCase = score.wrongCase > score.wrongNoun
		}
		cases = append(cases, observation{features: f[:], positive: wrongCase})
		if !wrongCase {
			nouns = append(nouns, observation{features: f[:], positive: e.label.Wrong})
		}
	}
	w.wrongCase = features(p.fit(cases, w.wrongCase[:]))
	w.wrongNoun = features(p.fit(nouns, w.wrongNoun[:]))
}

// fitLabels learns how far to trust similar labels, hiding from each example its own.
func (w *weights) fitLabels(m *Model, examples []example, p prior) {
	rows := make([]observation, len(examples))
	for i, e := range examples {
		score := m.corpusScore(&e.query, e.source).either()
		effects := m.effects(&e.query, e.source, score, e.own)
		rows[i] = observation{effects[:], logit(score), e.label.Wrong}
	}
	w.labels = effects(p.fit(rows, w.labels[:]))
}

func (m *Model) fitThreshold(correct [][]Clause) {
	worst := make([]float64, len(correct))
	for i, clauses := range correct {
		for _, f := range m.Judge(clauses).Findings {
			if f.Backoff != UnknownVerb {
				worst[i] = max(worst[i], f.ErrorScore)
			}
		}
	}
	slices.Sort(worst)
	m.threshold = max(minThreshold, math.Nextafter(worst[int(float64(len(worst))*(1-falseAlarms))], 1))
}

// Uncalibrated returns the model as [Builder.Build] made it: without labels, and with the
// general-purpose weights and threshold. Cross-validation of an embedded model starts from this.
func (m *Model) Uncalibrated() *Model {
	out := *m
	out.weights, out.threshold, out.labels = [numModes]weights{priorWeights, priorWeights}, defaultThreshold, m.remember(nil)
	return &out
}
