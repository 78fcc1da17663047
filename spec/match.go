package spec

import "slices"

// A claim is the part of an opinion that is scored, with its words folded.
type claim struct {
	feature, adjective string
	negated            bool
}

func (c claim) String() string {
	return Opinion{Feature: c.feature, Adjective: c.adjective, Negated: c.negated}.String()
}

// A label is a gold opinion with its words folded, as the spec and as the text have them.
type label struct {
	*Opinion
	claim, said claim
	matched     bool
}

func (l *label) hasFeature(c claim) bool {
	return c.feature == l.claim.feature || c.feature == l.said.feature
}

func (l *label) hasAdjective(c claim) bool {
	return c.adjective == l.claim.adjective || c.adjective == l.said.adjective
}

// A verdict is what became of a label, an extracted opinion, or the two together.
type verdict struct {
	cause     Cause  // empty if correct
	label     *label // if Spurious, the nearest label, or nil
	extracted claim  // in the spec's words where the review has them; unset if Missed
}

// likenesses are the ways in which an extracted opinion can stand for a label, the best first.
var likenesses = []struct {
	cause Cause
	holds func(*label, claim) bool
}{
	{"", func(l *label, c claim) bool { return c == l.claim }},
	{"", func(l *label, c claim) bool { return l.hasFeature(c) && l.hasAdjective(c) && c.negated == l.Negated }},
	{WrongNegation, func(l *label, c claim) bool { return l.hasFeature(c) && l.hasAdjective(c) }},
	{WrongAdjective, (*label).hasFeature},
	{WrongFeature, (*label).hasAdjective},
}

// A matcher pairs the opinions of one review at a time, and reuses its slices.
type matcher struct {
	labels   []label
	left     []claim
	verdicts []verdict
}

// match pairs labels and extracted opinions one to one. The result is valid until the next call.
func (m *matcher) match(gold, extracted []Opinion) []verdict {
	m.labels, m.left, m.verdicts = m.labels[:0], m.left[:0], m.verdicts[:0]
	for i := range gold {
		o := &gold[i]
		l := label{Opinion: o, claim: claim{fold(o.Feature), fold(o.Adjective), o.Negated}}
		if l.said = l.claim; o.FeatureText != "" {
			l.said.feature = fold(o.FeatureText)
		}
		if o.AdjectiveText != "" {
			l.said.adjective = fold(o.AdjectiveText)
		}
		m.labels = append(m.labels, l)
	}
	for _, o := range extracted {
		m.left = append(m.left, claim{fold(o.Feature), fold(o.Adjective), o.Negated})
	}
	for _, likeness := range likenesses {
		m.left = slices.DeleteFunc(m.left, func(c claim) bool {
			for i := range m.labels {
				if l := &m.labels[i]; !l.matched && likeness.holds(l, c) {
					l.matched = true
					m.verdicts = append(m.verdicts, verdict{likeness.cause, l, m.inSpecWords(c, l)})
					return true
				}
			}
			return false
		})
	}
	for i := range m.labels {
		if l := &m.labels[i]; !l.matched {
			m.verdicts = append(m.verdicts, verdict{cause: Missed, label: l})
		}
	}
	for _, c := range m.left {
		nearest := m.find(c, nil, (*label).hasAdjective)
		if nearest == nil {
			nearest = m.find(c, nil, (*label).hasFeature)
		}
		m.verdicts = append(m.verdicts, verdict{Spurious, nearest, m.inSpecWords(c, nearest)})
	}
	return m.verdicts
}

// inSpecWords replaces the words of the text ("bedrooms") with those of the spec ("room").
func (m *matcher) inSpecWords(c claim, nearest *label) claim {
	if l := m.find(c, nearest, (*label).hasFeature); l != nil {
		c.feature = l.claim.feature
	}
	if l := m.find(c, nearest, (*label).hasAdjective); l != nil {
		c.adjective = l.claim.adjective
	}
	return c
}

// find returns a label that has a word of c, or nil. It tries preferred first.
func (m *matcher) find(c claim, preferred *label, has func(*label, claim) bool) *label {
	if preferred != nil && has(preferred, c) {
		return preferred
	}
	for i := range m.labels {
		if has(&m.labels[i], c) {
			return &m.labels[i]
		}
	}
	return nil
}
