package reviews

// A fragment that is bound to a noun competes with the free ones of its label as in Witten-Bell
// smoothing: it weighs what it was seen, and all the free ones together weigh as much as a few more.
// The figures here were set by reading.

import (
	"math"

	"github.com/phraseloom/phraseloom/spec/reviews/internal/trait"
)

const (
	freeMass = 12

	// A third of people's adjectives stand before their noun, but few of those clauses suit other
	// nouns. The ones that do have this mass of their own.
	attributiveMass = 8

	// A corpus's free fragments have half of their label's mass once they weigh this much, and the
	// embedded ones always keep minEmbedded of it.
	halfTrust, minEmbedded = 40, 0.25

	// A noun with fewer telling fragments than this would wear them out, so it uses them less.
	enoughTold = 80

	// lastResort is the weight of a scene that suits any product, and so none well.
	lastResort = 1e-4
)

// These multiply the weight of a fragment.
const (
	tellingFactor   = 4
	wordBoundFactor = 3    // it can seldom be used
	comparingFactor = 0.25 // twice if it is negated
	borrowedFactor  = 0.5  // it is embedded, and there is a corpus
)

// A pool is the free fragments that share a mass.
type pool struct {
	label              string
	owned, attributive bool
}

func (p pick) pool() pool { return pool{p.Label, p.owned && !p.attributive, p.attributive} }

// base is the root of p's count, so that rare phrases are heard too.
func (p pick) base() float64 {
	weight := math.Sqrt(p.count)
	if p.wordBound {
		weight *= wordBoundFactor
	}
	if p.compares {
		weight *= comparingFactor
	}
	if p.compares && p.negated {
		weight *= comparingFactor
	}
	return weight
}

// weigh returns the weight of each pick.
func weigh(picked []pick) []float64 {
	pools, told, borrowed := map[pool]float64{}, map[trait.Trait]float64{}, 1.0
	for _, p := range picked {
		if p.owned {
			borrowed = borrowedFactor
		}
		if p.noun == "" {
			pools[p.pool()] += p.base()
		} else if p.telling && !p.wordBound {
			told[p.noun]++
		}
	}
	weights := make([]float64, len(picked))
	for i, p := range picked {
		own := pools[pool{label: p.Label, owned: true}]
		weight, share := p.base(), min(own/(own+halfTrust), 1-minEmbedded)
		switch {
		case p.IsLeaf():
		case p.Label == trait.Scene && !p.owned && !p.ofProduct:
			weight = lastResort
		case p.Label == trait.Scene: // whatever its count, or a few would open every review
			weight = 1
		case p.noun == "" && p.attributive:
			weight *= attributiveMass / pools[p.pool()]
		case p.noun == "" && p.owned:
			weight *= freeMass * share / own
		case p.noun == "":
			weight *= freeMass * (1 - share) / pools[p.pool()]
		case p.telling && p.wordBound:
			weight *= tellingFactor
		case p.telling:
			weight *= tellingFactor * min(told[p.noun]/enoughTold, 1)
		}
		if !p.owned && (p.noun != "" || p.Label == trait.Scene) {
			weight *= borrowed
		}
		weights[i] = weight
	}
	return weights
}
