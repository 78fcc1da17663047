package parse

import (
	"strings"

	"github.com/phraseloom/phraseloom/grammar/tree"
	"github.com/phraseloom/phraseloom/internal/nn"
)

// parseBatch fills in the results of pieces that come longest first.
func (p *Parser) parseBatch(w *workspace, pieces []piece) {
	g := &w.graph
	g.Reset()
	sentences := make([][]string, len(pieces))
	for i, piece := range pieces {
		sentences[i] = piece.words
	}
	states := p.encode(g, sentences, p.input)
	scoreSpans := p.spans.apply(g, states)

	builders := make([]treeBuilder, len(pieces))
	ends := make([]int, 0, 2*states.Rows) // the first and last row of each phrase
	row := 0
	for i, words := range sentences {
		b := &builders[i]
		*b = treeBuilder{network: &p.network, words: words, wordRow: row, phraseRow: len(ends) / 2}
		w.chart.fill(scoreSpans(row, len(words)).Matrix)
		b.guesses, b.expected = w.chart.appendLikely(make([]guess, 0, len(words)))
		for _, s := range b.guesses {
			ends = append(ends, row+s.first, row+s.last)
		}
		row += len(words)
	}

	wordScores, phraseScores := p.words.apply(g, states), p.phrases.apply(g, g.Gather(states, ends, 2))
	for i, b := range builders {
		b.wordScores, b.phraseScores = wordScores.Matrix, phraseScores.Matrix
		*pieces[i].result = b.build()
	}
}

// A treeBuilder labels the chosen spans of one sentence and nests them.
type treeBuilder struct {
	network                  *network
	words                    []string
	guesses                  []guess // those not yet built, parents first
	wordScores, phraseScores nn.Matrix
	wordRow, phraseRow       int // of the first word's scores, and of the next guess's

	functions []function
	chosen    float64 // how many phrases were chosen
	right     float64 // how many of them are expected to be right
	expected  float64 // how many the right tree is expected to have
	rightTags float64
}

func (b *treeBuilder) build() Result {
	root := tree.Phrase(tree.Root, b.items(span{0, len(b.words) - 1})...)
	confidence := b.rightTags / float64(len(b.words))
	if b.chosen > 0 {
		confidence *= 2 * b.right / (b.chosen + b.expected)
	}
	return Result{root, min(confidence, 1), b.functions}
}

// items builds the words and phrases that lie side by side in a span.
func (b *treeBuilder) items(within span) []*tree.Tree {
	items := make([]*tree.Tree, 0, min(within.last-within.first+1, 3))
	for at := within.first; at <= within.last; at++ {
		if len(b.guesses) == 0 || b.guesses[0].first != at {
			items = b.appendWord(items, at)
			continue
		}
		g, scores := b.guesses[0], b.phraseScores.Row(b.phraseRow)
		b.guesses, b.phraseRow = b.guesses[1:], b.phraseRow+1
		items = append(items, b.wrap(b.items(g.span), &b.network.phrases, scores, g.probability)...)
		at = g.last
	}
	return items
}

func (b *treeBuilder) appendWord(items []*tree.Tree, at int) []*tree.Tree {
	scores := b.wordScores.Row(b.wordRow + at)
	tag, probability := b.network.words.choose(scores, tagChoice)
	b.rightTags += probability
	chosen := b.chosen
	items = append(items, b.wrap([]*tree.Tree{tree.Leaf(tag, b.words[at])}, &b.network.words, scores, 1)...)
	b.expected += b.chosen - chosen // the chart counts only phrases of several words
	return items
}

// wrap puts children under the chain of phrases that the scores choose, which may be none.
func (b *treeBuilder) wrap(children []*tree.Tree, c *classifier, scores []float32, probability float64) []*tree.Tree {
	chain, chainProbability := c.choose(scores, chainChoice)
	if chain == "" {
		return children
	}
	b.chosen++
	b.right += probability * chainProbability
	for end := len(chain); end > 0; {
		start := strings.LastIndex(chain[:end], chainSeparator) + 1
		children, end = []*tree.Tree{tree.Phrase(chain[start:end], children...)}, start-1
	}
	if tags, _ := c.choose(scores, functionChoice); tags != "" {
		b.functions = append(b.functions, function{children[0], tags})
	}
	return children
}
