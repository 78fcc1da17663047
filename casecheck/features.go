package casecheck

import "math"

// A mode says whether a triple is judged alone or beside the triple that it was made from.
type mode int

const (
	withoutSource mode = iota
	withSource
	numModes
)

func modeOf(source *query) mode {
	if source == nil {
		return withoutSource
	}
	return withSource
}

// The features of a triple. Saved weights are in this order. None names a word, so weights that
// were fitted to some paraphrase rules carry over to others.
const (
	fBias = iota

	// Does the verb take the case?
	fCaseShare    // P(case | verb)
	fLogCaseShare // its logarithm
	fRareCase     // the same, below one in twenty
	fCaseLift     // log(P(case | verb) / P(case))
	fFrame        // log P(an object besides, or none | slot)
	fUnlisted     // the dictionary has the verb, but not with this case
	fRivalry      // log(1 / P(case | verb, noun))

	// Does the slot take the noun? Each fit estimates log(P(noun | slot) / P(noun)).
	fVectorFit
	fCaseFit // the part of that which any verb would give: "in the morning"
	fPosFit
	fCountFit
	fCount
	fExpected // the count that chance would give
	fSlotCount
	fVariety // log(different nouns / nouns) in the slot
	fNounCount
	fNounCase // log(P(case | noun) / P(case)): some nouns are seldom objects of anything

	// How sure is the analysis, and what sort of argument is this?
	fSubject
	fObject
	fAfterObject
	fHiddenRole
	fDoubt
	fBackoff

	// What did the paraphrase give up?
	fVerbChanged
	fSourceCaseShare
	fSourceCaseLift
	fSourceVectorFit
	fSourceCount
	fRarer     // log of how much commoner the new word is than the old
	fRarerNoun // the same, for a noun
	fShortfall // log(the source's count, scaled by that / the count)
	fNounDistance
	fSlotDistance
	fObjectDistance // the same, for an object
	fCaseDrop
	fLogCaseDrop
	fFitDrop

	numFeatures
)

type features [numFeatures]float64

// wide scales up the features that lie between 0 and 1, so that one prior suits all weights.
const wide = 3

// weights are those of three logistic regressions.
type weights struct {
	wrongCase, wrongNoun features
	labels               effects
}

// priorWeights are set by reasoning, not fitted: they serve a model that has no labels, and are the
// mean of the prior when it has.
var priorWeights = weights{
	wrongCase: features{fBias: -1.45, fCaseLift: -1.1, fRivalry: 0.3, fFrame: -0.3},
	wrongNoun: features{fBias: -0.9, fVectorFit: -0.4, fCountFit: -0.5},
	labels:    effects{sameSlot: 0.3, similarNoun: 0.6, sameNoun: 0.2, sameRule: 0.4},
}

const defaultThreshold = 0.5

func (f *features) dot(g *features) (sum float64) {
	for i := range f {
		sum += f[i] * g[i]
	}
	return sum
}

func (m *Model) features(q, source *query) features {
	e := m.evidence(q)
	logShare := math.Log(e.caseShare)
	f := features{
		fBias:         wide,
		fCaseShare:    wide * e.caseShare,
		fLogCaseShare: logShare,
		fRareCase:     min(0, logShare+3),
		fCaseLift:     math.Log(e.caseShare / m.casePrior(q.caseID)),
		fFrame:        math.Log(e.frameShare),
		fUnlisted:     indicator(m.listed[q.verb] != 0 && m.listed[q.verb]&caseBit(q.caseID) == 0),
		fRivalry:      m.rivalry(q, &e),
		fVectorFit:    e.vectorFit,
		fCountFit:     math.Log(e.lift),
		fSlotCount:    math.Log(1+e.slotCount) - 5,
		fSubject:      indicator(q.subject),
		fObject:       indicator(q.caseID == m.object),
		fAfterObject:  indicator(q.withObject && !q.subject),
		fHiddenRole:   indicator(q.hiddenRole),
		fDoubt:        wide * q.doubt,
		fBackoff:      indicator(q.backoff != Direct),
	}
	if e.slot != unknown {
		f[fVariety] = math.Log((float64(m.counts.slotTypes[e.slot]) + 1) / (e.slotCount + 1))
	}
	if q.noun != unknown {
		f[fCaseFit] = m.vectors.fit(q.caseID, unknown, q.noun)
		if 0 <= q.caseID && q.caseID < commonCases {
			f[fNounCase] = math.Log((float64(m.counts.nounCases[q.noun][q.caseID]) + 1) / (float64(m.counts.nounCount[q.noun])*m.casePrior(q.caseID) + 1))
		}
		f[fCount] = math.Log(1 + e.count)
		f[fNounCount] = math.Log(m.nounPrior(q.noun)) + 8
		if e.slot != unknown {
			f[fExpected] = math.Log(1 + e.slotCount*m.nounPrior(q.noun))
			f[fPosFit] = math.Log(m.pos.lift(e.slot, q.noun) + 0.05)
		}
	}
	if source != nil {
		m.addSourceFeatures(&f, q, source, &e)
	}
	return f
}

func (m *Model) addSourceFeatures(f *features, q, source *query, e *evidence) {
	s := m.evidence(source)
	s.count = max(s.count, 1) // the source is itself a sighting
	f[fVerbChanged] = indicator(q.verb != source.verb)
	f[fSourceCaseShare] = math.Log(s.caseShare)
	f[fSourceCaseLift] = math.Log(s.caseShare / m.casePrior(source.caseID))
	f[fSourceVectorFit] = s.vectorFit
	f[fSourceCount] = math.Log(s.count)

	ratio := (e.slotCount + 1) / (s.slotCount + 1)
	if q.noun != unknown && source.noun != unknown {
		nounRatio := m.nounPrior(q.noun) / m.nounPrior(source.noun)
		ratio *= nounRatio
		f[fRarerNoun] = math.Log(nounRatio)
		f[fNounDistance] = wide * (1 - m.vectors.nounSimilarity(q.noun, source.noun))
	}
	f[fRarer] = math.Log(ratio)
	f[fShortfall] = math.Log((s.count*ratio + 0.5) / (e.count + 0.5))
	f[fSlotDistance] = wide * (1 - m.vectors.slotSimilarity(e.slot, s.slot))
	f[fObjectDistance] = f[fSlotDistance] * f[fObject]
	f[fCaseDrop] = wide * max(0, s.caseShare-e.caseShare)
	f[fLogCaseDrop] = max(0, f[fSourceCaseShare]-f[fLogCaseShare])
	f[fFitDrop] = max(0, s.vectorFit-e.vectorFit)
}
