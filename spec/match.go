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

// A guess is an extracted opinion.
type guess struct {
	claim
	polarity Polarity
}

// A label is a gold opinion with its words folded, as the spec and as the text have them.
type label struct {
	*Opinion
	claim, said claim
	polarity    Polarity
	matched     bool
}

func (l *label) hasFeature(c claim) bool {
	return c.feature == l.claim.feature || c.feature == l.said.feature
}

func (l *label) hasAdjective(c claim) bool {
	return c.adjective == l.claim.adjective || c.adjective == l.said.adjective
}

func (l *label) hasClaim(c claim) bool {
	return l.hasFeature(c) && l.hasAdjective(c) && c.negated == l.Negated
}

func (l *label) allows(p Polarity) bool { return p == "" || l.polarity == "" || p == l.polarity }

// A verdict is what became of a label, an extracted opinion, or the two together.
type verdict struct {
	cause     Cause  // empty if correct
	label     *label // if Spurious, the nearest label, or nil
	extracted guess  // in the spec's words where the review has them; unset if Missed
}

// likenesses are the ways in which an extracted opinion can stand for a label, the best first.
var likenesses = []struct {
	cause Cause
	holds func(*label, guess) bool
}{
	{"", func(l *label, g guess) bool { return g.claim == l.claim && l.allows(g.polarity) }},
	{"", func(l *label, g guess) bool { return l.hasClaim(g.claim) && l.allows(g.polarity) }},
	{WrongPolarity, func(l *label, g guess) bool { return l.hasClaim(g.claim) }},
	{WrongNegation, func(l *label, g guess) bool { return l.hasFeature(g.claim) && l.hasAdjective(g.claim) }},
	{WrongAdjective, func(l *label, g guess) bool { return l.hasFeature(g.claim) }},
	{WrongFeature, func(l *label, g guess) bool { return l.hasAdjective(g.claim) }},
}

// A matcher pairs the opinions of one review at a time, and reuses its slices.
type matcher struct {
	labels   []label
	left     []guess
	verdicts []verdict
}

// match pairs labels and extracted opinions, whose polarities have been checked, one to one. The
// result is valid until the next call.
func (m *matcher) match(gold, extracted []Opinion) []verdict {
	m.labels, m.left, m.verdicts = m.labels[:0], m.left[:0], m.verdicts[:0]
	for i := range gold {
		o := &gold[i]
		l := label{Opinion: o, claim: claim{fold(o.Feature), fold(o.Adjective), o.Negated}}
		l.polarity, _ = parsePolarity(string(o.Polarity))
		if l.said = l.claim; o.FeatureText != "" {
			l.said.feature = fold(o.FeatureText)
		}
		if o.AdjectiveText != "" {
			l.said.adjective = fold(o.AdjectiveText)
		}
		m.labels = append(m.labels, l)
	}
	for _, o := range extracted {
		polarity, _ := parsePolarity(string(o.Polarity))
		m.left = append(m.left, guess{claim{fold(o.Feature), fold(o.Adjective), o.Negated}, polarity})
	}
	for _, likeness := range likenesses {
		m.left = slices.DeleteFunc(m.left, func(g guess) bool {
			for i := range m.labels {
				if l := &m.labels[i]; !l.matched && likeness.holds(l, g) {
					l.matched = true
					m.verdicts = append(m.verdicts, verdict{likeness.cause, l, m.inSpecWords(g, l)})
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
	for _, g := range m.left {
		nearest := m.find(g.claim, nil, (*label).hasAdjective)
		if nearest == nil {
			nearest = m.find(g.claim, nil, (*label).hasFeature)
		}
		m.verdicts = append(m.verdicts, verdict{Spurious, nearest, m.inSpecWords(g, nearest)})
	}
	return m.verdicts
}

// inSpecWords replaces the words of the text ("bedrooms") with those of the spec ("room").
func (m *matcher) inSpecWords(g guess, nearest *label) guess {
	if l := m.find(g.claim, nearest, (*label).hasFeature); l != nil {
		g.feature = l.claim.feature
	}
	if l := m.find(g.claim, nearest, (*label).hasAdjective); l != nil {
		g.adjective = l.claim.adjective
	}
	return g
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
