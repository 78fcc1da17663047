package grammar

// Parsing is CKY over the network's pairs, with sparse cells. The best tree and the sum over all
// trees differ only in how two scores for one item combine. Unary and empty rules become lifts, which
// pass a score on within a cell. Each cell is scaled so that its best score is 1, which keeps long
// sentences from underflowing. For n words the time is at most n³ times the size of the grammar.

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/phraseloom/phraseloom/grammar/tree"
)

// maxSentence bounds the words of a sentence to parse. The longest in the MASC treebank has 174.
const maxSentence = 500

// maxChart bounds the entries of a chart, at 1 GiB. A treebank grammar needs thousands for a span.
const maxChart = 1 << 26

// maxSteps bounds the pairs of entries that parsing tries, at about half a minute's work.
const maxSteps = 8e9

// ErrNoParse is the cause of an error when a grammar does not derive a sentence.
var ErrNoParse = errors.New("the grammar does not derive the sentence")

// Parse returns the most probable tree of a sentence, and its log probability. If there is none, the
// error wraps [ErrNoParse] and names any word that the grammar lacks. A sentence may have 500 words;
// one that would take a large grammar too much time or memory is refused early.
func (g *Grammar) Parse(ctx context.Context, words []string) (*tree.Tree, float64, error) {
	c, logProb, err := g.fillChart(ctx, words, bestTree)
	if err != nil {
		return nil, logProb, err
	}
	if c.trace(startSymbol, 0, len(words)); len(c.rules) > maxNodes {
		return nil, logProb, fmt.Errorf("the best tree has more than %d nodes", maxNodes)
	}
	return g.tree(new(TreeBuffer), c.rules), logProb, nil
}

// SentenceLogProb returns the logarithm of a sentence's inside probability: the sum over all of its
// trees. It is -Inf, with no error, if the grammar does not derive the sentence.
func (g *Grammar) SentenceLogProb(ctx context.Context, words []string) (float64, error) {
	_, logProb, err := g.fillChart(ctx, words, allTrees)
	if errors.Is(err, ErrNoParse) {
		err = nil
	}
	return logProb, err
}

// A scoring says how the scores of an item's derivations combine.
type scoring int

const (
	bestTree scoring = iota // the greatest
	allTrees                // the sum
)

// A closure holds what a grammar derives without consuming a word.
type closure struct {
	null      []float64 // by item: its score for the empty string
	nullRules []int32   // by nonterminal, for bestTree: the rule of its best empty derivation
	lifts     groups[lift]
}

// A lift passes a score from one item to another over the same words.
type lift struct {
	to     item
	via    int32 // as in entry
	factor float64
}

// The values of via for a pair that has an empty part.
const (
	emptyLeft  = -1
	emptyRight = -2
)

func (g *Grammar) newClosure(mode scoring) (*closure, error) {
	net := g.network()
	c := &closure{null: make([]float64, net.size())}
	c.null[net.empty] = 1
	if mode == bestTree {
		best := g.cheapest(func(r int32) float64 {
			if g.wordsOf(r) > 0 {
				return math.Inf(1)
			}
			return g.surprisal(r)
		})
		c.nullRules = best.rule
		for n, cost := range best.cost {
			c.null[n] = math.Exp(-cost)
		}
	} else {
		t, err := g.newInsideTable(context.Background(), 0, nil, 0, make([]marks, net.empty))
		if err != nil {
			return nil, err
		}
		for n := range g.names {
			c.null[n] = t.row(item(n), 0).weights[0]
		}
	}
	for i, p := range net.pairs {
		c.null[int(net.firstPair)+i] = c.null[p.left] * c.null[p.right]
	}
	c.lifts = group(net.size(), func(add func(item, lift)) {
		for r, body := range net.bodies {
			add(body, lift{g.left[r], int32(r), g.probs[r]})
		}
		for i, p := range net.pairs {
			if c.null[p.left] > 0 {
				add(p.right, lift{net.firstPair + item(i), emptyLeft, c.null[p.left]})
			}
			if c.null[p.right] > 0 {
				add(p.left, lift{net.firstPair + item(i), emptyRight, c.null[p.right]})
			}
		}
	})
	return c, nil
}

// An entry is an item's score over a span.
type entry struct {
	item  item
	via   int32 // for bestTree: a nonterminal's rule, or where a pair's right part starts
	score float64
}

type cell struct {
	entries  []entry // nonterminals and the word first, then pairs
	symbols  int     // how many of them are not pairs
	logScale float64
}

type chart struct {
	*Grammar
	*closure
	net   *network
	mode  scoring
	cells [][]cell // by start, then by length
	size  int      // entries in all cells
	steps int64    // pairs tried
	rules derivation

	// The cell in progress, and the right-hand cell of a split.
	work    []workItem // by item
	touched []item
	queue   []item
	beside  []float64 // by item
}

type workItem struct {
	score   float64
	pending float64 // what lifts have yet to pass on
	via     int32
}

func (g *Grammar) fillChart(ctx context.Context, words []string, mode scoring) (*chart, float64, error) {
	impossible := math.Inf(-1)
	if len(words) > maxSentence {
		return nil, impossible, fmt.Errorf("a sentence of %d words is past the limit of %d", len(words), maxSentence)
	}
	for i, word := range words {
		if _, ok := g.index().words[word]; !ok {
			return nil, impossible, fmt.Errorf("%w: it lacks word %d, %q", ErrNoParse, i+1, word)
		}
	}
	closure, err := g.closures[mode]()
	if err != nil {
		return nil, impossible, err
	}
	net := g.network()
	c := &chart{Grammar: g, closure: closure, net: net, mode: mode, cells: make([][]cell, len(words)),
		work: make([]workItem, net.size()), beside: make([]float64, net.empty)}
	for start := len(words) - 1; start >= 0; start-- {
		c.cells[start] = make([]cell, len(words)-start+1)
		c.offer(g.item(g.index().words[words[start]]), 0, 1)
		for end := start + 1; end <= len(words); end++ {
			if err := c.fill(ctx, start, end); err != nil {
				return nil, impossible, err
			}
		}
		if err := c.foresee(len(words) - start); err != nil {
			return nil, impossible, err
		}
	}
	logProb := math.Log(c.null[startSymbol])
	if len(words) > 0 {
		whole := c.cell(0, len(words))
		logProb = math.Log(whole.find(startSymbol).score) + whole.logScale
	}
	if math.IsInf(logProb, -1) {
		return nil, impossible, ErrNoParse
	}
	return c, logProb, nil
}

