package markov

// Most requests need no backward pass. A proposal draws sequences that meet a part of the request,
// with their true relative probabilities; keeping those that meet the rest is then exact too. A
// trial with a fixed seed tells whether enough are kept, so the choice of method never depends on
// the caller's randomness.

import (
	"math/rand/v2"
	"slices"

	"github.com/phraseloom/phraseloom/internal/weighted"
)

// A proposal is a way to draw candidates for a request.
type proposal struct {
	*request
	// propose overwrites ids with a sequence, and reports whether it may be kept.
	propose func(ids []ID, rng *rand.Rand) ([]ID, bool)
}

// trialKeeps is how many sequences a proposal must keep in its trial.
const trialKeeps = 16

// maxTrialSteps bounds a trial, and so a sample takes some hundredths of a second at worst.
var maxTrialSteps = 1 << 22

// bestProposal returns the proposal that keeps sequences at the least cost, or nil if a backward
// pass would serve better.
func (r *request) bestProposal() (best *proposal) {
	// A step costs as much as some 25 visits, so this is a tenth of the backward pass.
	budget := int(min(max(r.backwardCost()/256, 4096), float64(maxTrialSteps)))
	for _, method := range []func() *proposal{r.fromAnchor, r.fromOpening} {
		if p := method(); p != nil {
			if steps := p.trial(budget); steps < budget {
				best, budget = p, steps
			}
		}
	}
	return best
}

// trial returns the steps that it takes to keep trialKeeps sequences, or at least budget.
func (p *proposal) trial(budget int) (steps int) {
	rng := rand.New(rand.NewPCG(1, 2))
	var ids []ID
	for kept := uint32(0); kept < trialKeeps && steps < budget; steps += len(ids) + 1 {
		if kept == 0 && steps > budget/4 {
			return budget
		}
		var ok bool
		ids, ok = p.try(ids, rng)
		kept += oneIf(ok)
	}
	return steps
}

func (p *proposal) try(ids []ID, rng *rand.Rand) ([]ID, bool) {
	ids, ok := p.propose(ids[:0], rng)
	return ids, ok && rng.Float64() < p.weight(ids)
}

func (p *proposal) draw(rng *rand.Rand) []ID {
	ids := make([]ID, 0, 64)
	for ok := false; !ok; {
		ids, ok = p.try(ids, rng)
	}
	return ids
}

// fromOpening proposes walks that go on from the fixed states at the start, if there are any.
func (r *request) fromOpening() *proposal {
	var prefix []ID
	for _, all := range r.opening {
		if len(all) == 0 || all[0].only == 0 {
			break
		}
		prefix = append(prefix, all[0].only)
	}
	h, n := r.follow(prefix)
	if n < len(prefix) {
		return nil
	}
	forward := r.walker()
	return &proposal{r, func(ids []ID, rng *rand.Rand) ([]ID, bool) {
		return forward.walk(append(ids, prefix...), h, r.limit(), rng), true
	}}
}

// fromAnchor proposes walks out, in both directions, from a visit to the rarest set that the
// request needs. A sequence would come once for each of its visits, so only the first one counts.
func (r *request) fromAnchor() *proposal {
	anchor, ok := r.rarestSet()
	if !ok || r.reverser() == nil {
		return nil
	}
	forward, back, g := r.walker(), r.reverser(), r.graph()
	member := func(id ID) bool { return anchor.weight(id) > 0 }
	var contexts []node
	var visits []float64
	for _, h := range g.reached {
		if member(r.last[h]) {
			contexts, visits = append(contexts, h), append(visits, g.total[h])
		}
	}
	if len(contexts) == 0 {
		return nil
	}
	table := weighted.Append(nil, visits)
	return &proposal{r, func(ids []ID, rng *rand.Rand) ([]ID, bool) {
		h := contexts[weighted.Draw(table, rng.Uint64())]
		ids = back.walk(append(ids, r.last[h]), h, r.limit(), rng)
		if slices.ContainsFunc(ids[1:], member) {
			return ids, false
		}
		slices.Reverse(ids)
		return forward.walk(ids, h, r.limit(), rng), true
	}}
}

// rarestSet returns the least frequent of the sets that a sequence must visit, unless a plain walk
// visits even that one often.
func (r *request) rarestSet() (rarest set, ok bool) {
	least := r.count[End] / 2
	for _, all := range slices.Concat([]sets{r.required}, r.opening, r.closing) {
		for _, s := range all {
			count := 0.0
			for _, id := range s.members() {
				count += r.count[id]
			}
			if count < least {
				rarest, least, ok = s, count, true
			}
		}
	}
	return rarest, ok
}
