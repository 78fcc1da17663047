package casecheck

import (
	"cmp"
	"math"
	"math/bits"
	"slices"
)

// A rival is a case that a noun could have, with the weight of its evidence and its rank score.
type rival struct {
	caseID int32
	weight float64
	score  float64
}

// Adjustments to the log probability of a case as a fix.
const (
	subjectPenalty = 3 // making the noun the subject changes who does what
	sourceBonus    = 4 // for a slot that takes the same nouns as the source's
)

// rivals ranks the cases that q's verb is known to take, q's own among them.
func (m *Model) rivals(q, source *query) []rival {
	t := m.counts
	out := make([]rival, 0, len(t.slots.row(q.verb)))
	for i, s := range t.slots.row(q.verb) {
		if s.caseID != q.caseID && !m.mayReplace(q, s.caseID) {
			continue
		}
		e := m.evidenceIn(q, s.caseID, t.slots.start(q.verb)+int32(i))
		// A case that suits the noun with any verb makes an adjunct, which is seldom what was meant.
		score := math.Log(e.weight()) + math.Log(e.caseShare)/4 - m.vectors.fit(s.caseID, unknown, q.noun)/2
		if s.caseID == m.subject && q.caseID != m.subject {
			score -= subjectPenalty
		}
		if source != nil {
			score += sourceBonus * m.vectors.slotSimilarity(e.slot, t.slot(source.verb, source.caseID))
		}
		out = append(out, rival{s.caseID, e.weight(), score})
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

// minFixWeight is the least that P(case | verb) times the noun's lift may be for a case to count as
// a real place for the noun. Below it, an argument that the verb can do without is surplus. A second
// object, or an argument that a paraphrase added, is surplus unless another case suits it very well.
const minFixWeight = 0.08

// diagnose names the likeliest fault of an argument, and the best other case for it.
func (m *Model) diagnose(it *item, f faults) (kind Kind, fix string) {
	q := &it.query
	var best rival
	better := true // than q's own case
	for _, r := range m.rivals(q, it.source) {
		if name := m.counts.cases.words[r.caseID]; r.caseID == q.caseID {
			better = false
		} else if !it.clause.hasBesides(it.argument, name) {
			best, fix = r, name
			break
		}
	}
	switch {
	case q.backoff != ByCaseAlone && f.wrongCase < (1-f.wrongCase)*f.wrongNoun:
		if !better {
			fix = ""
		}
		return WrongNoun, fix
	case !q.subject && ((it.added || q.extraObject) && best.weight < 1 || best.weight < minFixWeight && m.dispensable(it)):
		return Surplus, fix
	}
	return WrongCase, fix
}

// dispensable reports whether the clause would be complete without the argument.
func (m *Model) dispensable(it *item) bool {
	share, _ := m.completeness(it.query.verb, m.casesOf(it.clause, it.argument))
	return share > 0.25
}

// casesOf returns the subject's case and those of c's arguments, but for the one at index except.
func (m *Model) casesOf(c *Clause, except int) caseSet {
	set := caseBit(m.subject)
	for k := range c.Arguments {
		if k != except {
			set |= caseBit(m.resolve(c, k).caseID)
		}
	}
	return set
}

// completeness returns the share of a verb's uses that had nothing but the given cases, and a case
// that the commonest other use had besides.
func (m *Model) completeness(verb int32, present caseSet) (share float64, wanted string) {
	var total, enough float64
	for _, frame := range m.counts.frames.row(verb) {
		total += float64(frame.count)
		lacking := frame.cases &^ present
		if id := bits.TrailingZeros64(uint64(lacking)); lacking == 0 {
			enough += float64(frame.count)
		} else if wanted == "" && lacking&complementBit == 0 && id < len(m.counts.cases.words) {
			wanted = m.counts.cases.words[id]
		}
	}
	return (enough + 1) / (total + 3), wanted
}

// The error score of a missing argument is set by reasoning, since no labelled sentence lacks one.
const (
	// evenShare is the share of a verb's uses that stand alone, at which a bare verb is as likely to
	// be an error as not. Wrong parses alone make a strictly transitive verb look this bare.
	evenShare = 0.03
	// partialDiscount lowers that share for a verb that has some argument: "tell of" is rare but fine.
	partialDiscount = 0.25
	steepness       = 1.8
)

// findMissing judges whether c lacks an argument, by how seldom its verb makes do with the cases
// that c has.
func (m *Model) findMissing(c *Clause) Finding {
	f := Finding{Triple: Triple{Verb: c.Verb}, VerbSpan: c.VerbSpan, Verdict: OK}
	verb := m.counts.verbs.id(c.Verb)
	if verb == unknown || c.Open || c.Complement || c.Fixed || m.object == unknown {
		return f
	}
	if k := slices.IndexFunc(c.Arguments, func(a Argument) bool { return a.Noun == "" }); k >= 0 {
		f.Case, f.CaseSpan, f.ErrorScore = c.Arguments[k].Case, c.Arguments[k].CaseSpan, certainFault
	} else {
		present, even := m.casesOf(c, unknown), evenShare
		if present != caseBit(m.subject) {
			even *= partialDiscount
		}
		if share, wanted := m.completeness(verb, present); wanted != "" {
			f.Case, f.ErrorScore = wanted, sigmoid(steepness*math.Log(even/share))
		}
	}
	if f.Counted = f.Triple; f.Case != "" && m.explains(f.ErrorScore) {
		f.Kind, f.Fix = Missing, f.Case
	}
	if f.Case != "" && f.ErrorScore >= m.threshold {
		f.Verdict = Wrong
	}
	return f
}
