package parse

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"maps"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/phraseloom/phraseloom/internal/english"
	"github.com/phraseloom/phraseloom/internal/nn"
	"github.com/phraseloom/phraseloom/internal/wordvec"
)

// TrainOptions adjusts [Train].
type TrainOptions struct {
	// Epochs is how many passes to make over the corpus. The default is 30, or more if the corpus
	// is so small that it needs them.
	Epochs int

	// Size is the width of the network: a multiple of 16, up to 1024. The default is 128. Time to
	// train and to parse grows with its square.
	Size int

	// Progress, if set, is told how many steps of training are done.
	Progress func(done, total int)
}

const (
	defaultEpochs = 30
	minSteps      = 300 // by default
	defaultSize   = 128
	maxSize       = 1024

	// learners is how many batches make a step. They run side by side, but their number is fixed,
	// so that the model does not depend on the number of cores.
	learners = 2

	peakRate = 0.004
	warmUp   = 0.02 // the share of the steps over which the rate rises; then it falls to zero

	minFeatureCount = 2
)

// Train learns a parser. It uses two cores, and each epoch takes a minute or two of CPU time for
// a million words. The same corpus, options and state of rng give the same parser on any one kind
// of processor.
func Train(ctx context.Context, corpus Corpus, rng *rand.Rand, options TrainOptions) (*Parser, error) {
	p := newParser()
	p.size = cmp.Or(options.Size, defaultSize)
	if p.size < 0 || p.size > maxSize || p.size != nn.Pad(p.size) {
		return nil, fmt.Errorf("training a parser: size %d is not a multiple of 16 from 16 to %d", p.size, maxSize)
	}
	if rng == nil {
		return nil, errors.New("training a parser: rng is nil")
	}
	if options.Epochs < 0 {
		return nil, fmt.Errorf("training a parser: %d epochs is negative", options.Epochs)
	}
	examples, err := corpus.examples(ctx)
	if err != nil {
		return nil, fmt.Errorf("training a parser: %w", err)
	}
	if p.vectors, err = learnVectors(ctx, corpus.Plain, examples, p.embeddingSize(), rng); err != nil {
		return nil, err
	}
	p.words.labels, p.phrases.labels = inventories(examples)
	if err := newTrainer(p, examples, rng).run(ctx, examples, rng, options); err != nil {
		return nil, err
	}
	p.features.Round()
	for _, s := range p.slots() {
		s.Weights.Round()
		s.Prepare()
	}
	return p, nil
}

// learnVectors learns from the plain text and the words of the examples.
func learnVectors(ctx context.Context, plain iter.Seq[[]string], examples []example, size int, rng *rand.Rand) (embeddings, error) {
	if plain == nil {
		return newEmbeddings(nil, nn.NewMatrix(0, size)), nil
	}
	var builder wordvec.Builder
	var sentence []wordvec.Word
	add := func(words []string) {
		sentence = sentence[:0]
		for _, word := range words {
			sentence = append(sentence, wordvec.Word{Key: wordKey(fold(word)), Capitalized: english.IsCapitalized(word)})
		}
		builder.Add(sentence)
	}
	for words := range plain {
		if err := ctx.Err(); err != nil {
			return embeddings{}, err
		}
		add(words)
	}
	for _, e := range examples {
		add(e.words)
	}
	keys, vectors, err := builder.Build(ctx, size, rng)
	vectors.Round()
	return newEmbeddings(keys, vectors), err
}

// A trainer holds what only training needs.
type trainer struct {
	*Parser
	heads                  pairScorer // of a word and its head
	featureCounts          map[uint32]int
	wordIndex, phraseIndex []map[string]int
	optimizer              *nn.Adam
}

// newTrainer gives p its features and random weights.
func newTrainer(p *Parser, examples []example, rng *rand.Rand) *trainer {
	t := &trainer{Parser: p, featureCounts: map[uint32]int{}, wordIndex: index(p.words.labels), phraseIndex: index(p.phrases.labels)}
	var keys []uint32
	for _, e := range examples {
		t.featureCounts[sourceKey(e.source)] = minFeatureCount
		for _, word := range e.words {
			keys = appendFeatures(keys[:0], word)
			for _, key := range keys {
				t.featureCounts[key]++
			}
		}
	}
	keys = slices.DeleteFunc(slices.Sorted(maps.Keys(t.featureCounts)), func(key uint32) bool {
		return t.featureCounts[key] < minFeatureCount
	})
	p.features = newEmbeddings(keys, nn.NewMatrix(len(keys), p.embeddingSize()))
	for i := range keys {
		for j := range p.features.Cols {
			p.features.Row(i)[j] = float32(0.05 * rng.NormFloat64())
		}
	}
	var layers []*nn.Layer
	for _, s := range append(p.slots(), t.heads.slots(p.size)...) {
		s.Weights = nn.NewMatrix(s.inputs+1, s.outputs)
		s.Randomize(rng)
		layers = append(layers, s.Layer)
	}
	t.optimizer = nn.NewAdam(layers, p.features.Matrix)
	return t
}

func index(labels [][]string) []map[string]int {
	indexes := make([]map[string]int, len(labels))
	for choice := range labels {
		indexes[choice] = map[string]int{}
		for i, label := range labels[choice] {
			indexes[choice][label] = i
		}
	}
	return indexes
}

func (t *trainer) run(ctx context.Context, examples []example, rng *rand.Rand, options TrainOptions) error {
	var team [learners]learner
	var graphs [learners]*nn.Graph
	for i := range team {
		own := rand.New(rand.NewPCG(rng.Uint64(), rng.Uint64()))
		graphs[i] = nn.NewTrainingGraph(own)
		team[i] = learner{trainer: t, graph: graphs[i], rng: own}
	}
	queue := shuffledBatches(examples, rng)
	steps := (cmp.Or(options.Epochs, defaultEpochs)*len(queue) + learners - 1) / learners
	if options.Epochs == 0 {
		steps = max(steps, minSteps)
	}
	for step := range steps {
		if err := ctx.Err(); err != nil {
			return err
		}
		var wg sync.WaitGroup
		for i := range team {
			if len(queue) == 0 {
				queue = shuffledBatches(examples, rng)
			}
			batch := queue[0]
			queue = queue[1:]
			wg.Go(func() { team[i].learn(batch) })
		}
		wg.Wait()
		done := (float64(step) + 0.5) / float64(steps)
		t.optimizer.Step(graphs[:], peakRate*min(done/warmUp, 1-done))
		if options.Progress != nil {
			options.Progress(step+1, steps)
		}
	}
	return nil
}

// shuffledBatches returns an epoch. Each batch holds examples of one source, longest first. They are
// sorted only within pools, so that a batch has some spread of lengths and differs in each epoch.
func shuffledBatches(examples []example, rng *rand.Rand) (epoch [][]*example) {
	const poolWords = 4 * batchWords
	sources := make([][]*example, examples[len(examples)-1].source+1)
	for _, i := range rng.Perm(len(examples)) {
		e := &examples[i]
		sources[e.source] = append(sources[e.source], e)
	}
	for _, source := range sources {
		for _, pool := range batches(source, poolWords, (*example).length) {
			slices.SortStableFunc(pool, func(a, b *example) int { return cmp.Compare(b.length(), a.length()) })
			epoch = append(epoch, batches(pool, batchWords, (*example).length)...)
		}
	}
	rng.Shuffle(len(epoch), func(i, j int) { epoch[i], epoch[j] = epoch[j], epoch[i] })
	return epoch
}

func (e *example) length() int { return len(e.words) }
