package parse

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/phraseloom/phraseloom/internal/nn"
)

// A learner finds the gradient of the loss on one batch at a time.
type learner struct {
	*trainer
	graph *nn.Graph
	chart chart
	rng   *rand.Rand
}

func (l *learner) learn(batch []*example) {
	l.graph.Reset()
	sentences := make([][]string, len(batch))
	for i, e := range batch {
		sentences[i] = l.recase(e.words)
	}
	states := l.encode(l.graph, sentences, func(buf []int32, word string) nn.Input {
		return l.noisyInput(buf, word, batch[0].source)
	})
	l.learnWords(batch, states)
	if batch[0].hasTree {
		l.learnPhrases(batch, states)
	} else {
		l.learnHeads(batch, states)
	}
	l.graph.Backward()
}

// recase now and then writes a sentence as careless or shouting writers do.
func (l *learner) recase(words []string) []string {
	change, n := strings.ToLower, len(words)
	switch percent := l.rng.IntN(100); {
	case percent < 2:
		change = strings.ToUpper
	case percent < 6:
	case percent < 10:
		n = 1
	default:
		return words
	}
	words = slices.Clone(words)
	for i, word := range words[:n] {
		words[i] = change(word)
	}
	return words
}

// noisyInput sometimes hides which word it is given, and more often the rarer it is, so that the
// network learns to read words that it has not seen.
func (l *learner) noisyInput(buf []int32, word string, source int) nn.Input {
	in, key := l.input(buf, word), wordKey(fold(word))
	if count := l.featureCounts[key]; l.rng.Float64() < 0.08+2/float64(2+count) {
		if count >= minFeatureCount {
			in.Learned = in.Learned[1:]
		}
		if l.rng.IntN(10) == 0 {
			in.Fixed = -1
		}
	}
	if source > 0 {
		in.Learned = append(in.Learned, l.features.rows[sourceKey(source)])
	}
	return in
}

// choiceWeights says how much each choice counts in the loss, where a span counts 1.
var choiceWeights = [...]float32{chainChoice: 1, functionChoice: 0.5, tagChoice: 2}

// learn adds the loss of one choice, unless its label is too rare to be chosen.
func (c *classifier) learn(scores nn.Value, row, choice int, index []map[string]int, label string) {
	if want, ok := index[choice][label]; ok {
		scores.CrossEntropy(row, c.column(choice), len(c.labels[choice]), want, choiceWeights[choice])
	}
}

func (l *learner) learnWords(batch []*example, states nn.Value) {
	scores, row := l.words.apply(l.graph, states), 0
	for _, e := range batch {
		for _, labels := range e.labels {
			for choice, label := range labels {
				if e.hasTree || choice == tagChoice {
					l.words.learn(scores, row, choice, l.wordIndex, label)
				}
			}
			row++
		}
	}
}

func (l *learner) learnPhrases(batch []*example, states nn.Value) {
	scoreSpans, row := l.spans.apply(l.graph, states), 0
	var ends []int
	for _, e := range batch {
		scores := scoreSpans(row, e.length())
		l.chart.fill(scores.Matrix)
		for i := range e.length() {
			for j := i + 1; j < e.length(); j++ {
				if p := l.chart.probability(span{i, j}); p > 1e-7 { // less would be slow, and lost
					scores.Grad.Row(i)[j] = float32(p)
				}
			}
		}
		for _, p := range e.phrases {
			scores.Grad.Row(p.first)[p.last]--
			ends = append(ends, row+p.first, row+p.last)
		}
		row += e.length()
	}
	scores, row := l.phrases.apply(l.graph, l.graph.Gather(states, ends, 2)), 0
	for _, e := range batch {
		for _, p := range e.phrases {
			for choice, label := range p.labels {
				l.phrases.learn(scores, row, choice, l.phraseIndex, label)
			}
			row++
		}
	}
}

func (l *learner) learnHeads(batch []*example, states nn.Value) {
	scoreHeads, row := l.heads.apply(l.graph, states), 0
	for _, e := range batch {
		scores := scoreHeads(row, e.length())
		for i, head := range e.heads {
			scores.CrossEntropy(i, 0, e.length(), head, 1)
		}
		row += e.length()
	}
}
