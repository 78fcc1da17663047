package casecheck

import (
	"cmp"
	"math"
	"math/bits"
	"slices"
)

// A rival is a case that a noun could have, with its log probability up to a constant.
type rival struct {
	caseID int32
	score  float64
}

// rivals ranks the cases that q's verb is known to take, q's own among them.
func (m *Model) rivals(q, source *query) []rival {
	t, cells := m.counts, m.cells(q)
	out := make([]rival, 0, len(t.slots.row(q.verb)))
	for i, s := range t.slots.row(q.verb) {
		if s.caseID != q.caseID && !m.mayReplace(q, s.caseID) {
			continue
		}
		slot := t.slots.start(q.verb) + int32(i)
		score := math.Log(m.caseShare(q, s.caseID, slot) * m.frameShare(q, s.caseID, slot) * m.nounLift(q, slot, cells, m.vectorFit(s.caseID, slot, q.noun)))
		out = append(out, rival{s.caseID, score})
	}
	slices.SortStableFunc(out, func(a, b rival) int { return cmp.Compare(b.score, a.score) })
	return out
}

// Suggest returns the cases that t's verb is known to take, other than t's own, best for the noun
// first. It returns none for an unknown verb.
func (m *Model) Suggest(t Triple) (cases []string) {
	if q := m.tripleQuery(t); q.verb != unknown {
		for _, r := range m.rivals(&q, nil) {
			if r.caseID != q.caseID {
				cases = append(cases, m.counts.cases.words[r.caseID])
			}
		}
	}
	return cases
}

// diagnose names the likeliest fault of an argument, and the best other case for it.
func (m *Model) diagnose(it *item, f faults) (kind Kind, fix string) {
	q := &it.query
	better := true // than q's own case
	for _, r := range m.rivals(q, it.source) {
		name := m.counts.cases.words[r.caseID]
		if r.caseID == q.caseID {
			better = false
		} else if !it.clause.hasBesides(it.argument, name) {
			fix = name
			break
		}
	}
	if q.backoff != ByCaseAlone && f.wrongCase < (1-f.wrongCase)*f.wrongNoun {
		if !better {
			fix = ""
		}
		return WrongNoun, fix
	}
	return WrongCase, fix
}

// findMissing judges whether c lacks an argument, by how seldom its verb makes do with the cases
// that c has.
func (m *Model) findMissing(c *Clause) Finding {
	f := Finding{Triple: Triple{Verb: c.Verb}, VerbSpan: c.VerbSpan, Verdict: OK}
	verb := m.counts.verbs.id(c.Verb)
	if verb == unknown || c.Open || c.Complement || c.Fixed || m.object == unknown {
		return f
	}
	present := caseBit(m.subject)
	for k, a := range c.Arguments {
		present |= caseBit(m.resolve(c, k).caseID)
		if a.Noun == "" {
			f.Case, f.CaseSpan, f.ErrorScore = a.Case, a.CaseSpan, 0.8
		}
	}
	if f.Case == "" {
		var total, enough float64
		var wanted caseSet
		for _, frame := range m.counts.frames.row(verb) {
			total += float64(frame.count)
			if lacking := frame.cases &^ present; lacking == 0 {
				enough += float64(frame.count)
			} else if wanted == 0 && lacking&complementBit == 0 {
				wanted = lacking
			}
		}
		id := bits.TrailingZeros64(uint64(wanted))
		if id >= len(m.counts.cases.words) {
			return f
		}
		share := (enough + 1) / (total + 3)
		f.Case, f.ErrorScore = m.counts.cases.words[id], sigmoid(-6-1.8*math.Log(share))
	}
	if f.Counted = f.Triple; m.explains(f.ErrorScore) {
		f.Kind, f.Fix = Missing, f.Case
	}
	if f.ErrorScore >= m.threshold {
		f.Verdict = Wrong
	}
	return f
}
