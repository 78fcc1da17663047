package spec

import (
	"hash/fnv"
	"math"
	"math/bits"
	"slices"

	"github.com/phraseloom/phraseloom/internal/weighted"
)

// A Plan fixes which opinions each review states. It is immutable, and its size does not depend on
// the number of reviews.
//
// Each feature lays its outcomes end to end over the positions 0 to Len-1: the first adjective
// affirmed, then negated, then the second, and so on, and last no mention at all. The boundaries
// are the exact running totals, rounded. So the count of every feature, of every adjective, and of
// its affirmed and its negated mentions is within 1 of what the spec asks. A pseudo-random
// permutation, keyed by the seed and the feature's name, gives each review its position, so
// features are independent, and editing one leaves the others where they were. A feature with
// Several has runs of positions that state two opinions, and its counts are as exact.
type Plan struct {
	reviews  int
	seed     uint64
	features []featurePlan
}

type featurePlan struct {
	order permutation
	ends  []int        // where each run of positions ends
	says  [][2]outcome // what each run states; the second may be noOutcome

	labels []Opinion // by adjective
}

// Outcome 2a is adjective a affirmed, and 2a+1 is it negated.
type outcome int

const noOutcome outcome = -1

func (o outcome) adjective() int { return int(o / 2) }
func (o outcome) negated() bool  { return o%2 == 1 }

func (p *featurePlan) addRun(end int, first, second outcome) {
	p.ends = append(p.ends, end)
	p.says = append(p.says, [2]outcome{first, second})
}

// A Mention is an opinion that a review is to state.
type Mention struct {
	Feature   int // an index of Spec.Features
	Adjective int // an index of that feature's Adjectives
	Negated   bool
}

// NewPlan validates a spec and plans its corpus. The same spec and seed always give the same plan.
func NewPlan(s *Spec, seed uint64) (*Plan, error) {
	if err := s.Validate(); err != nil {
		return nil, err
	}
	p := &Plan{reviews: s.Reviews, seed: seed}
	for _, f := range s.Features {
		name := fnv.New64a()
		name.Write([]byte(f.Name))
		key := mix(seed) ^ name.Sum64()
		plan := featurePlan{order: newPermutation(s.Reviews, key)}
		for _, a := range f.Adjectives {
			plan.labels = append(plan.labels, Opinion{Feature: f.Name, Category: f.Category, Adjective: a.Word, Polarity: a.Polarity})
		}
		if f.Several {
			plan.laySeveral(f, s.Reviews, key)
		} else {
			plan.laySingles(f, s.Reviews)
		}
		p.features = append(p.features, plan)
	}
	return p, nil
}

func (p *featurePlan) laySingles(f Feature, reviews int) {
	mentions, sum := float64(reviews)*f.Probability, f.adjectiveSum()
	end := func(share float64) int { return int(math.Round(share / sum * mentions)) }
	before := 0.0
	for i, a := range f.Adjectives {
		affirmed := float64(a.Probability * (1 - a.Negated)) // converted, so that no platform fuses it into the sum
		p.addRun(end(before+affirmed), outcome(2*i), noOutcome)
		p.addRun(end(before+a.Probability), outcome(2*i+1), noOutcome)
		before += a.Probability
	}
}

// Len returns the number of reviews.
func (p *Plan) Len() int { return p.reviews }

// AppendMentions appends the opinions of review i to dst, in the spec's order of features, so two
// opinions of one feature stand side by side. There are none if i is not from 0 to Len-1. It
// allocates nothing if dst has room.
func (p *Plan) AppendMentions(dst []Mention, i int) []Mention {
	if i < 0 || i >= p.reviews {
		return dst
	}
	for f := range p.features {
		plan := &p.features[f]
		run, _ := slices.BinarySearch(plan.ends, plan.order.at(i)+1)
		if run == len(plan.ends) {
			continue
		}
		for _, o := range plan.says[run] {
			if o != noOutcome {
				dst = append(dst, Mention{f, o.adjective(), o.negated()})
			}
		}
	}
	return dst
}

// A permutation shuffles 0 to n-1 without storing them. It is a Feistel network over the smallest
// square that holds n, applied again until the result is below n (Black and Rogaway's cycle
// walking).
type permutation struct {
	n, side uint32
	keys    [8]uint64 // one a round; four would do for large n, but leave small squares uneven
}

func newPermutation(n int, key uint64) permutation {
	p := permutation{n: uint32(n), side: uint32(math.Ceil(math.Sqrt(float64(n))))}
	for round := range p.keys {
		key = mix(key)
		p.keys[round] = key
	}
	return p
}

func (p *permutation) at(i int) int {
	row, column := uint32(i)/p.side, uint32(i)%p.side
	for {
		for _, key := range &p.keys {
			shift, _ := bits.Mul64(mix(key^uint64(column)), uint64(p.side))
			sum := row + uint32(shift)
			row, column = column, min(sum, sum-p.side) // sum mod side: the difference wraps if sum is smaller
		}
		if position := row*p.side + column; position < p.n {
			return int(position)
		}
	}
}

// mix is one step of SplitMix64.
func mix(x uint64) uint64 { return weighted.Mix(x + 0x9e3779b97f4a7c15) }
