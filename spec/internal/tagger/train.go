package tagger

import (
	"cmp"
	"context"
	"maps"
	"math/rand/v2"
	"slices"

	"github.com/phraseloom/phraseloom/internal/nn"
)

// TrainOptions adjusts [Train].
type TrainOptions struct {
	Networks int // how many are averaged
	Epochs   int
	Progress func(done, total int) // if set, told how many epochs are done, of all networks
}

const (
	minSentences = 8 // in which a feature must occur to be known
	batchWords   = 400
	peakRate     = 0.004
	warmUp       = 0.03 // the share of the steps over which the rate rises; then it falls to zero
)

// Train learns a tagger from some examples, and calibrates it on others. The same input and state
// of rng give the same tagger on any one kind of processor.
func Train(ctx context.Context, examples, heldOut []Example, rng *rand.Rand, options TrainOptions) (*Tagger, error) {
	samples := make([]*sample, len(examples))
	for i, e := range examples {
		samples[i] = newSample(e)
	}
	t := &Tagger{networks: make([]network, options.Networks)}
	counts := t.chooseFeatures(samples)
	for i := range t.networks {
		l := newLearner(&t.networks[i], t, counts, rng)
		for epoch := range options.Epochs {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			batches := shuffledBatches(samples, rng)
			for step, batch := range batches {
				done := (float64(epoch) + (float64(step)+0.5)/float64(len(batches))) / float64(options.Epochs)
				l.learn(batch, peakRate*min(done/warmUp, 1-done))
			}
			if options.Progress != nil {
				options.Progress(i*options.Epochs+epoch+1, options.Networks*options.Epochs)
			}
		}
		l.embeddings.Round()
		for _, s := range l.slots() {
			s.Weights.Round()
			s.Prepare()
		}
	}
	t.calibrate(heldOut)
	return t, nil
}

// chooseFeatures gives a row to each feature that is common enough. It returns the number of
// sentences that each feature occurs in.
func (t *Tagger) chooseFeatures(samples []*sample) map[key]int {
	counts := map[key]int{}
	for _, s := range samples {
		var keys []key
		for _, q := range s.questions() {
			keys = append(keys, q.keys...)
		}
		slices.Sort(keys)
		for _, k := range slices.Compact(keys) {
			counts[k]++
		}
	}
	t.rows = map[key]int32{}
	for _, k := range slices.Sorted(maps.Keys(counts)) {
		if counts[k] >= minSentences {
			t.rows[k] = int32(len(t.rows))
		}
	}
	for _, s := range samples {
		for _, q := range s.questions() {
			q.rows = t.lookUp(q.keys)
		}
	}
	return counts
}

// shuffledBatches returns an epoch. Each batch comes longest first.
func shuffledBatches(samples []*sample, rng *rand.Rand) [][]*sample {
	var batches [][]*sample
	words := batchWords
	for _, i := range rng.Perm(len(samples)) {
		if words >= batchWords {
			batches, words = append(batches, nil), 0
		}
		batches[len(batches)-1] = append(batches[len(batches)-1], samples[i])
		words += len(samples[i].words)
	}
	for _, batch := range batches {
		slices.SortStableFunc(batch, func(a, b *sample) int { return cmp.Compare(len(b.words), len(a.words)) })
	}
	return batches
}

// A learner trains one network.
type learner struct {
	*network
	counts    map[key]int
	graph     *nn.Graph
	optimizer *nn.Adam
	rng       *rand.Rand
}

// newLearner gives the network random weights.
func newLearner(n *network, t *Tagger, counts map[key]int, rng *rand.Rand) *learner {
	n.embeddings = nn.NewMatrix(len(t.rows), embeddingSize)
	for i := range n.embeddings.Rows {
		for j := range embeddingSize {
			n.embeddings.Row(i)[j] = float32(0.02 * rng.NormFloat64())
		}
	}
	var layers []*nn.Layer
	for _, s := range n.slots() {
		s.Weights = nn.NewMatrix(s.inputs+1, s.outputs)
		s.Randomize(rng)
		layers = append(layers, s.Layer)
	}
	return &learner{n, counts, nn.NewTrainingGraph(rng), nn.NewAdam(layers, n.embeddings), rng}
}
