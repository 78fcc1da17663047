package main

import (
	"context"
	"fmt"
	"io"
	"log"
	"math"
	"math/rand/v2"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/phraseloom/phraseloom/grammar/text"
	"github.com/phraseloom/phraseloom/internal/textio"
	"github.com/phraseloom/phraseloom/markov"
)

func init() {
	comparisons["markov-train"] = chainCases(chainTraining, 2, 3)
	comparisons["markov-sample"] = chainCases(chainSampling, 2, 3)
	comparisons["markov-score"] = chainCases(chainScoring, 2)
	comparisons["markov-contains"] = chainCases(chainContaining, 2, 3)
	comparisons["markov-memory"] = chainCases(chainMemory, 2, 3)
}

// chainCases runs a comparison on each corpus, a sentence a line, at each order.
func chainCases(compare func(corpus string, order int) (result, error), orders ...int) func() ([]result, error) {
	return func() (results []result, err error) {
		corpora := []struct {
			name string
			read func() (string, error)
		}{
			{"books", bookSentences},
			{"en-wikipedia", func() (string, error) { return sharedText("data/casecheck/en-wikipedia.txt.gz") }},
		}
		for _, c := range corpora {
			corpus, err := c.read()
			if err != nil {
				return nil, err
			}
			for _, order := range orders {
				r, err := compare(corpus, order)
				if err != nil {
					return nil, err
				}
				r.input = fmt.Sprintf("%s, order %d", c.name, order)
				results = append(results, r)
			}
		}
		return results, nil
	}
}

var bookSentences = sync.OnceValues(func() (string, error) {
	paths, _ := filepath.Glob(sharedPath("data/books/*.txt*"))
	if len(paths) == 0 {
		return "", fmt.Errorf("no books in %s", sharedPath("data/books"))
	}
	var lines strings.Builder
	for _, path := range paths {
		book, err := textio.ReadFile(path)
		if err != nil {
			return "", err
		}
		for s := range text.Sentences(book) {
			lines.WriteString(strings.Join(strings.Fields(book[s.Start:s.End]), " ") + "\n")
		}
	}
	return lines.String(), nil
})

// learnChain returns a chain that has drawn a sentence, and so has built its tables for that.
func learnChain(r io.Reader, order int) (*markov.Chain[string], error) {
	chain, err := markov.Learn(context.Background(), r, markov.Options{Order: order})
	if err == nil {
		chain.Sample(rand.New(rand.NewPCG(1, 2)))
	}
	return chain, err
}

func corpusWords(corpus string) int { return strings.Count(corpus, " ") + strings.Count(corpus, "\n") }

func chainTraining(corpus string, order int) (r result, err error) {
	words := corpusWords(corpus)
	r.ours = rate(func() int {
		_, err = learnChain(strings.NewReader(corpus), order)
		return words
	})
	if err != nil {
		return r, err
	}
	log.Printf("  markov-train, %d words, order %d, with the tables for scoring too\t%.6g", words, order, rate(func() int {
		chain, _ := learnChain(strings.NewReader(corpus), order) // it has just succeeded
		chain.LogProbIDs(nil)
		return words
	}))
	r.peer, r.peerRate = "plain", rate(func() int {
		learnPlain(strings.Lines(corpus), order)
		return words
	})
	return r, nil
}

func chainSampling(corpus string, order int) (r result, err error) {
	chain, err := learnChain(strings.NewReader(corpus), order)
	if err != nil {
		return r, err
	}
	const sentences = 20_000
	rng := rand.New(rand.NewPCG(1, 2))
	r.ours = rate(func() (words int) {
		for range sentences {
			words += countWords(strings.Join(chain.Sample(rng), " "))
		}
		return words
	})
	plain := learnPlain(strings.Lines(corpus), order)
	r.peer, r.peerRate = "plain", rate(func() (words int) {
		for range sentences {
			words += countWords(plain.sentence(rng))
		}
		return words
	})
	return r, nil
}

// chainScoring trains on nine sentences in ten and scores the others, so that some n-grams are new.
func chainScoring(corpus string, _ int) (r result, err error) {
	var training strings.Builder
	var heldOut []string
	for i, line := range slices.Collect(strings.Lines(corpus)) {
		if i%10 == 0 {
			heldOut = append(heldOut, line)
		} else {
			training.WriteString(line)
		}
	}
	chain, err := markov.Learn(context.Background(), strings.NewReader(training.String()), markov.Options{})
	if err != nil {
		return r, err
	}
	number := func(line string) (ids []markov.ID) {
		for word := range strings.FieldsSeq(line) {
			ids = append(ids, chain.ID(word))
		}
		return ids
	}
	peer := newPairMap(chain)
	for line := range strings.Lines(training.String()) {
		peer.add(chain, number(line))
	}
	sentences, scores, ids := make([][]markov.ID, len(heldOut)), make([]float64, len(heldOut)), 0
	for i, line := range heldOut {
		sentences[i] = number(line)
		ids += len(sentences[i]) + 1
		if ours, theirs := chain.LogProbIDs(sentences[i]), peer.logProb(sentences[i]); math.Abs(ours/theirs-1) > 1e-5 {
			return r, fmt.Errorf("the scores of %q differ: %v and %v", line, ours, theirs)
		}
	}
	oneByOne := func(logProb func([]markov.ID) float64) float64 {
		return rate(func() int {
			for i, sentence := range sentences {
				scores[i] = logProb(sentence)
			}
			return ids
		})
	}
	r.ours = oneByOne(chain.LogProbIDs)
	r.peer, r.peerRate = "Go map", oneByOne(peer.logProb)
	return r, nil
}

// chainContaining times 1,000 sentences from a chain that has built no table yet. Filtering would
// take minutes, so its rate is that of the sentences it looks through, times the share that can
// hold a word which the corpus has once: one in as many as the corpus has sentences.
func chainContaining(corpus string, order int) (r result, err error) {
	const wanted = 1000
	ctx, rng, word := context.Background(), rand.New(rand.NewPCG(1, 2)), wordSeenOnce(corpus)
	chain, err := markov.Learn(ctx, strings.NewReader(corpus), markov.Options{Order: order})
	if err != nil {
		return r, err
	}
	runtime.GC()
	start := cpuTime()
	sampler, err := chain.Constrain(ctx, markov.Constraints[string]{Require: []string{word}})
	if err != nil {
		return r, err
	}
	for range wanted {
		if sentence := sampler.Sample(rng); !slices.Contains(sentence, word) {
			return r, fmt.Errorf("%q lacks %q", sentence, word)
		}
	}
	r.ours = wanted / (cpuTime() - start).Seconds()

	looked := rate(func() (n int) {
		for sentence := range markov.Sentences(chain, rng) {
			if n++; strings.Contains(sentence, word) && slices.Contains(strings.Fields(sentence), word) || n == 100_000 {
				break
			}
		}
		return n
	})
	r.peer, r.peerRate = "generate and filter", looked/float64(strings.Count(corpus, "\n"))
	return r, nil
}

// wordSeenOnce returns the first such word in the second half of the corpus.
func wordSeenOnce(corpus string) string {
	counts := map[string]int{}
	for word := range strings.FieldsSeq(corpus) {
		counts[word]++
	}
	for word := range strings.FieldsSeq(corpus[len(corpus)/2:]) {
		if counts[word] == 1 {
			return word
		}
	}
	return ""
}
