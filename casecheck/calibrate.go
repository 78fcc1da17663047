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
const falseAlarms = 0.04

// priorPrecision is how firmly fitted weights are held to the general-purpose ones.
const priorPrecision = 4

// A lesson is one triple to learn weights from.
type lesson struct {
	item
	label Label
	own   int // the index of the label that came from its sentence
}

// Calibrate returns a checker whose weights are fitted to the sentences, and which holds their
// labels as evidence about similar triples. Given a hundred correct sentences or more, sources
// included, it also sets the threshold so that 4% of them are flagged when checked alone. What
// was learned from the corpus is shared with c, not retrained.
func (c *Checker) Calibrate(ctx context.Context, sentences []LabelledSentence) (*Checker, error) {
	if len(sentences) == 0 {
		return nil, errors.New("no labelled sentences to calibrate with")
	}
	m := *c.Model
	course := course{labels: slices.Clone(m.labels.all)}
	for i, s := range sentences {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if err := course.add(c, s); err != nil {
			return nil, fmt.Errorf("sentence %d: %w", i+1, err)
		}
	}
	for mode, lessons := range course.lessons {
		m.weights[mode].fitCorpus(&m, lessons)
	}
	m.labels = m.remember(course.labels)
	for mode, lessons := range course.lessons {
		m.weights[mode].fitLabels(&m, lessons)
	}
	m.fitThreshold(course.correct)
	return &Checker{&m, c.Extractor}, nil
}

// A course is all that labelled sentences teach.
type course struct {
	lessons [numModes][]lesson
	labels  []remembered
	correct [][]Clause
}

func (co *course) add(c *Checker, s LabelledSentence) error {
	clauses, err := c.Extractor.Extract(s.Sentence)
	if err != nil {
		return err
	}
	alone := c.whole(clauses).items
	changed, unedited := alone, []item(nil)
	if s.Source != "" {
		before, after, err := c.extractPair(s.Source, s.Sentence)
		if err != nil {
			return err
		}
		changed, unedited = c.compare(before, after, editedSpan(s.Source, s.Sentence)).items, c.whole(before).items
		co.correct = append(co.correct, before)
	} else if !s.Label.Wrong {
		co.correct = append(co.correct, clauses)
	}
	own := unknown
	for _, it := range named(changed, s.Label.Triple) {
		label := remembered{Label: s.Label}
		if label.Triple = it.query.Triple; it.source != nil {
			label.source = it.source.Triple
		}
		own, co.labels = len(co.labels), append(co.labels, label)
	}
	teach := func(mode mode, items []item, l Label) {
		if l.Wrong { // the other triples of a wrong sentence may be either
			items = named(items, l.Triple)
		}
		for _, it := range items {
			if it.query.verb != unknown && modeOf(it.source) == mode {
				co.lessons[mode] = append(co.lessons[mode], lesson{it, l, own})
			}
		}
	}
	teach(withoutSource, alone, s.Label)
	teach(withoutSource, unedited, Label{})
	teach(withSource, changed, s.Label)
	return nil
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

func (w *weights) fitCorpus(m *Model, lessons []lesson) {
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
	prior := priorWeights
	w.wrongCase = features(fitLogistic(cases, prior.wrongCase[:], priorPrecision))
	w.wrongNoun = features(fitLogistic(nouns, prior.wrongNoun[:], priorPrecision))
}

// fitLabels learns how far to trust similar labels, hiding from each lesson its own.
func (w *weights) fitLabels(m *Model, lessons []lesson) {
	rows := make([]observation, len(lessons))
	for i, l := range lessons {
		score := m.corpusScore(&l.query, l.source).either()
		e := m.effects(&l.query, l.source, score, l.own)
		rows[i] = observation{e[:], logit(score), l.label.Wrong}
	}
	w.labels = effects(fitLogistic(rows, priorWeights.labels[:], priorPrecision))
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

// Uncalibrated returns the model as [Builder.Build] made it: without labels, and with the
// general-purpose weights and threshold. Cross-validation of an embedded model starts from this.
func (m *Model) Uncalibrated() *Model {
	out := *m
	out.weights, out.threshold, out.labels = [numModes]weights{priorWeights, priorWeights}, defaultThreshold, m.remember(nil)
	return &out
}
