package main

import (
	"iter"
	"math/rand/v2"
	"strings"

	"github.com/phraseloom/phraseloom/markov"
)

// A plainChain is what a Go programmer writes without a library: each context's successors, with
// repeats. The empty word starts and ends a sentence.
type plainChain struct {
	order      int // 2 or 3
	successors map[string][]string
}

func (p plainChain) key(older, newer string) string {
	if p.order == 2 {
		return newer
	}
	return older + " " + newer
}

func learnPlain(lines iter.Seq[string], order int) plainChain {
	p := plainChain{order, map[string][]string{}}
	for line := range lines {
		older, newer := "", ""
		for _, word := range append(strings.Fields(line), "") {
			key := p.key(older, newer)
			p.successors[key] = append(p.successors[key], word)
			older, newer = newer, word
		}
	}
	return p
}

func (p plainChain) sentence(rng *rand.Rand) string {
	var words []string
	for older, newer := "", ""; ; {
		next := p.successors[p.key(older, newer)]
		if older, newer = newer, next[rng.IntN(len(next))]; newer == "" {
			return strings.Join(words, " ")
		}
		words = append(words, newer)
	}
}

// A pairMap is a back-off bigram model in a Go map, with the logarithms of one of our chains.
type pairMap struct {
	bigrams           map[uint64]float32
	unigrams, backoff []float32 // by ID; 0 stands for the start
}

func pairKey(previous, id markov.ID) uint64 { return uint64(previous)<<32 | uint64(id) }

func newPairMap(chain *markov.Chain[string]) *pairMap {
	last := markov.End
	for word := range chain.States() {
		last = max(last, chain.ID(word))
	}
	m := &pairMap{map[uint64]float32{}, make([]float32, last+1), make([]float32, last+1)}
	unknown, _ := chain.Step(0, markov.Unknown)
	for id := range last + 1 {
		logProb, h := chain.Step(0, id)
		if id == 0 {
			h = chain.Begin()
		}
		unknownAfter, _ := chain.Step(h, markov.Unknown)
		m.unigrams[id], m.backoff[id] = float32(logProb), float32(unknownAfter-unknown)
	}
	return m
}

// add stores the bigrams of a training sentence.
func (m *pairMap) add(chain *markov.Chain[string], sentence []markov.ID) {
	previous, h := markov.ID(0), chain.Begin()
	for _, id := range append(sentence, markov.End) {
		var logProb float64
		logProb, h = chain.Step(h, id)
		m.bigrams[pairKey(previous, id)], previous = float32(logProb), id
	}
}

func (m *pairMap) logProb(sentence []markov.ID) (sum float64) {
	previous := markov.ID(0)
	for _, id := range sentence {
		sum, previous = sum+m.step(previous, id), id
	}
	return sum + m.step(previous, markov.End)
}

func (m *pairMap) step(previous, id markov.ID) float64 {
	if logProb, ok := m.bigrams[pairKey(previous, id)]; ok {
		return float64(logProb)
	}
	return float64(m.backoff[previous] + m.unigrams[id])
}
