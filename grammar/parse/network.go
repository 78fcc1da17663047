package parse

import (
	"github.com/phraseloom/phraseloom/internal/nn"
)

// dropout is the share of each layer's inputs that training hides.
const dropout = 0.25

// A network reads a sentence with two layers of LSTMs in both directions. From their states it
// scores each span as a phrase, and labels words and phrases.
type network struct {
	size    int // of an LSTM's state and of each hidden layer
	encoder [2][2]nn.LSTM
	spans   pairScorer // of a first and a last word
	words   classifier // of a word: its chain, function tags and tag
	phrases classifier // of a first and a last word: the chain and function tags
}

// What a classifier chooses. A chain is the categories of all phrases over the same words, from the
// top down, joined by chainSeparator; it may be empty. The function tags are the top phrase's.
const (
	chainChoice = iota
	functionChoice
	tagChoice

	phraseChoices, wordChoices = functionChoice + 1, tagChoice + 1
)

const chainSeparator = "\n"

// embeddingSize is the width of both tables of embeddings.
func (n *network) embeddingSize() int { return nn.Pad(n.size * 3 / 4) }

// A slot is a layer with the shape that its weights must have.
type slot struct {
	*nn.Layer
	inputs, outputs int
}

// slots lists the layers in the order in which they are saved.
func (n *network) slots() []slot {
	var slots []slot
	for depth, inputs := range []int{2 * n.embeddingSize(), 2 * n.size} {
		for direction := range 2 {
			lstm := &n.encoder[depth][direction]
			slots = append(slots, slot{&lstm.Input, inputs, nn.Gates * n.size}, slot{&lstm.State, n.size, nn.Gates * n.size})
		}
	}
	slots = append(slots, n.spans.slots(n.size)...)
	slots = append(slots, n.words.slots(2*n.size, n.size)...)
	return append(slots, n.phrases.slots(4*n.size, n.size)...)
}

// encode returns a row of states for each word of the sentences, in order. The sentences are not
// empty and come longest first. input looks up a word, keeping its list of rows in the buffer.
func (p *Parser) encode(g *nn.Graph, sentences [][]string, input func([]int32, string) nn.Input) nn.Value {
	lengths := make([]int, len(sentences))
	for s, words := range sentences {
		lengths[s] = len(words)
	}
	steps := nn.NewSteps(lengths)
	total := steps[len(steps)-1]
	inputs, rows, buf := make([]nn.Input, total), make([]int, 0, total), make([]int32, total*maxFeatures)
	for s, words := range sentences {
		for t, word := range words {
			row := steps[t] + s
			inputs[row], rows = input(buf[row*maxFeatures:][:0], word), append(rows, row)
		}
	}
	x := g.Embed(p.features.Matrix, p.vectors.Matrix, inputs)
	for depth := range p.encoder {
		x = g.BiLSTM(&p.encoder[depth], g.Dropout(x, dropout), steps)
	}
	return g.Dropout(g.Gather(x, rows, 1), dropout)
}

// A pairScorer scores each pair of words in a sentence by a biaffine product of their states.
type pairScorer struct{ left, right, mix nn.Layer }

func (s *pairScorer) slots(size int) []slot {
	return []slot{{&s.left, 2 * size, size}, {&s.right, 2 * size, size}, {&s.mix, size, size}}
}

// apply returns a function that scores the pairs among the n words from the first given.
func (s *pairScorer) apply(g *nn.Graph, states nn.Value) func(first, n int) nn.Value {
	left := g.ReLU(g.Apply(&s.left, states))
	right := g.Apply(&s.mix, g.ReLU(g.Apply(&s.right, states)))
	return func(first, n int) nn.Value { return g.Pairs(left, right, first, n) }
}

// A classifier makes several choices, each among its own labels, from one hidden layer.
type classifier struct {
	labels         [][]string // for each choice
	hidden, output nn.Layer
}

func (c *classifier) slots(inputs, size int) []slot {
	return []slot{{&c.hidden, inputs, size}, {&c.output, size, nn.Pad(c.column(len(c.labels)))}}
}

// column returns where a choice's scores start in the output.
func (c *classifier) column(choice int) (column int) {
	for _, labels := range c.labels[:choice] {
		column += len(labels)
	}
	return column
}

func (c *classifier) apply(g *nn.Graph, x nn.Value) nn.Value {
	return g.Apply(&c.output, g.ReLU(g.Apply(&c.hidden, x)))
}

// choose returns the best label in a row of the output, and its probability. It overwrites the
// choice's scores.
func (c *classifier) choose(row []float32, choice int) (label string, probability float64) {
	scores := row[c.column(choice):][:len(c.labels[choice])]
	best := nn.Softmax(scores)
	return c.labels[choice][best], float64(scores[best])
}
