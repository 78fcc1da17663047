package casecheck

import (
	"context"
	"math"
)

// A Scorer rates a triple out of context. The score is higher when an error is likelier, and known
// is false if the scorer cannot tell.
type Scorer interface {
	ErrorScore(t Triple) (score float64, known bool)
}

// Pos is the model of correct usage: probabilistic latent semantic indexing of a corpus's triples,
//
//	P(verb, case, noun) = Σz P(verb, case | z) P(noun | z) P(z)
//
// It is immutable and safe for concurrent use.
type Pos struct {
	counts       *table
	slots, nouns ragged[share] // P(z | slot) and P(z | noun), in order of z
	inverse      []float32     // 1 / P(z)
}

// A share is a latent class's probability, in 255ths. Smaller shares are dropped.
type share struct {
	class  uint16
	weight uint8
}

const wholeShare = math.MaxUint8

func newPos(ctx context.Context, t *table, o Options, step func()) (*Pos, error) {
	slots, nouns, err := fitPLSI(ctx, t, o.Classes, o.Iterations, step)
	if err != nil {
		return nil, err
	}
	p := &Pos{counts: t, slots: sparseShares(slots), nouns: sparseShares(nouns)}
	p.sum(o.Classes)
	return p, nil
}

func sparseShares(m matrix) (r ragged[share]) {
	var row []share
	for i := range m.rows() {
		var total float32
		for _, x := range m.row(i) {
			total += x
		}
		row = row[:0]
		for z, x := range m.row(i) {
			if weight := uint8(x/total*wholeShare + 0.5); weight > 0 && x > 2*floor {
				row = append(row, share{uint16(z), weight})
			}
		}
		r.addRow(row)
	}
	return r
}

func (p *Pos) sum(classes int) {
	mass := make([]float64, classes)
	for n, count := range p.counts.nounCount {
		for _, s := range p.nouns.row(int32(n)) {
			mass[s.class] += float64(count) * float64(s.weight) / wholeShare
		}
	}
	p.inverse = make([]float32, classes)
	for z, m := range mass {
		if m > 0 {
			p.inverse[z] = float32(p.counts.total / m)
		}
	}
}

// minLift is P(slot, noun) / P(slot) P(noun) for a slot and a noun that share no class.
const minLift = 0.002

// lift returns P(slot, noun) / P(slot) P(noun).
func (p *Pos) lift(slot, noun int32) float64 {
	var sum float32
	if slot != unknown {
		eachShared(p.slots.row(slot), p.nouns.row(noun), func(class uint16, a, b uint8) {
			sum += float32(a) * float32(b) * p.inverse[class]
		})
	}
	return minLift + (1-minLift)*float64(sum)/(wholeShare*wholeShare)
}

func eachShared(a, b []share, visit func(class uint16, a, b uint8)) {
	for i, j := 0, 0; i < len(a) && j < len(b); {
		x, y := a[i], b[j]
		if x.class == y.class {
			visit(x.class, x.weight, y.weight)
		}
		if x.class <= y.class {
			i++
		}
		if y.class <= x.class {
			j++
		}
	}
}

// A Measure is one of the ways in which Pos rates a triple. Each is higher for a better triple.
type Measure int

// With s for the verb and its case, and n for the noun:
const (
	MutualInformation Measure = iota // log(P(s, n) / P(s) P(n))
	Probability                      // P(s, n)
	Dice                             // 2 P(s, n) / (P(s) + P(n))
)

// score rates t. It cannot tell if the verb or the noun is unknown. A case that the verb never had
// counts as half an occurrence that shares no class with the noun.
func (p *Pos) score(t Triple, m Measure) (score float64, known bool) {
	c := p.counts
	verb, noun := c.verbs.id(t.Verb), c.nouns.id(t.Noun)
	if verb == unknown || noun == unknown {
		return 0, false
	}
	slot := c.slot(verb, c.cases.id(t.Case))
	lift, ps, pn := p.lift(slot, noun), 0.5/c.total, max(float64(c.nounCount[noun]), 0.5)/c.total
	if slot != unknown {
		ps = float64(c.slots.items[slot].count) / c.total
	}
	switch m {
	case Probability:
		return lift * ps * pn, true
	case Dice:
		return 2 * lift * ps * pn / (ps + pn), true
	default:
		return math.Log(lift), true
	}
}

// Scorer returns Pos as a detector of errors: the negated measure, on a logarithmic scale. It cannot
// tell if the verb or the noun is unknown.
func (p *Pos) Scorer(m Measure) Scorer { return posScorer{p, m} }

type posScorer struct {
	pos     *Pos
	measure Measure
}

func (s posScorer) ErrorScore(t Triple) (float64, bool) {
	score, known := s.pos.score(t, s.measure)
	if known && s.measure != MutualInformation {
		score = math.Log(score)
	}
	return -score, known
}

// similarity compares two nouns by P(z | noun): one minus their Jensen-Shannon divergence in bits,
// from 0 to 1. An unknown noun is like itself alone.
func (p *Pos) similarity(a, b string) float64 {
	if a == b {
		return 1
	}
	i, j := p.counts.nouns.id(a), p.counts.nouns.id(b)
	if i == unknown || j == unknown {
		return 0
	}
	var sum float64
	eachShared(p.nouns.row(i), p.nouns.row(j), func(_ uint16, a, b uint8) {
		x, y := float64(a), float64(b)
		sum += x*math.Log2((x+y)/x) + y*math.Log2((x+y)/y)
	})
	return min(sum/(2*wholeShare), 1)
}
