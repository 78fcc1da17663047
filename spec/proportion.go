package spec

import (
	"math"
	"math/rand/v2"
	"slices"
)

const (
	// Reviews are dealt in turn into this many blocks, and the bootstrap resamples blocks, so that
	// its memory does not grow with the corpus.
	blocks    = 128
	resamples = 1000
	z95       = 1.959964 // the normal quantile of a two-sided 95% interval
)

// A cell counts one claim.
type cell struct {
	Counts
	opinion Opinion // as the first label spells it
	parts   []part  // the same counts by block, in order; a rare claim has few
}

type part struct {
	block int
	Counts
}

func (c *cell) count(block int, counts Counts) {
	c.add(counts)
	i, found := block, len(c.parts) == blocks
	if !found {
		i, found = slices.BinarySearchFunc(c.parts, block, func(p part, block int) int { return p.block - block })
	}
	if !found {
		c.parts = slices.Insert(c.parts, i, part{block: block})
	}
	c.parts[i].add(counts)
}

func (c *cell) spell(o *Opinion) {
	if c.Labelled == 1 {
		c.opinion = *o
	}
}

func proportions(cells []*cell, overall Counts) []Proportion {
	var all []Proportion
	for _, c := range cells {
		name := other
		if c.Labelled > 0 {
			name = c.opinion.String()
		}
		all = append(all, Proportion{name, c.Counts, ratio(c.Labelled, overall.Labelled), wilson(c.Extracted, overall.Extracted)})
	}
	return all
}

// wilson returns the share part/whole with Wilson's score interval.
func wilson(part, whole int) Estimate {
	p, n := ratio(part, whole), float64(whole)
	centre := (float64(part) + z95*z95/2) / (n + z95*z95)
	radius := z95 * math.Sqrt(n*p*(1-p)+z95*z95/4) / (n + z95*z95)
	return around(p, centre, radius)
}

// around returns value with the interval centre ± radius, kept around it and within 0 and 1.
func around(value, centre, radius float64) Estimate {
	return Estimate{value, min(max(centre-radius, 0), value), max(min(centre+radius, 1), value)}
}

// distance returns the total variation distance between the labelled and the extracted shares.
//
// Percentiles of resampled distances would mislead: noise can only add to a distance near 0, so
// they may all lie above the truth. Instead the bootstrap finds how far the vector of gaps moves in
// 95% of resamples. By the triangle inequality the distance moves no further, so the interval errs
// on the wide side. Resampling cannot show an error that was never seen, which may still occur in
// 3/n of reviews (the rule of three), so the interval is never narrower than that.
func distance(cells []*cell, reviews int) Estimate {
	unseen := 3 / float64(reviews)
	weights := slices.Repeat([]int{1}, min(reviews, blocks))
	observed, total := gaps(cells, weights)
	if (total.Labelled == 0) != (total.Extracted == 0) {
		return around(1, 1, unseen)
	}
	random := rand.New(rand.NewPCG(1, 1)) // fixed, so that the same input gives the same report
	moves := make([]float64, resamples)
	for i := range moves {
		clear(weights)
		for range weights {
			weights[random.IntN(len(weights))]++
		}
		resampled, _ := gaps(cells, weights)
		moves[i] = halfDistance(resampled, observed)
	}
	slices.Sort(moves)
	value := min(halfDistance(observed, make([]float64, len(cells))), 1)
	return around(value, value, max(moves[resamples*95/100], unseen))
}

// gaps returns each cell's extracted share less its labelled share, with the blocks weighted.
func gaps(cells []*cell, weights []int) (gaps []float64, total Counts) {
	sums := make([]Counts, len(cells))
	for i, c := range cells {
		for _, p := range c.parts {
			sums[i].Labelled += weights[p.block] * p.Labelled
			sums[i].Extracted += weights[p.block] * p.Extracted
		}
		total.add(sums[i])
	}
	gaps = make([]float64, len(cells))
	for i, sum := range sums {
		gaps[i] = ratio(sum.Extracted, total.Extracted) - ratio(sum.Labelled, total.Labelled)
	}
	return gaps, total
}

func halfDistance(a, b []float64) (sum float64) {
	for i := range a {
		sum += math.Abs(a[i] - b[i])
	}
	return sum / 2
}
