package casecheck

import (
	"context"
	"errors"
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

// falseAlarms is the share of correct sentences that a calibrated threshold flags. It leaves room
// for new text to stay under one in twenty.
const falseAlarms = 0.035

// A lesson is one triple to learn weights from.
type lesson struct {
	item
	label Label
	own   int // the index of the label that came from its sentence
}

// Calibrate returns a checker whose weights are fitted to the sentences, and which holds their
// labels as evidence about similar triples. Given a hundred correct sentences or more, sources
// included, it also sets the threshold so that 3.5% of them are flagged when checked alone. What
// was learned from the corpus is shared with c, not retrained.
func (c *Checker) Calibrate(ctx context.Context, sentences []LabelledSentence) (*Checker, error) {
	if len(sentences) == 0 {
		return nil, errors.New("no labelled sentences to calibrate with")
	}
	m := *c.Model
	labels := slices.Clone(m.labels.all)
	var lessons [numModes][]lesson
	var correct [][]Clause
	for i, s := range sentences {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		clauses, err := c.Extractor.Extract(s.Sentence)
		if err != nil {
			return nil, fmt.Errorf("sentence %d: %w", i+1, err)
		}
		own := len(labels)
		label := remembered{Label: s.Label}
		teach := func(items []item, l Label, mode mode) {
			if l.Wrong {
				items = named(items, l.Triple)
			}
			for _, it := range items {
				if it.query.verb != unknown && modeOf(it.source) == mode {
					lessons[mode] = append(lessons[mode], lesson{it, l, own})
				}
			}
		}
		items := m.whole(clauses, nil).items
		teach(items, s.Label, withoutSource)
		if s.Source != "" {
			source, err := c.Extractor.Extract(s.Source)
			if err != nil {
				return nil, fmt.Errorf("source of sentence %d: %w", i+1, err)
			}
			teach(m.whole(source, nil).items, Label{}, withoutSource)
			items = m.compare(source, clauses, editedSpan(s.Source, s.Sentence)).items
			teach(items, s.Label, withSource)
			correct = append(correct, source)
		} else if !s.Label.Wrong {
			correct = append(correct, clauses)
		}
		for _, it := range named(items, s.Label.Triple) {
			if label.Triple = it.query.Triple; it.source != nil {
				label.source = it.source.Triple
			}
			labels = append(labels, label)
		}
		if len(labels) == own { // keep the indices of later labels out of this sentence's lessons
			for _, ls := range lessons {
				for k := len(ls) - 1; k >= 0 && ls[k].own == own; k-- {
					ls[k].own = unknown
				}
			}
		}
	}
	for mode := range numModes {
		m.fitCorpusWeights(mode, lessons[mode])
	}
	m.labels = m.remember(nil)
	m.fitThreshold(correct)
	m.labels = m.remember(labels)
	for mode := range numModes {
		m.fitLabelWeights(mode, lessons[mode])
	}
	return &Checker{&m, c.Extractor}, nil
}

// named returns the item that agrees best with t, if any agrees in two parts.
func named(items []item, t Triple) []item {
	for _, parts := range []int{3, 2} {
		if i := slices.IndexFunc(items, func(it item) bool { return agreement(it.written(), t) == parts }); i >= 0 {
			return items[i : i+1]
		}
	}
	return nil
}

func (m *Model) fitCorpusWeights(mode mode, lessons []lesson) {
	var cases, nouns []observation
	for _, l := range lessons {
		f := m.features(&l.query, l.source)
		wrongCase := l.label.Wrong && l.label.Kind != WrongNoun
		if l.label.Wrong && l.label.Kind == "" {
			p := m.corpusScore(&l.query, l.source)
			wrongCase = p.wrongCase > p.wrongNoun
		}
		cases = append(cases, observation{features: f[:], positive: wrongCase})
		if !wrongCase {
			nouns = append(nouns, observation{features: f[:], positive: l.label.Wrong})
		}
	}
	prior, w := priorWeights()[mode], &m.weights[mode]
	w.wrongCase = features(fitLogistic(cases, prior.wrongCase[:], tune("L2", 8)))
	w.wrongNoun = features(fitLogistic(nouns, prior.wrongNoun[:], tune("L2", 8)))
}

// fitLabelWeights learns how far to trust similar labels, hiding from each lesson its own.
func (m *Model) fitLabelWeights(mode mode, lessons []lesson) {
	rows := make([]observation, len(lessons))
	for i, l := range lessons {
		e := m.effects(&l.query, l.source, l.own)
		rows[i] = observation{e[:], logit(m.corpusScore(&l.query, l.source).either()), l.label.Wrong}
	}
	prior := priorWeights()[mode].labels
	m.weights[mode].labels = effects(fitLogistic(rows, prior[:], tune("L2E", 8)))
}

func (m *Model) fitThreshold(correct [][]Clause) {
	if len(correct) < 100 {
		return
	}
	worst := make([]float64, len(correct))
	for i, clauses := range correct {
		for _, f := range m.Judge(clauses).Findings {
			if f.Backoff != UnknownVerb {
				worst[i] = max(worst[i], f.ErrorScore)
			}
		}
	}
	slices.Sort(worst)
	m.threshold = max(0.05, math.Nextafter(worst[int(float64(len(worst))*(1-falseAlarms))], 1))
}
