package casecheck

import (
	"errors"
	"math"
	"slices"
)

type slotName struct{ verb, caseName string }

// Neg is the model of known errors: a triple is suspect if wrong triples with the same verb and
// case have similar nouns. It is immutable and safe for concurrent use.
type Neg struct {
	pos   *Pos
	nouns map[slotName][]string
}

// neighbours is how many of the nearest errors count, the i-th with weight 1/i.
const neighbours = 3

// NewNeg indexes the wrong triples among labels. It takes time linear in their number, and only
// reads pos, so a new label costs no retraining.
func NewNeg(pos *Pos, labels []Label) *Neg {
	n := &Neg{pos, map[slotName][]string{}}
	for _, l := range labels {
		if l.Wrong {
			key := slotName{l.Verb, l.Case}
			n.nouns[key] = append(n.nouns[key], l.Noun)
		}
	}
	return n
}

// ErrorScore returns the rank-weighted nearness of the nearest errors, from 0 to 1. It cannot tell
// if there are none and Pos does not know the words.
func (n *Neg) ErrorScore(t Triple) (score float64, known bool) {
	score = n.score(t, false)
	_, known = n.pos.score(t, Probability)
	return score, known || score > 0
}

// nearness is exp(-Jensen-Shannon divergence), from a half to one.
func (p *Pos) nearness(a, b string) float64 { return math.Exp2(p.similarity(a, b) - 1) }

func (n *Neg) score(t Triple, withoutItself bool) float64 {
	var near []float64
	for _, noun := range n.nouns[slotName{t.Verb, t.Case}] {
		if !withoutItself || noun != t.Noun {
			near = append(near, n.pos.nearness(t.Noun, noun))
		}
	}
	slices.Sort(near)
	var sum, total float64
	for rank := 1; rank <= neighbours; rank++ {
		if total += 1 / float64(rank); rank <= len(near) {
			sum += near[len(near)-rank] / float64(rank)
		}
	}
	return sum / total
}

// Ens is the ensemble of [Pos] and [Neg]: a weighted mean of their scores, each first calibrated
// into a probability. It is immutable and safe for concurrent use.
type Ens struct {
	pos                Scorer
	neg                *Neg
	posCurve, negCurve []float64 // intercept and slope
	posWeight          float64
}

// NewEns calibrates Pos, under the given measure, and Neg on labels of both kinds, hiding from Neg
// each label in turn. Pos is not retrained.
func NewEns(pos *Pos, measure Measure, labels []Label) (*Ens, error) {
	if pos == nil {
		return nil, errors.New("pos is nil")
	}
	e := &Ens{pos: pos.Scorer(measure), neg: NewNeg(pos, labels)}
	var posRows, negRows []observation
	var wrong int
	for _, l := range labels {
		if score, known := e.pos.ErrorScore(l.Triple); known {
			posRows = append(posRows, observation{features: []float64{1, score}, positive: l.Wrong})
			negRows = append(negRows, observation{features: []float64{1, e.neg.score(l.Triple, true)}, positive: l.Wrong})
			wrong += int(indicator(l.Wrong))
		}
	}
	if wrong == 0 || wrong == len(posRows) {
		return nil, errors.New("calibration needs both ok and wrong labels on words that Pos knows")
	}
	e.posCurve, e.negCurve = fitLogistic(posRows, []float64{0, 0.3}, 0.5), fitLogistic(negRows, []float64{-1, 4}, 0.5)

	// The weight of a mixture has a closed-form EM step. One label's worth of prior holds it off 0 and 1.
	e.posWeight = 0.5
	for range 20 {
		credit := 0.5
		for i, row := range posRows {
			p, n := calibrated(e.posCurve, row.features[1]), calibrated(e.negCurve, negRows[i].features[1])
			if !row.positive {
				p, n = 1-p, 1-n
			}
			credit += e.posWeight * p / (e.posWeight*p + (1-e.posWeight)*n)
		}
		e.posWeight = credit / float64(len(posRows)+1)
	}
	return e, nil
}

func calibrated(curve []float64, score float64) float64 { return sigmoid(curve[0] + curve[1]*score) }

// ErrorScore returns the probability that t is wrong. If Pos does not know the words it is Neg's
// alone, and if Neg has no neighbour either it cannot tell.
func (e *Ens) ErrorScore(t Triple) (score float64, known bool) {
	near := e.neg.score(t, false)
	score = calibrated(e.negCurve, near)
	if doubt, ok := e.pos.ErrorScore(t); ok {
		return e.posWeight*calibrated(e.posCurve, doubt) + (1-e.posWeight)*score, true
	}
	return score, near > 0
}

// Worst judges a sentence by its triples: it returns the highest error score among those that s
// knows. It cannot tell if s knows none.
func Worst(s Scorer, triples []Triple) (score float64, known bool) {
	for _, t := range triples {
		if x, ok := s.ErrorScore(t); ok && (!known || x > score) {
			score, known = x, true
		}
	}
	return score, known
}
