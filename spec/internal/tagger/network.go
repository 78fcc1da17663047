package tagger

import (
	"github.com/phraseloom/phraseloom/internal/nn"
)

// Wider layers did no better on held-out sentences, and three networks of this size cost little more
// than parsing does.
const (
	stateSize     = 48
	hiddenSize    = 64
	embeddingSize = 48
	vectorSize    = 96 // the parser's
)

// dropout is the share of each layer's inputs that training hides.
const dropout = 0.2

// A network reads a sentence with two layers of LSTMs in both directions.
type network struct {
	embeddings nn.Matrix // a row for each feature that the tagger knows
	encoder    [2][2]nn.LSTM
	words      scorer    // of a word: see the choices below
	extents    [2]scorer // of a phrase, then a target: from its first word, its anchor and its last
	links      scorer    // of a phrase's anchor and a target's: no link, or its polarity
}

// A choice is the columns of a scorer's output among which one is right.
type choice struct{ first, n int }

// What is asked of each word. The last two only help training.
var (
	isAnchor     = [2]choice{phraseRole: {0, 2}, targetRole: {2, 2}}
	isJudging    = choice{4, 2}
	isUnasserted = choice{6, 2}
	evidence     = choice{8, 1} // the log odds that the word alone makes its sentence judge
	wordPolarity = choice{9, 4}
	wordRole     = choice{13, 3}

	linkPolarity = choice{0, 4}
)

// The roles of a range in an opinion.
const (
	phraseRole = iota
	targetRole
)

// outputs is the width of every scorer's output.
const outputs = 16

// A slot is a layer with the shape that its weights must have.
type slot struct {
	*nn.Layer
	inputs, outputs int
}

// slots lists the layers in the order in which they are saved.
func (n *network) slots() []slot {
	var slots []slot
	for depth, inputs := range []int{embeddingSize + vectorSize, 2 * stateSize} {
		for direction := range 2 {
			lstm := &n.encoder[depth][direction]
			slots = append(slots, slot{&lstm.Input, inputs, nn.Gates * stateSize}, slot{&lstm.State, stateSize, nn.Gates * stateSize})
		}
	}
	slots = append(slots, n.words.slots(1)...)
	slots = append(slots, n.extents[phraseRole].slots(3)...)
	slots = append(slots, n.extents[targetRole].slots(3)...)
	return append(slots, n.links.slots(2)...)
}

// A batch is sentences laid out for the LSTMs.
type batch struct {
	steps   nn.Steps
	inputs  []nn.Input
	vectors nn.Matrix
	rows    []int // of the words, sentence after sentence
}

// newBatch lays out sentences that are not empty and come longest first. input looks up a word.
func newBatch(sentences []*sentence, input func(s, i int) (features []int32, vector []float32)) *batch {
	lengths := make([]int, len(sentences))
	for s := range sentences {
		lengths[s] = len(sentences[s].words)
	}
	steps := nn.NewSteps(lengths)
	total := steps[len(steps)-1]
	b := &batch{steps, make([]nn.Input, total), nn.NewMatrix(total, vectorSize), make([]int, 0, total)}
	for s := range sentences {
		for i := range sentences[s].words {
			row := steps[i] + s
			features, vector := input(s, i)
			b.inputs[row] = nn.Input{Learned: features, Fixed: int32(row)}
			copy(b.vectors.Row(row), vector)
			b.rows = append(b.rows, row)
		}
	}
	return b
}

// encode returns a row of states for each word, sentence after sentence.
func (n *network) encode(g *nn.Graph, b *batch) nn.Value {
	x := g.Embed(n.embeddings, b.vectors, b.inputs)
	for depth := range n.encoder {
		x = g.BiLSTM(&n.encoder[depth], g.Dropout(x, dropout), b.steps)
	}
	return g.Dropout(g.Gather(x, b.rows, 1), dropout)
}

// A scorer has one hidden layer, over the states of a few words and some features.
type scorer struct{ hidden, output nn.Layer }

func (s *scorer) slots(words int) []slot {
	return []slot{{&s.hidden, words*2*stateSize + embeddingSize, hiddenSize}, {&s.output, hiddenSize, outputs}}
}

// A questions value lists what a scorer is asked about. Each question has the same number of words.
type questions struct {
	words    []int // rows of the states
	features []nn.Input
}

func (q *questions) add(features []int32, words ...int) {
	q.words = append(q.words, words...)
	q.features = append(q.features, nn.Input{Learned: features, Fixed: -1})
}

func (q *questions) count() int { return len(q.features) }

// score returns a row for each question, of which there is at least one.
func (n *network) score(g *nn.Graph, s *scorer, states nn.Value, q *questions) nn.Value {
	features := g.Dropout(g.Embed(n.embeddings, nn.Matrix{}, q.features), dropout)
	x := g.Join(g.Gather(states, q.words, len(q.words)/q.count()), features)
	return g.Apply(&s.output, g.ReLU(g.Apply(&s.hidden, x)))
}
