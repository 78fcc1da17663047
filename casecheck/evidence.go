package casecheck

import (
	"math"
	"slices"
)

// A query is a triple as the model knows it, with what matters of its clause.
type query struct {
	Triple             // as counted: in one role, in standard spelling, with the class for a rare noun
	verb, caseID, noun int32
	cells              []cell // the noun's counts, from the verb's first slot on
	withObject         bool   // the clause has a direct object besides
	objectUnknown      bool   // whether it has is not known
	extraObject        bool   // it is a direct object, and another follows
	subject            bool   // and not the agent of a passive, which has a preposition that may be wrong
	hiddenRole         bool
	doubt              float64
	backoff            Backoff
}

// tripleQuery looks up a triple that has no clause. A person may have typed it, so capitals are
// dropped from a word that is known only without them.
func (m *Model) tripleQuery(t Triple) query {
	t = Triple{m.counts.verbs.fold(t.Verb), m.counts.cases.fold(t.Case), m.counts.nouns.fold(t.Noun)}
	q := m.query(&Clause{Verb: t.Verb, Arguments: []Argument{{Case: t.Case, Noun: t.Noun}}}, 0)
	q.objectUnknown = true
	return q
}

// query looks up the k-th argument of c, in the case that is written.
func (m *Model) query(c *Clause, k int) query {
	a, t := &c.Arguments[k], m.counts
	q := query{
		Triple: Triple{c.Verb, a.Case, a.Noun}, verb: t.verbs.id(c.Verb), caseID: t.cases.id(a.Case), noun: unknown,
		withObject: c.hasBesides(k, m.language.Object), hiddenRole: a.Roles != nil, doubt: a.Doubt,
	}
	q.objectUnknown = c.Open && !q.withObject
	q.subject = q.caseID == m.subject && (m.language.FreeArguments || a.CaseSpan == Span{})
	q.extraObject = a.Case == m.language.Object && a.Roles == nil && q.withObject &&
		slices.ContainsFunc(c.Arguments[k+1:], func(b Argument) bool { return b.Case == a.Case })
	if !a.ClassOnly {
		q.noun = t.nouns.id(a.Noun)
	}
	if q.noun == unknown {
		q.noun, q.backoff = t.nouns.id(a.Class), ByClass
	}
	if q.noun == unknown {
		q.backoff = ByCaseAlone
	} else {
		q.Noun = t.nouns.words[q.noun]
	}
	if q.verb == unknown {
		q.backoff = UnknownVerb
		return q
	}
	if q.Verb = t.verbs.words[q.verb]; q.noun != unknown {
		q.cells = t.verbCells(q.verb, q.noun)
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
	best, preference := -1.0, 1.0
	for _, role := range roles {
		id := m.counts.cases.id(role)
		e := m.evidenceIn(&q, id, m.counts.slot(q.verb, id))
		fit := preference * e.weight()
		if fit > best {
			best, q.Case, q.caseID, q.subject = fit, role, id, id == m.subject
		}
		if e.count > 1 && e.lift > 1 {
			break // a well-attested reading needs no rival
		}
		preference /= 3
	}
	return q
}

const (
	caseSmoothing = 6   // how many arguments' worth of weight P(case) has in P(case | verb)
	discount      = 0.6 // taken off each count, since one sighting may be a wrong analysis
	maxRivals     = 4   // how many of a verb's commonest cases compete for each noun
)

// casePrior returns P(case).
func (m *Model) casePrior(caseID int32) float64 {
	count := 0.5
	if caseID != unknown {
		count += float64(m.counts.caseCount[caseID])
	}
	return count / (m.counts.total + 1)
}

// frameShare returns the probability that a slot comes with a direct object if q has one, or
// without if it has none. "Put" takes "on" after an object, and "insist" does not.
func (m *Model) frameShare(q *query, caseID int32, s slot) float64 {
	if q.objectUnknown || caseID == m.subject {
		return 1
	}
	prior := 0.5
	if caseID == m.object {
		prior = 0.02
	}
	p := (float64(s.withObject) + 2*prior) / (float64(s.count) + 2)
	if q.withObject {
		return p
	}
	return 1 - p
}

func (m *Model) nounPrior(noun int32) float64 {
	return (float64(m.counts.nounCount[noun]) + 0.5) / m.counts.total
}

// evidence is what the corpus says about a query's noun in one case of its verb.
type evidence struct {
	slot                  int32
	slotCount, count      float64
	caseShare, frameShare float64
	vectorFit, lift       float64
}

// weight is proportional to P(case | verb, noun, whether there is an object besides).
func (e *evidence) weight() float64 { return e.caseShare * e.frameShare * e.lift }

func (m *Model) evidence(q *query) evidence {
	return m.evidenceIn(q, q.caseID, m.counts.slot(q.verb, q.caseID))
}

// evidenceIn supposes that q had the given case, whose slot may be unknown.
func (m *Model) evidenceIn(q *query, caseID, index int32) evidence {
	var s slot
	if index != unknown {
		s = m.counts.slots.items[index]
	}
	e := evidence{slot: index, slotCount: float64(s.count), frameShare: m.frameShare(q, caseID, s), vectorFit: m.vectors.fit(caseID, index, q.noun)}
	e.caseShare = (e.slotCount + caseSmoothing*m.casePrior(caseID)) / (float64(m.counts.verbCount[q.verb]) + caseSmoothing)

	// The count backs off to the vectors in proportion to the slot's variety, after Witten and Bell.
	if e.lift = math.Exp(e.vectorFit); index != unknown && q.noun != unknown {
		unseen := 2*float64(m.counts.slotTypes[index]) + 1
		e.count = countOf(q.cells, index)
		e.lift = (max(e.count-discount, 0)/m.nounPrior(q.noun) + unseen*e.lift) / (e.slotCount + unseen)
	}
	return e
}

// rivalry returns log(1 / P(case | verb, noun)), given the evidence for q's own case.
func (m *Model) rivalry(q *query, own *evidence) float64 {
	var rivals float64
	negligible := own.weight() * float64(m.counts.verbCount[q.verb]) / 10 // as a slot's count
	slots, first := m.counts.slots.row(q.verb), m.counts.slots.start(q.verb)
	for i, s := range slots[:min(len(slots), maxRivals)] {
		if index := first + int32(i); index != own.slot && float64(s.count) > negligible && m.mayReplace(q, s.caseID) {
			e := m.evidenceIn(q, s.caseID, index)
			rivals += e.weight()
		}
	}
	if rivals == 0 {
		return 0
	}
	return math.Log(1 + rivals/own.weight())
}

// mayReplace reports whether a writer could put the given case in place of q's.
func (m *Model) mayReplace(q *query, caseID int32) bool {
	return m.language.FreeArguments || caseID != m.subject && !q.subject
}
