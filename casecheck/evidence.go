package casecheck

import "math"

// A query is a triple as the model knows it, with what matters of its clause.
type query struct {
	Triple             // as counted: in one role, and with the class for a rare noun
	verb, caseID, noun int32
	withObject         bool // the clause has a direct object besides
	alone              bool // nothing is known of the clause
	hiddenRole         bool
	doubt              float64
	backoff            Backoff
}

// tripleQuery looks up a triple that has no clause.
func (m *Model) tripleQuery(t Triple) query {
	q := m.query(&Clause{Verb: t.Verb, Arguments: []Argument{{Case: t.Case, Noun: t.Noun}}}, 0)
	q.alone = true
	return q
}

// query looks up the k-th argument of c, in the case that is written.
func (m *Model) query(c *Clause, k int) query {
	a, t := &c.Arguments[k], m.counts
	q := query{
		Triple: Triple{c.Verb, a.Case, a.Noun}, verb: t.verbs.id(c.Verb), caseID: t.cases.id(a.Case), noun: unknown,
		withObject: c.hasBesides(k, m.language.Object), hiddenRole: a.Roles != nil, doubt: a.Doubt,
	}
	if !a.ClassOnly {
		q.noun = t.nouns.id(a.Noun)
	}
	if q.noun == unknown {
		q.backoff = ByCaseAlone
		if q.noun = t.nouns.id(a.Class); q.noun != unknown {
			q.Noun, q.backoff = a.Class, ByClass
		}
	}
	if q.verb == unknown {
		q.backoff = UnknownVerb
	}
	return q
}

// resolve looks up the k-th argument of c, in the role that fits it best.
func (m *Model) resolve(c *Clause, k int) query {
	q := m.query(c, k)
	roles := c.Arguments[k].Roles
	if len(roles) == 0 || q.verb == unknown {
		return q
	}
	cells, best, preference := m.cells(&q), -1.0, 1.0
	for _, role := range roles {
		id := m.counts.cases.id(role)
		s := m.counts.slot(q.verb, id)
		fit := preference * m.caseShare(&q, id, s) * m.nounLift(&q, s, cells, m.vectorFit(id, s, q.noun))
		if c.hasBesides(k, role) {
			fit /= 20
		}
		if fit > best {
			best, q.Case, q.caseID = fit, role, id
		}
		preference /= 3
	}
	return q
}

func (m *Model) cells(q *query) []cell {
	if q.noun == unknown {
		return nil
	}
	return m.counts.verbCells(q.verb, q.noun)
}

type logs struct{}

func newLogs(*table) logs { return logs{} }

// caseSmoothing is how many arguments' worth of weight the share of a case among all verbs has.
const caseSmoothing = 6

// casePrior returns P(case).
func (m *Model) casePrior(caseID int32) float64 {
	count := 0.5
	if caseID != unknown {
		count += float64(m.counts.caseCount[caseID])
	}
	return count / (m.counts.total + 1)
}

// caseShare returns P(case | verb).
func (m *Model) caseShare(q *query, caseID, slot int32) float64 {
	count := caseSmoothing * m.casePrior(caseID)
	if slot != unknown {
		count += float64(m.counts.slots.items[slot].count)
	}
	return count / (float64(m.counts.verbCount[q.verb]) + caseSmoothing)
}

// frameShare returns the probability that a slot comes with a direct object if q has one, or
// without if it has none. "Put" takes "on" after an object, and "insist" does not.
func (m *Model) frameShare(q *query, caseID, slot int32) float64 {
	prior := 0.5
	if caseID == m.object {
		prior = 0.02
	}
	p := prior
	if slot != unknown {
		s := m.counts.slots.items[slot]
		p = (float64(s.withObject) + 2*prior) / (float64(s.count) + 2)
	}
	switch {
	case q.alone || caseID == m.subject:
		return 1
	case q.withObject:
		return p
	}
	return 1 - p
}

// vectorFit estimates log(P(noun | slot) / P(noun)) from the vectors.
func (m *Model) vectorFit(caseID, slot, noun int32) float64 {
	if caseID == unknown || noun == unknown {
		return 0
	}
	v := &m.vectors
	fit := v.cases[caseID].dot(&v.nouns[noun])
	if slot != unknown {
		fit += v.slots[slot].dot(&v.nouns[noun])
	}
	return max(-12, min(12, fit))
}

func (m *Model) nounPrior(noun int32) float64 {
	return (float64(m.counts.nounCount[noun]) + 0.5) / m.counts.total
}

// nounLift estimates P(noun | slot) / P(noun) from the triple's count, backing off to the vectors
// in proportion to the slot's variety (Witten-Bell).
func (m *Model) nounLift(q *query, slot int32, cells []cell, vectorFit float64) float64 {
	lift := math.Exp(vectorFit)
	if slot == unknown || q.noun == unknown {
		return lift
	}
	const discount = 0.6
	unseen := 2*float64(m.counts.slotTypes[slot]) + 1
	count := max(countOf(cells, slot)-discount, 0)
	return (count/m.nounPrior(q.noun) + unseen*lift) / (float64(m.counts.slots.items[slot].count) + unseen)
}

// evidence is what the corpus says about one triple. Shares and fits are logarithms.
type evidence struct {
	slot                            int32
	caseShare, caseLift, frame      float64
	vectorFit, caseFit, posFit, fit float64
	count, expected, slotCount      float64
	rivalry                         float64 // log(1 / P(case | verb, noun))
	unlisted                        bool
}

// maxRivals is how many of a verb's commonest slots compete for each noun.
const maxRivals = 4

func (m *Model) evidence(q *query) evidence {
	t := m.counts
	e := evidence{slot: t.slot(q.verb, q.caseID)}
	cells, share, frame := m.cells(q), m.caseShare(q, q.caseID, e.slot), m.frameShare(q, q.caseID, e.slot)
	e.caseShare, e.caseLift, e.frame = math.Log(share), math.Log(share/m.casePrior(q.caseID)), math.Log(frame)
	e.unlisted = m.listed[q.verb] != 0 && m.listed[q.verb]&caseBit(q.caseID) == 0
	e.vectorFit = m.vectorFit(q.caseID, e.slot, q.noun)
	lift := m.nounLift(q, e.slot, cells, e.vectorFit)
	e.fit = math.Log(lift)
	if e.slot != unknown {
		e.slotCount = float64(t.slots.items[e.slot].count)
	}
	if q.noun != unknown {
		e.caseFit, e.count = m.vectorFit(q.caseID, unknown, q.noun), countOf(cells, e.slot)
		e.expected = e.slotCount * m.nounPrior(q.noun)
		if e.slot != unknown {
			e.posFit = math.Log(m.pos.lift(e.slot, q.noun) + 0.05)
		}
	}
	var rivals float64
	for i, s := range t.slots.row(q.verb) {
		if i == maxRivals {
			break
		}
		if slot := t.slots.start(q.verb) + int32(i); slot != e.slot && m.mayReplace(q, s.caseID) {
			rivals += m.caseShare(q, s.caseID, slot) * m.frameShare(q, s.caseID, slot) * m.nounLift(q, slot, cells, m.vectorFit(s.caseID, slot, q.noun))
		}
	}
	e.rivalry = math.Log(1 + rivals/(share*frame*lift))
	return e
}

// mayReplace reports whether a writer could put the given case in place of q's.
func (m *Model) mayReplace(q *query, caseID int32) bool {
	return m.language.FreeArguments || caseID != m.subject && q.caseID != m.subject
}
