package markov

// Interpolated modified Kneser-Ney smoothing (Chen and Goodman 1998), with the choices that KenLM
// makes (Heafield et al. 2013): n-grams that open a sequence keep their raw counts, and unigrams
// are interpolated with a uniform distribution that includes Unknown.

// An estimate is a smoothed model in back-off form: P(w|h) is prob[hw] if that n-gram exists, and
// otherwise backoff[h] times the probability of w after the suffix of h.
type estimate struct {
	prob    []float32 // by node
	backoff []float32 // by context; 1 for the root
}

// The range of probabilities and back-off weights: a float32 holds them, nothing is impossible, and
// no product of back-off weights overflows.
const (
	minProb    = 1e-30
	maxBackoff = 1e10
)

func kneserNey(t *trie) *estimate {
	e := &estimate{make([]float32, len(t.count)), make([]float32, t.contexts())}

	// A shorter n-gram counts once for each state that it has followed.
	preceded := make([]uint32, t.contexts())
	for n := t.level[2]; n < node(len(t.count)); n++ {
		preceded[t.suffix[n]] += oneIf(t.count[n] > 0)
	}
	adjusted := make([]float64, t.contexts())
	for n, kinds := range preceded {
		if adjusted[n] = float64(kinds); kinds == 0 {
			adjusted[n] = t.count[n]
		}
	}

	e.prob[root] = 1 / float32(t.ids()-2) // uniform over all but root and begin
	for length := 1; length <= t.order; length++ {
		counts := adjusted
		if length == t.order {
			counts = t.count
		}
		d := newDiscounts(counts[t.level[length]:t.level[length+1]])
		for h := t.level[length-1]; h < t.level[length]; h++ {
			e.interpolate(t, h, counts, &d)
		}
	}
	e.prob[begin], e.backoff[root] = minProb, 1
	return e
}

// interpolate sets the back-off weight of h and the probabilities of its children.
func (e *estimate) interpolate(t *trie, h node, counts []float64, d *discounts) {
	lo, hi := t.first[h], t.first[h+1]
	total, freed := 0.0, 0.0
	for _, count := range counts[lo:hi] {
		total += count
		freed += d.of(count)
	}
	scale, backoff := 0.0, 1.0
	if total > minProb {
		scale, backoff = 1/total, freed/total
	}
	e.backoff[h] = float32(max(backoff, minProb))
	for n := lo; n < hi; n++ {
		// The conversions forbid fused multiply-adds, so every processor gives the same bits.
		p := float64((counts[n]-d.of(counts[n]))*scale) + float64(backoff*float64(e.prob[t.suffix[n]]))
		e.prob[n] = float32(max(p, minProb))
	}
}

// discounts holds what is taken from a count of 0, 1, 2 and 3 or more; the last entry repeats.
type discounts [5]float64

// newDiscounts estimates discounts from how many n-grams occur once to four times. Where there are
// too few for that, it takes the fixed ones that KenLM offers.
func newDiscounts(counts []float64) discounts {
	var tally [6]int
	for _, count := range counts {
		tally[int(min(count+0.5, 5))]++
	}
	var d discounts
	y := float64(tally[1]) / float64(tally[1]+2*tally[2])
	for k := 1; k <= 3; k++ {
		d[k] = float64(k) - float64(k+1)*y*float64(tally[k+1])/float64(tally[k])
		if !(d[k] > 0 && d[k] <= float64(k)) {
			return discounts{0, 0.5, 1, 1.5, 1.5}
		}
	}
	d[4] = d[3]
	return d
}

// of interpolates between the discounts of whole counts, for the sake of weighted ones.
func (d *discounts) of(count float64) float64 {
	count = min(count, 3)
	k := int(count)
	return d[k] + float64((count-float64(k))*(d[k+1]-d[k]))
}
