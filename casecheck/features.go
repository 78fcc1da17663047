package casecheck

import "math"

// A mode says whether a triple is judged alone or beside the triple that it was made from.
type mode int

const (
	withoutSource mode = iota
	withSource
	numModes
)

const numFeatures = 40

type features [numFeatures]float64

var featureNames [numFeatures]string

type weights struct {
	wrongCase, wrongNoun features
	labels               effects
}

const defaultThreshold = 0.5

func priorWeights() (w [numModes]weights) { return w }

func (f *features) dot(g *features) (sum float64) {
	for i := range f {
		sum += f[i] * g[i]
	}
	return sum
}

func (m *Model) features(q, source *query) (f features) {
	e := m.evidence(q)
	i := 0
	add := func(name string, x float64) { featureNames[i] = name; f[i] = x; i++ }
	add("bias", 3)
	add("caseShare", e.caseShare)
	add("caseLift", e.caseLift)
	add("frame", e.frame)
	add("vectorFit", e.vectorFit)
	add("caseFit", e.caseFit)
	add("posFit", e.posFit)
	add("fit", e.fit)
	add("count", math.Log1p(e.count))
	add("seen", indicator(e.count > 0))
	add("expected", math.Log1p(e.expected))
	add("slotCount", math.Log1p(e.slotCount)-5)
	add("rivalry", e.rivalry)
	add("unlisted", indicator(e.unlisted))
	add("subject", indicator(q.caseID == m.subject))
	add("object", indicator(q.caseID == m.object))
	add("hidden", indicator(q.hiddenRole))
	add("doubt", 3*q.doubt)
	add("class", indicator(q.backoff != Direct))
	add("withObject", indicator(q.withObject && q.caseID != m.subject))
	variety := 0.0
	if e.slot != unknown {
		variety = math.Log((float64(m.counts.slotTypes[e.slot]) + 1) / (e.slotCount + 1))
	}
	add("variety", variety)
	nf := 0.0
	if q.noun != unknown {
		nf = math.Log(m.nounPrior(q.noun)) + 8
	}
	add("nounFreq", nf)
	if source == nil {
		return f
	}
	s := m.evidence(source)
	verbChanged := q.verb != source.verb
	add("verbChanged", indicator(verbChanged))
	add("s.caseShare", s.caseShare)
	add("s.caseLift", s.caseLift)
	add("s.vectorFit", s.vectorFit)
	add("s.fit", s.fit)
	add("s.count", math.Log1p(s.count))
	add("s.rivalry", s.rivalry)
	ratio := (e.slotCount + 1) / (s.slotCount + 1)
	var ns, ss float64
	if q.noun != unknown && source.noun != unknown {
		ratio *= m.nounPrior(q.noun) / m.nounPrior(source.noun)
		ns = 1 - m.vectors.nouns[q.noun].cosine(&m.vectors.nouns[source.noun])
	}
	if e.slot != unknown && s.slot != unknown {
		ss = 1 - m.vectors.slots[e.slot].cosine(&m.vectors.slots[s.slot])
	} else if e.slot != s.slot {
		ss = 1
	}
	add("shortfall", math.Log((s.count*ratio+0.5)/(e.count+0.5)))
	add("nounDist", 3*ns)
	add("slotDist", 3*ss)
	add("caseDrop", max(0, s.caseShare-e.caseShare))
	add("fitDrop", max(0, s.vectorFit-e.vectorFit))
	add("ratio", math.Log(ratio))
	return f
}