// foresee refuses a sentence as soon as the chart of its last words shows that the whole would pass
// a limit: entries grow with the square of the words, and steps with the cube.
func (c *chart) foresee(done int) error {
	const sample = 20 // words; fewer say little of the rest
	if done < sample {
		return nil
	}
	ratio := float64(len(c.cells)) / float64(done)
	if float64(c.size)*ratio*ratio > maxChart || float64(c.steps)*ratio*ratio*ratio > maxSteps {
		return c.tooLong()
	}
	return nil
}

func (c *chart) tooLong() error {
	return fmt.Errorf("a sentence of %d words is too long for this grammar: it needs more than %d MiB or %g billion steps",
		len(c.cells), maxChart>>16, maxSteps/1e9)
}

func (c *chart) cell(start, end int) *cell { return &c.cells[start][end-start] }

func (c *cell) find(i item) entry {
	if at := slices.IndexFunc(c.entries, func(e entry) bool { return e.item == i }); at >= 0 {
		return c.entries[at]
	}
	return entry{}
}

func (c *chart) fill(ctx context.Context, start, end int) error {
	logScale := 0.0
	if end > start+1 {
		logScale = math.Inf(-1)
		for mid := start + 1; mid < end; mid++ {
			logScale = max(logScale, c.cell(start, mid).logScale+c.cell(mid, end).logScale)
		}
	}
	for mid := start + 1; mid < end; mid++ {
		if left, right := c.cell(start, mid), c.cell(mid, end); len(left.entries) > 0 && right.symbols > 0 {
			c.combine(left, right, int32(mid), math.Exp(left.logScale+right.logScale-logScale))
		}
	}
	if err := c.lift(); err != nil {
		return err
	}
	if c.store(c.cell(start, end), logScale); c.size > maxChart {
		return c.tooLong()
	}
	return ctx.Err()
}

func (c *chart) combine(left, right *cell, mid int32, factor float64) {
	beside := c.beside
	for _, e := range right.entries[:right.symbols] {
		beside[e.item] = e.score * factor
	}
	for _, e := range left.entries {
		joins := c.net.asLeft.of(e.item)
		c.steps += int64(len(joins)) + 1
		for _, j := range joins {
			if score := beside[j.other]; score > 0 {
				c.offer(j.pair, mid, e.score*score)
			}
		}
	}
	for _, e := range right.entries[:right.symbols] {
		beside[e.item] = 0
	}
}

func (c *chart) offer(i item, via int32, score float64) {
	w := &c.work[i]
	if c.mode == bestTree && score <= w.score || score <= negligible*w.score {
		return
	}
	if w.pending == 0 {
		if c.queue = append(c.queue, i); w.score == 0 {
			c.touched = append(c.touched, i)
		}
	}
	if c.mode == bestTree {
		*w = workItem{score, score, via}
	} else {
		w.score, w.pending = w.score+score, w.pending+score
	}
}

func (c *chart) lift() error {
	for visits := 0; len(c.queue) > 0; {
		batch := len(c.queue)
		if visits += batch; (visits-maxVisits)/1000 > len(c.touched) {
			return errSlowCycle
		}
		for _, i := range c.queue[:batch] {
			score := c.work[i].pending
			c.work[i].pending = 0
			for _, l := range c.lifts.of(i) {
				c.offer(l.to, l.via, score*l.factor)
			}
		}
		c.queue = append(c.queue[:0], c.queue[batch:]...)
	}
	return nil
}

// store moves the work into a cell.
func (c *chart) store(to *cell, logScale float64) {
	peak := 0.0
	for _, i := range c.touched {
		peak = max(peak, c.work[i].score)
	}
	to.entries, to.logScale = make([]entry, len(c.touched)), logScale+math.Log(peak)
	pairs := len(to.entries)
	for _, i := range c.touched {
		e := entry{i, c.work[i].via, c.work[i].score / peak}
		if c.work[i] = (workItem{}); i < c.net.firstPair {
			to.entries[to.symbols] = e
			to.symbols++
		} else {
			pairs--
			to.entries[pairs] = e
		}
	}
	c.size, c.touched = c.size+len(to.entries), c.touched[:0]
}

// trace appends the rules of an item's best derivation over a span.
func (c *chart) trace(i item, start, end int) {
	isPair := i >= c.net.firstPair
	if !isPair && int(i) >= len(c.names) || len(c.rules) > maxNodes {
		return
	}
	via := int32(emptyLeft)
	if start < end {
		via = c.cell(start, end).find(i).via
	} else if !isPair {
		via = c.nullRules[i]
	}
	if !isPair {
		c.rules = append(c.rules, via)
		c.trace(c.net.bodies[via], start, end)
		return
	}
	p, mid := c.net.pairs[i-c.net.firstPair], int(via)
	switch via {
	case emptyLeft:
		mid = start
	case emptyRight:
		mid = end
	}
	c.trace(p.left, start, mid)
	c.trace(p.right, mid, end)
}
