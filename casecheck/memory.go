package casecheck

import (
	"cmp"
	"math"
	"slices"
)

// A remembered label is one that a model holds.
type remembered struct {
	Label
	source   Triple // what the triple was paraphrased from, if known
	decisive bool   // it settles its own triple, whatever the sentence
	typed    Triple // of a decisive label, which settles that too: the words as they were given

	counted  Triple // as the model looks it up
	noun     int32
	expected [numModes]float64 // the error score that the corpus alone gives it
}

// A memory holds labels, indexed by their words.
type memory struct {
	all            []remembered
	byVerb, byNoun map[string][]int
	rulings        map[Triple]int // one more than the index of the last decisive label on each triple
}

func (m *Model) remember(labels []remembered) *memory {
	mem := &memory{slices.Clone(labels), map[string][]int{}, map[string][]int{}, map[Triple]int{}}
	for i := range mem.all {
		l := &mem.all[i]
		q, source := m.tripleQuery(l.Triple), m.tripleQuery(l.source)
		l.counted, l.noun, l.expected = q.Triple, q.noun, [numModes]float64{0.25, 0.25}
		if q.verb != unknown {
			p := m.corpusScore(&q, nil).either()
			l.expected = [numModes]float64{p, p}
			if source.verb != unknown {
				l.expected[withSource] = m.corpusScore(&q, &source).either()
			}
		}
		if l.decisive {
			for _, t := range []Triple{l.Triple, l.counted, cmp.Or(l.typed, l.Triple)} {
				mem.rulings[t] = i + 1
			}
		}
		mem.byVerb[q.Verb] = append(mem.byVerb[q.Verb], i)
		mem.byNoun[q.Noun] = append(mem.byNoun[q.Noun], i)
	}
	return mem
}

// WithLabels returns a model that also holds the given labels. Nothing is retrained. A label
// settles its own triple, the later of two winning, and sways the triples that resemble it. Its
// words are in the forms that a [Finding] has.
func (m *Model) WithLabels(labels ...Label) *Model {
	all := slices.Clone(m.labels.all)
	for _, l := range labels {
		all = append(all, remembered{Label: l, decisive: true})
	}
	return m.holding(all)
}

// holding returns a model like m that has the given labels.
func (m *Model) holding(labels []remembered) *Model {
	out := *m
	out.labels = m.remember(labels)
	return &out
}

// Labels returns the labels that the model holds, oldest first.
func (m *Model) Labels() []Label {
	labels := make([]Label, len(m.labels.all))
	for i, l := range m.labels.all {
		labels[i] = l.Label
	}
	return labels
}

// ruling returns the label that settles a triple, as written or as counted, or nil.
func (mem *memory) ruling(written, counted Triple) *Label {
	if i := max(mem.rulings[written], mem.rulings[counted]); i > 0 {
		return &mem.all[i-1].Label
	}
	return nil
}

// The groups of labels that bear on a triple.
const (
	sameSlot    = iota
	similarNoun // in the same slot, weighted by likeness
	sameVerb
	sameNoun // only in a paraphrase: a poor replacement may be a fine word elsewhere
	sameRule // one word was replaced by the same other word
	numEffects
)

// effects says, for each group, how far its labels are worse than the corpus made them out to be:
// one Newton step on the log odds of an error, from a prior at zero.
type effects [numEffects]float64

// sightingsPerLabel is how many of a slot's uses in the corpus weigh as much as a unit of labels'
// information. A few errors with "make" say little about the thousands of things that are made.
const sightingsPerLabel = 500

// effects weighs the labels, but for the one at index skip, against the corpus, which gives q the
// error score own.
func (m *Model) effects(q, source *query, own float64, skip int) (out effects) {
	if len(m.labels.byVerb[q.Verb]) == 0 && source == nil {
		return out
	}
	var surprise, information effects
	if slot := m.counts.slot(q.verb, q.caseID); slot != unknown {
		information[sameSlot] = float64(m.counts.slots.items[slot].count) / sightingsPerLabel
		information[sameVerb] = information[sameSlot]
	}
	add := func(group int, l *remembered, weight float64) {
		p := l.expected[modeOf(source)]
		information[group] += weight * p * (1 - p)
		if l.Wrong && group != sameRule && own < p {
			// An error says little against what the corpus supports better: "dress a hat" is wrong,
			// yet "dress a baby" is not.
			weight *= own / p
		}
		surprise[group] += weight * (indicator(l.Wrong) - p)
	}
	for _, i := range m.labels.byVerb[q.Verb] {
		l := &m.labels.all[i]
		if i == skip {
			continue
		}
		add(sameVerb, l, 1)
		if l.counted.Case != q.Case {
			continue
		}
		add(sameSlot, l, 1)
		if q.noun != unknown && l.noun != unknown {
			add(similarNoun, l, math.Exp(3*(m.vectors.nounSimilarity(q.noun, l.noun)-1)))
		}
		if source != nil && source.Verb != q.Verb && l.source.Verb == source.Verb {
			add(sameRule, l, 1)
		}
	}
	for _, i := range m.labels.byNoun[q.Noun] {
		if l := &m.labels.all[i]; source != nil && i != skip && l.source.Noun != l.counted.Noun && l.Kind != WrongCase {
			add(sameNoun, l, 1)
			if source.Noun != q.Noun && l.source.Noun == source.Noun {
				add(sameRule, l, 1)
			}
		}
	}
	for g := range out {
		out[g] = surprise[g] / (information[g] + 0.5)
	}
	return out
}
