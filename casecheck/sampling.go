package casecheck

import (
	"cmp"
	"slices"
)

// redundancy is how much of its worth a triple loses to a label on the same slot and a like noun.
// More spends labels on slots that are plainly fine; less spends them all on a few bad slots.
const redundancy = 0.25

// Select does selective sampling. It returns up to n distinct triples of pool that are most worth
// labelling next, best first: those that doubt scores high and that have no labelled or already
// selected triple near them, by pos. Labelled triples are never returned, and those that doubt
// cannot judge rank as middling. It takes O(n × len(pool)) time.
func Select(pool []Triple, n int, doubt Scorer, pos *Pos, labelled []Label) []Triple {
	type candidate struct {
		Triple
		doubt, novelty float64
	}
	seen := map[Triple]bool{}
	for _, l := range labelled {
		seen[l.Triple] = true
	}
	var judged, unjudged []candidate
	for _, t := range pool {
		if seen[t] {
			continue
		}
		seen[t] = true
		if score, known := doubt.ErrorScore(t); known {
			judged = append(judged, candidate{t, score, 1})
		} else {
			unjudged = append(unjudged, candidate{t, 0.5, 1})
		}
	}
	slices.SortStableFunc(judged, func(a, b candidate) int { return cmp.Compare(a.doubt, b.doubt) })
	for rank := range judged { // ranks put every scorer on one scale
		judged[rank].doubt = float64(rank+1) / float64(len(judged))
	}
	candidates, bySlot := slices.Concat(judged, unjudged), map[slotName][]*candidate{}
	for i := range candidates {
		key := slotName{candidates[i].Verb, candidates[i].Case}
		bySlot[key] = append(bySlot[key], &candidates[i])
	}
	cover := func(t Triple) {
		for _, c := range bySlot[slotName{t.Verb, t.Case}] {
			c.novelty = min(c.novelty, 1-redundancy*pos.nearness(c.Noun, t.Noun))
		}
	}
	for _, l := range labelled {
		cover(l.Triple)
	}
	var selected []Triple
	for len(selected) < min(n, len(candidates)) {
		best := &candidates[0]
		for i := range candidates {
			if c := &candidates[i]; c.doubt*c.novelty > best.doubt*best.novelty {
				best = c
			}
		}
		best.novelty = -1
		selected = append(selected, best.Triple)
		cover(best.Triple)
	}
	return selected
}
